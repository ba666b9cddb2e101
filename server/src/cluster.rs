//! How a node learns that another has changed one of its rooms.
//!
//! NATS only hastens the news. Each node also polls PostgreSQL for its rooms' versions, which mends whatever
//! NATS loses. A room records which nodes have a socket in it, so each node needs just one subject, its own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, anyhow};
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use futures_util::{FutureExt, StreamExt};
use noughts_protocol::RoomCode;
use percent_encoding::percent_decode_str;

use crate::hub::Hub;
use crate::store::{self, Postgres, Version};
use crate::time::NodeId;
use crate::tls;

const POLL: Duration = Duration::from_secs(2);
const POLL_WITHOUT_NATS: Duration = Duration::from_millis(250);
const CODES_PER_POLL: usize = 4096;

#[derive(Clone)]
pub(crate) struct Herald(Client);

impl Herald {
    /// Succeeds even if NATS is down, and keeps trying. No error here quotes the URL.
    pub async fn connect(urls: &str, ca: Option<&Path>) -> Result<Herald> {
        let unreadable = || anyhow!("--nats can't be read; write it as nats://USER:PASSWORD@HOST:PORT, or tls://…");
        let in_trouble = AtomicBool::new(false);
        let mut options = ConnectOptions::new()
            .name("noughts")
            .retry_on_initial_connect()
            .ping_interval(Duration::from_secs(2))
            .event_callback(move |event| {
                // Once an outage, not once an attempt.
                match (in_trouble.swap(event != Event::Connected, Relaxed), event) {
                    (_, Event::Connected) => tracing::info!("connected to NATS"),
                    (false, event) => tracing::warn!(%event, "trouble with NATS; rooms are polled meanwhile"),
                    (true, _) => {}
                }
                async {}
            });
        let mut servers = Vec::new();
        for text in urls.split(',') {
            let mut url = text.trim().parse::<ServerAddr>().map_err(|_| unreadable())?.into_inner();
            let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
            options = match (url.username(), url.password()) {
                ("", None) => options,
                (token, None) => options.token(decoded(token)),
                (user, Some(password)) => options.user_and_password(decoded(user), decoded(password)),
            };
            // So that the library can't log them.
            url.set_password(None).and(url.set_username("")).map_err(|()| unreadable())?;
            servers.push(ServerAddr::from_url(url).map_err(|_| unreadable())?);
        }
        // Given a TLS set-up, the library insists on TLS.
        if servers.iter().any(ServerAddr::tls_required) {
            options = options.tls_client_config(tls::client_config(ca)?);
        }
        Ok(Herald(options.connect(servers).await?))
    }

    /// Never waits: what can't be sent now is left to polling.
    pub fn announce(&self, code: RoomCode, Version { room, seq }: Version, nodes: Vec<NodeId>) {
        for node in nodes.into_iter().filter(|_| self.is_connected()) {
            let publish = self.0.publish(subject(node), format!("{code} {room} {seq}").into());
            let _ = tokio::task::unconstrained(publish).now_or_never();
        }
    }

    pub async fn keep_listening(self, hub: Arc<Hub>) {
        let Ok(mut news) = self.0.subscribe(subject(hub.timekeeper.node)).await else {
            return tracing::warn!("can't subscribe on NATS; rooms are only polled");
        };
        while let Some(message) = news.next().await {
            if let Some((code, version)) = parse(&message.payload) {
                hub.note_stored(code, Some(version));
            }
        }
    }

    pub async fn keep_polling(self, hub: Arc<Hub>, postgres: Arc<Postgres>) {
        loop {
            tokio::time::sleep(if self.is_connected() { POLL } else { POLL_WITHOUT_NATS }).await;
            for codes in hub.codes().chunks(CODES_PER_POLL).filter(|_| !hub.metrics.store_is_failing()) {
                let Ok(versions) = store::patiently(postgres.versions(codes)).await else { break };
                codes.iter().for_each(|code| hub.note_stored(*code, versions.get(code).copied()));
            }
        }
    }

    fn is_connected(&self) -> bool {
        self.0.connection_state() == State::Connected
    }
}

fn subject(node: NodeId) -> String {
    format!("noughts.node.{node}")
}

fn parse(payload: &[u8]) -> Option<(RoomCode, Version)> {
    let mut words = str::from_utf8(payload).ok()?.split(' ');
    Some((words.next()?.parse().ok()?, Version { room: words.next()?.parse().ok()?, seq: words.next()?.parse().ok()? }))
}
