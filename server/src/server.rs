//! Puts a server together from its parts, and takes it apart again.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use tokio::net::TcpListener;

use crate::cluster::ClusterBus;
use crate::config::{Config, Storage};
use crate::events::Events;
use crate::net::{self, App};
use crate::players::Players;
use crate::rooms::{self, Rooms};
use crate::services::Services;
use crate::store::{Postgres, Role, Sqlite, Store};

/// How long sockets get to hear that the server is stopping, and then how long the store gets to close.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const FORGET_ADDRESSES_EVERY: Duration = Duration::from_secs(30);

/// A running server, on the tokio runtime that started it. Dropping it stops it without waiting.
pub struct Server {
    app: Arc<App>,
    services: Arc<Services>,
    rooms: Rooms,
    events: Events,
    address: Option<SocketAddr>,
}

/// Why a server couldn't start: a port that is taken, or a store that can't be opened.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct StartError(anyhow::Error);

impl Server {
    /// Opens the store, migrating an older one, and listens if the config says to.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let start = async { Server::start_on(config.listen.map(net::bind).transpose()?, config).await };
        start.await.map_err(StartError)
    }

    pub(crate) async fn start_on(listener: Option<TcpListener>, config: Config) -> anyhow::Result<Server> {
        let address = listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let metrics_listener = config.metrics_listen.map(net::bind).transpose()?;
        let services = open(&config).await?;
        let latest_notice = services.store.latest_notice().await;
        let rooms = Rooms::new(services.clone());
        let events = Events::new(services.clone(), rooms.clone());
        let players = Players::new(services.clone(), rooms.clone(), events.clone());
        let keep_games = config.keep_games;
        let app = Arc::new(App::new(config, &services, rooms.clone(), events.clone(), players.clone()));
        let server = Server {
            app: app.clone(),
            services: services.clone(),
            rooms: rooms.clone(),
            events: events.clone(),
            address,
        };

        let background = &services.background;
        background.spawn(players.clone().keep_reading_notices(latest_notice?));
        background.spawn(players.keep_cleaning_up(keep_games));
        background.spawn(events.keep_waking());
        background.spawn(rooms::look_after(rooms, services.clone()));
        for (listener, routes) in [(listener, net::routes(&app)), (metrics_listener, net::metrics_routes(&app))] {
            if let Some(listener) = listener {
                background.spawn(net::accept(listener, routes, app.clone()));
            }
        }
        background.spawn(async move {
            loop {
                tokio::time::sleep(FORGET_ADDRESSES_EVERY).await;
                app.addresses.forget_idle(Instant::now());
            }
        });
        Ok(server)
    }

    /// Where it listens, with the port that the system chose if the config's was 0.
    pub fn address(&self) -> Option<SocketAddr> {
        self.address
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
        tracing::info!(connections = self.app.sockets.used(), "stopping");
        self.app.stopping.cancel();
        self.app.connections.close();
        let goodbye = async {
            self.app.connections.wait().await;
            self.events.emptied().await;
            self.rooms.emptied().await;
        };
        let _ = tokio::time::timeout(GOODBYE_TIMEOUT, goodbye).await;
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, self.services.stop()).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.app.stopping.cancel();
        self.services.background.stopping.cancel();
    }
}

async fn open(config: &Config) -> anyhow::Result<Arc<Services>> {
    match config.storage.clone() {
        Storage::Folder(folder) => {
            let sqlite = tokio::task::spawn_blocking(move || Sqlite::open(&folder)).await??;
            Services::start(Store::new(Arc::new(sqlite)), Role::Alone, None, config).await
        }
        Storage::Cluster { postgres, nats, ca } => {
            let postgres = Arc::new(Postgres::connect(&postgres, ca.as_deref()).await?);
            let bus = ClusterBus::connect(&nats, ca.as_deref(), postgres.clone()).await?;
            Services::start(Store::new(postgres), Role::ClusterNode, Some(bus), config).await
        }
    }
}
