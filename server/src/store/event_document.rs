//! An event's rows as JSON. As with a room, these types are part of the database's format.
//!
//! Fields with a default came with format version 3. `Event::upgrade_from_version_2` fills them in.

use noughts_protocol::api::Tally;
use noughts_protocol::{EarlyEnd, EventSettings, HoldCause, Name, PauseCause, Player, RoomCode};
use noughts_room::parts::{
    Entrant, Event, EventHold, EventPairing, FollowingNode, Matchup, Meeting, Place, Report, Score, ShowUpHold, Stage,
};
use noughts_room::{NodeId, ServiceTime, UnixTime};
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::document::{ReportFields, ShowUpHoldFields};

#[derive(Serialize, Deserialize)]
pub(super) struct HeadDocument {
    pub code: Option<RoomCode>,
    pub settings: EventSettings,
    pub organiser: Player,
    #[serde(with = "StageFields")]
    stage: Stage,
    /// Only format version 2 lacks this.
    has_started: Option<bool>,
    hold: Option<(HoldCause, i64)>,
    ended_early: Option<EarlyEnd>,
    is_entry_closed: bool,
    round: u32,
    #[serde(default)]
    possible_rounds: Vec<Vec<(usize, Option<usize>)>>,
    #[serde(default)]
    followed_on: Vec<NodeDocument>,
    idle_since: i64,
    pairings_made: u32,
}

impl HeadDocument {
    pub fn of(event: &Event) -> HeadDocument {
        // Every field is named, so that a new one can't be left out unnoticed.
        let Event {
            code,
            stage,
            has_started,
            hold,
            ended_early,
            is_entry_closed,
            round,
            idle_since,
            pairings_made,
            ref settings,
            ref organiser,
            ref possible_rounds,
            ref followed_on,
            id: _,
            seq: _,
            entrants: _,
            pairings: _,
            changes: _,
        } = *event;
        let write_round = |round: &Vec<Matchup>| round.iter().map(|matchup| (matchup.one, matchup.other)).collect();
        HeadDocument {
            code,
            settings: settings.clone(),
            organiser: organiser.clone(),
            stage,
            has_started: Some(has_started),
            hold: hold.map(|hold| (hold.cause, hold.since.0)),
            ended_early,
            is_entry_closed,
            round,
            possible_rounds: possible_rounds.iter().map(write_round).collect(),
            followed_on: followed_on.iter().map(NodeDocument::of).collect(),
            idle_since: idle_since.0,
            pairings_made,
        }
    }

    pub fn is_version_2(&self) -> bool {
        self.has_started.is_none()
    }

    /// The event has no entrants or pairings yet.
    pub fn into_event(self, id: String, seq: u64) -> Event {
        let read_round = |round: Vec<_>| round.into_iter().map(|(one, other)| Matchup { one, other }).collect();
        Event {
            id,
            code: self.code,
            seq,
            settings: self.settings,
            organiser: self.organiser,
            stage: self.stage,
            has_started: self.has_started.unwrap_or_default(),
            hold: self.hold.map(|(cause, since)| EventHold { cause, since: ServiceTime(since) }),
            ended_early: self.ended_early,
            is_entry_closed: self.is_entry_closed,
            round: self.round,
            possible_rounds: self.possible_rounds.into_iter().map(read_round).collect(),
            followed_on: self.followed_on.iter().map(NodeDocument::read).collect(),
            idle_since: UnixTime(self.idle_since),
            entrants: Vec::new(),
            pairings_made: self.pairings_made,
            pairings: Default::default(),
            changes: Default::default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "snake_case")]
enum StageFields {
    Open,
    Arena {
        #[serde(with = "Time")]
        ends_at: ServiceTime,
    },
    Playing,
    BetweenRounds {
        #[serde(with = "Time")]
        next_at: ServiceTime,
    },
    Ending,
    Finished,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ServiceTime")]
struct Time(i64);

/// A node's id, and the time from which it has had a connection.
#[derive(Serialize, Deserialize)]
struct NodeDocument(i64, i64);

impl NodeDocument {
    fn of(following: &FollowingNode) -> NodeDocument {
        NodeDocument(following.node.0, following.since.0)
    }

    fn read(&self) -> FollowingNode {
        FollowingNode { node: NodeId(self.0), since: ServiceTime(self.1) }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct EntrantDocument {
    player: Player,
    shown_name: Option<Name>,
    paused: Option<PauseCause>,
    is_removed: bool,
    knocked_out_in: Option<u32>,
    slot: Option<u32>,
    #[serde(default, with = "ScoreFields")]
    score: Score,
    byes: u32,
    has_moved: bool,
    #[serde(default)]
    start_balance: i32,
    #[serde(default)]
    meetings: Vec<MeetingDocument>,
    final_place: Option<PlaceDocument>,
    pairing: Option<u32>,
    ready_at: i64,
    #[serde(default)]
    is_delayed: bool,
    following: Vec<NodeDocument>,
    #[serde(default)]
    is_expected: bool,
}

impl EntrantDocument {
    pub fn of(entrant: &Entrant) -> EntrantDocument {
        EntrantDocument {
            player: entrant.player.clone(),
            shown_name: Some(entrant.shown_name.clone()).filter(|shown| *shown != entrant.player.name),
            paused: entrant.paused,
            is_removed: entrant.is_removed,
            knocked_out_in: entrant.knocked_out_in,
            slot: entrant.slot,
            score: entrant.score,
            byes: entrant.byes,
            has_moved: entrant.has_moved,
            start_balance: entrant.start_balance,
            meetings: entrant.meetings.iter().copied().map(MeetingDocument).collect(),
            final_place: entrant.final_place.map(PlaceDocument),
            pairing: entrant.pairing,
            ready_at: entrant.ready_at.0,
            is_delayed: entrant.is_delayed,
            following: entrant.following.iter().map(NodeDocument::of).collect(),
            is_expected: entrant.is_expected,
        }
    }

    pub fn into_entrant(self) -> Entrant {
        Entrant {
            shown_name: self.shown_name.unwrap_or_else(|| self.player.name.clone()),
            player: self.player,
            paused: self.paused,
            is_removed: self.is_removed,
            knocked_out_in: self.knocked_out_in,
            slot: self.slot,
            score: self.score,
            byes: self.byes,
            has_moved: self.has_moved,
            start_balance: self.start_balance,
            meetings: self.meetings.into_iter().map(|meeting| meeting.0).collect(),
            final_place: self.final_place.map(|place| place.0),
            pairing: self.pairing,
            ready_at: ServiceTime(self.ready_at),
            is_delayed: self.is_delayed,
            following: self.following.iter().map(NodeDocument::read).collect(),
            is_expected: self.is_expected,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
struct ScoreFields {
    tally: Tally,
    forfeit_wins: u64,
    forfeit_losses: u64,
}

#[derive(Serialize, Deserialize)]
struct MeetingDocument(#[serde(with = "MeetingFields")] Meeting);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Meeting")]
struct MeetingFields {
    opponent: usize,
    started: bool,
    #[serde(with = "ScoreFields")]
    score: Score,
}

#[derive(Serialize, Deserialize)]
struct PlaceDocument(#[serde(with = "PlaceFields")] Place);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Place")]
struct PlaceFields {
    rank: usize,
    #[serde(with = "ScoreFields")]
    score: Score,
    points: u64,
    tiebreak: i64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PairingDocument(#[serde(with = "PairingFields")] pub EventPairing);

#[derive(Serialize, Deserialize)]
#[serde(remote = "EventPairing")]
struct PairingFields {
    round: Option<u32>,
    x: usize,
    o: Option<usize>,
    room: Option<RoomCode>,
    is_room_made: bool,
    lot: Seat,
    goes_on: Option<Seat>,
    #[serde(default, with = "ShowUpHoldFields")]
    show_up_hold: ShowUpHold,
    #[serde(default)]
    show_up_hold_told: u32,
    #[serde(with = "ReportFields")]
    report: Report,
}
