//! The commands for stepping through a finished game. The screen that opened the review adds the ways out of it.

use std::sync::LazyLock;

use crossterm::event::KeyCode::{Down, End, Home, Left, PageDown, PageUp, Right, Up};

use super::{Command, Context, Intent, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReviewControl {
    /// Goes forward by this many moves, or as far as the game allows.
    Step(isize),
    GoToMistake,
    Share,
    TryAgainstComputer,
    TryWithFriend,
}

/// What the game under review has to offer.
pub struct ReviewContext {
    pub has_mistake: bool,
    pub has_link: bool,
    pub can_try_again: bool,
}

impl Context for ReviewContext {
    fn is_column(&self, _: char) -> bool {
        false
    }
}

fn local(control: ReviewControl) -> Command<ReviewContext, ReviewControl> {
    Command::new(Intent::Local(control))
}

pub static COMMANDS: LazyLock<Table<ReviewContext, ReviewControl>> = LazyLock::new(|| {
    Table(vec![
        local(ReviewControl::Step(-1)).keys([Left, Up]).key(',').shown_as("Left/Right").footer("step", |_| true),
        local(ReviewControl::Step(1)).keys([Right, Down]).key(' ').key('.'),
        local(ReviewControl::Step(-10)).keys([PageUp]),
        local(ReviewControl::Step(10)).keys([PageDown]),
        local(ReviewControl::GoToMistake).key('m').offered("the mistake", |review| review.has_mistake),
        local(ReviewControl::TryAgainstComputer).key('t').offered("try again", |review| review.can_try_again),
        local(ReviewControl::Share).key('s').offered("share", |review| review.has_link),
        local(ReviewControl::TryWithFriend).key('f').offered("with a friend", |review| review.can_try_again),
        local(ReviewControl::Step(isize::MIN)).keys([Home]).shown_as("Home/End").footer("jump", |_| true),
        local(ReviewControl::Step(isize::MAX)).keys([End]),
    ])
});
