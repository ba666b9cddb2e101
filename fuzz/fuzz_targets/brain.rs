//! What a tournament manager sends to `noughts brain`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // More time would only make the fuzzer wait for searches.
    if String::from_utf8_lossy(bytes).to_ascii_lowercase().contains("timeout_turn") {
        return;
    }
    let script = [b"INFO timeout_turn 0\nINFO max_memory 1\nSTART 7\n", bytes].concat();
    noughts_engine::speak_gomocup(&script[..], std::io::sink()).unwrap();
});
