//! Reads a manager's lines while the brain thinks, so that a request to stop is heard at once.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::SyncSender;

use crate::budget::Stop;

const MAX_LINE_BYTES: u64 = 4096;

/// A line in capitals, and the signal that ends any search which it starts.
pub(super) struct Line {
    pub text: String,
    pub stop: Stop,
}

/// Passes lines on until `END`, the end of the input, or the brain's own end.
pub(super) fn read_lines(mut input: impl BufRead, lines: SyncSender<Line>) -> io::Result<()> {
    let (mut stop, mut speaks_yixin) = (Stop::default(), false);
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_ascii_uppercase();
        speaks_yixin |= text.starts_with("YX");
        // Yixin-Board may be closed during a search. A script that ends with `END` still wants its moves thought about.
        if text == "YXSTOP" || (text == "END" && speaks_yixin) {
            std::mem::take(&mut stop).raise();
        }
        if text == "END" || lines.send(Line { text, stop: stop.clone() }).is_err() {
            return Ok(());
        }
    }
}
