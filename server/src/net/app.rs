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
use crate::groups::Groups;
use crate::limits::{Addresses, Limit, Quota};
use crate::metrics::Metrics;
use crate::players::Players;
use crate::push::Push;
use crate::rooms::Rooms;
use crate::store::Store;

/// The most memory that large answers may hold while their readers haven't taken them, over all addresses.
const MAX_UNREAD_BYTES: usize = 64 << 20;

pub(crate) struct App {
    pub rooms: Arc<Rooms>,
    pub events: Arc<Events>,
    pub groups: Arc<Groups>,
    pub players: Arc<Players>,
    pub push: Arc<Push>,
    pub store: Arc<Store>,
    pub compute: Arc<ComputePool>,
    pub metrics: Arc<Metrics>,
    pub config: Config,
    pub gate: Gate,
}

/// Lets connections in, within the limits, and sends them away when the server stops.
pub(crate) struct Gate {
    pub addresses: Addresses,
    pub sockets: Arc<Limit>,
    pub unread_bytes: Arc<Limit>,
    pub stopping: CancellationToken,
    /// The connections that shutdown waits for.
    pub connections: TaskTracker,
}

impl Gate {
    pub fn new(config: &Config) -> Gate {
        Gate {
            addresses: Addresses::new(config.limits.clone(), config.trusted_proxies.clone()),
            sockets: Limit::new(config.limits.max_connections),
            unread_bytes: Limit::new(MAX_UNREAD_BYTES),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        }
    }
}

/// The quota of the address that a request is from.
pub(super) struct Caller(pub Arc<Quota>);

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Caller, Self::Rejection> {
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Ok(Caller(app.gate.addresses.quota(app.gate.addresses.client(peer, &parts.headers))))
    }
}
