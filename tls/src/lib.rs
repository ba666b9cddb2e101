//! Which certificates are trusted: by a client of its server, and by a server of PostgreSQL and NATS.
//!
//! This crate is internal to noughts: any name in it may change with a release.

use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{CryptoProvider, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

/// These are read at the first handshake, so that a plain connection doesn't pay for them.
static SYSTEM_ROOTS: LazyLock<Vec<CertificateDer<'static>>> =
    LazyLock::new(|| rustls_native_certs::load_native_certs().certs);

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with a C compiler alone")]
static PROVIDER: LazyLock<Arc<CryptoProvider>> = LazyLock::new(|| Arc::new(rustls::crypto::ring::default_provider()));

/// What is checked of a server's certificate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    /// The connection is encrypted, but anyone may be at its other end.
    Nothing,
    /// The certificate must come from a trusted authority.
    Authority,
    /// The certificate must also name the host.
    AuthorityAndName,
}

/// Whom a connection trusts.
#[derive(Debug, Clone)]
pub struct Trust {
    /// Each is an authority's certificate, or a server's own self-signed one.
    pub certificates: Vec<CertificateDer<'static>>,
    /// Whether the system's authorities are trusted too.
    pub trusts_system: bool,
    /// What is checked.
    pub checks: Checks,
}

impl Default for Trust {
    fn default() -> Trust {
        Trust { certificates: Vec::new(), trusts_system: true, checks: Checks::AuthorityAndName }
    }
}

impl Trust {
    /// Trusts only the certificates in this PEM file, or the system's authorities if no file is given.
    pub fn only(pem_file: Option<&Path>, checks: Checks) -> io::Result<Trust> {
        let file = pem_file.filter(|_| checks != Checks::Nothing);
        let certificates = file.map(read_certificates).transpose()?.unwrap_or_default();
        Ok(Trust { certificates, trusts_system: file.is_none(), checks })
    }

    /// The settings for a connection.
    pub fn into_config(self) -> Result<ClientConfig, Error> {
        let builder = ClientConfig::builder_with_provider(PROVIDER.clone()).with_safe_default_protocol_versions()?;
        Ok(builder.dangerous().with_custom_certificate_verifier(Arc::new(self)).with_no_client_auth())
    }
}

/// Reads a PEM file, which must hold a certificate.
pub fn read_certificates(pem_file: &Path) -> io::Result<Vec<CertificateDer<'static>>> {
    let text = std::fs::read(pem_file)?;
    let certificates: Vec<_> =
        CertificateDer::pem_slice_iter(&text).collect::<Result<_, _>>().map_err(io::Error::other)?;
    if certificates.is_empty() { Err(io::Error::other("it holds no PEM certificate")) } else { Ok(certificates) }
}

/// Whether a certificate failed only for want of an authority. `openssl req -x509` marks a self-signed certificate as
/// an authority's, which webpki refuses from a server. By the time that it finds either fault, it has checked the dates.
pub fn lacks_an_authority(error: &Error) -> bool {
    match error {
        Error::InvalidCertificate(CertificateError::UnknownIssuer) => true,
        Error::InvalidCertificate(CertificateError::Other(other)) => {
            matches!(other.0.downcast_ref(), Some(webpki::Error::CaUsedAsEndEntity))
        }
        _ => false,
    }
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.checks == Checks::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(self.certificates.iter().cloned());
        if self.trusts_system {
            roots.add_parsable_certificates(SYSTEM_ROOTS.iter().cloned());
        }
        let (parsed, algorithms) =
            (ParsedCertificate::try_from(certificate)?, PROVIDER.signature_verification_algorithms);
        match verify_server_cert_signed_by_trust_anchor(&parsed, &roots, intermediates, now, algorithms.all) {
            Err(error) if lacks_an_authority(&error) && self.certificates.contains(certificate) => {}
            verdict => verdict?,
        }
        if self.checks == Checks::AuthorityAndName {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match self.checks {
            // Where any certificate will do, so will one too old in form for rustls to read its key.
            Checks::Nothing => Ok(HandshakeSignatureValid::assertion()),
            _ => verify_tls12_signature(message, certificate, signature, &PROVIDER.signature_verification_algorithms),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match self.checks {
            Checks::Nothing => Ok(HandshakeSignatureValid::assertion()),
            _ => verify_tls13_signature(message, certificate, signature, &PROVIDER.signature_verification_algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        PROVIDER.signature_verification_algorithms.supported_schemes()
    }
}
