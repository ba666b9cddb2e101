//! Rating a group's events once they have finished.
//!
//! The event itself does nothing about it. Upkeep looks for events that have finished and aren't rated, and so does
//! every reading of the group. A death at any moment therefore only delays a rating.

use noughts_protocol::{Error, RoomCode};
use noughts_room::event::{Event, EventPairing};
use noughts_rules::Seat;
use skillratings::Outcomes;

use super::Groups;
use super::glicko::{Results, after_period};
use crate::store::{Document, PairingFilter, RatingPeriod, StoredEvent, UnratedEvent, unavailable};

impl Groups {
    /// Rates what waits to be rated in one group, or in all. An event that can't be read holds up only its own group.
    pub async fn rate_finished_events(&self, group: Option<RoomCode>) -> Result<(), Error> {
        loop {
            let (waiting, mut outcome) = (self.store.unrated_events(group).await?, Ok(()));
            for unrated in &waiting {
                outcome = self.rate(unrated).await.and(outcome);
            }
            if waiting.is_empty() || outcome.is_err() {
                return outcome;
            }
        }
    }

    /// If another node rates the event first, the store refuses this write, which is then simply not needed.
    async fn rate(&self, unrated: &UnratedEvent) -> Result<(), Error> {
        let event = StoredEvent::load(&self.store, &unrated.id, None).await?.ok_or_else(unavailable)?.event;
        let pairings = self.store.pairings(&event.id, PairingFilter::ALL).await?;
        let results = results_of(&event, pairings.iter().map(|(_, pairing)| pairing));
        let variant = event.settings.variant.clone();
        let mut period = RatingPeriod { variant, ratings: Default::default(), places: Vec::new() };
        // An event in which nothing was played says nothing of anyone, not even that time has passed.
        if !results.is_empty() {
            let mut before = self.store.ratings(unrated.group, Some(&period.variant)).await?;
            period.ratings = after_period(&before.remove(&period.variant).unwrap_or_default(), &results);
        }
        for entrant in event.entrants.iter().filter(|entrant| event.has_started && !entrant.is_removed) {
            period.places.extend(entrant.final_place.map(|place| (entrant.player.id.clone(), place)));
        }
        self.store.add_rating_period(unrated, &period).await.map(drop)
    }
}

/// The games that were played. A forfeited or aborted one has no id.
fn results_of<'a>(event: &Event, pairings: impl Iterator<Item = &'a EventPairing>) -> Results {
    let id_of = |index: usize| event.entrants.get(index).map(|entrant| &entrant.player.id);
    let mut results = Results::new();
    for pairing in pairings {
        let Some((x, o)) = id_of(pairing.x).zip(pairing.o.and_then(id_of)) else { continue };
        for game in pairing.report.games.iter().filter(|game| game.id.is_some()) {
            for (seat, player_id, opponent) in [(Seat::X, x, o), (Seat::O, o, x)] {
                let outcome = match game.winner {
                    Some(winner) if winner == seat => Outcomes::WIN,
                    Some(_) => Outcomes::LOSS,
                    None => Outcomes::DRAW,
                };
                results.entry(player_id.clone()).or_default().push((opponent.clone(), outcome));
            }
        }
    }
    results
}
