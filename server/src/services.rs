//! What rooms, events and players all need: the store, the clock, the computer and the cluster.

use std::sync::Arc;

use anyhow::Result;
use noughts_room::{Context, Lifetimes};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::cluster::ClusterBus;
use crate::compute::ComputePool;
use crate::config::Config;
use crate::limits::Limit;
use crate::metrics::Metrics;
use crate::store::{Committer, Reading, Role, ServiceClock, Store};

pub(crate) struct Services {
    pub store: Arc<Store>,
    pub committer: Committer,
    pub clock: ServiceClock,
    pub compute: Arc<ComputePool>,
    pub metrics: Arc<Metrics>,
    pub role: Role,
    pub bus: Option<ClusterBus>,
    pub lifetimes: Lifetimes,
    /// Counts the rooms with somebody connected.
    pub attended_rooms: Arc<Limit>,
    pub event_followers: Arc<Limit>,
    /// Tells the events' waker that a room has stored a report.
    pub reported: Notify,
    pub background: Background,
}

impl Services {
    pub async fn start(
        store: Arc<Store>,
        role: Role,
        bus: Option<ClusterBus>,
        config: &Config,
    ) -> Result<Arc<Services>> {
        let metrics = Arc::new(Metrics::new(store.failures()));
        let (committer, commit) = Committer::new(store.clone(), config.commit_spacing, metrics.clone());
        let services = Arc::new(Services {
            clock: ServiceClock::start(store.clone(), role).await?,
            compute: ComputePool::start(config.limits.max_thinking)?,
            lifetimes: config.lifetimes(),
            attended_rooms: Limit::new(config.limits.max_rooms),
            event_followers: Limit::new(usize::MAX),
            reported: Notify::new(),
            background: Background::default(),
            store,
            committer,
            metrics,
            role,
            bus,
        });
        services.background.spawn(commit);
        Ok(services)
    }

    pub fn context(&self, reading: &Reading) -> Context {
        let mut context = Context::default();
        (context.now, context.node) = (reading.now(), self.clock.node);
        context.lifetimes = self.lifetimes;
        rand::fill(&mut context.random);
        context
    }

    /// Ends the background tasks, and closes the store.
    pub async fn stop(&self) {
        self.background.stopping.cancel();
        self.background.tasks.close();
        self.background.tasks.wait().await;
        self.store.close().await;
    }
}

/// Tasks that run for as long as the server does.
#[derive(Default)]
pub(crate) struct Background {
    pub stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Background {
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}
