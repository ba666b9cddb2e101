//! Computer moves, replays and analysis, on threads of low priority, so that people's games don't slow.
//!
//! Each kind of work has its own threads, so that cheap work never waits behind dear work.

mod queue;

use std::sync::Arc;
use std::{io, thread};

use axum::body::Bytes;
use noughts_engine::{Computer, Level};
use noughts_protocol::api::{Analysis, GameRecord, MoveValue, Positions};
use noughts_protocol::{Cause, Error, ErrorKind, GameResult};
use noughts_rules::{Action, Game, Variant};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use self::queue::FairQueue;
use crate::limits::Address;

/// A search that needs more nodes than this, which take a few milliseconds, starts again among the long ones.
const QUICK_NODES: u64 = 200_000;
/// An analysis takes seconds, so few may wait.
const MAX_WAITING_ANALYSES: usize = 8;
const MAX_WAITING_POSITIONS: usize = 64;
/// Each may be a mebibyte.
const MAX_WAITING_FILES: usize = 16;
const MAX_WAITING_REPLAYS: usize = 256;
const CACHE_BYTES: u64 = 16 << 20;

pub(crate) struct ComputePool {
    quick: FairQueue,
    searches: FairQueue,
    analysis: FairQueue,
    studies: FairQueue,
    puzzles: FairQueue,
    /// Analyses and puzzles, as JSON. Those who ask for one that is being worked out wait for it.
    answers: Cache<String, Bytes, BySize>,
    max_waiting_moves: usize,
}

/// What a question is about, which decides the thread that it waits for.
pub(crate) enum Work {
    Puzzle,
    /// One position on the analysis board.
    Study,
    /// Every position of a game.
    Review,
}

#[derive(Clone)]
struct BySize;

impl Weighter<String, Bytes> for BySize {
    fn weight(&self, id: &String, json: &Bytes) -> u64 {
        (id.len() + json.len() + 100) as u64
    }
}

impl ComputePool {
    pub fn start(max_waiting_moves: usize) -> io::Result<Arc<ComputePool>> {
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 8);
        Ok(Arc::new(ComputePool {
            quick: FairQueue::start("computer-quick", 1, 5)?,
            searches: FairQueue::start("computer", threads, 19)?,
            analysis: FairQueue::start("analysis", 1, 19)?,
            studies: FairQueue::start("studies", 1, 19)?,
            puzzles: FairQueue::start("puzzles", 1, 5)?,
            // Few expected items mean few shards, and each shard must be able to hold a long game's analysis.
            answers: Cache::with_weighter(64, CACHE_BYTES, BySize),
            max_waiting_moves,
        }))
    }

    /// Refuses a new game against the computer while the queue that it needs is full.
    pub fn admit_game(&self, address: Address, variant: Variant, level: Level) -> Result<(), Error> {
        let queue = if always_searches_long(variant, level) { &self.searches } else { &self.quick };
        admit(queue, address, self.max_waiting_moves)
    }

    /// A game under way is never turned away. Each room waits for one move at most, which bounds the queues.
    pub async fn choose(self: Arc<Self>, address: Address, game: Game, level: Level) -> Option<Action> {
        if !always_searches_long(game.variant(), level) {
            let (game, mut computer) = (game.clone(), Computer::new(level, rand::random()).with_budget(QUICK_NODES));
            let (choice, nodes) = self.quick.run(address, move || (computer.act(&game), computer.nodes())).await?;
            if nodes < QUICK_NODES {
                return choice;
            }
        }
        self.searches.run(address, move || Computer::new(level, rand::random()).act(&game)).await?
    }

    /// The work goes on if the caller gives up, since others may be waiting for it.
    pub async fn analysis(self: Arc<Self>, address: Address, record: GameRecord) -> Result<Bytes, Error> {
        let id = record.id.clone();
        let analyse = move || {
            let game = record.game()?;
            Ok(json(
                &Analysis::new(&game, record.result.winner, noughts_engine::review(&game)).opened_by(record.opening),
            ))
        };
        let shared = async move {
            self.answers.get_or_insert_async(&id, run(&self.analysis, address, MAX_WAITING_ANALYSES, analyse)).await
        };
        tokio::spawn(shared).await.map_err(|_| busy())?
    }

    /// A class that is given one position asks the same questions, so `question` names each for the cache.
    pub async fn answer<Answer: serde::Serialize>(
        &self,
        work: Work,
        address: Address,
        question: String,
        work_out: impl FnOnce() -> Result<Answer, Error> + Send + 'static,
    ) -> Result<Bytes, Error> {
        let (queue, limit) = match work {
            Work::Puzzle => (&self.puzzles, MAX_WAITING_POSITIONS),
            Work::Study => (&self.studies, MAX_WAITING_POSITIONS),
            Work::Review => (&self.analysis, MAX_WAITING_ANALYSES),
        };
        self.answers.get_or_insert_async(&question, run(queue, address, limit, move || Ok(json(&work_out()?)))).await
    }

    /// Reads somebody's file. Neither it nor the answer is kept.
    pub async fn read_file<Answer: serde::Serialize>(
        &self,
        address: Address,
        read: impl FnOnce() -> Result<Answer, Error> + Send + 'static,
    ) -> Result<Bytes, Error> {
        run(&self.puzzles, address, MAX_WAITING_FILES, move || Ok(json(&read()?))).await
    }

    /// Refuses a hint while the queue that it needs is full.
    pub fn admit_hint(&self, address: Address, variant: Variant) -> Result<(), Error> {
        admit(self.queue_for_hints(variant), address, self.max_waiting_moves)
    }

    pub async fn hint(&self, address: Address, game: Game) -> Result<MoveValue, Error> {
        let hint = self.queue_for_hints(game.variant()).run(address, move || noughts_engine::hint(&game));
        hint.await.flatten().map(MoveValue::from).ok_or_else(busy)
    }

    /// Even a small board's hint can take a second, which the computer's quick moves must not wait for.
    fn queue_for_hints(&self, variant: Variant) -> &FairQueue {
        if always_searches_long(variant, Level::Hard) { &self.searches } else { &self.puzzles }
    }

    /// Quick, except that a long renju game has many points to judge.
    pub async fn positions(
        &self,
        address: Address,
        game: impl FnOnce() -> Result<Game, Error> + Send + 'static,
        result: Option<GameResult>,
    ) -> Result<Bytes, Error> {
        run(&self.quick, address, MAX_WAITING_REPLAYS, move || Ok(json(&Positions::of(&game()?, result)))).await
    }
}

/// On the five-in-a-row boards, `hard` uses whatever budget it is given.
fn always_searches_long(variant: Variant, level: Level) -> bool {
    variant.line_length() == 5 && level == Level::Hard
}

fn admit(queue: &FairQueue, address: Address, limit: usize) -> Result<(), Error> {
    if queue.has_space_for(address, limit) { Ok(()) } else { Err(busy()) }
}

async fn run(
    queue: &FairQueue,
    address: Address,
    limit: usize,
    job: impl FnOnce() -> Result<Bytes, Error> + Send + 'static,
) -> Result<Bytes, Error> {
    admit(queue, address, limit)?;
    queue.run(address, job).await.ok_or_else(busy)?
}

fn json(answer: &impl serde::Serialize) -> Bytes {
    serde_json::to_vec(answer).expect("an answer is plain data").into_boxed_slice().into()
}

fn busy() -> Error {
    Error::new(ErrorKind::ServerFull, "The server's computer has too much to think about. Try again in a moment.")
        .because(Cause::ComputerBusy)
}
