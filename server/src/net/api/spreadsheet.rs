//! A CSV download in which no player's text can become a formula.

use axum::extract::{FromRequestParts, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::bad_query;
use crate::net::refused::Refused;

/// A spreadsheet splits a file at one of these, chosen by the computer's language rather than by the file.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// As an extractor, it gives an empty file with the separator that the query asks for.
pub(super) struct Spreadsheet {
    file: csv::Writer<Vec<u8>>,
    file_name: String,
    separator: char,
}

impl Spreadsheet {
    pub fn add_header<'a>(&mut self, titles: impl IntoIterator<Item = &'a str>) {
        self.add_row(titles.into_iter().map(|title| self.text(title)).collect::<Vec<_>>());
    }

    /// Any cell that a player wrote must have been through [`text`](Self::text).
    pub fn add_row(&mut self, cells: impl Serialize) {
        self.file.serialize(cells).expect("a row is plain data");
    }

    /// Puts an apostrophe wherever a cell could begin with a formula: at the start, and after another separator than
    /// the file's own, since a spreadsheet that splits there pays no heed to the quotes around the text.
    pub fn text(&self, text: &str) -> String {
        let mut safe = String::new();
        for piece in text.split_inclusive(|character| character != self.separator && SEPARATORS.contains(&character)) {
            if piece
                .trim_start_matches(|character: char| character.is_whitespace() || character == '"')
                .starts_with(FORMULA_STARTS)
            {
                safe.push('\'');
            }
            safe.push_str(piece);
        }
        safe
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Spreadsheet {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Spreadsheet, Refused> {
        #[derive(Deserialize)]
        struct Options {
            separator: Option<char>,
        }
        let separator = match Query::try_from_uri(&parts.uri) {
            Ok(Query(Options { separator: None | Some(',') })) => ',',
            Ok(Query(Options { separator: Some(';') })) => ';',
            _ => return Err(bad_query("`separator` is a comma or a semicolon.").into()),
        };
        // Without the byte order mark, Excel misreads names that aren't ASCII.
        let file = csv::WriterBuilder::new()
            .delimiter(separator as u8)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let file_name = parts.uri.path().rsplit('/').next().unwrap_or_default().to_owned();
        Ok(Spreadsheet { file, file_name, separator })
    }
}

impl IntoResponse for Spreadsheet {
    fn into_response(self) -> Response {
        let headers = [
            (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", self.file_name)),
        ];
        (headers, self.file.into_inner().expect("it is written to memory")).into_response()
    }
}
