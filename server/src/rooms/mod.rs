//! Rooms in memory: a task for each one in use, its copy of the stored room, and the connections in it.

mod audience;
mod computer;
mod deadlines;
mod intervene;
mod membership;
mod registry;
mod replica;
mod seek;
mod task;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::Arc;

use futures_util::StreamExt;

pub(crate) use self::membership::{Entry, Intervention, Membership, PairingOrder, Update};
pub(crate) use self::registry::Rooms;
pub(crate) use self::seek::Seekers;
use crate::services::Services;

/// Does all that a server's rooms need and no request asks for.
pub(crate) async fn look_after(rooms: Rooms, services: Arc<Services>) {
    let follow_other_nodes = async {
        let Some(bus) = &services.bus else { return };
        let mut changes = pin!(bus.changes(services.clock.node, || rooms.codes()));
        while let Some((code, version)) = changes.next().await {
            rooms.note_stored(code, version);
        }
    };
    tokio::join!(
        services.clock.keep_beating(|| services.attended_rooms.used() + services.event_followers.used() > 0),
        deadlines::keep_waking(&rooms, &services),
        deadlines::keep_sweeping(&rooms, &services),
        follow_other_nodes,
    );
}
