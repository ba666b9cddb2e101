//! Puts a server together from its parts, and takes it apart again.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use tokio::net::TcpListener;

use crate::compute::ComputePool;
use crate::config::{Config, Storage};
use crate::events::Events;
use crate::groups::Groups;
use crate::https::Renewal;
use crate::limits::Limit;
use crate::metrics::Metrics;
use crate::net::{self, App, Gate};
use crate::news::Nats;
use crate::node::Node;
use crate::players::Players;
use crate::push::Push;
use crate::rooms::{RoomServices, Rooms};
use crate::store::{Database, Postgres, Role, Sqlite, Store};
use crate::upkeep::Upkeep;

/// How long sockets get to hear that the server is stopping, and then how long the store gets to close.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const FORGET_ADDRESSES_EVERY: Duration = Duration::from_secs(30);

/// A running server, on the tokio runtime that started it. Dropping it stops it without waiting.
pub struct Server {
    app: Arc<App>,
    node: Arc<Node>,
    address: Option<SocketAddr>,
}

/// Why a server couldn't start: a port that is taken, or a store that can't be opened.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct StartError(anyhow::Error);

impl Server {
    /// Opens the store, migrating an older one, and listens if the config says to.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let start = async {
            let listener = config.listen.map(|address| Server::bind(address, &config)).transpose()?;
            Server::start_on(listener, config).await
        };
        start.await.map_err(StartError)
    }

    /// Opens the port for plain HTTP.
    pub(crate) fn bind(address: SocketAddr, config: &Config) -> anyhow::Result<TcpListener> {
        config.check_https()?;
        if config.https.is_some() { net::bind_public(address, "--listen") } else { net::bind(address) }
    }

    pub(crate) async fn start_on(listener: Option<TcpListener>, mut config: Config) -> anyhow::Result<Server> {
        let mut secure = None;
        if let Some(https) = &config.https {
            anyhow::ensure!(listener.is_some(), "HTTPS needs `listen` too, where the authority fetches its proof");
            let listener = net::bind_public(https.listen, "--https-listen")?;
            let url = config.public_url.get_or_insert(https.url(listener.local_addr()?.port()));
            secure = Some((https.clone(), listener, url.clone()));
        }
        let address = listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let metrics_listener = config.metrics_listen.map(net::bind).transpose()?;
        let metrics = Arc::new(Metrics::new());
        let node = open(&config, metrics.clone()).await?;
        let (compute, gate) = (ComputePool::start(config.limits.max_thinking)?, Gate::new(&config));
        let attended_rooms = Limit::new(config.limits.max_rooms);
        let push = Push::new(node.store.clone(), &config.push_services, config.public_url.as_deref());
        let services = RoomServices {
            compute: compute.clone(),
            metrics: metrics.clone(),
            push: push.clone(),
            attended_rooms: attended_rooms.clone(),
        };
        let rooms = Rooms::new(node.clone(), services);
        let events = Events::new(node.clone(), rooms.clone());
        let players = Players::new(node.clone(), rooms.clone(), events.clone());
        let groups = Groups::new(node.store.clone(), events.clone(), players.clone());
        let upkeep = Upkeep {
            node: node.clone(),
            rooms: rooms.clone(),
            events: events.clone(),
            players: players.clone(),
            groups: groups.clone(),
            keep_games: config.keep_games,
        };
        upkeep.start().await?;

        let app = Arc::new(App {
            rooms,
            events,
            groups,
            players,
            push,
            store: node.store.clone(),
            compute,
            metrics,
            config,
            gate,
        });
        let server = Server { app: app.clone(), node: node.clone(), address };
        let mut plain_routes = net::routes(&app);
        if let Some((https, listener, url)) = secure {
            let renewal = Renewal::load(https, node.store.clone()).await?;
            let routes = std::mem::replace(&mut plain_routes, renewal.credentials.plain_routes(url));
            node.spawn(net::accept_tls(renewal.credentials.acceptor()?, listener, routes, app.clone()));
            node.spawn(renewal.run());
        }
        if let Some(listener) = listener {
            node.spawn(net::accept(listener, plain_routes, app.clone()));
        }
        if let Some(listener) = metrics_listener {
            node.spawn(net::accept(listener, net::metrics_routes(&app, attended_rooms), app.clone()));
        }
        node.spawn(async move {
            loop {
                tokio::time::sleep(FORGET_ADDRESSES_EVERY).await;
                app.gate.addresses.forget_idle(Instant::now());
            }
        });
        Ok(server)
    }

    /// Where it listens, with the port that the system chose if the config's was 0.
    pub fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    /// Where share links point, which [`Config::https`] decides if [`Config::public_url`] doesn't.
    pub fn public_url(&self) -> Option<&str> {
        self.app.config.public_url.as_deref()
    }

    /// The page, the WebSocket and the HTTP routes, to pass to [`Router::nest_service`] under any sub-path.
    ///
    /// Serve your app [with connect info](Router::into_make_service_with_connect_info), a `SocketAddr`, or else all
    /// players share one address's limits. The limits on plain HTTP connections are then your server's to keep.
    pub fn router(&self) -> Router {
        net::routes(&self.app)
    }

    /// Closes every socket with code 1012, and then the store, within 5 s. Nothing needs saving: whatever anyone saw
    /// is stored already.
    pub async fn shutdown(self) {
        let App { gate, rooms, events, .. } = &*self.app;
        tracing::info!(connections = gate.sockets.used(), "stopping");
        gate.stopping.cancel();
        gate.connections.close();
        let goodbye = async {
            gate.connections.wait().await;
            // Each task stores that its players are gone before it ends, so other nodes needn't wait to learn it.
            while !rooms.runner.is_idle() || !events.runner.is_idle() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        let _ = tokio::time::timeout(GOODBYE_TIMEOUT, goodbye).await;
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, self.node.stop()).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.app.gate.stopping.cancel();
        self.node.stopping.cancel();
    }
}

async fn open(config: &Config, metrics: Arc<Metrics>) -> anyhow::Result<Arc<Node>> {
    let (database, role, nats): (Arc<dyn Database>, _, _) = match config.storage.clone() {
        Storage::Folder(folder) => {
            (Arc::new(tokio::task::spawn_blocking(move || Sqlite::open(&folder)).await??), Role::Alone, None)
        }
        Storage::Cluster { postgres, nats, ca } => {
            let postgres = Postgres::connect(&postgres, ca.as_deref()).await?;
            (Arc::new(postgres), Role::ClusterNode, Some(Nats::connect(&nats, ca.as_deref()).await?))
        }
    };
    Ok(Node::start(Store::start(database, config.commit_spacing, metrics), role, nats, config.lifetimes()).await?)
}
