//! Who sits where. A seat belongs to a player, not to a socket.

use noughts_engine::Level;
use noughts_protocol::{Error, ErrorKind, HeldSeat, Name, Player, Reason, RoomCode, RoomOptions, TimeControl};
use noughts_rules::{Game, PerSeat, Seat, Variant};

use super::clock::GameClock;
use super::presence::Presence;
use super::{Attachment, Change, Context, Occupant, Phase, Room};
use crate::store::RoomId;

/// A `create` message's options, checked.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Setup {
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    pub computer: Option<Level>,
}

impl TryFrom<&RoomOptions> for Setup {
    type Error = Error;

    fn try_from(options: &RoomOptions) -> Result<Setup, Error> {
        let variant = options.variant.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let computer = options.computer.as_deref().map(|id| Level::parse_for(id, variant)).transpose();
        Ok(Setup {
            variant,
            clock: options.clock.map(|clock| TimeControl::new(clock.initial_ms, clock.increment_ms)).transpose()?,
            computer: computer.map_err(|cause| Error::new(ErrorKind::BadOptions, cause.to_string()))?,
        })
    }
}

/// Someone asking for a seat.
#[derive(Debug, Clone)]
pub(crate) struct Claimant {
    pub player: Player,
    /// Their own seat, which they want back.
    pub seat: Option<Seat>,
}

impl Room {
    /// Opens a room with its host in seat X. It is stored [whole](Change::Whole).
    pub fn create(id: RoomId, code: RoomCode, setup: Setup, host: &Player, context: &Context) -> (Room, Attachment) {
        let computer = setup.computer.map(|level| {
            let player = Player::computer(level.id());
            Occupant { player, wins: 0, attachment: 0, presence: Presence::Computer }
        });
        let mut room = Room {
            id,
            code,
            seq: 0,
            computer: setup.computer,
            seats: PerSeat { x: None, o: computer },
            watchers: Vec::new(),
            vacant_since: None,
            ever_saw_a_move: false,
            rounds_started: 0,
            phase: Phase::Waiting,
            game: Game::new(setup.variant, Seat::X),
            turn_started: context.now.service,
            clock: setup.clock.map(GameClock::new),
        };
        let attachment = room.attach(Seat::X, host, context);
        (room, attachment)
    }

    /// Seats a player. The room is then stored [whole](Change::Whole).
    pub fn join(&mut self, claimant: &Claimant, context: &Context) -> Result<Attachment, Error> {
        let (id, code) = (&claimant.player.id, self.code);
        let seat = match claimant.seat {
            Some(seat) if self.is_held_by(seat, id) => seat,
            Some(seat) => {
                return Err(Error::new(ErrorKind::NotAPlayer, format!("Seat {seat} in room {code} isn't yours.")));
            }
            None => {
                let own = self.seat_of(id);
                let free = Seat::BOTH.into_iter().find(|&seat| self.seats[seat].is_none());
                let full =
                    || Error::new(ErrorKind::RoomFull, format!("Room {code} already has two players. You can watch."));
                own.filter(|&seat| !self.is_connected(seat)).or(free).or(own).ok_or_else(full)?
            }
        };
        Ok(self.attach(seat, &claimant.player, context))
    }

    fn attach(&mut self, seat: Seat, player: &Player, context: &Context) -> Attachment {
        self.seq += 1;
        self.vacant_since = None;
        let before = self.seats[seat].take();
        let wins = before.as_ref().map_or(0, |occupant| occupant.wins);
        self.seats[seat] =
            Some(Occupant { player: player.clone(), wins, attachment: self.seq, presence: Presence::here(context) });
        if before.is_none() && self.seats[seat.other()].is_some() {
            self.occupants_mut().for_each(|occupant| occupant.wins = 0);
            self.start_round(context);
        }
        Attachment { seat, number: self.seq }
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &Name) -> Change {
        if let Some(occupant) = &mut self.seats[seat] {
            occupant.player.name = name.clone();
        }
        Change::Whole(None)
    }

    pub(super) fn leave(&mut self, seat: Seat, context: &Context) -> Change {
        let has_begun = self.is_playing() && !self.game.moves().is_empty();
        let record = if has_begun { self.forfeit(seat, Reason::Resign, context) } else { None };
        self.vacate(seat);
        self.note_vacancy(context.now.unix);
        if self.occupants().any(|occupant| occupant.presence != Presence::Computer) {
            return Change::Whole(record);
        }
        self.vacate(seat.other());
        Change::Closed(record)
    }

    /// Shows a room that another node has closed as that node left it.
    pub fn mark_closed(&mut self) {
        self.seq += 1;
        Seat::BOTH.into_iter().for_each(|seat| self.vacate(seat));
    }

    fn vacate(&mut self, seat: Seat) {
        self.seats[seat] = None;
        match &mut self.phase {
            Phase::Over { rematch, .. } => *rematch = PerSeat::default(),
            phase => *phase = Phase::Waiting,
        }
    }

    /// Of two seats, one that is not connected.
    pub fn seat_of(&self, player_id: &str) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .filter(|&seat| self.is_held_by(seat, player_id))
            .min_by_key(|&seat| self.is_connected(seat))
    }

    pub fn held_seat(&self, player_id: &str) -> Option<HeldSeat> {
        let seat = self.seat_of(player_id)?;
        let mut held = HeldSeat::new(self.code, seat, self.game.variant().id().to_owned());
        held.opponent = self.seats[seat.other()].as_ref().map(|opponent| opponent.player.name.clone());
        Some(held)
    }

    fn is_held_by(&self, seat: Seat, player_id: &str) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| occupant.player.id == player_id)
    }

    pub(super) fn is_connected(&self, seat: Seat) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| !matches!(occupant.presence, Presence::Away { .. }))
    }
}
