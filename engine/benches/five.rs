//! Plays `hard` against `normal` on a five-in-a-row board, from random openings with colours alternating.
//!
//! `cargo bench -p noughts-engine --bench five -- [GAMES [VARIANT]]`

use std::time::{Duration, Instant};

use noughts_engine::{Computer, Level};
use noughts_rules::{Game, Move, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

/// Four stones near the centre. Each opening is played once from each side.
fn opening(variant: Variant, round: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(round.div_ceil(2));
    let mut game = Game::new(variant, Seat::first_in_round(round));
    let middle = game.shape().size() / 2;
    while game.moves().len() < 4 {
        let [column, row] = [(); 2].map(|()| rng.random_range(middle - 2..=middle + 2));
        let _ = game.play(Move::Place(game.shape().cell(column, row, 0).expect("on the board")));
    }
    game
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games: u64 = arguments.next().map_or(100, |text| text.parse().expect("a number of games"));
    let variant: Variant = arguments.next().map_or(Variant::Gomoku, |text| text.parse().expect("a game's id"));
    let (mut wins, mut nodes, mut thinking, mut slowest) = (0, 0, Duration::ZERO, Duration::ZERO);
    for round in 1..=games {
        let mut game = opening(variant, round);
        let mut players = [Level::Hard, Level::Normal].map(|level| Computer::new(level, round));
        while game.outcome().is_none() {
            let (seat, started) = (game.turn(), Instant::now());
            let next = players[seat as usize].choose(&game).expect("the game is on");
            if seat == Seat::X {
                (nodes, thinking, slowest) =
                    (nodes + players[0].nodes(), thinking + started.elapsed(), slowest.max(started.elapsed()));
            }
            game.play(next).expect("an allowed move");
        }
        wins += u64::from(game.outcome().and_then(|outcome| outcome.winner()) == Some(Seat::X));
    }
    let rate = nodes as f64 / thinking.as_secs_f64();
    println!(
        "{variant}: hard won {wins} of {games} against normal; {rate:.0} nodes a second; slowest move {slowest:.2?}"
    );
}
