//! Frees the codes and the space of expired rooms. Expiry doesn't wait for this: it also holds at look-up.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use super::Hub;
use crate::store::{self, IdleCutoffs};
use crate::time;

const PAGE: i64 = 64;

impl Hub {
    pub async fn keep_sweeping(self: Arc<Hub>) {
        let interval =
            time::duration(self.lifetimes.room_ttl_ms).clamp(Duration::from_secs(1), Duration::from_secs(600));
        loop {
            tokio::time::sleep(interval).await;
            self.sweep().await;
            self.drivers.by_code.shrink_to_fit();
        }
    }

    /// Reading a room is what closes it, so the sweep has no rule of its own.
    async fn sweep(self: &Arc<Hub>) {
        let cutoff = |ever_saw_a_move| time::unix_now() - self.lifetimes.ttl_ms(ever_saw_a_move);
        let cutoffs = IdleCutoffs { played: cutoff(true), unplayed: cutoff(false) };
        let mut after = 0;
        while let Ok(rooms) = store::patiently(self.store.idle_rooms(cutoffs, after, PAGE)).await
            && let Some(&(last, _)) = rooms.last()
        {
            join_all(rooms.iter().map(|&(_, code)| self.details(code))).await;
            after = last;
        }
    }
}
