//! A server's address, and its HTTP routes.

use std::fmt;
use std::io;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use noughts_protocol::Link;
use noughts_tls::Trust;
use serde::de::DeserializeOwned;
use url::{Host, Url};

use crate::error::{Cause, ClientError, Fault};
use crate::http::Http;

const HTTP_TIMEOUT: Duration = Duration::from_secs(10);

/// Where a server is. It is written `host:port`, `http(s)://…` or `ws(s)://…`, with or without a sub-path, and
/// displayed in one form, so two ways of writing one server compare equal as text.
#[derive(Debug, Clone)]
pub struct Server(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    /// Its scheme is always `http` or `https`.
    url: Url,
    trust: Trust,
    http: OnceLock<Http>,
}

/// The text can't be a server's address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected a server's address, such as 127.0.0.1:7878 or https://example.org/noughts")]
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
        Ok(Server(Arc::new(Inner { url, trust: Trust::default(), http: OnceLock::new() })))
    }
}

/// The address is written with no slash at the end, so that a route can be added to it.
impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.url.as_str().trim_end_matches('/'))
    }
}

impl Server {
    /// The server that a room's link (`…/r/CODE`) or a game's (`…/g/ID`) names. The link may be inside other text.
    pub fn of_link(link: &str) -> Option<Server> {
        if let Ok(link) = link.parse::<Link>() {
            return link.server?.parse().ok();
        }
        // A link with a mistyped code still names its server.
        let (before_last, _) = link.split(['?', '#']).next()?.trim().trim_end_matches('/').rsplit_once('/')?;
        ["/r", "/R", "/g"].iter().find_map(|route| before_last.strip_suffix(route))?.parse().ok()
    }

    /// Also trusts the certificates in a PEM file, such as a private authority's, or a server's self-signed one.
    pub fn trusting(&self, pem_file: &Path) -> io::Result<Server> {
        let trust = Trust { certificates: noughts_tls::read_certificates(pem_file)?, ..Trust::default() };
        Ok(Server(Arc::new(Inner { url: self.0.url.clone(), trust, http: OnceLock::new() })))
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

    /// Whether it is on this computer or on a private network, as far as its address shows.
    pub fn is_local(&self) -> bool {
        let is_private = match self.0.url.host() {
            Some(Host::Ipv4(ip)) => ip.is_private() || ip.is_link_local(),
            Some(Host::Ipv6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
            Some(Host::Domain(name)) => !name.contains('.') || name.ends_with(".local"),
            None => false,
        };
        is_private || self.is_loopback()
    }

    /// Whether it is reached over TLS.
    pub fn is_secure(&self) -> bool {
        self.0.url.scheme() == "https"
    }

    /// Its name or IP address, without a port.
    pub fn host(&self) -> &str {
        self.0.url.host_str().unwrap_or_default()
    }

    /// Reads a JSON route, such as `/api/variants`.
    pub async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, ClientError> {
        self.read(route, None).await
    }

    /// Reads a route that answers only one player, such as `/api/players/ID`. The token must be from this server.
    pub async fn get_as<T: DeserializeOwned>(&self, route: &str, token: &str) -> Result<T, ClientError> {
        self.read(route, Some(token)).await
    }

    /// Reads a file that isn't JSON, such as `/api/groups/CODE/ladder.csv`. The token must be from this server.
    pub async fn download_as(&self, route: &str, token: &str) -> Result<Vec<u8>, ClientError> {
        self.read_bytes(route, Some(token)).await
    }

    async fn read<T: DeserializeOwned>(&self, route: &str, token: Option<&str>) -> Result<T, ClientError> {
        serde_json::from_slice(&self.read_bytes(route, token).await?).map_err(|cause| self.unreachable(cause))
    }

    async fn read_bytes(&self, route: &str, token: Option<&str>) -> Result<Vec<u8>, ClientError> {
        let exchange = async { self.http()?.get(&format!("{self}{route}"), token).await };
        Ok(self.with_timeout(HTTP_TIMEOUT, exchange).await??)
    }

    pub(crate) fn http(&self) -> Result<&Http, Cause> {
        if let Some(http) = self.0.http.get() {
            return Ok(http);
        }
        let http = Http::new(&self.0.url, self.is_secure() || !self.is_local(), self.0.trust.clone().into_config()?)?;
        Ok(self.0.http.get_or_init(|| http))
    }

    pub(crate) async fn with_timeout<T>(
        &self,
        limit: Duration,
        attempt: impl Future<Output = Result<T, Cause>>,
    ) -> Result<T, ClientError> {
        let result = tokio::time::timeout(limit, attempt).await;
        result.unwrap_or_else(|_| Err(Fault::NoAnswer.into())).map_err(|cause| self.unreachable(cause))
    }

    pub(crate) fn unreachable(&self, cause: impl Into<Cause>) -> ClientError {
        ClientError::Unreachable { server: self.to_string(), cause: cause.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_a_server_has_one_form() {
        for (typed, url) in [
            ("127.0.0.1:7878", "http://127.0.0.1:7878"),
            (" ws://[::1]:80/ws/ ", "http://[::1]"),
            ("WSS://Example.org:443/games/ttt/?a=b", "https://example.org/games/ttt"),
        ] {
            assert_eq!(typed.parse::<Server>().unwrap().to_string(), url);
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
