//! Web Push (RFC 8030): tells a player's devices that a room is waiting for them.
//!
//! A room only hands an alert over, and never waits for it. Alerts are held in memory alone, so a crash may lose one,
//! but none is sent twice.

mod message;
mod services;
mod vapid;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use noughts_protocol::{Alert, Error, PushSubscription};
use reqwest::header::{AUTHORIZATION, RETRY_AFTER};
use reqwest::{Response, StatusCode, redirect};
use tokio::sync::OnceCell;

use self::message::Recipient;
use self::services::{Service, Services};
use self::vapid::Vapid;
use crate::limits::Limit;
use crate::store::Store;

/// How many alerts may be waiting for the store at once. More are dropped.
const MAX_ALERTS: usize = 4096;
const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ATTEMPTS: u32 = 3;
/// The wait after a first refusal that doesn't say how long to wait. It doubles with each further one.
const USUAL_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_hours(1);

pub(crate) struct Push {
    store: Arc<Store>,
    services: Services,
    vapid: Vapid,
    alerts: Arc<Limit>,
    /// It is made when first needed, since many servers never send anything.
    client: OnceCell<reqwest::Client>,
}

/// What came of one attempt to send a message.
enum Attempt {
    /// It was accepted, or may have been, or never will be.
    Done,
    /// The subscription has ended.
    Gone,
    /// The service didn't take it, and asks for a pause, perhaps of a stated length.
    Later(Option<Duration>),
}

impl Push {
    pub fn new(store: Arc<Store>, other_services: &[String], public_url: Option<&str>) -> Arc<Push> {
        let (services, vapid) = (Services::new(other_services), Vapid::new(store.clone(), public_url));
        Arc::new(Push { store, services, vapid, alerts: Limit::new(MAX_ALERTS), client: OnceCell::new() })
    }

    pub async fn public_key(&self) -> Result<String, Error> {
        self.vapid.public_key().await
    }

    /// Refuses a subscription that nothing could be sent to, or that would have the server call some other address.
    pub fn check(&self, subscription: &PushSubscription) -> Result<(), Error> {
        self.services.find(&subscription.endpoint).and(Recipient::read(subscription)).map(drop)
    }

    /// Starts sending an alert, if there is one, to each of its player's devices.
    pub fn send(self: &Arc<Self>, alert: Option<Alert>) {
        let Some((alert, permit)) = alert.and_then(|alert| Some((alert, self.alerts.try_acquire()?))) else { return };
        let push = self.clone();
        tokio::spawn(async move {
            let subscriptions = push.store.subscriptions_of(&alert.player).await.unwrap_or_default();
            drop(permit);
            join_all(subscriptions.iter().map(|subscription| push.deliver(&alert, subscription))).await;
        });
    }

    async fn deliver(&self, alert: &Alert, subscription: &PushSubscription) -> Option<()> {
        // The service is looked for again, since the operator may have stopped allowing it.
        let service = self.services.find(&subscription.endpoint).ok()?;
        let _waiting = service.join_queue()?;
        for refusals in 0..MAX_ATTEMPTS {
            let _turn = service.take_turn().await;
            // The device may have signed out during the wait.
            self.store.subscriptions_of(&alert.player).await.ok()?.contains(subscription).then_some(())?;
            match self.attempt(alert, subscription, service).await {
                Ok(Attempt::Done) => break,
                Ok(Attempt::Gone) => return self.store.delete_subscription(&alert.player, subscription).await.ok(),
                Ok(Attempt::Later(wait)) => {
                    service.pause(wait.unwrap_or(USUAL_WAIT * (1 << refusals)).min(LONGEST_WAIT))
                }
                // With no answer, it may have been delivered, so it isn't sent again.
                Err(cause) => {
                    service.note_failure(&cause);
                    break;
                }
            }
        }
        Some(())
    }

    async fn attempt(
        &self,
        alert: &Alert,
        subscription: &PushSubscription,
        service: &Service,
    ) -> anyhow::Result<Attempt> {
        let client = self.client.get_or_try_init(async || new_client()).await?;
        let recipient = Recipient::read(subscription)?;
        let authorization = self.vapid.authorization(&recipient.origin()).await?;
        let request = recipient.request(client, alert)?.header(AUTHORIZATION, authorization);
        // An endpoint is a secret, so it is kept out of the error, which may be logged.
        let response = request.send().await.map_err(reqwest::Error::without_url)?;
        match response.status() {
            status if status.is_success() => service.note_success(),
            StatusCode::NOT_FOUND | StatusCode::GONE => return Ok(Attempt::Gone),
            // Microsoft's service says 406 where the others say 429.
            StatusCode::TOO_MANY_REQUESTS | StatusCode::NOT_ACCEPTABLE | StatusCode::SERVICE_UNAVAILABLE => {
                return Ok(Attempt::Later(retry_after(&response)));
            }
            status => anyhow::bail!("it answered {status}"),
        }
        Ok(Attempt::Done)
    }
}

fn new_client() -> anyhow::Result<reqwest::Client> {
    let tls = noughts_tls::Trust::default().into_config()?;
    let builder = reqwest::Client::builder().tls_backend_preconfigured(tls).timeout(TIMEOUT);
    Ok(builder.redirect(redirect::Policy::none()).no_proxy().build()?)
}

/// The header holds either a number of seconds or a date.
fn retry_after(response: &Response) -> Option<Duration> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let until_date =
        || Some(httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    text.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
}
