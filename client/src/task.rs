//! The task behind a `Client`. It exchanges messages until the connection fails, and then makes another.

use std::time::Duration;

use noughts_protocol::{ClientMessage, Envelope, Error, ErrorKind, RoomCode, ServerMessage, Welcome};
use noughts_rules::Seat;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use crate::backoff::Backoff;
use crate::connection::Connection;
use crate::error::{ClientError, Fault};
use crate::event::Event;
use crate::outbox::Outbox;
use crate::server::Server;

/// The longest wait between attempts to reconnect during a timed game, where the wait may be charged to the player.
const LONGEST_WAIT_ON_THE_CLOCK: Duration = Duration::from_millis(500);

pub(crate) enum Command {
    Send(ClientMessage),
    RetryNow,
}

pub(crate) struct ConnectionTask {
    server: Server,
    welcome: Welcome,
    room: Option<Membership>,
    /// The code of the event that is being followed.
    followed: Option<RoomCode>,
    /// The latest `attend`, which is said again on each new connection and at each roll call.
    attendance: Option<ClientMessage>,
    is_attendance_due: bool,
    /// Whether the latest state was of a game under way that has a clock.
    is_on_the_clock: bool,
    outbox: Outbox,
    backoff: Backoff,
    commands: mpsc::UnboundedReceiver<Command>,
    events: mpsc::Sender<Event>,
}

/// What it takes to return to a room.
#[derive(Clone, Copy)]
struct Membership {
    code: RoomCode,
    seat: Option<Seat>,
    /// Of the request that entered it. The server compares it, so that a return never displaces a later entry.
    key: Option<u64>,
}

impl ConnectionTask {
    pub fn new(
        server: Server,
        welcome: Welcome,
        commands: mpsc::UnboundedReceiver<Command>,
        events: mpsc::Sender<Event>,
    ) -> ConnectionTask {
        let (outbox, backoff) = (Outbox::default(), Backoff::new());
        ConnectionTask {
            server,
            welcome,
            room: None,
            followed: None,
            attendance: None,
            is_attendance_due: false,
            is_on_the_clock: false,
            outbox,
            backoff,
            commands,
            events,
        }
    }

    pub async fn run(mut self, mut connection: Connection, welcome_text: String) {
        self.relay(ServerMessage::Welcome(self.welcome.clone()), welcome_text).await;
        loop {
            let connected_at = Instant::now();
            if self.exchange_messages(connection).await.is_ok() {
                return;
            }
            self.report(Event::Reconnecting).await;
            connection = match Box::pin(self.reconnect(connected_at)).await {
                Ok(connection) => connection,
                Err(rejection) => return self.report(Event::Rejected(rejection)).await,
            };
            self.outbox.send_all_again();
            self.is_attendance_due = true;
            // Without playing, so that a pause isn't undone. An event that has lapsed is asked for only once.
            if let Some(code) = self.followed.take() {
                self.outbox.add_first(ClientMessage::join_event(code, false));
            }
            self.report(Event::Reconnected).await;
        }
    }

    /// Until the connection fails, or its token is given up.
    async fn exchange_messages(&mut self, mut connection: Connection) -> Result<(), ClientError> {
        loop {
            if std::mem::take(&mut self.is_attendance_due)
                && let Some(attend) = self.attendance.clone()
            {
                connection.send(&Envelope::new(attend, None)).await?;
            }
            for frame in self.outbox.take_due(Instant::now()) {
                connection.send(&frame).await?;
            }
            let wake_at = self.outbox.next_deadline();
            // Biased, so that an answer that has arrived is read before it is found to be late.
            tokio::select! {
                biased;
                Some(command) = self.commands.recv() => self.accept(command),
                received = connection.receive() => {
                    let (envelope, text) = received?;
                    let is_last = matches!(envelope.message, ServerMessage::Erased | ServerMessage::SignedOut);
                    self.receive(envelope, text).await;
                    if is_last {
                        return Ok(());
                    }
                }
                () = sleep_until(wake_at.unwrap_or_else(Instant::now)), if wake_at.is_some() => {
                    if self.outbox.is_overdue(Instant::now()) {
                        return Err(self.server.unreachable(Fault::NoAnswer));
                    }
                }
            }
        }
    }

    fn accept(&mut self, command: Command) {
        match command {
            Command::Send(attend @ ClientMessage::Attend { .. }) => {
                self.attendance = Some(attend);
                self.is_attendance_due = true;
            }
            Command::Send(request) => self.outbox.add(request),
            Command::RetryNow => {}
        }
    }

    async fn receive(&mut self, envelope: Envelope<ServerMessage>, text: String) {
        if envelope.message == ServerMessage::RollCall {
            self.is_attendance_due = true;
            return;
        }
        if let ServerMessage::Joined { code, seat, .. } = envelope.message {
            if self.room.is_some_and(|room| room.code != code) {
                self.outbox.drop_room_requests_before(envelope.reference);
            }
            let key = match envelope.reference {
                Some(_) => self.outbox.key_of(envelope.reference),
                // A seeker who is moved unasked is seated under the seek's key.
                None => self.room.and_then(|room| room.key),
            };
            self.room = Some(Membership { code, seat, key });
        }
        let was_waiting = !self.outbox.is_empty();
        if self.outbox.confirm(&envelope, Instant::now()) {
            self.relay(envelope.message, text).await;
        }
        if was_waiting && self.outbox.is_empty() {
            self.report(Event::Settled).await;
        }
    }

    /// Fails only if the server will never take this player back.
    async fn reconnect(&mut self, mut last_attempt: Instant) -> Result<Connection, Error> {
        loop {
            let mut wait = self.backoff.after(last_attempt.elapsed());
            if self.is_on_the_clock && self.room.is_some_and(|room| room.seat.is_some()) {
                wait = wait.min(LONGEST_WAIT_ON_THE_CLOCK);
            }
            tokio::select! {
                () = sleep(wait) => {}
                Some(command) = self.commands.recv() => self.accept(command),
            }
            last_attempt = Instant::now();
            match self.connect_again().await {
                Ok(connection) => return Ok(connection),
                Err(ClientError::Refused(error))
                    if matches!(error.kind, ErrorKind::BadToken | ErrorKind::NotAllowed) =>
                {
                    return Err(error);
                }
                Err(_) => {}
            }
        }
    }

    async fn connect_again(&mut self) -> Result<Connection, ClientError> {
        let mut connection = Connection::open(&self.server).await?;
        let hello = ClientMessage::hello(Some(self.welcome.player.name.to_string()), Some(self.welcome.token.clone()));
        let (welcome, text) = connection.greet(hello).await?;
        self.relay(ServerMessage::Welcome(welcome), text).await;
        if let Some(room) = self.room {
            self.return_to(room, &mut connection).await?;
        }
        Ok(connection)
    }

    async fn return_to(&mut self, room: Membership, connection: &mut Connection) -> Result<(), ClientError> {
        let request = match room.seat {
            Some(seat) => ClientMessage::reconnect(room.code, seat, room.key),
            None => ClientMessage::watch(room.code),
        };
        let (mut answer, mut text) = connection.ask(request).await?;
        if let ServerMessage::Error(error) = &answer {
            if !matches!(error.kind, ErrorKind::RoomNotFound | ErrorKind::NotAPlayer | ErrorKind::Replaced) {
                return Err(error.clone().into());
            }
            // The seat is gone because a `leave` worked, though its answer was lost.
            if self.outbox.holds_leave() && error.kind != ErrorKind::Replaced {
                answer = ServerMessage::Left;
                text = Envelope::new(ServerMessage::Left, None).to_json();
            }
            self.forget_room();
        }
        self.relay(answer, text).await;
        Ok(())
    }

    async fn relay(&mut self, message: ServerMessage, text: String) {
        match &message {
            ServerMessage::Welcome(welcome) => self.welcome = welcome.clone(),
            ServerMessage::Left => self.room = None,
            ServerMessage::State(state) => {
                self.is_on_the_clock = state.clock.is_some() && state.position.turn.is_some()
            }
            ServerMessage::EventJoined { code, .. } => self.followed = Some(*code),
            // Taking the seat back unasked would have two clients evict each other for ever.
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => self.forget_room(),
            _ => {}
        }
        self.report(Event::Message { message, text }).await;
    }

    fn forget_room(&mut self) {
        self.room = None;
        self.outbox.drop_room_requests();
    }

    async fn report(&self, event: Event) {
        let _ = self.events.send(event).await;
    }
}
