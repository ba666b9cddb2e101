//! The two clocks, as types that can't be mixed up. Both count milliseconds.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// A time on the service clock, which stands still while moves can't be stored. Game clocks and claims run on
/// it, so that downtime is charged to nobody.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ServiceTime(pub i64);

/// A time on the wall clock, since 1970.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixTime(pub i64);

/// One moment, on both clocks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moment {
    /// On the service clock.
    pub service: ServiceTime,
    /// On the wall clock.
    pub unix: UnixTime,
}

macro_rules! arithmetic {
    ($time:ident) => {
        impl Add<Duration> for $time {
            type Output = $time;

            fn add(self, duration: Duration) -> $time {
                $time(self.0.saturating_add(millis(duration)))
            }
        }

        impl Sub<Duration> for $time {
            type Output = $time;

            fn sub(self, duration: Duration) -> $time {
                $time(self.0.saturating_sub(millis(duration)))
            }
        }

        /// Zero if the other time is later, as it can be when two nodes read it.
        impl Sub for $time {
            type Output = Duration;

            fn sub(self, earlier: $time) -> Duration {
                Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
            }
        }
    };
}
arithmetic!(ServiceTime);
arithmetic!(UnixTime);

impl From<SystemTime> for UnixTime {
    fn from(time: SystemTime) -> UnixTime {
        UnixTime(0) + time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }
}

impl From<UnixTime> for SystemTime {
    fn from(time: UnixTime) -> SystemTime {
        SystemTime::UNIX_EPOCH + (time - UnixTime(0))
    }
}

pub(crate) fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
