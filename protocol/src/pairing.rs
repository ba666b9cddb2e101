//! An event's pairings, and how their games ended.

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Player, Reason, RoomCode};

/// `/api/events/CODE/pairings`: newest first. Within a knockout's round, they were made in the bracket's order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PairingPage {
    /// This page's pairings.
    pub pairings: Vec<Pairing>,
    /// Pass it as `before` for the next page; null on the last.
    pub next: Option<String>,
}

/// Two players' games against each other, or a bye.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pairing {
    /// Null in an arena.
    pub round: Option<u32>,
    /// Who has seat X.
    pub x: Player,
    /// Null for a bye.
    pub o: Option<Player>,
    /// Null once it is done, and where the event was asked for by its id.
    pub room: Option<RoomCode>,
    /// Those decided, oldest first.
    pub games: Vec<PairingGame>,
    /// In a knockout, once it is done: who goes on.
    pub goes_on: Option<Seat>,
    /// What decided that. Null for a bye, and wherever `goes_on` is.
    pub decided_by: Option<Decider>,
    /// False if it scores for nobody, because one of the two was removed early from a round robin.
    pub counted: bool,
}

/// What decided who goes on from a knockout's pairing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decider {
    /// They scored more.
    Points,
    /// The deciding game was drawn, and they moved second in it. Who moved first was drawn by lot.
    SecondMove,
    /// Neither played, so the lot decided.
    Lot,
    /// A rule from a later version.
    #[serde(other)]
    Unknown,
}

/// How one game of a pairing ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PairingGame {
    /// For `/api/games/`. Null if it was forfeited or aborted, and so isn't recorded.
    pub id: Option<String>,
    /// Who placed the first piece, or would have. Under swap2 it may since have become the other side's.
    pub first: Seat,
    /// Null for a draw. A forfeited game with no winner was lost by both.
    pub winner: Option<Seat>,
    /// Why it ended.
    pub reason: Reason,
}

impl PairingGame {
    /// A game's ending.
    pub fn new(id: Option<String>, first: Seat, winner: Option<Seat>, reason: Reason) -> PairingGame {
        PairingGame { id, first, winner, reason }
    }

    /// What it scores for a seat, or `None` if it was aborted.
    pub fn points(&self, seat: Seat) -> Option<u64> {
        let points = match self.winner {
            Some(winner) => 2 * u64::from(winner == seat),
            None => self.id.is_some().into(),
        };
        (self.reason != Reason::Aborted).then_some(points)
    }
}
