//! PlayOK's tags and columns name seats, so the choice of colour decides who played which stones.

use noughts_records::{play_list, read};
use noughts_rules::{Game, Move, Seat, Variant};

const TAGS: &str = "[Site \"PlayOK\"]\n[Black \"ada\"]\n[White \"bo\"]\n";

/// The variant, the moves, who had the black stones and who won; or the problem.
fn summary(text: &str) -> String {
    let record = read(text.as_bytes(), "", None).unwrap();
    if let Some(problem) = record.problem {
        return problem;
    }
    let (game, names) = (record.game, record.names.unwrap());
    let winner = game.outcome().map_or_else(|| record.result.unwrap().winner, |outcome| outcome.winner());
    let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
    format!("{} {}: {} is black, {} wins", game.variant(), moves.join(" "), names[game.first()], names[winner.unwrap()])
}

#[test]
fn the_seat_that_chooses_has_that_colour_and_the_score_goes_by_seat() {
    for (moves, black) in [
        ("1. g7 h7 2. f9 white 3. -- e5 4. k4 k6", "ada"),
        ("1. g7 h7 2. f9 black 3. e5 k4 4. k6", "bo"),
        ("1. g7 h7 2. f9 e5 3. k4 white 4. -- k6", "ada"),
        ("1. g7 h7 2. f9 e5 3. k4 BLACK 4. k6", "bo"),
        ("1. g7 h7 2. f9 e5 3. -- k4 4. black k6", "ada"),
        ("1. g7 h7 2. f9 e5 3. -- k4 4. white -- 5. k6", "bo"),
        ("1. g7 h7 2. f9 e5 3. — k4 4.\nwhite — 5. k6", "bo"),
        ("g7 h7 f9 black e5 k4 k6", "bo"),
        ("g7 – h7 – f9 – black – e5 – k4 – k6", "bo"),
        ("Black g7 White h7 Black f9 White e5 Black k4 White k6", "ada"),
    ] {
        for (score, winner) in [("1-0", "ada"), ("0-1", "bo")] {
            let text = format!("{TAGS}[Result \"{score}\"]\n[GameType \"60,15\"]\n\n{moves} {score}\n");
            assert_eq!(summary(&text), format!("gomoku g7 h7 f9 e5 k4 k6: {black} is black, {winner} wins"), "{moves}");
        }
    }
}

#[test]
fn of_two_offered_fifth_moves_only_the_named_one_is_played() {
    for (rest, expected) in [
        ("white 4. -- g8 5. f7 -- 6. k9 k9 7. -- e4", "g8 k9 e4: ada is black"),
        ("white 4. -- g8 5. f7 -- 6. k9 f7 7. -- k9", "g8 f7 k9: ada is black"),
        ("black 4. g8 f7 5. -- k9 6. f7 -- 7. e4", "g8 f7 e4: bo is black"),
        ("black 4. g8 f7 5. -- k9", "g8: bo is black"),
        ("white 4. -- g8 5. f7 e4", "g8 f7 e4: ada is black"),
    ] {
        let text = format!("{TAGS}\n1. h8 -- 2. i9 -- 3. j6 {rest} 0-1");
        assert_eq!(summary(&text), format!("renju h8 i9 j6 {expected}, bo wins"));
    }
    let typed = |text| play_list(Game::new(Variant::Renju, Seat::X), text).unwrap();
    assert_eq!(typed("1. h8 i9 2. j6 black 3. g8 f7 4. -- k9 5. k9"), typed("h8 i9 j6 g8 k9"));
    assert_eq!(typed("h8 -- i9 -- j6 -- g8 -- f7 -- k9").moves().len(), 6);
}

#[test]
fn an_opening_that_does_not_add_up_is_explained() {
    for (moves, cause) in [
        ("1. h8 -- 2. i9 -- 3. j6 white 4. -- g8 5. f7 -- 6. k9 a1", "a1 isn't one of the offered fifth moves"),
        ("1. g7 h7 2. f9 e5 3. k4 4. white 5. k6", "who chose the colour"),
        ("1. g7 h7 2. f9 e5 3. k4 k6 4. a1 black", "after the opening"),
    ] {
        let said = summary(&format!("{TAGS}\n{moves}"));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn tags_are_read_as_they_are_pasted() {
    for tags in [
        "[Black \"ada\"] [White \"bo\"] [Result \"0-1\"] ",
        "[Black “ada”]\n[White “bo”]\n[Result “0–1”]\n",
        "\"[Black \"\"ada\"\"]\";\n[White\t\"bo\"];;\n[Result \"0-1\"]\n",
    ] {
        let text = format!("{tags}1. g7 h7 2. f9 black 3. e5");
        assert_eq!(summary(&text), "gomoku g7 h7 f9 e5: bo is black, bo wins", "{tags}");
    }
}
