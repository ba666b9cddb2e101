use noughts_protocol::{Clock, TimeControl};
use noughts_rules::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

/// Each side's time as of the start of the current turn.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct GameClock {
    pub control: TimeControl,
    pub left_ms: PerSeat<i64>,
}

impl GameClock {
    pub fn new(control: TimeControl) -> GameClock {
        GameClock { control, left_ms: PerSeat::from_fn(|_| control.initial_ms) }
    }

    /// Nodes' readings of the service clock can differ a little, so `elapsed_ms` may be negative.
    pub fn charge(&mut self, seat: Seat, elapsed_ms: i64) {
        self.left_ms[seat] = (self.left_ms[seat] - elapsed_ms.max(0)).max(0);
    }

    pub fn finish_turn(&mut self, seat: Seat, elapsed_ms: i64) {
        self.charge(seat, elapsed_ms);
        self.left_ms[seat] += self.control.increment_ms;
    }

    pub fn reading(mut self, running: Option<Seat>, elapsed_ms: i64) -> Clock {
        if let Some(seat) = running {
            self.charge(seat, elapsed_ms);
        }
        Clock::new(self.control, PerSeat::from_fn(|seat| self.left_ms[seat].unsigned_abs()), running)
    }
}
