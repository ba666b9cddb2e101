//! What the server says at its start: how to play, and who can reach it.

use std::io::IsTerminal;
use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// This machine's address on its network, read from its interfaces. Nothing is sent to find it.
pub(crate) fn network_url(port: u16) -> Option<String> {
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "podman", "cni", "tun", "utun"].iter().any(|prefix| name.starts_with(prefix))
    };
    let candidates = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
            Some((!interface.is_oper_up(), is_virtual(&interface.name), !ip.is_private(), ip))
        }
        _ => None,
    });
    candidates.min().map(|(.., ip)| format!("http://{ip}:{port}"))
}

pub(crate) fn banner(listening: SocketAddr, public_url: Option<&str>, kept_in: &str) -> String {
    let local = format!("http://{}", reachable(listening));
    let url = public_url.unwrap_or(&local);
    let reach = match (public_url, listening.ip().is_loopback()) {
        (None, true) => {
            "Only this computer can reach it. Start it with --lan to let in phones and others on your network.".into()
        }
        (None, false) => format!(
            "Other machines can reach it on port {}. Pass --public-url to say where share links point.",
            listening.port()
        ),
        (Some(_), true) => "Other machines can reach it only through a proxy on this one.".into(),
        (Some(_), false) => "Other machines can reach it, if no firewall is in the way.".to_owned(),
    };
    let qr = public_url.filter(|_| std::io::stdout().is_terminal()).and_then(qr_code).unwrap_or_default();
    format!(
        "noughts-server {} is listening on {listening}\n\n  \
         Play in a browser:   {url}\n  \
         Play in a terminal:  noughts create --server {url}\n\n\
         {qr}{reach}\nGames are kept in {kept_in}. Ctrl-C stops the server and loses nothing.\n",
        env!("CARGO_PKG_VERSION")
    )
}

/// Where this machine can reach a listener.
pub(crate) fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(std::net::Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(std::net::Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

/// Black on white whatever the terminal's colours. Without colour, it is drawn for a dark background.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let mut renderer = code.render::<Dense1x2>();
    let (on, off) = if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        renderer.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark);
        ("", "")
    } else {
        ("\x1b[38;5;16;48;5;231m", "\x1b[0m")
    };
    Some(renderer.build().lines().map(|line| format!("  {on}{line}{off}\n")).collect::<String>() + "\n")
}
