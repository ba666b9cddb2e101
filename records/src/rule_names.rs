//! The names by which other programs and people know the rules of five in a row.

use noughts_rules::Variant;

/// Renju, and the opening rules that are played only in renju.
const RENJU: &[&str] = &[
    "renju",
    "rif",
    "yamaguchi",
    "soosyrv",
    "soosõrv",
    "taraguchi",
    "tarannikov",
    "sakata",
    "连珠",
    "連珠",
    "有禁",
    "有禁手",
    "рэндзю",
    "렌주",
];
const EXACT: &[&str] = &["standard", "exact", "exactly"];
const FREESTYLE: &[&str] = &["freestyle", "free", "无禁", "无禁手", "無禁", "無禁手"];
/// Words for the game or for its opening, which leave the rule to the other words.
const GOMOKU: &[&str] =
    &["gomoku", "moku", "gobang", "wuziqi", "five", "row", "swap", "pro", "五子棋", "五目並べ", "гомоку"];
const FILLERS: &[&str] = &["rule", "rules", "opening", "style", "go", "in", "a", "or", "more", "long", "n"];

/// The rule that a name such as `Free-style Gomoku` or `Soosyrv-8` stands for.
///
/// Every word must be known, since one that isn't, such as `caro`, may change the rule.
pub(crate) fn rule_named(name: &str) -> Option<Variant> {
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_known = |word: &&str| [RENJU, EXACT, FREESTYLE, GOMOKU, FILLERS].iter().any(|list| list.contains(word));
    let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
    if !words.iter().all(is_known) {
        None
    } else if has(RENJU) {
        Some(Variant::Renju)
    } else if has(EXACT) {
        (!has(FREESTYLE)).then_some(Variant::GomokuExact)
    } else {
        (has(FREESTYLE) || has(GOMOKU)).then_some(Variant::Gomoku)
    }
}
