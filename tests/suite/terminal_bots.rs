//! `noughts bot`.
