//! The limits that an operator can set. Each field is also a flag, and its comment is the flag's help.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::builder::BoolishValueParser;

use crate::values::{period, written};

/// What peers may use. An address is an IPv4 address or an IPv6 /64.
#[derive(Debug, Clone, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct Limits {
    /// Open WebSockets; less if the system allows fewer open files
    #[arg(long, env = "NOUGHTS_MAX_CONNECTIONS", value_name = "N", default_value_t = Limits::default().max_connections)]
    pub max_connections: usize,

    /// Rooms with somebody connected
    #[arg(long, env = "NOUGHTS_MAX_ROOMS", value_name = "N", default_value_t = Limits::default().max_rooms)]
    pub max_rooms: usize,

    /// Computer moves that may wait before new games against it are refused
    #[arg(long, env = "NOUGHTS_MAX_THINKING", value_name = "N", default_value_t = Limits::default().max_thinking)]
    pub max_thinking: usize,

    /// The size of a message from a client
    #[arg(long, env = "NOUGHTS_MAX_MESSAGE_BYTES", value_name = "N", default_value_t = Limits::default().max_message_bytes)]
    pub max_message_bytes: usize,

    /// The time for `hello`, or for an HTTP connection's first request
    #[arg(long, env = "NOUGHTS_HELLO_TIMEOUT", value_name = "DURATION", default_value = written(Limits::default().hello_timeout), value_parser = period)]
    pub hello_timeout: Duration,

    /// The time between the server's pings
    #[arg(long, env = "NOUGHTS_PING_INTERVAL", value_name = "DURATION", default_value = written(Limits::default().ping_interval), value_parser = period)]
    pub ping_interval: Duration,

    /// The silence after which a connection is closed
    #[arg(long, env = "NOUGHTS_SILENCE_TIMEOUT", value_name = "DURATION", default_value = written(Limits::default().silence_timeout), value_parser = period)]
    pub silence_timeout: Duration,

    /// Lift the limits below, which are per connection and per address
    #[arg(long, env = "NOUGHTS_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Messages a second from one connection
    #[arg(long, env = "NOUGHTS_MESSAGES_PER_SECOND", value_name = "N", default_value_t = Limits::default().messages_per_second)]
    pub messages_per_second: NonZeroU32,

    /// Messages at once from one connection
    #[arg(long, env = "NOUGHTS_MESSAGE_BURST", value_name = "N", default_value_t = Limits::default().message_burst)]
    pub message_burst: NonZeroU32,

    /// Open WebSockets from one address (IPv6: one /64), and as many HTTP connections
    #[arg(long, env = "NOUGHTS_CONNECTIONS_PER_ADDRESS", value_name = "N", default_value_t = Limits::default().connections_per_address)]
    pub connections_per_address: usize,

    /// New rooms a minute from one address
    #[arg(long, env = "NOUGHTS_ROOMS_PER_MINUTE", value_name = "N", default_value_t = Limits::default().rooms_per_minute)]
    pub rooms_per_minute: NonZeroU32,

    /// Finished games a minute from one address; past it, no new round starts
    #[arg(long, env = "NOUGHTS_GAMES_PER_MINUTE", value_name = "N", default_value_t = Limits::default().games_per_minute)]
    pub games_per_minute: NonZeroU32,

    /// Unknown codes a minute from one address
    #[arg(long, env = "NOUGHTS_UNKNOWN_CODES_PER_MINUTE", value_name = "N", default_value_t = Limits::default().unknown_codes_per_minute)]
    pub unknown_codes_per_minute: NonZeroU32,

    /// Requests to /api a minute from one address
    #[arg(long, env = "NOUGHTS_API_REQUESTS_PER_MINUTE", value_name = "N", default_value_t = Limits::default().api_requests_per_minute)]
    pub api_requests_per_minute: NonZeroU32,
}

impl Default for Limits {
    fn default() -> Limits {
        let count = |number| NonZeroU32::new(number).expect("no default is zero");
        Limits {
            max_connections: 100_000,
            max_rooms: 50_000,
            max_thinking: 64,
            max_message_bytes: 4096,
            hello_timeout: Duration::from_secs(10),
            ping_interval: Duration::from_secs(20),
            silence_timeout: Duration::from_secs(45),
            no_rate_limits: false,
            messages_per_second: count(50),
            message_burst: count(200),
            connections_per_address: 1000,
            rooms_per_minute: count(300),
            games_per_minute: count(600),
            unknown_codes_per_minute: count(60),
            api_requests_per_minute: count(3000),
        }
    }
}
