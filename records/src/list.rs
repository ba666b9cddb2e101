//! Lists of moves, as people write them and as PlayOK does.

use noughts_rules::{Game, Move, Variant};

use crate::board;
use crate::error::{Error, Result, quoted};
use crate::guess::{likeliest_size, likeliest_variant};
use crate::lines::{self, Line};
use crate::playok::{self, Item, Played};
use crate::record::{Place, Record};
use crate::tags::{self, Findings, Tags};
use crate::title::{self, Worded};
use crate::words::Kind;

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
    lines::refuse_xml(&lines)?;
    // The caller's game replaces the list's, unless it is so unlike it that it may only be the default.
    let is_unlike = |stated: &Variant| {
        let both_are_five = stated.line_length() == 5 && game.variant().line_length() == 5;
        stated.shape() != game.variant().shape() && !both_are_five
    };
    if let Some(stated) = tags.variant().ok().flatten().filter(is_unlike) {
        return Err(Error::new(format!("these are moves of {stated}; add --variant {stated}")));
    }
    let entries = played(&tags, &title::skip(&lines)?).entries;
    let first_text =
        lines.first().map(|line| &line.text).or(tags.loose_results.first().map(|result| &result.stated.text));
    if let Some(text) = first_text.filter(|_| entries.is_empty()) {
        return Err(Error::new(format!("move 1: {}", Error::not_a_move(text))));
    }
    for (number, (_, entry)) in (1..).zip(entries) {
        let next = entry.map_err(|cause| Error::new(format!("move {number}: {cause}")))?;
        game.play(next).map_err(|refusal| Error::new(format!("move {number}, \"{next}\": {refusal}")))?;
    }
    Ok(game)
}

pub(crate) fn read(tags: &Tags, lines: &[Line], given: Option<Variant>) -> Result<Record> {
    let worded = title::skip(lines)?;
    let Played { entries, is_swapped, opens_like_renju, has_offers } = played(tags, &worded);
    let stated = match given {
        Some(_) => given,
        None if has_offers => tags.named_variant()?.or(Some(Variant::Renju)),
        None => tags.variant()?.or(opens_like_renju.then_some(Variant::Renju)),
    };
    if entries.is_empty() && (!lines.is_empty() || tags.variant().is_ok_and(|stated| stated.is_none())) {
        return Err(Error::new("it holds no moves; write them as a1 b2 c3"));
    }
    let moves: Vec<Move> = entries.iter().map_while(|(_, entry)| entry.as_ref().ok().copied()).collect();
    let variant = stated.map_or_else(|| likeliest_variant(&moves), Ok)?;
    let size = tags.size()?.unwrap_or_else(|| likeliest_size(variant, &moves).into());
    let game = board::empty_for_notation(variant, tags.first()?, size, given.is_some())?;
    let first_line = worded.first().map(|&(number, _)| number);
    let findings = Findings { is_swapped, is_rule_assumed: stated.is_none(), first_line };
    Ok(tags.complete(Record::played(game, entries), findings))
}

fn played(tags: &Tags, lines: &[Worded]) -> Played {
    let first_line = lines.first().map_or(0, |&(number, _)| number);
    let result_line = tags.loose_results.iter().map(|result| result.line).find(|&line| line >= first_line);
    playok::resolve(items(lines, result_line), tags.are_playoks())
}

/// Reads up to the first fault. No move may stand below the line that holds the result.
fn items(lines: &[Worded], result_line: Option<usize>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    let (mut stones, mut turns) = (0, 0);
    let (mut starts_aside, mut is_numbered) = (None, false);
    for (number, words) in lines {
        let place = Place::Line(*number);
        let is_row_of_moves = words.iter().filter(|word| !word.moves().is_empty()).count() > 1;
        for (index, word) in words.iter().enumerate() {
            let precedes_move = words.get(index + 1).is_some_and(|next| !next.moves().is_empty());
            let next_numbers = [stones + 1, stones / 2 + 1, turns / 2 + 1];
            let fault = match word.kind {
                Kind::Moves(_) if word.is_aside && !*starts_aside.get_or_insert(true) => {
                    Error::new(format!("{} is in brackets, so it may not have been played.", quoted(word.text)))
                }
                Kind::Moves(_) if result_line.is_some_and(|line| line < *number) => {
                    Error::new(format!("{} follows the result, as if for another game.", quoted(word.text)))
                }
                Kind::Moves(ref moves) => {
                    starts_aside.get_or_insert(false);
                    items.extend(moves.iter().map(|&next| Item::Entry((place, Ok(next)))));
                    stones += moves.len();
                    turns += moves.len();
                    continue;
                }
                Kind::Colour(colour) => {
                    items.push(Item::Choice(place, colour));
                    turns += 1;
                    continue;
                }
                // Only the numbering can show that a long dash stands for a turn, rather than between two.
                Kind::Skip if word.text != "--" && !is_numbered => continue,
                Kind::Skip => {
                    items.push(Item::Skip);
                    turns += 1;
                    continue;
                }
                Kind::Numbering(1) if stones > 0 && precedes_move => {
                    Error::new("the moves start again from 1, as if for another game.")
                }
                // Such as 19 for i9. It can't be part of a result, or the next move's number.
                Kind::Number(value @ 10..1000) if is_row_of_moves && !next_numbers.contains(&value) => {
                    Error::not_a_move(word.text)
                }
                Kind::Numbering(value) => {
                    is_numbered = true;
                    items.push(Item::Numbering(value));
                    continue;
                }
                Kind::Number(_) => continue,
                Kind::Typo | Kind::Prose | Kind::Scrap => Error::not_a_move(word.text),
            };
            items.push(Item::Entry((place, Err(fault))));
            return items;
        }
    }
    items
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
