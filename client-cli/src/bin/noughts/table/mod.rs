//! Where a game is played. Online and offline play take the same orders and give the same news, so that
//! everything above them is written once.

mod offline;
mod online;

use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, State};
use noughts_rules::Move;
pub use offline::{Offline, Rival};
pub use online::{Online, Unfinished, unfinished_games};

use crate::order::Order;

pub enum Table {
    Online(Box<Online>),
    Offline(Box<Offline>),
}

#[derive(Debug)]
pub enum News {
    State(Box<State>),
    Refused(Error),
    /// Every order so far has been dealt with.
    Settled,
    Reconnecting,
    Reconnected,
    /// The seat is being played from another connection.
    Replaced,
    /// The room or the seat is gone, for this reason.
    Ejected(String),
    Left,
    Hint(Move),
    Record(Box<GameRecord>),
    Remark(String),
    /// A server's message as it came, less the token. Only `--json` shows it.
    Json(String),
}

impl Table {
    /// `state` is what the player was looking at.
    pub fn give(&mut self, order: Order, state: &State) {
        match self {
            Table::Online(table) => table.give(order, state),
            Table::Offline(table) => table.give(order),
        }
    }

    /// Safe to cancel.
    pub async fn news(&mut self) -> News {
        match self {
            Table::Online(table) => table.news().await,
            Table::Offline(table) => table.news().await,
        }
    }

    pub fn retry_now(&self) {
        if let Table::Online(table) = self {
            table.retry_now();
        }
    }
}
