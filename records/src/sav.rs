//! Yixin-Board's `.sav`: height, width and the number of moves, then `row column` counted from 0.

use noughts_rules::{Seat, Variant};

use crate::board;
use crate::error::{Error, Result};
use crate::lines::{self, Line};
use crate::record::{Place, Record};
use crate::tags::{Findings, Tags};

/// Whether the points come right after a number, as they do in no other layout.
pub(crate) fn fits(lines: &[Line]) -> bool {
    let [header, ..] = lines::around_points(lines);
    header.last().and_then(Line::integer).is_some()
}

pub(crate) fn read(tags: &Tags, lines: &[Line], given: Option<Variant>) -> Result<Record> {
    let [header, body, _] = lines::around_points(lines);
    let numbers = header.last_chunk().map(|numbers: &[Line; 3]| numbers.each_ref().map(Line::integer));
    let Some([Some(height), Some(width), Some(count)]) = numbers else {
        return Err(Error::new("a .sav file starts with its height, its width and its number of moves, a line each"));
    };
    let size = board::square(width, height)?;
    if usize::try_from(count) != Ok(body.len()) {
        return Err(Error::new(format!("it announces {count} moves, but ends after {}", body.len())));
    }
    let game = board::empty(given.unwrap_or(board::variant_on(Variant::Gomoku, size)), Seat::X, size)?;
    let shape = game.shape();
    let entries = body.iter().map(|line| {
        let point = line.point().ok_or_else(|| Error::not_a_move(&line.text));
        (Place::Line(line.number), point.and_then(|(down, column)| board::stone(shape, column, down, 0)))
    });
    let findings = Findings { is_rule_assumed: given.is_none(), ..Findings::default() };
    Ok(tags.complete(Record::played(game, entries), findings))
}
