//! Plays two Gomocup engines against each other until a sequential test says whether the first is the stronger.
//!
//! `cargo bench -p noughts-engine --bench sequential -- NEW OLD [MS [MAX_GAMES [VARIANT [SIZE]]]]`
//!
//! NEW and OLD are commands, such as two builds of the `brain` example.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use noughts_rules::{Game, Move, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

/// The test weighs "NEW is this many Elo stronger" against "NEW is no stronger".
const GAIN: f64 = 20.0;
/// How often the test may be wrong, either way.
const RISK: f64 = 0.05;
/// The spread of fewer pairs of games is too uncertain to test with.
const MIN_PAIRS: usize = 20;

struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(command: &str) -> Engine {
        let words: Vec<&str> = command.split_whitespace().collect();
        let process = Command::new(words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.unwrap_or_else(|error| panic!("{command}: {error}"));
        Engine { output: BufReader::new(process.stdout.take().expect("piped")), process }
    }

    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.process.stdin.as_ref().expect("piped"), "{lines}").expect("the engine reads its input");
        let is_answer = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        (&mut self.output).lines().map_while(Result::ok).find(is_answer).expect("an answer")
    }

    fn choose(&mut self, game: &Game) -> Move {
        let stones = game.moves().iter().filter_map(|played| played.cell()).map(|cell| {
            format!("{},{},{}\n", cell.column(), cell.row(), if game.mark(cell) == Some(game.turn()) { 1 } else { 2 })
        });
        let answer = self.ask(&format!("BOARD\n{}DONE", stones.collect::<String>()));
        let cell =
            answer.split_once(',').and_then(|(x, y)| game.shape().cell(x.parse().ok()?, y.trim().parse().ok()?, 0));
        // In renju, all that is left may be forbidden.
        cell.map_or(Move::Pass, Move::Place)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Three or five stones near an edge, where the first player's advantage is small.
fn opening(variant: Variant, size: u8, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::with_size(variant, Seat::X, size).expect("a size that the game has");
    let (left, stones) = (rng.random_range(0..size - 4), 3 + 2 * rng.random_range(0..2));
    while game.moves().len() < stones {
        let cell = game.shape().cell(left + rng.random_range(0..5), rng.random_range(0..4), 0).expect("on the board");
        let _ = game.play(Move::Place(cell));
    }
    game
}

/// The score of the first engine, which plays `seat`.
fn play(engines: &mut [Engine; 2], mut game: Game, seat: Seat, ms: u32) -> f64 {
    let rule = if game.variant().is_renju() { 4 } else { u8::from(game.variant().ignores_overlines()) };
    for engine in engines.iter_mut() {
        let start = format!("INFO rule {rule}\nINFO timeout_turn {ms}\nSTART {}", game.shape().size());
        assert_eq!(engine.ask(&start), "OK");
    }
    while game.outcome().is_none() {
        let next = engines[usize::from(game.turn() != seat)].choose(&game);
        game.play(next).expect("an allowed move");
    }
    game.outcome().and_then(|outcome| outcome.winner()).map_or(0.5, |winner| f64::from(winner == seat))
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [new, old, rest @ ..] = &arguments[..] else {
        return println!("Give two engines' commands: NEW OLD [MS [MAX_GAMES [VARIANT [SIZE]]]]");
    };
    let number = |index: usize| rest.get(index).map(|text| text.parse::<u32>().expect("a number"));
    let (ms, max_games) = (number(0).unwrap_or(20), number(1).unwrap_or(4000));
    let variant: Variant = rest.get(2).map_or(Variant::Gomoku, |text| text.parse().expect("a game's id"));
    let size = number(3).map_or(variant.shape().size(), |size| size.try_into().expect("a board's size"));
    let mut engines = [new, old].map(|command| Engine::start(command));
    let (bound, hoped) = (((1.0 - RISK) / RISK).ln(), 1.0 / (1.0 + 10f64.powf(-GAIN / 400.0)));

    // Each opening is played from both sides, and the pair's mean counts as one result.
    let mut pairs = Vec::new();
    for seed in 0..u64::from(max_games / 2) {
        let scores = [Seat::X, Seat::O].map(|seat| play(&mut engines, opening(variant, size, seed), seat, ms));
        pairs.push((scores[0] + scores[1]) / 2.0);
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = (pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count).max(0.01);
        let log_likelihood_ratio = count * (hoped - 0.5) * (2.0 * mean - hoped - 0.5) / (2.0 * variance);
        let [low, high] = [-1.96, 1.96].map(|errors| elo(mean + errors * (variance / count).sqrt()));
        println!(
            "{} games: {:.1}%, {:+.0} Elo ({low:+.0} to {high:+.0}); evidence {log_likelihood_ratio:+.2} of {bound:.2}",
            2 * pairs.len(),
            100.0 * mean,
            elo(mean)
        );
        if pairs.len() >= MIN_PAIRS && log_likelihood_ratio.abs() >= bound {
            return println!("NEW is {}.", if log_likelihood_ratio > 0.0 { "stronger" } else { "no stronger" });
        }
    }
    println!("Undecided.");
}
