//! The events that are in use on this node, and all that the rest of the server can ask of one.
//!
//! An event and its rooms are stored apart. The event gives its rooms orders, which are harmless to repeat. A room
//! stores a report together with the change that ended a game, and the event deletes the report in the write that
//! counts it. So whichever process dies, and whenever, each result counts once.

mod actor;
mod audience;
mod command;
mod following;
mod view;

use std::sync::Arc;

use noughts_protocol::{Cause, Error, ErrorKind, EventSettings, Player, PlayerId, RoomCode};
use noughts_room::UnixTime;

use self::actor::{EventActor, Request};
pub(crate) use self::command::Command;
pub(crate) use self::following::{Following, NewFollower};
pub(crate) use self::view::View;
use crate::node::Node;
use crate::rooms::Rooms;
use crate::runner::{Runner, ask};
use crate::store::{Store, unix_now};

pub(crate) struct Events {
    pub runner: Arc<Runner<EventActor>>,
    store: Arc<Store>,
}

/// What an event is created from.
pub(crate) struct NewEvent {
    pub settings: EventSettings,
    pub organiser: Player,
    /// The group that it is for.
    pub group: Option<RoomCode>,
}

impl Events {
    pub fn new(node: Arc<Node>, rooms: Arc<Rooms>) -> Arc<Events> {
        Arc::new(Events { store: node.store.clone(), runner: Runner::new(node, rooms) })
    }

    /// `tag` is 32 hex digits that can't be guessed. Most of them end the event's id, so that a request which is sent
    /// again can find the event that it made.
    pub async fn create(&self, tag: &str, new: NewEvent) -> Result<RoomCode, Error> {
        // The time comes first, so that ids sort by age.
        let now = unix_now().0;
        let id = format!("{:08x}{:03x}{}", now / 1000, now % 1000, id_ending(tag));
        ask(|reply| self.runner.send(id, Request::Create(new, reply))).await
    }

    /// The event that an earlier request with this tag made, whose answer may have been lost.
    pub async fn created_with(&self, tag: &str, organiser: &PlayerId) -> Result<Option<RoomCode>, Error> {
        let ids = self.store.events_of(organiser).await?;
        let Some(id) = ids.iter().find(|id| id.ends_with(id_ending(tag))) else { return Ok(None) };
        Ok(self.command(id, Command::Read).await?.event.code)
    }

    pub async fn follow(&self, follower: NewFollower) -> Result<Following, Error> {
        let (code, id) = (follower.code, self.id_of(follower.code).await?);
        let following = ask(|reply| self.runner.send(id, Request::Follow(follower, reply))).await;
        following.map_err(|error| about_code(error, code))
    }

    pub async fn with_code(&self, code: RoomCode) -> Result<Arc<View>, Error> {
        let view =
            self.command(&self.id_of(code).await?, Command::Read).await.map_err(|error| about_code(error, code))?;
        if view.event.code.is_some() { Ok(view) } else { Err(event_not_found(code)) }
    }

    /// Gives the event once the command's change is stored.
    pub async fn command(&self, id: &str, command: Command) -> Result<Arc<View>, Error> {
        ask(|reply| self.runner.send(id.to_owned(), Request::Command(command, reply))).await
    }

    /// An event that fails doesn't keep the command from the others, and one that has just been deleted needs none.
    pub async fn command_each(&self, ids: Vec<String>, command: Command) -> Result<(), Error> {
        let mut outcome = Ok(());
        for id in ids {
            match self.command(&id, command.clone()).await {
                Err(error) if error.kind != ErrorKind::NotFound => outcome = Err(error),
                _ => {}
            }
        }
        outcome
    }

    /// The engine would give the perfect move in another tab, so it helps nobody who is playing in an event.
    pub async fn refuse_help_in_a_pairing(&self, player_id: &PlayerId) -> Result<(), Error> {
        if self.store.is_in_a_pairing(player_id).await? {
            let message = "You can't have hints or analysis while you are playing in an event.";
            return Err(Error::new(ErrorKind::NotAllowed, message).because(Cause::InAPairing));
        }
        Ok(())
    }

    async fn id_of(&self, code: RoomCode) -> Result<String, Error> {
        self.store.event_with_code(code).await?.ok_or_else(|| event_not_found(code))
    }
}

/// Reads the time with which an event's id begins, to the second.
pub(crate) fn created_at(id: &str) -> UnixTime {
    UnixTime(1000 * id.get(..8).and_then(|seconds| i64::from_str_radix(seconds, 16).ok()).unwrap_or_default())
}

fn event_not_found(code: RoomCode) -> Error {
    Error::new(ErrorKind::RoomNotFound, format!("There is no event {code}. Check the code; it may have lapsed."))
        .because(Cause::NoSuchEvent)
}

/// An event can be deleted between the look-up of its code and the request to it. Its code is then simply unknown.
fn about_code(error: Error, code: RoomCode) -> Error {
    if error.kind == ErrorKind::NotFound { event_not_found(code) } else { error }
}

/// The part of a tag that fits after the time, in an id of 40 digits.
fn id_ending(tag: &str) -> &str {
    &tag[3..]
}
