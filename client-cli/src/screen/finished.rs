//! The list of finished games, each of which opens in a review.

use anyhow::Result;

use super::game::Exit;
use super::list::{List, Row};
use super::review;
use super::terminal::Terminal;
use crate::games::FinishedGame;
use crate::replay::Replay;

pub async fn run(terminal: &mut Terminal, games: &[FinishedGame]) -> Result<Exit> {
    let row = |game: &FinishedGame| Row {
        label: game.summary(),
        detail: format!("{}\n{}", game.outcome(), game.reference()),
    };
    let mut list = List { title: "Finished games", rows: games.iter().map(row).collect(), chosen: 0, picture: None };
    while let Some(index) = list.choose(terminal).await? {
        match review::run(terminal, Replay::of_game(&games[index])?).await? {
            Exit::Left => {}
            exit => return Ok(exit),
        }
    }
    Ok(Exit::Left)
}
