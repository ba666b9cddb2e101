//! What the player knows of an event, and the sentences that say how it stands.

use std::time::{Duration, Instant};

use noughts_protocol::api::{Decider, Pairing};
use noughts_protocol::{
    EarlyEnd, EntrantStatus, EventFormat, EventState, EventStatus, HoldCause, PauseCause, RoomCode, Standing,
};
use noughts_rules::Seat;

use crate::share::{ShareLink, Site};
use crate::words::{self, count, minutes};

#[derive(Debug, Clone)]
pub struct EventView {
    pub code: RoomCode,
    pub state: EventState,
    pub site: Site,
    pub is_organiser: bool,
    /// The number by which the server knows this device.
    pub device: u64,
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

    pub fn is_entered(&self) -> bool {
        !self.is_finished() && self.state.me.is_some()
    }

    /// Whether the player last entered or resumed on another device, which therefore takes their seats.
    pub fn plays_elsewhere(&self) -> bool {
        let playing_device = self.state.me.as_ref().and_then(|me| me.device);
        !self.is_finished() && !self.is_out() && playing_device.is_some_and(|device| device != self.device)
    }

    pub fn can_enter(&self) -> bool {
        !self.is_finished() && self.state.entry_open && self.state.me.is_none() && !self.state.removed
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
            Some(words::opened_by(words::game(&settings.variant), settings.opening)),
            Some(settings.format.name().into()),
            settings.duration_ms.map(|duration| format!("{} long", minutes(duration))),
            settings.rounds.map(|rounds| count(rounds, "round", "rounds")),
            Some(format!("clock {}.", settings.clock)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn countdown(&self) -> Option<String> {
        let elapsed = if self.state.held.is_some() { Duration::ZERO } else { self.received_at.elapsed() };
        let elapsed = elapsed.as_millis().try_into().unwrap_or(u64::MAX);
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
        [rank, self.waiting_for()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn waiting_for(&self) -> Option<String> {
        let state = &self.state;
        let Some(me) = &state.me else {
            return state.removed.then(|| "You are no longer in this event: the organiser removed you.".into());
        };
        let sentence = match (state.status, me.paused) {
            (EventStatus::Finished, _) => return None,
            _ if self.is_out() => "You are knocked out, and can watch the rest.",
            (_, Some(PauseCause::NoShow)) => "You are paused, because you didn't make your first move in time.",
            (_, Some(PauseCause::Left)) => "You are paused, because you left your game.",
            (_, Some(_)) => "You are paused, and get no new games.",
            _ if self.plays_elsewhere() => "You play your games on another device.",
            (EventStatus::Open, _) if self.is_organiser => "You are playing too.",
            (EventStatus::Open, _) => {
                return Some(format!(
                    "You are in, as {}. Waiting for the organiser to start.",
                    me.standing.player.name
                ));
            }
            _ if me.room.is_some() => "You have a game.",
            _ if state.held.is_some() => "Waiting for the event to go on.",
            _ if state.ends_in_ms == Some(0) => "Waiting for the final standings.",
            _ if state.settings.format == EventFormat::Arena => "Waiting for an opponent.",
            _ if state.pairings_under_way > 0 => "Waiting for the other games of this round.",
            _ => "Waiting for the next round.",
        };
        Some(sentence.into())
    }
}

/// How far the event has come. The sentence holds no time, so it changes only when something happens.
pub fn stage(state: &EventState) -> String {
    let stage = match (state.status, state.round, state.settings.rounds) {
        (EventStatus::Open, ..) => format!("Not started: {}.", count(state.entrants as u64, "entrant", "entrants")),
        (EventStatus::Finished, ..) => format!("Finished. {}", winners(state)),
        (_, Some(round), Some(rounds)) => format!("Round {round} of {rounds}."),
        _ if state.ends_in_ms == Some(0) => "Time is up: the last games are being played out.".into(),
        _ => "Under way.".into(),
    };
    let reason = match (state.held, state.ended_early) {
        (Some(HoldCause::Organiser), _) => "Held by the organiser.",
        (Some(_), _) => "Held until more players are back.",
        (_, Some(EarlyEnd::EveryoneMet)) => "It ended early, because everyone had met.",
        (_, Some(EarlyEnd::NoPairing)) => "It ended early, because no round could give everyone a new opponent.",
        (_, Some(EarlyEnd::Organiser)) => "The organiser ended it.",
        (_, Some(_)) => "It was closed before its end.",
        _ if state.settings.rounds < state.rounds_asked => "By the last round, everyone will have met.",
        _ => return stage,
    };
    format!("{stage} {reason}")
}

/// Names those of these entrants who would be paired, and aren't there to play.
pub fn missing(state: &EventState, rows: &[Standing]) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let is_missing = |row: &&Standing| match row.status {
        EntrantStatus::Paused => state.held == Some(HoldCause::Absence),
        EntrantStatus::Out => false,
        _ => !row.connected,
    };
    let names: Vec<_> = rows.iter().filter(is_missing).map(|row| row.player.name.as_str()).collect();
    let more = match names.len().saturating_sub(MOST_NAMED) {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    let named = names[..names.len().min(MOST_NAMED)].join(", ");
    (state.status != EventStatus::Finished && !names.is_empty()).then(|| format!("Missing: {named}{more}."))
}

/// Tells an organiser why the next games haven't begun.
pub fn pacing(event: &EventView) -> Option<&'static str> {
    (event.is_organiser && event.state.paced)
        .then_some("The server is pacing this event: a limit on games from one address is delaying the next pairings.")
}

/// What decides between equal points.
pub fn tiebreak_rule(format: EventFormat) -> &'static str {
    match format {
        EventFormat::Arena => "Tiebreak: fewer games.",
        EventFormat::Swiss => "Tiebreak (Buchholz): opponents' points; your own for a bye or forfeit won.",
        EventFormat::RoundRobin => "Tiebreak (Sonneborn-Berger): points scored times that opponent's points.",
        _ => "Places go by the round reached. Whoever has no points, bye or move is last.",
    }
}

fn winners(state: &EventState) -> String {
    let has_won = |row: &&Standing| row.rank == 1 && (row.points > 0 || row.byes > 0);
    let names = Vec::from_iter(state.standings.iter().filter(has_won).map(|row| row.player.name.as_str()));
    match names[..] {
        [] => "Nobody won.".into(),
        [winner] => format!("{winner} wins."),
        _ => format!("First place is shared: {}.", names.join(", ")),
    }
}

/// What an entrant is doing, or once the event has finished, how many byes and forfeits their score holds.
pub fn remark(state: &EventState, row: &Standing) -> String {
    let doing = match row.status {
        _ if state.status == EventStatus::Finished => None,
        EntrantStatus::Out => Some("out"),
        EntrantStatus::Paused => Some("paused"),
        _ if !row.connected => Some("away"),
        EntrantStatus::Playing => Some("playing"),
        _ => None,
    };
    let unplayed = [(u64::from(row.byes), "B"), (row.forfeit_wins, "+F"), (row.forfeit_losses, "-F")];
    let marks = unplayed.into_iter().filter(|&(number, _)| number > 0).map(|(number, mark)| format!("{number}{mark}"));
    doing.map(String::from).into_iter().chain(marks).collect::<Vec<_>>().join(" ")
}

/// A sentence for each row, such as `1. Ada: 4 points; 2 wins, 0 losses, 0 draws; tiebreak 6.`, and the rule for ties.
pub fn standings_sentences(state: &EventState, rows: &[Standing]) -> Vec<String> {
    let sentence = |row: &Standing| {
        let mut parts = vec![count(row.points, "point", "points"), words::tally(row.tally)];
        parts.extend((row.byes > 0).then(|| count(row.byes, "bye", "byes")));
        parts.extend((row.forfeit_wins > 0).then(|| format!("{} won by forfeit", row.forfeit_wins)));
        parts.extend((row.forfeit_losses > 0).then(|| format!("{} lost by forfeit", row.forfeit_losses)));
        format!("{}. {}: {}; tiebreak {}.", row.rank, row.player.name, parts.join("; "), row.tiebreak)
    };
    let rule = (!rows.is_empty()).then(|| tiebreak_rule(state.settings.format).to_owned());
    rows.iter().map(sentence).chain(rule).collect()
}

/// `Round 2: Ada 4-0 Bo, by forfeit`.
pub fn pairing_summary(pairing: &Pairing) -> String {
    let round = pairing.round.map(|round| format!("Round {round}: ")).unwrap_or_default();
    let Some(o) = &pairing.o else { return format!("{round}{} has a bye", pairing.x.name) };
    let [x_points, o_points] =
        Seat::BOTH.map(|seat| pairing.games.iter().filter_map(|game| game.points(seat)).sum::<u64>());
    let goes_on = if pairing.goes_on == Some(Seat::O) { &o.name } else { &pairing.x.name };
    let has_forfeit = pairing.games.iter().any(|game| game.id.is_none() && game.points(Seat::X).is_some());
    let remark = match pairing.decided_by {
        _ if pairing.room.is_some() => ", playing".into(),
        _ if !pairing.counted => ", not counted".into(),
        Some(Decider::Lot) => format!(", {goes_on} goes on by lot"),
        Some(Decider::SecondMove) => format!(", {goes_on} goes on for drawing the decider as second"),
        _ if has_forfeit => ", by forfeit".into(),
        _ => String::new(),
    };
    format!("{round}{} {x_points}-{o_points} {}{remark}", pairing.x.name, o.name)
}
