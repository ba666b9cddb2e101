//! The swap2 opening.

use noughts_rules::Seat::{O, X};
use noughts_rules::{Game, Opening, OpeningError, OpeningStep, Refusal, Variant};

fn after(variant: Variant, actions: &str) -> Result<Game, Refusal> {
    let mut game = Game::new(variant, X).with_opening(Opening::Swap2).unwrap();
    actions.split_whitespace().try_for_each(|text| game.act(text.parse().unwrap())).map(|()| game)
}

#[test]
fn each_step_has_its_actor_and_each_choice_its_black() {
    use OpeningStep::*;
    for (actions, step, turn, black) in [
        ("", Some(PlaceThree), X, X),
        ("h8", Some(PlaceThree), X, X),
        ("h8 a1 i8", Some(ChooseOrAdd), O, X),
        ("h8 a1 i8 black", None, X, O),
        ("h8 a1 i8 white", None, O, X),
        ("h8 a1 i8 add_two a3", Some(PlaceTwo), O, X),
        ("h8 a1 i8 add_two a3 j8", Some(Choose), X, X),
        ("h8 a1 i8 add_two a3 j8 black", None, O, X),
        ("h8 a1 i8 add_two a3 j8 white a5", None, O, O),
    ] {
        let game = after(Variant::Gomoku, actions).unwrap();
        assert_eq!(
            (game.opening_step(), game.turn(), game.first(), game.opener()),
            (step, turn, black, X),
            "{actions}"
        );
        assert!(actions.is_empty() || game.mark("h8".parse().unwrap()) == Some(black), "{actions}");
        assert_eq!(game.actions().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), actions);
        assert_eq!(game.rewound_to(game.moves().len()), game);
        assert!(game.legal_actions().into_iter().all(|action| game.clone().act(action).is_ok()), "{actions}");
    }
}

#[test]
fn a_move_is_no_choice_and_a_choice_no_move() {
    for (actions, refusal) in [
        ("black", Refusal::NoSuchChoice),
        ("h8 pass", Refusal::StoneDue),
        ("h8 a1 i8 a3", Refusal::ChoiceDue),
        ("h8 a1 i8 black white", Refusal::NoSuchChoice),
        ("h8 a1 i8 add_two a3 j8 add_two", Refusal::NoSuchChoice),
    ] {
        assert_eq!(after(Variant::Renju, actions), Err(refusal), "{actions}");
    }
    assert_eq!(Game::new(Variant::Five, X).with_opening(Opening::Swap2), Err(OpeningError::UnfitGame));
}

#[test]
fn renjus_limits_go_with_the_black_stones() {
    let game = after(Variant::Renju, "h8 a1 i8 black a3 j9 a5 j10 a7").unwrap();
    assert_eq!((game.turn(), game.locked()), (O, vec!["j8".parse().unwrap()]));
}
