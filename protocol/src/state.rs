//! A room as its clients see it.

use noughts_rules::{Game, Opening, OpeningStep, PerSeat, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Name, Offer, Player, PlayerId, Position, RoomCode, Said, TimeControl};

/// A whole room, the same for everyone in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// The room.
    pub code: RoomCode,
    /// Grows with every stored change, and never goes back.
    pub seq: u64,
    /// The id of the game being played.
    pub variant: String,
    /// How each round begins.
    pub opening: Opening,
    /// What a swap2 opening waits for from `turn`. Null in a free game, once the colours are settled, and unless playing.
    pub opening_step: Option<OpeningStep>,
    /// This round's id for `/api/games/`; null while waiting.
    pub game: Option<String>,
    /// From 1.
    pub round: u64,
    /// Where the round stands.
    pub status: Status,
    /// The board.
    #[serde(flatten)]
    pub position: Position,
    /// A free seat is null.
    pub players: PerSeat<Option<SeatedPlayer>>,
    /// Seats that have asked for another game.
    pub rematch: Vec<Seat>,
    /// How many are watching.
    pub spectators: u32,
    /// Null in a room without one.
    pub clock: Option<Clock>,
    /// While the player to move is away: how long until the other may claim the win.
    pub claim_in_ms: Option<u64>,
    /// The seat whose player has sat longest, and who may `unseat` the other.
    pub host: Option<Seat>,
    /// The offer that stands.
    pub offer: Option<Offer>,
    /// How many take-backs this round has had.
    pub takebacks: u32,
    /// Each seated player's latest phrase.
    pub said: PerSeat<Option<Said>>,
    /// Whether this round counts in profiles.
    pub counted: bool,
    /// How many given moves the round started after. `ply` includes them.
    pub start_ply: u64,
    /// What each seat may do now. A word is listed exactly when the room would accept that request.
    pub can: PerSeat<Vec<SeatAction>>,
    /// What a player did in the latest change, where the rest of the state doesn't show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub happened: Option<Happened>,
    /// Whether the room is waiting for anyone who seeks the same game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seeking: bool,
    /// The event that this room is a pairing of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<RoomCode>,
    /// In an event, before each side's first move: how long the side to move has left to make it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub show_up_in_ms: Option<u64>,
    /// In an event, between two games of a pairing: the time until the next starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_game_in_ms: Option<u64>,
}

impl State {
    /// The first round of a room with nobody in it, showing this game.
    pub fn new(code: RoomCode, game: &Game) -> State {
        State {
            code,
            seq: 0,
            variant: game.variant().id().to_owned(),
            opening: game.opening(),
            opening_step: game.opening_step(),
            game: None,
            round: 1,
            status: if game.outcome().is_some() { Status::Over } else { Status::Playing },
            position: Position::of(game),
            players: PerSeat::default(),
            rematch: Vec::new(),
            spectators: 0,
            clock: None,
            claim_in_ms: None,
            host: None,
            offer: None,
            takebacks: 0,
            said: PerSeat::default(),
            counted: true,
            start_ply: 0,
            can: PerSeat::default(),
            happened: None,
            seeking: false,
            event: None,
            show_up_in_ms: None,
            next_game_in_ms: None,
        }
    }
}

/// Something that a seated player may or may not do just now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each is named after its request")]
pub enum SeatAction {
    Move,
    Resign,
    Abort,
    Unseat,
    Claim,
    Rematch,
    /// Offer a draw, or accept the offer of one.
    Draw,
    /// Ask to take a move back, or agree to it.
    Takeback,
    Undo,
    Hint,
    /// An action from a later version.
    #[serde(other)]
    Unknown,
}

impl SeatAction {
    /// Every action that a state can list.
    pub const ALL: [SeatAction; 10] = {
        use SeatAction::*;
        [Move, Resign, Abort, Unseat, Claim, Rematch, Draw, Takeback, Undo, Hint]
    };
}

/// What one player did. It is new if the state's `seq` is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Happened {
    /// What they did.
    pub what: Happening,
    /// Their seat.
    pub by: Seat,
}

/// The things that a player can do which leave no other trace in a state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// They declined the other's offer.
    OfferDeclined,
    /// They withdrew their own offer.
    OfferWithdrawn,
    /// Their move was taken back.
    TookBack,
    /// They declined a rematch.
    RematchDeclined,
    /// They no longer ask for a rematch.
    RematchWithdrawn,
    /// They gave up their seat.
    Left,
    /// They freed the other seat.
    Unseated,
    /// They took the black stones.
    ChoseBlack,
    /// They took the white stones.
    ChoseWhite,
    /// They called the game off.
    Aborted,
    /// Something from a later version.
    #[serde(other)]
    Unknown,
}

/// Where a round stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is free, and no finished game is on the board.
    Waiting,
    /// A game is under way.
    Playing,
    /// A finished game is on the board.
    Over,
}

/// Whoever holds a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatedPlayer {
    /// Their public id.
    pub id: PlayerId,
    /// The name last played under.
    pub name: Name,
    /// A computer always is.
    pub connected: bool,
    /// Games won against this opponent in this room.
    pub wins: u32,
}

impl SeatedPlayer {
    /// A player in a seat.
    pub fn new(Player { id, name }: Player, connected: bool, wins: u32) -> SeatedPlayer {
        SeatedPlayer { id, name, connected, wins }
    }
}

/// Both sides' time when the state was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Clock {
    /// The room's time control.
    #[serde(flatten)]
    pub control: TimeControl,
    /// X's time left.
    pub x_ms: u64,
    /// O's time left.
    pub o_ms: u64,
    /// Whose time is running.
    pub running: Option<Seat>,
}

impl Clock {
    /// A reading of both clocks.
    pub fn new(control: TimeControl, left_ms: PerSeat<u64>, running: Option<Seat>) -> Clock {
        Clock { control, x_ms: left_ms.x, o_ms: left_ms.o, running }
    }

    /// A seat's time left, this long after the state was made.
    pub fn left_ms(&self, seat: Seat, elapsed_ms: u64) -> u64 {
        let left = PerSeat { x: self.x_ms, o: self.o_ms }[seat];
        if self.running == Some(seat) { left.saturating_sub(elapsed_ms) } else { left }
    }
}
