//! The accept loop. It is ours, not axum's, for the sake of a time limit on headers and a cap on connections.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::{Request, service};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tower_service::Service;

use super::App;

/// Connections that are not WebSockets, or not yet. More wait in the kernel's queue.
const MAX_HTTP_CONNECTIONS: usize = 8192;
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// Ends a connection whose peer has stopped reading a response.
const MAX_HTTP_LIFETIME: Duration = Duration::from_secs(300);
/// What the kernel keeps for a peer that has stopped reading. Its own limit is megabytes.
const KERNEL_BUFFER_BYTES: u32 = 64 * 1024;

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub SocketAddr);

pub(crate) fn bind(address: SocketAddr) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(KERNEL_BUFFER_BYTES)?;
        socket.set_recv_buffer_size(KERNEL_BUFFER_BYTES)?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    listen().with_context(|| format!("can't listen on {address}"))
}

/// Serves until the server stops.
pub(crate) async fn accept(listener: TcpListener, routes: Router, app: Arc<App>) {
    let places = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    let accepting = async {
        let mut was_failing = false;
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    was_failing = false;
                    let connection = serve(stream, peer, routes.clone(), app.clone());
                    app.tasks.spawn(async move { (connection.await, drop(place)) });
                }
                // Out of file descriptors, most likely. Those who are connected play on.
                Err(cause) => {
                    if !std::mem::replace(&mut was_failing, true) {
                        tracing::warn!(%cause, "can't accept connections just now");
                    }
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
            }
        }
    };
    app.stopping.run_until_cancelled(accepting).await;
}

async fn serve(stream: TcpStream, peer: SocketAddr, routes: Router, app: Arc<App>) {
    let Ok(_place) = app.addresses.admit_http(peer.ip()) else { return };
    let _ = stream.set_nodelay(true);
    let service = service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Peer(peer));
        routes.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.limits.hello_timeout)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    app.stopping.run_until_cancelled(tokio::time::timeout(MAX_HTTP_LIFETIME, connection)).await;
}
