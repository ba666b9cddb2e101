//! The lists of moves that `analyze` and `--moves` take.

#![no_main]

use noughts_rules::{Game, Seat, Variant};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = input;
    let game = Game::new(Variant::ALL[usize::from(choice) % Variant::ALL.len()], Seat::X);
    if let Err(cause) = noughts_records::play_list(game, text) {
        assert!(!cause.to_string().contains(char::is_control));
    }
});
