//! Sending news through NATS, and saying what is wrong when that fails.
//! No message here quotes a URL, which holds a password.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use async_nats::connection::State;
use async_nats::{Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use futures_util::{FutureExt, Stream, StreamExt, stream};
use noughts_room::NodeId;
use noughts_tls::{Checks, Trust};
use percent_encoding::percent_decode_str;

use crate::store::News;

/// Each node listens on this, followed by its id.
const SUBJECT_PREFIX: &str = "noughts.node";

pub(crate) struct Nats {
    client: Client,
    /// Whether NATS has refused to let this user publish or subscribe. It leaves the connection open when it does.
    is_forbidden: Arc<AtomicBool>,
}

impl Nats {
    /// Succeeds even if NATS is down, and keeps trying.
    pub async fn connect(urls: &str, ca: Option<&Path>) -> Result<Nats> {
        let (options, servers) = read_urls(urls, ca)?;
        let is_forbidden = Arc::new(AtomicBool::new(false));
        let (urls, ca) = (urls.to_owned(), ca.map(Path::to_owned));
        let (is_down, is_known_forbidden) = (AtomicBool::new(false), is_forbidden.clone());
        let log = move |event| {
            match event {
                Event::Connected => {
                    is_down.store(false, Relaxed);
                    is_known_forbidden.store(false, Relaxed);
                    tracing::info!("connected to NATS");
                }
                Event::ServerError(cause) if cause.to_string().to_lowercase().contains("permissions violation") => {
                    let is_first_refusal = !is_known_forbidden.swap(true, Relaxed);
                    if is_first_refusal {
                        tracing::error!(
                            "NATS refused a subject: let this user publish and subscribe to {SUBJECT_PREFIX}.*; \
                             rooms are polled meanwhile"
                        );
                    }
                }
                Event::ClientError(_) | Event::ServerError(_) if !is_down.swap(true, Relaxed) => {
                    tokio::spawn(log_why_down(urls.clone(), ca.clone()));
                }
                _ => {}
            }
            async {}
        };
        let options = options.retry_on_initial_connect().ping_interval(Duration::from_secs(2)).event_callback(log);
        Ok(Nats { client: options.connect(servers).await?, is_forbidden })
    }

    /// Whether news can be expected to get through.
    pub fn is_working(&self) -> bool {
        self.is_connected() && !self.is_forbidden.load(Relaxed)
    }

    /// This never waits. What can't be sent now is left to polling.
    pub fn send(&self, node: NodeId, news: &News) {
        if self.is_connected() {
            let payload = serde_json::to_vec(news).expect("news is plain data");
            let _ = tokio::task::unconstrained(self.client.publish(subject(node), payload.into())).now_or_never();
        }
    }

    pub fn listen(&self, node: NodeId) -> impl Stream<Item = News> {
        let subscribe = async move {
            let subscription = self.client.subscribe(subject(node)).await;
            // An empty message to this node itself shows at once whether it may publish.
            let _ = self.client.publish(subject(node), "".into()).await;
            stream::iter(subscription).flatten()
        };
        stream::once(subscribe).flatten().filter_map(async |message| serde_json::from_slice(&message.payload).ok())
    }

    fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }
}

fn subject(node: NodeId) -> String {
    format!("{SUBJECT_PREFIX}.{}", node.0)
}

/// The library's event leaves out why an attempt to connect failed, so one more attempt is made to find out.
async fn log_why_down(urls: String, ca: Option<std::path::PathBuf>) {
    if let Ok((options, servers)) = read_urls(&urls, ca.as_deref())
        && let Err(cause) = options.connect(servers).await
    {
        tracing::warn!(%cause, "{}; rooms are polled meanwhile", problem(&cause));
    }
}

fn read_urls(urls: &str, ca: Option<&Path>) -> Result<(ConnectOptions, Vec<ServerAddr>)> {
    let unreadable = || anyhow!("--nats can't be read; write it as nats://USER:PASSWORD@HOST:PORT, or tls://…");
    let (mut options, mut servers) = (ConnectOptions::new().name("noughts"), Vec::new());
    for text in urls.split(',') {
        let mut url = text.trim().parse::<ServerAddr>().map_err(|_| unreadable())?.into_inner();
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match (url.username(), url.password()) {
            ("", None) => options,
            (token, None) => options.token(decoded(token)),
            (user, Some(password)) => options.user_and_password(decoded(user), decoded(password)),
        };
        // The credentials are taken out of the URL, so that the library can't log them.
        url.set_password(None).and(url.set_username("")).map_err(|()| unreadable())?;
        servers.push(ServerAddr::from_url(url).map_err(|_| unreadable())?);
    }
    // Given a TLS set-up, the library insists on TLS.
    if servers.iter().any(ServerAddr::tls_required) {
        let trust = Trust::only(ca, Checks::AuthorityAndName).context("can't read the certificates in --cluster-ca")?;
        options = options.tls_client_config(trust.into_config()?);
    }
    Ok((options, servers))
}

fn problem(cause: &ConnectError) -> &'static str {
    // A failed handshake comes as an I/O error.
    let text = cause.to_string().to_lowercase();
    let is_about_tls = ["tls", "certificate", "corrupt message", "handshake"].iter().any(|word| text.contains(word));
    match cause.kind() {
        ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation => {
            "NATS refused the user or the password"
        }
        _ if is_about_tls => "TLS with NATS failed: check tls:// and --cluster-ca",
        _ => "NATS can't be reached at its address",
    }
}
