//! How a node learns that another has changed one of its rooms.
//!
//! NATS only makes the news arrive sooner. Each node also polls PostgreSQL for its rooms' versions, which makes up for
//! whatever NATS loses. A room records which nodes have a socket in it, so each node needs just one subject, its own.

mod nats;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use async_nats::Client;
use async_nats::connection::State;
use futures_util::{FutureExt, Stream, StreamExt, stream};
use noughts_protocol::RoomCode;
use noughts_room::NodeId;

use crate::store::{Postgres, RoomId, Version};

const POLL: Duration = Duration::from_secs(2);
const POLL_WITHOUT_NATS: Duration = Duration::from_millis(250);
const CODES_PER_POLL: usize = 4096;

pub(crate) struct ClusterBus {
    nats: Client,
    postgres: Arc<Postgres>,
}

impl ClusterBus {
    pub async fn connect(urls: &str, ca: Option<&Path>, postgres: Arc<Postgres>) -> Result<ClusterBus> {
        Ok(ClusterBus { nats: nats::connect(urls, ca).await?, postgres })
    }

    /// Never waits: what can't be sent now is left to polling.
    pub fn announce(&self, code: RoomCode, Version { room, seq }: Version, nodes: impl Iterator<Item = NodeId>) {
        for node in nodes.filter(|_| self.is_connected()) {
            let publish = self.nats.publish(subject(node), format!("{code} {} {seq}", room.0).into());
            let _ = tokio::task::unconstrained(publish).now_or_never();
        }
    }

    /// What the store holds of this node's rooms: a version, or nothing. Much of it will be known already.
    pub fn changes(
        &self,
        node: NodeId,
        own_rooms: impl Fn() -> Vec<RoomCode>,
    ) -> impl Stream<Item = (RoomCode, Option<Version>)> {
        let announced = stream::once(self.nats.subscribe(subject(node)))
            .flat_map(|subscription| stream::iter(subscription).flatten())
            .filter_map(async |message| parse(&message.payload));
        let polled = stream::unfold(own_rooms, async |own_rooms| {
            tokio::time::sleep(if self.is_connected() { POLL } else { POLL_WITHOUT_NATS }).await;
            Some((stream::iter(self.poll(&own_rooms()).await), own_rooms))
        });
        stream::select(announced, polled.flatten())
    }

    async fn poll(&self, codes: &[RoomCode]) -> Vec<(RoomCode, Option<Version>)> {
        let mut found = Vec::new();
        for codes in codes.chunks(CODES_PER_POLL) {
            let Ok(versions) = self.postgres.versions(codes).await else { break };
            found.extend(codes.iter().map(|code| (*code, versions.get(code).copied())));
        }
        found
    }

    fn is_connected(&self) -> bool {
        self.nats.connection_state() == State::Connected
    }
}

fn subject(node: NodeId) -> String {
    format!("noughts.node.{}", node.0)
}

fn parse(payload: &[u8]) -> Option<(RoomCode, Option<Version>)> {
    let mut words = str::from_utf8(payload).ok()?.split(' ');
    let (code, room, seq) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some((code, Some(Version { room: RoomId(room), seq })))
}
