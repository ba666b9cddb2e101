//! Whether a connection that follows an event has a player behind it.
//!
//! A failed network closes no socket, and a connection is dropped only after a long silence. That is longer than a
//! player has to show up, so a follower that falls quiet is probed often, and soon counts as absent.

use std::time::Duration;

/// The time between two checks.
pub(in crate::net) const CHECK_INTERVAL: Duration = Duration::from_secs(3);
/// After this many checks with no sign of life, the player is absent. The first sends no probe, and the rest do.
const QUIET_CHECKS_UNTIL_ABSENT: u32 = 4;

pub(in crate::net) enum Probe {
    /// A WebSocket ping, which a library or a browser answers by itself.
    Ping,
    /// The message `roll_call`, which only a running client answers.
    RollCall,
}

#[derive(Default)]
pub(super) struct Attendance {
    /// Whether the client has sent `attend`, and so knows how to answer a roll call.
    answers_roll_calls: bool,
    /// Whether the client has said that its player isn't at this device.
    is_elsewhere: bool,
    quiet_checks: u32,
}

impl Attendance {
    pub fn is_present(&self) -> bool {
        !self.is_elsewhere && self.quiet_checks < QUIET_CHECKS_UNTIL_ABSENT
    }

    /// Notes the client's `attend`.
    pub fn attend(&mut self, is_present: bool) {
        self.answers_roll_calls = true;
        self.is_elsewhere = !is_present;
    }

    /// Notes that the player has entered or resumed, which they did at this device.
    pub fn play_here(&mut self) {
        self.is_elsewhere = false;
    }

    /// Notes a frame from the client. A sleeping phone's browser may still answer pings, but it sends no message.
    pub fn hear(&mut self, is_message: bool) {
        if is_message || !self.answers_roll_calls {
            self.quiet_checks = 0;
        }
    }

    /// Call this once in each [`CHECK_INTERVAL`]. It gives the probe to send, if one is due.
    pub fn check(&mut self) -> Option<Probe> {
        self.quiet_checks = self.quiet_checks.saturating_add(1);
        let probe = if self.answers_roll_calls { Probe::RollCall } else { Probe::Ping };
        (self.quiet_checks > 1 && !self.is_elsewhere).then_some(probe)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answered_pings_keep_a_plain_client_present_but_not_one_that_takes_roll_calls() {
        for takes_roll_calls in [false, true] {
            let mut attendance = Attendance::default();
            if takes_roll_calls {
                attendance.attend(true);
            }
            for _ in 0..10 {
                attendance.check();
                attendance.hear(false);
            }
            assert_eq!(attendance.is_present(), !takes_roll_calls);
            attendance.hear(true);
            assert!(attendance.is_present());
        }
    }
}
