//! What every connection shares.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::compute::ComputePool;
use crate::config::Config;
use crate::events::Events;
use crate::limits::{Account, Addresses, Limit};
use crate::metrics::Metrics;
use crate::players::Players;
use crate::rooms::{Rooms, Seekers};
use crate::services::Services;
use crate::store::Store;

/// Held for large answers that their readers haven't taken yet, over all addresses.
const MAX_UNREAD_BYTES: usize = 64 << 20;

pub(crate) struct App {
    pub(super) rooms: Rooms,
    pub(super) seekers: Seekers,
    pub(super) events: Events,
    pub(super) players: Players,
    pub(super) store: Arc<Store>,
    pub(super) compute: Arc<ComputePool>,
    pub(super) metrics: Arc<Metrics>,
    pub(super) attended_rooms: Arc<Limit>,
    pub(super) unread_bytes: Arc<Limit>,
    pub(super) config: Config,
    pub addresses: Addresses,
    pub sockets: Arc<Limit>,
    pub stopping: CancellationToken,
    /// The connections that shutdown waits for.
    pub connections: TaskTracker,
}

impl App {
    pub fn new(config: Config, services: &Services, rooms: Rooms, events: Events, players: Players) -> App {
        App {
            seekers: Seekers::new(rooms.clone(), services.store.clone()),
            rooms,
            events,
            players,
            store: services.store.clone(),
            compute: services.compute.clone(),
            metrics: services.metrics.clone(),
            attended_rooms: services.attended_rooms.clone(),
            unread_bytes: Limit::new(MAX_UNREAD_BYTES),
            addresses: Addresses::new(config.limits.clone(), config.trusted_proxies.clone()),
            sockets: Limit::new(config.limits.max_connections),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
            config,
        }
    }
}

/// The account of the address that a request is from.
pub(super) struct Caller(pub Arc<Account>);

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Caller, Self::Rejection> {
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Ok(Caller(app.addresses.account(app.addresses.client(peer, &parts.headers))))
    }
}
