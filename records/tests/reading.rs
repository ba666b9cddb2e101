//! Each layout gives the right game, or names the cause.

use noughts_records::{MAX_BYTES, Record, play_list, read};
use noughts_rules::{Game, Move, Seat, Variant};

/// The variant, the size, the moves and any problem; or the refusal.
fn named(name: &str, bytes: impl AsRef<[u8]>) -> String {
    match read(bytes.as_ref(), name, None) {
        Ok(Record { game, problem, .. }) => {
            let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
            let problem = problem.map(|problem| format!(" | {problem}")).unwrap_or_default();
            format!("{} {} {}{problem}", game.variant(), game.shape().size(), moves.join(" "))
        }
        Err(cause) => format!("refused: {cause}"),
    }
}

fn summary(bytes: impl AsRef<[u8]>) -> String {
    named("", bytes)
}

#[test]
fn lists_are_read_as_people_write_them() {
    for text in [
        "h8 i9 j10",
        "\u{feff}H8,I9,J10\r\n",
        "1. h8 i9\r\r2. j10 1-0",
        "My game, 2 May\n\n1.h8\n2) i9\n3: j10 # the best move\n",
        "move;square\n1;\"h8\"\n2;\"i9\"\n;\n3\tj10\n",
        "h8i9j10",
        "h8-i9-j10",
        "h8_i9_j10 ½–½",
        "(h8, i9, j10)",
        "ｈ８、ｉ９，ｊ１０。",
        "2024 05 02\nh8 i9 j10",
        "Table C3\n1. h8 i9\n2. j10",
        "A1 league final\nh8 i9 j10",
        "Room: B2\n\nh8\ni9\nj10",
        "Game 2 at 19:30 in B2: h8 i9 j10",
        "棋谱：h8 i9 j10",
        "Look:\n```text\nh8 i9 j10\n```\nNice?",
        "[Event \"D4\"]\n[GameType \"61,15\"]\n\n1. H8 i9 2. black -- 3. j10 0-1",
    ] {
        assert_eq!(summary(text), "gomoku 15 h8 i9 j10", "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}a1 b2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(utf16), "infinite 3 a1 b2");
    assert_eq!(summary("1. 2b2 1a1"), "cube 3 2b2 1a1");
    assert_eq!(summary("a1=x B2=O"), "crazy 4 a1=x b2=o");
}

#[test]
fn each_file_of_numbers_counts_in_its_own_way() {
    assert_eq!(summary("Piskvorky 20x20, 11:11, 0\r\n1,1,5\r\n20,20\r\nA.zip\r\n-1\r\n"), "gomoku 20 a20 t1");
    assert_eq!(summary("Piskvorky 15x15, 11:11, 0\n8,9,0\n\n9,8,0\nA.zip\nB.zip\n-1\n2,Renju"), "renju 15 h7 i8");
    assert_eq!(summary("Piskvorky 15x15, 11:11, 0\n8,9,0\n-1\n1,STANDARD2"), "gomoku-exact 15 h7");
    assert_eq!(summary("8,9,0\n9,8,0"), "gomoku 15 h7 i8");
    assert_eq!(summary("homo-1\r\nbrain.exe\r\n0,0,0\r\n2,1,40\r\n1\r\n"), "gomoku 20 a20 c19");
    assert_eq!(named("CUT.REC", "homo-1\nbrain.exe\n0,0,0\n"), "gomoku 20 a20");
    assert_eq!(summary("15\n15\n2\n0 0\n1 2\n"), "gomoku 15 a15 c14");
}

#[test]
fn sgf_gives_its_main_line() {
    assert_eq!(summary("(;GM[4]C[(;B[aa\\])] ;B [hh](;W[ig];B[aa])(;W[cc]))"), "gomoku 15 h8 i9 a15");
    assert_eq!(summary(b"(;GM[1]CA[gb2312]SZ[15]PB[\xba\xda];B[hh];W[])"), "renju 15 h8 pass");
    assert_eq!(summary("```sgf\n(;GM[4]SZ[20]RU[1];B[tt])\n```"), "gomoku-exact 20 t1");
}

#[test]
fn a_given_variant_overrides_whatever_a_file_says_of_its_game() {
    for text in [
        "(;GM[1]SZ[15]KM[6.5]RU[Japanese];B[hh];W[ig])",
        "(;GM[40]SZ[15];B[hh];W[ig])",
        "(;GM[]KM[];B[hh];W[ig])",
        "[GameType \"75,x\"]\n1. h8 i9",
        "[Variant \"pente\"]\n1. h8 i9",
        "[Variant \"classic\"]\n[Size \"3\"]\n1. h8 i9",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n1,Caro",
        r#"{"variant":"gomoku","first":"x","moves":["h8","i9"]}"#,
        r#"{"variant":"pente","first":"x","moves":["h8","i9"]}"#,
    ] {
        let expected = play_list(Game::new(Variant::Renju, Seat::X), "h8 i9").unwrap();
        assert_eq!(read(text.as_bytes(), "", Some(Variant::Renju)), Ok(Record::new(expected, None, None)), "{text}");
    }
}

#[test]
fn common_names_of_rules_are_known() {
    for (variant, names) in [
        ("gomoku", ["Gomoku", "Free-style", "freestyle gomoku", "Five in a row", "Swap2", "无禁手"]),
        ("gomoku-exact", ["Standard", "Standard Gomoku", "gomoku-exact", "exactly five", "Exact5", "standard swap2"]),
        ("renju", ["RENJU", "RIF", "Soosyrv-8", "Taraguchi-10", "Free Renju", "連珠"]),
    ] {
        for name in names {
            for text in [format!("(;GM[1]KM[6.5]RU[{name}];B[hh])"), format!("[Rule \"{name}\"]\nh8")] {
                assert_eq!(summary(&text), format!("{variant} 15 h8"), "{text}");
            }
        }
    }
}

#[test]
fn a_fault_keeps_the_game_so_far_and_names_its_place() {
    for (text, expected) in [
        ("a1\n\nb2\nb2\nc3", "infinite 3 a1 b2 | line 4: b2 can't be played. b2 is taken"),
        ("h8 ii9 j10\nk11", "gomoku 15 h8 | line 1: \"ii9\" isn't a move."),
        ("hh8\ni9", "infinite 3  | line 1: \"hh8\" isn't a move."),
        ("h8 19 j10", "gomoku 15 h8 | line 1: \"19\" isn't a move."),
        ("h8 i9\n1-0\ng7 f6", "gomoku 15 h8 i9 | line 3: \"g7\" follows the result"),
        ("h8 (g7) i9", "gomoku 15 h8 | line 1: \"g7\" is in brackets"),
        ("1. h8 i9 1-0\n1. g7 f6", "gomoku 15 h8 i9 | line 2: the moves start again"),
        ("8,8,0\n8,x,0\n9,9,0", "gomoku 15 h8 | line 2: \"8,x,0\" isn't a move."),
        ("8,8,0\n0,99,0", "gomoku 15 h8 | line 2: 0,99 is off the board."),
        ("(;GM[4];B[hh];B[ii])", "gomoku 15 h8 | move 2: B moves twice"),
        ("(;GM[4];B[hh];W[zz])", "gomoku 15 h8 | move 2: [zz] is off the board."),
    ] {
        assert!(summary(text).starts_with(expected), "{}", summary(text));
    }
    assert!(summary("a9 a1 b9 b1 c9 c1 e9 e1 f9 f1 d9 h1").ends_with("--variant gomoku-exact."));
}

#[test]
fn what_is_not_one_game_says_why() {
    let huge = " ".repeat(MAX_BYTES as usize + 1);
    let chain = |nodes| format!("(;GM[4]{}B[])(;)", ";".repeat(nodes));
    for (text, cause) in [
        ("", "no moves"),
        ("a1 d4", "--variant"),
        ("a1 b1 a2 b2 c1 c2 a3", "classic"),
        ("<game id=\"7\" bresult=\"0\">\n<move>h8 i9 j10</move>\n</game>", "renju.net"),
        ("Found this:\n<move>\nh8 i9 j10\n</move>", "renju.net"),
        ("(;GM[4]RU[Gomoku caro];B[hh])", "--variant"),
        ("h8 strong\ni9\nj10", "may be a title"),
        (r#"{"version":2,"moves":7}"#, "newer"),
        (&huge, "1 MiB"),
        ("Piskvorky 9x8\n1,1", "9x8"),
        ("Piskvorky 15x15\n1,1\n-1\n1,Caro", "caro"),
        ("Ada\nBo\n1,1,0\n2,2,0", ".rec or .psq"),
        ("15\n15\n3\n7 7\n", "3 moves"),
        ("[GameType \"3,8\"]\n1. f5 d6", "GameType"),
        ("<?xml version=\"1.0\"?><move>h8 h9</move>", "XML"),
        ("(;SZ[19];B[pd])", "Go"),
        ("(;GM[1]SZ[15]KM[6.5];B[dd])", "Go"),
        ("(;GM[4]RU[8];B[hh])", "RU"),
        ("(;GM[4]AB[hh];W[ii])", "sets stones up"),
        ("(;GM[4];B[hh]", "cut short"),
        ("(;GM[4];B[hh];Wii];B[jj];W[kk])", "damaged after move 1"),
        (&chain(2990), "2 games"),
        (&chain(500_000), "nodes"),
    ] {
        let said = summary(text);
        assert!(said.starts_with("refused") && said.contains(cause), "{cause}: {said}");
    }
    assert!(summary(b"\xffRenLib\xff\x03\x00").contains("RenLib library"));
    assert!(named("a.POS", b"\x02h8").contains("RenLib position"));
}

#[test]
fn a_typed_list_is_played_or_its_bad_move_named() {
    let typed = |text| play_list(Game::new(Variant::Infinite, Seat::O), text).map(|game| game.moves().len());
    assert_eq!((typed(" "), typed("1. b2,a1 2. C3")), (Ok(0), Ok(3)));
    for (text, culprit) in
        [("b2 a1 b2", "move 3, \"b2\""), ("b2 zz", "move 2: \"zz\""), ("oops", "oops"), ("oops b2", "oops")]
    {
        assert!(typed(text).unwrap_err().to_string().contains(culprit), "{text}");
    }
}
