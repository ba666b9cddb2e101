//! Lists of moves, as people write them and as PlayOK does.

use noughts_rules::{Game, Move, Variant};

use crate::error::{Error, Result, quoted};
use crate::lines::{self, Line};
use crate::record::{Entry, Place, Record};
use crate::tags::{self, Tags};
use crate::words::Kind;
use crate::{board, title};

/// Plays a typed or pasted list of moves from a position. A blank list changes nothing.
///
/// ```
/// # use noughts_rules::{Game, Seat, Variant};
/// let game = noughts_records::play_list(Game::new(Variant::Gomoku, Seat::X), "h8i9_J10")?;
/// assert_eq!(game.moves().len(), 3);
/// # Ok::<(), noughts_records::Error>(())
/// ```
pub fn play_list(mut game: Game, text: &str) -> std::result::Result<Game, Error> {
    let (tags, lines) = lines::split(text);
    if let Some(stated) = tags.variant()?.filter(|stated| stated.shape() != game.variant().shape()) {
        return Err(Error::new(format!("these are moves of {stated}; add --variant {stated}")));
    }
    let entries = entries(&lines)?;
    if let Some(line) = lines.first().filter(|_| entries.is_empty()) {
        return Err(Error::new(format!("move 1: {}", Error::not_a_move(&line.text))));
    }
    for (number, (_, entry)) in (1..).zip(entries) {
        let next = entry.map_err(|cause| Error::new(format!("move {number}: {cause}")))?;
        game.play(next).map_err(|refusal| Error::new(format!("move {number}, \"{next}\": {refusal}")))?;
    }
    Ok(game)
}

pub(crate) fn read(tags: &Tags, lines: &[Line], given: Option<Variant>) -> Result<Record> {
    let entries = entries(lines)?;
    let stated = if given.is_some() { given } else { tags.variant()? };
    if entries.is_empty() && (!lines.is_empty() || tags.variant()?.is_none()) {
        return Err(Error::new("it holds no moves; write them as a1 b2 c3"));
    }
    let moves: Vec<Move> = entries.iter().map_while(|(_, entry)| entry.as_ref().ok().copied()).collect();
    let variant = stated.map_or_else(|| likeliest_variant(&moves), Ok)?;
    let size = tags.size()?.unwrap_or_else(|| likeliest_size(variant, &moves).into());
    Ok(tags.complete(Record::played(board::empty(variant, tags.first()?, size)?, entries)))
}

fn entries(lines: &[Line]) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut starts_aside = None;
    for (number, words) in title::skip(lines)? {
        let place = Place::Line(number);
        let is_row_of_moves = words.iter().filter(|word| !word.moves().is_empty()).count() > 1;
        for (index, word) in words.iter().enumerate() {
            let played = entries.len();
            let precedes_move = words.get(index + 1).is_some_and(|next| !next.moves().is_empty());
            let fault = match word.kind {
                Kind::Moves(_) if word.is_aside && !*starts_aside.get_or_insert(true) => {
                    Error::new(format!("{} is in brackets, so it may not have been played.", quoted(word.text)))
                }
                Kind::Moves(ref moves) => {
                    starts_aside.get_or_insert(false);
                    entries.extend(moves.iter().map(|&next| (place, Ok(next))));
                    continue;
                }
                Kind::Numbering(1) if played > 0 && precedes_move => {
                    Error::new("the moves start again from 1, as if for another game.")
                }
                // Such as 19 for i9. It can't be part of a result, or the next move's number.
                Kind::Number(value @ 10..1000) if is_row_of_moves && ![played + 1, played / 2 + 1].contains(&value) => {
                    Error::not_a_move(word.text)
                }
                Kind::Numbering(_) | Kind::Number(_) => continue,
                Kind::Typo | Kind::Prose | Kind::Scrap => Error::not_a_move(word.text),
            };
            entries.push((place, Err(fault)));
            return Ok(entries);
        }
    }
    Ok(entries)
}

/// By the opening moves, so that one mistyped square later on doesn't change the game.
fn likeliest_variant(moves: &[Move]) -> Result<Variant> {
    Ok(match moves {
        [Move::PlaceMark(..), ..] => Variant::Crazy,
        [Move::Place(cell), ..] if Variant::Cube.shape().contains(*cell) => Variant::Cube,
        _ if moves.contains(&Move::Pass) => Variant::Renju,
        _ => match extent(&moves[..moves.len().min(6)]) {
            ..=3 => Variant::Infinite,
            4 if extent(moves) == 4 => {
                return Err(Error::new("its moves fit several 4x4 games; say which with --variant"));
            }
            _ => Variant::Gomoku,
        },
    })
}

/// Tournaments use 20×20 as well as 15×15.
fn likeliest_size(variant: Variant, moves: &[Move]) -> u8 {
    match (variant.shape().size(), extent(moves)) {
        (15, 16..=20) => 20,
        (usual, _) => usual,
    }
}

/// The side of the smallest board that holds the moves.
fn extent(moves: &[Move]) -> u8 {
    moves.iter().filter_map(|played| played.cell()).map(|cell| cell.column().max(cell.row()) + 1).max().unwrap_or(0)
}

pub(crate) fn write(record: &Record) -> String {
    let game = &record.game;
    let mut text = tags::line("Variant", game.variant());
    if game.shape() != game.variant().shape() {
        text += &tags::line("Size", game.shape().size());
    }
    text += &tags::write(record);
    let numbered = |(number, pair): (usize, &[Move])| match pair {
        [first, second] => format!("{number}. {first} {second}"),
        _ => format!("{number}. {}", pair[0]),
    };
    let pairs: Vec<String> = (1..).zip(game.moves().chunks(2)).map(numbered).collect();
    for line in pairs.chunks(6) {
        text += &format!("\n{}", line.join(" "));
    }
    text + "\n"
}
