//! Finds the pupils' names in a class list, as it is typed, or copied or saved from a spreadsheet.
//!
//! Nothing is dropped in silence: every line that isn't blank becomes a name, or is listed with the reason why not.

mod columns;
mod rows;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::columns::{is_header, name_columns};
use self::rows::{Row, rows_of};
use crate::name::MAX_CHARACTERS;
use crate::{Cause, Error, ErrorKind, MAX_MEMBERS, Name};

/// What was understood of a class list. It is also the answer of `POST /api/groups/CODE/class-list`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClassList {
    /// The names to add, in order.
    pub names: Vec<ListedName>,
    /// The lines that were left out, in order.
    pub skipped: Vec<SkippedLine>,
}

/// One pupil.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ListedName {
    /// What they will be called.
    pub name: Name,
    /// Whether a number was put after the name, because another pupil has it too.
    pub is_numbered: bool,
}

/// A line that gives no pupil.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SkippedLine {
    /// Its first 80 characters.
    pub text: String,
    /// Why it was left out.
    pub why: WhySkipped,
}

/// Why a line of a class list was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WhySkipped {
    /// It is a title, the columns' headings, or a total.
    Heading,
    /// It has nothing where the other lines have a name.
    NoName,
    /// The name is longer than 32 characters, or is one that a player can't have.
    UnfitName,
    /// The group has a member of this name already.
    AlreadyMember,
}

impl ClassList {
    /// Reads a list for a group that has these members. A name that is listed more often than the group has it is
    /// added, so pasting a longer list again adds only the newcomers.
    pub fn read(text: &str, members: &[Name]) -> Result<ClassList, Error> {
        let rows = rows_of(text);
        let header = rows.iter().position(is_header);
        let start = header.map_or_else(|| count_titles(&rows), |header| header + 1);
        let is_heading = |index: usize| index < start || is_header(&rows[index]) || rows[index].is_total();
        let pupils: Vec<_> = (0..rows.len()).filter(|&index| !is_heading(index)).map(|index| &rows[index]).collect();
        let columns = name_columns(header.map(|header| &rows[header]), &pupils)?;

        let members: HashSet<_> = members.iter().map(Name::comparable).collect();
        let (mut list, mut listed) = (ClassList::default(), HashSet::new());
        for (index, row) in rows.iter().enumerate() {
            let name = if is_heading(index) { Err(WhySkipped::Heading) } else { name_in(row, &columns) };
            match name.map(|name| make_distinct(name, &mut listed)) {
                Ok(pupil) if members.contains(&pupil.name.comparable()) => list.skip(row, WhySkipped::AlreadyMember),
                Ok(pupil) => list.names.push(pupil),
                Err(why) => list.skip(row, why),
            }
            if listed.len() > MAX_MEMBERS {
                let message = format!("That list has more than {MAX_MEMBERS} names, which is all that a group holds.");
                return Err(Error::new(ErrorKind::BadOptions, message).because(Cause::ListTooLong));
            }
        }
        if listed.is_empty() && list.skipped.iter().all(|line| line.why != WhySkipped::UnfitName) {
            let message = "That list has no names in it. Put each pupil on a line of their own.";
            return Err(Error::new(ErrorKind::BadOptions, message).because(Cause::ListHasNoNames));
        }
        Ok(list)
    }

    fn skip(&mut self, row: &Row, why: WhySkipped) {
        let text = row.join(0..row.cells.len()).chars().filter(|character| !character.is_control()).take(80).collect();
        self.skipped.push(SkippedLine { text, why });
    }
}

/// In a list with no header: how many rows stand above the first pupil.
fn count_titles(rows: &[Row]) -> usize {
    let is_title = |(index, row): &(usize, &Row)| {
        let below = &rows[index + 1..];
        let is_narrower = below.len() > 1 && row.width() == 1 && below.iter().all(|later| later.width() > 1);
        // A title such as `4b` has a digit, which is no sign of one where the pupils are `Pupil 1` and `Pupil 2`.
        let has_lone_digit = row.has_digit_in_words() && below.last().is_some_and(|last| !last.has_digit_in_words());
        let is_unnumbered = !row.is_numbered && below.len() > 1 && below.iter().all(|later| later.is_numbered);
        is_narrower || has_lone_digit || is_unnumbered || row.reads_as_title()
    };
    rows.iter().enumerate().take(3).take_while(is_title).count()
}

fn name_in(row: &Row, columns: &[usize]) -> Result<Name, WhySkipped> {
    let text = row.join(columns.iter().copied());
    if !text.chars().any(char::is_alphabetic) {
        return Err(WhySkipped::NoName);
    }
    Name::read(&text, MAX_CHARACTERS).ok().flatten().filter(|name| !name.is_reserved()).ok_or(WhySkipped::UnfitName)
}

/// Gives the second Sam the name `Sam (2)`, so that the two can tell their cards apart.
fn make_distinct(name: Name, listed: &mut HashSet<String>) -> ListedName {
    let (mut distinct, mut number) = (name.clone(), 1);
    while !listed.insert(distinct.comparable()) {
        number += 1;
        distinct = name.numbered(number);
    }
    ListedName { name: distinct, is_numbered: number > 1 }
}
