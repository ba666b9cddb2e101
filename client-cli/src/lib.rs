//! The client library, under the name of the terminal program.
//!
//! These types come from [`noughts_client`]. Depend on that crate instead, to build neither the terminal nor the
//! engine.

pub use noughts_client::{AddressError, Client, ClientError, Connection, Event, Fault, Server};
