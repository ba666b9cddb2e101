use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

pub(crate) const MAX_CHARACTERS: usize = 32;
const MAX_BYTES: usize = 256;

/// A player's name. It holds nothing that could steer a terminal or reorder the text around it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `None` if it is blank or invisible.
    pub(crate) fn read(text: &str, max_characters: usize) -> Result<Option<Name>, NameError> {
        let name = Name::try_from(text.to_owned())?;
        if text.chars().all(is_invisible) {
            return Ok(None);
        }
        if name.0.graphemes(true).count() > max_characters { Err(NameError::TooLong) } else { Ok(Some(name)) }
    }

    /// The name in a form that is the same for all names that look alike: without invisible characters, with single
    /// spaces, case-folded and in NFC.
    pub fn comparable(&self) -> String {
        let visible = self.0.replace(|character: char| is_invisible(character) && !character.is_whitespace(), "");
        let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        ComposingNormalizer::new_nfc().normalize(&CaseMapper::new().fold_string(&spaced)).into_owned()
    }

    /// The name with a number after it, such as `Sam (2)`. A name at either limit is cut to make room.
    pub fn numbered(&self, number: usize) -> Name {
        let suffix = format!(" ({number})");
        let kept: String = self.0.graphemes(true).take(MAX_CHARACTERS - suffix.len()).collect();
        let kept = &kept[..kept.floor_char_boundary(MAX_BYTES - suffix.len())];
        Name(format!("{kept}{suffix}").into())
    }

    /// Whether it reads like a name that the server itself gives, which a person may not take.
    pub fn is_reserved(&self) -> bool {
        let letters = self.0.replace(is_invisible, "").to_lowercase();
        letters.starts_with("computer(") || ["computer", "deletedplayer", "removedplayer"].contains(&letters.as_str())
    }
}

/// `Guest`.
impl Default for Name {
    fn default() -> Name {
        Name("Guest".into())
    }
}

/// Why a text can't be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Past 32 characters or 256 bytes.
    #[error("That name is too long: it can have {MAX_CHARACTERS} characters, or fewer if they are emoji.")]
    TooLong,
    /// It holds a control character, a line break or a bidirectional override.
    #[error("A name can't contain control characters, line breaks or text-direction overrides.")]
    Control,
}

/// Trims the text. A blank or invisible one is `Guest`.
impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Name::read(text, MAX_CHARACTERS).map(Option::unwrap_or_default)
    }
}

/// For a name that was accepted before. Its characters aren't counted again: how they are counted changes with
/// Unicode's versions, and a stored name must stay readable.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        let text = text.trim();
        let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if text.is_empty() {
            Ok(Name::default())
        } else if text.chars().any(steers) {
            Err(NameError::Control)
        } else if text.len() > MAX_BYTES {
            Err(NameError::TooLong)
        } else {
            Ok(Name(text.into()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

pub(crate) fn is_invisible(character: char) -> bool {
    character.is_whitespace() || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}
