//! Wakes rooms that nobody is in: when a deadline is due, and when they may have expired. Reading a room is what
//! applies either, so there is no rule about rooms here.

use std::time::Duration;

use futures_util::future::join_all;
use noughts_protocol::{Error, ErrorKind};
use noughts_room::Liveness;

use super::registry::Rooms;
use crate::services::Services;
use crate::store::RoomId;

/// How often the store is read for deadlines that other rooms and nodes have set.
const POLL: Duration = Duration::from_secs(1);
const SHORTEST_WAIT: Duration = Duration::from_millis(20);

pub(super) async fn keep_waking(rooms: &Rooms, services: &Services) {
    loop {
        let wait = wake_due_rooms(rooms, services).await.ok().flatten().unwrap_or(POLL);
        tokio::time::sleep(wait.clamp(SHORTEST_WAIT, POLL)).await;
    }
}

/// Also keeps the service clock running for as long as anything waits on it. Says how soon the next room is due.
async fn wake_due_rooms(
    rooms: &Rooms,
    Services { store, clock, lifetimes, .. }: &Services,
) -> Result<Option<Duration>, Error> {
    // The players of a node that died are marked away only when their room is read, but the wait to claim has begun.
    let last_claim = store.last_connected().await?.map(|time| time + Liveness::GRACE + lifetimes.long_absence());
    let last_wait = last_claim.max(store.last_event_deadline().await?);
    // A room that can't be read stays due, and must not keep those behind it waiting.
    let mut stuck = 0;
    loop {
        let page = store.due_rooms(stuck).await?;
        let Some(&(next, _)) = page.first() else {
            clock.set_needed_until(last_wait);
            return Ok(None);
        };
        clock.set_needed_until(last_wait.max(Some(next.max(clock.latest().now().service))));
        let now = clock.fresh().await?.now().service;
        if next > now {
            return Ok(Some(next - now));
        }
        let woken = join_all(page.iter().filter(|(due_at, _)| *due_at <= now).map(|&(_, code)| rooms.read(code))).await;
        stuck +=
            woken.iter().filter(|read| read.as_ref().is_err_and(|error| error.kind != ErrorKind::RoomNotFound)).count();
        tokio::time::sleep(SHORTEST_WAIT).await;
    }
}

/// Frees the codes and the space of expired rooms. Expiry doesn't wait for this: it also holds at look-up.
pub(super) async fn keep_sweeping(rooms: &Rooms, Services { store, lifetimes, .. }: &Services) {
    loop {
        tokio::time::sleep(lifetimes.room_ttl.clamp(Duration::from_secs(1), Duration::from_secs(600))).await;
        let mut after = RoomId::default();
        while let Ok(page) = store.idle_rooms(*lifetimes, after).await
            && let Some(&(last, _)) = page.last()
        {
            join_all(page.iter().map(|&(_, code)| rooms.read(code))).await;
            after = last;
        }
        rooms.shrink();
    }
}
