//! The help page, which holds only what applies to this game in this room.

use noughts_rules::{Shape, Variant};
use ratatui::text::{Line, Span};

use crate::controls::room::{COMMANDS, RoomControl};
use crate::controls::{HelpRow, Intent};
use crate::screen::layout::TEXT_WIDTH;
use crate::screen::theme::BOLD;
use crate::session::action::Action;
use crate::session::view::RoomView;
use crate::words;

const LEFT_KEY_WIDTH: usize = 8;
const LEFT_MEANING_WIDTH: usize = 29;

/// The rules, and then two columns: the board's keys and symbols on the left, and the other commands on the right.
/// In a narrow window the second column follows the first.
pub fn lines(room: &RoomView, window_width: u16) -> Vec<Line<'static>> {
    let commands = COMMANDS.help_rows(room);
    let column = |is_left: bool| {
        let rows = commands.iter().filter(move |row| is_about_the_board(row) == is_left);
        rows.map(|row| (row.key.as_str(), row.meaning))
    };
    let left: Vec<_> = column(true).chain(notation(room)).collect();
    let right: Vec<_> = column(false).collect();
    let entry = |(key, meaning): (&str, &'static str), key_width: usize| {
        vec![Span::styled(format!("{key:<key_width$} "), BOLD), Span::raw(meaning)]
    };
    let side_by_side = |index: usize| {
        let [left, right] = [&left, &right].map(|rows| rows.get(index).copied().unwrap_or_default());
        let gap = Span::raw(" ".repeat(LEFT_MEANING_WIDTH.saturating_sub(left.1.len())));
        Line::from([entry(left, LEFT_KEY_WIDTH), vec![gap], entry(right, 1)].concat())
    };
    let table: Vec<_> = if window_width >= TEXT_WIDTH + 2 {
        (0..left.len().max(right.len())).map(side_by_side).collect()
    } else {
        let [left, right] = [(&left, LEFT_KEY_WIDTH), (&right, 1)]
            .map(|(rows, key_width)| rows.iter().map(move |&row| Line::from(entry(row, key_width))));
        left.chain([Line::default()]).chain(right).collect()
    };
    let rules = words::rules(room.variant()).into_iter().map(Line::raw);
    rules.chain([Line::default()]).chain(table).collect()
}

fn is_about_the_board(row: &HelpRow<RoomControl>) -> bool {
    use RoomControl::{MoveCursor, OpenCommandLine, Place, StepBack, SwitchMark};
    matches!(
        row.intent,
        Intent::Local(MoveCursor | Place | SwitchMark | OpenCommandLine | StepBack) | Intent::Act(Action::Move(_))
    )
}

/// How squares are named, and what the symbols on this board mean.
fn notation(room: &RoomView) -> impl Iterator<Item = (&str, &'static str)> {
    let variant = room.variant();
    let is_3x3 = room.state.position.shape() == Shape::new(3, 1);
    let (is_infinite, is_renju) = (variant == Some(Variant::Infinite), variant.is_some_and(Variant::is_renju));
    let has_stones = room.sides().has_stones();
    let rows = [
        ("b2", "place on that square", room.is_seated() && is_3x3),
        ("b2 Enter", "place on that square", room.is_seated() && !is_3x3),
        ("1 2 3", "or on this one,", room.is_seated() && is_3x3),
        ("4 5 6", "in reading order", room.is_seated() && is_3x3),
        ("7 8 9", "", room.is_seated() && is_3x3),
        ("", "", true),
        (if has_stones { "( )" } else { "(X)" }, "the last move", true),
        (if has_stones { "= =" } else { "=X=" }, "the winning line", true),
        ("x.", "leaves on its next move", is_infinite),
        ("#", "would repeat a position", is_infinite),
        ("#", "forbidden to Black", is_renju),
        ("/", "the diagonal that counts", variant == Some(Variant::SilvermanOneDiagonal)),
    ];
    rows.into_iter().filter(|(.., applies)| *applies).map(|(symbol, meaning, _)| (symbol, meaning))
}
