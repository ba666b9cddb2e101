use noughts_protocol::{Error, ServerMessage};

/// What a [`Client`](crate::Client) has to tell.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The server said something. An `ack` is reported as [`Event::Settled`], and the client answers `roll_call` itself.
    #[non_exhaustive]
    Message {
        /// What it said.
        message: ServerMessage,
        /// The frame as it came. That of a `welcome` holds the token.
        text: String,
    },
    /// Every request so far has taken effect or been refused.
    Settled,
    /// The connection is lost. The client keeps trying, and holds requests until it is back.
    Reconnecting,
    /// The connection is back. Unless an error came first, so is the seat, and a state follows.
    Reconnected,
    /// The server won't take this player back: the token has stopped working (`bad_token`), or they are banned
    /// (`not_allowed`). The client has given up, and this is its last event.
    Rejected(Error),
}
