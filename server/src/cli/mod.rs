//! The `noughts-server` program: flags, logging, signals and subcommands. Nothing else sees the command line.

mod admin;
mod banner;
mod health;
mod import;
mod lan;
mod options;
mod system;
mod tunnel;

use std::ffi::OsString;
use std::io::{self, Write};
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::CommandFactory;
use tokio::runtime;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::banner::Reach;
use self::options::{Command, LogFormat, Options};
use self::tunnel::Tunnel;
use crate::config::Storage;
use crate::server::Server;
use crate::store;

/// Runs `noughts-server` with these arguments, the first of which is the program's name.
///
/// It starts a runtime of its own, and when serving it returns only after SIGTERM or Ctrl-C.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(noughts_server::run(["noughts-server", "--version"]), ExitCode::SUCCESS);
/// assert_ne!(noughts_server::run(["noughts-server", "--room-ttl", "soon"]), ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    run_with(arguments.into_iter().map(Into::into).collect())
}

/// Not generic, or the whole server would be compiled again in each program that calls it.
fn run_with(arguments: Vec<OsString>) -> ExitCode {
    let options = match Options::read(arguments) {
        Ok(options) => options,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    start_logging(options.log_format);
    let run = || {
        let runtime = runtime_for(&options).max_blocking_threads(4).enable_all().build()?;
        let result = runtime.block_on(perform(&options));
        runtime.shutdown_timeout(Duration::from_millis(500));
        result
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = writeln!(io::stderr(), "noughts-server: {}", format!("{cause:#}").replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

async fn perform(options: &Options) -> Result<()> {
    let report = match &options.command {
        None => return serve(options).await,
        Some(Command::Health) => return health::check(banner::reachable(options.listen()?)),
        Some(Command::Backup { file }) => {
            ensure!(
                options.cluster.postgres.is_none(),
                "backup copies a single node's database; use pg_dump for PostgreSQL"
            );
            store::backup(&options.data_dir()?, file, system::stop_requested()?).await?;
            format!("Backed up to {}.", file.display())
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Options::command(), "noughts-server", &mut script);
            return Ok(io::stdout().write_all(&script)?);
        }
        Some(Command::Manual { folder }) => return Ok(clap_mangen::generate_to(Options::command(), folder)?),
        Some(Command::Import) => import::import(options).await?,
        Some(Command::Admin { task, json }) => admin::run(options, task, *json).await?,
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

async fn serve(options: &Options) -> Result<()> {
    let mut stop_requested = pin!(system::stop_requested()?);
    let mut config = options.config()?;
    let max_connections = config.limits.max_connections.min(system::raise_open_file_limit());
    config.limits.max_connections = max_connections;

    let listener = Server::bind(options.listen()?, &config)?;
    let listening = listener.local_addr()?;
    let mut tunnel = options.tunnel.then(|| Tunnel::start(banner::reachable(listening))).transpose()?;
    if let Some(tunnel) = &mut tunnel {
        tracing::info!("asking Cloudflare for a tunnel");
        tokio::select! {
            biased;
            () = &mut stop_requested => return Ok(()),
            configured = tunnel.configure(&mut config) => configured?,
        }
    }
    let reach = match &config.https {
        Some(_) => Reach::Domain,
        None if tunnel.is_some() => Reach::Tunnel,
        None if options.lan && config.public_url.is_none() => {
            let mut urls = lan::urls(listening.port()).into_iter();
            config.public_url = urls.next();
            Reach::Direct { other_urls: urls.collect() }
        }
        None => Reach::Direct { other_urls: Vec::new() },
    };
    let kept_in = match &config.storage {
        Storage::Folder(folder) => folder.display().to_string(),
        Storage::Cluster { .. } => "PostgreSQL".to_owned(),
    };

    let server = Server::start_on(Some(listener), config).await?;
    tracing::info!(%listening, max_connections, "started");
    // Nobody may be reading, and that is no reason to stop.
    let _ = io::stdout().write_all(banner::banner(listening, server.public_url(), &reach, &kept_in).as_bytes());
    let ended = match &mut tunnel {
        None => {
            stop_requested.await;
            Ok(())
        }
        Some(tunnel) => tokio::select! {
            biased;
            () = stop_requested => Ok(()),
            cause = tunnel.closed() => Err(cause),
        },
    };
    server.shutdown().await;
    ended
}

fn runtime_for(options: &Options) -> runtime::Builder {
    let threads = options.threads.get();
    let mut builder =
        if threads == 1 { runtime::Builder::new_current_thread() } else { runtime::Builder::new_multi_thread() };
    builder.worker_threads(threads);
    // Among several nodes, sleeping would also hold up news of the others' moves.
    if threads == 1 && options.cluster.postgres.is_none() {
        builder.on_thread_park(crate::store::sleep_through_gap);
    }
    builder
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
