//! Whatever a person pastes in place of a link.

#![no_main]

use noughts_protocol::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Link>() {
        Ok(link) => assert!(!link.id.is_empty() && !link.id.contains(char::is_control)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
