//! The command line.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use etcetera::BaseStrategy;
use ipnet::IpNet;

/// A server for infinite tic-tac-toe and its relatives, with room codes and a browser page.
///
/// Durations are written 90s, 15m, 24h or 7d.
#[derive(Parser)]
#[command(name = "noughts-server", version)]
pub(crate) struct Options {
    #[command(subcommand)]
    pub task: Option<Task>,

    /// The address and port to serve on
    #[arg(long, env = "NOUGHTS_LISTEN", global = true, value_name = "ADDRESS", default_value = "127.0.0.1:7878", value_parser = address)]
    listen: SocketAddr,

    /// Listen on every interface, and share this machine's network address
    #[arg(long, env = "NOUGHTS_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    /// Where rooms and games are kept [default: the platform's data folder]
    #[arg(long, env = "NOUGHTS_DATA_DIR", global = true, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,

    /// Where share links point, such as https://example.org/noughts
    #[arg(long, env = "NOUGHTS_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,

    /// Believe X-Forwarded-For from these addresses; repeat it, or use commas
    #[arg(long, env = "NOUGHTS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "NOUGHTS_METRICS_LISTEN", value_name = "ADDRESS", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// How the log on standard error is written
    #[arg(long, env = "NOUGHTS_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// How long a player must stay away before the other may claim the win
    #[arg(long, env = "NOUGHTS_CLAIM_AFTER", value_name = "DURATION", default_value = "60s", value_parser = duration)]
    pub claim_after: Duration,

    /// How long a room stays open with nobody connected
    #[arg(long, env = "NOUGHTS_ROOM_TTL", value_name = "DURATION", default_value = "7d", value_parser = duration)]
    pub room_ttl: Duration,

    /// Threads for connections and rooms; one is the cheapest until it is busy
    #[arg(long, env = "NOUGHTS_THREADS", value_name = "N", default_value = "1")]
    pub threads: NonZeroUsize,

    /// How far apart a busy server's commits are; longer is cheaper, shorter is quicker
    #[arg(long, env = "NOUGHTS_COMMIT_SPACING", value_name = "DURATION", default_value = "7ms", value_parser = duration)]
    pub commit_spacing: Duration,

    #[command(flatten, next_help_heading = "Several nodes")]
    pub cluster: Cluster,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Exit 0 if the server at --listen answers; for a container's health check
    Health,
    /// Copy the database in --data-dir to a new file, while the server runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Copy the rooms, games and profiles in --data-dir into --postgres; safe to run again
    Import,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
pub(crate) struct Cluster {
    /// Keep everything in PostgreSQL: postgres://USER:PASSWORD@HOST/DATABASE, with ?sslmode=require for TLS
    #[arg(long, env = "NOUGHTS_POSTGRES", global = true, value_name = "URL", hide_env_values = true)]
    pub postgres: Option<String>,

    /// Tell other nodes of changes through NATS: nats://USER:PASSWORD@HOST, or tls://; commas between several
    #[arg(long, env = "NOUGHTS_NATS", global = true, value_name = "URL", hide_env_values = true)]
    pub nats: Option<String>,

    /// Trust these PEM certificates for PostgreSQL and NATS, instead of the system's
    #[arg(long, env = "NOUGHTS_CLUSTER_CA", global = true, value_name = "FILE")]
    pub cluster_ca: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub(crate) struct Limits {
    /// Open WebSockets; less if the system allows fewer open files
    #[arg(long, env = "NOUGHTS_MAX_CONNECTIONS", value_name = "N", default_value_t = 100_000)]
    pub max_connections: usize,

    /// Rooms with somebody connected
    #[arg(long, env = "NOUGHTS_MAX_ROOMS", value_name = "N", default_value_t = 50_000)]
    pub max_rooms: usize,

    /// Computer moves that may wait before new games against it are refused
    #[arg(long, env = "NOUGHTS_MAX_THINKING", value_name = "N", default_value_t = 64)]
    pub max_thinking: usize,

    /// The size of a message from a client
    #[arg(long, env = "NOUGHTS_MAX_MESSAGE_BYTES", value_name = "N", default_value_t = 4096)]
    pub max_message_bytes: usize,

    /// The time for `hello`, or for an HTTP request's headers
    #[arg(long, env = "NOUGHTS_HELLO_TIMEOUT", value_name = "DURATION", default_value = "10s", value_parser = period)]
    pub hello_timeout: Duration,

    /// The time between the server's pings
    #[arg(long, env = "NOUGHTS_PING_INTERVAL", value_name = "DURATION", default_value = "20s", value_parser = period)]
    pub ping_interval: Duration,

    /// The silence after which a connection is closed
    #[arg(long, env = "NOUGHTS_SILENCE_TIMEOUT", value_name = "DURATION", default_value = "45s", value_parser = period)]
    pub silence_timeout: Duration,

    /// Lift the limits below, which are per connection and per address
    #[arg(long, env = "NOUGHTS_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Messages a second from one connection
    #[arg(long, env = "NOUGHTS_MESSAGES_PER_SECOND", value_name = "N", default_value = "50")]
    pub messages_per_second: NonZeroU32,

    /// Messages at once from one connection
    #[arg(long, env = "NOUGHTS_MESSAGE_BURST", value_name = "N", default_value = "200")]
    pub message_burst: NonZeroU32,

    /// Open WebSockets from one address (IPv6: one /64), and as many HTTP connections
    #[arg(long, env = "NOUGHTS_CONNECTIONS_PER_ADDRESS", value_name = "N", default_value_t = 1000)]
    pub connections_per_address: usize,

    /// New rooms a minute from one address
    #[arg(long, env = "NOUGHTS_ROOMS_PER_MINUTE", value_name = "N", default_value = "300")]
    pub rooms_per_minute: NonZeroU32,

    /// Unknown codes a minute from one address
    #[arg(long, env = "NOUGHTS_UNKNOWN_CODES_PER_MINUTE", value_name = "N", default_value = "60")]
    pub unknown_codes_per_minute: NonZeroU32,

    /// Requests to /api a minute from one address
    #[arg(long, env = "NOUGHTS_API_REQUESTS_PER_MINUTE", value_name = "N", default_value = "3000")]
    pub api_requests_per_minute: NonZeroU32,
}

impl Options {
    pub fn listen(&self) -> SocketAddr {
        let keeps_address = !self.lan || self.listen.ip().is_unspecified();
        if keeps_address { self.listen } else { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() }
    }

    pub fn data_dir(&self) -> Result<PathBuf> {
        let usual = || {
            Ok(etcetera::choose_base_strategy()
                .context("no home folder; pass --data-dir")?
                .data_dir()
                .join("noughts-server"))
        };
        self.data_dir.clone().map_or_else(usual, Ok)
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = std::net::ToSocketAddrs::to_socket_addrs(text).ok().and_then(|mut found| found.next());
    first.ok_or("expected an address and a port, such as 127.0.0.1:7878 or [::]:7878")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<std::net::IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address, or a network such as 10.0.0.0/8")
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let is_plain =
        |url: &url::Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    let url = text.parse().ok().filter(is_plain).ok_or("expected http:// or https://, a host, and perhaps a path")?;
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    const CENTURY: Duration = Duration::from_secs(100 * 366 * 24 * 60 * 60);
    humantime::parse_duration(text).ok().filter(|&time| time <= CENTURY).ok_or("expected a duration such as 90s or 24h")
}

fn period(text: &str) -> Result<Duration, &'static str> {
    Some(duration(text)?).filter(|time| !time.is_zero()).ok_or("it must be longer than zero")
}
