//! One WebSocket: frames in and out, heartbeats, the message rate, and closing.

use std::error::Error as _;
use std::future::{poll_fn, ready};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::{IntoResponse, Response};
use futures_util::{FutureExt, StreamExt};
use noughts_protocol::{ClientMessage, Envelope, Error, ErrorKind, ServerMessage};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::app::{App, Caller};
use super::refused::Refused;
use super::session::{CHECK_INTERVAL, Probe, Session};
use super::wakeup::Wakeup;
use crate::limits::{Account, Permit, Rate, TokenBucket};

/// A move is a fifth of this. The buffer grows for a larger message.
const READ_BUFFER_BYTES: usize = 256;
/// Each message is flushed before the next is written, so this only has to hold the largest.
const MAX_WRITE_BUFFER_BYTES: usize = 64 * 1024;
/// How long the peer gets to read a close frame before the connection is reset under it.
const LINGER: Duration = Duration::from_millis(500);
/// How often a waiting seeker looks for another who is waiting too.
const SEEK_INTERVAL: Duration = Duration::from_secs(1);

/// Why a connection ends: with a close frame, or without because the peer is gone.
type Ending = Option<(u16, &'static str)>;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Caller(account): Caller,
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
        // A task of its own, so that the memory of the handshake is freed.
        .on_upgrade(move |socket| async move {
            let full = || Error::new(ErrorKind::ServerFull, "The server is full. Try again in a little while.");
            let own = account.sockets.try_acquire().ok_or_else(|| Account::too_many("connections"));
            let permits = own.and_then(|own| Ok([own, app.sockets.try_acquire().ok_or_else(full)?]));
            let now = Instant::now().into_std();
            let (messages, refusals) = (TokenBucket::full(now), TokenBucket::full(now));
            let connection = Connection { socket, session: Session::new(app.clone(), account), messages, refusals };
            app.connections.spawn(Box::new(connection).run(permits));
        })
}

struct Connection {
    socket: WebSocket,
    session: Session,
    messages: TokenBucket,
    /// Messages past the rate that are answered before the connection is closed.
    refusals: TokenBucket,
}

impl Connection {
    async fn run(mut self: Box<Self>, permits: Result<[Permit; 2], Error>) {
        let ending = match &permits {
            Ok(_) => self.pump().await,
            // After the upgrade, because a browser can't read a refusal of it.
            Err(refusal) => match Box::pin(self.answer(Err(refusal.clone()), None)).await {
                Ok(()) => Some((close_code::AGAIN, "try again later")),
                Err(ending) => ending,
            },
        };
        self.session.disconnect();
        drop(permits);
        if let Some((code, reason)) = ending {
            let _ = Box::pin(timeout(LINGER, self.close(code, reason))).await;
        }
    }

    async fn pump(&mut self) -> Ending {
        let app = self.session.app.clone();
        let limits = &app.config.limits;
        let opened = Instant::now();
        let (mut heard_at, mut ping_at) = (opened, opened + limits.ping_interval);
        let mut timer = pin!(sleep_until(opened));
        let mut has_just_sent = false;
        let closing = self.session.closing.clone();
        let mut closing = pin!(async {
            closing.cancelled().await;
            if app.stopping.is_cancelled() { STOPPING } else { SIGNED_OUT }
        });
        let (socket_wakeup, closing_wakeup) = (Wakeup::for_this_task().await, Wakeup::for_this_task().await);
        let mut closing = poll_fn(|_| closing_wakeup.poll(|context| closing.as_mut().poll(context)));
        let (mut seek_at, mut attendance_check_at) = (opened, opened);
        loop {
            let is_seeking = self.session.is_seeking();
            if is_seeking && seek_at < timer.deadline() {
                timer.as_mut().reset(seek_at);
            }
            let is_following = self.session.is_following_event();
            if is_following && attendance_check_at < timer.deadline() {
                timer.as_mut().reset(attendance_check_at);
            }
            // States and requests take turns, so that a flood of either can't starve the other.
            let is_requests_turn = std::mem::take(&mut has_just_sent);
            let next_frame = poll_fn(|_| socket_wakeup.poll(|context| self.socket.poll_next_unpin(context)));
            let step = tokio::select! {
                biased;
                ending = &mut closing => return ending,
                text = self.session.next_update(), if !is_requests_turn => Step::Send(Message::Text(text)),
                frame = next_frame => match frame {
                    Some(Ok(frame)) => Step::Receive(frame),
                    Some(Err(cause)) => return ending_for(&cause),
                    None => return None,
                },
                () = ready(()), if is_requests_turn => continue,
                () = &mut timer => {
                    let (now, silent_at) = (Instant::now(), heard_at + limits.silence_timeout);
                    let hello_due = if self.session.has_greeted() { silent_at } else { opened + limits.hello_timeout };
                    if now >= silent_at.min(hello_due) {
                        return Some((close_code::POLICY, if now >= silent_at { "silent for too long" } else { "no hello" }));
                    }
                    let pings = now >= ping_at;
                    if pings {
                        ping_at = now + limits.ping_interval;
                    }
                    timer.as_mut().reset(ping_at.min(silent_at).min(hello_due));
                    if pings {
                        Step::Send(Message::Ping(Default::default()))
                    } else if is_seeking && now >= seek_at {
                        seek_at = now + SEEK_INTERVAL;
                        Step::Seek
                    } else if is_following && now >= attendance_check_at {
                        attendance_check_at = now + CHECK_INTERVAL;
                        Step::Send(match self.session.check_attendance() {
                            Some(Probe::Ping) => Message::Ping(Default::default()),
                            Some(Probe::RollCall) => Message::text(Envelope::new(ServerMessage::RollCall, None).to_json()),
                            None => continue,
                        })
                    } else {
                        continue;
                    }
                }
            };
            let done = match step {
                Step::Send(frame) => {
                    has_just_sent = true;
                    self.send(frame).await
                }
                // Boxed, so that an idle connection doesn't carry the memory of a busy one.
                Step::Seek => match Box::pin(self.session.seek_again()).await {
                    Some(moved) => Box::pin(self.answer(moved, None)).await,
                    None => Ok(()),
                },
                Step::Receive(frame) => {
                    heard_at = Instant::now();
                    self.session.hear(matches!(frame, Message::Text(_)));
                    // A request may wait on the store for longer than shutdown waits for this connection.
                    tokio::select! {
                        biased;
                        done = self.receive(frame, heard_at) => done,
                        ending = &mut closing => Err(ending),
                    }
                }
            };
            if let Err(ending) = done {
                return ending;
            }
        }
    }

    /// The work that a frame asks for. A move's is small, and any other is boxed, so that it takes no memory at rest.
    fn receive(&mut self, frame: Message, now: Instant) -> impl Future<Output = Result<(), Ending>> {
        let Envelope { message: request, reference, .. } = match self.read(frame, now) {
            Ok(Some(envelope)) => envelope,
            unread => return ready(unread.map(drop)).boxed().right_future(),
        };
        let request = match request {
            Ok(ClientMessage::Attend { present }) => {
                self.session.attend(present);
                return ready(Ok(())).boxed().right_future();
            }
            Ok(request) if Session::is_action(&request) => match self.session.act(request) {
                Ok(stored) => return self.answer_if_refused(stored, reference).left_future(),
                Err(refusal) => Err(refusal),
            },
            other => other,
        };
        let work = async move {
            let answer = async { self.session.answer(request?).await }.await;
            self.answer(answer, reference).await
        };
        work.boxed().right_future()
    }

    /// `None` for a frame that needs no answer.
    fn read(&mut self, frame: Message, now: Instant) -> Result<Option<Envelope<Result<ClientMessage, Error>>>, Ending> {
        let limits = &self.session.app.config.limits;
        let rate = Rate::per_second(limits.messages_per_second, limits.message_burst);
        let is_allowed = limits.no_rate_limits || self.messages.take(rate, now.into_std());
        if !is_allowed && !self.refusals.take(Rate::per_minute(limits.message_burst), now.into_std()) {
            return Err(Some((close_code::POLICY, "too many messages")));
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

    async fn answer_if_refused(
        &mut self,
        stored: impl Future<Output = Result<(), Error>>,
        reference: Option<i64>,
    ) -> Result<(), Ending> {
        if let Err(refusal) = stored.await {
            return Box::pin(self.answer(Err(refusal), reference)).await;
        }
        // The opponents of a commit's moves hear first, since they are the ones who have a move to make.
        tokio::task::yield_now().await;
        Ok(())
    }

    async fn answer(&mut self, answer: Result<ServerMessage, Error>, reference: Option<i64>) -> Result<(), Ending> {
        let refusal = answer.as_ref().err().map(|error| error.kind);
        refusal.inspect(|&kind| self.session.app.metrics.refused(kind));
        let envelope = Envelope::new(answer.unwrap_or_else(ServerMessage::Error), reference);
        self.send(Message::text(envelope.to_json())).await?;
        match envelope.message {
            ServerMessage::Erased => Err(Some((close_code::NORMAL, "erased"))),
            ServerMessage::SignedOut => Err(Some((close_code::NORMAL, "signed out"))),
            _ if refusal == Some(ErrorKind::UnsupportedProtocol) => {
                Err(Some((close_code::POLICY, "unsupported protocol")))
            }
            _ => Ok(()),
        }
    }

    /// A peer that has stopped reading is given as long as one that has stopped writing.
    async fn send(&mut self, frame: Message) -> Result<(), Ending> {
        let mut sending = pin!(self.socket.send(frame));
        // The kernel nearly always takes it at once, and then no timer is needed.
        let sent = match sending.as_mut().now_or_never() {
            Some(sent) => Ok(sent),
            None => Box::pin(timeout(self.session.app.config.limits.silence_timeout, sending)).await,
        };
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(None) }
    }

    /// Closing a socket with unread input resets it, and the peer may lose what was last sent. So read to the end.
    async fn close(&mut self, code: u16, reason: &'static str) {
        if self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.is_ok() {
            while let Some(Ok(_)) = self.socket.recv().await {}
            if code == close_code::SIZE {
                // The rest of an oversized message can't be read.
                sleep(LINGER).await;
            }
        }
    }
}

const STOPPING: Ending = Some((close_code::RESTART, "the server is restarting"));
const SIGNED_OUT: Ending = Some((close_code::POLICY, "this token no longer works"));

enum Step {
    Send(Message),
    Receive(Message),
    Seek,
}

fn ending_for(cause: &axum::Error) -> Ending {
    match cause.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some((close_code::SIZE, "the message is too large")),
        tungstenite::Error::Utf8(_) => Some((close_code::INVALID, "the text isn't UTF-8")),
        tungstenite::Error::Protocol(_) => Some((close_code::PROTOCOL, "a malformed frame")),
        _ => None,
    }
}
