//! A typed client for noughts servers, over `ws` and `wss`.
//!
//! [`Client`] keeps a player in their room and their event: it notices a dead link, reconnects, takes its seat back
//! and resends whatever wasn't answered. [`Session`] is that logic without any I/O, [`Connection`] is one socket with
//! none of it, and [`Server`] names a server and reads its HTTP routes. `examples/bot.rs` is a whole bot, and
//! `examples/event_bot.rs` is one that enters events.
//!
//! `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` are honoured, except that a plain `http` server on the local network is
//! always dialled directly.
//!
//! ```
//! use noughts_client::{Client, ClientError, Event, Server};
//! use noughts_protocol::{ClientMessage, RoomCode, ServerMessage};
//!
//! /// Takes a seat, and opens in the centre.
//! async fn play(server: Server, code: RoomCode) -> Result<(), ClientError> {
//!     let mut client = Client::connect(server, Some("Ada".into()), None).await?;
//!     client.send(ClientMessage::join(code, None));
//!     loop {
//!         if let Event::Message { message: ServerMessage::State(state), .. } = client.next().await {
//!             client.send(ClientMessage::play_in(&state, "b2"));
//!             return Ok(());
//!         }
//!     }
//! }
//!
//! let link = "https://example.org/games/r/k7m2qx";
//! let server = Server::of_link(link).expect("it is a link");
//! assert_eq!(server.to_string(), "https://example.org/games");
//! assert_eq!(link.parse::<RoomCode>()?.spaced(), "K7M 2QX");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod connection;
mod driver;
mod error;
mod event;
mod greeting;
mod http;
mod server;
mod session;

pub use client::Client;
pub use connection::Connection;
pub use error::{ClientError, Fault};
pub use event::Event;
pub use greeting::Greeting;
pub use server::{AddressError, Server};
pub use session::{Session, Step};
