//! Everything that can be set about a server.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use ipnet::IpNet;
use noughts_room::Lifetimes;

use crate::limits::Limits;

/// How a [`Server`](crate::Server) runs. Start from [`Config::new`], and set the fields.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where rooms and games are kept.
    pub storage: Storage,
    /// Where to listen. With `None`, it is reached only through its [router](crate::Server::router).
    pub listen: Option<SocketAddr>,
    /// Serves HTTPS. [`listen`](Config::listen), which the authority must reach as port 80, then only redirects.
    pub https: Option<Https>,
    /// Where to serve `/metrics`.
    pub metrics_listen: Option<SocketAddr>,
    /// Where share links point, with no slash at the end.
    pub public_url: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The origins, such as `https://games.example`, whose pages may read `/api`.
    pub allowed_origins: Vec<String>,
    /// The origins of push services to send to, besides those of Google, Mozilla, Apple and Microsoft.
    pub push_services: Vec<String>,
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
        let Lifetimes { claim_after, room_ttl } = Lifetimes::default();
        Config {
            storage,
            listen: None,
            https: None,
            metrics_listen: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            push_services: Vec::new(),
            claim_after,
            room_ttl,
            keep_games: None,
            commit_spacing: Duration::from_millis(6),
            no_seek: false,
            limits: Limits::default(),
        }
    }

    /// Refuses the settings that HTTPS can't work with.
    pub(crate) fn check_https(&self) -> anyhow::Result<()> {
        let Some(Https { domain, .. }) = &self.https else { return Ok(()) };
        ensure!(
            matches!(self.storage, Storage::Folder(_)),
            "--domain is for a single node; with several, end TLS at the load balancer and pass --public-url"
        );
        let is_ours =
            |url: url::Url| url.scheme() == "https" && url.domain() == Some(domain.as_str()) && url.path() == "/";
        ensure!(
            self.public_url.as_ref().is_none_or(|url| url.parse().is_ok_and(is_ours)),
            "with --domain, leave --public-url out, or give https://{domain} and a port"
        );
        Ok(())
    }

    pub(crate) fn lifetimes(&self) -> Lifetimes {
        Lifetimes { claim_after: self.claim_after, room_ttl: self.room_ttl }
    }
}

/// HTTPS with a certificate that the server gets and renews by itself. It needs [`Storage::Folder`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Https {
    /// The name on the certificate, in lower-case ASCII.
    pub domain: String,
    /// Where to listen. Port 443 of every interface.
    pub listen: SocketAddr,
    /// The authority's ACME directory. Let's Encrypt's. Using an authority agrees to its terms.
    pub acme_directory: String,
    /// PEM certificates to trust for the directory, instead of the system's.
    pub acme_ca: Option<PathBuf>,
}

impl Https {
    /// The defaults of `noughts-server --domain`.
    pub fn new(domain: impl Into<String>) -> Https {
        Https {
            domain: domain.into(),
            listen: (Ipv4Addr::UNSPECIFIED, 443).into(),
            acme_directory: instant_acme::LetsEncrypt::Production.url().to_owned(),
            acme_ca: None,
        }
    }

    /// Where players reach the server, if it listens on this port and nothing forwards another to it.
    pub(crate) fn url(&self, port: u16) -> String {
        match port {
            443 => format!("https://{}", self.domain),
            _ => format!("https://{}:{port}", self.domain),
        }
    }
}

/// Where rooms and games are kept. It has no `Debug`, since its URLs hold passwords.
#[derive(Clone)]
#[non_exhaustive]
pub enum Storage {
    /// A SQLite file in this folder, for one server at a time.
    Folder(PathBuf),
    /// PostgreSQL, for any number of servers, which tell each other of changes through NATS.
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
