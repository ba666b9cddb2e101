//! Works out which of a class list's columns hold the names.

use super::rows::{Row, is_word, words_of};
use crate::{Cause, Error, ErrorKind};

/// What a column's heading says that it holds. A name's parts are joined in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Given,
    /// The whole name, or whichever part has no column of its own, as with the German `Vorname` and `Name`.
    Name,
    Family,
}

/// Headings in the page's languages, in lower case and without spaces or punctuation.
const HEADINGS: [(Part, &[&str]); 3] = [
    (
        Part::Given,
        &[
            "first",
            "firstname",
            "firstnames",
            "givenname",
            "forename",
            "vorname",
            "imię",
            "imie",
            "imiona",
            "名",
            "الاسمالأول",
        ],
    ),
    (
        Part::Name,
        &[
            "name",
            "names",
            "fullname",
            "pupil",
            "pupils",
            "pupilname",
            "student",
            "students",
            "studentname",
            "player",
            "players",
            "playername",
            "member",
            "members",
            "child",
            "children",
            "nombre",
            "nombres",
            "nombrecompleto",
            "nombreyapellidos",
            "apellidosynombre",
            "alumno",
            "alumnos",
            "alumnoa",
            "estudiante",
            "namen",
            "schüler",
            "schülerin",
            "uczeń",
            "uczniowie",
            "imięinazwisko",
            "nazwiskoiimię",
            "姓名",
            "学生",
            "学生姓名",
            "名字",
            "الاسم",
            "الطالب",
            "اسمالطالب",
        ],
    ),
    (
        Part::Family,
        &[
            "last",
            "lastname",
            "surname",
            "familyname",
            "apellido",
            "apellidos",
            "nachname",
            "familienname",
            "nazwisko",
            "姓",
            "اللقب",
            "اسمالعائلة",
        ],
    ),
];

fn part_named(heading: &str) -> Option<Part> {
    let heading = words_of(heading).concat();
    HEADINGS.iter().find(|(_, known)| known.contains(&&*heading)).map(|&(part, _)| part)
}

pub(super) fn is_header(row: &Row) -> bool {
    // `Last` may be somebody's surname, so it marks a header only beside another heading.
    let headings: Vec<_> = row.cells.iter().filter(|cell| part_named(cell).is_some()).collect();
    match headings[..] {
        [only] => {
            !["first", "last", "child", "player"].contains(&&*only.to_lowercase())
                || row.cells.iter().filter(|cell| is_word(cell)).count() == 1
        }
        _ => !headings.is_empty(),
    }
}

/// The columns whose cells make a name, in the order in which to join them.
pub(super) fn name_columns(header: Option<&Row>, pupils: &[&Row]) -> Result<Vec<usize>, Error> {
    let width = pupils.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // A header with fewer cells than the rows, such as `Name` above `Smith, Anna`, doesn't say which is which.
    if let Some(header) = header.filter(|header| header.cells.len() > 1 || width == 1) {
        let mut parts: Vec<_> =
            (0..width).filter_map(|column| Some((part_named(header.cell(column))?, column))).collect();
        parts.sort();
        parts.dedup_by_key(|(part, _)| *part);
        // With both parts in columns of their own, a column of whole names would only repeat them.
        let has_all_three = parts.len() == 3;
        parts.retain(|&(part, _)| !has_all_three || part != Part::Name);
        return Ok(parts.into_iter().map(|(_, column)| column).collect());
    }
    let wordy: Vec<_> = (0..width).filter(|&column| pupils.iter().any(|row| is_word(row.cell(column)))).collect();
    let likely: Vec<_> = wordy.iter().copied().filter(|&column| could_hold_names(pupils, column)).collect();
    let columns = if likely.is_empty() { wordy } else { likely };
    if columns.len() > 2 {
        let message = "That list has more than two columns of words. Copy just the one or two that hold the names.";
        return Err(Error::new(ErrorKind::BadOptions, message).because(Cause::ListHasManyColumns));
    }
    Ok(columns)
}

/// A column of classes or ids has digits, and one of genders or attendance repeats a few values.
fn could_hold_names(pupils: &[&Row], column: usize) -> bool {
    let mut cells: Vec<_> = pupils.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let (filled, with_digits) = (cells.len(), cells.iter().filter(|cell| cell.contains(char::is_numeric)).count());
    cells.sort_unstable();
    cells.dedup();
    let is_category = (filled > 2 && cells.len() == 1) || (filled > 5 && cells.len() == 2);
    let is_gender = cells.iter().all(|cell| ["m", "f", "w", "k"].contains(&&*cell.to_lowercase()));
    2 * with_digits <= filled && !is_category && !is_gender
}
