//! Computer moves and analysis, on a few threads of low priority, so that people's games don't slow.

use std::sync::Arc;
use std::thread;

use anyhow::Result;
use noughts_engine::{Computer, Level};
use noughts_protocol::api::{Analysis, GameRecord, Positions};
use noughts_protocol::{Error, ErrorKind};
use noughts_rules::{Game, Move};

use crate::gate::Gate;
use crate::workers::Workers;

/// A review takes seconds, so few may wait.
const MAX_QUEUED_REVIEWS: usize = 8;
const MAX_QUEUED_REPLAYS: usize = 256;

pub(crate) struct Thinkers {
    movers: Workers<()>,
    /// Apart, so that no review holds up a game.
    reviewer: Workers<()>,
    moves: Arc<Gate>,
    reviews: Arc<Gate>,
    replays: Arc<Gate>,
}

impl Thinkers {
    pub fn start(max_queued: usize) -> Result<Thinkers> {
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 8);
        Ok(Thinkers {
            movers: Workers::start("computer", vec![(); threads])?,
            reviewer: Workers::start("analysis", [()])?,
            moves: Gate::new(max_queued),
            reviews: Gate::new(MAX_QUEUED_REVIEWS),
            replays: Gate::new(MAX_QUEUED_REPLAYS),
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

    pub async fn review(&self, record: GameRecord) -> Result<Analysis, Error> {
        let analyse =
            move || record.game().map(|game| Analysis::new(&game, record.result.winner, noughts_engine::review(&game)));
        queue(&self.reviewer, &self.reviews, analyse).await
    }

    /// Quick, except that a long renju game has many points to judge.
    pub async fn positions(&self, record: GameRecord) -> Result<Positions, Error> {
        queue(&self.movers, &self.replays, move || Ok(Positions::of(&record.game()?, Some(record.result)))).await
    }
}

async fn queue<T: Send + 'static>(
    workers: &Workers<()>,
    gate: &Arc<Gate>,
    job: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let place = gate.enter().ok_or_else(busy)?;
    let done = workers.run(move |()| {
        let _place = place;
        yield_to_other_threads();
        job()
    });
    done.await.map_err(|_| busy())?
}

/// Only on Linux is a priority the thread's own.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}

fn busy() -> Error {
    Error::new(ErrorKind::ServerFull, "The server's computer has too much to think about. Try again in a moment.")
}
