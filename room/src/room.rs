//! What a room holds.

use std::time::Duration;

use noughts_protocol::api::GameRecord;
use noughts_protocol::{GameResult, Happened, Happening, Offer, Player, RoomCode, Said};
use noughts_rules::{Game, Move, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::clock::GameClock;
use crate::context::NodeId;
use crate::pairing::PairingRules;
use crate::time::{ServiceTime, UnixTime};

/// Two seats, the people who watch, and the round that they are playing.
#[derive(Debug, Clone, PartialEq)]
pub struct Room {
    pub(crate) code: RoomCode,
    pub(crate) seq: u64,
    pub(crate) policy: Policy,
    pub(crate) seats: PerSeat<Option<Occupant>>,
    pub(crate) watchers: Vec<Watchers>,
    /// When the last connection closed. It is `None` while anyone is connected.
    pub(crate) vacant_since: Option<UnixTime>,
    pub(crate) ever_saw_a_move: bool,
    /// How many given moves each round starts after.
    pub(crate) start_ply: usize,
    pub(crate) round: Round,
    pub(crate) happened: Option<Happened>,
    /// The latest change, until the room's owner takes it.
    pub(crate) change: Option<Change>,
}

/// Who plays in a room, and so what needs both sides' agreement. It is chosen when the room is made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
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
    Pairing(Box<PairingRules>),
}

/// One connection's right to play a seat. Each join is given a ticket, and only the seat's newest ticket is valid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    /// The seat.
    pub seat: Seat,
    /// The room's `seq` when the ticket was given, so a later ticket has a greater number.
    pub number: u64,
}

impl Ticket {
    /// The number on a seat that nobody has joined: the computer's, or one that an event has reserved.
    pub(crate) const NEVER_JOINED: u64 = 0;
}

/// What has just happened to a room.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    /// A move was played at this time, and nothing else changed.
    Moved(Move, ServiceTime),
    /// A game ended, with this record.
    Finished(Box<GameRecord>),
    /// Anything else.
    Other,
}

/// Whoever holds a seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub player: Player,
    pub wins: u32,
    /// The number of their first ticket for this seat.
    #[serde(default, rename = "first_hold")]
    pub first_ticket: u64,
    /// The number of their newest ticket.
    #[serde(rename = "attachment")]
    pub ticket: u64,
    /// The `key` of the last `create` or `join` that the player made on purpose, rather than by reconnecting.
    pub key: Option<u64>,
    pub presence: Presence,
    /// Their latest phrase, and when they said it.
    pub said: Option<(Said, UnixTime)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Presence {
    /// A person who has been connected to this node since then.
    On {
        node: NodeId,
        since: ServiceTime,
    },
    Away {
        since: ServiceTime,
    },
    Computer,
}

/// One node's spectators.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Watchers {
    pub node: NodeId,
    pub since: ServiceTime,
    pub count: u32,
}

/// The game on the board, and all that starts afresh with the next one.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Round {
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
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
    /// The code that the room was created with.
    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// Gives the change that the last call made, if it made one. Take each change before making another.
    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    /// Makes a change that alters nothing but `seq`, for an owner that needs to store the room again.
    pub fn touch(&mut self) {
        self.note_change(Change::Other);
    }

    pub(crate) fn note_change(&mut self, change: Change) {
        self.seq += 1;
        self.change = Some(change);
        self.happened = None;
    }

    /// Notes a change that the next state must tell of, since nothing else in it shows who did what.
    pub(crate) fn note_happening(&mut self, what: Happening, by: Seat) {
        self.note_change(Change::Other);
        self.happened = Some(Happened { what, by });
    }

    /// Who has a seat.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.seats[seat].as_ref().map(|occupant| &occupant.player)
    }

    /// Whether a finished game is on the board, and no other will start unless the players ask for one.
    pub fn is_over(&self) -> bool {
        matches!(self.round.phase, Phase::Over { .. }) && self.unfinished_pairing().is_none()
    }

    /// Whether anyone has ever moved here. A room where nobody has is kept for less long.
    pub fn has_seen_a_move(&self) -> bool {
        self.ever_saw_a_move
    }

    /// When the last connection closed, unless someone is connected.
    pub fn vacant_since(&self) -> Option<UnixTime> {
        self.vacant_since
    }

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

    /// The newest ticket for a seat, if anyone sits there.
    pub fn ticket(&self, seat: Seat) -> Option<Ticket> {
        self.seats[seat].as_ref().map(|occupant| Ticket { seat, number: occupant.ticket })
    }

    /// If it is the computer's turn: its level, and the ticket that it moves with.
    pub fn computer_to_move(&self) -> Option<(&str, Ticket)> {
        match &self.policy {
            Policy::Computer(level) if self.is_playing() && self.game().turn() == Seat::O => {
                Some((level, self.ticket(Seat::O)?))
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
