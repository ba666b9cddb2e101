pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a request got no good answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The network failed, or whatever answered doesn't speak the protocol.
    #[error("can't reach a noughts server at {server}: {cause}")]
    Unreachable {
        /// Its address.
        server: String,
        /// What happened.
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
    /// The server said no.
    #[error(transparent)]
    Refused(#[from] noughts_protocol::Error),
}

impl ClientError {
    /// The cause, if it is one that a person can do something about.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            ClientError::Unreachable { cause, .. } => cause.downcast_ref(),
            ClientError::Refused(_) => None,
        }
    }
}

/// The usual reasons why a server can't be reached.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The connection was refused.
    #[error("nothing is listening there")]
    NotListening,
    /// The time allowed ran out.
    #[error("it doesn't answer")]
    NoAnswer,
    /// It redirects to this address, where a token must not follow.
    #[error("it redirects to {0}")]
    Redirect(String),
    /// The request for a WebSocket got this ordinary HTTP status.
    #[error("it answered {0} instead of opening a WebSocket; a proxy on the way may be dropping the Upgrade header")]
    NotUpgraded(u16),
    /// Its certificate is self-signed, or from an authority that isn't trusted here.
    #[error("its certificate isn't signed by an authority that this computer trusts")]
    UntrustedCertificate,
}
