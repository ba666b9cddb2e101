//! What a room holds.

use std::time::Duration;

use noughts_protocol::api::GameRecord;
use noughts_protocol::{GameResult, Offer, Player, RoomCode, Said};
use noughts_rules::{Game, Move, PerSeat, Seat};

use crate::clock::GameClock;
use crate::context::NodeId;
use crate::pairing::PairingRules;
use crate::time::{ServiceTime, UnixTime};

/// Two seats, the people who watch, and the round that they are playing.
#[derive(Debug, Clone, PartialEq)]
pub struct Room {
    #[doc(hidden)]
    pub code: RoomCode,
    #[doc(hidden)]
    pub seq: u64,
    #[doc(hidden)]
    pub policy: Policy,
    #[doc(hidden)]
    pub seats: PerSeat<Option<Occupant>>,
    #[doc(hidden)]
    pub watchers: Vec<Watchers>,
    /// Set while nobody is connected.
    #[doc(hidden)]
    pub vacant_since: Option<UnixTime>,
    #[doc(hidden)]
    pub ever_saw_a_move: bool,
    /// How many given moves each round starts after.
    #[doc(hidden)]
    pub start_ply: usize,
    #[doc(hidden)]
    pub round: Round,
}

/// Who plays in a room, and so what needs both sides' agreement. It is chosen when the room is made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Two people, who agree on rematches, draws and take-backs.
    #[default]
    Friends,
    /// A computer of this level has seat O. It grants rematches and take-backs, and never a draw.
    Computer(String),
    /// Two people at one keyboard, so whatever one asks for is agreed already.
    OneDevice,
    /// One person who will play anyone. Once someone comes, it is [`Strangers`](Policy::Strangers).
    Seeking,
    /// Two people who met by seeking. They agree on things as friends do, but wait less long for each other.
    Strangers,
    /// A pairing of an event. Both seats are reserved, and its games follow each other unasked.
    #[doc(hidden)]
    Pairing(Box<PairingRules>),
}

/// One connection's right to play a seat. Its number is the `seq` at which it was made, and only the newest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hold {
    /// The seat.
    pub seat: Seat,
    /// Greater for a later hold.
    pub number: u64,
}

/// What has just happened to a room.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// A move was played at this time, and nothing else changed.
    Moved(Move, ServiceTime),
    /// A game ended, with this record.
    Finished(Box<GameRecord>),
    /// Anything else.
    Other,
}

/// Whoever holds a seat.
#[derive(Debug, Clone, PartialEq)]
pub struct Occupant {
    pub player: Player,
    pub wins: u32,
    /// The number of their first hold on this seat, and of their newest.
    pub first_hold: u64,
    pub hold: u64,
    /// What the client called its latest deliberate entry.
    pub key: Option<u64>,
    pub presence: Presence,
    /// Their latest phrase, and when they said it.
    pub said: Option<(Said, UnixTime)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Presence {
    On { node: NodeId, since: ServiceTime },
    Away { since: ServiceTime },
    Computer,
}

/// One node's spectators.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Watchers {
    pub node: NodeId,
    pub since: ServiceTime,
    pub count: u32,
}

/// The game on the board, and all that starts afresh with the next one.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    /// 0 until the first game starts.
    pub number: u64,
    pub phase: Phase,
    pub game: Game,
    pub turn_started: ServiceTime,
    pub clock: Option<GameClock>,
    /// With a clock: the time that each move's player had when that turn began, oldest first, for take-backs.
    /// It lacks the moves that were stored in format version 2 or earlier.
    pub time_before_moves: Vec<Duration>,
    pub offer: Option<Offer>,
    /// Who has withdrawn an offer, or had one declined, since the last move. They must wait to make another.
    pub has_offered: PerSeat<bool>,
    pub takebacks: u32,
    pub is_counted: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Phase {
    Waiting,
    Playing { game_id: String, started_at: UnixTime },
    Over { game_id: String, result: GameResult, rematch: PerSeat<bool> },
}

impl Round {
    /// A round that hasn't started, with both clocks full.
    pub(crate) fn new(number: u64, game: Game, clock: Option<GameClock>) -> Round {
        Round {
            number,
            phase: Phase::Waiting,
            game,
            turn_started: ServiceTime::default(),
            clock: clock.map(|clock| GameClock::new(clock.control)),
            time_before_moves: Vec::new(),
            offer: None,
            has_offered: PerSeat::default(),
            takebacks: 0,
            is_counted: true,
        }
    }
}

impl Room {
    /// Grows by one with each change.
    pub fn seq(&self) -> u64 {
        self.seq
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.round.game
    }

    /// Whether a game is under way.
    pub fn is_playing(&self) -> bool {
        matches!(self.round.phase, Phase::Playing { .. })
    }

    /// The newest hold on a seat, if anyone sits there.
    pub fn hold(&self, seat: Seat) -> Option<Hold> {
        self.seats[seat].as_ref().map(|occupant| Hold { seat, number: occupant.hold })
    }

    /// If it is the computer's turn: its level, and the hold that it moves with.
    pub fn computer_to_move(&self) -> Option<(&str, Hold)> {
        match &self.policy {
            Policy::Computer(level) if self.is_playing() && self.game().turn() == Seat::O => {
                Some((level, self.hold(Seat::O)?))
            }
            _ => None,
        }
    }

    pub(crate) fn round_number(&self) -> u64 {
        self.round.number.max(1)
    }

    pub(crate) fn ply(&self) -> u64 {
        self.game().moves().len() as u64
    }

    /// The moves of this round that the players made themselves.
    pub(crate) fn moves_played(&self) -> usize {
        self.game().moves().len().saturating_sub(self.start_ply)
    }

    /// Whether a rematch or a take-back waits for the other player's answer.
    pub(crate) fn needs_consent(&self) -> bool {
        !matches!(self.policy, Policy::Computer(_) | Policy::OneDevice)
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = &Occupant> {
        [&self.seats.x, &self.seats.o].into_iter().flatten()
    }

    pub(crate) fn occupants_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        [&mut self.seats.x, &mut self.seats.o].into_iter().flatten()
    }
}
