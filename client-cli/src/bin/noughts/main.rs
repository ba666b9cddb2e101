//! `noughts`, the terminal program.
//!
//! A `table` is where a game is played, online or on this device. A `sitting` is what the player knows of it.
//! `plain` and `screen` are the two ways of showing that, and take their sentences from `words`.

mod cli;
mod commands;
mod files;
mod order;
mod plain;
mod replay;
mod screen;
mod setting;
mod sitting;
mod system;
mod table;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    let run = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let result = runtime.block_on(commands::run(cli));
        // A name that is still being looked up is no reason to stay.
        runtime.shutdown_background();
        result
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            // Whoever was reading has had enough, as `head` does.
            if cause.downcast_ref::<io::Error>().is_none_or(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
                let _ = writeln!(io::stderr(), "noughts: {}", words::failure(&cause));
            }
            ExitCode::FAILURE
        }
    }
}
