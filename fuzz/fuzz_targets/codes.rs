//! Room codes and share links.

#![no_main]

use noughts_protocol::RoomCode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<RoomCode>() {
        Ok(code) => {
            assert_eq!(code.spaced().to_lowercase().parse(), Ok(code));
            assert_eq!(format!("https://example.org/r/{code}/?{text}").parse(), Ok(code));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
