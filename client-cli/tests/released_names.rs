//! Everything that version 0.1.0 exported, used as its users did. It only has to compile.
//!
//! These types now live in `noughts-client`, and cargo-semver-checks doesn't follow a re-export into another crate.

use std::path::Path;

use noughts::{AddressError, Client, ClientError, Connection, Event, Server};
use noughts_protocol::{ClientMessage, Envelope, ServerMessage, Welcome};

async fn use_everything() -> Result<(), Box<dyn std::error::Error>> {
    let server: Result<Server, AddressError> = "127.0.0.1:7878".parse();
    let server: Server = server?.trusting(Path::new("ca.pem"))?;
    let _: (Option<Server>, bool, String) = (Server::of_link(""), server.is_loopback(), server.to_string());
    match server.get::<Vec<String>>("/api/variants").await {
        Err(ClientError::Unreachable { server, cause, .. }) => {
            drop::<(String, Box<dyn std::error::Error + Send + Sync>)>((server, cause))
        }
        Err(ClientError::Refused(error)) => drop(ClientError::from(error)),
        _ => {}
    }

    let mut connection = Connection::open(&server).await?;
    connection.send(&Envelope::new(ClientMessage::Ping, None)).await?;
    let _: (Envelope<ServerMessage>, String) = connection.receive().await?;

    let mut client = Client::connect(server, None, None).await?;
    let _: &Welcome = client.welcome();
    client.send(ClientMessage::Leave);
    client.retry_now();
    match client.next().await {
        Event::Message { message, text, .. } => drop::<(ServerMessage, String)>((message, text)),
        other => assert!([Event::Settled, Event::Reconnecting, Event::Reconnected].contains(&other.clone())),
    }
    Ok(())
}

#[test]
fn the_released_names_still_compile() {
    fn crosses_threads<T: Send + Sync + Unpin>() {}
    crosses_threads::<(AddressError, Client, ClientError, Connection, Event, Server)>();
    drop::<Box<dyn Future<Output = _> + Send>>(Box::new(use_everything()));
}
