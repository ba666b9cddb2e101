//! A game's clock.

use std::time::Duration;

use noughts_protocol::{Clock, TimeControl};
use noughts_rules::{PerSeat, Seat};

use crate::time::millis;

/// Each side's time as of the start of the current turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GameClock {
    pub control: TimeControl,
    pub left: PerSeat<Duration>,
}

impl GameClock {
    pub(crate) fn new(control: TimeControl) -> GameClock {
        GameClock { control, left: PerSeat::from_fn(|_| Duration::from_millis(control.initial_ms.unsigned_abs())) }
    }

    pub(crate) fn charge(&mut self, seat: Seat, elapsed: Duration) {
        self.left[seat] = self.left[seat].saturating_sub(elapsed);
    }

    /// Gives a side its time for the next move, once it has made one.
    pub(crate) fn note_move(&mut self, seat: Seat) {
        self.left[seat] = self.per_move().unwrap_or(self.left[seat] + self.increment());
    }

    pub(crate) fn per_move(self) -> Option<Duration> {
        self.control.per_move_ms.map(|time| Duration::from_millis(time.unsigned_abs()))
    }

    pub(crate) fn increment(self) -> Duration {
        Duration::from_millis(self.control.increment_ms.unsigned_abs())
    }

    pub(crate) fn reading(mut self, running: Option<Seat>, elapsed: Duration) -> Clock {
        if let Some(seat) = running {
            self.charge(seat, elapsed);
        }
        Clock::new(self.control, PerSeat::from_fn(|seat| millis(self.left[seat]).unsigned_abs()), running)
    }
}
