//! Which address a request is from, and the quota of each.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::http::HeaderMap;
use dashmap::DashMap;
use ipnet::IpNet;

use super::quota::{Address, Quota};
use super::settings::Limits;

/// Past this many, further addresses share one quota until some are forgotten.
const MAX_QUOTAS: usize = 200_000;

pub(crate) struct Addresses {
    quotas: DashMap<Address, Arc<Quota>>,
    max_quotas: usize,
    trusted_proxies: Vec<IpNet>,
    limits: Limits,
}

impl Addresses {
    pub fn new(limits: Limits, trusted_proxies: Vec<IpNet>) -> Addresses {
        Addresses { quotas: DashMap::new(), max_quotas: MAX_QUOTAS, trusted_proxies, limits }
    }

    /// Each trusted proxy vouches for the entry to its left. What lies beyond the first stranger is the client's own word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        while self.is_trusted(client)
            && let Some(ip) = entries.next().and_then(forwarded_address)
        {
            client = ip;
        }
        client
    }

    pub fn quota(&self, ip: IpAddr) -> Arc<Quota> {
        let has_space = self.quotas.contains_key(&ip.into()) || self.quotas.len() < self.max_quotas;
        let address = Address::from(if has_space { ip } else { Ipv4Addr::UNSPECIFIED.into() });
        self.quotas.entry(address).or_insert_with(|| Arc::new(Quota::new(address, &self.limits))).clone()
    }

    pub fn forget_idle(&self, now: Instant) {
        self.quotas.retain(|_, quota| Arc::strong_count(quota) > 1 || !quota.is_as_new(now));
        self.quotas.shrink_to_fit();
    }

    pub fn is_trusted(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&ip.to_canonical()))
    }
}

/// Proxies write it with or without a port, and an IPv6 one with or without brackets.
fn forwarded_address(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().map(|with_port: SocketAddr| with_port.ip()).or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn addresses() -> Addresses {
        Addresses::new(Limits::default(), vec!["10.0.0.0/8".parse().unwrap()])
    }

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn the_client_is_the_rightmost_entry_that_is_not_trusted() {
        for (peer, lines, client) in [
            ("192.0.2.1", &["198.51.100.1"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["192.0.2.9, 198.51.100.1, 10.0.0.2"], "198.51.100.1"),
            ("10.0.0.1", &["192.0.2.9", "198.51.100.1:4711"], "198.51.100.1"),
            ("10.0.0.1", &["é, 198.51.100.1"], "198.51.100.1"),
            ("10.0.0.1", &["192.0.2.9, unknown"], "10.0.0.1"),
            ("10.0.0.1", &["2001:db8::1"], "2001:db8::ffff"),
            ("10.0.0.1", &["[2001:db8::1]"], "2001:db8::1"),
            ("10.0.0.1", &["[2001:db8::1]:4711"], "2001:db8::1"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            assert_eq!(
                Address::from(addresses().client(peer.parse().unwrap(), &headers)),
                address(client),
                "{lines:?}"
            );
        }
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
    }

    #[test]
    fn the_table_is_bounded_and_shrinks_again() {
        let addresses = Addresses { max_quotas: 100, ..addresses() };
        let _connected = addresses.quota("2001:db8::1".parse().unwrap());
        for host in 1..=255 {
            addresses.quota([192, 0, 2, host].into()).rooms.take().unwrap();
        }
        assert_eq!(addresses.quotas.len(), 101);
        addresses.forget_idle(Instant::now() + Duration::from_secs(60));
        assert_eq!(addresses.quotas.len(), 1);
    }
}
