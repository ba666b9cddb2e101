//! Piskvork's `.rec`: two lines of names, then `x,y,ms` counted from 0 on 20×20, then one number.

use noughts_rules::{Seat, Variant};

use crate::board;
use crate::error::{Error, Result};
use crate::lines::{self, Line};
use crate::record::{Place, Record};
use crate::tags::{Findings, Tags};

const SIZE: i64 = 20;

/// Whether the lines have all of this layout. The number that ends a `.psq` is negative.
pub(crate) fn fits(lines: &[Line]) -> bool {
    matches!(lines::around_points(lines), [[.., _, _], _, [last]] if last.integer() >= Some(0))
}

pub(crate) fn read(tags: &Tags, lines: &[Line], given: Option<Variant>) -> Result<Record> {
    let [_, body, _] = lines::around_points(lines);
    let game = board::empty(given.unwrap_or(Variant::Gomoku), Seat::X, SIZE)?;
    let shape = game.shape();
    let entries = body.iter().map(|line| {
        let point = line.point().ok_or_else(|| Error::not_a_move(&line.text));
        (Place::Line(line.number), point.and_then(|(x, y)| board::stone(shape, x, y, 0)))
    });
    // The layout doesn't say which of the two names moved first, so neither is shown.
    let findings = Findings { is_rule_assumed: given.is_none(), ..Findings::default() };
    Ok(tags.complete(Record::played(game, entries), findings))
}
