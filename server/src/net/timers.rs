//! The times at which one connection has something to do by itself.

use std::time::Duration;

use tokio::time::Instant;

use super::session::{CHECK_INTERVAL, Session};
use crate::limits::Limits;

/// How often a waiting seeker looks for another who is waiting too.
const SEEK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) enum Timer {
    NoHello,
    Silence,
    Ping,
    SeekAgain,
    CheckAttendance,
}

/// When each timer is next due.
pub(super) struct Timers {
    hello: Instant,
    silence: Instant,
    ping: Instant,
    seek: Instant,
    attendance: Instant,
}

impl Timers {
    pub fn new(limits: &Limits) -> Timers {
        let now = Instant::now();
        Timers {
            hello: now + limits.hello_timeout,
            silence: now + limits.silence_timeout,
            ping: now + limits.ping_interval,
            seek: now,
            attendance: now,
        }
    }

    /// The soonest of the timers that apply to the session as it now is.
    pub fn next(&self, session: &Session) -> (Timer, Instant) {
        let sometimes = [
            (!session.has_greeted()).then_some((Timer::NoHello, self.hello)),
            session.is_seeking().then_some((Timer::SeekAgain, self.seek)),
            session.is_following_event().then_some((Timer::CheckAttendance, self.attendance)),
        ];
        let others = sometimes.into_iter().flatten().chain([(Timer::Ping, self.ping)]);
        others.fold((Timer::Silence, self.silence), |soonest, timer| if timer.1 < soonest.1 { timer } else { soonest })
    }

    pub fn restart(&mut self, timer: Timer, limits: &Limits) {
        let now = Instant::now();
        match timer {
            Timer::NoHello => {}
            Timer::Silence => self.silence = now + limits.silence_timeout,
            Timer::Ping => self.ping = now + limits.ping_interval,
            Timer::SeekAgain => self.seek = now + SEEK_INTERVAL,
            Timer::CheckAttendance => self.attendance = now + CHECK_INTERVAL,
        }
    }
}
