//! The files that `noughts replay` opens. The first byte picks a start that leads to one layout's reader.

#![no_main]

use noughts_records::{Format, read, write};

/// A file's name, and what stands before and after the fuzzer's bytes.
const LAYOUTS: [(&str, &str, &str); 10] = [
    ("", "", ""),
    ("a.txt", "1. h8 ", ""),
    ("a.sgf", "(;GM[4]", ")"),
    ("a.sgf", "(;GM[4]CA[Shift_JIS]RE[W+R]C[", "];B[hh])"),
    ("a.txt", "[GameType \"61,15\"]\n1. h8 -- 2. h9 -- 3. h6 ", " 0-1"),
    ("a.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n", ""),
    ("a.rec", "homo-1\nhomo-2\n8,8,0\n", ""),
    ("a.sav", "15\n15\n2\n7 7\n", ""),
    ("a.json", r#"{"variant":"renju","first":"o","moves":["h8""#, "}"),
    ("a.pos", "", ""),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (name, start, end) = LAYOUTS[usize::from(choice) % LAYOUTS.len()];
    let Ok(record) = read(&[start.as_bytes(), bytes, end.as_bytes()].concat(), name, None) else { return };
    for text in Format::ALL.iter().filter_map(|&format| write(&record, format).ok()) {
        let copy = read(text.as_bytes(), "", None).expect("what is written can be read");
        assert_eq!((copy.game.moves(), copy.game.shape()), (record.game.moves(), record.game.shape()));
        assert_eq!((copy.game.first(), copy.problem), (record.game.first(), None));
        let winners = [&copy.result, &record.result].map(|result| result.as_ref().map(|result| result.winner));
        assert_eq!(winners[0], winners[1]);
    }
});
