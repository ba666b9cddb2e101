//! Everything that faces a peer: connections, the WebSocket, the HTTP routes and the page.

mod accept;
mod api;
mod app;
mod meter;
mod page;
mod refused;
mod session;
mod socket;
mod timers;

use std::sync::Arc;

use axum::Router;
use axum::extract::{OriginalUri, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

pub(crate) use self::accept::{accept, accept_tls, bind, bind_public};
pub(crate) use self::app::{App, Gate};
use crate::limits::Limit;

pub(crate) fn routes(app: &Arc<App>) -> Router {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .merge(api::routes(app))
        .merge(page::routes().route_layer(middleware::from_fn(end_home_with_a_slash)))
        .fallback(page::unknown_address)
        .with_state(app.clone())
}

/// The page's addresses are relative, so under a sub-path it must be at `/games/` and not at `/games`.
async fn end_home_with_a_slash(OriginalUri(whole): OriginalUri, request: Request, next: Next) -> Response {
    match whole.path().rsplit('/').next() {
        Some(last) if request.uri().path() == "/" && !last.is_empty() => {
            Redirect::temporary(&format!("./{last}/")).into_response()
        }
        _ => next.run(request).await,
    }
}

pub(crate) fn metrics_routes(app: &Arc<App>, attended_rooms: Arc<Limit>) -> Router {
    let metrics = move |State(app): State<Arc<App>>| async move {
        let text = app.metrics.encode(app.gate.sockets.used(), attended_rooms.used(), app.store.size().await.ok());
        ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    Router::new().route("/metrics", get(metrics)).with_state(app.clone())
}
