//! Events in memory: a task for each one in use, and the connections that follow it.
//!
//! An event and its rooms are stored apart. It gives them orders that are harmless to repeat, and each stores a report
//! with its own change, which the event deletes as it counts it. So whichever process dies, a result counts once.

mod followers;
mod following;
mod task;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use noughts_protocol::{Error, ErrorKind, EventSettings, Player, RoomCode};
use noughts_room::parts::Event;

use self::following::Request;
pub(crate) use self::following::{Command, Following, NewFollower, View};
use self::task::EventTask;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::store::{StoredEvent, unix_now};
use crate::tasks::{Tasks, ask};

/// How often the store is read for events that have something to do and no task here.
const POLL: Duration = Duration::from_millis(500);
/// Reports are gathered for this long, so that a large event commits a few times a second, not once a game.
const REPORT_SPACING: Duration = Duration::from_millis(100);
/// How often every running event is read, to notice that a dead node or a restart has taken its players away.
const ATTENDANCE_CHECK: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct Events {
    services: Arc<Services>,
    rooms: Rooms,
    tasks: Arc<Tasks<String, Request>>,
}

impl Events {
    pub fn new(services: Arc<Services>, rooms: Rooms) -> Events {
        Events { services, rooms, tasks: Tasks::new() }
    }

    /// The event that an earlier request made, whose answer may have been lost.
    pub async fn created_with(&self, tag: &str, organiser: &Player) -> Result<Option<RoomCode>, Error> {
        let ids = self.services.store.events_of(&organiser.id).await?;
        let Some(id) = ids.iter().find(|id| id.ends_with(id_ending(tag))) else { return Ok(None) };
        Ok(self.command(id, Command::Read).await?.event.code)
    }

    /// `tag` is 32 hex digits that can't be guessed. Most of them end the event's id.
    pub async fn create(&self, tag: &str, settings: EventSettings, organiser: &Player) -> Result<RoomCode, Error> {
        loop {
            // The time comes first, so that ids sort by age.
            let now = unix_now().0;
            let id = format!("{:08x}{:03x}{}", now / 1000, now % 1000, id_ending(tag));
            let code = RoomCode::random();
            let event = Event::create(id.clone(), code, settings.clone(), organiser.clone(), unix_now());
            let mut new = StoredEvent { event, due_at: None, reports: Vec::new() };
            if self.services.store.commit_event(&mut new, None).await? {
                return Ok(code);
            }
        }
    }

    pub async fn follow(&self, follower: NewFollower) -> Result<Following, Error> {
        let (code, id) = (follower.code, self.id_of(follower.code).await?);
        ask(|reply| self.send(&id, Request::Follow(Box::new(follower), reply)))
            .await
            .map_err(|error| by_code(error, code))
    }

    pub async fn with_code(&self, code: RoomCode) -> Result<Arc<View>, Error> {
        let view = self.command(&self.id_of(code).await?, Command::Read).await.map_err(|error| by_code(error, code))?;
        if view.event.code.is_some() { Ok(view) } else { Err(event_not_found(code)) }
    }

    /// Returns once its change is stored.
    pub async fn command(&self, id: &str, command: Command) -> Result<Arc<View>, Error> {
        ask(|reply| self.send(id, Request::Do(command, reply))).await
    }

    /// Puts another name or player in a player's place, in every event of theirs. Says whether they have any.
    pub async fn replace_player(&self, player_id: &str, new: &Player) -> Result<bool, Error> {
        let ids = self.services.store.events_of(player_id).await?;
        self.command_each(&ids, || Command::Replace(player_id.to_owned(), new.clone())).await?;
        Ok(!ids.is_empty())
    }

    /// Shows a player's new name in each of their unfinished events.
    pub async fn rename_player(&self, renamed: &Player) -> Result<(), Error> {
        let ids = self.services.store.unfinished_events_of(&renamed.id).await?;
        self.command_each(&ids, || Command::Rename(renamed.clone())).await
    }

    /// An event that fails doesn't keep the command from the others, and one that has just been deleted needs none.
    async fn command_each(&self, ids: &[String], command: impl Fn() -> Command) -> Result<(), Error> {
        let mut outcome = Ok(());
        for id in ids {
            match self.command(id, command()).await {
                Err(error) if error.kind != ErrorKind::NotFound => outcome = Err(error),
                _ => {}
            }
        }
        outcome
    }

    /// Keeps events going with nobody connected. Reading one does all that is due.
    pub async fn keep_waking(self) {
        let Services { store, clock, lifetimes, reported, .. } = &*self.services;
        let mut next_attendance_check = Instant::now();
        loop {
            let mut due = store.due_events(clock.latest().now().service, lifetimes.room_ttl).await.unwrap_or_default();
            if Instant::now() >= next_attendance_check {
                next_attendance_check = Instant::now() + ATTENDANCE_CHECK;
                due.extend(store.running_events().await.unwrap_or_default());
            }
            join_all(due.iter().map(|id| self.command(id, Command::Read))).await;
            tokio::time::sleep(REPORT_SPACING).await;
            let _ = tokio::time::timeout(POLL, reported.notified()).await;
        }
    }

    /// Waits until every event has stored that its followers are gone.
    pub async fn emptied(&self) {
        self.tasks.all_retired().await;
    }

    async fn id_of(&self, code: RoomCode) -> Result<String, Error> {
        self.services.store.event_with_code(code).await?.ok_or_else(|| event_not_found(code))
    }

    fn send(&self, id: &str, request: Request) {
        self.tasks.send(id.to_owned(), request, |inbox| {
            EventTask::new(self.services.clone(), self.rooms.clone(), inbox).run()
        });
    }
}

fn event_not_found(code: RoomCode) -> Error {
    Error::new(ErrorKind::RoomNotFound, format!("There is no event {code}. Check the code; it may have lapsed."))
}

/// An event can be deleted between the look-up of its code and the request to it. Its code is then simply unknown.
fn by_code(error: Error, code: RoomCode) -> Error {
    if error.kind == ErrorKind::NotFound { event_not_found(code) } else { error }
}

/// The part of a tag that fits after the time, in an id of 40 digits.
fn id_ending(tag: &str) -> &str {
    &tag[3..]
}
