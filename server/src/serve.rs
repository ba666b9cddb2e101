//! Puts the server together, runs it until it is told to stop, and says goodbye.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::cluster::Herald;
use crate::gate::Gate;
use crate::hub::{Drivers, Hub};
use crate::metrics::Metrics;
use crate::net::{self, Addresses, App};
use crate::options::Options;
use crate::room::Lifetimes;
use crate::store::{Committer, Postgres, Sqlite, Store};
use crate::thinkers::Thinkers;
use crate::timekeeper::Timekeeper;
use crate::{banner, system, time};

/// How long sockets get to hear that the server is stopping.
const GOODBYE: Duration = Duration::from_secs(3);
const FORGET_ADDRESSES_EVERY: Duration = Duration::from_secs(30);

pub(crate) async fn serve(options: Options) -> Result<()> {
    let stop_requested = system::stop_requested()?;
    let max_sockets = options.limits.max_connections.min(system::raise_open_file_limit());
    let listener = net::bind(options.listen())?;
    let metrics_listener = options.metrics_listen.map(net::bind).transpose()?;
    let (hub, kept_in) = start_hub(&options).await?;

    let listening = listener.local_addr()?;
    let network_url = || banner::network_url(listening.port()).filter(|_| options.lan);
    let app = Arc::new(App {
        hub,
        addresses: Addresses::new(options.limits.clone(), options.trusted_proxy.clone()),
        sockets: Gate::new(max_sockets),
        public_url: options.public_url.clone().or_else(network_url),
        limits: options.limits,
        stopping: CancellationToken::new(),
        tasks: TaskTracker::new(),
    });
    tokio::spawn(net::accept(listener, net::routes(&app), app.clone()));
    if let Some(listener) = metrics_listener {
        tokio::spawn(net::accept(listener, net::metrics_routes(&app), app.clone()));
    }
    tracing::info!(%listening, max_connections = max_sockets, "started");
    // Nobody may be reading, and that is no reason to stop.
    let _ = std::io::stdout().write_all(banner::banner(listening, app.public_url.as_deref(), &kept_in).as_bytes());

    let forget_addresses = async {
        loop {
            tokio::time::sleep(FORGET_ADDRESSES_EVERY).await;
            app.addresses.forget_idle(Instant::now());
        }
    };
    tokio::select! {
        () = stop_requested => {}
        () = forget_addresses => {}
    }
    // Nothing needs saving: whatever anyone saw is stored.
    tracing::info!(connections = app.sockets.count(), "stopping");
    app.stopping.cancel();
    app.tasks.close();
    let goodbye = async {
        app.tasks.wait().await;
        app.hub.emptied().await;
    };
    let _ = tokio::time::timeout(GOODBYE, goodbye).await;
    Ok(())
}

/// Also says where games are kept.
async fn start_hub(options: &Options) -> Result<(Arc<Hub>, String)> {
    let ca = options.cluster.cluster_ca.as_deref();
    let (store, cluster, kept_in): (Arc<dyn Store>, _, _) = match (&options.cluster.postgres, &options.cluster.nats) {
        (None, None) => {
            let folder = options.data_dir()?;
            (Arc::new(Sqlite::open(&folder)?), None, folder.display().to_string())
        }
        (Some(postgres), Some(nats)) => {
            let postgres = Arc::new(Postgres::connect(postgres, ca).await?);
            (postgres.clone(), Some((postgres, Herald::connect(nats, ca).await?)), "PostgreSQL".to_owned())
        }
        _ => bail!("several nodes need both --postgres and --nats"),
    };
    let metrics = Arc::new(Metrics::new());
    let timekeeper = Arc::new(Timekeeper::new(store.clone(), metrics.clone()).await?);
    let lifetimes =
        Lifetimes { claim_after_ms: time::millis(options.claim_after), room_ttl_ms: time::millis(options.room_ttl) };
    // Whoever was connected when the server last stopped is away from now.
    timekeeper.run_until(timekeeper.latest().now().service + lifetimes.claim_after_ms).await;
    let hub = Arc::new(Hub {
        committer: Committer::start(store.clone(), options.commit_spacing, metrics.clone()),
        store,
        timekeeper: timekeeper.clone(),
        thinkers: Thinkers::start(options.limits.max_thinking)?,
        metrics,
        herald: cluster.as_ref().map(|(_, herald)| herald.clone()),
        lifetimes,
        attended_rooms: Gate::new(options.limits.max_rooms),
        drivers: Drivers::default(),
    });
    tokio::spawn(timekeeper.keep_beating());
    tokio::spawn(hub.clone().keep_sweeping());
    if let Some((postgres, herald)) = cluster {
        tokio::spawn(herald.clone().keep_listening(hub.clone()));
        tokio::spawn(herald.keep_polling(hub.clone(), postgres));
    }
    Ok((hub, kept_in))
}
