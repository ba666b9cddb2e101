//! A player's own name: one that they type, or one for a newcomer, so that two of those can tell each other apart.

use anyhow::{Result, ensure};
use noughts_protocol::Name;
use rand::seq::IndexedRandom;

use crate::files::{Home, Identity};

// The page has the same words, and knows a default name by them.
const ADJECTIVES: &[&str] = &[
    "Bold", "Brave", "Brisk", "Calm", "Cosy", "Deft", "Fair", "Glad", "Jolly", "Keen", "Kind", "Lucky", "Merry",
    "Neat", "Noble", "Swift", "Wise", "Witty",
];
const ANIMALS: &[&str] = &[
    "Bee", "Crane", "Deer", "Dove", "Elk", "Finch", "Fox", "Hare", "Heron", "Ibis", "Koala", "Lark", "Lynx", "Orca",
    "Otter", "Owl", "Robin", "Seal", "Tiger", "Wren",
];

pub fn parse(text: &str) -> Result<Name> {
    let name: Name = text.parse()?;
    // The protocol reads a blank or invisible name as `Guest`, which is not what this player asked for.
    let is_blank = name == Name::default() && text.trim() != name.as_str();
    ensure!(!is_blank, "A name can't be blank. Type the one that others should see.");
    ensure!(!name.is_reserved(), "That name could pass for the computer's or the server's. Choose another.");
    Ok(name)
}

pub fn remember(home: &Home, name: &Name) -> Result<()> {
    home.update(|identity: &mut Identity| identity.choose_name(name))
}

pub fn random() -> Name {
    let [adjective, animal] = [ADJECTIVES, ANIMALS].map(|words| words.choose(&mut rand::rng()).unwrap_or(&""));
    format!("{adjective} {animal}").parse().unwrap_or_default()
}
