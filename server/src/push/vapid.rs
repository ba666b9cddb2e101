//! The key by which push services know this server (RFC 8292).

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use noughts_protocol::Error;
use quick_cache::sync::Cache;
use serde_json::json;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};

use crate::store::{Store, damaged, unix_now};

/// A signed claim is used again for this long, since Apple asks not to be sent a new one more than once an hour.
const REUSED_FOR: Duration = Duration::from_hours(6);
/// A claim must name an operator's `https:` or `mailto:` address, and a server with no public address has neither.
const NO_CONTACT: &str = "mailto:postmaster@example.org";

pub(super) struct Vapid {
    store: Arc<Store>,
    contact: String,
    /// Headers by a service's origin, and by the number of the period of [`REUSED_FOR`] that they were made in.
    headers: Cache<(String, u64), String>,
}

impl Vapid {
    pub fn new(store: Arc<Store>, public_url: Option<&str>) -> Vapid {
        let contact = public_url.filter(|url| url.starts_with("https://")).unwrap_or(NO_CONTACT).to_owned();
        Vapid { store, contact, headers: Cache::new(64) }
    }

    pub async fn public_key(&self) -> Result<String, Error> {
        Ok(public_key_of(&self.key().await?))
    }

    /// The `Authorization` header for a service.
    pub async fn authorization(&self, origin: &str) -> Result<String, Error> {
        let period = unix_now().0.unsigned_abs() / 1000 / REUSED_FOR.as_secs();
        let sign = async {
            let key = self.key().await?;
            let claims = json!({"aud": origin, "sub": self.contact, "exp": (period + 2) * REUSED_FOR.as_secs()});
            let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
            let signed = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
            let signature: Signature = key.sign(signed.as_bytes());
            Ok(format!(
                "vapid t={signed}.{}, k={}",
                BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes()),
                public_key_of(&key)
            ))
        };
        self.headers.get_or_insert_async(&(origin.to_owned(), period), sign).await
    }

    async fn key(&self) -> Result<SigningKey, Error> {
        let make = || loop {
            // Nearly any 32 bytes are a key.
            let bytes: [u8; 32] = rand::random();
            if SigningKey::from_slice(&bytes).is_ok() {
                return hex::encode(bytes);
            }
        };
        let bytes = hex::decode(self.store.secret("vapid", make).await?).map_err(|_| damaged())?;
        SigningKey::from_slice(&bytes).map_err(|_| damaged())
    }
}

fn public_key_of(key: &SigningKey) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(key.verifying_key().to_encoded_point(false))
}
