//! When to copy the log into the database. Commits wait meanwhile, and in a large database the pages lie far apart,
//! so the copy is made often enough to stay short. SQLite's own rule, by the log's length, remains as a backstop.

use std::time::{Duration, Instant};

use rusqlite::Connection;

/// Shorter would write the busiest pages more often.
const AIM: Duration = Duration::from_millis(8);
/// On a disk whose every sync misses the aim, checkpoints must still be few beside commits.
const FEWEST_COMMITS: u32 = 32;
const MOST_COMMITS: u32 = 512;

pub(super) struct Checkpoints {
    commits_between: u32,
    commits_since: u32,
}

impl Checkpoints {
    pub fn new() -> Checkpoints {
        Checkpoints { commits_between: FEWEST_COMMITS, commits_since: 0 }
    }

    /// Counts a commit, and makes a checkpoint if one is due. One that fails loses nothing: the log keeps its pages.
    pub fn after_commit(&mut self, database: &Connection) {
        self.commits_since += 1;
        if self.commits_since >= self.commits_between {
            let started = Instant::now();
            let _ = database.execute_batch("PRAGMA wal_checkpoint");
            (self.commits_between, self.commits_since) = (next_interval(self.commits_between, started.elapsed()), 0);
        }
    }
}

fn next_interval(commits: u32, took: Duration) -> u32 {
    let scale = AIM.div_duration_f32(took).min(1.5);
    ((commits as f32 * scale) as u32).clamp(FEWEST_COMMITS, MOST_COMMITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_settles_where_a_checkpoint_is_short() {
        let settled = |took: fn(u32) -> Duration| (0..20).fold(100, |commits, _| next_interval(commits, took(commits)));
        assert!((60..=64).contains(&settled(|commits| Duration::from_micros(125) * commits)));
        assert_eq!(settled(|_| Duration::ZERO), MOST_COMMITS);
        assert_eq!(settled(|_| Duration::from_millis(30)), FEWEST_COMMITS);
    }

    #[test]
    fn the_log_starts_over_after_a_checkpoint() {
        let folder = tempfile::tempdir().unwrap();
        let path = super::super::file::database_in(folder.path());
        let (database, mut checkpoints) = (super::super::file::open_for_serving(&path).unwrap(), Checkpoints::new());
        for _ in 0..=FEWEST_COMMITS {
            database.execute("UPDATE service_clock SET now = now + 1", []).unwrap();
            checkpoints.after_commit(&database);
        }
        let pages_in_log: u32 = database.query_row("PRAGMA wal_checkpoint", [], |row| row.get(1)).unwrap();
        assert_eq!(pages_in_log, 1);
    }
}
