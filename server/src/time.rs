//! The two kinds of time, and which nodes are alive by them.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

/// Milliseconds on the service clock, which stands still while no node can reach the store.
/// Game clocks and claims run on it, so downtime is charged to nobody.
pub(crate) type ServiceMs = i64;
pub(crate) type UnixMs = i64;

/// Names one run of one server process.
pub(crate) type NodeId = i64;

/// A node that has been silent this long is taken for dead.
pub(crate) const NODE_GRACE_MS: i64 = 8_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    pub service: ServiceMs,
    pub unix: UnixMs,
}

pub(crate) fn unix_now() -> UnixMs {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub(crate) fn system_time(unix: UnixMs) -> SystemTime {
    SystemTime::UNIX_EPOCH + duration(unix)
}

pub(crate) fn millis(duration: Duration) -> i64 {
    // Far enough below the limit that adding a time to it can't overflow.
    duration.as_millis().min(1 << 60) as i64
}

/// Zero, if negative.
pub(crate) fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.max(0).unsigned_abs())
}

/// What this node knows of the others.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Roster {
    /// This process has the store to itself, so any other node ended before it started.
    Alone { started: Moment },
    /// Each node's last heartbeat, as read at one time.
    Shared { read_at: Moment, heartbeats: BTreeMap<NodeId, Moment> },
}

impl Roster {
    /// When another node died, if it has. It is known to have been alive at `alive_at`, which may be later
    /// than this roster's news of it.
    pub fn death_of(&self, node: NodeId, alive_at: ServiceMs) -> Option<Moment> {
        match self {
            Roster::Alone { started } => Some(*started),
            Roster::Shared { read_at, heartbeats } => {
                let heartbeat = heartbeats.get(&node);
                let service = heartbeat.map_or(alive_at, |beat| beat.service.max(alive_at));
                let unix = heartbeat.unwrap_or(read_at).unix;
                (service + NODE_GRACE_MS < read_at.service).then_some(Moment { service, unix })
            }
        }
    }
}
