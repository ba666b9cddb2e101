//! The noughts server: rooms by code over WebSockets, with every move checked and stored before anyone sees it.
//!
//! [`run`] is the whole `noughts-server` program. [`Server`] is the same server inside a program of your own, where it
//! can listen by itself or be nested in your axum app, as `examples/embed.rs` shows.
//!
//! ```
//! use noughts_server::{Config, Server, Storage};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let mut config = Config::new(Storage::folder(folder.path()));
//! config.listen = Some("127.0.0.1:0".parse()?);
//! let server = Server::start(config).await?;
//! assert_ne!(server.address().expect("it listens").port(), 0);
//! server.shutdown().await;
//! # Ok(())
//! # }
//! ```

// Each module uses only those below it.
mod cli;

mod server;

mod net;
mod upkeep;

mod groups;

mod players;

mod events;

mod rooms;

mod runner;

mod node;

mod compute;
mod https;
mod news;
mod push;

mod store;

mod config;

mod limits;
mod metrics;

mod values;

pub use cli::run;
pub use config::{Config, Https, Storage};
/// For [`Config::trusted_proxies`].
pub use ipnet::IpNet;
pub use limits::Limits;
pub use server::{Server, StartError};
