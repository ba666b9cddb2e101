//! The push services that the server may call. Each has its own queue, so that a slow one holds up no other.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use noughts_protocol::{Cause, Error, ErrorKind};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep_until};
use url::Url;

use crate::limits::{Limit, Permit};

/// The browsers' own services. A host may be one of these, or lie under one that begins with a dot.
const BROWSERS_HOSTS: [&str; 5] =
    ["fcm.googleapis.com", "jmt17.google.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];
const MAX_ENDPOINT_BYTES: usize = 2048;
/// How many messages may wait for one service. More are dropped.
const MAX_WAITING: usize = 2048;
const MAX_AT_ONCE: usize = 16;

pub(super) struct Services(Vec<Service>);

pub(super) struct Service {
    /// One of [`BROWSERS_HOSTS`], or an origin that the operator gave.
    name: String,
    waiting: Arc<Limit>,
    turns: Semaphore,
    paused_until: Mutex<Instant>,
    is_failing: AtomicBool,
}

impl Services {
    pub fn new(other_origins: &[String]) -> Services {
        let service = |name: &str| Service {
            name: name.to_owned(),
            waiting: Limit::new(MAX_WAITING),
            turns: Semaphore::new(MAX_AT_ONCE),
            paused_until: Mutex::new(Instant::now()),
            is_failing: AtomicBool::new(false),
        };
        Services(BROWSERS_HOSTS.into_iter().chain(other_origins.iter().map(String::as_str)).map(service).collect())
    }

    /// The service that an endpoint is on. A peer chooses the endpoint, so any other address is refused.
    pub fn find(&self, endpoint: &str) -> Result<&Service, Error> {
        let is_plain =
            |url: &Url| url.username().is_empty() && url.password().is_none() && endpoint.len() <= MAX_ENDPOINT_BYTES;
        let url = endpoint.parse::<Url>().ok().filter(is_plain);
        url.and_then(|url| self.0.iter().find(|service| service.has(&url))).ok_or_else(|| {
            let message = "This server sends notifications only through Google, Mozilla, Apple and Microsoft.";
            Error::new(ErrorKind::NotAllowed, message).because(Cause::UnknownPushService)
        })
    }
}

impl Service {
    fn has(&self, url: &Url) -> bool {
        let is_its_host = |host: &str| host == self.name || (self.name.starts_with('.') && host.ends_with(&self.name));
        url.origin().ascii_serialization() == self.name
            || (url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_its_host))
    }

    /// `None` if too many messages are waiting already.
    pub fn join_queue(&self) -> Option<Permit> {
        self.waiting.try_acquire()
    }

    /// Waits until the service may be sent one more request.
    pub async fn take_turn(&self) -> Option<SemaphorePermit<'_>> {
        let turn = self.turns.acquire().await.ok();
        let paused_until = *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
        sleep_until(paused_until).await;
        turn
    }

    /// Sends the service nothing for a while, as it has asked.
    pub fn pause(&self, time: Duration) {
        let mut until = self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
        *until = (*until).max(Instant::now() + time);
    }

    /// Only the first of a run of failures is logged.
    pub fn note_failure(&self, cause: &anyhow::Error) {
        if !self.is_failing.swap(true, Relaxed) {
            tracing::warn!(service = self.name, cause = format!("{cause:#}"), "a push service didn't take a message");
        }
    }

    pub fn note_success(&self) {
        self.is_failing.store(false, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_browsers_services_and_the_operators_are_found() {
        let services = Services::new(&["http://127.0.0.1:9000".to_owned()]);
        for (endpoint, is_allowed) in [
            ("https://fcm.googleapis.com/fcm/send/x", true),
            ("https://updates.push.services.mozilla.com/wpush/v2/x", true),
            ("https://web.push.apple.com:443/x", true),
            ("https://wns2-par02p.notify.windows.com/w/?token=x", true),
            ("http://127.0.0.1:9000/x", true),
            ("http://127.0.0.1:9001/x", false),
            ("http://fcm.googleapis.com/x", false),
            ("https://fcm.googleapis.com:8443/x", false),
            ("https://fcm.googleapis.com.example.org/x", false),
            ("https://fcm.googleapis.com@example.org/x", false),
            ("https://example.org\\@fcm.googleapis.com/x", false),
            ("https://notpush.apple.com/x", false),
            ("", false),
        ] {
            assert_eq!(services.find(endpoint).is_ok(), is_allowed, "{endpoint}");
        }
    }
}
