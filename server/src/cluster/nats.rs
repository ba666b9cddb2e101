//! Connecting to NATS, and saying what is wrong when that fails. No message here quotes a URL, which holds a password.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, anyhow};
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;

use crate::store::tls::{self, Verification};

/// Succeeds even if NATS is down, and keeps trying.
pub(super) async fn connect(urls: &str, ca: Option<&Path>) -> Result<Client> {
    let unreadable = || anyhow!("--nats can't be read; write it as nats://USER:PASSWORD@HOST:PORT, or tls://…");
    let last_logged = Mutex::new(None);
    let mut options = ConnectOptions::new()
        .name("noughts")
        .retry_on_initial_connect()
        .ping_interval(Duration::from_secs(2))
        .event_callback(move |event| {
            // Once for each cause, not once an attempt.
            let problem = problem(&event);
            let is_news = last_logged.lock().is_ok_and(|mut last| last.replace(problem) != Some(problem));
            match problem {
                None if is_news => tracing::info!("connected to NATS"),
                Some(problem) if is_news => tracing::warn!(%event, "{problem}; rooms are polled meanwhile"),
                _ => {}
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
        options = options.tls_client_config(tls::client_config(ca, Verification::AuthorityAndName)?);
    }
    Ok(options.connect(servers).await?)
}

/// The library gives the reason for a failed attempt only as text.
fn problem(event: &Event) -> Option<&'static str> {
    let text = event.to_string().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
    Some(match event {
        Event::Connected => return None,
        Event::ClientError(_) | Event::ServerError(_) if mentions(&["authoriz", "authentic"]) => {
            "NATS refused the user or the password"
        }
        Event::ClientError(_) if mentions(&["tls", "certificate", "corrupt message", "handshake"]) => {
            "TLS with NATS failed: check tls:// and --cluster-ca"
        }
        Event::ClientError(_) | Event::Disconnected => "NATS can't be reached at its address",
        _ => "NATS reports trouble",
    })
}
