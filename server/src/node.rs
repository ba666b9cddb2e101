//! One running process, as rooms and events see it: its store, its reading of the clock, and its news.

use std::sync::Arc;

use noughts_protocol::Error;
use noughts_room::{Context, Lifetimes};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::news::{Nats, NewsChannel};
use crate::store::{Reading, Role, ServiceClock, Store};

pub(crate) struct Node {
    pub store: Arc<Store>,
    pub clock: ServiceClock,
    pub news: NewsChannel,
    pub lifetimes: Lifetimes,
    /// Tells the waker that a room has stored a report, which makes its event due.
    pub report_stored: Notify,
    /// Ends every task that works on the store.
    pub stopping: CancellationToken,
}

impl Node {
    pub async fn start(
        store: Arc<Store>,
        role: Role,
        nats: Option<Nats>,
        lifetimes: Lifetimes,
    ) -> Result<Arc<Node>, Error> {
        let clock = ServiceClock::start(store.clone(), role).await?;
        let news = NewsChannel { store: store.clone(), role, own_node: clock.node, nats };
        Ok(Arc::new(Node {
            store,
            clock,
            news,
            lifetimes,
            report_stored: Notify::new(),
            stopping: CancellationToken::new(),
        }))
    }

    /// What a room or an event needs to know in order to decide something at this reading of the clock.
    pub fn context(&self, reading: &Reading) -> Context {
        Context { now: reading.now(), node: self.clock.node, lifetimes: self.lifetimes, random: rand::random() }
    }

    /// A context for showing something. Its time may be too old to decide anything by.
    pub fn latest_context(&self) -> Context {
        self.context(&self.clock.latest())
    }

    /// Runs a task until the node stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.clock.save().await;
        self.store.close().await;
    }
}
