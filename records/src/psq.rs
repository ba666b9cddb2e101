//! Piskvork's and Gomocup's `.psq`: a header, then `x,y,ms` counted from 1, then a trailer that may name the rule.

use noughts_rules::Variant;

use crate::board;
use crate::error::{Error, Result, quoted};
use crate::lines::{self, Line};
use crate::record::{Place, Record};
use crate::tags::{self, Findings, Tags};

/// How the name of a Gomocup tournament starts, for each rule.
const TOURNAMENTS: [(&str, Variant); 3] =
    [("Freestyle", Variant::Gomoku), ("Standard", Variant::GomokuExact), ("Renju", Variant::Renju)];

/// The header's `15x15`, if this line is the header.
pub(crate) fn dimensions(line: &Line) -> Option<&str> {
    let mut fields = line.fields();
    fields.next().filter(|word| word.eq_ignore_ascii_case("piskvorky")).and(fields.next())
}

pub(crate) fn read(tags: &Tags, lines: &[Line], given: Option<Variant>) -> Result<Record> {
    if lines.iter().filter_map(dimensions).count() > 1 {
        return Err(Error::new("it holds several games; save one of them in a file of its own"));
    }
    let [header, body, trailer] = lines::around_points(lines);
    let size = match header.iter().find_map(dimensions) {
        Some(text) => stated_size(text)?,
        None if body.iter().filter_map(Line::point).any(|(x, y)| (16..=20).contains(&x.max(y))) => 20,
        None => 15,
    };
    // Without moves, nothing parts the trailer from the header.
    let trailer = if body.is_empty() { header } else { trailer };
    let stated = if given.is_some() { given } else { rule(trailer)?.map(|rule| board::variant_on(rule, size)) };
    let variant = stated.unwrap_or(board::variant_on(Variant::Gomoku, size));
    let game = board::empty(variant, tags.first()?, size)?;
    let shape = game.shape();
    let entries = body.iter().map(|line| {
        let point = line.point().ok_or_else(|| Error::not_a_move(&line.text));
        (Place::Line(line.number), point.and_then(|(x, y)| board::stone(shape, x, y, 1)))
    });
    let findings = Findings { is_rule_assumed: stated.is_none(), ..Findings::default() };
    Ok(tags.complete(Record::played(game, entries), findings))
}

fn stated_size(text: &str) -> Result<i64> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or_else(|| Error::new(format!("its board, {}, has no size", quoted(text))))?;
    board::square(width, height)
}

/// By a line such as `2,Renju`.
fn rule(trailer: &[Line]) -> Result<Option<Variant>> {
    let is_named = |name: &str| {
        let mut words = trailer.iter().flat_map(|line| line.fields().skip(1));
        words.any(|word| {
            word.split(|c: char| !c.is_alphabetic()).next().is_some_and(|start| start.eq_ignore_ascii_case(name))
        })
    };
    if is_named("Caro") {
        return Err(Error::new("its rule is caro, which noughts doesn't play; --variant reads it as another game"));
    }
    // Gomocup's fast games are freestyle too.
    let fast = is_named("Fastgame").then_some(Variant::Gomoku);
    Ok(TOURNAMENTS.iter().find(|(name, _)| is_named(name)).map(|&(_, rule)| rule).or(fast))
}

pub(crate) fn write(record: &Record) -> Result<String> {
    let (variant, shape) = (record.game.variant(), record.game.shape());
    let Some((tournament, _)) = TOURNAMENTS.iter().find(|&&(_, rule)| board::rule_of(variant) == Some(rule)) else {
        return Err(Error::new(format!("psq holds only five in a row; write {variant} as a list")));
    };
    let mut text = format!("Piskvorky {0}x{0}, 11:11, 0\n", shape.size());
    for played in record.game.moves() {
        let cell = played.cell().ok_or_else(|| Error::new("psq has no pass; write this game as sgf or as a list"))?;
        let (column, down) = board::from_top_left(shape, cell);
        text += &format!("{},{},0\n", column + 1, down + 1);
    }
    Ok(format!("{text}-1\n0,{tournament}\n{}", tags::write(record)))
}
