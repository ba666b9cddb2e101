//! Keeps a certificate in date: loads the stored one, orders the next when it is due, and backs off after a failure.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use humantime::{format_rfc3339_seconds, parse_rfc3339};
use instant_acme::{Account, Error, NewAccount};

use super::Credentials;
use super::authority::Authority;
use super::certificate::Certificate;
use super::failure::{CHECK_DIRECTORY, Failure, kind_of};
use super::order::order;
use crate::config::Https;
use crate::store::Store;
use crate::values::written;

/// Each wait is four times the last, which stays within Let's Encrypt's five failed proofs an hour.
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// Let's Encrypt's longest limit is over a week, so a longer `Retry-After` is taken for a mistake.
const LONGEST_ASKED_WAIT: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// Timers stand still while a machine is suspended, and certificates don't.
const READ_CLOCK_EVERY: Duration = Duration::from_secs(10 * 60);

/// The names of what is stored, for each authority and domain.
const ACCOUNT: &str = "account";
const CERTIFICATE: &str = "certificate";
const ASK_AFTER: &str = "ask after";

pub(crate) struct Renewal {
    pub credentials: Arc<Credentials>,
    https: Https,
    authority: Authority,
    store: Arc<Store>,
    due_at: SystemTime,
    expires_at: Option<SystemTime>,
}

impl Renewal {
    /// Shows the stored certificate, if there is one. It asks the authority nothing.
    pub async fn load(https: Https, store: Arc<Store>) -> anyhow::Result<Renewal> {
        let (authority, now) = (Authority::new(&https)?, SystemTime::now());
        let mut renewal =
            Renewal { credentials: Arc::default(), https, authority, store, due_at: now, expires_at: None };
        match renewal.stored(CERTIFICATE).await?.as_deref().map(Certificate::read) {
            Some(Ok(certificate)) => renewal.show(certificate, "using the stored certificate"),
            Some(Err(cause)) => tracing::warn!(%cause, "the stored certificate is damaged, and will be replaced"),
            None => {}
        }
        let ask_after = renewal.stored(ASK_AFTER).await?.and_then(|time| parse_rfc3339(&time).ok());
        if let Some(time) = ask_after.filter(|&time| time > renewal.due_at.max(now)) {
            tracing::warn!(until = %format_rfc3339_seconds(time), "waiting for a certificate, as the authority asked");
            renewal.due_at = time;
        }
        Ok(renewal)
    }

    pub async fn run(mut self) {
        let mut own_wait = FIRST_WAIT;
        loop {
            while let Ok(left) = self.due_at.duration_since(SystemTime::now()) {
                tokio::time::sleep(left.min(READ_CLOCK_EVERY)).await;
            }
            match self.renew().await {
                Ok(()) => own_wait = FIRST_WAIT,
                Err(failure) => {
                    self.back_off(failure, own_wait).await;
                    own_wait = LONGEST_WAIT.min(own_wait * 4);
                }
            }
        }
    }

    async fn renew(&mut self) -> Result<(), Failure> {
        let Https { domain, acme_directory, .. } = &self.https;
        tracing::info!(%domain, authority = %acme_directory, "asking for a certificate");
        let account = self.account().await?;
        let pem = match order(&account, domain, &self.credentials).await {
            Err(Error::Api(problem)) if kind_of(&problem) == "accountDoesNotExist" => {
                order(&self.new_account().await?, domain, &self.credentials).await?
            }
            ordered => ordered?,
        };
        let unreadable = |cause| Failure::new(format!("the certificate can't be read: {cause}"), CHECK_DIRECTORY);
        let certificate = Certificate::read(&pem).map_err(unreadable)?;
        if self.keep(CERTIFICATE, &pem).await.is_err() {
            tracing::warn!("can't store the certificate, so the next start will ask for another");
        }
        self.show(certificate, "got a certificate");
        if self.due_at <= SystemTime::now() {
            return Err(Failure::new("the new certificate is due for renewal already", "Set this machine's clock."));
        }
        Ok(())
    }

    async fn account(&self) -> Result<Account, Failure> {
        match self.stored(ACCOUNT).await?.and_then(|json| serde_json::from_str(&json).ok()) {
            Some(keys) => {
                Ok(Account::builder_with_http(Box::new(self.authority.clone())).from_credentials(keys).await?)
            }
            None => self.new_account().await,
        }
    }

    async fn new_account(&self) -> Result<Account, Failure> {
        let wanted = NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let builder = Account::builder_with_http(Box::new(self.authority.clone()));
        let (account, keys) = builder.create(&wanted, self.https.acme_directory.clone(), None).await?;
        self.keep(ACCOUNT, &serde_json::to_string(&keys).map_err(Error::from)?).await?;
        Ok(account)
    }

    fn show(&mut self, Certificate { key, renew_at, expires_at }: Certificate, message: &str) {
        self.credentials.show_certificate(key);
        (self.due_at, self.expires_at) = (renew_at, Some(expires_at));
        let [renews, expires] = [renew_at, expires_at].map(format_rfc3339_seconds);
        tracing::info!(domain = %self.https.domain, %renews, %expires, "{message}");
    }

    /// Only the authority's wait outlasts a restart, so that an operator who has mended the cause needn't sit ours out.
    async fn back_off(&mut self, Failure { cause, cure, asked_wait }: Failure, own_wait: Duration) {
        let (now, asked_wait) = (SystemTime::now(), asked_wait.map(|wait| wait.min(LONGEST_ASKED_WAIT)));
        if let Some(wait) = asked_wait {
            let _ = self.keep(ASK_AFTER, &format_rfc3339_seconds(now + wait).to_string()).await;
        }
        let wait = own_wait.max(asked_wait.unwrap_or_default());
        self.due_at = now + wait;
        tracing::error!(
            domain = %self.https.domain,
            cause,
            next_try_in = written(Duration::from_secs(wait.as_secs())),
            present_one_expires = self.expires_at.map(|time| format_rfc3339_seconds(time).to_string()),
            "can't get a certificate. {cure}"
        );
    }

    async fn stored(&self, what: &str) -> Result<Option<String>, noughts_protocol::Error> {
        self.store.read_secret(&self.name_of(what)).await
    }

    async fn keep(&self, what: &str, value: &str) -> Result<(), noughts_protocol::Error> {
        self.store.replace_secret(&self.name_of(what), value).await
    }

    fn name_of(&self, what: &str) -> String {
        format!("acme {what} {} {}", self.https.domain, self.https.acme_directory)
    }
}
