//! Times `perfect` and `analyze` on balanced positions from long games of `infinite`.
//!
//! `cargo bench -p noughts-engine --bench solver`

use std::time::{Duration, Instant};

use noughts_engine::{Computer, Level, analyze};
use noughts_rules::{Game, Seat, Value, Variant};

const POSITIONS: usize = 1000;
/// A position counts as balanced if its game lasted this much longer, between players who see every short win.
const PLIES_LEFT: usize = 24;

fn balanced_positions() -> Vec<Game> {
    let long_game = |seed: u64| {
        let mut game = Game::new(Variant::Infinite, Seat::X);
        game.play(["a1", "b2"][seed as usize % 2].parse().expect("a move")).expect("an opening");
        let mut player = Computer::new(Level::Perfect, seed).with_budget(2_000);
        while let Some(next) = player.choose(&game) {
            game.play(next).expect("an allowed move");
        }
        game
    };
    let sample = |game: Game| {
        (1..game.moves().len().saturating_sub(PLIES_LEFT)).step_by(3).map(move |plies| game.rewound_to(plies))
    };
    (0..).map(long_game).flat_map(sample).take(POSITIONS).collect()
}

fn percentiles<T: Ord + Copy + std::fmt::Debug>(mut values: Vec<T>) -> String {
    values.sort_unstable();
    let [median, p99, most] = [50, 99, 100].map(|percent| values[(values.len() - 1) * percent / 100]);
    format!("median {median:.2?}, 99% {p99:.2?}, most {most:.2?}")
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn main() {
    let positions = balanced_positions();
    println!("plies played:   {}", percentiles(positions.iter().map(|game| game.moves().len()).collect()));

    let mut perfect = Computer::new(Level::Perfect, 0);
    let (times, nodes): (Vec<_>, Vec<_>) =
        positions.iter().map(|game| (timed(|| perfect.choose(game)).0, perfect.nodes())).unzip();
    let rate = nodes.iter().sum::<u64>() as f64 / times.iter().sum::<Duration>().as_secs_f64();
    println!("perfect, time:  {}", percentiles(times));
    println!("perfect, nodes: {}; {:.0} million a second", percentiles(nodes), rate / 1e6);

    let (times, values): (Vec<_>, Vec<_>) = positions.iter().map(|game| timed(|| analyze(game))).unzip();
    let unsolved = values.iter().filter(|values| values.iter().any(|&(_, value)| value == Value::Unknown)).count();
    println!("analyze, time:  {}; {unsolved} of {POSITIONS} left a move unknown", percentiles(times));

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory:    {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("not known", str::trim)
    );
}
