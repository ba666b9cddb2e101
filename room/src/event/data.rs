//! What an event holds. The fields are public for the server's store, and change without notice.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use noughts_protocol::api::Tally;
use noughts_protocol::{EventFormat, EventSettings, PauseCause, Player, RoomCode};
use noughts_rules::{PerSeat, Seat};

use crate::context::NodeId;
use crate::pairing::Report;
use crate::time::{ServiceTime, UnixTime};

/// A tournament. Only the server runs one, so its methods aren't part of this crate's stable interface.
#[derive(Debug, Clone, PartialEq)]
#[doc(hidden)]
pub struct Event {
    pub id: String,
    /// `None` once it has lapsed.
    pub code: Option<RoomCode>,
    pub seq: u64,
    pub settings: EventSettings,
    pub organiser: Player,
    pub stage: Stage,
    pub is_entry_closed: bool,
    /// 0 until the first.
    pub round: u32,
    /// When it finished, or last changed before it started. The code lapses some time after.
    pub idle_since: UnixTime,
    /// In order of entry. Pairings name them by their index here, so none is ever taken out.
    pub entrants: Vec<Entrant>,
    pub pairings_made: u32,
    /// By number: those under way, and any done since the last [`take_changes`](Event::take_changes).
    pub pairings: BTreeMap<u32, EventPairing>,
    pub changes: Changes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// An arena, which pairs players until this time.
    Arena {
        ends_at: ServiceTime,
    },
    /// A round, or an arena's last games.
    Playing,
    BetweenRounds {
        next_at: ServiceTime,
    },
    /// The organiser has ended it, and its rooms haven't all stopped yet.
    Ending,
    Finished,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entrant {
    pub player: Player,
    pub paused: Option<PauseCause>,
    /// By the organiser, or for being paused when a fixed field was drawn. They have no row.
    pub is_removed: bool,
    pub knocked_out_in: Option<u32>,
    /// Their place in a round robin's circle or a knockout's bracket.
    pub slot: Option<u32>,
    pub tally: Tally,
    pub byes: u32,
    pub has_moved: bool,
    /// How often they have had a pairing's first move.
    pub starts: u32,
    /// Each opponent, and the points scored against them. In an arena, only the latest.
    pub opponents: Vec<(usize, u64)>,
    /// The pairing that they are in.
    pub pairing: Option<u32>,
    /// In an arena: when their pause after a game ends, and the nodes where they are following it.
    pub ready_at: ServiceTime,
    pub following: Vec<(NodeId, ServiceTime)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct EventPairing {
    pub round: Option<u32>,
    pub x: usize,
    /// `None` for a bye.
    pub o: Option<usize>,
    /// The code is stored before the room is made, so that making it twice gives one room.
    pub room: Option<RoomCode>,
    pub is_room_made: bool,
    /// Drawn when the pairing is made. In a knockout it starts a deciding game, and goes on if nothing else decides.
    pub lot: Seat,
    pub goes_on: Option<Seat>,
    pub report: Report,
}

/// What has changed since it was last stored, so that one result doesn't rewrite every entrant.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Changes {
    pub head: bool,
    pub entrants: BTreeSet<usize>,
    pub pairings: BTreeSet<u32>,
}

impl EventPairing {
    pub(super) fn players(&self) -> Option<PerSeat<usize>> {
        Some(PerSeat { x: self.x, o: self.o? })
    }
}

impl Entrant {
    pub(super) fn is_active(&self) -> bool {
        !self.is_removed && self.paused.is_none()
    }
}

impl Event {
    pub fn create(id: String, code: RoomCode, settings: EventSettings, organiser: Player, now: UnixTime) -> Event {
        Event {
            id,
            code: Some(code),
            seq: 0,
            settings,
            organiser,
            stage: Stage::Open,
            is_entry_closed: false,
            round: 0,
            idle_since: now,
            entrants: Vec::new(),
            pairings_made: 0,
            pairings: BTreeMap::new(),
            changes: Changes { head: true, ..Changes::default() },
        }
    }

    /// If anything has changed, raises `seq`, and gives the indexes of the changed entrants and the changed pairings.
    pub fn take_changes(&mut self) -> Option<(BTreeSet<usize>, BTreeMap<u32, EventPairing>)> {
        let changes = Some(std::mem::take(&mut self.changes)).filter(|changes| *changes != Changes::default())?;
        self.seq += 1;
        let changed = self.pairings.iter().filter(|(number, _)| changes.pairings.contains(number));
        let pairings = changed.map(|(&number, pairing)| (number, pairing.clone())).collect();
        self.pairings.retain(|_, pairing| !pairing.report.is_done);
        Some((changes.entrants, pairings))
    }

    pub(super) fn entrant_mut(&mut self, index: usize) -> &mut Entrant {
        self.changes.entrants.insert(index);
        &mut self.entrants[index]
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        (self.stage, self.changes.head) = (stage, true);
    }

    pub fn index_of(&self, player_id: &str) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id == player_id)
    }

    /// The indexes of the entrants who pass a test.
    pub(super) fn indexes(&self, test: impl Fn(&Entrant) -> bool) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&index| test(&self.entrants[index])).collect()
    }

    pub(super) fn under_way(&self) -> impl Iterator<Item = (u32, &EventPairing)> {
        self.pairings.iter().filter(|(_, pairing)| !pairing.report.is_done).map(|(&number, pairing)| (number, pairing))
    }

    pub(super) fn format(&self) -> EventFormat {
        self.settings.format
    }

    pub(super) fn pause(&self) -> Duration {
        Duration::from_millis(self.settings.pause_ms)
    }
}
