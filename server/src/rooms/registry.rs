//! Finds each room's task by its code, and starts one when there is none.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use noughts_protocol::{Error, ErrorKind, RoomCode, State};
use noughts_room::{Arrival, Setup};
use noughts_rules::Game;
use tokio::sync::mpsc;

use super::membership::{Entry, Intervention, Mailbox, Membership, Request, ask};
use super::services::Services;
use super::task::RoomTask;
use crate::limits::Account;
use crate::store::{Version, unavailable};

/// Only rooms that somebody is using have a task. The rest are in the store alone.
#[derive(Clone)]
pub(crate) struct Rooms {
    services: Arc<Services>,
    tasks: Arc<DashMap<RoomCode, Mailbox>>,
}

impl Rooms {
    pub fn new(services: Arc<Services>) -> Rooms {
        Rooms { services, tasks: Arc::default() }
    }

    pub async fn create(&self, setup: Setup, host: Arrival, account: &Arc<Account>) -> Result<Membership, Error> {
        loop {
            let entry = Entry::Create(setup.clone(), host.clone());
            if let Some(membership) = self.try_to_enter(RoomCode::random(), entry, account).await? {
                return Ok(membership);
            }
        }
    }

    pub async fn enter(&self, code: RoomCode, entry: Entry, account: &Arc<Account>) -> Result<Membership, Error> {
        self.try_to_enter(code, entry, account).await?.ok_or_else(unavailable)
    }

    async fn try_to_enter(
        &self,
        code: RoomCode,
        entry: Entry,
        account: &Arc<Account>,
    ) -> Result<Option<Membership>, Error> {
        ask(|reply| self.send(code, Request::Enter(Box::new(entry), account.clone(), reply))).await
    }

    /// Reading a room also applies any deadline that has passed, and closes it if it has expired.
    pub async fn read(&self, code: RoomCode) -> Result<(State, Game), Error> {
        ask(|reply| self.send(code, Request::Read(reply))).await.map(|read| *read)
    }

    /// Repeats an intervention until it changes nothing, as a player may have both seats. Says whether it ever did.
    pub async fn intervene(&self, code: RoomCode, intervention: Intervention) -> Result<bool, Error> {
        let mut has_changed = false;
        loop {
            match ask(|reply| self.send(code, Request::Intervene(intervention.clone(), reply))).await {
                Ok(true) => has_changed = true,
                Err(error) if error.kind != ErrorKind::RoomNotFound => return Err(error),
                _ => return Ok(has_changed),
            }
        }
    }

    /// The codes of the rooms in memory.
    pub fn codes(&self) -> Vec<RoomCode> {
        self.tasks.iter().map(|entry| *entry.key()).collect()
    }

    /// Tells a room in memory that another process may have changed it.
    pub fn note_stored(&self, code: RoomCode, version: Option<Version>) {
        if let Some(mailbox) = self.tasks.get(&code) {
            mailbox.send(Request::Stored(version));
        }
    }

    /// Waits until every room has stored that its sockets are gone, so that other nodes needn't wait to learn it.
    pub async fn emptied(&self) {
        while !self.tasks.is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    pub(super) fn shrink(&self) {
        self.tasks.shrink_to_fit();
    }

    /// Sends while holding the map's entry, which a task needs in order to retire. So no request is lost.
    fn send(&self, code: RoomCode, request: Request) {
        let mut mailbox = self.tasks.entry(code).or_insert_with(|| self.start_task(code));
        if mailbox.0.is_closed() {
            // Its task panicked.
            *mailbox = self.start_task(code);
        }
        mailbox.send(request);
    }

    fn start_task(&self, code: RoomCode) -> Mailbox {
        let (sender, inbox) = mpsc::unbounded_channel();
        let (mailbox, tasks) = (Mailbox(sender), self.tasks.clone());
        let task = RoomTask::new(self.services.clone(), code, mailbox.clone());
        tokio::spawn(task.run(inbox, move |inbox| tasks.remove_if(&code, |_, _| inbox.is_empty()).is_some()));
        mailbox
    }
}
