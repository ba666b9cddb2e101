//! Enters an event by its link, and plays random moves in every game until the event is finished.
//!
//! ```sh
//! cargo run -p noughts-client --example event_bot -- http://127.0.0.1:7878/e/K7M2QX "Random bot"
//! ```

mod random_play;

use std::error::Error;

use noughts_client::{Client, Event, Server};
use noughts_protocol::{ClientMessage, EventStatus, PauseCause, ServerMessage};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let link = arguments.next().ok_or("give an event's link")?;
    let name = arguments.next().unwrap_or_else(|| "Random bot".into());
    let server = Server::of_link(&link).ok_or("that isn't an event's link")?;
    let enter = ClientMessage::join_event(link.parse()?, true);
    let mut client = Client::connect(server, Some(name), None).await?;
    client.send(enter.clone());

    let (mut has_entered, mut pairing, mut own_seat, mut answered) = (false, None, None, None);
    loop {
        // After a lost connection the client returns to its room and its event by itself.
        let Event::Message { message, .. } = client.next().await else { continue };
        match message {
            ServerMessage::Event(event) => {
                has_entered = true;
                let me = event.me.ok_or("I am no longer in this event")?;
                if event.status == EventStatus::Finished {
                    println!("I finished at rank {} of {}.", me.standing.rank, event.entrants);
                    return Ok(());
                }
                if me.paused == Some(PauseCause::NoShow) {
                    client.send(enter.clone());
                }
                // The last room needs no `leave`, which would forfeit a pairing that isn't done.
                if let Some(room) = me.room
                    && pairing.replace(room) != Some(room)
                {
                    client.send(ClientMessage::join(room, me.seat));
                }
            }
            ServerMessage::Joined { seat, .. } => own_seat = seat,
            ServerMessage::State(state) if own_seat.is_some() && state.position.turn == own_seat => {
                // A state may be repeated, and one move answers it.
                let moment = (state.code, state.round, state.position.ply);
                if answered.replace(moment) != Some(moment) {
                    client.send(ClientMessage::play_in(&state, random_play::choose(&state).to_string()));
                }
            }
            ServerMessage::Error(error) if !has_entered => return Err(error.into()),
            ServerMessage::Error(error) => eprintln!("{error}"),
            _ => {}
        }
    }
}
