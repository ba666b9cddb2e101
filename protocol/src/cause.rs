//! The reasons behind a refusal, where its kind alone doesn't tell a player what to do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why a request was refused, in more detail than its [`ErrorKind`](crate::ErrorKind).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named after its reason, which the error's message spells out")]
pub enum Cause {
    KeyLength,
    KeyCharacter,
    WrongKey,

    ClockOutOfRange,
    UnknownPushService,

    InAPairing,
    FileTooLarge,

    NoSuchGroup,
    GroupEntryClosed,
    GroupFull,
    GroupHasTooManyEvents,
    TooManyOwnGroups,
    TooManyMemberships,
    TooManyMadePlayers,
    TooManyToday,
    OrganiserOnly,
    MembersOnly,
    NotAMember,
    NotAMadePlayer,
    ListHasNoNames,
    ListHasManyColumns,
    ListTooLong,

    /// A cause from a later version.
    #[serde(other)]
    Unknown,
}
