//! This machine's addresses on its networks, read from its interfaces. Nothing is sent to find them.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of bridges and VPNs begin, on Linux, macOS and Windows.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "podman",
    "cni",
    "flannel",
    "lxc",
    "lxd",
    "incus",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "tap",
    "utun",
    "ppp",
    "ipsec",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "nordlynx",
];

/// The likeliest to be reached by a phone comes first.
pub(super) fn urls(port: u16) -> Vec<String> {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some((interface.is_oper_up(), interface.name, ip)),
            IpAddr::V6(_) => None,
        });
    ranked(interfaces.collect()).iter().map(|ip| format!("http://{ip}:{port}")).collect()
}

fn ranked(mut interfaces: Vec<(bool, String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(.., ip)| !ip.is_loopback() && !ip.is_link_local());
    interfaces.sort_by_key(|(is_up, name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = name.contains("vpn") || VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        // Under an unknown name, 192.168 is likelier to be the Wi-Fi, and 172.16/12 to be a container's bridge.
        let range = match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 3,
        };
        (!is_up, is_virtual, range)
    });
    interfaces.into_iter().map(|(.., ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_real_network_comes_before_bridges_and_vpns() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("wg0", [10, 0, 0, 2]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("office", [10, 1, 0, 5]),
            ("VirtualBox Host-Only Network", [192, 168, 56, 1]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let ranked = super::ranked(interfaces.map(|(name, ip)| (true, name.into(), ip.into())).into());
        assert_eq!(ranked.iter().map(|ip| ip.octets()[3]).collect::<Vec<_>>(), [20, 5, 1, 2, 1]);
    }
}
