//! The rooms that are in use on this node, and all that the rest of the server can ask of one.

mod actor;
mod audience;
mod computer;
mod entry;
mod membership;
mod seek;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind, Name, Player, PlayerId, RoomCode, State};
use noughts_room::event::{Order, OrderOutcome};
use noughts_room::{Arrival, Setup, Ticket};
use noughts_rules::Game;

use self::actor::{Request, RoomActor};
pub(crate) use self::entry::Entry;
pub(crate) use self::membership::{Membership, Update};
use crate::compute::ComputePool;
use crate::limits::{Limit, Quota};
use crate::metrics::Metrics;
use crate::node::Node;
use crate::push::Push;
use crate::runner::{Runner, ask};
use crate::store::{Store, damaged, unavailable};

pub(crate) struct Rooms {
    pub runner: Arc<Runner<RoomActor>>,
    store: Arc<Store>,
    /// Seekers on one node take turns, so that two who come together don't both open a room.
    seekers_turn: tokio::sync::Mutex<()>,
}

/// What every room's actor uses.
pub(crate) struct RoomServices {
    pub compute: Arc<ComputePool>,
    pub metrics: Arc<Metrics>,
    pub push: Arc<Push>,
    /// Counts the rooms that have somebody connected.
    pub attended_rooms: Arc<Limit>,
}

/// A room as it stands.
pub(crate) struct RoomView {
    pub state: State,
    pub game: Game,
}

/// A change that comes from neither seat: from the operator, or from something that a player did elsewhere.
#[derive(Clone)]
pub(crate) enum Intervention {
    /// The player gives up a seat, as if they had left.
    Remove(PlayerId),
    /// The player's seat takes their new name.
    Rename(Player),
    /// One connection's own seat takes a new name, even if its player has the other seat too.
    RenameSeat(Ticket, Name),
    Close,
    /// The room closes if its seeker is still waiting for someone to come.
    CloseIfSeeking,
}

impl Rooms {
    pub fn new(node: Arc<Node>, services: RoomServices) -> Arc<Rooms> {
        let store = node.store.clone();
        Arc::new(Rooms { runner: Runner::new(node, Arc::new(services)), store, seekers_turn: Default::default() })
    }

    /// Tries random codes until one is free.
    pub async fn create(&self, setup: Setup, host: Arrival, quota: &Arc<Quota>) -> Result<Membership, Error> {
        loop {
            let entry = Entry::Create(setup.clone(), host.clone());
            if let Some(membership) = self.try_to_enter(RoomCode::random(), entry, quota).await? {
                return Ok(membership);
            }
        }
    }

    pub async fn enter(&self, code: RoomCode, entry: Entry, quota: &Arc<Quota>) -> Result<Membership, Error> {
        self.try_to_enter(code, entry, quota).await?.ok_or_else(unavailable)
    }

    async fn try_to_enter(
        &self,
        code: RoomCode,
        entry: Entry,
        quota: &Arc<Quota>,
    ) -> Result<Option<Membership>, Error> {
        ask(|reply| self.runner.send(code, Request::Enter { entry, quota: quota.clone(), reply })).await
    }

    /// Reading a room also applies any deadline that has passed, and closes the room if it has expired.
    pub async fn read(&self, code: RoomCode) -> Result<RoomView, Error> {
        ask(|reply| self.runner.send(code, Request::Read(reply))).await
    }

    /// Returns whether the intervention changed the room.
    pub async fn intervene(&self, code: RoomCode, intervention: &Intervention) -> Result<bool, Error> {
        let once = || ask(|reply| self.runner.send(code, Request::Intervene(intervention.clone(), reply)));
        let has_changed = once().await?;
        // Each change frees one seat, and a player may have both.
        if has_changed && matches!(intervention, Intervention::Remove(_)) {
            once().await?;
        }
        Ok(has_changed)
    }

    /// Has a pairing's room carry out an order from its event.
    pub async fn carry_out(&self, order: &Order) -> OrderOutcome {
        let outcome = ask(|reply| self.runner.send(order.room, Request::Order(order.clone(), reply))).await;
        outcome.unwrap_or_else(|error| if error == damaged() { OrderOutcome::Unreadable } else { OrderOutcome::Failed })
    }
}

fn room_not_found(code: RoomCode) -> Error {
    Error::new(ErrorKind::RoomNotFound, format!("There is no room {code}. Check the code; the room may have closed."))
}
