//! What the tests and benchmarks share: the real programs as processes, and ways to talk to them.
//!
//! Everything here stays on loopback, waits for events under a deadline, and panics when something is wrong.

#![allow(missing_docs, reason = "the names say it, and this is not published")]

pub mod bots;
pub mod entrants;
pub mod mock;
pub mod peer;
pub mod process;
pub mod push;
pub mod relay;
pub mod server;
pub mod services;
pub mod terminal;

use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const DEADLINE: Duration = Duration::from_secs(40);
/// Wins for whoever moves first.
pub const QUICK_WIN: &str = "a1 a2 b1 b2 c1";

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < DEADLINE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn count(number: u32) -> std::num::NonZeroU32 {
    number.try_into().unwrap()
}
