//! What an event holds.
//!
//! An event is stored as a head, and a row for each entrant and pairing, so that one result doesn't rewrite them all.
//! The field names here are part of the database's format. A field with a default came with format version 3.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use noughts_protocol::{EarlyEnd, EventFormat, EventSettings, HoldCause, Name, PauseCause, Player, PlayerId, RoomCode};
use noughts_rules::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::scoring::{Place, Score};
use crate::context::NodeId;
use crate::pairing::{Report, ShowUpHold};
use crate::time::{ServiceTime, UnixTime};

/// A tournament. Serializing it gives its head.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(skip)]
    pub id: String,
    /// `None` once the code has lapsed, and may be given to something else.
    pub code: Option<RoomCode>,
    #[serde(skip)]
    pub seq: u64,
    pub settings: EventSettings,
    pub organiser: Player,
    pub stage: Stage,
    /// False for an event that was stored in format version 2, until it has been upgraded.
    #[serde(default)]
    pub is_current_format: bool,
    #[serde(default)]
    pub has_started: bool,
    pub hold: Option<EventHold>,
    pub ended_early: Option<EarlyEnd>,
    pub is_entry_closed: bool,
    /// The number of the latest round, which is 0 before the first.
    pub round: u32,
    /// In a small Swiss: later rounds that are known to be possible, in case the search for better ones fails.
    #[serde(default)]
    pub possible_rounds: Vec<Vec<Matchup>>,
    /// The nodes on which anyone follows it, whether or not they have entered.
    #[serde(default)]
    pub followed_on: Vec<FollowingNode>,
    /// When it finished, or else the last time that anyone is known to have followed it. It may lapse some time after.
    pub idle_since: UnixTime,
    /// In order of entry. Pairings name them by their index here, so none is ever taken out.
    /// An entry that was withdrawn before any pairing named it has an empty id, and may be given to a newcomer.
    #[serde(skip)]
    pub entrants: Vec<Entrant>,
    pub pairings_made: u32,
    /// The pairings that are under way, by number, and any that have ended since the last [`take_changes`](Event::take_changes).
    #[serde(skip)]
    pub pairings: BTreeMap<u32, EventPairing>,
    #[serde(skip)]
    pub changes: Changes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventHold {
    pub cause: HoldCause,
    pub since: ServiceTime,
}

/// A node that has a connection to the event, and the time from which it has had one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowingNode {
    pub node: NodeId,
    pub since: ServiceTime,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    /// The player's name, with a number after it if another entrant had the name first.
    #[serde(default)]
    pub shown_name: Name,
    pub paused: Option<PauseCause>,
    /// Whether the organiser removed them, or they were paused when a fixed field was drawn. They then have no row.
    pub is_removed: bool,
    pub knocked_out_in: Option<u32>,
    /// Their place in a round robin's circle or a knockout's bracket.
    pub slot: Option<u32>,
    /// All their games in the event.
    #[serde(default)]
    pub score: Score,
    pub byes: u32,
    pub has_moved: bool,
    /// The pairings in which they had the first move, less those in which they didn't.
    #[serde(default)]
    pub start_balance: i32,
    /// Their pairings, oldest first. An arena keeps only the latest.
    #[serde(default)]
    pub meetings: Vec<Meeting>,
    /// Set when the event finishes, so that a later change to the rules of scoring can't alter its results.
    pub final_place: Option<Place>,
    /// The pairing that they are in.
    pub pairing: Option<u32>,
    /// Their next pairing doesn't open before this.
    pub ready_at: ServiceTime,
    /// Whether `ready_at` has been put off since their last pairing, because of a limit on their address.
    #[serde(default)]
    pub is_delayed: bool,
    /// The nodes on which they are connected to the event, from a device that is awake.
    pub following: Vec<FollowingNode>,
    /// Whether the event counts them as missing when they aren't present.
    #[serde(default)]
    pub is_expected: bool,
    /// The number that names the device that they play from, if their client gave one.
    pub device: Option<u64>,
}

/// One pairing, from the side of one of its players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    /// The opponent's index.
    pub opponent: usize,
    /// Whether this player had the first move of its first game.
    pub started: bool,
    pub score: Score,
}

/// Two entrants who are to meet in a round, or one who has the bye, by their indexes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchup {
    pub one: usize,
    pub other: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    /// What the room should do about show-up times, and the number of the last such hold that it is known to have.
    #[serde(default)]
    pub show_up_hold: ShowUpHold,
    #[serde(default)]
    pub show_up_hold_told: u32,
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

    /// Whether they are ready to play from some connection, which the server's `Follower` calls being present.
    pub(super) fn is_connected(&self) -> bool {
        !self.following.is_empty()
    }

    /// Whether they are connected, and neither paused nor removed.
    pub(super) fn is_present(&self) -> bool {
        self.is_active() && self.is_connected()
    }

    pub(super) fn is_still_in(&self) -> bool {
        !self.is_removed && self.knocked_out_in.is_none()
    }

    pub(super) fn has_met(&self, opponent: usize) -> bool {
        self.meetings.iter().any(|meeting| meeting.opponent == opponent)
    }

    /// The player, under the name that the event shows.
    pub(super) fn as_shown(&self) -> Player {
        Player::new(self.player.id.clone(), self.shown_name.clone())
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
            is_current_format: true,
            has_started: false,
            hold: None,
            ended_early: None,
            is_entry_closed: false,
            round: 0,
            possible_rounds: Vec::new(),
            followed_on: Vec::new(),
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

    pub fn index_of(&self, player_id: &PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id == *player_id)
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

    pub(super) fn show_up_time(&self) -> Duration {
        Duration::from_millis(self.settings.show_up_ms)
    }
}
