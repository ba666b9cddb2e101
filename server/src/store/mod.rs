//! Where rooms, events, finished games and players are kept: SQLite for one node, PostgreSQL for several.
//!
//! Every change to a room names the `seq` that it follows, and is refused if another got there first. That one
//! compare-and-set is all that keeps several nodes from disagreeing. Each database has its own way to commit and
//! load rooms quickly. All other queries are written once, in SQL that both understand.

mod clock;
mod committer;
mod credit;
mod database;
mod document;
mod event_document;
mod events;
mod games;
mod health;
mod holdings;
mod notices;
mod postgres;
mod query;
mod rooms;
mod sqlite;
#[cfg(test)]
mod tests;
pub(crate) mod tls;
mod tokens;

pub(crate) use self::clock::{Reading, Role, ServiceClock};
pub(crate) use self::committer::{Committer, sleep_until_next_commit};
pub(crate) use self::database::{Database, RoomId, TIMEOUT, Version, Write, unix_now};
pub(crate) use self::events::{PairingFilter, StoredEvent};
pub(crate) use self::games::{DELETED_PLAYER, GameNumber};
pub(crate) use self::health::unavailable;
pub(crate) use self::holdings::{Holdings, TokenStatus};
pub(crate) use self::notices::Notice;
pub(crate) use self::postgres::Postgres;
pub(crate) use self::query::Store;
pub(crate) use self::rooms::StoredRoom;
#[cfg(test)]
pub(crate) use self::sqlite::InMemory;
pub(crate) use self::sqlite::{Sqlite, backup};
