//! What a session has to report.

use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, State};
use noughts_rules::Move;

#[derive(Debug)]
pub enum Update {
    State(Box<State>),
    Refused(Error),
    /// Every action so far has been dealt with.
    Settled,
    Reconnecting,
    Reconnected,
    /// The seat is being played from another connection.
    Replaced,
    /// The room or the seat is gone, for this reason.
    Removed(String),
    Left,
    Hint(Move),
    Record(Box<GameRecord>),
    Notice(String),
    /// A server's message as it came, less the token. Only `--json` shows it.
    Json(String),
}
