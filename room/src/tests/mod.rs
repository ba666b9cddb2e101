//! The room on a clock that the tests control: exact scenarios, then everything at random.

mod random;
mod scenarios;

use std::time::Duration;

use noughts_protocol::api::GameRecord;
use noughts_protocol::{ErrorKind, OfferKind, Player, Reason, RoomRequest, State, TimeControl};
use noughts_rules::{Game, Seat, Variant};

use crate::*;

const HOUR: u64 = 60 * 60 * 1000;

/// A room and its sockets, driven as a server drives them.
struct World {
    room: Room,
    /// A copy that is told of each plain move only through `replay`.
    replayed: Room,
    sockets: Sockets,
    others: Liveness,
    context: Context,
    records: Vec<GameRecord>,
}

fn arrival(name: &str) -> Arrival {
    Arrival::new(Player::new(name.to_lowercase().into(), name.parse().unwrap()))
}

fn computer() -> Policy {
    Policy::Computer("easy".into())
}

impl World {
    fn new(setup: Setup) -> World {
        let context = Context::default();
        let (mut room, host) = Room::create("K7M2QX".parse().unwrap(), setup, &arrival("Ada"), &context);
        room.take_change();
        let mut sockets = Sockets::default();
        sockets.seats.x = Some(host.number);
        let others = Liveness::AloneSince(context.now);
        World { replayed: room.clone(), room, sockets, others, context, records: Vec::new() }
    }

    fn playing(setup: Setup, moves: &str) -> World {
        let mut world = World::new(setup);
        if !world.room.is_playing() {
            world.join(arrival("Bo")).unwrap();
        }
        moves.split_whitespace().for_each(|text| world.play(text).unwrap());
        world
    }

    fn note(&mut self) {
        match self.room.take_change() {
            None => {}
            Some(Change::Moved(played, at)) => self.replayed.replay(played, at).unwrap(),
            Some(other) => {
                self.replayed = self.room.clone();
                if let Change::Finished(record) = other {
                    self.records.push(*record);
                }
            }
        }
        assert_eq!(self.replayed, self.room, "the change doesn't tell all that happened");
        self.context.random = (u128::from(self.room.seq).to_le_bytes()[..12]).try_into().unwrap();
    }

    fn wait(&mut self, millis: u64) {
        let (now, time) = (self.context.now, Duration::from_millis(millis));
        self.context.now = Moment { service: now.service + time, unix: now.unix + time };
        self.room.reconcile(&self.sockets, &self.others, &self.context);
        self.note();
    }

    fn disconnect(&mut self, seat: Seat) {
        self.sockets.seats[seat] = None;
        self.wait(0);
    }

    fn restart(&mut self, downtime_ms: u64) {
        self.context.now.unix = self.context.now.unix + Duration::from_millis(downtime_ms);
        self.context.node.0 += 1;
        (self.sockets, self.others) = (Sockets::default(), Liveness::AloneSince(self.context.now));
        self.wait(0);
    }

    fn join(&mut self, arrival: Arrival) -> Result<Ticket, ErrorKind> {
        let ticket = self.room.join(&arrival, &self.context).map_err(|error| error.kind)?;
        self.sockets.seats[ticket.seat] = Some(ticket.number);
        self.note();
        Ok(ticket)
    }

    fn send_from(&mut self, from: Ticket, request: &RoomRequest) -> Result<(), ErrorKind> {
        self.room.apply(from, request, &self.context).map_err(|error| error.kind)?;
        self.note();
        Ok(())
    }

    fn send(&mut self, seat: Seat, request: RoomRequest) -> Result<(), ErrorKind> {
        self.send_from(self.room.ticket(seat).unwrap(), &request)
    }

    fn play(&mut self, text: &str) -> Result<(), ErrorKind> {
        self.send(self.room.game().turn(), RoomRequest::play_in(&self.state(), text))
    }

    fn offer(&mut self, seat: Seat, what: OfferKind, want: bool) -> Result<(), ErrorKind> {
        self.send(seat, RoomRequest::offer(&self.state(), what, want))
    }

    fn state(&self) -> State {
        self.room.state(&self.context)
    }

    fn ending(&self) -> Option<(Option<Seat>, Reason)> {
        self.state().position.result.map(|result| (result.winner, result.reason))
    }
}
