//! The files that `noughts replay` opens.

#![no_main]

// It is private to the terminal program, and depends on nothing else in it.
#[allow(dead_code)]
#[path = "../../client-cli/src/bin/noughts/files/transcript.rs"]
mod transcript;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = transcript::read(bytes, None) {
        assert_eq!(read.game.rewound_to(usize::MAX), read.game);
        assert!(read.problem.is_none_or(|problem| problem.starts_with("line ") || problem.starts_with("move ")));
    }
});
