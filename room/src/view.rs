//! A room as its clients see it.

use noughts_protocol::{Clock, Position, SeatedPlayer, State, Status};
use noughts_rules::{PerSeat, Seat};

use crate::context::Context;
use crate::room::{Phase, Policy, Room};
use crate::time::{ServiceTime, millis};

impl Room {
    pub(crate) fn clock_at(&self, now: ServiceTime) -> Option<Clock> {
        self.round.clock.map(|clock| clock.reading(self.on_the_clock(), now - self.round.turn_started))
    }

    /// The `state` that everyone in the room is sent.
    pub fn state(&self, context: &Context) -> State {
        let (now, round) = (context.now.service, &self.round);
        let mut position = Position::of(&round.game);
        let (status, game, rematch) = match &round.phase {
            Phase::Waiting => {
                position.turn = None;
                (Status::Waiting, None, PerSeat::default())
            }
            Phase::Playing { game_id, .. } => (Status::Playing, Some(game_id.clone()), PerSeat::default()),
            Phase::Over { game_id, result, rematch } => {
                position.end(result.clone());
                (Status::Over, Some(game_id.clone()), *rematch)
            }
        };
        let from_now = |time| millis(time - now).unsigned_abs();
        State {
            code: self.code,
            seq: self.seq,
            variant: round.game.variant().id().to_owned(),
            opening: round.game.opening(),
            opening_step: round.game.opening_step().filter(|_| status == Status::Playing),
            game,
            round: self.round_number(),
            status,
            position,
            players: PerSeat::from_fn(|seat| {
                let occupant = self.seats[seat].as_ref()?;
                Some(SeatedPlayer::new(occupant.player.clone(), self.is_connected(seat), occupant.wins))
            }),
            rematch: Seat::BOTH.into_iter().filter(|&seat| rematch[seat]).collect(),
            spectators: self.watchers.iter().map(|group| group.count).sum(),
            clock: self.clock_at(now),
            claim_in_ms: self.claim_due(context).map(from_now),
            host: self.host(),
            offer: round.offer,
            takebacks: round.takebacks,
            said: PerSeat::from_fn(|seat| Some(self.seats[seat].as_ref()?.said?.0)),
            counted: round.is_counted,
            start_ply: self.start_ply as u64,
            can: PerSeat::from_fn(|seat| self.allowed_actions(seat, context)),
            happened: self.happened,
            seeking: self.policy == Policy::Seeking,
            event: self.pairing().map(|pairing| pairing.event),
            show_up_in_ms: self.show_up_by().map(from_now),
            next_game_in_ms: self.next_game_at().map(from_now),
        }
    }
}
