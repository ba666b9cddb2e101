//! A typed client for noughts servers, over `ws` and `wss`.
//!
//! [`Client`] keeps a player in their room: it notices a dead link, reconnects, takes its seat back and resends
//! what was never confirmed. [`Connection`] is one socket with none of that, and [`Server`] names a server and
//! reads its HTTP routes. `examples/bot.rs` is a whole bot.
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
//!             client.send(ClientMessage::play(state.round, state.position.ply, "b2"));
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
mod error;
mod http;
mod outbox;
mod server;
mod tls;

pub use client::{Client, Event};
pub use connection::Connection;
pub use error::ClientError;
pub use server::{AddressError, Server};
