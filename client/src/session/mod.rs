//! A player's conversation with a server, as a state machine with no socket and no clock of its own.

mod backoff;
mod outbox;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, EventRequest, RoomCode, ServerMessage, Welcome};
use noughts_rules::Seat;
use rand::prelude::*;

use self::backoff::Backoff;
use self::outbox::Outbox;
use crate::event::Event;
use crate::greeting::{Greeting, HANDSHAKE_TIMEOUT};

/// The longest wait between attempts to reconnect during a timed game, where the wait may be charged to the player.
const LONGEST_WAIT_ON_THE_CLOCK: Duration = Duration::from_millis(500);

/// Keeps a player in their room and their event from one socket to the next, and sends each request until it is
/// answered. [`Client`](crate::Client) runs one over a WebSocket.
///
/// Tell it what has happened, and then call [`next_step`](Session::next_step) until that gives nothing. If nothing
/// else happens before [`next_deadline`](Session::next_deadline), call [`handle_timeout`](Session::handle_timeout).
pub struct Session {
    phase: Phase,
    /// What to say on a new connection. It only suggests a name, so it can't undo a rename made on another device.
    greeting: Greeting,
    room: Option<Membership>,
    followed_event: Option<RoomCode>,
    /// The latest `attend`, which is sent again on each new connection and at each roll call.
    is_present: Option<bool>,
    is_attend_due: bool,
    /// Whether the latest state was of a game under way whose clock counts in seconds.
    is_on_the_clock: bool,
    outbox: Outbox,
    /// Whether [`Event::Settled`] is to be reported once the outbox is empty.
    is_unsettled: bool,
    backoff: Backoff,
    /// When the present connection, or the present attempt at one, began.
    dialled_at: Instant,
    steps: VecDeque<Step>,
    rng: StdRng,
}

/// What a [`Session`] needs its driver to do.
#[derive(Debug, PartialEq)]
pub enum Step {
    /// Open a socket, and then call [`Session::connected`] or [`Session::disconnected`].
    Dial,
    /// Write this frame, and call [`Session::disconnected`] if that fails.
    Send(Envelope<ClientMessage>),
    /// Close the socket.
    HangUp,
    /// Pass this on to the application.
    Report(Event),
    /// The player's token no longer works, so the session is over.
    Stop,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Requests are being sent and answered.
    Ready,
    Waiting {
        retry_at: Instant,
    },
    Dialling,
    /// A `hello` has been sent on a new socket.
    Greeting {
        answer_by: Instant,
    },
    /// The `join` or `watch` that leads back to the room has been sent.
    Rejoining {
        answer_by: Instant,
    },
    Ended,
}

/// What it takes to return to a room.
#[derive(Clone, Copy)]
struct Membership {
    code: RoomCode,
    seat: Option<Seat>,
    /// The key of the request that entered the room. With it, the server never lets a return displace a later entry.
    key: Option<u64>,
}

impl Session {
    /// Starts on a connection that has just been sent this `welcome`, whose frame was `text`. The seed decides the
    /// requests' keys and the waits between attempts to reconnect, so it must differ from one session to the next.
    pub fn new(welcome: Welcome, text: String, now: Instant, seed: u64) -> Session {
        let mut session = Session {
            phase: Phase::Ready,
            greeting: Greeting::default(),
            room: None,
            followed_event: None,
            is_present: None,
            is_attend_due: false,
            is_on_the_clock: false,
            outbox: Outbox::default(),
            is_unsettled: false,
            backoff: Backoff::new(),
            dialled_at: now,
            steps: VecDeque::new(),
            rng: StdRng::seed_from_u64(seed),
        };
        session.pass_on(ServerMessage::Welcome(welcome), text);
        session
    }

    /// Queues a request. If the connection is down, that also cuts short the wait before the next attempt.
    pub fn send(&mut self, request: ClientMessage, now: Instant) {
        if let ClientMessage::Event(EventRequest::Attend { present }) = request {
            self.is_present = Some(present);
            self.is_attend_due = true;
        } else {
            self.queue(request);
        }
        self.retry_now(now);
    }

    /// Cuts short the wait before the next attempt to reconnect.
    pub fn retry_now(&mut self, now: Instant) {
        if let Phase::Waiting { retry_at } = &mut self.phase {
            *retry_at = now;
        }
    }

    /// Notes that the socket which [`Step::Dial`] asked for is open.
    pub fn connected(&mut self, now: Instant) {
        self.phase = Phase::Greeting { answer_by: now + HANDSHAKE_TIMEOUT };
        self.steps.push_back(Step::Send(Envelope::new(self.greeting.clone().into(), None)));
    }

    /// Notes that the socket has failed, or couldn't be opened.
    pub fn disconnected(&mut self, now: Instant) {
        match self.phase {
            Phase::Ended | Phase::Waiting { .. } => return,
            Phase::Ready => self.steps.push_back(Step::Report(Event::Reconnecting)),
            Phase::Dialling | Phase::Greeting { .. } | Phase::Rejoining { .. } => {}
        }
        let mut wait = self.backoff.after(now - self.dialled_at, &mut self.rng);
        if self.is_on_the_clock && self.room.is_some_and(|room| room.seat.is_some()) {
            wait = wait.min(LONGEST_WAIT_ON_THE_CLOCK);
        }
        self.phase = Phase::Waiting { retry_at: now + wait };
    }

    /// Takes in a frame from the server, both parsed and as its text.
    pub fn receive(&mut self, envelope: Envelope<ServerMessage>, text: String, now: Instant) {
        match self.phase {
            Phase::Ready => self.receive_when_ready(envelope, text, now),
            _ if matches!(envelope.message, ServerMessage::Unknown | ServerMessage::Pong) => {}
            Phase::Greeting { .. } => self.receive_welcome(envelope.message, text, now),
            Phase::Rejoining { .. } => self.receive_joined(envelope.message, text, now),
            Phase::Waiting { .. } | Phase::Dialling | Phase::Ended => {}
        }
    }

    /// Gives up on the socket if an answer is overdue. Pass in any frames that have arrived first.
    pub fn handle_timeout(&mut self, now: Instant) {
        let is_overdue = match self.phase {
            Phase::Ready => self.outbox.is_overdue(now),
            Phase::Greeting { answer_by } | Phase::Rejoining { answer_by } => answer_by <= now,
            Phase::Waiting { .. } | Phase::Dialling | Phase::Ended => false,
        };
        if is_overdue {
            self.hang_up(now);
        }
    }

    /// When the session next has something to do, if nothing else happens first.
    pub fn next_deadline(&self) -> Option<Instant> {
        match self.phase {
            Phase::Ready => self.outbox.next_deadline(),
            Phase::Waiting { retry_at } => Some(retry_at),
            Phase::Greeting { answer_by } | Phase::Rejoining { answer_by } => Some(answer_by),
            Phase::Dialling | Phase::Ended => None,
        }
    }

    /// The next thing for the driver to do.
    pub fn next_step(&mut self, now: Instant) -> Option<Step> {
        if let Some(step) = self.steps.pop_front() {
            return Some(step);
        }
        match self.phase {
            Phase::Waiting { retry_at } if retry_at <= now => {
                self.phase = Phase::Dialling;
                self.dialled_at = now;
                Some(Step::Dial)
            }
            Phase::Ready => self.take_attend().or_else(|| self.outbox.take_due(now)).map(Step::Send),
            _ => None,
        }
    }

    fn queue(&mut self, request: ClientMessage) {
        self.outbox.add(request, &mut self.rng);
        self.is_unsettled = true;
    }

    /// An `attend` needs no `ref`, since the latest is sent on every new connection anyway.
    fn take_attend(&mut self) -> Option<Envelope<ClientMessage>> {
        let present = self.is_present.filter(|_| self.is_attend_due)?;
        self.is_attend_due = false;
        Some(Envelope::new(EventRequest::Attend { present }.into(), None))
    }

    fn receive_when_ready(&mut self, envelope: Envelope<ServerMessage>, text: String, now: Instant) {
        let Envelope { message, reference } = envelope;
        let mut refusal = None;
        match &message {
            ServerMessage::RollCall => self.is_attend_due = true,
            ServerMessage::Joined { code, seat } => self.note_entry(*code, *seat, reference),
            ServerMessage::Error(error) => refusal = Some(error.kind),
            _ => {}
        }
        let is_of_interest = reference.is_none_or(|reference| self.outbox.note_answer(reference, refusal, now));
        let is_last = matches!(message, ServerMessage::Erased | ServerMessage::SignedOut);
        if is_of_interest && !matches!(message, ServerMessage::Ack | ServerMessage::RollCall) {
            self.pass_on(message, text);
        }
        self.report_if_settled();
        if is_last {
            self.end();
        }
    }

    fn note_entry(&mut self, code: RoomCode, seat: Option<Seat>, reference: Option<i64>) {
        if self.room.is_some_and(|room| room.code != code) {
            self.outbox.drop_room_requests_before(reference);
        }
        let key = match reference {
            Some(reference) => self.outbox.key_of(reference),
            // A seeker who is moved unasked is seated under the key of their `seek`.
            None => self.room.and_then(|room| room.key),
        };
        self.room = Some(Membership { code, seat, key });
    }

    fn receive_welcome(&mut self, answer: ServerMessage, text: String, now: Instant) {
        match answer {
            ServerMessage::Welcome(_) => {
                self.pass_on(answer, text);
                self.rejoin(now);
            }
            ServerMessage::Error(error) if matches!(error.kind, ErrorKind::BadToken | ErrorKind::NotAllowed) => {
                self.steps.push_back(Step::Report(Event::Rejected(error)));
                self.end();
            }
            _ => self.hang_up(now),
        }
    }

    fn rejoin(&mut self, now: Instant) {
        let request = match self.room {
            Some(Membership { code, seat: Some(seat), key }) => ClientMessage::reconnect(code, seat, key),
            Some(Membership { code, seat: None, .. }) => ClientMessage::watch(code),
            None => return self.become_ready(),
        };
        self.phase = Phase::Rejoining { answer_by: now + HANDSHAKE_TIMEOUT };
        self.steps.push_back(Step::Send(Envelope::new(request, None)));
    }

    fn receive_joined(&mut self, answer: ServerMessage, text: String, now: Instant) {
        let refusal = if let ServerMessage::Error(error) = &answer { Some(error.kind) } else { None };
        match refusal {
            // The seat is gone because a `leave` worked, though its answer was lost.
            Some(ErrorKind::RoomNotFound | ErrorKind::NotAPlayer) if self.outbox.has_leave() => {
                self.forget_room();
                self.pass_on(ServerMessage::Left, Envelope::new(ServerMessage::Left, None).to_json());
            }
            Some(ErrorKind::RoomNotFound | ErrorKind::NotAPlayer | ErrorKind::Replaced) => {
                self.forget_room();
                self.pass_on(answer, text);
            }
            // Any other refusal may pass, so the seat is asked for again on the next connection.
            Some(_) => return self.hang_up(now),
            None => self.pass_on(answer, text),
        }
        self.become_ready();
    }

    fn become_ready(&mut self) {
        self.phase = Phase::Ready;
        self.outbox.mark_all_unsent();
        self.is_attend_due = true;
        // This only follows the event, so that a pause isn't undone. An event that has lapsed is asked for only once.
        if let Some(code) = self.followed_event.take() {
            self.outbox.add_first(ClientMessage::join_event(code, false), &mut self.rng);
        }
        self.steps.push_back(Step::Report(Event::Reconnected));
        self.report_if_settled();
    }

    /// Notes what a message says of where the player is, and reports it.
    fn pass_on(&mut self, message: ServerMessage, text: String) {
        match &message {
            ServerMessage::Welcome(welcome) => {
                self.greeting.token = Some(welcome.token.clone());
                self.greeting.default_name = Some(welcome.player.name.to_string());
            }
            ServerMessage::Left => self.room = None,
            ServerMessage::State(state) => {
                self.is_on_the_clock =
                    state.clock.is_some_and(|clock| !clock.control.is_slow()) && state.position.turn.is_some();
            }
            ServerMessage::EventJoined { code } => self.followed_event = Some(*code),
            // Taking the seat back unasked would have two clients evict each other for ever.
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => self.forget_room(),
            _ => {}
        }
        self.steps.push_back(Step::Report(Event::Message { message, text }));
    }

    fn report_if_settled(&mut self) {
        if self.is_unsettled && self.outbox.is_empty() {
            self.is_unsettled = false;
            self.steps.push_back(Step::Report(Event::Settled));
        }
    }

    fn forget_room(&mut self) {
        self.room = None;
        self.outbox.drop_room_requests();
    }

    fn hang_up(&mut self, now: Instant) {
        self.steps.push_back(Step::HangUp);
        self.disconnected(now);
    }

    fn end(&mut self) {
        self.phase = Phase::Ended;
        self.steps.push_back(Step::Stop);
    }
}
