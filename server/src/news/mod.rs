//! The one channel by which a server hears of what other processes have stored.
//!
//! News only says that something may have changed. Whoever hears it loads that thing from the store, so news that comes
//! late, twice or out of order does no harm. It travels in three ways:
//!
//! - A node tells the other nodes that have connections to a room or an event, through NATS.
//! - NATS may lose a message, so each node of a cluster also polls for the versions of all that it has in memory.
//! - An operator's command has no NATS, and a revoked token concerns every node. Those are notices in the store.

mod nats;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use noughts_room::NodeId;
use tokio::time::sleep;

pub(crate) use self::nats::Nats;
use crate::store::{News, Role, Store, Subject, Version};

const NOTICE_POLL: Duration = Duration::from_secs(1);
const VERSION_POLL: Duration = Duration::from_secs(2);
const VERSION_POLL_WITHOUT_NATS: Duration = Duration::from_millis(250);
const SUBJECTS_PER_QUERY: usize = 4096;

pub(crate) struct NewsChannel {
    pub store: Arc<Store>,
    pub role: Role,
    pub own_node: NodeId,
    /// Only the nodes of a cluster have this.
    pub nats: Option<Nats>,
}

impl NewsChannel {
    /// Tells of a change that this process has stored. `nodes` are those that have connections to the subject.
    pub async fn publish(&self, subject: Subject, version: Option<Version>, nodes: Vec<NodeId>) {
        if self.role == Role::Operator {
            // If this fails, servers learn of the change when they next try to make one of their own.
            let _ = self.store.add_notice(&subject).await;
        } else if let Some(nats) = &self.nats {
            let news = News::Changed(subject, version);
            nodes.into_iter().filter(|&node| node != self.own_node).for_each(|node| nats.send(node, &news));
        }
    }

    /// All the news for this node, from the notice after `latest_notice` on. Much of it will be known already.
    pub fn listen(&self, latest_notice: i64, in_memory: impl Fn() -> Vec<Subject>) -> impl Stream<Item = News> {
        let from_cluster = self.nats.as_ref().map(|nats| {
            let polled = stream::unfold(in_memory, async |in_memory| {
                sleep(if nats.is_working() { VERSION_POLL } else { VERSION_POLL_WITHOUT_NATS }).await;
                Some((stream::iter(self.poll_versions(in_memory()).await), in_memory))
            });
            stream::select(nats.listen(self.own_node), polled.flatten())
        });
        stream::select(self.notices_after(latest_notice), stream::iter(from_cluster).flatten())
    }

    fn notices_after(&self, latest: i64) -> impl Stream<Item = News> {
        let polled = stream::unfold(latest, async |latest| {
            sleep(NOTICE_POLL).await;
            let (numbers, news): (Vec<_>, Vec<_>) =
                self.store.notices_after(latest).await.unwrap_or_default().into_iter().unzip();
            Some((stream::iter(news), numbers.last().copied().unwrap_or(latest)))
        });
        polled.flatten()
    }

    async fn poll_versions(&self, subjects: Vec<Subject>) -> Vec<News> {
        let mut news = Vec::new();
        for subjects in subjects.chunks(SUBJECTS_PER_QUERY) {
            let Ok(versions) = self.store.versions(subjects).await else { break };
            news.extend(subjects.iter().map(|subject| News::Changed(subject.clone(), versions.get(subject).copied())));
        }
        news
    }
}
