//! What passes between a connection and an event's task: requests one way, and the newest view the other.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{Envelope, Error, EventAction, EventState, OwnStanding, Player, RoomCode, ServerMessage};
use noughts_room::ServiceTime;
use noughts_room::parts::{Event, Standings};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::limits::{Account, Permit};
use crate::tasks::{Mailbox, Reply, ask};

const ROWS_SHOWN: usize = 10;

pub(super) enum Request {
    Follow(Box<NewFollower>, Reply<Following>),
    Do(Command, Reply<Arc<View>>),
    /// One of this player's followings has become present, or has stopped being so.
    Presence {
        player_id: String,
        is_present: bool,
    },
    /// One of this player's followings was dropped.
    Disconnected(String),
}

/// A connection that asks to follow an event.
pub(crate) struct NewFollower {
    pub code: RoomCode,
    pub player: Player,
    /// Whether the player is also to be entered, or resumed.
    pub plays: bool,
    /// Whether the player is ready to play from this connection.
    pub is_present: bool,
    pub account: Arc<Account>,
}

/// Players are named by id.
pub(crate) enum Command {
    Read,
    Pause(String),
    Withdraw(String),
    Manage {
        asker: String,
        action: EventAction,
        player: Option<String>,
    },
    /// A player's own choice of a new name.
    Rename(Player),
    Replace(String, Player),
    /// It ends, and its code lapses.
    Close,
}

/// A stored event, with its standings worked out and serialized once for everyone.
pub(crate) struct View {
    pub event: Event,
    pub standings: Standings,
    /// Each player's row in the standings.
    rows: HashMap<String, usize>,
    state: EventState,
    /// The message up to `me`, which is its last field.
    shared_json: String,
    pub made_at: ServiceTime,
    /// Each follower is sent it at their own point in this time, so that no move waits behind a whole crowd.
    sending: Range<Instant>,
}

impl View {
    pub(super) fn new(event: Event, now: ServiceTime, spread: Duration) -> View {
        let standings = event.standings();
        let rows = standings.iter().enumerate().map(|(index, row)| (row.standing.player.id.clone(), index)).collect();
        let state = event.state(&standings, ROWS_SHOWN, now);
        let json = Envelope::new(ServerMessage::Event(Box::new(state.clone())), None).to_json();
        let shared_json = json.strip_suffix(r#""me":null}"#).expect("`me` is the last field").to_owned();
        View {
            event,
            standings,
            rows,
            state,
            shared_json,
            made_at: now,
            sending: Instant::now()..Instant::now() + spread,
        }
    }

    fn row_of(&self, player_id: &str) -> Option<&OwnStanding> {
        self.standings.get(*self.rows.get(player_id)?)
    }

    fn json_for(&self, player_id: &str) -> Utf8Bytes {
        let me = serde_json::to_string(&self.row_of(player_id)).expect("a row is plain data");
        [&self.shared_json, r#""me":"#, me.as_str(), "}"].concat().into()
    }
}

/// One connection's following of an event. Dropping it is the disconnect.
pub(crate) struct Following {
    pub(super) player_id: String,
    pub(super) is_present: bool,
    pub(super) mailbox: Mailbox<Request>,
    /// Holds only the newest, so a reader that stalls costs nothing more.
    pub(super) views: watch::Receiver<Option<Arc<View>>>,
    /// Sent at once, without waiting for everyone's next.
    pub(super) first: Option<Arc<View>>,
    pub(super) seen: u64,
    /// From 0 to 1: how far into each sending this follower comes.
    pub(super) delay_fraction: f32,
    pub(super) _among_followers: Permit,
}

impl Following {
    /// Gives the event once the change is stored.
    pub async fn command(&mut self, command: Command) -> Result<ServerMessage, Error> {
        let view = ask(|reply| self.mailbox.send(Request::Do(command, reply))).await?;
        (self.first, self.seen) = (None, view.event.seq);
        let mut state = Box::new(view.state.clone());
        state.me = view.row_of(&self.player_id).cloned();
        Ok(ServerMessage::Event(state))
    }

    /// Tells the event whether the player is ready to play from this connection, if that has changed.
    pub fn set_present(&mut self, is_present: bool) {
        if std::mem::replace(&mut self.is_present, is_present) != is_present {
            self.mailbox.send(Request::Presence { player_id: self.player_id.clone(), is_present });
        }
    }

    /// `None` if the event's task is gone. Safe to cancel.
    pub async fn next_update(&mut self) -> Option<Utf8Bytes> {
        let is_news = |view: &Option<Arc<View>>| view.as_ref().is_some_and(|view| view.event.seq > self.seen);
        let view = match self.first.take() {
            Some(first) => first,
            None => {
                let view = self.views.wait_for(is_news).await.ok()?.clone()?;
                let Range { start, end } = view.sending;
                sleep_until(start + (end - start).mul_f32(self.delay_fraction)).await;
                view
            }
        };
        self.seen = view.event.seq;
        Some(view.json_for(&self.player_id))
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.set_present(false);
        self.mailbox.send(Request::Disconnected(std::mem::take(&mut self.player_id)));
    }
}
