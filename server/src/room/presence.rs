//! Who is connected, and what time does to a room.
//!
//! A disconnect is not a command that could be lost. The room records where each socket is, and
//! [`Room::settle`] corrects that record from the facts, however they came about: a closed socket, a dead node,
//! a restart, or a join whose answer never arrived.

use noughts_protocol::Reason;
use noughts_rules::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Change, Context, Room};
use crate::time::{Moment, NodeId, Roster, ServiceMs, UnixMs};

const UNPLAYED_TTL_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Lifetimes {
    pub claim_after_ms: i64,
    pub room_ttl_ms: i64,
}

impl Lifetimes {
    pub fn ttl_ms(self, ever_saw_a_move: bool) -> i64 {
        if ever_saw_a_move { self.room_ttl_ms } else { self.room_ttl_ms.min(UNPLAYED_TTL_MS) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    On { node: NodeId, since: ServiceMs },
    Away { since: ServiceMs },
    Computer,
}

impl Presence {
    pub fn here(context: &Context) -> Presence {
        Presence::On { node: context.node, since: context.now.service }
    }
}

/// One node's spectators.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Watchers {
    pub node: NodeId,
    pub since: ServiceMs,
    pub count: u32,
}

/// The sockets that this node really has in a room.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sockets {
    /// Their attachments' numbers.
    pub seats: PerSeat<Option<u64>>,
    pub watchers: u32,
}

impl Sockets {
    pub fn is_empty(&self) -> bool {
        self.seats == PerSeat::default() && self.watchers == 0
    }
}

impl Room {
    /// Brings the room up to date with who is connected, and with the time.
    pub fn settle(&mut self, sockets: &Sockets, roster: &Roster, context: &Context) -> Option<Change> {
        let death_of =
            |node, since| if node == context.node { Some(context.now) } else { roster.death_of(node, since) };
        let mut departures: Vec<Moment> = Vec::new();
        let mut changed = false;

        for seat in Seat::BOTH {
            let Some(occupant) = &mut self.seats[seat] else { continue };
            match (occupant.presence, sockets.seats[seat] == Some(occupant.attachment)) {
                // This node was taken for dead, and isn't.
                (Presence::Away { .. }, true) => (occupant.presence, changed) = (Presence::here(context), true),
                (Presence::On { node, since }, false) => {
                    if let Some(moment) = death_of(node, since) {
                        occupant.presence = Presence::Away { since: moment.service };
                        departures.push(moment);
                    }
                }
                _ => {}
            }
        }
        self.watchers.retain(|group| {
            let is_right = group.node == context.node && group.count == sockets.watchers;
            let gone = death_of(group.node, group.since).filter(|_| !is_right);
            departures.extend(gone);
            gone.is_none()
        });
        if sockets.watchers > 0 && self.watchers_on(context.node) == 0 {
            self.watchers.push(Watchers { node: context.node, since: context.now.service, count: sockets.watchers });
            changed = true;
        }
        changed |= !departures.is_empty();
        self.note_vacancy(departures.iter().map(|moment| moment.unix).max().unwrap_or(context.now.unix));

        let flag_fell = self.flag_falls_at().is_some_and(|at| at <= context.now.service);
        let record = if flag_fell { self.forfeit(self.game.turn(), Reason::Timeout, context) } else { None };
        let ttl_ms = context.lifetimes.ttl_ms(self.ever_saw_a_move);
        let change = if self.vacant_since.is_some_and(|since| since + ttl_ms <= context.now.unix) {
            Change::Closed(record)
        } else if changed || flag_fell {
            Change::Whole(record)
        } else {
            return None;
        };
        self.seq += 1;
        Some(change)
    }

    pub(super) fn note_vacancy(&mut self, last_left_at: UnixMs) {
        let is_vacant = self.nodes().next().is_none();
        self.vacant_since = is_vacant.then(|| self.vacant_since.unwrap_or(last_left_at));
    }

    /// The nodes that have a socket here. One may come up more than once.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let of_players = self.occupants().filter_map(|occupant| match occupant.presence {
            Presence::On { node, .. } => Some(node),
            _ => None,
        });
        of_players.chain(self.watchers.iter().map(|group| group.node))
    }

    /// The sockets that the room takes this node to have.
    pub fn sockets_on(&self, node: NodeId) -> Sockets {
        let attachment = |occupant: &super::Occupant| {
            matches!(occupant.presence, Presence::On { node: on, .. } if on == node).then_some(occupant.attachment)
        };
        Sockets {
            seats: PerSeat::from_fn(|seat| self.seats[seat].as_ref().and_then(attachment)),
            watchers: self.watchers_on(node),
        }
    }

    pub fn watchers_on(&self, node: NodeId) -> u32 {
        self.watchers.iter().find(|group| group.node == node).map_or(0, |group| group.count)
    }

    /// Readies a room for another store, whose service clock reads `ahead_ms` more than this one's `now`.
    pub fn transplant(&mut self, now: Moment, ahead_ms: i64) {
        self.turn_started += ahead_ms;
        self.watchers.clear();
        for occupant in self.occupants_mut() {
            occupant.presence = match occupant.presence {
                Presence::On { .. } => Presence::Away { since: now.service + ahead_ms },
                Presence::Away { since } => Presence::Away { since: since + ahead_ms },
                Presence::Computer => Presence::Computer,
            };
        }
        self.note_vacancy(now.unix);
    }
}
