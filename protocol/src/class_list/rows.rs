//! Splits a class list into rows and cells.

use crate::name::is_invisible;

/// In the order in which they are looked for. A name may hold a comma, but hardly any of the others.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const TITLE_WORDS: &[&str] = &[
    "class",
    "year",
    "grade",
    "form",
    "group",
    "list",
    "register",
    "roster",
    "club",
    "clase",
    "curso",
    "grupo",
    "lista",
    "klasse",
    "klassenliste",
    "liste",
    "gruppe",
    "klasa",
    "grupa",
    "班级",
    "名单",
    "الصف",
    "قائمة",
];
const TOTAL_WORDS: &[&str] =
    &["total", "totals", "count", "gesamt", "summe", "anzahl", "razem", "suma", "合计", "总计", "المجموع"];

/// A line that isn't blank.
pub(super) struct Row {
    /// Each has single spaces, and none at its ends. An empty cell keeps its place.
    pub cells: Vec<String>,
    /// Whether a number or a bullet stood before its first cell's text.
    pub is_numbered: bool,
}

pub(super) fn rows_of(text: &str) -> Vec<Row> {
    let text = text.trim_start_matches('\u{feff}').replace(['，', '、', '،'], ",").replace('；', ";");
    // Excel takes a first line such as `sep=;` as the name of the separator.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(&text);
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator_of(text));
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows: Vec<_> = records.map(|record| Row::new(&record)).filter(|row| row.width() > 0).collect();
    match &rows[..] {
        // Several names were typed on one line.
        [only] if only.cells.iter().filter(|cell| is_word(cell)).count() > 2 => {
            only.cells.iter().map(|cell| Row::new([cell.as_str()])).filter(|row| row.width() > 0).collect()
        }
        _ => rows,
    }
}

/// The separator that most lines have. Failing that, each line is one cell.
fn separator_of(text: &str) -> u8 {
    let lines: Vec<_> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let is_usual =
        |separator: &u8| 2 * lines.iter().filter(|line| line.as_bytes().contains(separator)).count() >= lines.len();
    SEPARATORS.into_iter().find(is_usual).unwrap_or(b'\t')
}

/// Whether a cell could be part of a name, as a number, a date, a mark or an email address can't.
pub(super) fn is_word(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic) && !cell.contains('@')
}

/// A cell's words in lower case, without punctuation.
pub(super) fn words_of(cell: &str) -> Vec<String> {
    cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

impl Row {
    fn new<'a>(cells: impl IntoIterator<Item = &'a str>) -> Row {
        let tidy = |cell: &str| {
            let words = cell.split_whitespace().filter(|word| !word.chars().all(is_invisible));
            words.collect::<Vec<_>>().join(" ").trim_matches('"').to_owned()
        };
        let mut row = Row { cells: cells.into_iter().map(tidy).collect(), is_numbered: false };
        if let Some(first) = row.cells.first_mut()
            && let Some(rest) = after_numbering(first)
        {
            *first = rest.to_owned();
            row.is_numbered = true;
        }
        row
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many of its cells aren't empty.
    pub fn width(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn join(&self, columns: impl Iterator<Item = usize>) -> String {
        columns.map(|column| self.cell(column)).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn has_digit_in_words(&self) -> bool {
        self.cells.iter().any(|cell| is_word(cell) && cell.contains(|c: char| c.is_ascii_digit()))
    }

    pub fn reads_as_title(&self) -> bool {
        let text = self.join(0..self.cells.len());
        text.ends_with(':')
            || text.starts_with('#')
            || words_of(&text).iter().any(|word| TITLE_WORDS.contains(&&**word))
    }

    pub fn is_total(&self) -> bool {
        words_of(&self.join(0..self.cells.len())).first().is_some_and(|word| TOTAL_WORDS.contains(&&**word))
    }
}

/// The text after `1.`, `12)`, `3 ` or a bullet. A digit that runs into a letter, as in `4b`, is no numbering.
fn after_numbering(cell: &str) -> Option<&str> {
    let after_digits = cell.trim_start_matches(char::is_numeric);
    let rest = after_digits.trim_start_matches(['.', ')', ':', '-', '–', '*', '•', '·', ' ']);
    (rest.len() < after_digits.len() && rest.starts_with(char::is_alphabetic)).then_some(rest)
}
