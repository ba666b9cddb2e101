//! Finds the move that lost a game.

use noughts_rules::{Game, Seat, Value};

/// The value of a move that was played, beside that of the best move there was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The move that was played.
    pub played: Value,
    /// The best move.
    pub best: Value,
}

/// Why a game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defeat {
    /// This move, counted from 1, was the loser's last that lost when another is not known to. If they never had a
    /// way out, it is the move that gave up the most of their defence.
    Mistake(u64),
    /// The loser resigned, ran out of time or stayed away in a position that they would have won.
    StoodToWin,
}

impl Defeat {
    /// Explains a defeat, given a choice for each of the game's moves. `None` if no move is known to be at fault.
    pub fn explain(game: &Game, loser: Seat, choices: &[Choice]) -> Option<Defeat> {
        let is_losers = |number: u64| (number % 2 == 1) == (game.first() == loser);
        let numbered = (1..).zip(choices);

        let stood_to_win = match numbered.clone().last()? {
            (number, last) if is_losers(number) => matches!(last.played, Value::Win(_)),
            (_, last) => matches!(last.played, Value::Loss(_)),
        };
        if stood_to_win && game.outcome().is_none() {
            return Some(Defeat::StoodToWin);
        }
        let mistakes = numbered.filter(|&(number, choice)| is_losers(number) && choice.harm() > 0);
        // Of equals, `max_by_key` takes the last.
        mistakes.max_by_key(|(_, choice)| choice.harm()).map(|(number, _)| Defeat::Mistake(number))
    }
}

impl Choice {
    /// How many plies of defence a losing move gave up.
    fn harm(self) -> u32 {
        match (self.played, self.best) {
            (Value::Loss(played), Value::Loss(best)) => best.saturating_sub(played),
            (Value::Loss(_), _) => u32::MAX,
            _ => 0,
        }
    }
}
