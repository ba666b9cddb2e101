//! Seats a player who will play anyone with whoever has waited longest. A seeker waits in a room like any other.

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind};
use noughts_room::{Arrival, Setup};

use super::{Entry, Intervention, Membership, Rooms};
use crate::limits::Quota;
use crate::store::{RoomId, TIMEOUT, unavailable};

impl Rooms {
    pub async fn seek(&self, setup: Setup, seeker: Arrival, quota: &Arc<Quota>) -> Result<Membership, Error> {
        let _turn = tokio::time::timeout(TIMEOUT, self.seekers_turn.lock()).await.map_err(|_| unavailable())?;
        for code in self.store.seekers(&setup, &seeker.player.id, RoomId(i64::MAX)).await? {
            match self.enter(code, Entry::JoinSeeker(seeker.clone()), quota).await {
                Err(error) if error.kind == ErrorKind::RoomNotFound => {}
                entered => return entered,
            }
        }
        self.create(setup, seeker, quota).await
    }

    /// Two seekers can still end up waiting apart: on two nodes, or if one was away. The one who came later then moves.
    /// Their own room is closed before they do, so that nobody is ever in two games.
    ///
    /// Returns `None` if they go on waiting where they are.
    pub async fn seek_again(
        &self,
        waiting: &Membership,
        seeker: Arrival,
        quota: &Arc<Quota>,
    ) -> Option<Result<Membership, Error>> {
        let setup = waiting.sought()?;
        for code in self.store.seekers(&setup, &seeker.player.id, waiting.room).await.ok()? {
            if self.read(code).await.is_ok_and(|view| view.state.seeking) {
                let has_withdrawn = self.intervene(waiting.code, &Intervention::CloseIfSeeking).await == Ok(true);
                return if has_withdrawn { Some(self.seek(setup, seeker, quota).await) } else { None };
            }
        }
        None
    }
}
