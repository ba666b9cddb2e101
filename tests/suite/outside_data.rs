//! Other programs' answers and tournament records, which have no licence to be kept here.
//! `NOUGHTS_DATA` names their folder.

use std::fs;
use std::path::PathBuf;

use noughts_engine::{Computer, Level, analyze};
use noughts_rules::{Game, Outcome, Seat, Value as MoveValue, Variant};
use noughts_tests::peer::text;
use noughts_tests::process::repository;
use noughts_tests::terminal::User;
use serde_json::Value;

fn data(name: &str) -> PathBuf {
    repository().join(std::env::var_os("NOUGHTS_DATA").expect("NOUGHTS_DATA")).join(name)
}

fn games(file: &str, count: usize) -> Vec<(Value, Game)> {
    let played = |line: &str| {
        let record: Value = serde_json::from_str(line).unwrap();
        let mut game = Game::new(record["variant"].as_str().map_or(Variant::Renju, |id| id.parse().unwrap()), Seat::X);
        text(&record["moves"]).split(' ').for_each(|notation| game.play(notation.parse().unwrap()).unwrap());
        (record, game)
    };
    let games: Vec<_> = fs::read_to_string(data(file)).unwrap().lines().map(played).collect();
    assert_eq!(games.len(), count);
    games
}

#[test]
#[ignore = "needs outside data"]
fn forbidden_points_agree_with_two_other_programs() {
    for (record, game) in games("renju-forbidden.jsonl", 325) {
        let mut expected: Vec<_> =
            record["forbidden"].as_array().unwrap().iter().map(|cell| text(cell).parse().unwrap()).collect();
        let mut locked = game.locked();
        expected.sort();
        locked.sort();
        assert_eq!(locked, expected, "{record}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn tournament_games_end_as_recorded() {
    for (record, game) in games("five-in-a-row-games.jsonl", 150) {
        assert_eq!(
            game.outcome().and_then(Outcome::winner),
            Some(if record["winner"] == "first" { Seat::X } else { Seat::O })
        );
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_forced_win_is_proved_and_then_won() {
    for (record, mut game) in games("forced-wins.jsonl", 60) {
        let (attacker, within) = (game.turn(), record["wins_within_plies"].as_u64().unwrap());
        assert!(matches!(analyze(&game)[0].1, MoveValue::Win(plies) if u64::from(plies) <= within), "{record}");
        let (start, mut hard) = (game.moves().len(), Computer::new(Level::Hard, 0));
        while let Some(next) = hard.choose(&game) {
            game.play(next).unwrap();
        }
        assert!(
            game.outcome().unwrap().winner() == Some(attacker) && (game.moves().len() - start) as u64 <= within,
            "{record}"
        );
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_psq_record_opens_to_its_last_move_or_names_the_line_that_stops_it() {
    let (user, files) =
        (User::default(), fs::read_dir(data("psq")).unwrap().map(|file| file.unwrap().path()).collect::<Vec<_>>());
    assert_eq!(files.len(), 20);
    for path in files {
        let moves =
            fs::read_to_string(&path).unwrap().lines().skip(1).filter(|line| line.matches(',').count() == 2).count();
        let mut replay = user.start(&format!("replay --json {}", path.display()), "");
        let is_whole = replay.finish().success();
        let shown = serde_json::from_str::<Value>(&replay.stdout()).unwrap()["moves"].as_array().unwrap().len();
        let complaint = replay.stderr();
        // Tournaments record a last move that loses by being illegal.
        let has_excuse = shown + 1 == moves;
        assert!(
            if is_whole { shown == moves } else { has_excuse && complaint.contains(&format!("line {}: ", shown + 2)) },
            "{complaint}"
        );
    }
}
