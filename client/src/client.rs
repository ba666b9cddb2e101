use noughts_protocol::{ClientMessage, Welcome};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use crate::connection::Connection;
use crate::driver::{Command, Driver, now};
use crate::error::ClientError;
use crate::event::Event;
use crate::greeting::Greeting;
use crate::server::Server;
use crate::session::Session;

/// How many events may wait to be read. Past that the client stops reading its socket.
const WAITING_EVENTS: usize = 16;

/// A player's connection to a server, which outlives its sockets. Dropping it disconnects, and keeps the seat.
pub struct Client {
    welcome: Welcome,
    commands: mpsc::UnboundedSender<Command>,
    events: mpsc::Receiver<Event>,
    _task: AbortOnDropHandle<()>,
}

impl Client {
    /// Connects and says hello. This first attempt isn't retried, and takes 13 s at most. The first event is the
    /// `welcome`.
    pub async fn connect(server: Server, name: Option<String>, token: Option<String>) -> Result<Client, ClientError> {
        Client::connect_as(server, Greeting { name, default_name: None, token }).await
    }

    /// Connects as [`connect`](Client::connect) does, but can suggest a name without replacing the stored one.
    pub async fn connect_as(server: Server, greeting: Greeting) -> Result<Client, ClientError> {
        Client::start(server, greeting.into()).await
    }

    /// Connects as the player who asked for this code on another device. The `welcome` has this device's own token.
    pub async fn connect_with_link_code(server: Server, code: &str) -> Result<Client, ClientError> {
        Client::start(server, ClientMessage::hello_with_link_code(code)).await
    }

    async fn start(server: Server, hello: ClientMessage) -> Result<Client, ClientError> {
        let mut connection = Connection::open(&server).await?;
        let (welcome, text) = connection.greet(hello).await?;
        let (commands, command_receiver) = mpsc::unbounded_channel();
        let (event_sender, events) = mpsc::channel(WAITING_EVENTS);
        let driver = Driver {
            server,
            session: Session::new(welcome.clone(), text, now(), rand::random()),
            connection: Some(connection),
            commands: command_receiver,
            events: event_sender,
        };
        let task = AbortOnDropHandle::new(tokio::spawn(driver.run()));
        Ok(Client { welcome, commands, events, _task: task })
    }

    /// The first `welcome`, with the token to keep.
    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    /// Sends a request, now or when the connection is back, and again if its answer is lost.
    pub fn send(&self, request: ClientMessage) {
        let _ = self.commands.send(Command::Send(Box::new(request)));
    }

    /// Cuts short the wait before the next attempt to reconnect.
    pub fn retry_now(&self) {
        let _ = self.commands.send(Command::RetryNow);
    }

    /// Waits for the next event. None follows [`Event::Rejected`] or an `erased`. It is safe to cancel.
    pub async fn next(&mut self) -> Event {
        match self.events.recv().await {
            Some(event) => event,
            None => std::future::pending().await,
        }
    }
}
