//! An SGF is read in the encoding that it states, and never loses a move to another.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251};
use noughts_records::{Error, Record, read};

/// A game whose first name and only comment end with these words. The label comes after the name.
fn game(words: &str, label: &str, encoding: &'static Encoding) -> Result<Record, Error> {
    let text = format!("(;GM[4]PB[{words}]PW[Bo]{label};B[hh];W[ig]C[{words}];B[jf])");
    read(&encoding.encode(&text).0, "", None)
}

#[test]
fn a_last_byte_that_looks_like_a_backslash_or_a_bracket_swallows_nothing() {
    for (words, label, encoding) in [
        ("発表", "CA[Shift_JIS]", SHIFT_JIS),
        ("好評", "\nCA [ sjis ]", SHIFT_JIS),
        ("発表", "CA[CP932]", SHIFT_JIS),
        ("成功", "CA[Big5]", BIG5),
        ("運籌", "CA[big5]", BIG5),
        ("黑錦", "CA[gb2312]", GBK),
        ("Иван", "CA[windows-1251]", WINDOWS_1251),
        ("成功", "", UTF_8),
        ("成功", "CA[]", UTF_8),
        ("Ada", "CA[ANSI]", UTF_8),
    ] {
        let Record { game, names, problem, .. } = game(words, label, encoding).unwrap();
        assert_eq!((game.moves().len(), names.unwrap().x.as_str(), problem), (3, words, None), "{label}");
    }
}

#[test]
fn a_byte_order_mark_goes_before_the_label() {
    let record = read("\u{feff}(;GM[4]CA[gb2312]PB[黑]PW[白];B[hh])".as_bytes(), "", None).unwrap();
    assert_eq!(record.names.unwrap().o.as_str(), "白");
}

#[test]
fn a_missing_wrong_or_unknown_label_is_named_rather_than_losing_a_move() {
    for (words, label, encoding) in
        [("発表", "", SHIFT_JIS), ("成功", "CA[UTF-8]", BIG5), ("黑", "CA[GBK]", UTF_8), ("成功", "CA[ANSI]", BIG5)]
    {
        let said = game(words, label, encoding).unwrap_err().to_string();
        assert!(said.contains("encoding"), "{label}: {said}");
    }
}
