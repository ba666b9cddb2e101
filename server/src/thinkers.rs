//! Computer moves and analysis, on a few threads of low priority, so that people's games don't slow.

use std::sync::Arc;
use std::thread;

use anyhow::Result;
use noughts_engine::{Computer, Level};
use noughts_protocol::api::Analysis;
use noughts_protocol::{Error, ErrorKind};
use noughts_rules::{Game, Move, Seat};

use crate::gate::Gate;
use crate::workers::Workers;

/// A review takes seconds, so few may wait.
const MAX_QUEUED_REVIEWS: usize = 8;

pub(crate) struct Thinkers {
    movers: Workers<()>,
    /// Apart, so that no review holds up a game.
    reviewer: Workers<()>,
    moves: Arc<Gate>,
    reviews: Arc<Gate>,
}

impl Thinkers {
    pub fn start(max_queued: usize) -> Result<Thinkers> {
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 8);
        Ok(Thinkers {
            movers: Workers::start("computer", vec![(); threads])?,
            reviewer: Workers::start("analysis", [()])?,
            moves: Gate::new(max_queued),
            reviews: Gate::new(max_queued.min(MAX_QUEUED_REVIEWS)),
        })
    }

    /// Refuses a new game against the computer while the queue is full.
    pub fn admit_game(&self) -> Result<(), Error> {
        if self.moves.is_full() { Err(busy()) } else { Ok(()) }
    }

    /// A game under way is never turned away. Each room queues one move at most, which bounds the queue.
    pub fn choose(&self, game: Game, level: Level) -> impl Future<Output = Option<Move>> + use<> {
        let place = self.moves.force();
        let choice = self.movers.run(move |()| {
            let _place = place;
            yield_to_other_threads();
            Computer::new(level, rand::random()).choose(&game)
        });
        async { choice.await.ok().flatten() }
    }

    pub async fn review(&self, game: Game, winner: Option<Seat>) -> Result<Analysis, Error> {
        let place = self.reviews.enter().ok_or_else(busy)?;
        let analysis = self.reviewer.run(move |()| {
            let _place = place;
            yield_to_other_threads();
            Analysis::new(&game, winner, noughts_engine::review(&game))
        });
        analysis.await.map_err(|_| busy())
    }
}

/// Only on Linux is a priority the thread's own.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}

fn busy() -> Error {
    Error::new(ErrorKind::ServerFull, "The server's computer has too much to think about. Try again in a moment.")
}
