//! A load generator, for what the Node driver in `bench/compare` is too slow to find. Linux only.
//!
//! Each scenario starts a server of its own on loopback, and is bounded in count and time.
//! `cargo run --release -p noughts-bench -- --help`

mod event;
mod gauge;
mod group;
mod history;
mod rooms;
mod scenarios;
mod slow_games;
mod socket;

use clap::Parser;

#[derive(Parser)]
enum Scenario {
    /// Raises the rate until p99 passes 50 ms
    Throughput,
    /// Latency at 20 moves a second
    Quiet,
    /// Memory and latency with many connections
    Connections {
        #[arg(default_value_t = 18_000)]
        count: usize,
    },
    /// 1,000 spectators in one room
    Spectators,
    /// Every client reconnects at once after a crash
    Storm {
        #[arg(default_value_t = 10_000)]
        count: usize,
    },
    /// Play with rooms opening and closing, watching memory
    Soak {
        #[arg(default_value_t = 600, value_parser = clap::value_parser!(u64).range(10..=3600))]
        seconds: u64,
    },
    /// A move's cost and the start-up time: at ten times the rooms, and at ply 700
    Flat,
    /// A move's latency with a million games stored, taking turns with an empty store
    History,
    /// People's latency while 50 games against `perfect` run
    Computer,
    /// What a move costs on two nodes with PostgreSQL and NATS
    Cluster,
    /// 512 bots in a Swiss and in an arena, beside as many in ordinary rooms
    Event,
    /// A group of 512 with 100 events, and with 1,000
    Group,
    /// An idle server with 10,000 games of three days a move, beside an empty one
    SlowGames,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    match Scenario::parse() {
        Scenario::Throughput => scenarios::throughput().await,
        Scenario::Quiet => scenarios::quiet().await,
        Scenario::Connections { count } => scenarios::connections(count).await,
        Scenario::Spectators => scenarios::spectators().await,
        Scenario::Storm { count } => scenarios::storm(count).await,
        Scenario::Soak { seconds } => scenarios::soak(seconds).await,
        Scenario::Flat => scenarios::flat().await,
        Scenario::History => scenarios::history().await,
        Scenario::Computer => scenarios::computer().await,
        Scenario::Cluster => scenarios::cluster().await,
        Scenario::Event => event::event().await,
        Scenario::Group => group::group(),
        Scenario::SlowGames => slow_games::slow_games(),
    }
}
