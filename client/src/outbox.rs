//! Requests that the server isn't known to have dealt with.
//!
//! They are safe to send again. One that changes a game names its round, and a move its ply. One that enters a room
//! carries a key, by which the server knows a repeat.

use std::time::Duration;

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, ServerMessage, State, Status};
use tokio::time::Instant;

/// Twice as long as a server waits for its store. After that the connection is taken for dead.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// After `unavailable` or `rate_limited`.
const RESEND_AFTER: Duration = Duration::from_secs(1);
/// Larger integers don't survive every JSON reader.
const KEY_LIMIT: u64 = 1 << 53;

#[derive(Default)]
pub(crate) struct Outbox {
    requests: Vec<Request>,
    last_reference: i64,
}

struct Request {
    message: ClientMessage,
    reference: i64,
    stage: Stage,
    times_sent: u32,
    was_deferred: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    Unsent,
    Sent {
        answer_by: Instant,
    },
    /// The server couldn't deal with it just then.
    Deferred {
        until: Instant,
    },
}

impl Request {
    fn names_its_round(&self) -> bool {
        use ClientMessage::{Abort, Claim, Move, Offer, Rematch, Resign, Undo, Unseat};
        matches!(
            self.message,
            Move { .. }
                | Resign { .. }
                | Claim { .. }
                | Rematch { .. }
                | Abort { .. }
                | Unseat { .. }
                | Offer { .. }
                | Undo { .. }
        )
    }

    /// Whether it is sent again after `unavailable` or `rate_limited`. A place that is the player's is worth waiting for.
    fn is_persistent(&self) -> bool {
        use ClientMessage::{Join, JoinEvent};
        self.names_its_round()
            || matches!(self.message, Join { seat: Some(_), .. } | JoinEvent { play: Some(false), .. })
    }

    fn is_answered_by_a_state(&self) -> bool {
        self.names_its_round() || matches!(self.message, ClientMessage::Say { .. })
    }

    /// Only a move can be recognised in a state. The others are followed by a ping, since answers keep their order.
    fn needs_a_ping(&self) -> bool {
        self.is_answered_by_a_state() && !matches!(self.message, ClientMessage::Move { .. })
    }

    /// Whether this is a move that was sent, and the game has gone on or ended since.
    fn is_overtaken_by(&self, state: &State) -> bool {
        let ClientMessage::Move { round, ply, takebacks, .. } = self.message else { return false };
        let answers = (round, takebacks.unwrap_or(state.takebacks), ply);
        let has_gone_on = (state.round, state.takebacks, state.position.ply) > answers;
        let has_ended = state.round == round && state.status != Status::Playing;
        self.times_sent > 0 && (has_gone_on || has_ended)
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    pub fn holds_leave(&self) -> bool {
        self.requests.iter().any(|request| request.message == ClientMessage::Leave)
    }

    pub fn add(&mut self, mut message: ClientMessage) {
        if let Some(key) = key_in(&mut message) {
            key.get_or_insert_with(|| rand::random_range(0..KEY_LIMIT));
        }
        self.last_reference += 1;
        let reference = self.last_reference;
        self.requests.push(Request { message, reference, stage: Stage::Unsent, times_sent: 0, was_deferred: false });
    }

    /// Goes ahead of whatever is waiting, which may depend on it.
    pub fn add_first(&mut self, message: ClientMessage) {
        self.add(message);
        self.requests.rotate_right(1);
    }

    /// Forgets what was asked of an earlier room, before the request with this `ref` led to another.
    pub fn drop_room_requests_before(&mut self, reference: Option<i64>) {
        let is_later = |request: &Request| reference.is_some_and(|entry| request.reference > entry);
        self.requests.retain(|request| !request.is_answered_by_a_state() || is_later(request));
    }

    /// The key of the request that has this `ref`.
    pub fn key_of(&mut self, reference: Option<i64>) -> Option<u64> {
        let request = self.requests.iter_mut().find(|request| Some(request.reference) == reference)?;
        *key_in(&mut request.message)?
    }

    pub fn send_all_again(&mut self) {
        self.requests.iter_mut().for_each(|request| request.stage = Stage::Unsent);
    }

    pub fn drop_room_requests(&mut self) {
        self.requests.retain(|request| !request.is_answered_by_a_state() && request.message != ClientMessage::Leave);
    }

    /// The frames to send now. A request's ping has the negative of its `ref`.
    pub fn take_due(&mut self, now: Instant) -> Vec<Envelope<ClientMessage>> {
        let mut frames = Vec::new();
        for request in &mut self.requests {
            match request.stage {
                Stage::Unsent => {}
                Stage::Deferred { until } if until <= now => {}
                _ => continue,
            }
            request.stage = Stage::Sent { answer_by: now + ANSWER_TIMEOUT };
            request.times_sent += 1;
            frames.push(Envelope::new(request.message.clone(), Some(request.reference)));
            if request.needs_a_ping() {
                frames.push(Envelope::new(ClientMessage::Ping, Some(-request.reference)));
            }
        }
        frames
    }

    /// When a request next becomes due or overdue.
    pub fn next_deadline(&self) -> Option<Instant> {
        let deadlines = self.requests.iter().filter_map(|request| match request.stage {
            Stage::Unsent => None,
            Stage::Sent { answer_by: at } | Stage::Deferred { until: at } => Some(at),
        });
        deadlines.min()
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        self.requests.iter().any(|request| matches!(request.stage, Stage::Sent { answer_by } if answer_by <= now))
    }

    /// Crosses off what a message confirms, and says whether whoever made the requests should hear of it.
    pub fn confirm(&mut self, answer: &Envelope<ServerMessage>, now: Instant) -> bool {
        let refusal = match &answer.message {
            ServerMessage::State(state) => {
                self.requests.retain(|request| !request.is_overtaken_by(state));
                None
            }
            ServerMessage::Error(error) => Some(error.kind),
            _ => None,
        };
        let Some(reference) = answer.reference else { return true };
        let is_for_a_ping = reference < 0;
        // This is how a repeat of something that had worked is refused.
        let is_too_late = matches!(refusal, Some(ErrorKind::Stale | ErrorKind::NotPlaying));
        let Some(index) = self.requests.iter().position(|request| Some(request.reference) == reference.checked_abs())
        else {
            return !is_for_a_ping && !is_too_late;
        };
        let request = &mut self.requests[index];
        // The pong behind a deferred request doesn't confirm it.
        if matches!(request.stage, Stage::Deferred { .. }) {
            return false;
        }
        if request.is_persistent() && matches!(refusal, Some(ErrorKind::Unavailable | ErrorKind::RateLimited)) {
            request.stage = Stage::Deferred { until: now + RESEND_AFTER };
            return !is_for_a_ping && !std::mem::replace(&mut request.was_deferred, true);
        }
        let was_repeated = self.requests.remove(index).times_sent > 1;
        !(is_for_a_ping || (was_repeated && is_too_late))
    }
}

fn key_in(message: &mut ClientMessage) -> Option<&mut Option<u64>> {
    match message {
        ClientMessage::Create(options) | ClientMessage::Seek(options) => Some(&mut options.key),
        ClientMessage::CreateEvent(options) => Some(&mut options.key),
        ClientMessage::Join { key, .. } => Some(key),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use noughts_protocol::{Error, Phrase, RoomCode, RoomOptions};
    use noughts_rules::{Game, Seat, Variant};

    use super::*;

    fn refusal(kind: ErrorKind, reference: i64) -> Envelope<ServerMessage> {
        Envelope::new(ServerMessage::Error(Error::new(kind, "No.")), Some(reference))
    }

    #[test]
    fn each_entry_has_its_own_key_and_keeps_it_when_sent_again() {
        let (mut outbox, now) = (Outbox::default(), Instant::now());
        outbox.add(ClientMessage::Create(RoomOptions::default()));
        outbox.add(ClientMessage::join(RoomCode::random(), None));
        let first = outbox.take_due(now);
        outbox.send_all_again();
        assert_eq!(outbox.take_due(now), first);
        assert_ne!(outbox.key_of(Some(1)).unwrap(), outbox.key_of(Some(2)).unwrap());
    }

    #[test]
    fn a_deferred_request_is_reported_once_and_sent_until_it_works() {
        let (mut outbox, mut now) = (Outbox::default(), Instant::now());
        let pong = Envelope::new(ServerMessage::Pong, Some(-1));
        outbox.add(ClientMessage::abort(1));
        for is_reported in [true, false] {
            assert_eq!(outbox.take_due(now).len(), 2);
            assert_eq!(outbox.confirm(&refusal(ErrorKind::Unavailable, 1), now), is_reported);
            assert!(!outbox.confirm(&pong, now) && outbox.take_due(now).is_empty());
            now = outbox.next_deadline().unwrap();
        }
        outbox.take_due(now);
        assert!(!outbox.is_overdue(now) && outbox.is_overdue(now + ANSWER_TIMEOUT));
        outbox.confirm(&pong, now);
        assert!(outbox.is_empty());
    }

    #[test]
    fn a_move_meant_for_one_room_is_not_played_in_the_next() {
        let (mut outbox, now) = (Outbox::default(), Instant::now());
        let (join, later) = (ClientMessage::watch(RoomCode::random()), ClientMessage::play(1, 0, "a1"));
        for request in [ClientMessage::play(1, 0, "b2"), join.clone(), later.clone()] {
            outbox.add(request);
        }
        outbox.drop_room_requests_before(Some(2));
        assert_eq!(Vec::from_iter(outbox.take_due(now).into_iter().map(|frame| frame.message)), [join, later]);
    }

    #[test]
    fn a_phrase_that_came_too_soon_is_not_said_later() {
        let (mut outbox, now) = (Outbox::default(), Instant::now());
        outbox.add(ClientMessage::say(Phrase::Oops));
        outbox.take_due(now);
        assert!(outbox.confirm(&refusal(ErrorKind::RateLimited, 1), now) && outbox.is_empty());
    }

    #[test]
    fn a_move_that_was_played_and_taken_back_is_not_sent_again() {
        let (mut outbox, now) = (Outbox::default(), Instant::now());
        let mut state = State::new(RoomCode::random(), &Game::new(Variant::Infinite, Seat::X));
        outbox.add(ClientMessage::play_in(&state, "b2"));
        outbox.take_due(now);
        for (takebacks, is_crossed_off) in [(0, false), (1, true)] {
            state.takebacks = takebacks;
            outbox.confirm(&Envelope::new(ServerMessage::State(Box::new(state.clone())), None), now);
            assert_eq!(outbox.is_empty(), is_crossed_off);
        }
    }
}
