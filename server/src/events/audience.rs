//! The connections that this node has to one event, by player.

use std::collections::HashMap;
use std::sync::Arc;

use noughts_protocol::PlayerId;
use noughts_room::event::Event;

use super::following::NewFollower;
use crate::limits::Quota;
use crate::store::{Follower, Followers};

#[derive(Clone, Default)]
pub(super) struct Audience(HashMap<PlayerId, Connections>);

/// One player's connections.
#[derive(Clone)]
struct Connections {
    count: usize,
    /// How many of them are from a device where the player is ready to play.
    present: usize,
    /// The quota of the address that the newest of them came from.
    quota: Arc<Quota>,
    /// The player's forfeited games as of the last time that their address was charged. `None` until that is known.
    charged_forfeits: Option<u64>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What the event needs to know of these players.
    pub fn followers(&self) -> Followers {
        let follower =
            |own: &Connections| Follower { is_present: own.present > 0, wait_to_play: own.quota.games.wait() };
        Followers(self.0.iter().map(|(id, own)| (id.clone(), follower(own))).collect())
    }

    pub fn add(&mut self, new: &NewFollower) {
        let none = || Connections { count: 0, present: 0, quota: new.quota.clone(), charged_forfeits: None };
        let own = self.0.entry(new.player.id.clone()).or_insert_with(none);
        own.count += 1;
        own.present += usize::from(new.is_present);
        own.quota = new.quota.clone();
    }

    /// Notes that one of the player's connections has changed from present to absent, or back.
    pub fn note_presence(&mut self, player_id: &PlayerId, is_present: bool) {
        if let Some(own) = self.0.get_mut(player_id) {
            own.present = if is_present { own.present + 1 } else { own.present - 1 };
        }
    }

    /// Notes that one of the player's connections has closed. It must have been noted as absent first.
    pub fn remove(&mut self, player_id: &PlayerId) {
        if let Some(own) = self.0.get_mut(player_id) {
            own.count -= 1;
            if own.count == 0 {
                self.0.remove(player_id);
            }
        }
    }

    /// Charges a newly forfeited pairing as one game, however many games it had. A room charges only for the games
    /// that it records, and yet a forfeited pairing takes space in the store too.
    pub fn charge_for_forfeits(&mut self, event: &Event) {
        for entrant in &event.entrants {
            let forfeits = entrant.score.forfeits();
            if let Some(own) = self.0.get_mut(&entrant.player.id)
                && own.charged_forfeits.replace(forfeits).is_some_and(|charged| charged < forfeits)
            {
                own.quota.games.spend();
            }
        }
    }
}
