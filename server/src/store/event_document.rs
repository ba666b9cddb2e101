//! An event's rows as JSON. As with a room, these types are part of the database's format.

use noughts_protocol::api::Tally;
use noughts_protocol::{EventSettings, PauseCause, Player, RoomCode};
use noughts_room::parts::{Entrant, Event, EventPairing, Report, Stage};
use noughts_room::{NodeId, ServiceTime, UnixTime};
use noughts_rules::Seat;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::document::ReportFields;

#[derive(Serialize, Deserialize)]
pub(super) struct HeadDocument {
    pub code: Option<RoomCode>,
    pub settings: EventSettings,
    pub organiser: Player,
    #[serde(with = "StageFields")]
    stage: Stage,
    is_entry_closed: bool,
    round: u32,
    idle_since: i64,
    pairings_made: u32,
}

impl HeadDocument {
    pub fn of(event: &Event) -> HeadDocument {
        // Every field is named, so that a new one can't be left out unnoticed.
        let Event {
            code,
            stage,
            is_entry_closed,
            round,
            idle_since,
            pairings_made,
            ref settings,
            ref organiser,
            id: _,
            seq: _,
            entrants: _,
            pairings: _,
            changes: _,
        } = *event;
        let (settings, organiser, idle_since) = (settings.clone(), organiser.clone(), idle_since.0);
        HeadDocument { code, settings, organiser, stage, is_entry_closed, round, idle_since, pairings_made }
    }

    /// With no entrants or pairings yet.
    pub fn into_event(self, id: String, seq: u64) -> Event {
        let HeadDocument { code, settings, organiser, stage, is_entry_closed, round, idle_since, pairings_made } = self;
        let (idle_since, (entrants, pairings, changes)) = (UnixTime(idle_since), Default::default());
        Event {
            id,
            code,
            seq,
            settings,
            organiser,
            stage,
            is_entry_closed,
            round,
            idle_since,
            entrants,
            pairings_made,
            pairings,
            changes,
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

#[derive(Serialize, Deserialize)]
pub(super) struct EntrantDocument(#[serde(with = "EntrantFields")] pub Entrant);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Entrant")]
struct EntrantFields {
    player: Player,
    paused: Option<PauseCause>,
    is_removed: bool,
    knocked_out_in: Option<u32>,
    slot: Option<u32>,
    tally: Tally,
    byes: u32,
    has_moved: bool,
    starts: u32,
    opponents: Vec<(usize, u64)>,
    pairing: Option<u32>,
    #[serde(with = "Time")]
    ready_at: ServiceTime,
    #[serde(serialize_with = "write_nodes", deserialize_with = "read_nodes")]
    following: Vec<(NodeId, ServiceTime)>,
}

fn write_nodes<S: Serializer>(nodes: &[(NodeId, ServiceTime)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(nodes.iter().map(|(node, since)| (node.0, since.0)))
}

fn read_nodes<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(NodeId, ServiceTime)>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().map(|(node, since)| (NodeId(node), ServiceTime(since))).collect())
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
    #[serde(with = "ReportFields")]
    report: Report,
}
