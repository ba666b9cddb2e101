//! Finds each room's task by its code, and starts one when there is none.

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind, RoomCode, State};
use noughts_room::{Arrival, Setup};
use noughts_rules::Game;

use super::membership::{Entry, Intervention, Membership, PairingOrder, Request};
use super::task::RoomTask;
use crate::limits::Account;
use crate::services::Services;
use crate::store::{Version, unavailable};
use crate::tasks::{Tasks, ask};

/// Only rooms that somebody is using have a task. The rest are in the store alone.
#[derive(Clone)]
pub(crate) struct Rooms {
    services: Arc<Services>,
    tasks: Arc<Tasks<RoomCode, Request>>,
}

impl Rooms {
    pub fn new(services: Arc<Services>) -> Rooms {
        Rooms { services, tasks: Tasks::new() }
    }

    pub async fn create(&self, setup: Setup, host: Arrival, account: &Arc<Account>) -> Result<Membership, Error> {
        loop {
            let entry = Entry::Create(setup.clone(), host.clone());
            match self.try_to_enter(RoomCode::random(), entry, account).await {
                Ok(Some(membership)) => return Ok(membership),
                Err(error) if error.kind != ErrorKind::CodeIsEvent => return Err(error),
                _ => {}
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

    /// Says `false` if the code isn't this pairing's room, and can't be made so.
    pub async fn obey(&self, code: RoomCode, order: PairingOrder) -> Result<bool, Error> {
        match ask(|reply| self.send(code, Request::EventOrder(order, reply))).await {
            Err(error) if error.kind == ErrorKind::CodeIsEvent => Ok(false),
            answer => answer,
        }
    }

    /// The codes of the rooms in memory.
    pub fn codes(&self) -> Vec<RoomCode> {
        self.tasks.keys()
    }

    /// Tells a room in memory that another process may have changed it.
    pub fn note_stored(&self, code: RoomCode, version: Option<Version>) {
        self.tasks.send_if_running(&code, Request::Stored(version));
    }

    /// Waits until every room has stored that its sockets are gone, so that other nodes needn't wait to learn it.
    pub async fn emptied(&self) {
        self.tasks.all_retired().await;
    }

    pub(super) fn shrink(&self) {
        self.tasks.shrink();
    }

    fn send(&self, code: RoomCode, request: Request) {
        self.tasks.send(code, request, |inbox| RoomTask::new(self.services.clone(), inbox).run());
    }
}
