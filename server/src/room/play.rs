//! Rounds: how they start, go on and end.

use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, ErrorKind, GameResult, Reason};
use noughts_rules::{Game, Move, PerSeat, Refusal, Seat};

use super::clock::GameClock;
use super::presence::Presence;
use super::{Change, Context, Phase, Room};
use crate::identity;
use crate::store::Step;
use crate::time::{ServiceMs, system_time};

impl Room {
    pub(super) fn start_round(&mut self, context: &Context) {
        self.rounds_started += 1;
        self.game = Game::new(self.game.variant(), Seat::first_in_round(self.round()));
        self.clock = self.clock.map(|clock| GameClock::new(clock.control));
        self.turn_started = context.now.service;
        let started_at = context.now.unix;
        self.phase = Phase::Playing { game_id: identity::game_id(started_at, context.random), started_at };
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        round: u64,
        ply: u64,
        notation: &str,
        context: &Context,
    ) -> Result<Change, Error> {
        self.require_playing()?;
        self.require_round(Some(round))?;
        if ply != self.game.moves().len() as u64 {
            return Err(stale());
        }
        if seat != self.game.turn() {
            let name = self.seats[seat.other()].as_ref().map_or("", |mover| mover.player.name.as_str());
            return Err(Error::new(ErrorKind::NotYourTurn, format!("It's {name}'s turn.")));
        }
        let played = notation.parse()?;
        self.advance(played, context.now.service)?;
        let is_first_ever = !std::mem::replace(&mut self.ever_saw_a_move, true);
        Ok(match self.game.outcome().map(GameResult::from) {
            Some(result) => Change::Whole(self.finish(result, context)),
            None if is_first_ever => Change::Whole(None),
            None => Change::Step(Step { notation: played.to_string(), at: context.now.service }),
        })
    }

    /// All that a [`Step`] does, when it is played and when it is read back.
    pub(super) fn advance(&mut self, played: Move, at: ServiceMs) -> Result<(), Refusal> {
        let timed = self.on_the_clock();
        self.game.play(played)?;
        if let (Some(clock), Some(seat)) = (&mut self.clock, timed) {
            clock.finish_turn(seat, at - self.turn_started);
        }
        self.turn_started = at;
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat, round: Option<u64>, context: &Context) -> Result<Change, Error> {
        self.require_round(round)?;
        self.require_playing()?;
        Ok(Change::Whole(self.forfeit(seat, Reason::Resign, context)))
    }

    pub(super) fn claim(&mut self, seat: Seat, round: Option<u64>, context: &Context) -> Result<Change, Error> {
        self.require_round(round)?;
        self.require_playing()?;
        let too_early = |message: String| Err(Error::new(ErrorKind::TooEarly, message));
        match self.claim_due(context).filter(|_| seat != self.game.turn()).map(|due| due - context.now.service) {
            Some(..=0) => Ok(Change::Whole(self.forfeit(seat.other(), Reason::Abandoned, context))),
            Some(wait_ms) => too_early(format!("You can claim the win in {} s.", (wait_ms + 999) / 1000)),
            None => too_early(
                "You can claim a win once each side has moved, if your opponent stays away on their turn.".into(),
            ),
        }
    }

    pub(super) fn rematch(
        &mut self,
        seat: Seat,
        round: Option<u64>,
        want: bool,
        context: &Context,
    ) -> Result<Change, Error> {
        self.require_round(round)?;
        let Phase::Over { rematch, .. } = &mut self.phase else {
            return Err(Error::new(ErrorKind::TooEarly, "You can ask for a rematch once a game is over."));
        };
        if self.seats[seat.other()].is_none() {
            return Err(Error::new(
                ErrorKind::TooEarly,
                "The other seat is free. A game starts when someone takes it.",
            ));
        }
        if !want {
            *rematch = PerSeat::default();
        } else if rematch[seat.other()] || self.computer.is_some() {
            self.start_round(context);
        } else {
            rematch[seat] = true;
        }
        Ok(Change::Whole(None))
    }

    pub(super) fn forfeit(&mut self, loser: Seat, reason: Reason, context: &Context) -> Option<Box<GameRecord>> {
        if let (Some(seat), Some(clock)) = (self.on_the_clock(), &mut self.clock) {
            clock.charge(seat, context.now.service - self.turn_started);
        }
        self.finish(GameResult::new(Some(loser.other()), reason), context)
    }

    /// Ends the game under way, if there is one.
    fn finish(&mut self, result: GameResult, context: &Context) -> Option<Box<GameRecord>> {
        let Phase::Playing { game_id, started_at } = self.phase.clone() else { return None };
        let players = PerSeat { x: self.seats.x.as_ref()?.player.clone(), o: self.seats.o.as_ref()?.player.clone() };
        if let Some(winner) = result.winner.and_then(|seat| self.seats[seat].as_mut()) {
            winner.wins = winner.wins.saturating_add(1);
        }
        let played = system_time(started_at)..system_time(context.now.unix.max(started_at));
        let record = GameRecord::new(game_id.clone(), &self.game, players, result.clone(), played);
        self.phase = Phase::Over { game_id, result, rematch: PerSeat::default() };
        Some(Box::new(record))
    }

    /// The side to move, once each side has moved. Before that no clock runs, and no absence counts.
    /// Never the computer: it moves only while someone is connected, so walking away would beat it on time.
    pub(super) fn on_the_clock(&self) -> Option<Seat> {
        (self.is_playing() && self.game.moves().len() >= 2 && self.computer_to_move().is_none())
            .then(|| self.game.turn())
    }

    pub fn flag_falls_at(&self) -> Option<ServiceMs> {
        Some(self.turn_started + self.clock?.left_ms[self.on_the_clock()?])
    }

    pub fn claim_due(&self, context: &Context) -> Option<ServiceMs> {
        let Presence::Away { since } = self.seats[self.on_the_clock()?].as_ref()?.presence else { return None };
        Some(since.max(self.turn_started) + context.lifetimes.claim_after_ms)
    }

    fn require_playing(&self) -> Result<(), Error> {
        match self.phase {
            Phase::Playing { .. } => Ok(()),
            Phase::Waiting => Err(Error::new(ErrorKind::NotPlaying, "The game starts when someone joins.")),
            Phase::Over { .. } => Err(Refusal::GameOver.into()),
        }
    }

    fn require_round(&self, round: Option<u64>) -> Result<(), Error> {
        if round.is_some_and(|round| round != self.round()) { Err(stale()) } else { Ok(()) }
    }
}

fn stale() -> Error {
    Error::new(ErrorKind::Stale, "The game has moved on. Look at the board again.")
}
