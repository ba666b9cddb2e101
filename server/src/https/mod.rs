//! HTTPS for one domain, with a certificate that is got and renewed by ACME (RFC 8555).

mod authority;
mod certificate;
mod failure;
mod order;
mod renewal;

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;

pub(crate) use self::renewal::Renewal;

/// What the two listeners show, and [`Renewal`] replaces.
#[derive(Debug, Default)]
pub(crate) struct Credentials {
    certificate: Mutex<Option<Arc<CertifiedKey>>>,
    proof: Mutex<Option<Proof>>,
}

/// What the authority fetches over plain HTTP, to see that the domain is ours.
#[derive(Debug, Clone)]
struct Proof {
    token: String,
    answer: String,
}

impl Credentials {
    /// Each handshake takes the certificate of the moment, so a renewal disturbs no connection.
    pub fn acceptor(self: &Arc<Self>) -> anyhow::Result<TlsAcceptor> {
        let builder = ServerConfig::builder_with_provider(provider());
        let mut config =
            builder.with_safe_default_protocol_versions()?.with_no_client_auth().with_cert_resolver(self.clone());
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Ok(Arc::new(config).into())
    }

    /// All that plain HTTP serves: the proof, the health check, and the way to `public_url`.
    pub fn plain_routes(self: &Arc<Self>, public_url: String) -> Router {
        let redirect = move |uri: Uri| async move {
            let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
            Redirect::permanent(&format!("{public_url}{}", path.unwrap_or("/")))
        };
        Router::new()
            .route("/.well-known/acme-challenge/{token}", get(prove))
            .route("/healthz", get("ok\n"))
            .fallback(redirect)
            .with_state(self.clone())
    }

    fn show_certificate(&self, certificate: Arc<CertifiedKey>) {
        *self.certificate.lock().expect("nothing panics under this lock") = Some(certificate);
    }

    fn show_proof(&self, proof: Option<Proof>) {
        *self.proof.lock().expect("nothing panics under this lock") = proof;
    }
}

impl ResolvesServerCert for Credentials {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        self.certificate.lock().ok()?.clone()
    }
}

async fn prove(State(credentials): State<Arc<Credentials>>, Path(token): Path<String>) -> Result<String, StatusCode> {
    let proof = credentials.proof.lock().ok().and_then(|proof| proof.clone());
    proof.filter(|proof| proof.token == token).map(|proof| proof.answer).ok_or(StatusCode::NOT_FOUND)
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with a C compiler alone")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
