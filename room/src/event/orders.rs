//! What an event needs its rooms to do, and how it notes that they have.

use noughts_protocol::{EventFormat, Player, RoomCode};
use noughts_rules::{Game, PerSeat, Seat};

use super::data::{Event, EventPairing, Stage};
use crate::pairing::{PairingRules, Report, ShowUpHold};
use crate::seats::Setup;

/// What an event needs one pairing's room to do.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub enum Order {
    /// To exist, as by [`Room::reserve`](crate::Room::reserve).
    Open(Box<(Setup, PairingRules, PerSeat<Player>)>),
    /// To have the player in this seat leave.
    Remove(Seat),
    /// To stop its show-up times, or to start them again.
    HoldShowUp(ShowUpHold),
    Abort,
}

impl Event {
    /// Gives a code to each pairing that needs a room.
    pub fn assign_rooms(&mut self, mut new_code: impl FnMut() -> RoomCode) {
        for (&number, pairing) in
            self.pairings.iter_mut().filter(|(_, pairing)| !pairing.report.is_done && pairing.room.is_none())
        {
            pairing.room = Some(new_code());
            self.changes.pairings.insert(number);
        }
    }

    /// What the rooms have yet to do, each with its pairing's number.
    pub fn orders(&self) -> Vec<(u32, RoomCode, Order)> {
        self.under_way()
            .filter_map(|(number, pairing)| Some((number, pairing.room?, self.order(number, pairing)?)))
            .collect()
    }

    fn order(&self, number: u32, pairing: &EventPairing) -> Option<Order> {
        let indexes = pairing.players()?;
        if !pairing.is_room_made {
            let start = Game::new(self.settings.variant.parse().ok()?, Seat::X);
            let setup = Setup { start, clock: Some(self.settings.clock), ..Setup::default() };
            let players = PerSeat::from_fn(|seat| self.entrants[indexes[seat]].player.clone());
            Some(Order::Open(Box::new((setup, self.rules(number)?, players))))
        } else if self.stage == Stage::Ending {
            Some(Order::Abort)
        } else if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| self.entrants[indexes[seat]].is_removed) {
            Some(Order::Remove(seat))
        } else {
            (pairing.show_up_hold_told < pairing.show_up_hold.number).then_some(Order::HoldShowUp(pairing.show_up_hold))
        }
    }

    pub(super) fn rules(&self, number: u32) -> Option<PairingRules> {
        let pairing = self.pairings.get(&number)?;
        Some(PairingRules {
            event: self.code?,
            event_id: self.id.clone(),
            number,
            games: self.settings.games,
            decider_first: (self.format() == EventFormat::Knockout).then_some(pairing.lot),
            pause: self.pause(),
            show_up: self.show_up_time(),
            show_up_hold: pairing.show_up_hold,
            report: Report::default(),
        })
    }

    /// Notes that a pairing's room exists, or else that its code was taken, so that it needs another.
    pub fn note_room(&mut self, number: u32, code: RoomCode, is_made: bool) {
        if let Some(pairing) =
            self.pairings.get_mut(&number).filter(|pairing| pairing.room == Some(code) && !pairing.is_room_made)
        {
            (pairing.room, pairing.is_room_made) = (is_made.then_some(code), is_made);
            self.changes.pairings.insert(number);
        }
    }

    /// Notes that a pairing's room has carried out an [`Order::HoldShowUp`].
    pub fn note_show_up_hold(&mut self, number: u32, hold: ShowUpHold) {
        if let Some(pairing) = self.pairings.get_mut(&number).filter(|pairing| pairing.show_up_hold_told < hold.number)
        {
            pairing.show_up_hold_told = hold.number;
            self.changes.pairings.insert(number);
        }
    }
}
