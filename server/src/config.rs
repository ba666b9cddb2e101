//! Everything that can be set about a server.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use noughts_room::Lifetimes;

/// How a [`Server`](crate::Server) runs. Start from [`Config::new`], and set the fields.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where rooms and games are kept.
    pub storage: Storage,
    /// Where to listen. With `None`, it is reached only through its [router](crate::Server::router).
    pub listen: Option<SocketAddr>,
    /// Where to serve `/metrics`.
    pub metrics_listen: Option<SocketAddr>,
    /// Where share links point, with no slash at the end.
    pub public_url: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The origins, such as `https://games.example`, whose pages may read `/api`.
    pub allowed_origins: Vec<String>,
    /// How long a player must stay away before the other may claim the win, in every room. With `None`, friends who
    /// play with no clock have three days, and everyone else has a minute.
    pub claim_after: Option<Duration>,
    /// How long a room stays open with nobody connected. A week.
    pub room_ttl: Duration,
    /// How long finished games are kept. `None` keeps them for good.
    pub keep_games: Option<Duration>,
    /// How far apart a busy server's commits are: longer is cheaper, and shorter is quicker. 6 ms.
    pub commit_spacing: Duration,
    /// Refuses `seek`, so that people meet only by code.
    pub no_seek: bool,
    /// What peers may use.
    pub limits: Limits,
}

impl Config {
    /// The defaults of `noughts-server`, except that it doesn't listen.
    pub fn new(storage: Storage) -> Config {
        let Lifetimes { claim_after, room_ttl, .. } = Lifetimes::default();
        Config {
            storage,
            listen: None,
            metrics_listen: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            claim_after,
            room_ttl,
            keep_games: None,
            commit_spacing: Duration::from_millis(6),
            no_seek: false,
            limits: Limits::default(),
        }
    }

    pub(crate) fn lifetimes(&self) -> Lifetimes {
        let mut lifetimes = Lifetimes::default();
        (lifetimes.claim_after, lifetimes.room_ttl) = (self.claim_after, self.room_ttl);
        lifetimes
    }
}

/// Where rooms and games are kept. It has no `Debug`, since its URLs hold passwords.
#[derive(Clone)]
#[non_exhaustive]
pub enum Storage {
    /// A SQLite file in this folder, for one server at a time.
    Folder(PathBuf),
    /// PostgreSQL, for any number of servers, which tell each other of changes through NATS.
    #[non_exhaustive]
    Cluster {
        /// A connection string, as libpq takes it.
        postgres: String,
        /// One URL, or several with commas between them.
        nats: String,
        /// PEM certificates to trust for both, instead of the system's.
        ca: Option<PathBuf>,
    },
}

impl Storage {
    /// A [`Storage::Folder`].
    pub fn folder(path: impl Into<PathBuf>) -> Storage {
        Storage::Folder(path.into())
    }

    /// A [`Storage::Cluster`].
    pub fn cluster(postgres: impl Into<String>, nats: impl Into<String>, ca: Option<PathBuf>) -> Storage {
        Storage::Cluster { postgres: postgres.into(), nats: nats.into(), ca }
    }
}

/// What peers may use. An address is an IPv4 address or an IPv6 /64.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Open WebSockets.
    pub max_connections: usize,
    /// Rooms with somebody connected.
    pub max_rooms: usize,
    /// Computer moves that may wait before new games against it are refused.
    pub max_thinking: usize,
    /// The size of a message from a client.
    pub max_message_bytes: usize,
    /// The time for `hello`, or for a connection's first request.
    pub hello_timeout: Duration,
    /// The time between the server's pings.
    pub ping_interval: Duration,
    /// The silence after which a connection is closed.
    pub silence_timeout: Duration,
    /// Lifts the limits below, which are per connection and per address.
    pub no_rate_limits: bool,
    /// Messages a second from one connection.
    pub messages_per_second: NonZeroU32,
    /// Messages at once from one connection.
    pub message_burst: NonZeroU32,
    /// Open WebSockets from one address, and as many HTTP connections.
    pub connections_per_address: usize,
    /// New rooms a minute from one address.
    pub rooms_per_minute: NonZeroU32,
    /// Finished games a minute from one address.
    pub games_per_minute: NonZeroU32,
    /// Unknown codes a minute from one address.
    pub unknown_codes_per_minute: NonZeroU32,
    /// Requests to `/api` a minute from one address.
    pub api_requests_per_minute: NonZeroU32,
}

impl Default for Limits {
    fn default() -> Limits {
        let count = |number| NonZeroU32::new(number).expect("no default is zero");
        Limits {
            max_connections: 100_000,
            max_rooms: 50_000,
            max_thinking: 64,
            max_message_bytes: 4096,
            hello_timeout: Duration::from_secs(10),
            ping_interval: Duration::from_secs(20),
            silence_timeout: Duration::from_secs(45),
            no_rate_limits: false,
            messages_per_second: count(50),
            message_burst: count(200),
            connections_per_address: 1000,
            rooms_per_minute: count(300),
            games_per_minute: count(600),
            unknown_codes_per_minute: count(60),
            api_requests_per_minute: count(3000),
        }
    }
}
