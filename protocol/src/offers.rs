//! What players settle between themselves: offers, and a few fixed phrases.

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What one player can offer the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// To end the game as a draw.
    Draw,
    /// To undo the asker's latest move, and the reply if there was one.
    Takeback,
    /// A kind from a later version. A server refuses it.
    #[serde(other)]
    Unknown,
}

/// An offer that hasn't been answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    /// What is offered.
    pub what: OfferKind,
    /// Who made it.
    pub by: Seat,
}

impl Offer {
    /// An offer by this seat.
    pub fn new(what: OfferKind, by: Seat) -> Offer {
        Offer { what, by }
    }
}

/// Something that a player can say. There is no free text, so there is nothing to moderate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each name is its phrase")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    OneMore,
    MustGo,
    /// A phrase from a later version. A server refuses it.
    #[serde(other)]
    Unknown,
}

impl Phrase {
    /// Every phrase that can be said.
    pub const ALL: &[Phrase] = {
        use Phrase::*;
        &[Hello, GoodLuck, WellPlayed, Oops, Thanks, OneMore, MustGo]
    };
}

/// A player's latest phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Said {
    /// What they said.
    pub phrase: Phrase,
    /// The room's `seq` when they said it, which tells a repeated phrase from a repeated state.
    pub seq: u64,
}

impl Said {
    /// A phrase said in the change `seq`.
    pub fn new(phrase: Phrase, seq: u64) -> Said {
        Said { phrase, seq }
    }
}
