//! Plays `hard` against itself under swap2, to show how level its openings are.
//!
//! `cargo bench -p noughts-engine --bench swap2 -- [GAMES [VARIANT [NODES]]]`

use std::collections::HashSet;
use std::time::Instant;

use noughts_engine::{Computer, Level};
use noughts_rules::{Game, Opening, Seat, Variant};

/// A move of this many nodes takes about 100 ms.
const USUAL_NODES: u64 = 125_000;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games: u32 = arguments.next().map_or(100, |text| text.parse().expect("a number of games"));
    let variant: Variant = arguments.next().map_or(Variant::Gomoku, |text| text.parse().expect("a game's id"));
    let nodes = arguments.next().map_or(USUAL_NODES, |text| text.parse().expect("a number of nodes"));
    let (mut black, mut white, mut opener, mut searches) = (0, 0, 0, 0);
    let (mut openings, started) = (HashSet::new(), Instant::now());
    for seed in 0..games {
        let mut game = Game::new(variant, Seat::X).with_opening(Opening::Swap2).expect("a game on a large board");
        let mut computer = Computer::new(Level::Hard, seed.into()).with_budget(nodes);
        while let Some(action) = computer.act(&game) {
            game.act(action).expect("an allowed action");
            searches += u32::from(computer.nodes() > nodes / 2);
        }
        openings.insert(game.moves()[..3].to_vec());
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
            *if winner == game.first() { &mut black } else { &mut white } += 1;
            opener += u32::from(winner == game.opener());
        }
    }
    let draws = games - black - white;
    let share = |wins: u32| (100 * wins + 50 * draws) / games;
    println!("{variant}: Black won {black}, White {white}, and {draws} were drawn");
    println!(
        "Black scored {}%, and the opener {}%, from {} different openings",
        share(black),
        share(opener),
        openings.len()
    );
    println!("a move that needed a search took {:.0?}", started.elapsed() / searches);
}
