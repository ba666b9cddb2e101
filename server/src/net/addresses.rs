//! Who a request is from, and what each address may still do.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::http::HeaderMap;
use dashmap::DashMap;
use ipnet::IpNet;
use noughts_protocol::{Error, ErrorKind};

use super::allowance::{Allowance, Rate};
use crate::gate::{Gate, Place};
use crate::options::Limits;

/// Past this many, further addresses share one account until some are forgotten.
const MAX_ACCOUNTS: usize = 200_000;
const OVERFLOW: Address = Address(IpAddr::V4(Ipv4Addr::UNSPECIFIED));

/// An IPv4 address, or an IPv6 /64, which is what one household gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

struct Account {
    http: Arc<Gate>,
    sockets: Arc<Gate>,
    rooms: Allowance,
    unknown_codes: Allowance,
    api: Allowance,
}

pub(crate) struct Addresses {
    accounts: DashMap<Address, Account>,
    max_accounts: usize,
    trusted_proxies: Vec<IpNet>,
    limits: Limits,
}

impl Addresses {
    pub fn new(limits: Limits, trusted_proxies: Vec<IpNet>) -> Addresses {
        Addresses { accounts: DashMap::new(), max_accounts: MAX_ACCOUNTS, trusted_proxies, limits }
    }

    /// Each trusted proxy vouches for the entry to its left. What lies beyond the first stranger is the client's own word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        while self.is_trusted(client)
            && let Some(entry) = entries.next().and_then(|entry| str::from_utf8(entry).ok()).map(str::trim)
            && let Ok(ip) = entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip()))
        {
            client = ip;
        }
        client.into()
    }

    /// A trusted proxy carries everyone's connections, so they aren't counted against it.
    pub fn admit_http(&self, peer: IpAddr) -> Result<Option<Place>, Error> {
        if self.is_trusted(peer) { Ok(None) } else { self.admit(peer.into(), |account| &account.http) }
    }

    pub fn admit_socket(&self, address: Address) -> Result<Option<Place>, Error> {
        self.admit(address, |account| &account.sockets)
    }

    pub fn allow_new_room(&self, address: Address) -> Result<(), Error> {
        let rate = Rate::per_minute(self.limits.rooms_per_minute);
        self.allow(address, "new rooms", |account, now| account.rooms.take(rate, now))
    }

    pub fn allow_api_request(&self, address: Address) -> Result<(), Error> {
        let rate = Rate::per_minute(self.limits.api_requests_per_minute);
        self.allow(address, "requests", |account, now| account.api.take(rate, now))
    }

    /// Asked before a look-up, so that a right guess is refused like a wrong one.
    pub fn allow_guess(&self, address: Address) -> Result<(), Error> {
        let rate = Rate::per_minute(self.limits.unknown_codes_per_minute);
        self.allow(address, "unknown room codes", |account, now| account.unknown_codes.has_one(rate, now))
    }

    /// Charges for a look-up that found no room.
    pub fn count_guess<T>(&self, address: Address, found: &Result<T, Error>) {
        if found.as_ref().is_err_and(|error| error.kind == ErrorKind::RoomNotFound) {
            let rate = Rate::per_minute(self.limits.unknown_codes_per_minute);
            self.with_account(address, |account, now| account.unknown_codes.spend(rate, now));
        }
    }

    /// Forgets every address that a new account would serve just as well.
    pub fn forget_idle(&self, now: Instant) {
        self.accounts.retain(|_, account| {
            let allowances = [account.rooms, account.unknown_codes, account.api];
            account.http.count() + account.sockets.count() > 0 || !allowances.iter().all(|each| each.is_full(now))
        });
        self.accounts.shrink_to_fit();
    }

    fn is_trusted(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    fn admit(&self, address: Address, gate: fn(&Account) -> &Arc<Gate>) -> Result<Option<Place>, Error> {
        self.with_account(address, |account, _| gate(account).enter().ok_or_else(|| too_many("connections")))
            .transpose()
    }

    fn allow(
        &self,
        address: Address,
        what: &str,
        check: impl FnOnce(&mut Account, Instant) -> bool,
    ) -> Result<(), Error> {
        if self.with_account(address, check).unwrap_or(true) { Ok(()) } else { Err(too_many(what)) }
    }

    /// `None` if rate limits are lifted.
    fn with_account<T>(&self, address: Address, act: impl FnOnce(&mut Account, Instant) -> T) -> Option<T> {
        if self.limits.no_rate_limits {
            return None;
        }
        let now = Instant::now();
        let has_space = self.accounts.contains_key(&address) || self.accounts.len() < self.max_accounts;
        let open_account = || {
            let (gate, full) = (|| Gate::new(self.limits.connections_per_address), Allowance::full(now));
            Account { http: gate(), sockets: gate(), rooms: full, unknown_codes: full, api: full }
        };
        Some(act(
            &mut self.accounts.entry(if has_space { address } else { OVERFLOW }).or_insert_with(open_account),
            now,
        ))
    }
}

fn too_many(what: &str) -> Error {
    Error::new(ErrorKind::RateLimited, format!("Too many {what} from your network. Wait a minute, then try again."))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use clap::Parser;

    use super::*;
    use crate::options::Options;

    fn addresses() -> Addresses {
        Addresses::new(Options::parse_from([""]).limits, vec!["10.0.0.0/8".parse().unwrap()])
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
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            assert_eq!(addresses().client(peer.parse().unwrap(), &headers), address(client), "{lines:?}");
        }
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
    }

    #[test]
    fn the_table_is_bounded_and_shrinks_again() {
        let addresses = Addresses { max_accounts: 100, ..addresses() };
        let _connected = addresses.admit_socket(address("2001:db8::1")).unwrap();
        for host in 1..=255 {
            addresses.allow_new_room(address(&format!("192.0.2.{host}"))).unwrap();
        }
        assert_eq!(addresses.accounts.len(), 101);
        addresses.forget_idle(Instant::now() + Duration::from_secs(60));
        assert_eq!(addresses.accounts.len(), 1);
    }
}
