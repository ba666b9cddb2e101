//! Decodes an SGF file by the encoding that its `CA` property names.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result, quoted};

/// Windows' names for its East Asian encodings, which the Encoding Standard doesn't list.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// The text of an SGF file. One that names no encoding is UTF-8, and a byte order mark goes before any name.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let label = label(bytes).unwrap_or("utf-8");
    let standard = CODE_PAGES.iter().find(|(page, _)| label.eq_ignore_ascii_case(page)).map_or(label, |page| page.1);
    let encoding = match Encoding::for_label_no_replacement(standard.as_bytes()) {
        // A label that could be read as ASCII doesn't stand in UTF-16, whatever it says.
        Some(encoding) => encoding.output_encoding(),
        None if bytes.is_ascii() => UTF_8,
        None => {
            let label = quoted(label);
            return Err(Error::new(format!("its encoding, CA {label}, is unknown; save it as UTF-8, with CA[UTF-8]")));
        }
    };
    let (text, used, has_bad_bytes) = encoding.decode(bytes);
    if (has_bad_bytes || used != UTF_8) && has_swallowed_property(&text) {
        let name = used.name();
        return Err(Error::new(format!("its text isn't {name}; name its encoding in CA, such as CA[Shift_JIS]")));
    }
    Ok(text)
}

/// The value of the first `CA` property, unless that is blank.
fn label(bytes: &[u8]) -> Option<&str> {
    let label = (0..bytes.len()).find_map(|at| {
        let value = bytes[at..].strip_prefix(b"CA")?.trim_ascii_start().strip_prefix(b"[")?;
        let starts_property = matches!(bytes[..at].trim_ascii_end().last(), Some(b';' | b']'));
        starts_property.then(|| value.split(|&byte| byte == b']').next())?
    })?;
    str::from_utf8(label.trim_ascii()).ok().filter(|label| !label.is_empty())
}

/// Whether a value runs on into the next property, as in `C[防御不\];B[lh]`.
///
/// In the wrong encoding, a character's last byte escapes the closing bracket or joins with it. What remains is
/// still valid SGF, but has lost a move or a result.
fn has_swallowed_property(text: &str) -> bool {
    let (mut is_in_value, mut is_escaped, mut has_run_on) = (false, false, false);
    for (at, character) in text.char_indices() {
        match character {
            ']' if is_escaped => (is_escaped, has_run_on) = (false, false),
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '[' if is_in_value => has_run_on = ends_like_lost_bracket(&text[..at]),
            '[' => is_in_value = true,
            ']' if has_run_on => return true,
            ']' => is_in_value = false,
            _ => {}
        }
    }
    false
}

/// Whether the text ends with a character outside ASCII, and then with the start of a property.
fn ends_like_lost_bracket(text: &str) -> bool {
    let before_name = text.trim_end_matches(|c: char| c.is_ascii_uppercase());
    let value = before_name.trim_end_matches(|c: char| c.is_ascii_whitespace() || "();".contains(c));
    before_name.len() < text.len() && value.strip_suffix("\\]").unwrap_or(value).ends_with(|c: char| !c.is_ascii())
}
