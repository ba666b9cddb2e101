use std::time::Duration;

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, RoomCode, ServerMessage, Welcome};
use noughts_rules::Seat;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use crate::outbox::Outbox;
use crate::{ClientError, Connection, Server};

const FIRST_RETRY: Duration = Duration::from_millis(200);
const LONGEST_RETRY: Duration = Duration::from_secs(5);
/// After `unavailable` or `rate_limited`.
const RESEND_AFTER: Duration = Duration::from_secs(1);

/// What a [`Client`] has to tell.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The server said something.
    #[non_exhaustive]
    Message {
        /// What it said.
        message: ServerMessage,
        /// As it was written. A `welcome` holds the token.
        text: String,
    },
    /// Every request so far has taken effect or been refused.
    Settled,
    /// The link is lost. The client keeps trying, and holds requests until it is back.
    Reconnecting,
    /// The link is back. Unless an error came first, so is the seat, and a state follows.
    Reconnected,
}

/// A player's link to a server, which outlives its sockets. Dropping it disconnects, and keeps the seat.
pub struct Client {
    welcome: Welcome,
    /// `None` asks for a reconnection to be tried now.
    requests: mpsc::UnboundedSender<Option<ClientMessage>>,
    events: mpsc::Receiver<Event>,
    _task: AbortOnDropHandle<()>,
}

impl Client {
    /// Connects and says hello. This first attempt isn't retried. The first event is the `welcome`.
    pub async fn connect(server: Server, name: Option<String>, token: Option<String>) -> Result<Client, ClientError> {
        let mut connection = Connection::open(&server).await?;
        let (welcome, text) = greet(&mut connection, name, token).await?;
        let (requests, request_queue) = mpsc::unbounded_channel();
        let (event_queue, events) = mpsc::channel(16);
        let task = ConnectionTask {
            server,
            welcome: welcome.clone(),
            room: None,
            outbox: Outbox::default(),
            requests: request_queue,
            events: event_queue,
        };
        Ok(Client {
            welcome,
            requests,
            events,
            _task: AbortOnDropHandle::new(tokio::spawn(task.run(connection, text))),
        })
    }

    /// The first `welcome`, with the token to keep.
    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    /// Sends a request, now or when the link is back.
    pub fn send(&self, request: ClientMessage) {
        let _ = self.requests.send(Some(request));
    }

    /// Cuts short the wait before the next attempt to reconnect.
    pub fn retry_now(&self) {
        let _ = self.requests.send(None);
    }

    /// Waits for the next event. Safe to cancel.
    pub async fn next(&mut self) -> Event {
        match self.events.recv().await {
            Some(event) => event,
            None => std::future::pending().await,
        }
    }
}

/// The task behind a [`Client`].
struct ConnectionTask {
    server: Server,
    welcome: Welcome,
    room: Option<(RoomCode, Option<Seat>)>,
    outbox: Outbox,
    requests: mpsc::UnboundedReceiver<Option<ClientMessage>>,
    events: mpsc::Sender<Event>,
}

impl ConnectionTask {
    async fn run(mut self, mut connection: Connection, welcome_text: String) {
        self.relay(ServerMessage::Welcome(self.welcome.clone()), welcome_text).await;
        loop {
            let _ = self.exchange_messages(&mut connection).await;
            drop(connection);
            self.tell(Event::Reconnecting).await;
            connection = Box::pin(self.reconnect()).await;
            self.outbox.send_all_again();
            self.tell(Event::Reconnected).await;
        }
    }

    /// Until the link fails.
    async fn exchange_messages(&mut self, connection: &mut Connection) -> Result<(), ClientError> {
        let mut resend_at = None;
        loop {
            for frame in self.outbox.due() {
                connection.send(&frame).await?;
            }
            tokio::select! {
                Some(request) = self.requests.recv() => request.into_iter().for_each(|request| self.outbox.add(request)),
                () = sleep_until(resend_at.unwrap_or_else(Instant::now)), if resend_at.is_some() => {
                    resend_at = None;
                    self.outbox.send_all_again();
                }
                received = connection.receive() => {
                    let (envelope, text) = received?;
                    let was_waiting = !self.outbox.is_empty();
                    let is_relevant = self.outbox.confirm(&envelope);
                    if resend_at.is_none() && self.outbox.has_any_deferred() {
                        resend_at = Some(Instant::now() + RESEND_AFTER);
                    }
                    if is_relevant {
                        self.relay(envelope.message, text).await;
                    }
                    if was_waiting && self.outbox.is_empty() {
                        self.tell(Event::Settled).await;
                    }
                }
            }
        }
    }

    async fn reconnect(&mut self) -> Connection {
        let mut longest = FIRST_RETRY;
        loop {
            // At random, so that a server's clients don't all return at once.
            let started = Instant::now();
            let wait = longest.mul_f64(rand::random_range(0.25..1.0));
            tokio::select! {
                () = sleep(wait) => {}
                Some(request) = self.requests.recv() => request.into_iter().for_each(|request| self.outbox.add(request)),
            }
            if let Ok(connection) = self.return_to_room().await {
                return connection;
            }
            // An attempt that hung has done the waiting already.
            longest =
                if started.elapsed() > wait + LONGEST_RETRY / 2 { FIRST_RETRY } else { LONGEST_RETRY.min(longest * 2) };
        }
    }

    async fn return_to_room(&mut self) -> Result<Connection, ClientError> {
        let mut connection = Connection::open(&self.server).await?;
        let (name, token) = (self.welcome.player.name.to_string(), self.welcome.token.clone());
        let (welcome, text) = greet(&mut connection, Some(name), Some(token)).await?;
        self.relay(ServerMessage::Welcome(welcome), text).await;
        let Some((code, seat)) = self.room else { return Ok(connection) };
        let request = if seat.is_some() { ClientMessage::join(code, seat) } else { ClientMessage::watch(code) };
        match ask(&mut connection, request).await? {
            (ServerMessage::Error(error), text)
                if matches!(error.kind, ErrorKind::RoomNotFound | ErrorKind::NotAPlayer) =>
            {
                self.room = None;
                if self.outbox.abandon() {
                    self.relay(ServerMessage::Left, Envelope::new(ServerMessage::Left, None).to_json()).await;
                } else {
                    self.relay(ServerMessage::Error(error), text).await;
                }
            }
            (ServerMessage::Error(passing), _) => return Err(passing.into()),
            (joined, text) => self.relay(joined, text).await,
        }
        Ok(connection)
    }

    async fn relay(&mut self, message: ServerMessage, text: String) {
        match &message {
            ServerMessage::Welcome(welcome) => self.welcome = welcome.clone(),
            ServerMessage::Joined { code, seat, .. } => self.room = Some((*code, *seat)),
            ServerMessage::Left => self.room = None,
            // Taking the seat back unasked would have two clients evict each other for ever.
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => {
                self.room = None;
                self.outbox.abandon();
            }
            _ => {}
        }
        self.tell(Event::Message { message, text }).await;
    }

    async fn tell(&self, event: Event) {
        let _ = self.events.send(event).await;
    }
}

async fn greet(
    connection: &mut Connection,
    name: Option<String>,
    token: Option<String>,
) -> Result<(Welcome, String), ClientError> {
    let mut answer = ask(connection, ClientMessage::hello(name, token)).await?;
    loop {
        match answer {
            (ServerMessage::Welcome(welcome), text) => return Ok((welcome, text)),
            (ServerMessage::Error(error), _) => return Err(error.into()),
            _ => answer = answer_from(connection).await?,
        }
    }
}

async fn ask(connection: &mut Connection, request: ClientMessage) -> Result<(ServerMessage, String), ClientError> {
    connection.send(&Envelope::new(request, None)).await?;
    answer_from(connection).await
}

async fn answer_from(connection: &mut Connection) -> Result<(ServerMessage, String), ClientError> {
    loop {
        let (envelope, text) = connection.receive().await?;
        if envelope.message != ServerMessage::Unknown {
            return Ok((envelope.message, text));
        }
    }
}
