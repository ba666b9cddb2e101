//! Where rooms, events, groups, finished games and players are kept: SQLite for one node, PostgreSQL for several.
//!
//! Every change goes through one [`queue`], and shares a commit with whatever else is waiting there. A change to a room
//! or an event names the `seq` that it follows, and is refused if another got there first. That compare-and-set is all
//! that keeps several nodes from disagreeing.
//!
//! Each database has its own way to write and load rooms quickly. All other queries are written once, in SQL that both
//! understand.

mod clock;
mod database;
mod deadlines;
mod document;
mod events;
mod games;
mod gap;
mod groups;
mod health;
mod known_player;
mod notices;
mod players;
mod postgres;
mod query;
mod queue;
mod room_write;
mod rooms;
mod secrets;
mod sqlite;
mod subscriptions;
mod tallies;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use self::clock::{Reading, Role, ServiceClock};
pub(crate) use self::database::{Database, TIMEOUT, Write, unix_now};
pub(crate) use self::document::{CodeKind, Document, Subject, Version};
pub(crate) use self::events::{Follower, Followers, PairingFilter, StoredEvent};
pub(crate) use self::games::{DELETED_PLAYER, GameNumber};
pub(crate) use self::gap::sleep_through_gap;
pub(crate) use self::groups::{Group, MadePlayer, Rating, RatingPeriod, Register, UnratedEvent};
pub(crate) use self::health::{damaged, unavailable};
pub(crate) use self::known_player::{KnownPlayer, TokenStatus};
pub(crate) use self::notices::News;
pub(crate) use self::postgres::Postgres;
pub(crate) use self::query::Store;
pub(crate) use self::room_write::RoomId;
pub(crate) use self::rooms::{LocalSockets, StoredRoom};
#[cfg(test)]
pub(crate) use self::sqlite::InMemory;
pub(crate) use self::sqlite::{Sqlite, backup};
pub(crate) use self::tokens::Erasure;
