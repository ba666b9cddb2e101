//! The bodies of the HTTP routes under `/api`.

use std::collections::BTreeMap;
use std::time::SystemTime;

use noughts_rules::{Game, Opening, PerSeat, Seat, Variant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use crate::analysis::{Analysis, MoveValue, ReviewedMove, Verdict};
pub use crate::class_list::{ClassList, ListedName, SkippedLine, WhySkipped};
pub use crate::event::{EventPage, EventSummary};
pub use crate::group::{GroupEvent, GroupPage, LadderRow, Member};
pub use crate::pairing::{Decider, Pairing, PairingGame, PairingPage};
pub use crate::push::PushInfo;
pub use crate::puzzle::{Puzzle, PuzzleTry};
pub use crate::read_games::{ReadGame, ReadGames};
pub use crate::study::{GameCourse, Line, PositionStudy};
use crate::{Error, GameResult, Player, Position, State};

/// An entry of `/api/variants`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct VariantInfo {
    /// For `create`.
    pub id: String,
    /// For people.
    pub name: String,
    /// What the players are trying to do, in one sentence.
    pub goal: String,
    /// Columns, and rows.
    pub size: u8,
    /// 1 for a flat board.
    pub layers: u8,
    /// The computer levels that it has, weakest first.
    pub levels: Vec<String>,
    /// Whether `pass` is a move.
    pub passes: bool,
    /// Whether each move names its mark.
    pub chooses_mark: bool,
    /// Whether players may agree to a draw.
    pub draws: bool,
    /// Whether it has black and white stones on the crossings of lines, and can be opened by swap2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stones: bool,
}

impl VariantInfo {
    /// Describes a game.
    pub fn new(variant: Variant, levels: Vec<String>) -> VariantInfo {
        VariantInfo {
            id: variant.id().to_owned(),
            name: variant.name().to_owned(),
            goal: variant.goal().to_owned(),
            size: variant.shape().size(),
            layers: variant.shape().layers(),
            levels,
            passes: variant.is_renju(),
            chooses_mark: variant.chooses_mark(),
            draws: variant.has_draws(),
            stones: variant.has_stones(),
        }
    }
}

/// `/api/rooms/CODE`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename = "state")]
#[schemars(rename = "RoomDetails")]
pub struct RoomDetails {
    /// As the WebSocket sends it.
    #[serde(flatten)]
    pub state: State,
    /// The moves of this round.
    pub moves: Vec<String>,
}

impl RoomDetails {
    /// A room's state, with the game behind it.
    pub fn new(state: State, game: &Game) -> RoomDetails {
        RoomDetails { state, moves: notation(game) }
    }
}

/// `/api/games/ID`: a finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameRecord {
    /// Not guessable, and no clue to the room's code.
    pub id: String,
    /// The game's id.
    pub variant: String,
    /// How it began. A game that was stored before format version 3 has none, and is `free`.
    #[serde(default)]
    pub opening: Opening,
    /// Whose the first piece is.
    pub first: Seat,
    /// Under the names that they had then.
    pub players: PerSeat<Player>,
    /// Every move.
    pub moves: Vec<String>,
    /// How it ended.
    pub result: GameResult,
    /// RFC 3339.
    pub started_at: String,
    /// RFC 3339.
    pub ended_at: String,
    /// Whether it counts in profiles.
    #[serde(default = "counted_in_format_1")]
    pub counted: bool,
}

/// Games that were stored in format version 1 have no `counted`, and all of them counted.
fn counted_in_format_1() -> bool {
    true
}

impl GameRecord {
    /// Records a game that was played over this span of time.
    pub fn new(
        id: String,
        game: &Game,
        players: PerSeat<Player>,
        result: GameResult,
        played: std::ops::Range<SystemTime>,
    ) -> GameRecord {
        let [started_at, ended_at] =
            [played.start, played.end].map(|time| humantime::format_rfc3339_millis(time).to_string());
        let (variant, first, moves) = (game.variant().id().to_owned(), game.first(), notation(game));
        let counted = players.x.id != players.o.id;
        GameRecord {
            id,
            variant,
            opening: game.opening(),
            first,
            players,
            moves,
            result,
            started_at,
            ended_at,
            counted,
        }
    }

    /// Plays the moves through the rules.
    pub fn game(&self) -> Result<Game, Error> {
        play_all(Game::new(self.variant.parse()?, self.first), &self.moves)
    }
}

pub(crate) fn play_all(mut game: Game, moves: &[String]) -> Result<Game, Error> {
    for text in moves {
        game.play(text.parse()?)?;
    }
    Ok(game)
}

pub(crate) fn notation(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

/// `/api/games/ID/positions`: the empty board, then the board after each move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Positions {
    /// One more than there are moves.
    pub positions: Vec<Position>,
}

impl Positions {
    /// Steps through a game. `result` ends the last position, if the moves don't.
    pub fn of(game: &Game, result: Option<GameResult>) -> Positions {
        let mut replayed = game.as_free().rewound_to(0);
        let mut positions = Vec::new();
        for &next in game.moves() {
            positions.push(Position::of(&replayed));
            replayed.play(next).expect("these moves were allowed the first time");
        }
        positions.push(Position::of(game));
        if let (Some(last), Some(result)) = (positions.last_mut(), result) {
            last.end(result);
        }
        Positions { positions }
    }
}

/// `/api/players/ID/games`: finished games, newest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GamePage {
    /// This page's games.
    pub games: Vec<GameRecord>,
    /// Pass it as `before` for the next page; null on the last.
    pub next: Option<String>,
}

/// Games won, lost and drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    /// Games won.
    pub wins: u64,
    /// Games lost.
    pub losses: u64,
    /// Games drawn.
    pub draws: u64,
}

impl Tally {
    /// One game, from this seat's side.
    pub fn of(result: &GameResult, seat: Seat) -> Tally {
        let count = |winner| u64::from(result.winner == winner);
        Tally { wins: count(Some(seat)), losses: count(Some(seat.other())), draws: count(None) }
    }

    /// Wins over all games, from 0 to 1.
    pub fn win_rate(self) -> f64 {
        self.wins as f64 / self.games().max(1) as f64
    }

    /// The number of games.
    pub fn games(self) -> u64 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, more: Tally) {
        self.wins += more.wins;
        self.losses += more.losses;
        self.draws += more.draws;
    }
}

/// `/api/players/ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    /// Whose it is.
    #[serde(flatten)]
    pub player: Player,
    /// All counted games.
    #[serde(flatten)]
    pub tally: Tally,
    /// Wins over all counted games, from 0 to 1.
    pub win_rate: f64,
    /// Most played first.
    pub opponents: Vec<Opponent>,
    /// The totals for each game, by its id.
    pub variants: BTreeMap<String, Tally>,
    /// The strongest computer level beaten in a counted game, by the game's id.
    pub best_levels: BTreeMap<String, String>,
}

/// A head-to-head record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Opponent {
    /// The opponent.
    #[serde(flatten)]
    pub player: Player,
    /// From the side of the profile's owner.
    #[serde(flatten)]
    pub tally: Tally,
}
