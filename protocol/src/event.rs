//! Events: tournaments that a whole group enters with one code.

use noughts_rules::{Opening, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::Tally;
use crate::{Name, Player, RoomCode, TimeControl};

/// What a new event is to be. Whatever is absent takes its default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventOptions {
    /// `arena` if absent.
    pub format: Option<EventFormat>,
    /// Up to 60 characters; the game and the format if absent.
    pub name: Option<String>,
    /// A game's id; `infinite` if absent.
    pub variant: Option<String>,
    /// `free` if absent, or `swap2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// 2+2 on the small boards and 10+5 for five in a row if absent.
    pub clock: Option<TimeControl>,
    /// An arena's length, from 5 s to 24 h; 15 minutes if absent.
    pub duration_ms: Option<i64>,
    /// A Swiss's rounds, from 1 to 20; 5 if absent.
    pub rounds: Option<i64>,
    /// The games of a pairing, from 1 to 100; 2 if absent, and always 1 in an arena.
    pub games: Option<i64>,
    /// After a game before a player's next, and between rounds, up to 10 minutes; 5 s if absent.
    pub pause_ms: Option<i64>,
    /// For each side's first move of a game, from 1 s to 10 minutes; 30 s if absent.
    pub show_up_ms: Option<i64>,
    /// The code of a group that the sender organises. Only they and its members may then enter, and it is rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// A random number below 2^53. The same request sent again with the same key gives the same event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<u64>,
}

/// How an event pairs its players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventFormat {
    /// For a set time, each player gets a new opponent as soon as they are free.
    #[default]
    Arena,
    /// A set number of rounds, against opponents who are close in points.
    Swiss,
    /// Everyone meets everyone once.
    RoundRobin,
    /// Whoever loses a pairing is out.
    Knockout,
    /// A format from a later version. A server refuses it.
    #[serde(other)]
    Unknown,
}

impl EventFormat {
    /// Every format that can be asked for, the default first.
    pub const ALL: &[EventFormat] =
        &[EventFormat::Arena, EventFormat::Swiss, EventFormat::RoundRobin, EventFormat::Knockout];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            EventFormat::Arena => "arena",
            EventFormat::Swiss => "Swiss",
            EventFormat::RoundRobin => "round robin",
            EventFormat::Knockout => "knockout",
            EventFormat::Unknown => "event",
        }
    }
}

/// What an organiser can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventAction {
    /// Needs two entrants who aren't paused.
    Start,
    /// Finishes it at once. Games under way are aborted.
    End,
    /// Lets no newcomer enter.
    CloseEntry,
    /// Lets newcomers enter again, where the format allows.
    OpenEntry,
    /// Takes a player out for good.
    Remove,
    /// Opens no more pairings, and stops the show-up times and an arena's time. Games under way go on.
    Hold,
    /// Ends a hold. If the event was waiting for missing players, it goes on without them.
    Continue,
}

/// Why an event is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HoldCause {
    /// The organiser held it, and only they can continue it.
    Organiser,
    /// Too few of its players are present. It goes on by itself when they are back.
    Absence,
    /// A cause from a later version.
    #[serde(other)]
    Unknown,
}

/// Why an event finished before its last round or its time was up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    /// In a Swiss, everyone had played everyone else.
    EveryoneMet,
    /// In a Swiss whose players had changed, no further round could give each of them a new opponent.
    NoPairing,
    /// The organiser ended it.
    Organiser,
    /// It was held, and nobody came back to it; or the server's operator closed it.
    Lapsed,
    /// A cause from a later version.
    #[serde(other)]
    Unknown,
}

/// Where an event stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventStatus {
    /// It hasn't started.
    Open,
    /// It is under way.
    Running,
    /// The standings are final.
    Finished,
    /// A status from a later version.
    #[serde(other)]
    Unknown,
}

/// A whole event, as stored. It is also the body of `/api/events/CODE`, there with all the standings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventState {
    /// Null only where the event was asked for by its id.
    pub code: Option<RoomCode>,
    /// Not guessable. It names the results for good.
    pub id: String,
    /// Grows with every stored change, and never goes back.
    pub seq: u64,
    /// What it was created as.
    #[serde(flatten)]
    pub settings: EventSettings,
    /// Who created it.
    pub organiser: Player,
    /// Where it stands.
    pub status: EventStatus,
    /// Why it is held, or null. While it is, no pairing opens, and neither show-up times nor an arena's time run.
    pub held: Option<HoldCause>,
    /// Why it finished early, or null.
    pub ended_early: Option<EarlyEnd>,
    /// The rounds that a Swiss was created with. Once it has started, `rounds` is fewer if its players can't fill them.
    pub rounds_asked: Option<u32>,
    /// Whether newcomers may enter.
    pub entry_open: bool,
    /// From 1. Null before the start, and in an arena.
    pub round: Option<u32>,
    /// A running arena's time left when this was made.
    pub ends_in_ms: Option<u64>,
    /// Between two rounds, unless it is held: the time until the next, when this was made.
    pub next_round_in_ms: Option<u64>,
    /// Whether the next pairings are being put off, because their players' network has played too many games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paced: bool,
    /// How many pairings are being played.
    pub pairings_under_way: usize,
    /// How many have entered.
    pub entrants: usize,
    /// The first ten rows.
    pub standings: Vec<Standing>,
    /// Null unless this player has entered.
    pub me: Option<OwnStanding>,
    /// Whether this player was removed, and so can't enter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// An event's options, with their defaults filled in, and null where they don't apply.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventSettings {
    /// How it pairs its players.
    pub format: EventFormat,
    /// Its title.
    pub name: Name,
    /// The game's id.
    pub variant: String,
    /// How its games begin. An event that was stored in format version 2 has none, and is `free`.
    #[serde(default)]
    pub opening: Opening,
    /// Each side's time for a game.
    pub clock: TimeControl,
    /// An arena's length.
    pub duration_ms: Option<u64>,
    /// How many rounds it has. For a round robin and a knockout, that is known once it has started.
    pub rounds: Option<u32>,
    /// The games of a pairing. A level knockout pairing gets one more.
    pub games: u32,
    /// After a game before a player's next, and between rounds.
    pub pause_ms: u64,
    /// For each side's first move of a game.
    pub show_up_ms: u64,
    /// Whether it is a group's event, which only that group may enter. Nothing in an event names the group.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub members_only: bool,
}

/// One row of the standings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    /// Equals share one: 1, 1, 3.
    pub rank: usize,
    /// Whose it is.
    #[serde(flatten)]
    pub player: Player,
    /// 2 for a win and 1 for a draw.
    pub points: u64,
    /// Games, forfeited ones too.
    #[serde(flatten)]
    pub tally: Tally,
    /// How many of the wins were forfeited by the opponent.
    pub forfeit_wins: u64,
    /// How many of the losses were forfeited.
    pub forfeit_losses: u64,
    /// Rounds without an opponent.
    pub byes: u32,
    /// Among equal points, higher is better.
    pub tiebreak: i64,
    /// What they are doing.
    pub status: EntrantStatus,
    /// Whether a device that they play from is following the event, and is awake. False once it has finished.
    pub connected: bool,
}

/// What an entrant is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    /// Waiting for a pairing.
    Ready,
    /// In a pairing.
    Playing,
    /// Given no pairing until they join again.
    Paused,
    /// Knocked out.
    Out,
    /// A status from a later version.
    #[serde(other)]
    Unknown,
}

/// A player's own row, and where they are to play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnStanding {
    /// The row.
    #[serde(flatten)]
    pub standing: Standing,
    /// The room to `join`. Null between pairings.
    pub room: Option<RoomCode>,
    /// The seat to ask for there.
    pub seat: Option<Seat>,
    /// Why they are paused, or will be once their pairing is over.
    pub paused: Option<PauseCause>,
    /// The `device` of their latest `join_event` that entered or resumed them. That device should take their seats.
    pub device: Option<u64>,
}

/// Why an entrant is paused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    /// They asked to be.
    Asked,
    /// They didn't make their first move in time.
    NoShow,
    /// They left their pairing's room.
    Left,
    /// They weren't connected when the organiser went on without them. This pause ends when they reconnect.
    Away,
    /// A cause from a later version.
    #[serde(other)]
    Unknown,
}

/// An unfinished event that a player organises or has entered, or that is for a group of theirs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnEvent {
    /// For `join_event`.
    pub code: RoomCode,
    /// Its title.
    pub name: Name,
    /// Whether this player created it.
    pub is_organiser: bool,
    /// The group that it is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<RoomCode>,
}

/// `/api/players/ID/events`: the events that a player organised or entered, newest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventPage {
    /// This page's events.
    pub events: Vec<EventSummary>,
    /// Pass it as `before` for the next page; null on the last.
    pub next: Option<String>,
}

/// One event in a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventSummary {
    /// It names the results for good.
    pub id: String,
    /// Null once the code has lapsed.
    pub code: Option<RoomCode>,
    /// Its title.
    pub name: Name,
    /// Where it stands.
    pub status: EventStatus,
    /// How it pairs its players.
    pub format: EventFormat,
    /// The game's id.
    pub variant: String,
    /// Whether this player created it.
    pub is_organiser: bool,
}
