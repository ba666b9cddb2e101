//! What the server says at its start: how to play, and who can reach it.

use std::io::IsTerminal;
use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How players get to the server.
pub(crate) enum Reach {
    /// By plain HTTP, perhaps through the operator's proxy. The machine may have other addresses than the public one.
    Direct {
        other_urls: Vec<String>,
    },
    Tunnel,
    Domain,
}

pub(crate) fn banner(listening: SocketAddr, public_url: Option<&str>, reach: &Reach, kept_in: &str) -> String {
    let local = format!("http://{}", reachable(listening));
    let url = public_url.unwrap_or(&local);
    let who = match (public_url, listening.ip().is_loopback()) {
        _ if matches!(reach, Reach::Domain) => {
            "Plain HTTP redirects there. The first certificate can take a minute, and the log says how that goes."
                .into()
        }
        _ if matches!(reach, Reach::Tunnel) => format!(
            "Anyone with that address can reach it, within a minute or so. It changes at each start.\n\
             On this computer use {local}, where your browser keeps your games. Invitations carry the tunnel's address."
        ),
        (None, true) => {
            "Only this computer can reach it. Start it with --lan to let in phones and others on your network,\n\
             or with --tunnel for a friend elsewhere."
                .into()
        }
        (None, false) => format!(
            "Other machines can reach it on port {}. Pass --public-url to say where share links point.",
            listening.port()
        ),
        (Some(_), true) => "Other machines can reach it only through a proxy on this one.".into(),
        (Some(_), false) => "Other machines can reach it, if no firewall is in the way.".to_owned(),
    };
    let qr = public_url.filter(|_| std::io::stdout().is_terminal()).and_then(qr_code).unwrap_or_default();
    let others = match reach {
        Reach::Direct { other_urls: urls } if !urls.is_empty() => {
            format!("If phones can't open it, pass another of its addresses as --public-url: {}\n", urls.join(", "))
        }
        _ => String::new(),
    };
    format!(
        "noughts-server {} is listening on {listening}\n\n  \
         Play in a browser:   {url}\n  \
         Play in a terminal:  noughts create --server {url}\n\n\
         {qr}{who}\n{others}Games are kept in {kept_in}. Ctrl-C stops the server and loses nothing.\n",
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
