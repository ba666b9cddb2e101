//! `noughts`, the terminal program.
//!
//! A `session` is a game in progress, online or on this device. `plain` and `screen` are the two ways of showing one,
//! and `controls` lists the commands that both of them take.

mod account;
mod bot;
mod cli;
mod commands;
mod controls;
mod devices;
mod files;
mod games;
mod groups;
mod names;
mod plain;
mod profile;
mod puzzle_link;
mod puzzles;
mod replay;
mod screen;
mod session;
mod settings;
mod share;
mod sides;
mod signed_in;
mod survey;
mod system;
mod words;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = if is_named_as_brain() { cli::Cli::parse_from(["noughts", "brain"]) } else { cli::Cli::read() };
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
                let _ = writeln!(io::stderr(), "noughts: {}", words::failure_with_advice(&cause));
            }
            ExitCode::FAILURE
        }
    }
}

/// Tournament managers find engines by the name `pbrain-*`, and Yixin-Board by `engine`. They pass no arguments.
fn is_named_as_brain() -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with("pbrain-") || matches!(name.as_str(), "engine" | "engine.exe")
}
