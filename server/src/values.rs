//! Reads the values of flags, and says what was expected of a wrong one.

use std::net::SocketAddr;
use std::time::Duration;

use ipnet::IpNet;
use noughts_protocol::PlayerId;

pub(crate) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = std::net::ToSocketAddrs::to_socket_addrs(text).ok().and_then(|mut found| found.next());
    first.ok_or("expected an address and a port, such as 127.0.0.1:7878 or [::]:7878")
}

pub(crate) fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<std::net::IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address, or a network such as 10.0.0.0/8")
}

pub(crate) fn public_url(text: &str) -> Result<String, &'static str> {
    let is_plain =
        |url: &url::Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    let url = text.parse().ok().filter(is_plain).ok_or("expected http:// or https://, a host, and perhaps a path")?;
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

/// Gives the name as a certificate has it, whether it was typed as a URL, in capitals or in another script.
pub(crate) fn domain(text: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "expected a name such as play.example.org";
    let text = text.trim();
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let url: url::Url = url.parse().map_err(|_| EXPECTED)?;
    if url.port().is_some() {
        return Err("expected a name with no port; --https-listen sets that");
    }
    if url.path() != "/" || !url.username().is_empty() || !matches!(url.scheme(), "http" | "https") {
        return Err("expected a name alone, such as play.example.org; a sub-path needs a proxy");
    }
    let name = url.domain().ok_or("expected a name, not an address; without a name, use --tunnel")?;
    let name = name.strip_suffix('.').unwrap_or(name);
    let is_label =
        |label: &str| !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    name.split('.').all(is_label).then(|| name.to_owned()).ok_or(EXPECTED)
}

pub(crate) fn acme_directory(text: &str) -> Result<String, &'static str> {
    let is_local = |url: &url::Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let is_safe = |url: &url::Url| url.scheme() == "https" || url.scheme() == "http" && is_local(url);
    text.trim()
        .parse()
        .ok()
        .filter(is_safe)
        .map(String::from)
        .ok_or("expected the https:// address of an ACME directory")
}

pub(crate) fn duration(text: &str) -> Result<Duration, &'static str> {
    const CENTURY: Duration = Duration::from_secs(100 * 366 * 24 * 60 * 60);
    humantime::parse_duration(text).ok().filter(|&time| time <= CENTURY).ok_or("expected a duration such as 90s or 24h")
}

/// A duration as a flag would give it.
pub(crate) fn written(time: Duration) -> String {
    humantime::format_duration(time).to_string()
}

pub(crate) fn period(text: &str) -> Result<Duration, &'static str> {
    Some(duration(text)?).filter(|time| !time.is_zero()).ok_or("it must be longer than zero")
}

/// Gives the origin in the one form that browsers send.
pub(crate) fn origin(text: &str) -> Result<String, &'static str> {
    let url = text.trim().parse().ok().filter(|url: &url::Url| url.origin().is_tuple() && url.path() == "/");
    Ok(url.ok_or("expected an origin with no path, such as https://games.example")?.origin().ascii_serialization())
}

pub(crate) fn player_id(text: &str) -> Result<PlayerId, &'static str> {
    let id = text.trim().to_ascii_lowercase();
    let is_id = id.len() == 24 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_id {
        Ok(id.into())
    } else {
        Err("expected a player's id, which is 24 letters and digits; `admin find NAME` gives it")
    }
}

#[cfg(test)]
mod tests {
    use super::domain;

    #[test]
    fn a_domain_is_understood_however_it_is_typed() {
        for typed in ["play.example.org", " Play.Example.ORG. ", "HTTPS://play.example.org/", "http://play.example.org"]
        {
            assert_eq!(domain(typed).as_deref(), Ok("play.example.org"), "{typed}");
        }
        assert_eq!(domain("bücher.example").as_deref(), Ok("xn--bcher-kva.example"));
        for typed in
            ["", "192.0.2.1", "[::1]", "*.example.org", "a.org,b.org", "a..org", "a.org:8443", "a.org/x", "me@a.org"]
        {
            assert!(domain(typed).is_err(), "{typed}");
        }
    }
}
