//! What the player knows of a room, and what they may do there.

use std::time::{Duration, Instant};

use noughts_protocol::{ErrorKind, HeldSeat, Name, Offer, Reason, SeatAction, SeatedPlayer, State, Status};
use noughts_rules::{Choice, Game, OpeningStep, PerSeat, Seat, Variant};

use super::changes::Change;
use super::event::EventView;
use super::moves;
use super::opening::OpeningSoFar;
use super::update::{Note, RoomEntry, Update};
use crate::share::{ShareLink, Site};
use crate::sides::Sides;
use crate::words::{self, printable};

/// How long a seeker waits before the computer is suggested instead.
const SUGGEST_COMPUTER_AFTER: Duration = Duration::from_secs(15);

pub struct RoomView {
    pub state: State,
    /// The round's moves, unless some were missed.
    pub game: Option<Game>,
    pub opening: OpeningSoFar,
    /// The player's other games in which it is their turn, the most pressing first.
    pub waiting_games: Vec<HeldSeat>,
    pub connectivity: Connectivity,
    /// The event that the player came here from.
    pub event: Option<EventView>,
    /// Silences the bell, and hides the other player's phrases.
    pub is_muted: bool,
    /// Whether the player came here to play anyone.
    is_with_strangers: bool,
    mine: PerSeat<bool>,
    site: Option<Site>,
    /// The names are kept here, so that a player who leaves is still named in the result.
    names: PerSeat<Option<Name>>,
    entered_at: Instant,
    received_at: Instant,
    /// When the server said that it can't store moves, which stops its clocks.
    stalled_at: Option<Instant>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Connectivity {
    Up,
    Reconnecting,
    /// Connected again, and waiting for the state.
    Returning,
    Replaced,
    Removed(String),
}

impl RoomView {
    pub fn new(RoomEntry { state, mine, site, is_with_strangers }: RoomEntry) -> RoomView {
        RoomView {
            game: moves::follow(None, &state),
            opening: OpeningSoFar::of(&state, None),
            waiting_games: Vec::new(),
            connectivity: Connectivity::Up,
            event: None,
            is_muted: false,
            is_with_strangers,
            mine,
            site,
            names: PerSeat::from_fn(|seat| Some(state.players[seat].as_ref()?.name.clone())),
            entered_at: Instant::now(),
            received_at: Instant::now(),
            stalled_at: None,
            state,
        }
    }

    /// Takes in an update, and says what happened.
    pub fn apply(&mut self, update: &Update) -> Vec<Note> {
        match update {
            Update::Entered(entry) => {
                *self =
                    RoomView { is_muted: self.is_muted, event: self.event.take(), ..RoomView::new((**entry).clone()) };
            }
            Update::Event(event) => {
                let was_paused = self.event.replace((**event).clone()).is_some_and(|before| before.is_paused());
                if event.is_paused() && !was_paused && self.is_playing() {
                    return vec![Note::major("You will be paused once this pairing is over.")];
                }
            }
            Update::State(state) => return self.apply_state(state),
            Update::Moves(details) if self.game.is_none() => {
                self.game = moves::follow(moves::of_details(details).as_ref(), &self.state);
            }
            Update::WaitingGames(games) => {
                self.waiting_games = games.iter().filter(|held| held.code != self.state.code).cloned().collect();
            }
            // The board has moved on, and is redrawn.
            Update::Refused(error) if error.kind == ErrorKind::Stale => {}
            Update::Refused(error) => {
                if error.kind == ErrorKind::Unavailable {
                    self.stalled_at.get_or_insert_with(Instant::now);
                }
                return vec![Note::major(printable(&error.message))];
            }
            Update::Failure(text) => return vec![Note::major(printable(text))],
            Update::Notice(text) => return vec![Note::minor(printable(text))],
            Update::Hint(choice) => {
                let cost = if self.is_against_computer() { " A game with a hint doesn't count." } else { "" };
                return vec![Note::major(format!("Hint: {choice}.{cost}"))];
            }
            Update::Reconnecting if matches!(self.connectivity, Connectivity::Up | Connectivity::Returning) => {
                self.connectivity = Connectivity::Reconnecting;
            }
            Update::Reconnected if self.connectivity == Connectivity::Reconnecting => {
                self.connectivity = Connectivity::Returning;
            }
            Update::Replaced => self.connectivity = Connectivity::Replaced,
            Update::Removed(reason) => self.connectivity = Connectivity::Removed(printable(reason)),
            _ => {}
        }
        Vec::new()
    }

    fn apply_state(&mut self, state: &State) -> Vec<Note> {
        let before = std::mem::replace(&mut self.state, state.clone());
        self.received_at = Instant::now();
        self.stalled_at = None;
        self.opening = OpeningSoFar::of(state, (before.round == state.round).then_some(self.opening));
        self.game = moves::follow(self.game.as_ref(), state);
        for seat in Seat::BOTH {
            if state.players[seat].is_some() || !self.is_over() {
                self.names[seat] = state.players[seat].as_ref().map(|player| player.name.clone());
            }
        }
        let change = Change {
            before: &before,
            after: state,
            mine: self.mine,
            own_seat: self.own_seat(),
            names: PerSeat::from_fn(|seat| self.name(seat)),
        };
        let was_away = std::mem::replace(&mut self.connectivity, Connectivity::Up) != Connectivity::Up;
        let mut notes = Vec::from_iter(was_away.then(|| Note::minor("Back.")));
        notes.extend(change.notes());
        notes.extend(change.phrases().filter(|_| !self.is_muted));
        notes
    }

    /// `None` for a game that only a newer program knows. Its board can still be drawn.
    pub fn variant(&self) -> Option<Variant> {
        self.state.variant.parse().ok()
    }

    pub fn sides(&self) -> Sides {
        Sides::new(self.variant(), self.state.position.first)
    }

    /// The side that a seat plays. `None` until the colours are settled.
    pub fn side(&self, seat: Seat) -> Option<&'static str> {
        (!self.opening.are_colours_open).then(|| self.sides().name(seat))
    }

    /// The choices that a swap2 opening now asks of this keyboard.
    pub fn choices(&self) -> &'static [Choice] {
        self.state.opening_step.filter(|_| self.is_my_turn()).map_or(&[], OpeningStep::choices)
    }

    pub fn chooses_mark(&self) -> bool {
        self.variant().is_some_and(Variant::chooses_mark)
    }

    pub fn name(&self, seat: Seat) -> String {
        words::name(seat, PerSeat::from_fn(|seat| self.names[seat].as_ref()))
    }

    pub fn is_connected(&self) -> bool {
        self.connectivity == Connectivity::Up
    }

    pub fn is_removed(&self) -> bool {
        matches!(self.connectivity, Connectivity::Removed(_))
    }

    pub fn is_offline(&self) -> bool {
        self.site.is_none()
    }

    pub fn is_mine(&self, seat: Seat) -> bool {
        self.mine[seat]
    }

    /// The one seat that is "you".
    pub fn own_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.mine[seat] && !self.mine[seat.other()])
    }

    pub fn opponent(&self) -> Option<&SeatedPlayer> {
        self.state.players[self.own_seat()?.other()].as_ref()
    }

    pub fn is_seated(&self) -> bool {
        self.mine.x || self.mine.o
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_connected() && self.has_turn()
    }

    /// As `is_my_turn`, but also while the connection is down.
    pub fn has_turn(&self) -> bool {
        self.state.position.turn.is_some_and(|seat| self.mine[seat])
    }

    /// Whether the player has a seat in a room where each move may take hours.
    pub fn is_in_slow_game(&self) -> bool {
        self.is_seated() && self.state.clock.is_some_and(|clock| clock.control.is_slow())
    }

    /// Whether there is nothing to do here, and something to do in another game.
    pub fn has_next_game(&self) -> bool {
        self.is_connected() && !self.has_turn() && !self.waiting_games.is_empty()
    }

    pub fn is_playing(&self) -> bool {
        self.state.status == Status::Playing
    }

    /// Whether letters name squares, which they do for a player throughout a game.
    pub fn is_typing_squares(&self) -> bool {
        self.is_playing() && self.is_seated()
    }

    pub fn is_over(&self) -> bool {
        self.state.status == Status::Over
    }

    /// Whether an event made this room.
    pub fn is_pairing(&self) -> bool {
        self.state.event.is_some()
    }

    /// Whether there is an event to go back to, and nothing more will happen here.
    pub fn is_pairing_done(&self) -> bool {
        let Some(event) = &self.event else { return false };
        let has_more =
            if self.is_seated() { event.own_room() == Some(self.state.code) } else { self.next_game_in_ms().is_some() };
        self.is_removed() || (self.is_over() && !has_more)
    }

    pub fn is_seeking(&self) -> bool {
        self.state.seeking && self.state.status == Status::Waiting && self.is_seated()
    }

    /// Whether the player came to play anyone, and the opponent that they were given has gone.
    pub fn has_stranger_left(&self) -> bool {
        self.is_with_strangers && self.is_seated() && !self.state.seeking && self.opponent().is_none()
    }

    /// For a seeker, the time left until the computer is suggested instead.
    pub fn time_until_computer_is_suggested(&self) -> Option<Duration> {
        self.is_seeking().then(|| SUGGEST_COMPUTER_AFTER.saturating_sub(self.entered_at.elapsed()))
    }

    pub fn is_against_computer(&self) -> bool {
        self.opponent().is_some_and(|player| player.id.computer_level().is_some())
    }

    pub fn has_asked_for_rematch(&self) -> bool {
        self.state.rematch.iter().any(|&seat| self.mine[seat])
    }

    pub fn is_asked_for_rematch(&self) -> bool {
        !self.state.rematch.is_empty() && !self.has_asked_for_rematch()
    }

    /// The offer that is this player's to answer.
    pub fn offer_to_me(&self) -> Option<Offer> {
        self.state.offer.filter(|offer| self.own_seat() == Some(offer.by.other()))
    }

    /// Whether quitting now leaves a seat to come back to.
    pub fn can_resume(&self) -> bool {
        let has_next_game = self.opponent().is_some() && !self.is_against_computer() && !self.is_pairing();
        let is_wanted = if self.is_over() { has_next_game } else { !self.is_seeking() };
        let has_seat = !self.is_offline() && self.is_seated() && !self.is_removed() && is_wanted;
        has_seat || self.event.as_ref().is_some_and(EventView::can_resume)
    }

    /// How many moves have been played, not counting any that the round started after.
    pub fn plies_played(&self) -> u64 {
        self.state.position.ply.saturating_sub(self.state.start_ply)
    }

    /// Whether the room would now accept this from a seat that is played at this keyboard.
    pub fn can(&self, action: SeatAction) -> bool {
        let has_action = |seat: Seat| self.mine[seat] && self.state.can[seat].contains(&action);
        self.is_connected() && Seat::BOTH.into_iter().any(has_action)
    }

    /// The id of the finished game on the board, unless it was called off or forfeited, and so isn't stored.
    pub fn recorded_game(&self) -> Option<&str> {
        self.state.position.result.as_ref().filter(|result| result.reason != Reason::Aborted)?;
        self.state.game.as_deref().filter(|_| self.state.counted || !self.is_pairing())
    }

    pub fn room_link(&self) -> Option<ShareLink> {
        Some(self.site.as_ref()?.room_link(self.state.code))
    }

    pub fn game_link(&self) -> Option<ShareLink> {
        Some(self.site.as_ref()?.game_link(self.recorded_game()?))
    }

    pub fn clock_ms(&self, seat: Seat) -> Option<u64> {
        self.state.clock.map(|clock| clock.left_ms(seat, self.elapsed_ms()))
    }

    pub fn claim_in_ms(&self) -> Option<u64> {
        self.state.claim_in_ms.filter(|_| self.is_seated()).map(|wait| wait.saturating_sub(self.elapsed_ms()))
    }

    /// In a pairing: the time left for the first move of the side to move.
    pub fn show_up_in_ms(&self) -> Option<u64> {
        self.state.show_up_in_ms.map(|wait| wait.saturating_sub(self.elapsed_ms()))
    }

    pub fn next_game_in_ms(&self) -> Option<u64> {
        self.state.next_game_in_ms.map(|wait| wait.saturating_sub(self.elapsed_ms()))
    }

    fn elapsed_ms(&self) -> u64 {
        let elapsed = self.stalled_at.unwrap_or_else(Instant::now) - self.received_at;
        elapsed.as_millis().try_into().unwrap_or(u64::MAX)
    }
}
