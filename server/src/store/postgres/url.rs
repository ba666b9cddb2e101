//! Reads a connection string as libpq does. The driver knows few of libpq's TLS settings, so those are taken out
//! and dealt with here. No error quotes the string, which holds a password.

use std::error::Error as _;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use noughts_tls::Checks;
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;

pub(super) struct Settings {
    pub config: Config,
    pub checks: Checks,
    /// The certificates to trust, instead of the system's.
    pub roots: Option<PathBuf>,
}

pub(super) fn read(text: &str, ca: Option<&Path>, environment: impl Fn(&str) -> Option<String>) -> Result<Settings> {
    let text = text.trim();
    let is_url = text.contains("://");
    let (start, pairs) = if is_url { text.split_once('?').unwrap_or((text, "")) } else { ("", text) };
    let separator = if is_url { "&" } else { " " };
    let (mut mode, mut root, mut rest) = (environment("PGSSLMODE"), environment("PGSSLROOTCERT"), Vec::new());
    for pair in pairs.split(separator) {
        let (key, value) = pair.split_once('=').unwrap_or_default();
        let value = || Some(percent_decode_str(value.trim_matches('\'')).decode_utf8_lossy().into_owned());
        match key {
            "sslmode" => mode = value(),
            "sslrootcert" => root = value(),
            "sslcert" | "sslkey" => bail!("--postgres has {key}, but this server signs in only with a password"),
            // The server always needs the primary.
            "target_session_attrs" => {}
            _ => rest.push(pair),
        }
    }
    let rest = rest.join(separator);
    let text = if is_url { format!("{start}?{rest}") } else { rest };
    let mut config: Config = text.parse().map_err(|error: tokio_postgres::Error| {
        // Of the driver's reasons, only those about an option are sure not to quote the password.
        let reason = error.source().map(ToString::to_string).filter(|reason| is_url && reason.contains("option `"));
        let advice = "write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE?sslmode=verify-full";
        anyhow!(
            "--postgres can't be read: {}",
            reason.map_or(advice.into(), |reason| format!("{reason}; leave it out"))
        )
    })?;

    let usual = if root.as_deref() == Some("system") { "verify-full" } else { "prefer" };
    let root = root.filter(|root| root != "system").map(PathBuf::from);
    let (ssl_mode, checks) = match mode.as_deref().unwrap_or(usual) {
        "disable" => (SslMode::Disable, Checks::Nothing),
        "allow" | "prefer" => (SslMode::Prefer, Checks::Nothing),
        "require" if root.is_some() => (SslMode::Require, Checks::Authority),
        "verify-ca" if root.is_some() || ca.is_some() => (SslMode::Require, Checks::Authority),
        // Anyone can get a public authority's certificate for some name, so with those the name is checked too.
        "require" | "verify-ca" | "verify-full" => (SslMode::Require, Checks::AuthorityAndName),
        _ => bail!("--postgres can't be read: sslmode is one of disable, prefer, require, verify-ca and verify-full"),
    };
    config.ssl_mode(ssl_mode);
    Ok(Settings { config, checks, roots: root.or(ca.map(Path::to_owned)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_settings_come_from_the_string_and_then_from_the_environment() {
        use Checks::{Authority, AuthorityAndName, Nothing as Unchecked};
        for (text, variable, mode, checks, roots) in [
            ("postgres://h/d", None, SslMode::Prefer, Unchecked, None),
            ("postgres://h/d", Some("verify-full"), SslMode::Require, AuthorityAndName, None),
            ("postgres://h/d?sslmode=disable", Some("require"), SslMode::Disable, Unchecked, None),
            ("postgres://h/d?sslrootcert=system", None, SslMode::Require, AuthorityAndName, None),
            ("postgres://h/d?sslmode=require&channel_binding=require", None, SslMode::Require, AuthorityAndName, None),
            (
                "postgresql://h/d?sslrootcert=a%20b.pem&sslmode=require",
                None,
                SslMode::Require,
                Authority,
                Some("a b.pem"),
            ),
            (
                "host=h password='a b' sslmode=verify-ca sslrootcert=c.pem",
                None,
                SslMode::Require,
                Authority,
                Some("c.pem"),
            ),
        ] {
            let read = read(text, None, |name| variable.filter(|_| name == "PGSSLMODE").map(String::from)).unwrap();
            assert_eq!(
                (read.config.get_ssl_mode(), read.checks, read.roots),
                (mode, checks, roots.map(PathBuf::from)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_refusal_names_the_setting_and_not_the_password() {
        for (query, cause) in [("sslmode=yes", "sslmode is"), ("sslcert=a", "sslcert"), ("pgbouncer=true", "pgbouncer")]
        {
            let error = read(&format!("postgres://u:secret@h/d?{query}"), None, |_| None).err().unwrap().to_string();
            assert!(error.contains(cause) && !error.contains("secret"), "{error}");
        }
    }
}
