//! Game records: noughts' own, other programs', and lists of moves as people write them.
//!
//! A file gives the right game, or a message that names the cause. What is written reads back the same.
//!
//! ```
//! use noughts_records::{Format, read, write};
//!
//! let record = read(b"Club night\n1. H8 h9 2. i7", "game.txt", None)?;
//! let sgf = write(&record, Format::Sgf)?;
//! assert!(sgf.contains(";B[hh];W[hg];B[ii]"));
//! assert_eq!(read(sgf.as_bytes(), "game.sgf", None)?, record);
//! # Ok::<(), noughts_records::Error>(())
//! ```

mod board;
mod charset;
mod collection;
mod ending;
mod error;
mod format;
mod guess;
mod json;
mod lines;
mod list;
mod playok;
mod psq;
mod rec;
mod recognize;
mod record;
mod rule_names;
mod sav;
mod sgf;
mod stated;
mod tags;
mod title;
mod words;

pub use collection::{MAX_GAMES, read_all};
pub use error::Error;
pub use format::{Format, write};
pub use json::JSON_VERSION;
pub use list::play_list;
pub use recognize::{MAX_BYTES, read};
pub use record::Record;
