/// Why a game can't be read or written, in words for the person who asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl ToString) -> Error {
        Error(message.to_string())
    }

    pub(crate) fn not_a_move(text: &str) -> Error {
        Error(format!("{} isn't a move.", quoted(text)))
    }
}

/// The start of a piece of the file, with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}
