//! HTTP to a server: JSON routes, and the request that opens a WebSocket.

use reqwest::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{StatusCode, Upgraded, redirect};
use rustls::ClientConfig;
use serde::de::DeserializeOwned;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;

use crate::error::Cause;

const MAX_BODY_BYTES: usize = 16 << 20;

#[derive(Debug)]
pub(crate) struct Http(reqwest::Client);

impl Http {
    pub fn new(tls: ClientConfig) -> Result<Http, Cause> {
        let builder = reqwest::Client::builder().tls_backend_preconfigured(tls).redirect(redirect::Policy::none());
        Ok(Http(builder.no_proxy().build()?))
    }

    /// The inner error is the server's own refusal.
    pub async fn get<T: DeserializeOwned>(&self, url: &str) -> Result<Result<T, noughts_protocol::Error>, Cause> {
        let mut response = self.0.get(url).send().await.map_err(root_cause)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(root_cause)? {
            body.extend(chunk);
            if body.len() > MAX_BODY_BYTES {
                return Err("its answer is too large".into());
            }
        }
        if response.status().is_success() {
            return Ok(Ok(serde_json::from_slice(&body)?));
        }
        Ok(Err(serde_json::from_slice(&body).map_err(|_| format!("it answered {}", response.status()))?))
    }

    /// Gives the stream that WebSocket frames then travel on.
    pub async fn upgrade(&self, url: &str) -> Result<Upgraded, Cause> {
        let request = self.0.get(url).header(CONNECTION, "Upgrade").header(UPGRADE, "websocket");
        let request = request.header(SEC_WEBSOCKET_VERSION, "13").header(SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(root_cause)?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(format!("it answered {}", response.status()).into());
        }
        response.upgrade().await.map_err(root_cause)
    }
}

/// The layers above the first cause only say that a request failed.
fn root_cause(error: reqwest::Error) -> Cause {
    let chain = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    chain.last().unwrap_or(&error).to_string().into()
}
