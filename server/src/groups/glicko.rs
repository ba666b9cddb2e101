//! One rating period of Glicko-2.

use std::collections::HashMap;

use noughts_protocol::PlayerId;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::store::Rating;

const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };
const NEWCOMER: Rating = Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0, history: Vec::new() };
const MAX_HISTORY: usize = 50;

/// Each player's games in one event: the opponent, and how it ended for the player.
pub(super) type Results = HashMap<PlayerId, Vec<(PlayerId, Outcomes)>>;

/// Everyone's rating after an event. That of a player who didn't play stays, and grows a little less certain.
pub(super) fn after_period(before: &HashMap<PlayerId, Rating>, results: &Results) -> HashMap<PlayerId, Rating> {
    let rating_of = |player_id: &PlayerId| before.get(player_id).cloned().unwrap_or(NEWCOMER);
    let strength = |Rating { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility };
    let rate = |player_id: &PlayerId| {
        let own = results.get(player_id).into_iter().flatten();
        let games: Vec<_> = own.map(|(opponent, outcome)| (strength(rating_of(opponent)), *outcome)).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&strength(rating_of(player_id)), &games, &CONFIG);
        let mut new = Rating { rating, deviation, volatility, ..rating_of(player_id) };
        if !games.is_empty() {
            new.games += games.len() as u64;
            new.history.push(rating.round() as i32);
            new.history.drain(..new.history.len().saturating_sub(MAX_HISTORY));
        }
        (player_id.clone(), new)
    };
    before.keys().chain(results.keys().filter(|player_id| !before.contains_key(player_id))).map(rate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers are those of Mark Glickman's "Example of the Glicko-2 system".
    #[test]
    fn glickmans_worked_example() {
        let players = [("player", 1500.0, 200.0), ("a", 1400.0, 30.0), ("b", 1550.0, 100.0), ("c", 1700.0, 300.0)];
        let before =
            players.map(|(id, rating, deviation)| (id.into(), Rating { rating, deviation, ..NEWCOMER })).into();
        let games = vec![("a".into(), Outcomes::WIN), ("b".into(), Outcomes::LOSS), ("c".into(), Outcomes::LOSS)];
        let after = after_period(&before, &[("player".into(), games)].into());

        let player = &after[&"player".into()];
        assert!((player.rating - 1464.06).abs() < 0.02 && (player.deviation - 151.52).abs() < 0.01, "{player:?}");
        assert!((player.volatility - 0.05999).abs() < 0.000_01, "{player:?}");
        assert_eq!((player.games, &player.history[..]), (3, &[1464][..]));
        let absent = &after[&"a".into()];
        assert!(absent.rating == 1400.0 && (absent.deviation - 31.76).abs() < 0.01 && absent.history.is_empty());
    }
}
