//! A room as a pure state machine. It has no socket, timer or database in it.
//!
//! Every entry point takes a [`Context`] and either refuses, changing nothing, or makes one [`Change`] and
//! raises `seq` by one. The caller must store that change before anyone sees the room again.

mod clock;
mod play;
mod presence;
mod seats;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use noughts_engine::Level;
use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, ErrorKind, GameResult, Name, Player, RoomCode};
use noughts_rules::{Game, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use self::clock::GameClock;
pub(crate) use self::presence::{Lifetimes, Sockets};
use self::presence::{Presence, Watchers};
pub(crate) use self::seats::{Claimant, Setup};
use crate::store::{RoomId, Step};
use crate::time::{Moment, NodeId, ServiceMs, UnixMs};

/// Its fields' names are the stored format: see `stored`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    id: RoomId,
    code: RoomCode,
    seq: u64,
    /// Plays seat O.
    #[serde(with = "stored::level")]
    computer: Option<Level>,
    seats: PerSeat<Option<Occupant>>,
    watchers: Vec<Watchers>,
    /// While nobody is connected.
    vacant_since: Option<UnixMs>,
    ever_saw_a_move: bool,
    rounds_started: u64,
    phase: Phase,
    #[serde(with = "stored::game")]
    game: Game,
    turn_started: ServiceMs,
    clock: Option<GameClock>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Occupant {
    player: Player,
    wins: u32,
    /// The number of the newest attachment to this seat. Only the socket that holds it speaks for the seat.
    attachment: u64,
    presence: Presence,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Waiting,
    Playing { game_id: String, started_at: UnixMs },
    Over { game_id: String, result: GameResult, rematch: PerSeat<bool> },
}

/// Everything from outside that a decision depends on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context {
    pub now: Moment,
    pub node: NodeId,
    pub lifetimes: Lifetimes,
    /// For the id of a game that starts now.
    pub random: [u8; 12],
}

/// One socket's hold on a seat. Its number is the `seq` at which it was made, so a later one always differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Attachment {
    pub seat: Seat,
    pub number: u64,
}

/// What a seated player asks for.
#[derive(Debug, Clone)]
pub(crate) enum Command {
    Move { round: u64, ply: u64, notation: String },
    Resign { round: Option<u64> },
    Claim { round: Option<u64> },
    Rematch { round: Option<u64>, want: bool },
    Rename(Name),
    Leave,
}

/// What must be stored.
#[derive(Debug)]
#[must_use]
pub(crate) enum Change {
    /// A move that changed nothing but the game, and is appended at a cost that doesn't grow with it.
    Step(Step),
    /// Anything else: the whole room, with the record of a game that has just ended.
    Whole(Option<Box<GameRecord>>),
    /// The room is gone.
    Closed(Option<Box<GameRecord>>),
}

impl Room {
    /// The room must have been [settled](Room::settle) at the same moment, so that no move beats a fallen flag.
    pub fn apply(&mut self, from: Attachment, command: &Command, context: &Context) -> Result<Change, Error> {
        if self.attachments()[from.seat] != Some(from.number) {
            return Err(Error::new(ErrorKind::NotInRoom, "This seat is being played from another connection."));
        }
        let change = match *command {
            Command::Move { round, ply, ref notation } => self.play(from.seat, round, ply, notation, context)?,
            Command::Resign { round } => self.resign(from.seat, round, context)?,
            Command::Claim { round } => self.claim(from.seat, round, context)?,
            Command::Rematch { round, want } => self.rematch(from.seat, round, want, context)?,
            Command::Rename(ref name) => self.rename(from.seat, name),
            Command::Leave => self.leave(from.seat, context),
        };
        self.seq += 1;
        Ok(change)
    }

    pub fn id(&self) -> RoomId {
        self.id
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn round(&self) -> u64 {
        self.rounds_started.max(1)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    pub fn is_timed(&self) -> bool {
        self.clock.is_some()
    }

    pub fn attachments(&self) -> PerSeat<Option<u64>> {
        PerSeat::from_fn(|seat| self.seats[seat].as_ref().map(|occupant| occupant.attachment))
    }

    /// If it is the computer's turn: its level, and the attachment that it moves with.
    pub fn computer_to_move(&self) -> Option<(Level, Attachment)> {
        let attachment = Attachment { seat: Seat::O, number: self.attachments().o? };
        self.computer.filter(|_| self.is_playing() && self.game.turn() == Seat::O).map(|level| (level, attachment))
    }

    fn occupants(&self) -> impl Iterator<Item = &Occupant> {
        [&self.seats.x, &self.seats.o].into_iter().flatten()
    }

    fn occupants_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        [&mut self.seats.x, &mut self.seats.o].into_iter().flatten()
    }
}
