//! What the player knows of an event, and the sentences that say how it stands.

use std::time::Instant;

use noughts_protocol::api::Pairing;
use noughts_protocol::{EntrantStatus, EventFormat, EventState, EventStatus, PauseCause, RoomCode, Standing};
use noughts_rules::Seat;

use crate::share::{ShareLink, Site};
use crate::words::{self, count, minutes};

#[derive(Debug, Clone)]
pub struct EventView {
    pub code: RoomCode,
    pub state: EventState,
    pub site: Site,
    pub is_organiser: bool,
    /// Whether this player has had a row, so that losing it can be explained.
    pub was_entered: bool,
    pub received_at: Instant,
}

impl EventView {
    pub fn link(&self) -> ShareLink {
        self.site.event_link(self.code)
    }

    pub fn is_finished(&self) -> bool {
        self.state.status == EventStatus::Finished
    }

    pub fn own_room(&self) -> Option<RoomCode> {
        self.state.me.as_ref()?.room
    }

    pub fn is_paused(&self) -> bool {
        !self.is_finished() && self.state.me.as_ref().is_some_and(|me| me.paused.is_some()) && !self.is_out()
    }

    pub fn can_pause(&self) -> bool {
        !self.is_finished() && self.state.me.is_some() && !self.is_paused() && !self.is_out()
    }

    pub fn can_rename(&self) -> bool {
        !self.is_finished() && self.state.me.is_some()
    }

    pub fn can_enter(&self) -> bool {
        !self.is_finished() && self.state.entry_open && self.state.me.is_none() && !self.was_entered
    }

    /// Whether quitting now leaves something to come back to.
    pub fn can_resume(&self) -> bool {
        !self.is_finished() && (self.is_organiser || self.state.me.is_some())
    }

    fn is_out(&self) -> bool {
        self.state.me.as_ref().is_some_and(|me| me.standing.status == EntrantStatus::Out)
    }

    /// `Infinite, Swiss, 5 rounds, clock 2+2.`
    pub fn terms(&self) -> String {
        let settings = &self.state.settings;
        let parts = [
            Some(words::game(&settings.variant)),
            Some(settings.format.name().into()),
            settings.duration_ms.map(|duration| format!("{} long", minutes(duration))),
            settings.rounds.map(|rounds| count(rounds, "round", "rounds")),
            Some(format!("clock {}.", settings.clock)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn countdown(&self) -> Option<String> {
        let elapsed = self.received_at.elapsed().as_millis().try_into().unwrap_or(u64::MAX);
        let left = |millis: u64| minutes(millis.saturating_sub(elapsed));
        match (self.state.ends_in_ms, self.state.next_round_in_ms) {
            (Some(millis @ 1..), _) => Some(format!("{} left.", left(millis))),
            (_, Some(millis)) => Some(format!("Next round in {}.", left(millis))),
            _ => None,
        }
    }

    /// `rank 3 of 12, 4 points`.
    pub fn rank(&self) -> Option<String> {
        let row = &self.state.me.as_ref().filter(|_| self.state.status != EventStatus::Open)?.standing;
        Some(format!("rank {} of {}, {}", row.rank, self.state.entrants, count(row.points, "point", "points")))
    }

    /// The player's rank, and what they are waiting for.
    pub fn own_status(&self) -> String {
        let rank = self.rank().map(|rank| format!("You: {rank}."));
        [rank, self.wait()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn wait(&self) -> Option<String> {
        let state = &self.state;
        let Some(me) = &state.me else {
            return self.was_entered.then(|| "You are no longer in this event.".into());
        };
        let sentence = match (state.status, me.paused) {
            (EventStatus::Finished, _) => return None,
            _ if self.is_out() => "You are knocked out, and can watch the rest.",
            (_, Some(PauseCause::NoShow)) => "You are paused, because you didn't make your first move in time.",
            (_, Some(PauseCause::Left)) => "You are paused, because you left your game.",
            (_, Some(_)) => "You are paused, and get no new games.",
            (EventStatus::Open, _) if self.is_organiser => "You are playing too.",
            (EventStatus::Open, _) => {
                return Some(format!(
                    "You are in, as {}. Waiting for the organiser to start.",
                    me.standing.player.name
                ));
            }
            _ if me.room.is_some() => "You have a game.",
            _ if state.ends_in_ms == Some(0) => "Waiting for the final standings.",
            _ if state.settings.format == EventFormat::Arena => "Waiting for an opponent.",
            _ if state.pairings_under_way > 0 => "Waiting for the other games of this round.",
            _ => "Waiting for the next round.",
        };
        Some(sentence.into())
    }
}

/// Without any time, so that it changes only when something happens.
pub fn stage(state: &EventState) -> String {
    match (state.status, state.round, state.settings.rounds) {
        (EventStatus::Open, ..) => format!("Not started: {}.", count(state.entrants as u64, "entrant", "entrants")),
        (EventStatus::Finished, ..) => format!("Finished. {}", winners(state)),
        (_, Some(round), Some(rounds)) => format!("Round {round} of {rounds}."),
        _ if state.ends_in_ms == Some(0) => "Time is up: the last games are being played out.".into(),
        _ => "Under way.".into(),
    }
}

fn winners(state: &EventState) -> String {
    let has_won = |row: &&Standing| row.rank == 1 && row.points > 0;
    let names = Vec::from_iter(state.standings.iter().filter(has_won).map(|row| row.player.name.as_str()));
    match names[..] {
        [] => "Nobody won.".into(),
        [winner] => format!("{winner} wins."),
        _ => format!("First place is shared: {}.", names.join(", ")),
    }
}

pub fn status_word(status: EntrantStatus) -> &'static str {
    match status {
        EntrantStatus::Playing => "playing",
        EntrantStatus::Paused => "paused",
        EntrantStatus::Out => "out",
        _ => "",
    }
}

/// `1. Ada: 4 points; 2 wins, 0 losses, 0 draws.`
pub fn standing_sentence(row: &Standing) -> String {
    let byes = if row.byes > 0 { format!(", {}", count(row.byes, "bye", "byes")) } else { String::new() };
    let (points, tally) = (count(row.points, "point", "points"), words::tally(row.tally));
    format!("{}. {}: {points}; {tally}{byes}; tiebreak {}.", row.rank, row.player.name, row.tiebreak)
}

/// `Round 2: Ada 4-0 Bo`.
pub fn pairing_summary(pairing: &Pairing) -> String {
    let round = pairing.round.map(|round| format!("Round {round}: ")).unwrap_or_default();
    let Some(o) = &pairing.o else { return format!("{round}{} has a bye", pairing.x.name) };
    let [x_points, o_points] =
        Seat::BOTH.map(|seat| pairing.games.iter().filter_map(|game| game.points(seat)).sum::<u64>());
    let state = if pairing.room.is_some() { ", playing" } else { "" };
    format!("{round}{} {x_points}-{o_points} {}{state}", pairing.x.name, o.name)
}
