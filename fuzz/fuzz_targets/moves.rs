//! Moves, and the games that they make. The first byte chooses the game.

#![no_main]

use noughts_rules::{Game, Move, Seat, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let mut game = Game::new(Variant::ALL[usize::from(choice) % Variant::ALL.len()], Seat::X);
    for text in String::from_utf8_lossy(rest).split(',') {
        let Ok(next) = text.parse::<Move>() else { continue };
        assert_eq!(next.to_string().parse(), Ok(next));
        let before = game.clone();
        assert_eq!(game.play(next).is_err(), game == before);
    }
    assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
});
