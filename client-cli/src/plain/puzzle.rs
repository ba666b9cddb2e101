//! Puzzles as lines of text.

use anyhow::Result;
use noughts_protocol::Position;

use super::console::Console;
use crate::controls::Intent;
use crate::controls::puzzle::{COMMANDS, PuzzleControl};
use crate::puzzles::{Puzzles, Stage};
use crate::session::action::Action;
use crate::settings::Settings;
use crate::sides::Sides;
use crate::words;

pub async fn puzzles(settings: &Settings, mut puzzles: Puzzles) -> Result<()> {
    let mut console = Console::new(settings)?;
    console.say(&words::rules(Some(puzzles.game.variant())).join(" "))?;
    let help = format!("Type a move such as b2, or: {}.", COMMANDS.typed_forms(&puzzles));
    console.say(&help)?;
    console.say(&introduction(&puzzles))?;
    loop {
        let line = tokio::select! {
            () = &mut console.stop => None,
            line = console.lines.recv() => line,
        };
        let Some(line) = line else { return Ok(()) };
        let position = Position::of(&puzzles.game);
        let answer = match Action::parse(&line, &position) {
            Ok(None) => continue,
            Ok(Some(Action::Quit | Action::Leave)) => return Ok(()),
            Ok(_) if matches!(COMMANDS.intent_of_line(line.trim()), Some(Ok(Intent::Local(PuzzleControl::Next)))) => {
                puzzles = puzzles.following()?;
                introduction(&puzzles)
            }
            Ok(Some(Action::Move(_) | Action::Hint)) if matches!(puzzles.stage, Stage::Solved) => {
                "This one is solved. Type next for another.".into()
            }
            Ok(Some(Action::Move(text))) => {
                puzzles.attempt(&text).map_or_else(|refusal| refusal, |()| verdict(&mut puzzles))
            }
            Ok(Some(Action::Hint)) => {
                puzzles.hint();
                puzzles.status()
            }
            Ok(Some(Action::Board)) => words::board(&position, Sides::of(&puzzles.game)).join("\n"),
            Ok(Some(Action::Moves)) => words::moves(Some(&puzzles.game)),
            _ => help.clone(),
        };
        console.say(&answer)?;
    }
}

fn introduction(puzzles: &Puzzles) -> String {
    let board = words::board(&Position::of(&puzzles.game), Sides::of(&puzzles.game)).join("\n");
    format!("{} ({}).\n{board}\n{}", puzzles.title(), puzzles.command(), puzzles.status())
}

/// A wrong try is taken back at once, so that the next line is another.
fn verdict(puzzles: &mut Puzzles) -> String {
    let status = puzzles.status();
    match puzzles.stage {
        Stage::Solving { .. } => status,
        Stage::Solved => format!("{status} That makes {}. Type next for another.", puzzles.score()),
        Stage::Refuted { .. } => {
            puzzles.retry();
            format!("{status} Try again: {}", puzzles.status())
        }
    }
}
