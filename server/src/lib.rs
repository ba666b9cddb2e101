//! The noughts server: rooms by code over WebSockets, with every move checked and stored before anyone sees it.
//!
//! Its interfaces are its command line and its wire protocol, so this library has one function, which is
//! the whole program.
//!
//! ```
//! use std::process::ExitCode;
//!
//! assert_eq!(noughts_server::run(["noughts-server", "--version"]), ExitCode::SUCCESS);
//! assert_ne!(noughts_server::run(["noughts-server", "--room-ttl", "soon"]), ExitCode::SUCCESS);
//! ```

mod banner;
mod cluster;
mod gate;
mod health;
mod hub;
mod identity;
mod import;
mod metrics;
mod nap;
mod net;
mod options;
mod room;
mod serve;
mod store;
mod system;
mod thinkers;
mod time;
mod timekeeper;
mod tls;
mod workers;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use tokio::runtime;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::options::{LogFormat, Options, Task};

/// Runs `noughts-server` with these arguments, the first of which is the program's name.
///
/// It starts a runtime of its own, and when serving it returns only after SIGTERM or Ctrl-C.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let options = match Options::try_parse_from(arguments) {
        Ok(options) => options,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    match perform(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = writeln!(io::stderr(), "noughts-server: {}", format!("{cause:#}").replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

fn perform(options: Options) -> Result<()> {
    let report = match &options.task {
        Some(Task::Health) => return health::check(banner::reachable(options.listen())),
        Some(Task::Backup { file }) => {
            ensure!(
                options.cluster.postgres.is_none(),
                "backup copies a single node's database; use pg_dump for PostgreSQL"
            );
            store::backup(&options.data_dir()?, file)?;
            format!("Backed up to {}.", file.display())
        }
        Some(Task::Import) => block_on(runtime::Builder::new_current_thread(), import::import(&options))?,
        None => {
            start_logging(options.log_format);
            return block_on(runtime_for(&options), serve::serve(options));
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn runtime_for(options: &Options) -> runtime::Builder {
    let threads = options.threads.get();
    let mut builder =
        if threads == 1 { runtime::Builder::new_current_thread() } else { runtime::Builder::new_multi_thread() };
    builder.worker_threads(threads);
    // Among several nodes, a nap would also hold up news of the others' moves.
    if threads == 1 && options.cluster.postgres.is_none() {
        builder.on_thread_park(nap::take_if_due);
    }
    builder
}

fn block_on<T>(mut builder: runtime::Builder, work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = builder.max_blocking_threads(4).enable_all().build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_millis(500));
    result
}

/// Only our own events: a library's could hold an address with its password.
fn start_logging(format: LogFormat) {
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let log = match format {
        LogFormat::Text => log.boxed(),
        LogFormat::Json => log.json().flatten_event(true).boxed(),
    };
    let _ = tracing_subscriber::registry()
        .with(log.with_filter(Targets::new().with_target("noughts_server", Level::INFO)))
        .try_init();
}
