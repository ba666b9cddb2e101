//! A room in the form in which it is stored.
//!
//! The field names here, and in the types that these hold, are part of the database's format. A field with a default
//! came after format version 1. A game is stored as its moves, and is played through the rules when it is read, which
//! restores the pieces' ages and the positions that have occurred.

use std::time::Duration;

use noughts_protocol::{Error, Happened, Offer, RoomCode, TimeControl};
use noughts_rules::{Game, Opening, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::clock::GameClock;
use crate::pairing::PairingRules;
use crate::room::{Occupant, Phase, Policy, Room, Round, Watchers};
use crate::time::{ServiceTime, UnixTime, millis};

/// All of a room at one moment. It is made by [`Room::snapshot`], and turned back into a room by `try_from`.
#[derive(Serialize, Deserialize)]
pub struct RoomSnapshot {
    code: RoomCode,
    seq: u64,
    computer: Option<String>,
    seats: PerSeat<Option<Occupant>>,
    watchers: Vec<Watchers>,
    vacant_since: Option<UnixTime>,
    ever_saw_a_move: bool,
    rounds_started: u64,
    phase: Phase,
    game: GameSnapshot,
    turn_started: ServiceTime,
    clock: Option<ClockSnapshot>,
    #[serde(default, skip_serializing_if = "is_default")]
    offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "is_default", rename = "declined")]
    has_offered: PerSeat<bool>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pairing: Option<PairingRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    happened: Option<Happened>,
}

#[derive(Serialize, Deserialize)]
struct GameSnapshot {
    variant: String,
    #[serde(default, skip_serializing_if = "is_default")]
    opening: Opening,
    /// Who placed the first piece.
    first: Seat,
    /// The moves and any choices of a swap2 opening, in order, with a space between each two.
    moves: String,
}

#[derive(Serialize, Deserialize)]
struct ClockSnapshot {
    control: TimeControl,
    left_ms: PerSeat<u64>,
    #[serde(default)]
    before_moves_ms: Vec<u64>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Room {
    /// The room, ready to be serialized.
    pub fn snapshot(&self) -> RoomSnapshot {
        let round = &self.round;
        let as_ms = |time: &Duration| millis(*time).unsigned_abs();
        let moves: Vec<_> = round.game.actions().iter().map(ToString::to_string).collect();
        RoomSnapshot {
            code: self.code,
            seq: self.seq,
            computer: if let Policy::Computer(level) = &self.policy { Some(level.clone()) } else { None },
            seats: self.seats.clone(),
            watchers: self.watchers.clone(),
            vacant_since: self.vacant_since,
            ever_saw_a_move: self.ever_saw_a_move,
            rounds_started: round.number,
            phase: round.phase.clone(),
            game: GameSnapshot {
                variant: round.game.variant().id().to_owned(),
                opening: round.game.opening(),
                first: round.game.opener(),
                moves: moves.join(" "),
            },
            turn_started: round.turn_started,
            clock: round.clock.map(|clock| ClockSnapshot {
                control: clock.control,
                left_ms: PerSeat::from_fn(|seat| as_ms(&clock.left[seat])),
                before_moves_ms: round.time_before_moves.iter().map(as_ms).collect(),
            }),
            offer: round.offer,
            has_offered: round.has_offered,
            takebacks: round.takebacks,
            uncounted: !round.is_counted,
            start_ply: self.start_ply,
            seeking: self.policy == Policy::Seeking,
            strangers: self.policy == Policy::Strangers,
            pairing: self.pairing().cloned(),
            happened: self.happened,
        }
    }
}

/// This fails if the stored moves break the rules.
impl TryFrom<RoomSnapshot> for Room {
    type Error = Error;

    fn try_from(snapshot: RoomSnapshot) -> Result<Room, Error> {
        let mut game =
            Game::new(snapshot.game.variant.parse()?, snapshot.game.first).with_opening(snapshot.game.opening)?;
        for notation in snapshot.game.moves.split_whitespace() {
            game.act(notation.parse()?)?;
        }
        // Format version 1 didn't mark a player's game against themselves as uncounted.
        let PerSeat { x, o } = &snapshot.seats;
        let is_solo = x.as_ref().zip(o.as_ref()).is_some_and(|(x, o)| x.player.id == o.player.id);
        let before_moves_ms = snapshot.clock.iter().flat_map(|clock| &clock.before_moves_ms);
        let round = Round {
            number: snapshot.rounds_started,
            phase: snapshot.phase,
            game,
            turn_started: snapshot.turn_started,
            time_before_moves: before_moves_ms.copied().map(Duration::from_millis).collect(),
            clock: snapshot.clock.map(|clock| GameClock {
                control: clock.control,
                left: PerSeat::from_fn(|seat| Duration::from_millis(clock.left_ms[seat])),
            }),
            offer: snapshot.offer,
            has_offered: snapshot.has_offered,
            takebacks: snapshot.takebacks,
            is_counted: !snapshot.uncounted && !is_solo,
        };
        let policy = match (snapshot.computer, snapshot.pairing) {
            (Some(level), _) => Policy::Computer(level),
            (_, Some(rules)) => Policy::Pairing(Box::new(rules)),
            _ if snapshot.seeking => Policy::Seeking,
            _ if snapshot.strangers => Policy::Strangers,
            _ => Policy::Friends,
        };
        Ok(Room {
            code: snapshot.code,
            seq: snapshot.seq,
            policy,
            seats: snapshot.seats,
            watchers: snapshot.watchers,
            vacant_since: snapshot.vacant_since,
            ever_saw_a_move: snapshot.ever_saw_a_move,
            start_ply: snapshot.start_ply,
            round,
            happened: snapshot.happened,
            change: None,
        })
    }
}
