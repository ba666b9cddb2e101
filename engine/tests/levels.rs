//! Each level's character, and its strength.

use std::collections::BTreeSet;

use noughts_engine::{Computer, Level, analyze};
use noughts_rules::{Game, Seat, Value, Variant};

fn played(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant, Seat::X);
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    game
}

/// Every move that a level makes here, over many seeds.
fn choices(level: Level, game: &Game) -> String {
    let choose = |seed| Computer::new(level, seed).with_budget(30_000).choose(game).unwrap().to_string();
    (0..60).map(choose).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ")
}

/// Games won by X, with the first move alternating.
fn wins(variant: Variant, levels: [Level; 2], games: u64, budget: u64) -> u64 {
    let won_by_x = |&round: &u64| {
        let mut game = Game::new(variant, Seat::first_in_round(round));
        let mut players = levels.map(|level| Computer::new(level, round * 7 + level as u64).with_budget(budget));
        while let Some(next) = players[game.turn() as usize].choose(&game) {
            game.play(next).unwrap();
        }
        game.outcome().unwrap().winner() == Some(Seat::X)
    };
    (1..=games).filter(won_by_x).count() as u64
}

#[test]
fn normal_takes_a_win_before_it_blocks() {
    for variant in [Variant::Infinite, Variant::Classic] {
        assert_eq!(choices(Level::Normal, &played(variant, "a1 a2 b1")), "c1");
        assert_eq!(choices(Level::Normal, &played(variant, "a1 a2 b1 b2")), "c1");
    }
    assert_eq!(choices(Level::Normal, &played(Variant::Gomoku, "h8 g8 i8 a1 j8 a3 k8")), "l8");
    assert_eq!(choices(Level::Normal, &played(Variant::Gomoku, "h8 a1 i8 a2 j8 a3 k8 a4 o1")), "a5");
}

#[test]
fn easy_finds_a_win_about_as_often_as_its_dice_say() {
    let game = played(Variant::Infinite, "a1 a2 b1 b2");
    let found = (0..2000).filter(|&seed| Computer::new(Level::Easy, seed).choose(&game) == "c1".parse().ok()).count();
    // One move in four as `normal`, and one in five of the rest by luck.
    assert!((720..880).contains(&found), "{found}");
}

#[test]
fn hard_sets_the_trap_that_normal_falls_for_and_avoids_it() {
    // O's oldest piece is a1. If X plays c1 beside b1, a1 is X's for the taking as soon as O has moved.
    assert_eq!(choices(Level::Hard, &played(Variant::Infinite, "a2 a1 c2 b3 b1 b2")), "c1");
    // A move earlier, O's b2 allows that. `normal` sees nothing wrong with it.
    let last_chance = played(Variant::Infinite, "a2 a1 c2 b3 b1");
    assert!(!choices(Level::Hard, &last_chance).contains("b2"));
    assert_eq!(choices(Level::Normal, &last_chance), "a3 b2 c1 c3");
}

#[test]
fn the_levels_are_a_ladder() {
    assert!(wins(Variant::Infinite, [Level::Normal, Level::Easy], 200, u64::MAX) >= 130);
    assert!(wins(Variant::Infinite, [Level::Hard, Level::Normal], 100, u64::MAX) >= 80);
    assert!(wins(Variant::Infinite, [Level::Perfect, Level::Hard], 20, u64::MAX) >= 14);
    assert!(wins(Variant::Gomoku, [Level::Hard, Level::Normal], 6, 20_000) >= 5);
    assert!(wins(Variant::Renju, [Level::Hard, Level::Normal], 6, 20_000) >= 5);
}

#[test]
fn tricky_wins_most_games_against_normal_but_not_all() {
    let infinite = wins(Variant::Infinite, [Level::Tricky, Level::Normal], 1000, u64::MAX);
    let gomoku = wins(Variant::Gomoku, [Level::Tricky, Level::Normal], 400, u64::MAX);
    assert!((750..=900).contains(&infinite) && (300..=360).contains(&gomoku), "{infinite} {gomoku}");
    assert!(wins(Variant::Infinite, [Level::Hard, Level::Tricky], 100, u64::MAX) >= 70);
}

#[test]
fn where_only_five_wins_no_level_makes_six_or_fears_it() {
    // g8 would make six for X, and O threatens five on a5.
    let six_or_block = played(Variant::GomokuExact, "d8 a1 e8 a2 f8 a3 h8 o15 i8 a4");
    for level in [Level::Normal, Level::Tricky, Level::Hard] {
        assert_eq!(choices(level, &six_or_block), "a5");
    }
    // O's open three wins, since X's g8 threatens nothing.
    let (_, value) = analyze(&played(Variant::GomokuExact, "d8 c2 e8 d2 f8 e2 h8 c8 i8"))[0];
    assert_eq!(value, Value::Win(3));
}

#[test]
fn perfect_plays_only_the_best_moves_and_each_of_them() {
    assert_eq!(choices(Level::Perfect, &played(Variant::Infinite, "")), "a2 b1 b3 c2");
    assert_eq!(choices(Level::Perfect, &played(Variant::Classic, "b2")), "a1 a3 c1 c3");
    assert_eq!(wins(Variant::Classic, [Level::Hard, Level::Perfect], 20, u64::MAX), 0);
}

#[test]
fn every_level_finishes_every_game_with_allowed_moves() {
    for &variant in Variant::ALL {
        for &level in Level::of(variant) {
            assert!(wins(variant, [level, Level::Easy], 2, 3_000) <= 2);
        }
    }
}

#[test]
fn the_threat_search_sees_wins_by_fours_and_by_threes() {
    let best = |variant, moves| {
        let (option, value) = analyze(&played(variant, moves))[0];
        (option.to_string(), value)
    };
    assert_eq!(best(Variant::Gomoku, "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15"), ("h8".into(), Value::Win(5)));
    let two_twos = "f8 a1 g8 a15 h6 o1 h7 o15";
    assert_eq!(best(Variant::Gomoku, two_twos), ("h8".into(), Value::Win(5)));
    assert_ne!(best(Variant::Renju, two_twos).0, "h8");
}

#[test]
fn the_second_player_wins_renju_by_a_four_that_may_not_be_blocked() {
    // h8 would be the first player's double three.
    let four = "l12".parse().unwrap();
    let wins_at_once =
        |variant| analyze(&played(variant, "f8 i9 g8 j10 h6 k11 h7 a1 m13")).contains(&(four, Value::Win(3)));
    assert!(wins_at_once(Variant::Renju));
    assert!(!wins_at_once(Variant::Gomoku));
}
