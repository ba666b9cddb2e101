//! What is written reads back the same.

use noughts_protocol::{GameResult, Reason};
use noughts_records::{Format, Record, play_list, read, write};
use noughts_rules::{Game, PerSeat, Seat, Variant};

fn reads_back(record: &Record, format: Format) {
    let text = write(record, format).unwrap();
    assert_eq!(read(text.as_bytes(), "", None).as_ref(), Ok(record), "{text}");
}

#[test]
fn every_game_is_kept_by_each_format_that_takes_it() {
    for &variant in Variant::ALL {
        for (first, moves) in [(Seat::X, variant.example()), (Seat::O, variant.example()), (Seat::X, "")] {
            let record = Record::new(play_list(Game::new(variant, first), moves).unwrap(), None, None);
            for &format in Format::ALL {
                if format == Format::List || variant.line_length() == 5 {
                    reads_back(&record, format);
                } else {
                    assert!(write(&record, format).unwrap_err().to_string().contains("as a list"));
                }
            }
        }
    }
}

#[test]
fn names_results_and_sizes_are_kept() {
    let game = play_list(Game::with_size(Variant::Renju, Seat::O, 20).unwrap(), "t1 a20 h8").unwrap();
    let endings = [(Some(Seat::X), Reason::Resign), (Some(Seat::O), Reason::Timeout), (None, Reason::Agreed)];
    let names = [["Zoë", "a]\\ \"b\": #1"], ["(;B[aa])", "1,2"], ["```", "<database>"]];
    for ((winner, reason), [x, o]) in endings.into_iter().zip(names) {
        let names = PerSeat { x: x.parse().unwrap(), o: o.parse().unwrap() };
        let record = Record::new(game.clone(), Some(names), Some(GameResult::new(winner, reason)));
        Format::ALL.iter().for_each(|&format| reads_back(&record, format));
    }
}

#[test]
fn a_game_without_a_winner_is_a_draw_only_if_it_was_one() {
    let game = play_list(Game::new(Variant::Gomoku, Seat::X), "h8 i9").unwrap();
    for reason in [Reason::Expired, Reason::NoShow, Reason::Aborted, Reason::Unknown] {
        let record = Record::new(game.clone(), None, Some(GameResult::new(None, reason)));
        for &format in Format::ALL {
            let text = write(&record, format).unwrap();
            assert!(text.contains("Void") && !text.contains("Draw"), "{text}");
            reads_back(&record, format);
        }
    }
}

#[test]
fn every_way_to_win_is_kept_and_no_name_can_change_it() {
    let game = play_list(Game::new(Variant::Gomoku, Seat::X), "h8 i9").unwrap();
    let names = [["a\"] [Result \"1-0", "b\\"], ["é]RE[B+R", "(;CA[Big5]"], ["\\\"] [First \"O", "“Bo” 1-0"]];
    for (reason, [x, o]) in [Reason::NoShow, Reason::Abandoned, Reason::Unknown].into_iter().zip(names) {
        let names = PerSeat { x: x.parse().unwrap(), o: o.parse().unwrap() };
        let record = Record::new(game.clone(), Some(names), Some(GameResult::new(Some(Seat::O), reason)));
        Format::ALL.iter().for_each(|&format| reads_back(&record, format));
    }
}

#[test]
fn the_layouts_are_those_that_other_programs_expect() {
    let record = read(b"h8 h9 i7", "", None).unwrap();
    let [sgf, psq, list] = [Format::Sgf, Format::Psq, Format::List].map(|format| write(&record, format).unwrap());
    assert_eq!(sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[0]\n;B[hh];W[hg];B[ii])\n");
    assert_eq!(psq, "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,0\n9,9,0\n-1\n0,Freestyle\n");
    assert_eq!(list, "[Variant \"gomoku\"]\n\n1. h8 h9 2. i7\n");
}

#[test]
fn only_psq_cannot_hold_a_pass() {
    let record = read(b"h8 pass i7", "", None).unwrap();
    reads_back(&record, Format::Sgf);
    reads_back(&record, Format::List);
    assert!(write(&record, Format::Psq).unwrap_err().to_string().contains("no pass"));
}
