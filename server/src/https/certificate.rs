//! A certificate with its key, and when it is due for renewal.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::CertifiedKey;
use x509_cert::der::Decode;

use super::provider;

pub(super) struct Certificate {
    pub key: Arc<CertifiedKey>,
    /// With a third of its life left, as Let's Encrypt advises, however long that life is.
    pub renew_at: SystemTime,
    pub expires_at: SystemTime,
}

impl Certificate {
    /// Reads a private key and a chain from one PEM text.
    pub fn read(pem: &str) -> Result<Certificate> {
        let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Vec<_>, _>>()?;
        let leaf = x509_cert::Certificate::from_der(chain.first().context("it holds no certificate")?)?;
        let validity = leaf.tbs_certificate.validity;
        let expires_at = validity.not_after.to_system_time();
        let life = expires_at.duration_since(validity.not_before.to_system_time())?;
        let key = CertifiedKey::from_der(chain, PrivateKeyDer::from_pem_slice(pem.as_bytes())?, &provider())?;
        Ok(Certificate { key: Arc::new(key), renew_at: expires_at - life / 3, expires_at })
    }
}
