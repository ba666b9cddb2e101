//! Reaching PostgreSQL: finding the primary among several hosts, and keeping a pool of connections to it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use deadpool::managed::{self, Metrics, PoolError, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;
use futures_util::future::select_ok;
use noughts_tls::Trust;
use tokio::time::{sleep, timeout};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::{self, Settings};

const CONNECTIONS: usize = 4;
/// The time for a whole attempt on one host, unless the URL gives a `connect_timeout`. The driver's own limit covers
/// only the TCP handshake, which the kernel of a frozen host still answers.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
/// Each further host is tried this long after the one before it, without waiting for that one to fail.
const NEXT_HOST_AFTER: Duration = Duration::from_millis(250);
/// A load balancer forgets a connection that is quiet for a few minutes, and the driver's own default is two hours.
const KEEPALIVE_AFTER: Duration = Duration::from_secs(30);
/// Some load balancers ignore keepalives, so a connection that has been idle for longer than this is replaced.
const MAX_IDLE: Duration = Duration::from_secs(120);

/// Every query here is a look-up by key, and a plan made while a table was empty must not say otherwise.
const SETTINGS: &str = "-c statement_timeout=4s -c idle_in_transaction_session_timeout=10s \
    -c default_transaction_isolation=read\\ committed -c plan_cache_mode=force_generic_plan \
    -c enable_seqscan=off -c enable_mergejoin=off -c jit=off -c search_path=noughts";

pub(super) type Pool = managed::Pool<Connector>;
pub(super) type Object = managed::Object<Connector>;

/// Makes a pool's connections.
#[derive(Clone)]
pub(super) struct Connector {
    /// The settings for each host, in the order in which they are tried.
    hosts: Vec<Config>,
    tls: MakeRustlsConnect,
}

impl Connector {
    pub fn new(url: &str, ca: Option<&Path>) -> Result<Connector> {
        let environment = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let Settings { config, checks, roots } = url::read(url, ca, environment)?;
        let unreadable = || format!("can't read certificates from {}", roots.clone().unwrap_or_default().display());
        let trust = Trust::only(roots.as_deref(), checks).with_context(unreadable)?;
        let host_count = config.get_hosts().len().max(config.get_hostaddrs().len());
        ensure!(host_count > 0, "--postgres names no host; for a Unix socket, add ?host=/var/run/postgresql");
        let hosts = (0..host_count).map(|index| for_one_host(&config, index)).collect();
        Ok(Connector { hosts, tls: MakeRustlsConnect::new(trust.into_config()?) })
    }

    pub fn pool(&self) -> Result<Pool> {
        Ok(Pool::builder(self.clone()).max_size(CONNECTIONS).build()?)
    }

    /// Adds the hosts to an error, and the cure where `psql` would have connected.
    pub fn explain(&self, cause: anyhow::Error) -> anyhow::Error {
        let address = |config: &Config| match config.get_hosts().first()? {
            Host::Tcp(host) => Some(format!(" at {host}:{}", config.get_ports().first()?)),
            #[cfg(unix)]
            Host::Unix(folder) => Some(format!(" in {}", folder.display())),
        };
        let places = self.hosts.iter().filter_map(address).collect::<Vec<_>>().join(" or");
        let text = format!("{cause:#}");
        let advice = if text.contains("certificate") {
            " (unlike psql, this server checks the certificate with sslmode=require too; sslrootcert=FILE names the \
             authority to trust, or the server's own certificate)"
        } else if text.contains("password missing") {
            " (put the password in the URL; PGPASSWORD and .pgpass aren't read)"
        } else {
            ""
        };
        cause.context(format!("can't use PostgreSQL{places}{advice}"))
    }

    async fn connect_to(&self, config: &Config) -> Result<ClientWrapper> {
        let connected = match config.connect(self.tls.clone()).await {
            // As in libpq, `prefer` tries again in the clear, since the server may let this user in only without TLS.
            Err(with_tls) if config.get_ssl_mode() == SslMode::Prefer => {
                config.clone().ssl_mode(SslMode::Disable).connect(self.tls.clone()).await.map_err(|_| with_tls)
            }
            connected => connected,
        };
        let (client, connection) = connected?;
        Ok(ClientWrapper::new(client, tokio::spawn(async { drop(connection.await) })))
    }
}

impl managed::Manager for Connector {
    type Type = ClientWrapper;
    type Error = anyhow::Error;

    /// Takes the first host to accept a connection that can write.
    async fn create(&self) -> Result<ClientWrapper> {
        let attempts = (0..).zip(&self.hosts).map(|(turn, config)| {
            Box::pin(async move {
                sleep(NEXT_HOST_AFTER * turn).await;
                let limit = config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT);
                timeout(limit, self.connect_to(config)).await.context("no answer")?
            })
        });
        Ok(select_ok(attempts.collect::<Vec<_>>()).await?.0)
    }

    async fn recycle(&self, client: &mut ClientWrapper, metrics: &Metrics) -> RecycleResult<anyhow::Error> {
        let is_usable = !client.is_closed() && metrics.last_used() < MAX_IDLE;
        if is_usable { Ok(()) } else { Err(RecycleError::message("closed, or idle for too long")) }
    }
}

pub(super) async fn take(pool: &Pool) -> Result<Object> {
    pool.get().await.map_err(|error| match error {
        PoolError::Backend(cause) => cause,
        other => anyhow!("{other}"),
    })
}

/// The user's settings for one of their hosts, with this server's own added.
fn for_one_host(all: &Config, index: usize) -> Config {
    let mut config = Config::new();
    config
        .options(format!("{SETTINGS} {}", all.get_options().unwrap_or_default()))
        .application_name("noughts")
        // An old primary that has come back as a standby is passed over.
        .target_session_attrs(TargetSessionAttrs::ReadWrite)
        .port(*all.get_ports().get(index).or(all.get_ports().first()).unwrap_or(&5432))
        .ssl_mode(all.get_ssl_mode())
        .ssl_negotiation(all.get_ssl_negotiation())
        .channel_binding(all.get_channel_binding())
        .keepalives(all.get_keepalives())
        .keepalives_idle(all.get_keepalives_idle().min(KEEPALIVE_AFTER));
    all.get_user().map(|user| config.user(user));
    all.get_password().map(|password| config.password(password));
    all.get_dbname().map(|name| config.dbname(name));
    all.get_connect_timeout().map(|&limit| config.connect_timeout(limit));
    all.get_tcp_user_timeout().map(|&limit| config.tcp_user_timeout(limit));
    all.get_keepalives_interval().map(|interval| config.keepalives_interval(interval));
    all.get_keepalives_retries().map(|retries| config.keepalives_retries(retries));
    all.get_hostaddrs().get(index).map(|&address| config.hostaddr(address));
    match all.get_hosts().get(index) {
        Some(Host::Tcp(host)) => _ = config.host(host),
        // PostgreSQL has no TLS over a Unix socket, and libpq ignores `sslmode` there.
        #[cfg(unix)]
        Some(Host::Unix(folder)) => _ = config.host_path(folder).ssl_mode(SslMode::Disable),
        None => {}
    }
    config
}
