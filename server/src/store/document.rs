//! A room as JSON. These types are part of the database's format, so a rename in the room changes nothing on disk.
//!
//! Fields with a default came after format version 1. A game is kept as its moves, and is played through the rules
//! when it is read, which restores the pieces' ages and the history.

use std::time::Duration;

use anyhow::Result;
use noughts_protocol::api::PairingGame;
use noughts_protocol::{GameResult, Offer, PauseCause, Player, RoomCode, Said, TimeControl};
use noughts_room::parts::{GameClock, Occupant, PairingRules, Phase, Presence, Report, Round, ShowUpHold, Watchers};
use noughts_room::{NodeId, Policy, Room, ServiceTime, UnixTime};
use noughts_rules::{Game, Move, PerSeat, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct RoomDocument {
    code: RoomCode,
    seq: u64,
    computer: Option<String>,
    seats: PerSeat<Option<SeatDocument>>,
    watchers: Vec<WatchersDocument>,
    vacant_since: Option<i64>,
    ever_saw_a_move: bool,
    rounds_started: u64,
    phase: PhaseDocument,
    game: GameDocument,
    turn_started: i64,
    clock: Option<ClockDocument>,
    #[serde(default, skip_serializing_if = "is_default")]
    offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "is_default")]
    declined: PerSeat<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    takebacks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    uncounted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    start_ply: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    seeking: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    strangers: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pairing: Option<PairingRulesDocument>,
}

#[derive(Serialize, Deserialize)]
struct PairingRulesDocument(#[serde(with = "PairingRulesFields")] PairingRules);

#[derive(Serialize, Deserialize)]
#[serde(remote = "PairingRules")]
struct PairingRulesFields {
    event: RoomCode,
    event_id: String,
    number: u32,
    games: u32,
    decider_first: Option<Seat>,
    #[serde(rename = "pause_ms", serialize_with = "write_ms", deserialize_with = "read_ms")]
    pause: Duration,
    #[serde(rename = "show_up_ms", serialize_with = "write_ms", deserialize_with = "read_ms")]
    show_up: Duration,
    #[serde(default, with = "ShowUpHoldFields")]
    show_up_hold: ShowUpHold,
    #[serde(with = "ReportFields")]
    report: Report,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ShowUpHold")]
pub(super) struct ShowUpHoldFields {
    is_on: bool,
    number: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReportDocument(#[serde(with = "ReportFields")] pub Report);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Report")]
pub(super) struct ReportFields {
    games: Vec<PairingGame>,
    has_moved: PerSeat<bool>,
    paused: PerSeat<Option<PauseCause>>,
    is_done: bool,
}

#[derive(Serialize, Deserialize)]
struct SeatDocument {
    player: Player,
    wins: u32,
    /// The number of the newest hold.
    attachment: u64,
    presence: PresenceDocument,
    #[serde(default)]
    first_hold: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    key: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    said: Option<(Said, i64)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PresenceDocument {
    On { node: i64, since: i64 },
    Away { since: i64 },
    Computer,
}

#[derive(Serialize, Deserialize)]
struct WatchersDocument {
    node: i64,
    since: i64,
    count: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PhaseDocument {
    Waiting,
    Playing { game_id: String, started_at: i64 },
    Over { game_id: String, result: GameResult, rematch: PerSeat<bool> },
}

#[derive(Serialize, Deserialize)]
struct GameDocument {
    variant: String,
    first: Seat,
    moves: String,
}

#[derive(Serialize, Deserialize)]
struct ClockDocument {
    control: TimeControl,
    left_ms: PerSeat<u64>,
    #[serde(default)]
    before_moves_ms: Vec<u64>,
}

fn write_ms<S: Serializer>(duration: &Duration, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_u64(duration.as_millis() as u64)
}

fn read_ms<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    u64::deserialize(from).map(Duration::from_millis)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn write(room: &Room) -> String {
    // Every field is named, so that a new one can't be left out of the document unnoticed.
    let Room { code, seq, policy, seats, watchers, vacant_since, ever_saw_a_move, start_ply, round } = room;
    let Round {
        number,
        phase,
        game,
        turn_started,
        clock,
        time_before_moves,
        offer,
        has_offered,
        takebacks,
        is_counted,
    } = round;
    let document = RoomDocument {
        code: *code,
        seq: *seq,
        computer: if let Policy::Computer(level) = policy { Some(level.clone()) } else { None },
        seats: PerSeat::from_fn(|seat| seats[seat].clone().map(write_seat)),
        watchers: (watchers.iter())
            .map(|&Watchers { node, since, count }| WatchersDocument { node: node.0, since: since.0, count })
            .collect(),
        vacant_since: vacant_since.map(|time| time.0),
        ever_saw_a_move: *ever_saw_a_move,
        rounds_started: *number,
        phase: match phase.clone() {
            Phase::Waiting => PhaseDocument::Waiting,
            Phase::Playing { game_id, started_at } => PhaseDocument::Playing { game_id, started_at: started_at.0 },
            Phase::Over { game_id, result, rematch } => PhaseDocument::Over { game_id, result, rematch },
        },
        game: GameDocument {
            variant: game.variant().id().to_owned(),
            first: game.first(),
            moves: spaced(game.moves()),
        },
        turn_started: turn_started.0,
        clock: clock.map(|GameClock { control, left }| ClockDocument {
            control,
            left_ms: PerSeat::from_fn(|seat| left[seat].as_millis() as u64),
            before_moves_ms: time_before_moves.iter().map(|time| time.as_millis() as u64).collect(),
        }),
        offer: *offer,
        declined: *has_offered,
        takebacks: *takebacks,
        uncounted: !is_counted,
        start_ply: *start_ply,
        seeking: *policy == Policy::Seeking,
        strangers: *policy == Policy::Strangers,
        pairing: room.pairing().cloned().map(PairingRulesDocument),
    };
    json(&document)
}

fn spaced(moves: &[Move]) -> String {
    let mut text = String::with_capacity(moves.len() * 4);
    for played in moves {
        played.spell(|character| text.push(character));
        text.push(' ');
    }
    text.pop();
    text
}

pub(super) fn json(document: &impl Serialize) -> String {
    // Enough for most rooms, which would otherwise be moved three times as they grew.
    let mut json = Vec::with_capacity(1024);
    serde_json::to_writer(&mut json, document).expect("a document is plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}

fn write_seat(Occupant { player, wins, first_hold, hold, key, presence, said }: Occupant) -> SeatDocument {
    let presence = match presence {
        Presence::On { node, since } => PresenceDocument::On { node: node.0, since: since.0 },
        Presence::Away { since } => PresenceDocument::Away { since: since.0 },
        Presence::Computer => PresenceDocument::Computer,
    };
    SeatDocument {
        player,
        wins,
        attachment: hold,
        presence,
        first_hold,
        key,
        said: said.map(|(said, at)| (said, at.0)),
    }
}

pub(super) fn read(text: &str) -> Result<Room> {
    let document: RoomDocument = serde_json::from_str(text)?;
    let mut game = Game::new(document.game.variant.parse()?, document.game.first);
    for notation in document.game.moves.split_whitespace() {
        game.play(notation.parse()?)?;
    }
    let seats = PerSeat { x: document.seats.x.map(read_seat), o: document.seats.o.map(read_seat) };
    // Version 1 didn't mark a player's game against themselves.
    let is_solo = seats.x.as_ref().zip(seats.o.as_ref()).is_some_and(|(x, o)| x.player.id == o.player.id);
    let round = Round {
        number: document.rounds_started,
        phase: match document.phase {
            PhaseDocument::Waiting => Phase::Waiting,
            PhaseDocument::Playing { game_id, started_at } => {
                Phase::Playing { game_id, started_at: UnixTime(started_at) }
            }
            PhaseDocument::Over { game_id, result, rematch } => Phase::Over { game_id, result, rematch },
        },
        game,
        turn_started: ServiceTime(document.turn_started),
        clock: document.clock.as_ref().map(|clock| GameClock {
            control: clock.control,
            left: PerSeat::from_fn(|seat| Duration::from_millis(clock.left_ms[seat])),
        }),
        time_before_moves: (document.clock.into_iter())
            .flat_map(|clock| clock.before_moves_ms)
            .map(Duration::from_millis)
            .collect(),
        offer: document.offer,
        has_offered: document.declined,
        takebacks: document.takebacks,
        is_counted: !document.uncounted && !is_solo,
    };
    let watchers =
        |WatchersDocument { node, since, count }| Watchers { node: NodeId(node), since: ServiceTime(since), count };
    Ok(Room {
        code: document.code,
        seq: document.seq,
        policy: match (document.computer, document.pairing) {
            (Some(level), _) => Policy::Computer(level),
            (_, Some(PairingRulesDocument(rules))) => Policy::Pairing(Box::new(rules)),
            _ if document.seeking => Policy::Seeking,
            _ if document.strangers => Policy::Strangers,
            _ => Policy::Friends,
        },
        start_ply: document.start_ply,
        seats,
        watchers: document.watchers.into_iter().map(watchers).collect(),
        vacant_since: document.vacant_since.map(UnixTime),
        ever_saw_a_move: document.ever_saw_a_move,
        round,
    })
}

fn read_seat(SeatDocument { player, wins, attachment, presence, first_hold, key, said }: SeatDocument) -> Occupant {
    let presence = match presence {
        PresenceDocument::On { node, since } => Presence::On { node: NodeId(node), since: ServiceTime(since) },
        PresenceDocument::Away { since } => Presence::Away { since: ServiceTime(since) },
        PresenceDocument::Computer => Presence::Computer,
    };
    let said = said.map(|(said, at)| (said, UnixTime(at)));
    Occupant { player, wins, first_hold, hold: attachment, key, presence, said }
}
