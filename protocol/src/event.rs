//! Events: tournaments that a whole group enters with one code.

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::Tally;
use crate::{Name, Player, Reason, RoomCode, TimeControl};

/// What a new event is to be. Whatever is absent takes its default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EventOptions {
    /// `arena` if absent.
    pub format: Option<EventFormat>,
    /// Up to 60 characters; the game and the format if absent.
    pub name: Option<String>,
    /// A game's id; `infinite` if absent.
    pub variant: Option<String>,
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
    /// A random number below 2^53. The same request sent again with the same key gives the same event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<u64>,
}

/// How an event pairs its players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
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
    /// How many pairings are being played.
    pub pairings_under_way: usize,
    /// How many have entered.
    pub entrants: usize,
    /// The first ten rows.
    pub standings: Vec<Standing>,
    // It stays the last field, since a server serializes the rest once for everyone.
    /// Null unless this player has entered.
    #[serde(default)]
    pub me: Option<OwnStanding>,
}

impl EventState {
    /// An event that has just been created.
    pub fn new(id: String, settings: EventSettings, organiser: Player) -> EventState {
        EventState {
            code: None,
            id,
            seq: 0,
            settings,
            organiser,
            status: EventStatus::Open,
            held: None,
            ended_early: None,
            rounds_asked: None,
            entry_open: true,
            round: None,
            ends_in_ms: None,
            next_round_in_ms: None,
            pairings_under_way: 0,
            entrants: 0,
            standings: Vec::new(),
            me: None,
        }
    }
}

/// An event's options, with their defaults filled in, and null where they don't apply.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EventSettings {
    /// How it pairs its players.
    pub format: EventFormat,
    /// Its title.
    pub name: Name,
    /// The game's id.
    pub variant: String,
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
}

/// One row of the standings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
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
    #[serde(default)]
    pub forfeit_wins: u64,
    /// How many of the losses were forfeited.
    #[serde(default)]
    pub forfeit_losses: u64,
    /// Rounds without an opponent.
    pub byes: u32,
    /// Among equal points, higher is better.
    pub tiebreak: i64,
    /// What they are doing.
    pub status: EntrantStatus,
    /// Whether a device that they play from is following the event, and is awake. False once it has finished.
    #[serde(default)]
    pub connected: bool,
}

impl Standing {
    /// The row of someone who has just entered.
    pub fn new(player: Player) -> Standing {
        Standing {
            rank: 1,
            player,
            points: 0,
            tally: Tally::default(),
            forfeit_wins: 0,
            forfeit_losses: 0,
            byes: 0,
            tiebreak: 0,
            status: EntrantStatus::Ready,
            connected: false,
        }
    }
}

/// What an entrant is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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
#[non_exhaustive]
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
}

impl OwnStanding {
    /// A row, with no pairing.
    pub fn new(standing: Standing) -> OwnStanding {
        OwnStanding { standing, room: None, seat: None, paused: None }
    }
}

/// Why an entrant is paused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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

/// An unfinished event that a player organises or has entered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OwnEvent {
    /// For `join_event`.
    pub code: RoomCode,
    /// Its title.
    pub name: Name,
    /// Whether this player created it.
    pub is_organiser: bool,
}

impl OwnEvent {
    /// An entry of `welcome.events`.
    pub fn new(code: RoomCode, name: Name, is_organiser: bool) -> OwnEvent {
        OwnEvent { code, name, is_organiser }
    }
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

/// `/api/events/CODE/pairings`: newest first. Within a knockout's round, they were made in the bracket's order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PairingPage {
    /// This page's pairings.
    pub pairings: Vec<Pairing>,
    /// Pass it as `before` for the next page; null on the last.
    pub next: Option<String>,
}

/// Two players' games against each other, or a bye.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pairing {
    /// Null in an arena.
    pub round: Option<u32>,
    /// Who has seat X.
    pub x: Player,
    /// Null for a bye.
    pub o: Option<Player>,
    /// Null once it is done, and where the event was asked for by its id.
    pub room: Option<RoomCode>,
    /// Those decided, oldest first.
    pub games: Vec<PairingGame>,
    /// In a knockout, once it is done: who goes on.
    pub goes_on: Option<Seat>,
    /// What decided that. Null for a bye, and wherever `goes_on` is.
    pub decided_by: Option<Decider>,
    /// False if it scores for nobody, because one of the two was removed early from a round robin.
    pub counted: bool,
}

/// What decided who goes on from a knockout's pairing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decider {
    /// They scored more.
    Points,
    /// The deciding game was drawn, and they moved second in it. Who moved first was drawn by lot.
    SecondMove,
    /// Neither played, so the lot decided.
    Lot,
    /// A rule from a later version.
    #[serde(other)]
    Unknown,
}

impl Pairing {
    /// A pairing with no games yet.
    pub fn new(round: Option<u32>, x: Player, o: Option<Player>) -> Pairing {
        Pairing { round, x, o, room: None, games: Vec::new(), goes_on: None, decided_by: None, counted: true }
    }
}

/// How one game of a pairing ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PairingGame {
    /// For `/api/games/`. Null if it was forfeited or aborted, and so isn't recorded.
    pub id: Option<String>,
    /// Who moved first, or would have.
    pub first: Seat,
    /// Null for a draw. A forfeited game with no winner was lost by both.
    pub winner: Option<Seat>,
    /// Why it ended.
    pub reason: Reason,
}

impl PairingGame {
    /// A game's ending.
    pub fn new(id: Option<String>, first: Seat, winner: Option<Seat>, reason: Reason) -> PairingGame {
        PairingGame { id, first, winner, reason }
    }

    /// What it scores for a seat, or `None` if it was aborted.
    pub fn points(&self, seat: Seat) -> Option<u64> {
        let points = match self.winner {
            Some(winner) => 2 * u64::from(winner == seat),
            None => self.id.is_some().into(),
        };
        (self.reason != Reason::Aborted).then_some(points)
    }
}
