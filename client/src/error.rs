pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a request to a server came to nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The server couldn't be reached, stopped answering, or didn't answer as a noughts server does.
    #[error("can't reach a noughts server at {server}: {cause}")]
    #[non_exhaustive]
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
