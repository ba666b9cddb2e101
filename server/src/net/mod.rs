//! Everything that faces a peer: connections, the WebSocket, the HTTP routes, and the limits on them.

mod accept;
mod addresses;
mod allowance;
mod api;
mod page;
mod refused;
mod session;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub(crate) use self::accept::{accept, bind};
pub(crate) use self::addresses::Addresses;
use crate::gate::Gate;
use crate::hub::Hub;
use crate::options::Limits;

/// What every connection shares.
pub(crate) struct App {
    pub hub: Arc<Hub>,
    pub limits: Limits,
    pub addresses: Addresses,
    pub sockets: Arc<Gate>,
    pub public_url: Option<String>,
    pub stopping: CancellationToken,
    /// The connections that shutdown waits for.
    pub tasks: TaskTracker,
}

pub(crate) fn routes(app: &Arc<App>) -> Router {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .merge(api::routes(app))
        .merge(page::routes())
        .with_state(app.clone())
}

pub(crate) fn metrics_routes(app: &Arc<App>) -> Router {
    let metrics = |State(app): State<Arc<App>>| async move {
        let text = app.hub.metrics.encode(app.sockets.count(), app.hub.attended_rooms.count());
        ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    Router::new().route("/metrics", get(metrics)).with_state(app.clone())
}
