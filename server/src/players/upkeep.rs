//! What goes on in the background: hearing of other processes' changes, and deleting what has had its time.

use std::time::{Duration, SystemTime};

use super::Players;
use crate::store::{Notice, unix_now};

const NOTICE_POLL: Duration = Duration::from_secs(1);
/// Also long enough for an erased player's other devices to have been closed, and so to have added nothing more.
const CLEAN_UP_INTERVAL: Duration = Duration::from_secs(10);

impl Players {
    /// Passes on what this and other processes have done to tokens and rooms since the notice `seen`.
    pub async fn keep_reading_notices(self, mut seen: i64) {
        loop {
            tokio::time::sleep(NOTICE_POLL).await;
            for (number, notice) in self.services.store.notices_after(seen).await.unwrap_or_default() {
                seen = number;
                match notice {
                    Notice::Token(id) => self.logins.close(&id),
                    Notice::Room(code) => self.rooms.note_stored(code, None),
                }
            }
        }
    }

    /// Deletes what is no longer to be kept. A failure is logged by the store, and left for the next time.
    pub async fn keep_cleaning_up(self, keep_games: Option<Duration>) {
        let store = &self.services.store;
        loop {
            tokio::time::sleep(CLEAN_UP_INTERVAL).await;
            for (player_id, alias) in store.erasures(unix_now() - CLEAN_UP_INTERVAL).await.unwrap_or_default() {
                if self.erase_records(&player_id, alias).await.is_ok() {
                    let _ = store.end_erasure(&player_id).await;
                }
            }
            let _ = store.delete_expired_link_codes().await;
            if let Some(cutoff) = keep_games.and_then(|age| SystemTime::now().checked_sub(age)) {
                let _ = store.delete_games_before(cutoff).await;
            }
        }
    }
}
