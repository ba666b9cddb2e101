//! The accept loop. It is ours, not axum's, for the sake of time limits and a cap on connections.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::ConnectInfo;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::{Request, service};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_rustls::TlsAcceptor;
use tower_service::Service;

use super::app::App;

/// Connections that are not WebSockets, or not yet. More wait in the kernel's queue.
const MAX_HTTP_CONNECTIONS: usize = 8192;
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// Longer than a load balancer's usual minute, so that it never sends a request on a connection that is closing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);
/// Ends a connection whose peer has stopped reading an answer. Any other is closed politely, a little earlier.
const MAX_HTTP_LIFETIME: Duration = Duration::from_secs(300);
const LAST_ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
/// What the kernel keeps for a peer that has stopped reading. Its own limit is megabytes.
const KERNEL_BUFFER_BYTES: u32 = 64 * 1024;

pub(crate) fn bind(address: SocketAddr) -> Result<TcpListener> {
    socket_for(address).and_then(|socket| listen(socket, address)).with_context(|| format!("can't listen on {address}"))
}

/// Binds one of a domain's two ports, which `flag` sets. Every interface includes IPv6's here, if the machine has any,
/// because browsers and authorities prefer a name's AAAA record.
pub(crate) fn bind_public(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let both_families = || {
        let address = SocketAddr::from((Ipv6Addr::UNSPECIFIED, address.port()));
        let socket = socket_for(address)?;
        socket2::SockRef::from(&socket).set_only_v6(false)?;
        listen(socket, address)
    };
    if address.ip() == Ipv4Addr::UNSPECIFIED
        && let Ok(listener) = both_families()
    {
        return Ok(listener);
    }
    socket_for(address).and_then(|socket| listen(socket, address)).map_err(|cause| {
        let cure = match cause.kind() {
            ErrorKind::AddrInUse => "Stop the program that has the port, or put this server behind it without --domain",
            ErrorKind::PermissionDenied => {
                "Allow low ports with `sudo setcap cap_net_bind_service=+ep` on this program, or with \
                 AmbientCapabilities=CAP_NET_BIND_SERVICE in its systemd unit"
            }
            _ => "Check that the address is this machine's",
        };
        anyhow::anyhow!("can't listen on {address}: {cause}. {cure}; {flag} names another port.")
    })
}

fn socket_for(address: SocketAddr) -> io::Result<TcpSocket> {
    if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }
}

fn listen(socket: TcpSocket, address: SocketAddr) -> io::Result<TcpListener> {
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(KERNEL_BUFFER_BYTES)?;
    socket.set_recv_buffer_size(KERNEL_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// What HTTP is spoken over. It is a type parameter, so that a plain connection holds nothing for TLS.
trait Transport: Clone + Send + 'static {
    type Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static;

    fn open(self, stream: TcpStream) -> impl Future<Output = io::Result<Self::Stream>> + Send;
}

#[derive(Clone)]
struct Plain;

impl Transport for Plain {
    type Stream = TcpStream;

    async fn open(self, stream: TcpStream) -> io::Result<TcpStream> {
        Ok(stream)
    }
}

impl Transport for TlsAcceptor {
    type Stream = Box<tokio_rustls::server::TlsStream<TcpStream>>;

    async fn open(self, stream: TcpStream) -> io::Result<Self::Stream> {
        self.accept(stream).await.map(Box::new)
    }
}

/// Serves until the server stops.
pub(crate) async fn accept(listener: TcpListener, routes: Router, app: Arc<App>) {
    accept_over(Plain, listener, routes, app).await;
}

/// Serves until the server stops. A handshake counts as part of a connection's first request, for every limit.
pub(crate) async fn accept_tls(tls: TlsAcceptor, listener: TcpListener, routes: Router, app: Arc<App>) {
    accept_over(tls, listener, routes, app).await;
}

async fn accept_over(transport: impl Transport + Sync, listener: TcpListener, routes: Router, app: Arc<App>) {
    let permits = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    let accepting = async {
        let mut was_failing = false;
        while let Ok(permit) = permits.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    was_failing = false;
                    let is_crowded = permits.available_permits() < MAX_HTTP_CONNECTIONS / 2;
                    let connection = serve(transport.clone(), stream, peer, routes.clone(), app.clone(), is_crowded);
                    app.gate.connections.spawn(async move { (connection.await, drop(permit)) });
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
    app.gate.stopping.run_until_cancelled(accepting).await;
}

async fn serve(
    transport: impl Transport,
    stream: TcpStream,
    peer: SocketAddr,
    routes: Router,
    app: Arc<App>,
    is_crowded: bool,
) {
    // A trusted proxy carries everyone's connections, so they aren't counted against it.
    let quota = (!app.gate.addresses.is_trusted(peer.ip())).then(|| app.gate.addresses.quota(peer.ip()));
    let permit = quota.as_ref().map(|quota| quota.http_connections.try_acquire());
    if let Some(None) = permit {
        return;
    }
    // Where connections are running short, idle ones must make way sooner: a browser keeps six.
    let is_crowded = is_crowded || quota.as_ref().is_some_and(|quota| quota.http_connections.is_half_full());
    let first_request_timeout = app.config.limits.hello_timeout;
    let first_request_due = Instant::now() + first_request_timeout;
    let _ = stream.set_nodelay(true);
    let opening = timeout_at(first_request_due, transport.open(stream));
    let Some(Ok(Ok(stream))) = app.gate.stopping.run_until_cancelled(opening).await else { return };

    let has_asked = AtomicBool::new(false);
    let service = service::service_fn(|mut request: Request<Incoming>| {
        has_asked.store(true, Relaxed);
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_crowded { first_request_timeout } else { IDLE_TIMEOUT.max(first_request_timeout) })
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let serving = async {
        let mut connection = pin!(connection);
        if timeout_at(first_request_due, &mut connection).await.is_err()
            && has_asked.load(Relaxed)
            && timeout(MAX_HTTP_LIFETIME - LAST_ANSWER_TIMEOUT, &mut connection).await.is_err()
        {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(LAST_ANSWER_TIMEOUT, connection).await;
        }
    };
    app.gate.stopping.run_until_cancelled(serving).await;
}
