//! A name for a newcomer, so that two of them can tell each other apart.

use noughts_protocol::Name;
use rand::seq::IndexedRandom;

// The page has the same words, and knows a default name by them.
const ADJECTIVES: &[&str] = &[
    "Bold", "Brave", "Brisk", "Calm", "Cosy", "Deft", "Fair", "Glad", "Jolly", "Keen", "Kind", "Lucky", "Merry",
    "Neat", "Noble", "Swift", "Wise", "Witty",
];
const ANIMALS: &[&str] = &[
    "Bee", "Crane", "Deer", "Dove", "Elk", "Finch", "Fox", "Hare", "Heron", "Ibis", "Koala", "Lark", "Lynx", "Orca",
    "Otter", "Owl", "Robin", "Seal", "Tiger", "Wren",
];

pub fn random() -> Name {
    let [adjective, animal] = [ADJECTIVES, ANIMALS].map(|words| words.choose(&mut rand::rng()).unwrap_or(&""));
    format!("{adjective} {animal}").parse().unwrap_or_default()
}
