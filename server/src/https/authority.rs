//! Carries ACME's requests to the authority, under our own trust settings.

use std::pin::Pin;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::body::{Body, Bytes, to_bytes};
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderMap, Request, Response, StatusCode};
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient, Problem};
use noughts_tls::{Checks, Trust};

use crate::config::Https;

const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub(super) struct Authority(reqwest::Client);

/// The authority's "not now". It is caught here because the ACME library drops an error's `Retry-After`.
#[derive(Debug, thiserror::Error)]
#[error("{status}: {detail}")]
pub(super) struct Deferred {
    pub status: StatusCode,
    pub wait: Option<Duration>,
    detail: String,
}

impl Authority {
    pub fn new(https: &Https) -> Result<Authority> {
        let trust = Trust::only(https.acme_ca.as_deref(), Checks::AuthorityAndName).context("can't read --acme-ca")?;
        let builder = reqwest::Client::builder().tls_backend_preconfigured(trust.into_config()?);
        Ok(Authority(builder.timeout(TIMEOUT).pool_max_idle_per_host(0).build()?))
    }

    async fn send(self, request: Request<BodyWrapper<Bytes>>) -> Result<BytesResponse, Error> {
        let (head, body) = request.into_parts();
        let body = to_bytes(Body::new(body), usize::MAX).await.map_err(other)?;
        let request = self.0.request(head.method, head.uri.to_string()).headers(head.headers).body(body);
        let answer = request.send().await.map_err(other)?;
        let (status, headers) = (answer.status(), answer.headers().clone());
        let body = answer.bytes().await.map_err(other)?;
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            let detail = serde_json::from_slice(&body).ok().and_then(|problem: Problem| problem.detail);
            let detail = detail.unwrap_or_else(|| "it gave no reason".into());
            return Err(other(Deferred { status, wait: retry_after(&headers), detail }));
        }
        let mut response = Response::new(Body::from(body));
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        Ok(response.into())
    }
}

impl HttpClient for Authority {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        Box::pin(self.clone().send(request))
    }
}

fn other(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::Other(Box::new(cause))
}

/// The header holds either a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
}
