//! A room as its clients see it.

use noughts_protocol::{SeatedPlayer, State, Status};
use noughts_rules::{PerSeat, Seat};

use super::{Context, Phase, Room};

impl Room {
    pub fn state(&self, context: &Context) -> State {
        let now = context.now.service;
        let mut state = State::new(self.code, &self.game);
        state.seq = self.seq;
        state.round = self.round();
        match &self.phase {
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
        state.clock = self.clock.map(|clock| clock.reading(self.on_the_clock(), now - self.turn_started));
        state.claim_in_ms = self.claim_due(context).map(|due| (due - now).max(0).unsigned_abs());
        state
    }
}
