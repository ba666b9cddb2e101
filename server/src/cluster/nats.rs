//! Connecting to NATS, and saying what is wrong when that fails. No message here quotes a URL, which holds a password.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, anyhow};
use async_nats::{Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;

use crate::store::tls::{self, Verification};

/// Succeeds even if NATS is down, and keeps trying.
pub(super) async fn connect(urls: &str, ca: Option<&Path>) -> Result<Client> {
    let (options, servers) = read_urls(urls, ca)?;
    let (urls, ca, is_down) = (urls.to_owned(), ca.map(Path::to_owned), AtomicBool::new(false));
    let log = move |event| {
        if event == Event::Connected {
            is_down.store(false, Relaxed);
            tracing::info!("connected to NATS");
        } else if matches!(event, Event::ClientError(_) | Event::ServerError(_))
            && !is_down.swap(true, Relaxed)
            && let Ok((options, servers)) = read_urls(&urls, ca.as_deref())
        {
            // The event leaves out why an attempt failed, so one more is made to find out, once for each outage.
            tokio::spawn(async move {
                if let Err(cause) = options.connect(servers).await {
                    tracing::warn!(%cause, "{}; rooms are polled meanwhile", problem(&cause));
                }
            });
        }
        async {}
    };
    let options = options.retry_on_initial_connect().ping_interval(Duration::from_secs(2)).event_callback(log);
    Ok(options.connect(servers).await?)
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
        // So that the library can't log them.
        url.set_password(None).and(url.set_username("")).map_err(|()| unreadable())?;
        servers.push(ServerAddr::from_url(url).map_err(|_| unreadable())?);
    }
    // Given a TLS set-up, the library insists on TLS.
    if servers.iter().any(ServerAddr::tls_required) {
        options = options.tls_client_config(tls::client_config(ca, Verification::AuthorityAndName)?);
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
