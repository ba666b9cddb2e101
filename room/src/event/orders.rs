//! The orders that an event gives to its pairings' rooms: making them, carrying them out, and noting the outcome.
//!
//! An order is not stored. It is worked out from the event whenever a room is behind it, so it is given again and again
//! until the event has stored its outcome. Carrying one out twice does no harm.

use noughts_protocol::{EventFormat, Player, RoomCode};
use noughts_rules::{Game, PerSeat, Seat};

use super::data::{Event, EventPairing, Stage};
use crate::context::Context;
use crate::pairing::{PairingRules, Report, ShowUpHold};
use crate::room::{Policy, Room};
use crate::seats::Setup;
use crate::time::ServiceTime;

/// What an event needs one pairing's room to do.
#[derive(Debug, Clone)]
pub struct Order {
    pub event_id: String,
    /// The pairing's number within the event.
    pub pairing: u32,
    pub room: RoomCode,
    pub instruction: Instruction,
}

#[derive(Debug, Clone)]
pub enum Instruction {
    /// Create the room, with these players in its seats.
    Open { setup: Box<Setup>, players: PerSeat<Player> },
    /// Take the player in this seat out of the room.
    Remove(Seat),
    /// Stop the show-up times, or start them again.
    HoldShowUp(ShowUpHold),
    /// Call off the game, because the event is ending.
    Abort,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderOutcome {
    CarriedOut,
    /// The code doesn't lead to this pairing's room: the room has closed, or the code is something else's.
    WrongCode,
    /// The stored room is damaged, so trying again won't help.
    Unreadable,
    /// The store failed this time. The order is given again.
    Failed,
}

impl Order {
    /// The room that this order creates, if it is an order to open one.
    pub fn new_room(&self, context: &Context) -> Option<Room> {
        let Instruction::Open { setup, players } = &self.instruction else { return None };
        Some(Room::reserve(self.room, Setup::clone(setup), players, context))
    }

    /// Applies the order to the room that has its code.
    pub fn carry_out(&self, room: &mut Room, context: &Context) -> OrderOutcome {
        if !room.pairing().is_some_and(|rules| rules.event_id == self.event_id && rules.number == self.pairing) {
            return OrderOutcome::WrongCode;
        }
        match self.instruction {
            Instruction::Open { .. } => {}
            Instruction::Remove(seat) => room.remove_from(seat, context),
            Instruction::HoldShowUp(hold) => room.hold_show_up(hold, context),
            Instruction::Abort => room.abort_pairing(context),
        }
        OrderOutcome::CarriedOut
    }
}

impl Event {
    /// Gives a code to each pairing that needs a room.
    pub fn assign_rooms(&mut self, mut new_code: impl FnMut() -> RoomCode) {
        for (&number, pairing) in &mut self.pairings {
            if !pairing.report.is_done && pairing.room.is_none() {
                pairing.room = Some(new_code());
                self.changes.pairings.insert(number);
            }
        }
    }

    /// What the rooms have yet to do.
    pub fn orders(&self) -> Vec<Order> {
        let order = |(number, pairing): (u32, &EventPairing)| {
            let (room, instruction) = (pairing.room?, self.instruction(number, pairing)?);
            Some(Order { event_id: self.id.clone(), pairing: number, room, instruction })
        };
        self.under_way().filter_map(order).collect()
    }

    fn instruction(&self, number: u32, pairing: &EventPairing) -> Option<Instruction> {
        let indexes = pairing.players()?;
        if !pairing.is_room_made {
            let setup = Setup {
                start: Game::new(self.settings.variant.parse().ok()?, Seat::X)
                    .with_opening(self.settings.opening)
                    .ok()?,
                clock: Some(self.settings.clock),
                policy: Policy::Pairing(Box::new(self.rules(number)?)),
            };
            let players = PerSeat::from_fn(|seat| self.entrants[indexes[seat]].as_shown());
            Some(Instruction::Open { setup: Box::new(setup), players })
        } else if self.stage == Stage::Ending {
            Some(Instruction::Abort)
        } else if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| self.entrants[indexes[seat]].is_removed) {
            Some(Instruction::Remove(seat))
        } else {
            let is_untold = pairing.show_up_hold_told < pairing.show_up_hold.number;
            is_untold.then_some(Instruction::HoldShowUp(pairing.show_up_hold))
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
            pause_ms: self.settings.pause_ms,
            show_up_ms: self.settings.show_up_ms,
            show_up_hold: pairing.show_up_hold,
            report: Report::default(),
        })
    }

    /// Notes what came of an order. A removal or an abort needs no note, since the room's report tells of it.
    pub fn note_outcome(&mut self, order: &Order, outcome: OrderOutcome, now: ServiceTime) {
        let Some(pairing) = self.pairings.get_mut(&order.pairing).filter(|it| it.room == Some(order.room)) else {
            return;
        };
        match (&order.instruction, outcome) {
            // Another node has opened the room meanwhile.
            (Instruction::Open { .. }, _) if pairing.is_room_made => return,
            (Instruction::Open { .. }, OrderOutcome::CarriedOut) => pairing.is_room_made = true,
            // The code was taken, so the pairing is given another.
            (Instruction::Open { .. }, OrderOutcome::WrongCode | OrderOutcome::Unreadable) => pairing.room = None,
            (Instruction::HoldShowUp(hold), OrderOutcome::CarriedOut) => {
                pairing.show_up_hold_told = pairing.show_up_hold_told.max(hold.number);
            }
            // A room that is gone, or that can't be read, must not keep the event from ending.
            (_, OrderOutcome::WrongCode) | (Instruction::Abort, OrderOutcome::Unreadable) => {
                return self.give_up(order.pairing, now);
            }
            _ => return,
        }
        self.changes.pairings.insert(order.pairing);
    }
}
