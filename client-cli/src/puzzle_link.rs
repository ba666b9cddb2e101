//! The link to a puzzle that the page shares, such as `https://example.org/puzzle?variant=infinite&wins_in=3&seed=7`.

use anyhow::{Context, Result};
use noughts_rules::Variant;

use crate::puzzles::Puzzles;

/// The puzzle of the link in some pasted text, or `None` if there is no such link. Its server isn't asked, since a
/// seed gives the same puzzle everywhere.
pub fn open(text: &str) -> Option<Result<Puzzles>> {
    let (_, after) = text.rsplit_once("/puzzle")?;
    let tail = after.split(char::is_whitespace).next()?.trim_end_matches(|c: char| !c.is_alphanumeric());
    let query = if tail.is_empty() { tail } else { tail.strip_prefix('?')? };
    Some(of_query(query))
}

fn of_query(query: &str) -> Result<Puzzles> {
    const DAMAGED: &str = "That puzzle's link is damaged. Ask for it again";
    let value = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let variant = value("variant").map(str::parse::<Variant>).transpose().context(DAMAGED)?;
    let wins_in = value("wins_in").map(str::parse).transpose().context(DAMAGED)?;
    let seed = value("seed").map(str::parse).transpose().context(DAMAGED)?;
    Ok(Puzzles::new(variant.unwrap_or_default(), wins_in, seed)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_in_a_sentence_and_a_rooms_link_is_not_one() {
        let link = "https://example.org/puzzle?variant=classic&wins_in=2&seed=7";
        for text in [link.to_owned(), format!("Try {link}. Good luck!"), format!("[puzzle]({link})")] {
            assert_eq!(
                open(&text).unwrap().unwrap().command(),
                "noughts puzzle --variant classic --wins-in 2 --seed 7"
            );
        }
        assert!(open("https://example.org/puzzle/r/K7M2QX").is_none());
        assert!(open("https://example.org/puzzle?seed=seven").unwrap().is_err());
    }
}
