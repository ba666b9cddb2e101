//! Why there is no new certificate, and what the operator can do about it.

use std::time::{Duration, Instant};

use axum::http::StatusCode;
use instant_acme::{Error, Problem};

use super::authority::Deferred;

pub(super) struct Failure {
    pub cause: String,
    pub cure: &'static str,
    /// How long the authority asked to be left alone.
    pub asked_wait: Option<Duration>,
}

impl Failure {
    pub fn new(cause: impl ToString, cure: &'static str) -> Failure {
        Failure { cause: cause.to_string(), cure, asked_wait: None }
    }
}

const WAIT_FOR_AUTHORITY: &str = "The authority is busy or down. Leave the server running.";
const WAIT_FOR_LIMIT: &str = "The authority limits how often it is asked. Leave the server running, and keep its \
                              --data-dir between starts, since the certificate is there.";
pub(super) const CHECK_DIRECTORY: &str = "Check that --acme-directory is an ACME authority's directory.";

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Api(problem) => problem.into(),
            Error::Timeout(next_poll) => Failure {
                asked_wait: next_poll.map(|at| at.saturating_duration_since(Instant::now())),
                ..Failure::new("the authority hasn't decided", WAIT_FOR_AUTHORITY)
            },
            Error::Other(cause) => match cause.downcast_ref::<Deferred>() {
                Some(deferred) => {
                    let is_limited = deferred.status == StatusCode::TOO_MANY_REQUESTS;
                    let cure = if is_limited { WAIT_FOR_LIMIT } else { WAIT_FOR_AUTHORITY };
                    Failure { asked_wait: deferred.wait, ..Failure::new(deferred, cure) }
                }
                None => Failure::new(
                    format!("{:#}", anyhow::Error::from_boxed(cause)),
                    "Check that this machine can reach the authority. A private one needs --acme-ca.",
                ),
            },
            other => Failure::new(other, CHECK_DIRECTORY),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        let cure = match kind_of(&problem) {
            "dns" => "Give the name an A or AAAA record with this machine's public address.",
            "connection" => {
                "Point the name's A and AAAA records at this machine, and open ports 80 and 443 in its firewall."
            }
            "unauthorized" | "incorrectResponse" | "tls" => {
                "Another server seems to answer for the name on port 80. Point its A and AAAA records at this machine."
            }
            "caa" => "Add this authority to the name's CAA records.",
            "rejectedIdentifier" | "unsupportedIdentifier" | "malformed" => {
                "The authority refuses this request. Check that --domain is a public name of your own."
            }
            "rateLimited" => WAIT_FOR_LIMIT,
            "serverInternal" | "badNonce" => WAIT_FOR_AUTHORITY,
            _ => "The authority refuses. Do what it says, or name another with --acme-directory.",
        };
        Failure::new(problem, cure)
    }
}

impl From<noughts_protocol::Error> for Failure {
    fn from(_: noughts_protocol::Error) -> Failure {
        Failure::new("the store is failing", "Check that the disk of --data-dir has space.")
    }
}

/// The last word of a type such as `urn:ietf:params:acme:error:dns`.
pub(super) fn kind_of(problem: &Problem) -> &str {
    problem.r#type.as_deref().and_then(|urn| urn.rsplit(':').next()).unwrap_or_default()
}
