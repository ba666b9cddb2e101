use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_engine::{Computer, Level};
use noughts_rules::{Game, Outcome, PerSeat, Seat, Variant};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::settings::Mode;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    #[serde(flatten)]
    wins: PerSeat<u64>,
    draws: u64,
    longest: usize,
}

pub fn run(mode: Mode, variant: Variant, levels: PerSeat<Level>, games: u64, seed: u64) -> Result<()> {
    for seat in Seat::BOTH {
        Level::parse_for(levels[seat].id(), variant)?;
    }
    let shows_progress = mode == Mode::Screen && io::stderr().is_terminal();
    let (started, mut totals) = (AtomicU64::new(0), Totals::default());
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(1024);
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (sender, started) = (sender.clone(), &started);
            let rounds = std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed) + 1)
                .take_while(move |&round| round <= games);
            scope.spawn(move || {
                rounds.into_iter().try_for_each(|round| sender.send(play(variant, levels, round, seed))).is_ok()
            });
        }
        drop(sender);
        let mut shown_at = Instant::now();
        for game in finished {
            totals.games += 1;
            totals.longest = totals.longest.max(game.moves().len());
            *game.outcome().and_then(Outcome::winner).map_or(&mut totals.draws, |winner| &mut totals.wins[winner]) += 1;
            if shows_progress && shown_at.elapsed() > PROGRESS_EVERY {
                shown_at = Instant::now();
                let _ = write!(io::stderr(), "\r{} of {games} games", totals.games);
            }
        }
    });
    if shows_progress {
        write!(io::stderr(), "\r\x1b[K")?;
    }
    let Totals { wins, draws, longest, .. } = totals;
    let summary = format!(
        "{games} games: X ({}) won {}, O ({}) won {}, and {draws} were drawn. The longest took {longest} plies.",
        levels.x, wins.x, levels.o, wins.o
    );
    Ok(writeln!(io::stdout(), "{}", if mode == Mode::Json { serde_json::to_string(&totals)? } else { summary })?)
}

/// Each round has its own random stream, so the totals don't depend on how threads share them out.
fn play(variant: Variant, levels: PerSeat<Level>, round: u64, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(round);
    let mut players = PerSeat::from_fn(|seat| Computer::new(levels[seat], rng.random()));
    let mut game = Game::new(variant, Seat::first_in_round(round));
    while let Some(next) = players[game.turn()].choose(&game) {
        game.play(next).expect("a computer chooses among the allowed moves");
    }
    game
}
