//! Rounds: how they start, go on and end.

use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, GameResult, Happening, OfferKind, Reason};
use noughts_rules::{Choice, Game, Move, PerSeat, Refusal, Seat};

use crate::context::Context;
use crate::room::{Change, Phase, Policy, Room, Round};
use crate::time::{Moment, ServiceTime};

impl Room {
    /// The sides take turns to move first, unless every round starts after given moves.
    pub(crate) fn start_round(&mut self, context: &Context) {
        let game = self.game();
        let game = if self.start_ply > 0 { self.start_of_round() } else { game.afresh(game.opener().other()) };
        self.start_round_from(game, context);
    }

    /// Starts the first game of two players who have just been seated together. A round that an earlier guest never
    /// finished doesn't count as played, so it starts afresh under the same number, and with the same side to move.
    pub(crate) fn start_first_round(&mut self, context: &Context) {
        if matches!(&self.round.phase, Phase::Over { result, .. } if result.reason != Reason::Aborted) {
            return self.start_round(context);
        }
        let number = self.round_number();
        self.start_round_from(self.start_of_round(), context);
        self.round.number = number;
    }

    /// The game as this round began.
    pub(crate) fn start_of_round(&self) -> Game {
        let game = self.game();
        if self.start_ply > 0 { game.rewound_to(self.start_ply) } else { game.afresh(game.opener()) }
    }

    pub(crate) fn start_round_from(&mut self, game: Game, context: &Context) {
        let started_at = context.now.unix;
        // Ids begin with the second, since an index stays compact when its keys arrive in order.
        let game_id = format!("{:08x}{}", started_at.0 / 1000, hex::encode(context.random));
        let ids = PerSeat::from_fn(|seat| self.seats[seat].as_ref().map(|occupant| &occupant.player.id));
        self.round = Round {
            phase: Phase::Playing { game_id, started_at },
            turn_started: context.now.service,
            is_counted: ids.x != ids.o && self.start_ply == 0,
            ..Round::new(self.round.number + 1, game, self.round.clock)
        };
    }

    pub(crate) fn play(&mut self, notation: &str, context: &Context) -> Result<(), Error> {
        let played = notation.parse()?;
        self.play_timed(played, context.now.service)?;
        let is_first_ever = !std::mem::replace(&mut self.ever_saw_a_move, true);
        let change = match self.game().outcome().map(GameResult::from) {
            Some(result) => self.finish(result, context.now),
            // The first move sets `ever_saw_a_move`, which only a snapshot stores, so it can't just be appended.
            None if is_first_ever => Change::Other,
            None => Change::Moved(played, context.now.service),
        };
        self.note_change(change);
        Ok(())
    }

    /// A choice in a swap2 opening is a turn like any other.
    pub(crate) fn choose(&mut self, choice: Choice, context: &Context) -> Result<(), Error> {
        let (chooser, timed) = (self.game().turn(), self.on_the_clock());
        self.round.game.choose(choice)?;
        self.end_turn(chooser, timed, context.now.service);
        match choice {
            Choice::Black => self.note_happening(Happening::ChoseBlack, chooser),
            Choice::White => self.note_happening(Happening::ChoseWhite, chooser),
            Choice::AddTwo => self.note_change(Change::Other),
        }
        Ok(())
    }

    /// Repeats a [`Change::Moved`] on a copy of the room from just before it.
    pub fn replay(&mut self, played: Move, at: ServiceTime) -> Result<(), Refusal> {
        self.play_timed(played, at)?;
        self.seq += 1;
        self.happened = None;
        Ok(())
    }

    fn play_timed(&mut self, played: Move, at: ServiceTime) -> Result<(), Refusal> {
        let (mover, timed) = (self.game().turn(), self.on_the_clock());
        let round = &mut self.round;
        round.game.play(played)?;
        round.time_before_moves.extend(round.clock.map(|clock| clock.left[mover]));
        self.end_turn(mover, timed, at);
        Ok(())
    }

    /// `timed` is whoever was on the clock for this turn.
    fn end_turn(&mut self, mover: Seat, timed: Option<Seat>, at: ServiceTime) {
        let round = &mut self.round;
        if let (Some(clock), Some(seat)) = (&mut round.clock, timed) {
            clock.charge(seat, at - round.turn_started);
            clock.note_move(seat);
        }
        round.turn_started = at;
        // As over a real board, a player offers a draw and then moves, and the opponent answers on their own time.
        round.offer = round.offer.filter(|offer| offer.what == OfferKind::Draw && offer.by == mover);
        round.has_offered = PerSeat::default();
    }

    /// Closes a room that nobody came back to. The moves of an unfinished game are kept, in a record with no winner.
    pub(crate) fn expire(&mut self, at: Moment) -> Option<Change> {
        let has_unfinished_game = self.is_playing() && self.moves_played() > 0;
        let recorded = has_unfinished_game.then(|| {
            self.round.is_counted = false;
            self.end(None, Reason::Expired, at)
        });
        Seat::BOTH.into_iter().for_each(|seat| self.vacate(seat));
        recorded
    }

    /// Ends the game with nothing to store or count.
    pub(crate) fn end_unrecorded(&mut self, winner: Option<Seat>, reason: Reason, at: Moment) {
        self.round.is_counted = false;
        self.charge_clock(at.service);
        self.close_round(GameResult::new(winner, reason), false, at);
    }

    pub(crate) fn ask_for_rematch(&mut self, seat: Seat, context: &Context) {
        let needs_consent = self.needs_consent();
        match &mut self.round.phase {
            Phase::Over { rematch, .. } if needs_consent && !rematch[seat.other()] => rematch[seat] = true,
            _ => self.start_round(context),
        }
        self.note_change(Change::Other);
    }

    /// Declines the other side's request for a rematch, or withdraws one's own.
    pub(crate) fn refuse_rematch(&mut self, seat: Seat) {
        let Phase::Over { rematch, .. } = &mut self.round.phase else { return };
        match std::mem::take(rematch) {
            asked if asked[seat] => self.note_happening(Happening::RematchWithdrawn, seat),
            asked if asked[seat.other()] => self.note_happening(Happening::RematchDeclined, seat),
            _ => self.note_change(Change::Other),
        }
    }

    /// Ends the game between two moves.
    pub(crate) fn end(&mut self, winner: Option<Seat>, reason: Reason, at: Moment) -> Change {
        self.charge_clock(at.service);
        self.finish(GameResult::new(winner, reason), at)
    }

    /// Takes the time used so far in this turn off the running clock.
    pub(crate) fn charge_clock(&mut self, now: ServiceTime) {
        if let (Some(seat), Some(clock)) = (self.on_the_clock(), &mut self.round.clock) {
            clock.charge(seat, now - self.round.turn_started);
        }
        self.round.turn_started = now;
    }

    fn finish(&mut self, result: GameResult, at: Moment) -> Change {
        let (Phase::Playing { game_id, started_at }, Some(x), Some(o)) =
            (self.round.phase.clone(), &self.seats.x, &self.seats.o)
        else {
            return Change::Other;
        };
        let players = PerSeat { x: x.player.clone(), o: o.player.clone() };
        let played = started_at.into()..at.unix.max(started_at).into();
        let mut record = GameRecord::new(game_id, self.game(), players, result.clone(), played);
        record.counted = self.round.is_counted;
        self.close_round(result, true, at);
        Change::Finished(Box::new(record))
    }

    fn close_round(&mut self, result: GameResult, is_recorded: bool, at: Moment) {
        let Phase::Playing { game_id, .. } = self.round.phase.clone() else { return };
        if let Some(winner) = result.winner.and_then(|seat| self.seats[seat].as_mut()) {
            winner.wins = winner.wins.saturating_add(1);
        }
        if let Policy::Pairing(pairing) = &mut self.policy {
            pairing.add_game(is_recorded.then(|| game_id.clone()), &self.round.game, &result);
        }
        (self.round.offer, self.round.turn_started) = (None, at.service);
        self.round.phase = Phase::Over { game_id, result, rematch: PerSeat::default() };
    }
}
