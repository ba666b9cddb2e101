//! One alert as a request to a push service, encrypted for one browser (RFC 8291).

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use noughts_protocol::{Alert, Error, ErrorKind, PushSubscription};
use reqwest::header::{CONTENT_ENCODING, CONTENT_TYPE};
use sha2::{Digest, Sha256};
use url::Url;
use web_push_native::p256::PublicKey;

/// How long a service keeps a message for a device that is switched off.
const TIME_TO_LIVE: Duration = Duration::from_hours(3 * 24);
/// RFC 8291 wants the stated size of a record to be greater than the record, and the library states it exactly.
const RECORD_SIZE: u32 = 4096;

/// A subscription whose parts have been read.
pub(super) struct Recipient {
    endpoint: Url,
    key: PublicKey,
    secret: [u8; 16],
}

impl Recipient {
    pub fn read(PushSubscription { endpoint, keys }: &PushSubscription) -> Result<Recipient, Error> {
        let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        let read = || {
            let key = PublicKey::from_sec1_bytes(&decode(&keys.p256dh)?).ok()?;
            Some(Recipient { endpoint: endpoint.parse().ok()?, key, secret: decode(&keys.auth)?.try_into().ok()? })
        };
        let message = "A subscription's `keys` are a P-256 point and a secret of 16 bytes, in URL-safe base64.";
        read().ok_or_else(|| Error::new(ErrorKind::BadMessage, message))
    }

    pub fn origin(&self) -> String {
        self.endpoint.origin().ascii_serialization()
    }

    /// The request lacks only its authorization.
    pub fn request(&self, client: &reqwest::Client, alert: &Alert) -> anyhow::Result<reqwest::RequestBuilder> {
        let mut body = web_push_native::encrypt(serde_json::to_vec(alert)?, &self.key, &self.secret.into())?;
        body[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        // A service replaces a waiting message with a newer one of the same topic. It must not learn the room's code.
        let topic = Sha256::new().chain_update(self.secret).chain_update(alert.code.to_string()).finalize();
        Ok(client
            .post(self.endpoint.clone())
            .header("TTL", TIME_TO_LIVE.as_secs())
            .header("Topic", hex::encode(&topic[..16]))
            .header("Urgency", "high")
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .body(body))
    }
}
