//! HTTP to a server: JSON routes, the request that opens a WebSocket, and what to say when either fails.

use std::error::Error;
use std::io;

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::header::{CONNECTION, LOCATION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{RequestBuilder, Response, StatusCode, Upgraded, redirect};
use rustls::{CertificateError, ClientConfig};
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use url::Url;

use crate::error::{Cause, Fault};

const USER_AGENT: &str = concat!("noughts/", env!("CARGO_PKG_VERSION"));
const MAX_BODY_BYTES: usize = 16 << 20;
const MAX_REDIRECTS: usize = 5;

#[derive(Debug)]
pub(crate) struct Http {
    client: reqwest::Client,
    /// The proxy that the environment names for this server, without its password.
    proxy: Option<String>,
}

impl Http {
    pub fn new(server: &Url, may_use_proxy: bool, tls: ClientConfig) -> Result<Http, Cause> {
        let policy = redirect::Policy::custom(|attempt| match attempt.previous() {
            [.., from] if attempt.previous().len() <= MAX_REDIRECTS && is_same_server(from, attempt.url()) => {
                attempt.follow()
            }
            _ => attempt.stop(),
        });
        let builder = reqwest::Client::builder().user_agent(USER_AGENT).tls_backend_preconfigured(tls).redirect(policy);
        if !may_use_proxy {
            return Ok(Http { client: builder.no_proxy().build()?, proxy: None });
        }
        let proxy = Matcher::from_env().intercept(&server.as_str().parse()?).map(|proxy| proxy.uri().to_string());
        Ok(Http { client: builder.build()?, proxy })
    }

    /// Reads a route. The outer error is a failure to get an answer, and the inner one is the server's refusal.
    pub async fn get(&self, url: &str, token: Option<&str>) -> Result<Result<Vec<u8>, noughts_protocol::Error>, Cause> {
        let request = token.into_iter().fold(self.client.get(url), RequestBuilder::bearer_auth);
        let mut response = request.send().await.map_err(|error| self.explain(&error))?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.explain(&error))? {
            body.extend(chunk);
            if body.len() > MAX_BODY_BYTES {
                return Err("its answer is too large".into());
            }
        }
        if response.status().is_success() {
            return Ok(Ok(body));
        }
        Ok(Err(serde_json::from_slice(&body).map_err(|_| explain_status(&response))?))
    }

    /// Asks for a WebSocket, and gives the stream that its frames then travel on.
    pub async fn upgrade(&self, url: &str) -> Result<Upgraded, Cause> {
        let request = self.client.get(url).header(CONNECTION, "Upgrade").header(UPGRADE, "websocket");
        let request = request.header(SEC_WEBSOCKET_VERSION, "13").header(SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(|error| self.explain(&error))?;
        match response.status() {
            StatusCode::SWITCHING_PROTOCOLS => response.upgrade().await.map_err(|error| self.explain(&error)),
            status @ (StatusCode::OK | StatusCode::BAD_REQUEST | StatusCode::UPGRADE_REQUIRED) => {
                Err(Fault::NotUpgraded(status.as_u16()).into())
            }
            _ => Err(explain_status(&response)),
        }
    }

    fn explain(&self, error: &reqwest::Error) -> Cause {
        let root = root_cause(error);
        if let Some(error) = root.downcast_ref() {
            return explain_tls(error);
        }
        match (&self.proxy, root.downcast_ref().map(io::Error::kind)) {
            (Some(proxy), _) => {
                format!("the proxy {proxy} failed: {root}; NO_PROXY lists hosts to reach without it").into()
            }
            (None, Some(io::ErrorKind::ConnectionRefused)) => Fault::NotListening.into(),
            (None, _) => root.to_string().into(),
        }
    }
}

/// A token is sent wherever a redirect is followed, so only another path, or TLS on the same host, will do.
fn is_same_server(from: &Url, to: &Url) -> bool {
    let adds_tls = (from.scheme(), to.scheme()) == ("http", "https") && from.host() == to.host();
    from.origin() == to.origin() || adds_tls
}

fn explain_tls(error: &rustls::Error) -> Cause {
    match error {
        _ if noughts_tls::lacks_an_authority(error) => Fault::UntrustedCertificate.into(),
        rustls::Error::InvalidCertificate(cause @ CertificateError::NotValidForNameContext { .. }) => {
            format!("its certificate must list this host as a subjectAltName: {cause}").into()
        }
        rustls::Error::InvalidMessage(_) => "it doesn't speak TLS there; try http:// in place of https://".into(),
        other => other.to_string().into(),
    }
}

fn explain_status(response: &Response) -> Cause {
    let status = response.status();
    let location = response.headers().get(LOCATION).and_then(|to| response.url().join(to.to_str().ok()?).ok());
    if let Some(location) = location.filter(|_| status.is_redirection()) {
        return Fault::Redirect(location.as_str().trim_end_matches("/ws").to_owned()).into();
    }
    let meaning = match status {
        StatusCode::NOT_FOUND => "; check the address, and any path in it",
        StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT => ", so a proxy is up and the server behind it is not",
        _ => "",
    };
    format!("it answered {status}{meaning}").into()
}

/// The innermost cause of an error. The layers round it say only that a request failed.
fn root_cause<'a>(mut error: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    loop {
        // An I/O error's `source` skips the error that it wraps.
        let wrapped = error.downcast_ref().and_then(io::Error::get_ref).map(|inner| inner as &dyn Error);
        match wrapped.or_else(|| error.source()) {
            Some(cause) => error = cause,
            None => return error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redirect_is_followed_only_to_the_same_server() {
        for (from, to, is_followed) in [
            ("http://example.org/ws", "http://example.org/games/ws", true),
            ("http://example.org:7878/ws", "https://example.org/ws", true),
            ("https://example.org/ws", "http://example.org/ws", false),
            ("http://example.org/ws", "http://example.org:81/ws", false),
            ("http://example.org/ws", "https://www.example.org/ws", false),
        ] {
            assert_eq!(is_same_server(&from.parse().unwrap(), &to.parse().unwrap()), is_followed, "{from} {to}");
        }
    }
}
