//! Tells what stands before a list's moves from the moves themselves.

use crate::error::{Error, Result, quoted};
use crate::lines::Line;
use crate::words::{self, Kind, Word};

/// A line's number, and its words.
pub(crate) type Worded<'line> = (usize, Vec<Word<'line>>);

/// The lines from the first move on, without titles or a label.
pub(crate) fn skip(lines: &[Line]) -> Result<Vec<Worded<'_>>> {
    // A title that holds a square, such as "Room B2".
    let mut doubtful: Option<&Line> = None;
    for (index, line) in lines.iter().enumerate() {
        let text = without_label(&line.text);
        let words = words::of(text);
        if !is_line_of_moves(&words) {
            doubtful = doubtful.or((count_moves(&words) > 0).then_some(line));
            continue;
        }
        // It may as well be a first move with a remark, unless these moves clearly start a game.
        let starts_game = is_numbered_one(&words) || count_moves(&words) > 2;
        if let Some(title) = doubtful.filter(|title| !starts_game && title.number + 1 == line.number) {
            return Err(unclear(title));
        }
        let later = lines[index + 1..].iter().map(|line| (line.number, words::all_of(&line.text)));
        return Ok([(line.number, words::all_of(text))].into_iter().chain(later).collect());
    }
    doubtful.map_or(Ok(Vec::new()), |title| Err(unclear(title)))
}

fn unclear(line: &Line) -> Error {
    let (number, text) = (line.number, quoted(&line.text));
    Error::new(format!("line {number}, {text}, may be a title or hold a move; put # before a title or a remark"))
}

/// Drops a start such as `Moves:`. One square after a label may be a room's name, so that label stays.
fn without_label(line: &str) -> &str {
    let mut rest = line;
    // A label may have a colon or two of its own, as a time has.
    for (colon, _) in line.match_indices(':').take(3) {
        let (label, after) = (words::of(&line[..colon]), words::of(&line[colon..]));
        let is_label = label.iter().any(|word| !word.is_number()) && !is_line_of_moves(&label);
        if is_label && count_moves(&label) < 2 && count_moves(&after) > 1 {
            rest = &line[colon + 1..];
        }
    }
    rest
}

fn is_line_of_moves(words: &[Word]) -> bool {
    let count = |kind: Kind| words.iter().filter(|word| word.kind == kind).count();
    let (moves, typos, prose) = (count_moves(words), count(Kind::Typo), count(Kind::Prose));
    let first_word = words.iter().find(|word| !word.is_number());
    let opens_with_move = is_numbered_one(words) && first_word.is_some_and(|word| !word.moves().is_empty());
    match moves {
        0 => typos > 0 && prose + count(Kind::Scrap) == 0,
        1 => opens_with_move || prose == 0,
        // Two squares side by side are moves, whatever is said around them.
        _ => moves > prose || opens_with_move || has_moves_in_a_row(words),
    }
}

fn has_moves_in_a_row(words: &[Word]) -> bool {
    words.split(|word| word.moves().is_empty()).any(|run| count_moves(run) > 1)
}

fn is_numbered_one(words: &[Word]) -> bool {
    words.first().is_some_and(|word| matches!(word.kind, Kind::Numbering(1) | Kind::Number(1)))
}

fn count_moves(words: &[Word]) -> usize {
    words.iter().map(|word| word.moves().len()).sum()
}
