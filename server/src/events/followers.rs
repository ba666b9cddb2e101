//! The connections that this node has to one event, by player.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use noughts_room::parts::Event;

use crate::limits::Account;

#[derive(Clone, Default)]
pub(super) struct Followers(HashMap<String, Follower>);

#[derive(Clone)]
struct Follower {
    connections: usize,
    /// How many of those connections are from a device where the player is ready to play.
    present: usize,
    /// The limits of the address that their newest connection came from.
    account: Arc<Account>,
    /// Their forfeited games as of the last time that their address was charged. `None` until that is first known.
    forfeits: Option<u64>,
}

impl Followers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_present(&self, player_id: &str) -> bool {
        self.0.get(player_id).is_some_and(|follower| follower.present > 0)
    }

    pub fn add(&mut self, player_id: &str, is_present: bool, account: &Arc<Account>) {
        let new = || Follower { connections: 0, present: 0, account: account.clone(), forfeits: None };
        let follower = self.0.entry(player_id.to_owned()).or_insert_with(new);
        follower.connections += 1;
        follower.present += usize::from(is_present);
        follower.account = account.clone();
    }

    /// Notes that one of the player's connections has changed from present to absent, or back.
    pub fn note_presence(&mut self, player_id: &str, is_present: bool) {
        if let Some(follower) = self.0.get_mut(player_id) {
            follower.present = if is_present { follower.present + 1 } else { follower.present - 1 };
        }
    }

    /// Notes that one of the player's connections has closed. It must have been noted as absent first.
    pub fn remove(&mut self, player_id: &str) {
        if let Some(follower) = self.0.get_mut(player_id) {
            follower.connections -= 1;
            if follower.connections == 0 {
                self.0.remove(player_id);
            }
        }
    }

    /// How long the player's address must wait before it may start another game.
    pub fn wait_to_play(&self, player_id: &str) -> Duration {
        self.0.get(player_id).map_or(Duration::ZERO, |follower| follower.account.games.wait())
    }

    /// Charges each new forfeit as a game. A room charges only for the games that it records, and yet a forfeited
    /// pairing takes space in the store too.
    pub fn charge_for_forfeits(&mut self, event: &Event) {
        for entrant in &event.entrants {
            let forfeits = entrant.score.forfeits();
            if let Some(follower) = self.0.get_mut(&entrant.player.id)
                && follower.forfeits.replace(forfeits).is_some_and(|charged| charged < forfeits)
            {
                follower.account.games.spend();
            }
        }
    }
}
