//! Joins a room by its link, and plays one game of random moves.
//!
//! ```sh
//! cargo run -p noughts-client --example bot -- http://127.0.0.1:7878/r/K7M2QX
//! ```

mod random_play;

use std::error::Error;

use noughts_client::{Client, Event, Server};
use noughts_protocol::{ClientMessage, ErrorKind, ServerMessage};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let link = std::env::args().nth(1).ok_or("give a room's link")?;
    let server = Server::of_link(&link).ok_or("that isn't a room's link")?;
    let mut client = Client::connect(server, Some("Random bot".into()), None).await?;
    client.send(ClientMessage::join(link.parse()?, None));

    let mut own_seat = None;
    let mut answered_ply = None;
    loop {
        // The client reconnects and resends by itself, so only the server's messages matter here.
        let Event::Message { message, .. } = client.next().await else { continue };
        match message {
            ServerMessage::Joined { seat, .. } => own_seat = seat,
            ServerMessage::State(state) => {
                let position = &state.position;
                if let Some(result) = &position.result {
                    println!("{}", if result.winner == own_seat { "I won." } else { "I didn't win." });
                    return Ok(());
                }
                // A state may be repeated, and one move answers it.
                if position.turn != own_seat {
                    answered_ply = None;
                } else if answered_ply.replace(position.ply) != Some(position.ply) {
                    client.send(ClientMessage::play_in(&state, random_play::choose(&state).to_string()));
                }
            }
            ServerMessage::Left => return Err("the host freed my seat".into()),
            // After these two the client sends the move again.
            ServerMessage::Error(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::RateLimited) => {
                own_seat.ok_or(error)?;
            }
            ServerMessage::Error(error) if error.kind != ErrorKind::Stale => return Err(error.into()),
            _ => {}
        }
    }
}
