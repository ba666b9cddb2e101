//! One connection's following of an event: its requests go to the event's task, and the newest view comes back.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{Error, Player, PlayerId, RoomCode, ServerMessage};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::actor::Request;
use super::command::Command;
use super::view::View;
use crate::limits::Quota;
use crate::runner::{Mailbox, ask};

/// A connection that asks to follow an event.
pub(crate) struct NewFollower {
    pub code: RoomCode,
    pub player: Player,
    /// Whether the player is also to be entered, or resumed.
    pub plays: bool,
    /// The number by which the client names its device.
    pub device: Option<u64>,
    /// Whether the player is ready to play from this connection.
    pub is_present: bool,
    pub quota: Arc<Quota>,
}

/// A view for all the followers. Their sockets are written to over a spread of time, so that no move waits behind a
/// whole crowd.
#[derive(Clone)]
pub(super) struct Broadcast {
    pub view: Arc<View>,
    pub started: Instant,
    pub spread: Duration,
}

/// Dropping this ends the following.
pub(crate) struct Following {
    pub(super) player_id: PlayerId,
    pub(super) is_present: bool,
    pub(super) mailbox: Mailbox<Request>,
    /// The channel holds only the newest broadcast, so a reader that stalls costs nothing more.
    pub(super) broadcasts: watch::Receiver<Option<Broadcast>>,
    /// The view to send at once to a connection that has just begun to follow.
    pub(super) first_view: Option<Arc<View>>,
    pub(super) seen_seq: u64,
    /// How far into each broadcast's spread this connection is written to, from 0 to 1.
    pub(super) place_in_spread: f32,
}

impl Following {
    /// Gives the event once the change is stored.
    pub async fn command(&mut self, command: Command) -> Result<ServerMessage, Error> {
        let view = ask(|reply| self.mailbox.send(Request::Command(command, reply))).await?;
        self.first_view = None;
        self.seen_seq = view.event.seq;
        Ok(ServerMessage::Event(Box::new(view.state_for(&self.player_id))))
    }

    /// Tells the event whether the player is ready to play from this connection, if that has changed.
    pub fn set_present(&mut self, is_present: bool) {
        if std::mem::replace(&mut self.is_present, is_present) != is_present {
            self.mailbox.send(Request::Presence { player_id: self.player_id.clone(), is_present });
        }
    }

    /// Waits for the next `event` to send, or gives `None` if the event's task is gone. It is safe to cancel.
    pub async fn next_update(&mut self) -> Option<Utf8Bytes> {
        let is_new = |latest: &Option<Broadcast>| latest.as_ref().is_some_and(|it| it.view.event.seq > self.seen_seq);
        let view = match self.first_view.take() {
            Some(view) => view,
            None => {
                let broadcast = self.broadcasts.wait_for(is_new).await.ok()?.clone()?;
                sleep_until(broadcast.started + broadcast.spread.mul_f32(self.place_in_spread)).await;
                broadcast.view
            }
        };
        self.seen_seq = view.event.seq;
        Some(view.frame_for(&self.player_id))
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.set_present(false);
        self.mailbox.send(Request::Disconnect(self.player_id.clone()));
    }
}
