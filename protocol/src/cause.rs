//! The reasons behind a refusal, where its kind alone doesn't tell a player what to do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why a request was refused, in more detail than its [`ErrorKind`](crate::ErrorKind).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named after its reason, which the error's message spells out")]
pub enum Cause {
    CodeLength,
    CodeCharacter,
    NotARoomLink,
    SeveralLinks,
    IncompleteLink,
    LinkToResults,
    KeyLength,
    KeyCharacter,
    WrongKey,

    NameTooLong,
    NameHasControls,
    NameReserved,
    UnfitTitle,
    Banned,

    Overline,
    DoubleFour,
    DoubleThree,
    ClaimTooEarly,
    OfferTooSoon,
    PhraseTooSoon,
    NoStrangers,
    ComputerBusy,
    Damaged,

    NoSuchEvent,
    EventOver,
    EventEntryClosed,
    EventFull,
    OutOfEvent,
    NeedsTwoPlayers,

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

/// One of the values that an error's message names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Detail {
    /// A count, or a time in milliseconds.
    Number(u64),
    /// A square, a character or a name.
    Text(String),
}

impl Detail {
    /// A value as text.
    pub fn text(value: impl ToString) -> Detail {
        Detail::Text(value.to_string())
    }
}
