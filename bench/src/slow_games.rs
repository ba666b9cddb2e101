//! What ten thousand games of three days a move cost an idle server, beside an empty one.

use std::io::Read;
use std::process::Stdio;
use std::time::{Duration, Instant};

use noughts_tests::peer::play;
use noughts_tests::process::Signal;
use noughts_tests::server::ServerProcess;
use rustix::process::{Pid, kill_process};
use serde_json::json;

use crate::gauge::{Times, resident_kib};

const GAMES: usize = 10_000;
const THREADS: usize = 50;
const RESTARTS: usize = 15;
const IDLE_FOR: Duration = Duration::from_secs(12);

fn bytes_written(pid: u32) -> u64 {
    let counts = std::fs::read_to_string(format!("/proc/{pid}/io")).unwrap();
    counts.lines().find_map(|line| line.strip_prefix("write_bytes: ")).unwrap().parse().unwrap()
}

/// The time from starting the program to its saying that it listens. It is then stopped again.
fn time_start(server: &ServerProcess) -> Duration {
    let mut command = server.command(&["--listen", "127.0.0.1:0"]);
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let took = started.elapsed();
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    child.wait().unwrap();
    took
}

pub fn slow_games() {
    let mut servers = [(); 2].map(|()| ServerProcess::start(&["--no-rate-limits"]));
    let (busy, create) = (&*servers[1], json!({"type": "create", "clock": {"per_move_ms": 259_200_000}}));
    std::thread::scope(|scope| {
        for _ in 0..THREADS {
            scope.spawn(|| {
                (0..GAMES / THREADS).for_each(|_| drop(play(&mut busy.pair_with(busy, create.clone()), "a1 a2 b1")))
            });
        }
    });
    servers.iter_mut().for_each(|server| assert!(server.stop(Signal::TERM).success()));
    let mut starts = [Vec::new(), Vec::new()];
    for _ in 0..RESTARTS {
        servers.iter().zip(&mut starts).for_each(|(server, times)| times.push(time_start(server)));
    }
    let [empty, full] = starts.map(|times| Times::from_iter(times).percentile(50));
    println!(
        "start-up: {empty:.1?} empty, {full:.1?} with {GAMES} slow games; ratio {:.2}",
        full.div_duration_f64(empty)
    );

    servers.iter_mut().for_each(ServerProcess::start_again);
    let pids = servers.each_ref().map(|server| server.process.pid().as_raw_pid().unsigned_abs());
    let before = bytes_written(pids[1]);
    std::thread::sleep(IDLE_FOR);
    let [empty, full] = pids.map(resident_kib);
    println!("memory after {IDLE_FOR:?} idle: {empty} KiB and {full} KiB; ratio {:.2}", full / empty);
    println!("bytes written meanwhile, with the games: {}", bytes_written(pids[1]) - before);
}
