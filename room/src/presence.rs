//! Who is connected, and what time does to a room.
//!
//! A room is never told of a disconnect, since such a message could be lost. It records which node each player is
//! connected to, and [`Room::reconcile`] corrects that from the sockets that really exist. A closed socket, a dead
//! node, a restart and a join whose answer never arrived are all mended that one way.

use noughts_protocol::Reason;
use noughts_rules::{PerSeat, Seat};

use crate::context::{Context, Liveness, NodeId};
use crate::room::{Change, Occupant, Presence, Room, Watchers};
use crate::time::{Moment, ServiceTime, UnixTime};

/// The sockets that one node has in a room.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sockets {
    /// The numbers of the players' tickets.
    pub seats: PerSeat<Option<u64>>,
    /// How many are watching.
    pub watchers: u32,
}

impl Sockets {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.seats == PerSeat::default() && self.watchers == 0
    }
}

impl Presence {
    pub(crate) fn here(context: &Context) -> Presence {
        Presence::On { node: context.node, since: context.now.service }
    }
}

impl Room {
    /// Brings the room up to date with this node's sockets and with the time: a flag may fall, or the room expire.
    pub fn reconcile(&mut self, sockets: &Sockets, others: &Liveness, context: &Context) {
        let now = context.now;
        let mut change = self.correct_presence(sockets, others, context).then_some(Change::Other);
        if let Some(flag) = self.flag_falls_at().filter(|&flag| flag <= now.service) {
            let fell_at = Moment { service: flag, unix: now.unix - (now.service - flag) };
            change = Some(self.end(Some(self.game().turn().other()), Reason::Timeout, fell_at));
            // The players of a slow game may have been away for days, and must still find the room with its result.
            if self.time_per_move().is_some() {
                self.vacant_since = self.vacant_since.and(Some(now.unix));
            }
        }
        if self.keep_pairing_going(context) {
            change.get_or_insert(Change::Other);
        }
        if self.expires_at(context).is_some_and(|time| time <= now.unix) {
            change = self.expire(now).or(change).or(Some(Change::Other));
        }
        if let Some(change) = change {
            self.note_change(change);
        }
    }

    /// When the room closes if nobody comes.
    fn expires_at(&self, context: &Context) -> Option<UnixTime> {
        let ttl = match self.time_per_move() {
            // No clock runs before each side has moved, and the first moves of a slow game are no quicker than the rest.
            Some(per_move) if self.is_playing() => context.lifetimes.room_ttl.max(per_move),
            Some(_) => context.lifetimes.room_ttl,
            None => context.lifetimes.ttl(self.ever_saw_a_move),
        };
        Some(self.vacant_since? + ttl).filter(|_| !self.is_kept_by_its_clock() && self.unfinished_pairing().is_none())
    }

    /// Whether a time for each move is running. The room then stays open until that is up, however long it is empty.
    pub fn is_kept_by_its_clock(&self) -> bool {
        self.time_per_move().is_some() && self.on_the_clock().is_some()
    }

    /// Marks players as connected or away, and counts the spectators. Returns whether that changed anything.
    fn correct_presence(&mut self, sockets: &Sockets, others: &Liveness, context: &Context) -> bool {
        let gone_at = |node, since| if node == context.node { Some(context.now) } else { others.death_of(node, since) };
        let (mut last_departure, mut has_arrivals) = (None, false);
        for seat in Seat::BOTH {
            let Some(occupant) = &mut self.seats[seat] else { continue };
            match (occupant.presence, sockets.seats[seat] == Some(occupant.ticket)) {
                // Another node took this node for dead, but the player is still connected to it.
                (Presence::Away { .. }, true) => (occupant.presence, has_arrivals) = (Presence::here(context), true),
                (Presence::On { node, since }, false) if let Some(gone) = gone_at(node, since) => {
                    occupant.presence = Presence::Away { since: gone.service };
                    last_departure = last_departure.max(Some(gone.unix));
                }
                _ => {}
            }
        }
        self.watchers.retain(|group| {
            let is_right = group.node == context.node && group.count == sockets.watchers;
            let gone = gone_at(group.node, group.since).filter(|_| !is_right);
            last_departure = last_departure.max(gone.map(|gone| gone.unix));
            gone.is_none()
        });
        if sockets.watchers > 0 && self.sockets_on(context.node).watchers == 0 {
            self.watchers.push(Watchers { node: context.node, since: context.now.service, count: sockets.watchers });
            has_arrivals = true;
        }
        self.note_vacancy(last_departure.unwrap_or(context.now.unix));
        has_arrivals || last_departure.is_some()
    }

    pub(crate) fn note_vacancy(&mut self, last_left_at: UnixTime) {
        let is_vacant = self.nodes().next().is_none();
        self.vacant_since = is_vacant.then(|| self.vacant_since.unwrap_or(last_left_at));
    }

    /// The nodes that have a socket here. One may come up more than once.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.occupants().filter_map(Occupant::node).chain(self.watchers.iter().map(|group| group.node))
    }

    /// The sockets that the room takes a node to have.
    pub fn sockets_on(&self, node: NodeId) -> Sockets {
        let ticket = |occupant: &Occupant| (occupant.node() == Some(node)).then_some(occupant.ticket);
        Sockets {
            seats: PerSeat::from_fn(|seat| self.seats[seat].as_ref().and_then(ticket)),
            watchers: self.watchers.iter().find(|group| group.node == node).map_or(0, |group| group.count),
        }
    }

    /// Prepares the room for another store, whose service clock reads `there` when this store's reads `now`.
    /// Nobody is connected to that store yet, so every player is marked as away.
    pub fn move_to_clock(&mut self, now: Moment, there: ServiceTime) {
        let shifted = |time: ServiceTime| there - (now.service - time);
        self.round.turn_started = shifted(self.round.turn_started);
        self.watchers.clear();
        for occupant in self.occupants_mut() {
            occupant.presence = match occupant.presence {
                Presence::On { .. } => Presence::Away { since: there },
                Presence::Away { since } => Presence::Away { since: shifted(since) },
                Presence::Computer => Presence::Computer,
            };
        }
        self.note_vacancy(now.unix);
    }
}

impl Occupant {
    fn node(&self) -> Option<NodeId> {
        if let Presence::On { node, .. } = self.presence { Some(node) } else { None }
    }
}
