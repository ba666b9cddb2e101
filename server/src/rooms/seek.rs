//! Seats a player who will play anyone with whoever has waited longest. A seeker waits in a room like any other.

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind};
use noughts_room::{Arrival, Setup};
use tokio::sync::Mutex;

use super::membership::{Entry, Intervention, Membership};
use super::registry::Rooms;
use crate::limits::Account;
use crate::store::{RoomId, Store, TIMEOUT, unavailable};

pub(crate) struct Seekers {
    rooms: Rooms,
    store: Arc<Store>,
    /// Seekers on one node take turns, so that two who come together don't both open a room.
    turn: Mutex<()>,
}

impl Seekers {
    pub fn new(rooms: Rooms, store: Arc<Store>) -> Seekers {
        Seekers { rooms, store, turn: Mutex::default() }
    }

    pub async fn seek(&self, setup: Setup, seeker: Arrival, account: &Arc<Account>) -> Result<Membership, Error> {
        let _turn = tokio::time::timeout(TIMEOUT, self.turn.lock()).await.map_err(|_| unavailable())?;
        for code in self.store.seekers(&setup, &seeker.player.id, RoomId(i64::MAX)).await? {
            match self.rooms.enter(code, Entry::JoinSeeker(seeker.clone()), account).await {
                Err(error) if error.kind == ErrorKind::RoomNotFound => {}
                entered => return entered,
            }
        }
        self.rooms.create(setup, seeker, account).await
    }

    /// Two can still end up waiting apart: on two nodes, or if one was away. The one who came later then moves.
    /// The first room is closed first, so that nobody is ever in two games.
    /// `None` if they go on waiting where they are.
    pub async fn seek_again(
        &self,
        waiting: &Membership,
        seeker: Arrival,
        account: &Arc<Account>,
    ) -> Option<Result<Membership, Error>> {
        let setup = waiting.sought()?;
        for code in self.store.seekers(&setup, &seeker.player.id, waiting.room).await.ok()? {
            if self.rooms.read(code).await.is_ok_and(|(state, _)| state.seeking) {
                let has_withdrawn = self.rooms.intervene(waiting.code, Intervention::Withdraw).await == Ok(true);
                return if has_withdrawn { Some(self.seek(setup, seeker, account).await) } else { None };
            }
        }
        None
    }
}
