//! The commands in a run of puzzles.

use std::sync::LazyLock;

use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Right, Up};

use super::{Command, Context, Intent, Table};
use crate::puzzles::{Puzzles, Stage};
use crate::screen::is_column;
use crate::session::action::Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleControl {
    MoveCursor,
    /// Tries the cursor's square.
    Place,
    /// Takes back a wrong try.
    Retry,
    Next,
}

fn act(action: Action) -> Command<Puzzles, PuzzleControl> {
    Command::new(Intent::Act(action))
}

fn local(control: PuzzleControl) -> Command<Puzzles, PuzzleControl> {
    Command::new(Intent::Local(control))
}

impl Context for Puzzles {
    fn is_column(&self, letter: char) -> bool {
        !is_solved(self) && is_column(letter, self.game.shape())
    }
}

pub static COMMANDS: LazyLock<Table<Puzzles, PuzzleControl>> = LazyLock::new(|| {
    Table(vec![
        local(PuzzleControl::MoveCursor).keys([Left, Right, Up, Down]).shown_as("arrows").footer("move", is_solving),
        local(PuzzleControl::Place).keys([Enter]).offered("place", is_solving),
        local(PuzzleControl::Retry)
            .keys([Enter])
            .offered("try again", |puzzles| matches!(puzzles.stage, Stage::Refuted { .. })),
        local(PuzzleControl::Next).keys([Enter]).offered("next puzzle", is_solved),
        act(Action::Board).words(&["board"]),
        act(Action::Moves).words(&["moves"]),
        act(Action::Hint).key('h').spare_key('!').words(&["hint"]).offered("hint", |puzzles| !is_solved(puzzles)),
        local(PuzzleControl::Next)
            .key('n')
            .spare_key('>')
            .words(&["next"])
            .footer("skip", |puzzles| !is_solved(puzzles)),
        act(Action::Quit).key('q').keys([Esc]).words(&["quit"]).footer("close", |_| true),
    ])
});

fn is_solving(puzzles: &Puzzles) -> bool {
    matches!(puzzles.stage, Stage::Solving { .. })
}

fn is_solved(puzzles: &Puzzles) -> bool {
    matches!(puzzles.stage, Stage::Solved)
}
