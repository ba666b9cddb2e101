//! Keys and groups in the terminal.
