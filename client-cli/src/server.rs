//! A server's address, the stream to it, and its HTTP routes.

use std::fmt;
use std::io;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use http_body_util::{BodyExt, Empty, Limited};
use hyper::body::Bytes;
use hyper::header::HOST;
use hyper_util::rt::TokioIo;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, RootCertStore};
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_util::either::Either;
use url::{Host, Position, Url};

use crate::ClientError;

const HTTP_PATIENCE: Duration = Duration::from_secs(10);
const MAX_BODY_BYTES: usize = 16 << 20;

pub(crate) type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;
pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Where a server is. It is written `host:port`, `http(s)://…` or `ws(s)://…`, with or without a sub-path, and
/// displayed in one form, so two ways of writing one server compare equal as text.
#[derive(Debug, Clone)]
pub struct Server(Arc<Place>);

#[derive(Debug)]
struct Place {
    /// `http` or `https`.
    url: Url,
    extra_roots: Vec<CertificateDer<'static>>,
    tls: OnceLock<Arc<ClientConfig>>,
}

/// The text can't be a server's address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected a server's address, such as 127.0.0.1:7878 or https://example.org/noughts")]
#[non_exhaustive]
pub struct AddressError;

impl FromStr for Server {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Server, AddressError> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(AddressError),
        };
        let mut url = Url::parse(&format!("{scheme}://{rest}")).map_err(|_| AddressError)?;
        // The URL standard would read a lone port, such as 7878, as the address 0.0.30.198.
        let is_shorthand = matches!(url.host(), Some(Host::Ipv4(ip)) if !rest.starts_with(&ip.to_string()));
        if is_shorthand || !url.username().is_empty() || url.password().is_some() {
            return Err(AddressError);
        }
        let path = url.path().trim_end_matches('/');
        let path = path.strip_suffix("/ws").unwrap_or(path).to_owned();
        url.set_path(&path);
        url.set_query(None);
        url.set_fragment(None);
        Ok(Server(Arc::new(Place { url, extra_roots: Vec::new(), tls: OnceLock::new() })))
    }
}

/// With no slash at the end, ready for a route to be added.
impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.url.as_str().trim_end_matches('/'))
    }
}

impl Server {
    /// The server that a room's link (`…/r/CODE`) or a game's (`…/g/ID`) names.
    pub fn of_link(link: &str) -> Option<Server> {
        let (before_last, _) = link.split(['?', '#']).next()?.trim().trim_end_matches('/').rsplit_once('/')?;
        ["/r", "/R", "/g"].iter().find_map(|route| before_last.strip_suffix(route))?.parse().ok()
    }

    /// Also trusts the certificates in a PEM file, such as a private authority's.
    pub fn trusting(&self, pem_file: &Path) -> io::Result<Server> {
        let extra_roots: Vec<_> = CertificateDer::pem_slice_iter(&std::fs::read(pem_file)?)
            .collect::<Result<_, _>>()
            .map_err(io::Error::other)?;
        if extra_roots.is_empty() {
            return Err(io::Error::other("it holds no PEM certificate"));
        }
        Ok(Server(Arc::new(Place { url: self.0.url.clone(), extra_roots, tls: OnceLock::new() })))
    }

    /// Whether the address means "this computer", so that a link to it is no use on any other.
    pub fn is_loopback(&self) -> bool {
        match self.0.url.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
            None => false,
        }
    }

    /// Reads a JSON route, such as `/api/variants`.
    pub async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, ClientError> {
        let exchange = async {
            let url = Url::parse(&format!("{self}{route}"))?;
            let request = hyper::Request::get(&url[Position::BeforePath..])
                .header(HOST, &url[Position::BeforeHost..Position::AfterPort])
                .body(Empty::<Bytes>::new())?;
            let (mut sender, connection) =
                hyper::client::conn::http1::handshake(TokioIo::new(self.dial().await?)).await?;
            tokio::spawn(connection);
            let response = sender.send_request(request).await?;
            let status = response.status();
            let body = Limited::new(response.into_body(), MAX_BODY_BYTES).collect().await?.to_bytes();
            if status.is_success() {
                return Ok(Ok(serde_json::from_slice(&body)?));
            }
            Ok(Err(ClientError::Refused(serde_json::from_slice(&body).map_err(|_| format!("it answered {status}"))?)))
        };
        self.within(HTTP_PATIENCE, exchange).await?
    }

    pub(crate) fn socket_url(&self) -> String {
        format!("{self}/ws").replacen("http", "ws", 1)
    }

    pub(crate) async fn dial(&self) -> Result<Stream, Cause> {
        let url = &self.0.url;
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let stream = TcpStream::connect((host, url.port_or_known_default().unwrap_or_default())).await?;
        stream.set_nodelay(true)?;
        if url.scheme() == "http" {
            return Ok(Either::Left(stream));
        }
        let secured = TlsConnector::from(self.tls()?).connect(ServerName::try_from(host.to_owned())?, stream).await?;
        Ok(Either::Right(Box::new(secured)))
    }

    pub(crate) async fn within<T>(
        &self,
        patience: Duration,
        attempt: impl Future<Output = Result<T, Cause>>,
    ) -> Result<T, ClientError> {
        let result = tokio::time::timeout(patience, attempt).await;
        result.unwrap_or_else(|_| Err("it doesn't answer".into())).map_err(|cause| self.unreachable(cause))
    }

    pub(crate) fn unreachable(&self, cause: impl Into<Cause>) -> ClientError {
        ClientError::Unreachable { server: self.to_string(), cause: cause.into() }
    }

    fn tls(&self) -> Result<Arc<ClientConfig>, rustls::Error> {
        if let Some(config) = self.0.tls.get() {
            return Ok(config.clone());
        }
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        roots.add_parsable_certificates(self.0.extra_roots.iter().cloned());
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with a C compiler alone")]
        let builder = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = builder.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth();
        Ok(self.0.tls.get_or_init(|| Arc::new(config)).clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_a_server_has_one_form() {
        for (typed, url, socket) in [
            ("127.0.0.1:7878", "http://127.0.0.1:7878", "ws://127.0.0.1:7878/ws"),
            (" ws://[::1]:80/ws/ ", "http://[::1]", "ws://[::1]/ws"),
            ("WSS://Example.org:443/games/ttt/?a=b", "https://example.org/games/ttt", "wss://example.org/games/ttt/ws"),
        ] {
            let server: Server = typed.parse().unwrap();
            assert_eq!((server.to_string().as_str(), server.socket_url().as_str()), (url, socket));
        }
        for typed in ["", "ftp://example.org", "http://", "a b", "http://user:secret@example.org", "host:port"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_port_or_half_an_address_is_not_taken_for_a_whole_one() {
        for typed in ["7878", "http://7878/", "192.168.1:7878", "010.0.0.1"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_link_names_its_server_and_a_code_does_not() {
        let server = |link| Server::of_link(link).map(|server| server.to_string());
        assert_eq!(server("https://example.org/r/r/K7M2QX/?from=/r/x").unwrap(), "https://example.org/r");
        assert_eq!(server("example.org:81/g/abc#3").unwrap(), "http://example.org:81");
        assert_eq!(server("K7M2QX"), None);
    }
}
