//! The command line.

use std::ffi::{OsStr, OsString};
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use etcetera::BaseStrategy;
use ipnet::IpNet;
use noughts_protocol::{Name, PlayerId, RoomCode};

use crate::config::{Config, Https, Storage};
use crate::limits::Limits;
use crate::values::{
    acme_directory, address, domain, duration, network, origin, period, player_id, public_url, written,
};

/// A server for infinite tic-tac-toe and its relatives, with room codes and a browser page.
///
/// Durations are written 90s, 15m, 24h or 7d.
#[derive(Parser)]
#[command(name = "noughts-server", version)]
pub(crate) struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The address and port to serve on [default: 127.0.0.1:7878; 0.0.0.0:$PORT if that is set; port 80 with --domain]
    #[arg(long, env = "NOUGHTS_LISTEN", global = true, value_name = "ADDRESS", value_parser = address)]
    listen: Option<SocketAddr>,

    /// Only here to be answered with advice
    #[arg(long, short, hide = true)]
    port: Option<String>,

    /// Listen on every interface, and share this machine's network address
    #[arg(long, env = "NOUGHTS_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    /// Let in friends anywhere, through a Cloudflare quick tunnel; it needs the program cloudflared
    #[arg(long, env = "NOUGHTS_TUNNEL", value_parser = BoolishValueParser::new())]
    pub tunnel: bool,

    /// Where rooms and games are kept [default: the platform's data folder]
    #[arg(long, env = "NOUGHTS_DATA_DIR", global = true, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,

    /// Where share links point, such as https://example.org/noughts
    #[arg(long, env = "NOUGHTS_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,

    /// Believe X-Forwarded-For from these addresses; repeat it, or use commas
    #[arg(long, env = "NOUGHTS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// Let pages on these origins read /api, such as https://games.example; repeat it, or use commas
    #[arg(long, env = "NOUGHTS_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub allow_origin: Vec<String>,

    /// Also send Web Push messages to this origin, besides the services of Google, Mozilla, Apple and Microsoft
    #[arg(long, env = "NOUGHTS_PUSH_SERVICE", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub push_service: Vec<String>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "NOUGHTS_METRICS_LISTEN", value_name = "ADDRESS", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// How the log on standard error is written
    #[arg(long, env = "NOUGHTS_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// How long a player must stay away before the other may claim the win [default: 3 days between friends with no
    /// clock, otherwise 60s]
    #[arg(long, env = "NOUGHTS_CLAIM_AFTER", value_name = "DURATION", value_parser = duration)]
    pub claim_after: Option<Duration>,

    /// How long a room stays open with nobody connected
    #[arg(long, env = "NOUGHTS_ROOM_TTL", value_name = "DURATION", default_value = written(defaults().room_ttl), value_parser = duration)]
    pub room_ttl: Duration,

    /// Delete finished games once they are this old; totals stay [default: keep them for good]
    #[arg(long, env = "NOUGHTS_KEEP_GAMES", value_name = "DURATION", value_parser = period)]
    pub keep_games: Option<Duration>,

    /// Don't offer games against strangers: people meet only by code
    #[arg(long, env = "NOUGHTS_NO_SEEK", value_parser = BoolishValueParser::new())]
    pub no_seek: bool,

    /// Threads for connections and rooms; one is the cheapest until it is busy
    #[arg(long, env = "NOUGHTS_THREADS", value_name = "N", default_value = "1")]
    pub threads: NonZeroUsize,

    /// How far apart a busy server's commits are; longer is cheaper, shorter is quicker
    #[arg(long, env = "NOUGHTS_COMMIT_SPACING", value_name = "DURATION", default_value = written(defaults().commit_spacing), value_parser = duration)]
    pub commit_spacing: Duration,

    #[command(flatten, next_help_heading = "HTTPS")]
    https: HttpsOptions,

    #[command(flatten, next_help_heading = "Several nodes")]
    pub cluster: Cluster,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Exit 0 if the server at --listen answers; for a container's health check
    Health,
    /// Copy the database in --data-dir to a new file, while the server runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Copy the rooms, games and profiles in --data-dir into --postgres, before players arrive
    Import,
    /// Look at or change what is in --data-dir or --postgres, whether or not a server is running
    Admin {
        #[command(subcommand)]
        task: AdminTask,
        /// Print JSON
        #[arg(long, global = true)]
        json: bool,
    },
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(Subcommand)]
pub(crate) enum AdminTask {
    /// Count the open rooms, finished games, players, groups and bytes
    Stats,
    /// List the open rooms
    Rooms,
    /// List the players whose name, or whose group's name, holds some text, with their ids and groups
    Find { text: String },
    /// Replace a name in a player's profile, seats and finished games
    Rename {
        #[arg(value_parser = player_id)]
        id: PlayerId,
        name: Name,
    },
    /// Disconnect a player, and keep them out
    Ban {
        #[arg(value_parser = player_id)]
        id: PlayerId,
    },
    /// Let a banned player in again
    Unban {
        #[arg(value_parser = player_id)]
        id: PlayerId,
    },
    /// Delete a player for good, with the groups that they organise
    Erase {
        #[arg(value_parser = player_id)]
        id: PlayerId,
    },
    /// Close a room or an event, where a game under way isn't recorded; or delete a group and the players that it made
    Close { code: RoomCode },
    /// Read every room and game, and name any that is damaged
    Check,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
struct HttpsOptions {
    /// Serve HTTPS under this name, with a certificate that is got and renewed for you; this agrees to the authority's
    /// terms
    #[arg(long, env = "NOUGHTS_DOMAIN", global = true, value_name = "NAME", value_parser = domain)]
    domain: Option<String>,

    /// The address and port for HTTPS [default: port 443 of every interface]
    #[arg(long, env = "NOUGHTS_HTTPS_LISTEN", requires = "domain", value_name = "ADDRESS", value_parser = address)]
    https_listen: Option<SocketAddr>,

    /// The ACME directory of the authority to ask [default: Let's Encrypt's]
    #[arg(long, env = "NOUGHTS_ACME_DIRECTORY", requires = "domain", value_name = "URL", value_parser = acme_directory)]
    acme_directory: Option<String>,

    /// Trust these PEM certificates for --acme-directory, instead of the system's
    #[arg(long, env = "NOUGHTS_ACME_CA", requires = "acme_directory", value_name = "FILE")]
    acme_ca: Option<PathBuf>,
}

impl HttpsOptions {
    fn config(&self) -> Option<Https> {
        let usual = Https::new(self.domain.clone()?);
        Some(Https {
            listen: self.https_listen.unwrap_or(usual.listen),
            acme_directory: self.acme_directory.clone().unwrap_or(usual.acme_directory),
            acme_ca: self.acme_ca.clone(),
            domain: usual.domain,
        })
    }
}

#[derive(Args)]
pub(crate) struct Cluster {
    /// Keep everything in PostgreSQL: postgres://USER:PASSWORD@HOST/DATABASE, with ?sslmode=verify-full for TLS
    #[arg(long, env = "NOUGHTS_POSTGRES", global = true, value_name = "URL", hide_env_values = true)]
    pub postgres: Option<String>,

    /// Tell other nodes of changes through NATS: nats://USER:PASSWORD@HOST, or tls://; commas between several
    #[arg(long, env = "NOUGHTS_NATS", global = true, value_name = "URL", hide_env_values = true)]
    pub nats: Option<String>,

    /// Trust these PEM certificates for PostgreSQL and NATS, instead of the system's
    #[arg(long, env = "NOUGHTS_CLUSTER_CA", global = true, value_name = "FILE")]
    pub cluster_ca: Option<PathBuf>,
}

impl Options {
    pub fn read(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Result<Options, clap::Error> {
        // Compose passes on a variable that isn't set as an empty one.
        let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
        let mut command = Options::command()
            .mut_args(|flag| if flag.get_env().is_some_and(is_empty) { flag.env(None) } else { flag });
        let options = Options::from_arg_matches(&command.try_get_matches_from_mut(arguments)?)?;
        if let Some(port) = &options.port {
            let advice =
                format!("there is no --port; pass --listen 127.0.0.1:{port}, and --lan to let in other machines");
            return Err(command.error(ErrorKind::UnknownArgument, advice));
        }
        if options.tunnel && (options.public_url.is_some() || options.https.domain.is_some()) {
            let advice = "--tunnel gets an address of its own, so leave out --domain and --public-url";
            return Err(command.error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(options)
    }

    pub fn listen(&self) -> Result<SocketAddr> {
        let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        let address = match (self.listen, std::env::var("PORT").ok().filter(|port| !port.is_empty())) {
            (Some(address), _) => address,
            (None, Some(port)) => {
                everywhere(port.trim().parse().with_context(|| format!("PORT is {port:?}, not a port"))?)
            }
            (None, None) if self.https.domain.is_some() => everywhere(80),
            (None, None) => (Ipv4Addr::LOCALHOST, 7878).into(),
        };
        Ok(if self.lan && !address.ip().is_unspecified() { everywhere(address.port()) } else { address })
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

    /// The settings that the flags give. The caller decides where to listen.
    pub fn config(&self) -> Result<Config> {
        let storage = match (&self.cluster.postgres, &self.cluster.nats) {
            (None, None) => Storage::folder(self.data_dir()?),
            (Some(postgres), Some(nats)) => Storage::cluster(postgres, nats, self.cluster.cluster_ca.clone()),
            _ => bail!("several nodes need both --postgres and --nats"),
        };
        Ok(Config {
            storage,
            listen: None,
            https: self.https.config(),
            metrics_listen: self.metrics_listen,
            public_url: self.public_url.clone(),
            trusted_proxies: self.trusted_proxy.clone(),
            allowed_origins: self.allow_origin.clone(),
            push_services: self.push_service.clone(),
            claim_after: self.claim_after,
            room_ttl: self.room_ttl,
            keep_games: self.keep_games,
            no_seek: self.no_seek,
            commit_spacing: self.commit_spacing,
            limits: self.limits.clone(),
        })
    }
}

/// The library's defaults are the flags' too.
fn defaults() -> Config {
    Config::new(Storage::folder(""))
}
