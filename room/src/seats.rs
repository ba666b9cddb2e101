//! Who sits where. A seat belongs to a player, not to a connection.

use noughts_protocol::{Error, ErrorKind, HeldSeat, Name, Player, RoomCode, TimeControl};
use noughts_rules::{Game, PerSeat, Seat, Variant};

use crate::clock::GameClock;
use crate::context::Context;
use crate::room::{Change, Hold, Occupant, Phase, Policy, Presence, Room, Round};

/// What a new room plays. Start from the default, and set the fields.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The game.
    pub variant: Variant,
    /// Each side's time.
    pub clock: Option<TimeControl>,
    /// Who plays.
    pub policy: Policy,
}

/// Someone asking for a seat.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Arrival {
    /// Who they are.
    pub player: Player,
    /// Their own seat, if they want that one back.
    pub seat: Option<Seat>,
    /// Names this entry, so that it gives the same seat if it is sent again.
    pub key: Option<u64>,
    /// Their client is reconnecting by itself, and must not displace a later entry.
    pub is_automatic: bool,
}

impl Arrival {
    /// A player who will take any seat.
    pub fn new(player: Player) -> Arrival {
        Arrival { player, seat: None, key: None, is_automatic: false }
    }
}

impl Occupant {
    fn new(player: Player, hold: u64, presence: Presence) -> Occupant {
        Occupant { player, wins: 0, first_hold: hold, hold, key: None, presence, said: None }
    }
}

impl Room {
    /// Opens a room with its host in seat X.
    pub fn create(code: RoomCode, setup: Setup, host: &Arrival, context: &Context) -> (Room, Hold) {
        let computer = match &setup.policy {
            Policy::Computer(level) => Some(Occupant::new(Player::computer(level), 0, Presence::Computer)),
            _ => None,
        };
        let mut room = Room {
            code,
            seq: 0,
            policy: setup.policy,
            seats: PerSeat { x: None, o: computer },
            watchers: Vec::new(),
            vacant_since: None,
            ever_saw_a_move: false,
            round: Round::new(0, Game::new(setup.variant, Seat::X), setup.clock.map(GameClock::new)),
        };
        let hold = room.seat(Seat::X, host, context);
        (room, hold)
    }

    /// Seats a player, which is a [`Change::Other`]. A game starts if that fills the room.
    pub fn join(&mut self, arrival: &Arrival, context: &Context) -> Result<Hold, Error> {
        let (id, code) = (&arrival.player.id, self.code);
        let same_entry = self.seat_entered_by(arrival);
        let seat = match arrival.seat.or(same_entry) {
            Some(seat) if !self.is_held_by(seat, id) => {
                return Err(Error::new(ErrorKind::NotAPlayer, format!("Seat {seat} in room {code} isn't yours.")));
            }
            Some(seat) => seat,
            None => {
                let own = self.seat_of(id);
                let free = Seat::BOTH.into_iter().find(|&seat| self.seats[seat].is_none());
                let full =
                    || Error::new(ErrorKind::RoomFull, format!("Room {code} already has two players. You can watch."));
                own.filter(|&seat| !self.is_connected(seat)).or(free).or(own).ok_or_else(full)?
            }
        };
        let has_other_key = self.seats[seat].as_ref().is_some_and(|occupant| occupant.key != arrival.key);
        if arrival.is_automatic && has_other_key && self.is_connected(seat) {
            return Err(Error::new(ErrorKind::Replaced, "This game is open elsewhere."));
        }
        Ok(self.seat(seat, arrival, context))
    }

    fn seat(&mut self, seat: Seat, arrival: &Arrival, context: &Context) -> Hold {
        self.seq += 1;
        self.vacant_since = None;
        let (hold, presence, was_free) = (self.seq, Presence::here(context), self.seats[seat].is_none());
        let occupant = self.seats[seat].get_or_insert_with(|| Occupant::new(arrival.player.clone(), hold, presence));
        (occupant.player.name, occupant.hold, occupant.presence) = (arrival.player.name.clone(), hold, presence);
        // The key stays that of the latest deliberate entry, so that it can take the seat back when it reconnects.
        if !arrival.is_automatic {
            occupant.key = arrival.key;
        }
        if was_free && self.seats[seat.other()].is_some() {
            self.occupants_mut().for_each(|occupant| occupant.wins = 0);
            self.start_round(context);
        }
        Hold { seat, number: hold }
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: Name) -> Change {
        if let Some(occupant) = &mut self.seats[seat] {
            occupant.player.name = name;
        }
        Change::Other
    }

    pub(crate) fn leave(&mut self, seat: Seat, context: &Context) -> Change {
        let change = if self.is_playing() && self.ply() > 0 { self.resign(seat, context) } else { Change::Other };
        self.vacate(seat);
        if self.host().is_none() {
            self.vacate(seat.other());
        }
        self.note_vacancy(context.now.unix);
        change
    }

    pub(crate) fn unseat(&mut self, seat: Seat, context: &Context) -> Result<Change, Error> {
        let message = if self.host() != Some(seat) {
            "Only the host can free a seat."
        } else if self.policy != Policy::Friends || self.seats[seat.other()].is_none() {
            "There is nobody to unseat."
        } else if self.is_playing() && self.have_both_moved() {
            "Both sides have moved, so the seat is theirs until this game is over."
        } else {
            self.vacate(seat.other());
            self.note_vacancy(context.now.unix);
            return Ok(Change::Other);
        };
        Err(Error::new(ErrorKind::NotAllowed, message))
    }

    /// Frees both seats, which is a [`Change::Other`]. A game under way isn't recorded.
    pub fn close(&mut self) {
        self.seq += 1;
        Seat::BOTH.into_iter().for_each(|seat| self.vacate(seat));
    }

    /// Whether no person has a seat. Such a room is gone for good.
    pub fn is_closed(&self) -> bool {
        self.host().is_none()
    }

    /// A finished game stays on the board. Any other is cleared away.
    pub(crate) fn vacate(&mut self, seat: Seat) {
        self.seats[seat] = None;
        let round = &mut self.round;
        match &mut round.phase {
            Phase::Over { rematch, .. } => *rematch = PerSeat::default(),
            _ => *round = Round::new(round.number, round.game.rewound_to(0), round.clock),
        }
    }

    /// The person who has sat longest.
    pub(crate) fn host(&self) -> Option<Seat> {
        let person = |seat| self.seats[seat].as_ref().filter(|occupant| occupant.presence != Presence::Computer);
        Seat::BOTH.into_iter().filter_map(|seat| Some((person(seat)?.first_hold, seat))).min().map(|(_, seat)| seat)
    }

    /// The numbers of the holds that a seat's present player has had. An older one was someone else's.
    pub fn holds_of_occupant(&self, seat: Seat) -> Option<std::ops::RangeInclusive<u64>> {
        self.seats[seat].as_ref().map(|occupant| occupant.first_hold..=occupant.hold)
    }

    /// The seat that an earlier request with the same key took.
    pub fn seat_entered_by(&self, arrival: &Arrival) -> Option<Seat> {
        let has_key = |occupant: &Occupant| arrival.key.is_some() && occupant.key == arrival.key;
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.is_held_by(seat, &arrival.player.id) && self.seats[seat].as_ref().is_some_and(has_key))
    }

    /// A player's seat. Of two, it is one that is not connected.
    pub fn seat_of(&self, player_id: &str) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .filter(|&seat| self.is_held_by(seat, player_id))
            .min_by_key(|&seat| self.is_connected(seat))
    }

    /// A player's seat, as `welcome` lists it.
    pub fn held_seat(&self, player_id: &str) -> Option<HeldSeat> {
        let seat = self.seat_of(player_id)?;
        let mut held = HeldSeat::new(self.code, seat, self.game().variant().id().to_owned());
        held.opponent = self.seats[seat.other()].as_ref().map(|opponent| opponent.player.name.clone());
        Some(held)
    }

    /// Whether this player has this seat.
    pub fn is_held_by(&self, seat: Seat, player_id: &str) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| occupant.player.id == player_id)
    }

    pub(crate) fn is_connected(&self, seat: Seat) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| !matches!(occupant.presence, Presence::Away { .. }))
    }
}
