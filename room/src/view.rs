//! A room as its clients see it.

use noughts_protocol::{SeatedPlayer, State, Status};
use noughts_rules::{PerSeat, Seat};

use crate::context::Context;
use crate::room::{Phase, Policy, Room};
use crate::time::millis;

impl Room {
    /// The `state` that everyone in the room is sent.
    pub fn state(&self, context: &Context) -> State {
        let (now, round) = (context.now.service, &self.round);
        let mut state = State::new(self.code, &round.game);
        state.seq = self.seq;
        state.round = self.round_number();
        match &round.phase {
            Phase::Waiting => (state.status, state.position.turn) = (Status::Waiting, None),
            Phase::Playing { game_id, .. } => state.game = Some(game_id.clone()),
            Phase::Over { game_id, result, rematch } => {
                state.status = Status::Over;
                state.game = Some(game_id.clone());
                state.position.end(result.clone());
                state.rematch = Seat::BOTH.into_iter().filter(|&seat| rematch[seat]).collect();
            }
        }
        state.players = PerSeat::from_fn(|seat| {
            let occupant = self.seats[seat].as_ref()?;
            Some(SeatedPlayer::new(occupant.player.clone(), self.is_connected(seat), occupant.wins))
        });
        state.spectators = self.watchers.iter().map(|group| group.count).sum();
        state.clock = round.clock.map(|clock| clock.reading(self.on_the_clock(), now - round.turn_started));
        (state.start_ply, state.seeking) = (self.start_ply as u64, self.policy == Policy::Seeking);
        state.event = self.pairing().map(|pairing| pairing.event);
        let from_now = |time| millis(time - now).unsigned_abs();
        (state.show_up_in_ms, state.next_game_in_ms) =
            (self.show_up_by().map(from_now), self.next_game_at().map(from_now));
        state.claim_in_ms = self.claim_due(context).map(from_now);
        state.host = self.host();
        (state.offer, state.takebacks, state.counted) = (round.offer, round.takebacks, round.is_counted);
        state.said = PerSeat::from_fn(|seat| Some(self.seats[seat].as_ref()?.said?.0));
        state
    }
}
