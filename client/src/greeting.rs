//! What a client says in its `hello`.

use std::time::Duration;

use noughts_protocol::{ClientMessage, SessionRequest, VERSION};

/// How long to wait for each answer while connecting. A server gives up on its own store after 5 s.
pub(crate) const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(8);

/// Who is connecting. It has no `Debug`, so that no log can show the token.
#[derive(Clone, Default)]
pub struct Greeting {
    /// Replaces the name that the server keeps for this player.
    pub name: Option<String>,
    /// The name to take only if the server has none for this player.
    pub default_name: Option<String>,
    /// The token of an earlier `welcome`. Without one, the server makes a new player.
    pub token: Option<String>,
}

impl From<Greeting> for ClientMessage {
    fn from(Greeting { name, default_name, token }: Greeting) -> ClientMessage {
        SessionRequest::Hello { protocol: VERSION, name, default_name, token, link_code: None }.into()
    }
}
