//! Files of several games, and the opening that a record states.

use noughts_records::{Format, Record, play_list, read, read_all, write};
use noughts_rules::{Game, Opening, Seat, Variant};

fn record(moves: &str) -> Record {
    let game = play_list(Game::new(Variant::GomokuExact, Seat::O), moves).unwrap();
    Record { opening: Opening::Swap2, ..Record::new(game, None, None) }
}

#[test]
fn every_format_keeps_the_opening() {
    let swap2 = record("h8 a1 i8 a3");
    for &format in Format::ALL {
        assert_eq!(read(write(&swap2, format).unwrap().as_bytes(), "", None).as_ref(), Ok(&swap2), "{format}");
    }
}

#[test]
fn games_that_were_saved_one_after_another_are_read_apart() {
    let games = [record("h8 a1 i8"), record("c3 d4")];
    for format in [Format::Sgf, Format::List] {
        let text = games.each_ref().map(|game| write(game, format).unwrap()).join("\r\n");
        assert_eq!(read_all(text.as_bytes(), "", None), Ok(games.clone().map(Ok).into()), "{format}");
    }
    let alone = write(&games[0], Format::Psq).unwrap();
    assert_eq!(read_all(alone.as_bytes(), "", None), Ok(vec![Ok(games[0].clone())]));
}

#[test]
fn a_damaged_game_spoils_no_other_and_the_stated_encoding_holds_for_all() {
    let (text, ..) =
        encoding_rs::GBK.encode("(;GM[4]CA[GBK]PB[王)];B[hh](;W[ii])(;W[jj]))(;GM[4]CA[GBK]PB[李];B[hh])(;GM[4];B[h");
    let games = read_all(&text, "", None).unwrap();
    let black = |index: usize| games[index].as_ref().unwrap().names.as_ref().unwrap().x.to_string();
    assert_eq!((black(0), black(1), games.len()), ("王)".into(), "李".into(), 3));
    assert!(games[2].as_ref().unwrap_err().to_string().contains("cut short"));
    assert!(
        read_all("(;GM[4];B[hh])".repeat(1001).as_bytes(), "", None).unwrap_err().to_string().contains("1001 games")
    );
}

#[test]
fn a_players_list_may_have_one_game_or_none() {
    let one = read_all(br#"{"games": [{"variant": "classic", "first": "x", "moves": ["b2"]}]}"#, "", None).unwrap();
    assert_eq!(one[0].as_ref().unwrap().game.moves().len(), 1);
    assert!(read_all(br#"{"games": []}"#, "", None).unwrap_err().to_string().contains("empty"));
}
