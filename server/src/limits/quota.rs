//! What one address is using, and may still use.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use noughts_protocol::{Cause, Error, ErrorKind};
use tokio::sync::Semaphore;

use super::count::Limit;
use super::rate::{Rate, TokenBucket};
use super::settings::Limits;

const MAX_UNREAD_BYTES: usize = 4 << 20;
const EVENTS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// These two are enough for a whole school behind one address, on the day on which it starts.
const GROUPS_PER_DAY: NonZeroU32 = NonZeroU32::new(100).unwrap();
const MADE_PLAYERS_PER_DAY: NonZeroU32 = NonZeroU32::new(5000).unwrap();
/// An address may try this many times more keys than codes. A class mistypes them, and they are far harder to guess.
const KEYS_FOR_EACH_CODE: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// An address's further reads wait their turn, so that it can't fill the store's queue.
const MAX_READS_AT_ONCE: usize = 2;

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

/// The limits of one address, which all its connections share.
pub(crate) struct Quota {
    pub address: Address,
    pub http_connections: Arc<Limit>,
    pub sockets: Arc<Limit>,
    /// The bytes of large answers that are waiting to be read.
    pub unread_bytes: Arc<Limit>,
    pub store_reads: Semaphore,
    /// Files that are being sent take turns apart from reads, since a slow line must not hold those up.
    pub uploads: Semaphore,
    pub rooms: Budget,
    pub events: Budget,
    pub renames: Budget,
    pub games: Budget,
    pub groups: Budget,
    pub made_players: Budget,
    pub sign_ins: Budget,
    pub unknown_codes: Budget,
    pub unknown_keys: Budget,
    pub api_requests: Budget,
}

impl Quota {
    pub fn new(address: Address, limits: &Limits) -> Quota {
        let unless_lifted = |most| if limits.no_rate_limits { Semaphore::MAX_PERMITS } else { most };
        let limited = |what, rate, is_daily| Budget {
            what,
            is_daily,
            rate: (!limits.no_rate_limits).then_some(rate),
            bucket: Mutex::new(TokenBucket::full(Instant::now())),
        };
        let budget = |what, per_minute| limited(what, Rate::per_minute(per_minute), false);
        let daily = |what, per_day| limited(what, Rate::per_day(per_day), true);
        Quota {
            address,
            http_connections: Limit::new(unless_lifted(limits.connections_per_address)),
            sockets: Limit::new(unless_lifted(limits.connections_per_address)),
            unread_bytes: Limit::new(unless_lifted(MAX_UNREAD_BYTES)),
            store_reads: Semaphore::new(unless_lifted(MAX_READS_AT_ONCE)),
            uploads: Semaphore::new(unless_lifted(MAX_READS_AT_ONCE)),
            rooms: budget("new rooms", limits.rooms_per_minute),
            events: budget("new events", EVENTS_PER_MINUTE),
            renames: budget("changes of name", limits.rooms_per_minute),
            games: budget("games", limits.games_per_minute),
            unknown_codes: budget("unknown codes", limits.unknown_codes_per_minute),
            unknown_keys: budget("wrong keys", limits.unknown_codes_per_minute.saturating_mul(KEYS_FOR_EACH_CODE)),
            sign_ins: budget("sign-ins", limits.rooms_per_minute),
            groups: daily("new groups", GROUPS_PER_DAY),
            made_players: daily("new players", MADE_PLAYERS_PER_DAY),
            api_requests: budget("requests", limits.api_requests_per_minute),
        }
    }

    /// Charges for a look-up that found nothing. Check the budget before the look-up, so that a right guess is
    /// refused like a wrong one.
    pub fn count_guess<T>(&self, found: &Result<T, Error>) {
        if found.as_ref().is_err_and(|error| error.kind == ErrorKind::RoomNotFound) {
            self.unknown_codes.spend();
        }
    }

    pub fn too_many(what: &str) -> Error {
        Error::new(ErrorKind::RateLimited, format!("Too many {what} from your network. Wait a minute, then try again."))
    }

    /// Whether nothing of it is in use, so that it can be forgotten.
    pub(super) fn is_as_new(&self, now: Instant) -> bool {
        let budgets = [
            &self.rooms,
            &self.events,
            &self.renames,
            &self.games,
            &self.groups,
            &self.made_players,
            &self.sign_ins,
            &self.unknown_codes,
            &self.unknown_keys,
            &self.api_requests,
        ];
        self.unread_bytes.used() == 0 && budgets.iter().all(|budget| budget.with_bucket(|bucket| bucket.is_full(now)))
    }
}

/// How often an address may do one thing.
pub(crate) struct Budget {
    what: &'static str,
    is_daily: bool,
    /// `None` if limits are lifted.
    rate: Option<Rate>,
    bucket: Mutex<TokenBucket>,
}

impl Budget {
    pub fn check(&self) -> Result<(), Error> {
        let has_one = self.rate.is_none_or(|rate| self.with_bucket(|bucket| bucket.has_one(rate, Instant::now())));
        if has_one {
            Ok(())
        } else if self.is_daily {
            let message = format!("Too many {} from your network today. Try again tomorrow.", self.what);
            Err(Error::new(ErrorKind::RateLimited, message).because(Cause::TooManyToday))
        } else {
            Err(Quota::too_many(self.what))
        }
    }

    /// How long it will be until [`check`](Self::check) passes, if nothing more is spent.
    pub fn wait(&self) -> Duration {
        self.rate.map_or(Duration::ZERO, |rate| self.with_bucket(|bucket| bucket.wait(rate, Instant::now())))
    }

    pub fn spend(&self) {
        if let Some(rate) = self.rate {
            self.with_bucket(|bucket| bucket.spend(rate, Instant::now()));
        }
    }

    pub fn take(&self) -> Result<(), Error> {
        self.check().map(|()| self.spend())
    }

    /// Takes all of them if there is one to take, so a request is never granted in part.
    pub fn take_many(&self, amount: usize) -> Result<(), Error> {
        self.check().map(|()| (0..amount).for_each(|_| self.spend()))
    }

    fn with_bucket<T>(&self, act: impl FnOnce(&mut TokenBucket) -> T) -> T {
        act(&mut self.bucket.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
