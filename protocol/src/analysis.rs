//! The values of moves, and the review of a finished game.

use noughts_rules::{Game, Move, Opening, Seat, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::defeat::{Choice, Defeat};

/// With more options than this, those of unknown value are left out of a review.
const MAX_UNKNOWN_OPTIONS: usize = 32;

/// What a move leads to under best play, for the side that makes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// It draws.
    Draw,
    /// The search ran out of its budget.
    Unknown,
}

/// A move and its value.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MoveValue {
    /// The move.
    #[serde(rename = "move")]
    pub notation: String,
    /// For the side that makes it.
    pub value: Verdict,
    /// Until the end, counting this move. Null unless won or lost.
    pub plies: Option<u32>,
}

impl From<(Move, Value)> for MoveValue {
    fn from((option, value): (Move, Value)) -> MoveValue {
        let (value, plies) = match value {
            Value::Win(plies) => (Verdict::Win, Some(plies)),
            Value::Loss(plies) => (Verdict::Loss, Some(plies)),
            Value::Draw => (Verdict::Draw, None),
            Value::Unknown => (Verdict::Unknown, None),
        };
        MoveValue { notation: option.to_string(), value, plies }
    }
}

/// A move that was played, beside what else could have been.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewedMove {
    /// Who played it.
    pub seat: Seat,
    /// The move, and its value.
    #[serde(flatten)]
    pub played: MoveValue,
    /// The best move there was.
    pub best: MoveValue,
    /// The moves there were, best first. Of more than 32, those of unknown value are left out.
    pub options: Vec<MoveValue>,
}

/// `/api/games/ID/analysis`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Analysis {
    /// One for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// The loser's last move, counted from 1, that lost when another is not known to.
    /// If they never had a way out: the move that gave up the most of their defence.
    pub deciding_move: Option<u64>,
    /// The loser resigned, ran out of time or stayed away in a won position. There is then no deciding move.
    pub loser_stood_to_win: bool,
}

impl Analysis {
    /// Reviews a game, given the values of the options before each of its moves, best first.
    pub fn new(game: &Game, winner: Option<Seat>, options: Vec<Vec<(Move, Value)>>) -> Analysis {
        let seats = [game.first(), game.first().other()].into_iter().cycle();
        let turns = seats.zip(game.moves()).zip(options);
        let (moves, choices): (_, Vec<_>) =
            turns.map(|((seat, &played), options)| review(seat, played, options)).unzip();
        let defeat = winner.and_then(|winner| Defeat::explain(game, winner.other(), &choices));
        Analysis {
            moves,
            deciding_move: if let Some(Defeat::Mistake(number)) = defeat { Some(number) } else { None },
            loser_stood_to_win: defeat == Some(Defeat::StoodToWin),
        }
    }

    /// The same review of a game that began with this opening, whose stones are nobody's mistake.
    #[must_use]
    pub fn opened_by(self, opening: Opening) -> Analysis {
        Analysis { deciding_move: self.deciding_move.filter(|&number| number > opening.shared_stones() as u64), ..self }
    }
}

fn review(seat: Seat, played: Move, mut options: Vec<(Move, Value)>) -> (ReviewedMove, Choice) {
    let played = options.iter().copied().find(|&(option, _)| option == played).unwrap_or((played, Value::Unknown));
    let best = options.first().copied().filter(|best| best.1 > played.1).unwrap_or(played);
    if options.len() > MAX_UNKNOWN_OPTIONS {
        options.retain(|&(_, value)| value != Value::Unknown);
    }
    let options = options.into_iter().map(MoveValue::from).collect();
    let review = ReviewedMove { seat, played: played.into(), best: best.into(), options };
    (review, Choice { played: played.1, best: best.1 })
}
