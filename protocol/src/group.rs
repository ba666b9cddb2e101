//! Groups: a class or a club that lasts, with its members, its events and a ladder for each game.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::EventSummary;
use crate::{Cause, Error, ErrorKind, EventSettings, Name, Player, RoomCode};

/// The most members that a group can have.
pub const MAX_MEMBERS: usize = 512;
const MAX_NAME_CHARACTERS: usize = 60;

/// Reads a group's name.
pub fn group_name(text: &str) -> Result<Name, Error> {
    let unfit = || {
        Error::new(ErrorKind::BadName, "A group's name has 1 to 60 characters, and no control characters.")
            .because(Cause::UnfitTitle)
    };
    Name::read(text, MAX_NAME_CHARACTERS).ok().flatten().ok_or_else(unfit)
}

/// What a group's organiser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GroupAction {
    /// Makes a new player for each of `names`, as a member. Answered by `group_keys`.
    Add,
    /// Gives a made `player` a new key, and signs them out everywhere. Answered by `group_keys`.
    NewKey,
    /// Takes `player` out. A made player is erased.
    Remove,
    /// Gives a made `player` a new `name`.
    Rename,
    /// Lets nobody else join by the code.
    CloseEntry,
    /// Lets anyone with the code join.
    OpenEntry,
    /// Deletes the group, and erases the players that it made.
    Delete,
}

/// A player whom a group made, and the key that signs a device in as them. The server can't show the key again.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MemberKey {
    /// Whose it is.
    #[serde(flatten)]
    pub player: Player,
    /// Twelve characters.
    pub key: String,
}

/// Leaves the key out, so that no log can show it.
impl fmt::Debug for MemberKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MemberKey").field("player", &self.player).finish_non_exhaustive()
    }
}

/// A group that a player organises or belongs to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnGroup {
    /// For `/api/groups/`.
    pub code: RoomCode,
    /// Its title.
    pub name: Name,
    /// Whether this player created it.
    pub is_organiser: bool,
}

/// A room in which another member of a group is waiting for this player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Challenge {
    /// The room to `join`.
    pub code: RoomCode,
    /// Who is waiting there.
    pub from: Player,
    /// The game's id.
    pub variant: String,
}

/// `/api/groups/CODE`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GroupPage {
    /// Its code.
    pub code: RoomCode,
    /// Its title.
    pub name: Name,
    /// Who created it.
    pub organiser: Player,
    /// Whether anyone with the code may join.
    pub entry_open: bool,
    /// When it will be deleted if nobody uses it before then, in RFC 3339.
    pub expires_at: String,
    /// In the order in which they joined.
    pub members: Vec<Member>,
    /// Up to 100 of its events, newest first.
    pub events: Vec<GroupEvent>,
    /// Pass it as `before` for older events; null if there are none.
    pub next: Option<String>,
    /// What the first of `events` was created as, so that the next can be the same.
    pub last_settings: Option<EventSettings>,
    /// The members who have played each game in its events, best first, by the game's id.
    pub ladders: BTreeMap<String, Vec<LadderRow>>,
}

/// One member of a group.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Member {
    /// Who they are.
    #[serde(flatten)]
    pub player: Player,
    /// Whether the organiser made this player with `add`, and so may rename them and replace their key.
    pub is_made: bool,
}

/// One of a group's events.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GroupEvent {
    /// The event.
    #[serde(flatten)]
    pub summary: EventSummary,
    /// RFC 3339.
    pub created_at: String,
    /// Once it has finished: the present members who came first, unless more than three shared that place.
    pub winners: Vec<Name>,
}

/// One member's Glicko-2 rating at one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LadderRow {
    /// Whose it is.
    #[serde(flatten)]
    pub player: Player,
    /// From 1500.
    pub rating: f64,
    /// How far off the rating may be. It starts at 350, and shrinks with play.
    pub deviation: f64,
    /// Whether the deviation is still above 110.
    pub is_uncertain: bool,
    /// The games that were rated.
    pub games: u64,
    /// The rating after each of the last 50 events in which they played, oldest first.
    pub history: Vec<i32>,
}
