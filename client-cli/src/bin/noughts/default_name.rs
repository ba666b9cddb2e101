//! A name for a newcomer, so that two of them can tell each other apart.

use noughts_protocol::Name;
use rand::seq::IndexedRandom;

const ADJECTIVES: &[&str] = &[
    "Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Golden", "Happy",
    "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Nimble", "Noble", "Plucky", "Quick", "Quiet", "Silver",
    "Steady", "Sunny", "Swift", "Tidy", "Wise", "Witty",
];
const ANIMALS: &[&str] = &[
    "Alpaca", "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Gecko", "Heron", "Ibis", "Koala", "Lark",
    "Llama", "Lynx", "Magpie", "Marten", "Moose", "Newt", "Orca", "Otter", "Owl", "Panda", "Penguin", "Puffin",
    "Raven", "Robin", "Seal", "Tiger", "Wombat", "Wren",
];

pub fn random() -> Name {
    let [adjective, animal] = [ADJECTIVES, ANIMALS].map(|words| words.choose(&mut rand::rng()).unwrap_or(&""));
    format!("{adjective} {animal}").parse().unwrap_or_default()
}
