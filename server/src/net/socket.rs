//! One WebSocket: frames in and out, the rate of messages, and closing. What the messages mean is the session's business.

use std::error::Error as _;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use noughts_protocol::{ClientMessage, Envelope, Error, ErrorKind, ServerMessage};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::app::{App, Caller};
use super::refused::Refused;
use super::session::{Probe, Session};
use super::timers::{Timer, Timers};
use crate::limits::{Permit, Quota, Rate, TokenBucket};

/// A move is a fifth of this. The buffer grows for a larger message.
const READ_BUFFER_BYTES: usize = 256;
/// Each message is flushed before the next is written, so this only has to hold the largest.
const MAX_WRITE_BUFFER_BYTES: usize = 64 * 1024;
/// How long the peer gets to read a close frame before the connection is reset under it.
const LINGER: Duration = Duration::from_millis(500);

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Caller(quota): Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        let message = "This address takes a WebSocket. If there is a proxy, it must pass the Upgrade header on.";
        return Refused(Error::new(ErrorKind::BadMessage, message)).into_response();
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_WRITE_BUFFER_BYTES)
        .max_message_size(app.config.limits.max_message_bytes)
        .max_frame_size(app.config.limits.max_message_bytes)
        // The connection gets a task of its own, so that the memory of the handshake is freed.
        .on_upgrade(move |socket| async move {
            let full = || Error::new(ErrorKind::ServerFull, "The server is full. Try again in a little while.");
            let own = quota.sockets.try_acquire().ok_or_else(|| Quota::too_many("connections"));
            let permits = own.and_then(|own| Ok([own, app.gate.sockets.try_acquire().ok_or_else(full)?]));
            let full_bucket = TokenBucket::full(Instant::now().into_std());
            let connection = Box::new(Connection {
                socket,
                session: Session::new(app.clone(), quota),
                timers: Timers::new(&app.config.limits),
                messages: full_bucket,
                refusals: full_bucket,
            });
            app.gate.connections.spawn(connection.run(permits));
        })
}

struct Connection {
    socket: WebSocket,
    session: Session,
    timers: Timers,
    messages: TokenBucket,
    /// How many messages past the rate are still answered with a refusal, before the connection is closed.
    refusals: TokenBucket,
}

/// Why a connection ends.
enum Ending {
    /// There is nobody left to send a close frame to.
    PeerIsGone,
    Close {
        code: u16,
        reason: &'static str,
    },
}

/// The next thing for a connection to deal with.
enum Step {
    Send(Message),
    Receive(Message),
    Timer(Timer),
}

fn close<T>(code: u16, reason: &'static str) -> Result<T, Ending> {
    Err(Ending::Close { code, reason })
}

impl Connection {
    async fn run(mut self: Box<Self>, permits: Result<[Permit; 2], Error>) {
        let closing = self.session.closing.clone();
        let ended: Result<(), Ending> = match &permits {
            Ok(_) => match closing.run_until_cancelled(self.exchange_messages()).await {
                Some(ended) => ended,
                None if self.session.app.gate.stopping.is_cancelled() => {
                    close(close_code::RESTART, "the server is restarting")
                }
                None => close(close_code::POLICY, "this token no longer works"),
            },
            // The refusal comes after the upgrade, because a browser can't read a refusal of the upgrade itself.
            Err(refusal) => {
                Box::pin(self.answer(Err(refusal.clone()), None)).await.and(close(close_code::AGAIN, "try again later"))
            }
        };
        self.session.disconnect();
        drop(permits);
        if let Err(Ending::Close { code, reason }) = ended {
            let _ = Box::pin(timeout(LINGER, self.say_goodbye(code, reason))).await;
        }
    }

    /// Runs until the connection must end.
    async fn exchange_messages(&mut self) -> Result<(), Ending> {
        let mut alarm = pin!(sleep_until(Instant::now()));
        loop {
            // Most steps only put a timer off. The alarm is then left alone, and rings early to no effect.
            let (timer, due_at) = self.timers.next(&self.session);
            if due_at < alarm.deadline() || alarm.is_elapsed() {
                alarm.as_mut().reset(due_at);
            }
            // Updates go first, so that the state which a request made is sent before the answer to the next.
            let step = tokio::select! {
                biased;
                text = self.session.next_update() => Step::Send(Message::Text(text)),
                frame = self.socket.recv() => Step::Receive(frame.ok_or(Ending::PeerIsGone)?.map_err(ending_for)?),
                () = &mut alarm => if due_at <= Instant::now() { Step::Timer(timer) } else { continue },
            };
            // The larger steps are boxed, so that a connection at rest doesn't hold the memory that a busy one needs.
            match step {
                Step::Send(frame) => self.send(frame).await?,
                Step::Receive(frame) => Box::pin(self.receive(frame)).await?,
                Step::Timer(timer) => Box::pin(self.ring(timer)).await?,
            }
        }
    }

    async fn receive(&mut self, frame: Message) -> Result<(), Ending> {
        self.timers.restart(Timer::Silence, &self.session.app.config.limits);
        self.session.hear(matches!(frame, Message::Text(_)));
        let Some(Envelope { message, reference }) = self.read(frame)? else { return Ok(()) };
        let answer = match message {
            Ok(request) => self.session.answer(request).await,
            Err(unreadable) => Err(unreadable),
        };
        if let Some(answer) = answer.transpose() {
            return Box::pin(self.answer(answer, reference)).await;
        }
        // The opponents of a commit's moves hear first, since they have a move to make. That takes 7% off the delay.
        tokio::task::yield_now().await;
        match reference {
            Some(_) => Box::pin(self.acknowledge(reference)).await,
            None => Ok(()),
        }
    }

    async fn ring(&mut self, timer: Timer) -> Result<(), Ending> {
        self.timers.restart(timer, &self.session.app.config.limits);
        let ping = Message::Ping(Default::default());
        match timer {
            Timer::NoHello => close(close_code::POLICY, "no hello"),
            Timer::Silence => {
                self.session.fall_silent();
                close(close_code::POLICY, "silent for too long")
            }
            Timer::Ping => self.send(ping).await,
            Timer::SeekAgain => match self.session.seek_again().await {
                Some(moved) => self.answer(moved, None).await,
                None => Ok(()),
            },
            Timer::CheckAttendance => match self.session.check_attendance() {
                Some(Probe::Ping) => self.send(ping).await,
                Some(Probe::RollCall) => self.answer(Ok(ServerMessage::RollCall), None).await,
                None => Ok(()),
            },
        }
    }

    /// Parses a frame, and counts it against the connection's rate. Gives `None` for a frame that is no request.
    fn read(&mut self, frame: Message) -> Result<Option<Envelope<Result<ClientMessage, Error>>>, Ending> {
        let (limits, now) = (&self.session.app.config.limits, Instant::now().into_std());
        let rate = Rate::per_second(limits.messages_per_second, limits.message_burst);
        let is_allowed = limits.no_rate_limits || self.messages.take(rate, now);
        if !is_allowed && !self.refusals.take(Rate::per_minute(limits.message_burst), now) {
            return close(close_code::POLICY, "too many messages");
        }
        let mut envelope = match frame {
            Message::Text(text) => Envelope::parse_request(&text),
            Message::Binary(_) => {
                Envelope::new(Err(Error::new(ErrorKind::BadMessage, "Send JSON in a text frame.")), None)
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(None),
        };
        if !is_allowed {
            envelope.message = Err(Error::new(ErrorKind::RateLimited, "Too many messages. Slow down, then try again."));
        }
        Ok(Some(envelope))
    }

    async fn answer(&mut self, answer: Result<ServerMessage, Error>, reference: Option<i64>) -> Result<(), Ending> {
        if let Err(refusal) = &answer {
            self.session.app.metrics.refused(refusal.kind);
        }
        let envelope = Envelope::new(answer.unwrap_or_else(ServerMessage::Error), reference);
        self.send(Message::text(envelope.to_json())).await?;
        match envelope.message {
            ServerMessage::Erased => close(close_code::NORMAL, "erased"),
            ServerMessage::SignedOut => close(close_code::NORMAL, "signed out"),
            ServerMessage::Error(Error { kind: ErrorKind::UnsupportedProtocol, .. }) => {
                close(close_code::POLICY, "unsupported protocol")
            }
            _ => Ok(()),
        }
    }

    /// The state that the request made is sent first, so that a client has it by the time that it sees the `ack`.
    async fn acknowledge(&mut self, reference: Option<i64>) -> Result<(), Ending> {
        if let Some(update) = tokio::task::unconstrained(self.session.next_from_room()).now_or_never() {
            self.send(Message::Text(update)).await?;
        }
        self.answer(Ok(ServerMessage::Ack), reference).await
    }

    /// A peer that has stopped reading is given as long as one that has stopped writing.
    async fn send(&mut self, frame: Message) -> Result<(), Ending> {
        match timeout(self.session.app.config.limits.silence_timeout, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Ending::PeerIsGone),
        }
    }

    /// Closing a socket with unread input resets it, and the peer may lose what was last sent. So this reads to the end.
    async fn say_goodbye(&mut self, code: u16, reason: &'static str) {
        if self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.is_ok() {
            while let Some(Ok(_)) = self.socket.recv().await {}
            if code == close_code::SIZE {
                // The rest of an oversized message can't be read, so the peer is just given time.
                sleep(LINGER).await;
            }
        }
    }
}

fn ending_for(cause: axum::Error) -> Ending {
    let (code, reason) = match cause.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => (close_code::SIZE, "the message is too large"),
        Some(tungstenite::Error::Utf8(_)) => (close_code::INVALID, "the text isn't UTF-8"),
        Some(tungstenite::Error::Protocol(_)) => (close_code::PROTOCOL, "a malformed frame"),
        _ => return Ending::PeerIsGone,
    };
    Ending::Close { code, reason }
}
