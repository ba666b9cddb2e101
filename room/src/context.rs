//! What a room is told about the world outside it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::time::{Moment, ServiceTime};

/// Everything from outside that a decision depends on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Context {
    /// The time.
    pub now: Moment,
    /// The process that is deciding.
    pub node: NodeId,
    /// How long players and rooms are waited for.
    pub lifetimes: Lifetimes,
    /// For the id of a game that starts now.
    pub random: [u8; 12],
}

/// Names one run of one server process.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub i64);

/// How long players and rooms are waited for.
#[derive(Debug, Clone, Copy)]
pub struct Lifetimes {
    /// How long a player must stay away before the other may claim the win, in every room. Without it, friends who
    /// play with no clock have three days, and everyone else has a minute.
    pub claim_after: Option<Duration>,
    /// How long a room stays open with nobody connected.
    pub room_ttl: Duration,
}

impl Default for Lifetimes {
    fn default() -> Lifetimes {
        Lifetimes { claim_after: None, room_ttl: Duration::from_hours(7 * 24) }
    }
}

impl Lifetimes {
    /// How long an absent player is waited for in a game with a clock, or against a stranger.
    pub(crate) fn short_absence(self) -> Duration {
        self.claim_after.unwrap_or(Duration::from_secs(60))
    }

    /// How long an absent friend is waited for in a game with no clock. Nobody is waited for longer.
    pub fn long_absence(self) -> Duration {
        self.claim_after.unwrap_or(Duration::from_hours(3 * 24))
    }

    /// How long an empty room is kept: a day at most, if it never saw a move.
    pub fn ttl(self, ever_saw_a_move: bool) -> Duration {
        if ever_saw_a_move { self.room_ttl } else { self.room_ttl.min(Duration::from_hours(24)) }
    }
}

/// What this process knows about whether other nodes are alive.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Liveness {
    /// This process has had the store to itself since this moment, so any other node ended before then.
    AloneSince(Moment),
    /// Each node's last heartbeat, as read at this moment.
    Heartbeats(Moment, BTreeMap<NodeId, Moment>),
    /// This process is an operator's command, which takes every node to be alive.
    Unknown,
}

impl Liveness {
    /// A node that has been silent this long is taken for dead.
    pub const GRACE: Duration = Duration::from_secs(8);

    /// When another node died, if it has. It was alive at `alive_at`, which may be later than its last heartbeat.
    pub(crate) fn death_of(&self, node: NodeId, alive_at: ServiceTime) -> Option<Moment> {
        match self {
            Liveness::AloneSince(started) => Some(*started),
            Liveness::Heartbeats(read_at, heartbeats) => {
                let heartbeat = heartbeats.get(&node);
                let service = heartbeat.map_or(alive_at, |beat| beat.service.max(alive_at));
                let unix = heartbeat.unwrap_or(read_at).unix;
                (service + Liveness::GRACE < read_at.service).then_some(Moment { service, unix })
            }
            Liveness::Unknown => None,
        }
    }
}
