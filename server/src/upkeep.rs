//! All that a server does without being asked: waking what is due, passing on news, and deleting what has had its time.
//!
//! Each loop ignores a failure of the store, which the store itself logs, and tries again in its next round.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::StreamExt;
use futures_util::future::join_all;
use noughts_protocol::Error;
use noughts_room::Liveness;
use tokio::time::{Instant, sleep, timeout};

use crate::events::Events;
use crate::groups::Groups;
use crate::node::Node;
use crate::players::Players;
use crate::rooms::Rooms;
use crate::store::{News, Subject, unix_now};

/// How many rooms and events are woken at a time.
const PAGE: usize = 256;
/// How often the store is read for deadlines that other nodes, and rooms with connections, have set.
const DEADLINE_POLL: Duration = Duration::from_secs(1);
/// Deadlines and reports are gathered for this long, so that a large event doesn't commit once for every game.
const WAKING_SPACING: Duration = Duration::from_millis(50);
/// How often every running event is woken, to notice that a dead node or a restart has taken its players away.
const ATTENDANCE_CHECK: Duration = Duration::from_secs(2);
const LONGEST_SWEEP_INTERVAL: Duration = Duration::from_secs(600);
/// This is also long enough for an erased player's other devices to have been closed, and so to add nothing more.
const CLEAN_UP_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) struct Upkeep {
    pub node: Arc<Node>,
    pub rooms: Arc<Rooms>,
    pub events: Arc<Events>,
    pub players: Arc<Players>,
    pub groups: Arc<Groups>,
    /// How long finished games are kept.
    pub keep_games: Option<Duration>,
}

impl Upkeep {
    /// Starts the loops, which run until the node stops.
    pub async fn start(self) -> Result<(), Error> {
        let latest_notice = self.node.store.latest_notice().await?;
        self.node.clone().spawn(async move {
            tokio::join!(
                self.node.clock.keep_beating(|| !self.rooms.runner.is_idle() || !self.events.runner.is_idle()),
                self.keep_passing_on_news(latest_notice),
                self.keep_waking_what_is_due(),
                self.keep_checking_attendance(),
                self.keep_sweeping(),
                self.keep_cleaning_up(),
            );
        });
        Ok(())
    }

    async fn keep_passing_on_news(&self, latest_notice: i64) {
        let in_memory = || [self.rooms.runner.in_memory(), self.events.runner.in_memory()].concat();
        let mut all_news = pin!(self.node.news.listen(latest_notice, in_memory));
        while let Some(news) = all_news.next().await {
            match news {
                News::Changed(Subject::Room(code), version) => self.rooms.runner.tell(&code, version),
                News::Changed(Subject::Event(id), version) => self.events.runner.tell(&id, version),
                News::TokenRevoked(token_id) => self.players.logins.close(&token_id),
            }
        }
    }

    /// A room or an event applies its own deadlines when it is woken, so there is no rule about either here.
    async fn wake(&self, subjects: &[Subject]) -> Vec<Result<(), Error>> {
        let wake = async |subject: &Subject| match subject {
            Subject::Room(code) => self.rooms.runner.wake(*code).await,
            Subject::Event(id) => self.events.runner.wake(id.clone()).await,
        };
        let mut outcomes = Vec::new();
        for page in subjects.chunks(PAGE) {
            outcomes.extend(join_all(page.iter().map(wake)).await);
        }
        outcomes
    }

    async fn keep_waking_what_is_due(&self) {
        let mut failed_at = HashMap::new();
        loop {
            let wait = self.wake_what_is_due(&mut failed_at).await.ok().flatten().unwrap_or(DEADLINE_POLL);
            sleep(WAKING_SPACING).await;
            let _ = timeout(wait.min(DEADLINE_POLL).saturating_sub(WAKING_SPACING), self.node.report_stored.notified())
                .await;
        }
    }

    /// Wakes one page of what is due, and keeps the service clock running for as long as anything waits on it. Returns
    /// how soon more will be due.
    async fn wake_what_is_due(&self, failed_at: &mut HashMap<Subject, Instant>) -> Result<Option<Duration>, Error> {
        let Node { store, clock, lifetimes, .. } = &*self.node;
        // The players of a node that died are marked away only when their room is next woken, but the wait to claim a
        // win from them has begun.
        let last_claim = store.last_connected().await?.map(|time| time + Liveness::GRACE + lifetimes.long_absence());
        let mut deadlines = store.deadlines(PAGE + failed_at.len()).await?;
        let needed_until = last_claim.max(deadlines.last().map(|last| last.at.max(clock.latest().now().service)));
        clock.set_deadlines(deadlines.first().map(|first| first.at), needed_until);
        if !clock.is_any_deadline_near() {
            return Ok(None);
        }
        // Something that can't be read stays due, and must not keep what is behind it waiting.
        failed_at.retain(|_, time| time.elapsed() < DEADLINE_POLL);
        deadlines.retain(|deadline| !failed_at.contains_key(&deadline.subject));
        let Some(soonest) = deadlines.first().map(|deadline| deadline.at) else { return Ok(None) };

        let now = clock.fresh().await?.now().service;
        let due: Vec<_> = deadlines.into_iter().filter(|each| each.at <= now).map(|each| each.subject).collect();
        for (subject, outcome) in due.iter().zip(self.wake(&due).await) {
            if outcome.is_err() {
                failed_at.insert(subject.clone(), Instant::now());
            }
        }
        Ok(Some(soonest - now))
    }

    async fn keep_checking_attendance(&self) {
        loop {
            self.wake(&self.node.store.running_events().await.unwrap_or_default()).await;
            sleep(ATTENDANCE_CHECK).await;
        }
    }

    /// Frees the codes and the space of what has expired. Expiry doesn't wait for this, since it also holds at look-up.
    async fn keep_sweeping(&self) {
        let Node { store, lifetimes, .. } = &*self.node;
        loop {
            sleep(lifetimes.room_ttl.clamp(Duration::from_secs(1), LONGEST_SWEEP_INTERVAL)).await;
            self.wake(&store.idle(*lifetimes).await.unwrap_or_default()).await;
            let _ = store.delete_expired_names().await;
            let _ = store.delete_expired_link_codes().await;
            let _ = store.delete_subscriptions_of_forgotten_players().await;
            let _ = store.delete_lapsed_challenges().await;
            let _ = store.purge().await;
            self.rooms.runner.shrink();
        }
    }

    /// Rates groups' events, finishes erasures, and deletes unused groups and old games.
    async fn keep_cleaning_up(&self) {
        let store = &self.node.store;
        loop {
            sleep(CLEAN_UP_INTERVAL).await;
            let _ = self.groups.rate_finished_events(None).await;
            let _ = self.groups.delete_unused().await;
            let erasures = store.erasures_begun_before(unix_now() - CLEAN_UP_INTERVAL).await.unwrap_or_default();
            for erasure in &erasures {
                if self.players.erase_records(erasure).await.is_ok() {
                    let _ = store.end_erasure(&erasure.player_id).await;
                }
            }
            if !erasures.is_empty() {
                let _ = store.purge().await;
            }
            if let Some(cutoff) = self.keep_games.and_then(|age| SystemTime::now().checked_sub(age)) {
                let _ = store.delete_games_before(cutoff).await;
            }
        }
    }
}
