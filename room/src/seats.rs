//! Who sits where. A seat belongs to a player, not to a connection.

use noughts_protocol::{
    Error, ErrorKind, Happened, Happening, HeldSeat, Name, Player, PlayerId, Position, Reason, RoomCode, RoomOptions,
    Status, TimeControl,
};
use noughts_rules::{Game, PerSeat, Seat, Variant};

use crate::clock::GameClock;
use crate::context::Context;
use crate::room::{Change, Occupant, Phase, Policy, Presence, Room, Round, Ticket};
use crate::time::ServiceTime;

/// What a new room plays.
#[derive(Debug, Clone)]
pub struct Setup {
    /// The game as its first round starts: which one it is, who moves first, and any given moves.
    pub start: Game,
    /// Each side's time.
    pub clock: Option<TimeControl>,
    /// Who plays.
    pub policy: Policy,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { start: Game::new(Variant::default(), Seat::X), clock: None, policy: Policy::default() }
    }
}

/// The caller deals with `computer`, since only the engine knows its levels.
impl TryFrom<&RoomOptions> for Setup {
    type Error = Error;

    fn try_from(options: &RoomOptions) -> Result<Setup, Error> {
        let variant = options.variant.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let mut start = Game::new(variant, options.first.unwrap_or(Seat::X));
        for (number, text) in (1..).zip(options.moves.iter().flatten()) {
            let played = text.parse().map_err(Error::from).and_then(|next| Ok(start.play(next)?));
            let ending = start.outcome().map(|_| "It ends the game.".to_owned());
            if let Some(cause) = played.err().map(|error| error.message).or(ending) {
                let text: String = text.chars().take(16).collect();
                return Err(Error::new(
                    ErrorKind::BadOptions,
                    format!("A game can't start with move {number}, {text:?}. {cause}"),
                ));
            }
        }
        let start = start.with_opening(options.opening.as_deref().map(str::parse).transpose()?.unwrap_or_default())?;
        let clock = options.clock.map(TimeControl::checked).transpose()?;
        Ok(Setup { start, clock, policy: Policy::default() })
    }
}

/// Someone asking for a seat.
#[derive(Debug, Clone)]
pub struct Arrival {
    /// Who they are.
    pub player: Player,
    /// Their own seat, if they want that one back.
    pub seat: Option<Seat>,
    /// The request's `key`. A request that is sent again with the same key gets the same seat.
    pub key: Option<u64>,
    /// Whether the client is reconnecting by itself. It must not then displace a connection that joined later.
    pub is_automatic: bool,
}

impl Arrival {
    /// A player who will take any seat.
    pub fn new(player: Player) -> Arrival {
        Arrival { player, seat: None, key: None, is_automatic: false }
    }
}

impl Occupant {
    fn new(player: Player, ticket: u64, presence: Presence) -> Occupant {
        Occupant { player, wins: 0, first_ticket: ticket, ticket, key: None, presence, said: None }
    }
}

impl Room {
    /// Opens a room with its host in seat X.
    pub fn create(code: RoomCode, setup: Setup, host: &Arrival, context: &Context) -> (Room, Ticket) {
        let computer = match &setup.policy {
            Policy::Computer(level) => {
                Some(Occupant::new(Player::computer(level), Ticket::NEVER_JOINED, Presence::Computer))
            }
            _ => None,
        };
        let mut room = Room::with_seats(code, setup, PerSeat { x: None, o: computer });
        let ticket = room.seat(Seat::X, host, context);
        (room, ticket)
    }

    /// Opens the room of an event's pairing, with both seats taken and the first game started.
    pub(crate) fn reserve(code: RoomCode, setup: Setup, players: &PerSeat<Player>, context: &Context) -> Room {
        let away = Presence::Away { since: context.now.service };
        let seats = PerSeat::from_fn(|seat| Some(Occupant::new(players[seat].clone(), Ticket::NEVER_JOINED, away)));
        let mut room = Room::with_seats(code, setup, seats);
        room.note_vacancy(context.now.unix);
        room.start_first_round(context);
        room.note_change(Change::Other);
        room
    }

    fn with_seats(code: RoomCode, Setup { start, clock, policy }: Setup, seats: PerSeat<Option<Occupant>>) -> Room {
        Room {
            code,
            seq: 0,
            change: None,
            happened: None,
            policy,
            seats,
            watchers: Vec::new(),
            vacant_since: None,
            ever_saw_a_move: false,
            start_ply: start.moves().len(),
            round: Round { is_counted: start.moves().is_empty(), ..Round::new(0, start, clock.map(GameClock::new)) },
        }
    }

    /// Whether someone who is connected waits here to play anyone.
    pub fn has_seeker(&self) -> bool {
        self.policy == Policy::Seeking && self.is_connected(Seat::X)
    }

    /// What that seeker wants to play.
    pub fn sought(&self) -> Option<Setup> {
        let clock = self.round.clock.map(|clock| clock.control);
        self.has_seeker().then(|| Setup { start: self.game().clone(), clock, policy: Policy::Seeking })
    }

    /// Seats a player. A game starts if that fills the room.
    pub fn join(&mut self, arrival: &Arrival, context: &Context) -> Result<Ticket, Error> {
        let (id, code) = (&arrival.player.id, self.code);
        let same_entry = self.seat_entered_by(arrival);
        let seat = match arrival.seat.or(same_entry) {
            Some(seat) if !self.is_held_by(seat, id) => {
                return Err(Error::new(ErrorKind::NotAPlayer, format!("Seat {seat} in room {code} isn't yours.")));
            }
            Some(seat) => seat,
            None => {
                let own = self.seat_of(id);
                let free = Seat::BOTH.into_iter().find(|&seat| self.seats[seat].is_none() && self.pairing().is_none());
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

    fn seat(&mut self, seat: Seat, arrival: &Arrival, context: &Context) -> Ticket {
        self.note_change(Change::Other);
        self.vacant_since = None;
        let (ticket, presence, was_free) = (self.seq, Presence::here(context), self.seats[seat].is_none());
        let has_both_seats = Seat::BOTH.into_iter().all(|seat| self.is_held_by(seat, &arrival.player.id));
        let occupant = self.seats[seat].get_or_insert_with(|| Occupant::new(arrival.player.clone(), ticket, presence));
        (occupant.ticket, occupant.presence) = (ticket, presence);
        // Two people who share a profile have one stored name between them, so each seat keeps the name that it has.
        // So does a seat in an event, which may have put a number after the name.
        if !has_both_seats && !matches!(self.policy, Policy::Pairing(_)) {
            occupant.player.name = arrival.player.name.clone();
        }
        // The key stays that of the latest deliberate entry, so that it can take the seat back when it reconnects.
        if !arrival.is_automatic {
            occupant.key = arrival.key;
        }
        if was_free && self.seats[seat.other()].is_some() {
            self.occupants_mut().for_each(|occupant| occupant.wins = 0);
            if self.policy == Policy::Seeking {
                self.policy = Policy::Strangers;
            }
            self.start_first_round(context);
        }
        Ticket { seat, number: ticket }
    }

    /// Shows a player's new name on their seat. If they have both seats, each keeps its name, since two people are
    /// probably sharing one profile.
    pub fn rename_player(&mut self, renamed: &Player) {
        let mut own_seats = Seat::BOTH.into_iter().filter(|&seat| self.is_held_by(seat, &renamed.id));
        if let (Some(seat), None) = (own_seats.next(), own_seats.next()) {
            self.rename_seat(seat, &renamed.name);
        }
    }

    pub fn rename_seat(&mut self, seat: Seat, name: &Name) {
        if let Some(occupant) = self.seats[seat].as_mut().filter(|occupant| occupant.player.name != *name) {
            occupant.player.name = name.clone();
            self.note_change(Change::Other);
        }
    }

    /// Frees a seat, as when its player leaves. They lose a game that has had a move, and the rest of a pairing.
    pub fn remove_from(&mut self, seat: Seat, context: &Context) {
        if self.seats[seat].is_none() {
            return;
        }
        let forfeits = self.unfinished_pairing().is_some();
        let resigns = self.is_playing() && self.moves_played() > 0;
        let change = if resigns { self.end(Some(seat.other()), Reason::Resign, context.now) } else { Change::Other };
        if forfeits {
            self.forfeit_pairing(&[seat], Reason::Resign, context.now);
        }
        self.vacate(seat);
        if self.host().is_none() {
            self.vacate(seat.other());
        }
        self.note_vacancy(context.now.unix);
        self.note_change(change);
        self.happened = Some(Happened { what: Happening::Left, by: seat });
    }

    pub(crate) fn unseat(&mut self, host: Seat, context: &Context) {
        self.vacate(host.other());
        self.note_vacancy(context.now.unix);
        self.note_happening(Happening::Unseated, host);
    }

    /// Frees both seats. A game under way isn't recorded.
    pub fn close(&mut self, context: &Context) {
        self.call_off(context.now);
        self.note_change(Change::Other);
        Seat::BOTH.into_iter().for_each(|seat| self.vacate(seat));
    }

    /// Whether no person has a seat. Such a room is gone for good.
    pub fn is_closed(&self) -> bool {
        self.host().is_none()
    }

    /// Frees a seat. A finished game stays on the board, and an unfinished one is cleared away.
    pub(crate) fn vacate(&mut self, seat: Seat) {
        self.seats[seat] = None;
        let start = self.start_of_round();
        let round = &mut self.round;
        match &mut round.phase {
            Phase::Over { rematch, .. } => *rematch = PerSeat::default(),
            _ => {
                *round = Round { is_counted: self.start_ply == 0, ..Round::new(round.number, start, round.clock) };
            }
        }
    }

    /// The person who has sat longest.
    pub(crate) fn host(&self) -> Option<Seat> {
        let person = |seat| self.seats[seat].as_ref().filter(|occupant| occupant.presence != Presence::Computer);
        Seat::BOTH.into_iter().filter_map(|seat| Some((person(seat)?.first_ticket, seat))).min().map(|(_, seat)| seat)
    }

    /// The numbers of the tickets that a seat's present player has had. An older one was someone else's.
    pub fn tickets_of_occupant(&self, seat: Seat) -> Option<std::ops::RangeInclusive<u64>> {
        self.seats[seat].as_ref().map(|occupant| occupant.first_ticket..=occupant.ticket)
    }

    /// The seat that an earlier request with the same key took.
    pub fn seat_entered_by(&self, arrival: &Arrival) -> Option<Seat> {
        let has_key = |occupant: &Occupant| arrival.key.is_some() && occupant.key == arrival.key;
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.is_held_by(seat, &arrival.player.id) && self.seats[seat].as_ref().is_some_and(has_key))
    }

    /// A player's seat. If they have both seats, this prefers one that is not connected.
    pub fn seat_of(&self, player_id: &PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .filter(|&seat| self.is_held_by(seat, player_id))
            .min_by_key(|&seat| self.is_connected(seat))
    }

    /// A player's seat, as `welcome` lists it. A pairing that is done is nothing to go back to.
    pub fn held_seat(&self, player_id: &PlayerId, now: ServiceTime) -> Option<HeldSeat> {
        let is_done_pairing = self.pairing().is_some() && self.unfinished_pairing().is_none();
        let seat = self.seat_of(player_id).filter(|_| !is_done_pairing)?;
        let (status, rematch_asked) = match &self.round.phase {
            Phase::Waiting => (Status::Waiting, false),
            Phase::Playing { .. } => (Status::Playing, false),
            Phase::Over { rematch, .. } => (Status::Over, rematch[seat.other()]),
        };
        Some(HeldSeat {
            code: self.code,
            seat,
            variant: self.game().variant().id().to_owned(),
            first: self.game().first(),
            board: Position::of(self.game()).board,
            opponent: self.player(seat.other()).map(|opponent| opponent.name.clone()),
            against_computer: matches!(self.policy, Policy::Computer(_)),
            status,
            your_turn: self.is_playing() && self.is_held_by(self.game().turn(), player_id),
            clock: self.clock_at(now),
            rematch_asked,
            seeking: self.policy == Policy::Seeking,
        })
    }

    /// Whether this player has this seat.
    fn is_held_by(&self, seat: Seat, player_id: &PlayerId) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| occupant.player.id == *player_id)
    }

    pub(crate) fn is_connected(&self, seat: Seat) -> bool {
        self.seats[seat].as_ref().is_some_and(|occupant| !matches!(occupant.presence, Presence::Away { .. }))
    }
}
