//! `infinite` against independent counts and recorded games.

use std::collections::HashSet;

use noughts_rules::{Game, Move, Outcome, Refusal, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

fn played(moves: &str) -> Game {
    let mut game = Game::new(Variant::Infinite, Seat::X);
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    game
}

/// Sequences, wins and locked moves at each ply.
fn perft(depth: usize) -> Vec<[u64; 3]> {
    fn walk(game: &Game, weight: u64, counts: &mut [[u64; 3]]) {
        let Some((here, deeper)) = counts.split_first_mut() else { return };
        for cell in game.shape().cells().filter(|&cell| game.mark(cell).is_none()) {
            let mut next = game.clone();
            if next.play(Move::Place(cell)).is_err() {
                here[2] += weight;
                continue;
            }
            here[0] += weight;
            match next.outcome() {
                Some(Outcome::Line { .. }) => here[1] += weight,
                Some(_) => {}
                None => walk(&next, weight, deeper),
            }
        }
    }
    // The nine openings are three, up to symmetry.
    let mut counts = vec![[0; 3]; depth + 1];
    for (opening, weight) in [("a1", 4), ("b1", 4), ("b2", 1)] {
        walk(&played(opening), weight, &mut counts[2..]);
    }
    counts
}

#[test]
fn move_counts_to_ply_12() {
    let counts = perft(12);
    for (ply, sequences, wins) in [
        (5, 15_120, 1_440),
        (6, 54_720, 5_328),
        (7, 148_176, 15_984),
        (8, 396_576, 43_248),
        (10, 2_830_752, 311_544),
        (12, 20_151_432, 2_221_944),
    ] {
        assert_eq!(counts[ply], [sequences, wins, 0], "ply {ply}");
    }
}

#[test]
#[ignore = "slow; .ci/release runs it"]
fn the_no_repeat_rule_first_bites_at_ply_14() {
    let counts = perft(14);
    assert_eq!(counts[13][2], 0);
    assert_eq!(counts[14], [143_449_776, 15_681_776, 127_872]);
}

#[test]
fn long_games_end_as_recorded() {
    let lines: Vec<_> = include_str!("infinite-games.jsonl").lines().collect();
    assert_eq!(lines.len(), 16);
    for line in lines {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let seat = |field: &str| if record[field] == "x" { Seat::X } else { Seat::O };
        let mut game = Game::new(Variant::Infinite, seat("first"));
        let mut locks = 0;
        for text in record["moves"].as_str().unwrap().split(' ') {
            locks += game.locked().len();
            game.play(text.parse().unwrap()).unwrap();
        }
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.winner(), Some(seat("winner")));
        assert_eq!(matches!(outcome, Outcome::NoMoves { .. }), record["reason"] == "no_moves");
        assert_eq!(record["locks"], locks);
    }
}

#[test]
fn the_oldest_piece_cannot_finish_a_line() {
    let game = played("a1 a2 b1 b2 c3 b3 c1");
    assert_eq!(game.outcome(), None);
    assert_eq!(game.vacated(), "a1".parse().ok());
    assert_eq!(game.pieces(Seat::X).unwrap(), ["b1", "c3", "c1"].map(|cell| cell.parse().unwrap()));
    assert_eq!(game.leaving(Seat::O), "a2".parse().ok());
}

#[test]
fn every_game_ends_with_a_winner_and_no_position_repeats() {
    let position = |game: &Game| (game.shape().cells().map(|cell| game.mark(cell)).collect::<Vec<_>>(), game.turn());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut repeats_refused = 0;
    for _ in 0..60 {
        let mut game = played("");
        let mut positions = vec![position(&game)];
        while game.outcome().is_none() {
            for cell in game.locked() {
                let Err(Refusal::RepeatsPosition { after_move, .. }) = game.check(Move::Place(cell)) else { panic!() };
                let (mut board, _) = position(&game);
                board[game.shape().index(game.leaving(game.turn()).unwrap()).unwrap()] = None;
                board[game.shape().index(cell).unwrap()] = Some(game.turn());
                assert_eq!(positions[after_move], (board, game.turn().other()));
                repeats_refused += 1;
            }
            // Putting off the end makes games long enough to meet the rule.
            let mut options: Vec<Game> = game.legal_moves().into_iter().map(|next| after(&game, next)).collect();
            options.shuffle(&mut rng);
            game = options.into_iter().min_by_key(|option| option.outcome().is_some()).unwrap();
            positions.push(position(&game));
        }
        assert!(game.outcome().unwrap().winner().is_some());
        assert_eq!(positions.iter().collect::<HashSet<_>>().len(), positions.len());
    }
    assert!(repeats_refused > 1000);
}

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next).unwrap();
    game
}
