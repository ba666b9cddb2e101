//! Requests that the server hasn't answered yet.
//!
//! Each carries a `ref`, and stays here until an answer with that `ref` comes. Sending one again is safe: a request
//! that changes a game names its round, a move or a choice also names its ply, and a request that enters a room carries
//! a key by which the server recognises the repeat.

use std::time::{Duration, Instant};

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, EventRequest, GroupRequest, RoomRequest, SessionRequest};
use rand::prelude::*;

/// With no answer in this time, the connection is taken for dead. It is twice as long as a server waits for its store.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// The pause before a request is sent again after `unavailable` or `rate_limited`.
const RESEND_AFTER: Duration = Duration::from_secs(1);
/// Keys stay below this, since larger integers don't survive every JSON reader.
const KEY_LIMIT: u64 = 1 << 53;

#[derive(Default)]
pub(super) struct Outbox {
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
    /// The server couldn't deal with the request just then, so it will be sent again.
    Deferred {
        until: Instant,
    },
}

impl Request {
    fn is_for_the_room(&self) -> bool {
        matches!(self.message, ClientMessage::Room(_))
    }

    fn is_leave(&self) -> bool {
        self.message == ClientMessage::Room(RoomRequest::Leave)
    }

    /// Whether the request is sent again after `unavailable` or `rate_limited`. That is right for a change to the
    /// game, and for going back to a seat or an event. Anything else may no longer be wanted a second later.
    fn is_worth_retrying(&self) -> bool {
        match &self.message {
            ClientMessage::Room(RoomRequest::Say { .. } | RoomRequest::Hint { .. } | RoomRequest::Leave) => false,
            ClientMessage::Room(_) => true,
            ClientMessage::Session(request) => matches!(request, SessionRequest::Join { seat: Some(_), .. }),
            ClientMessage::Event(request) => matches!(request, EventRequest::JoinEvent { play: Some(false), .. }),
            ClientMessage::Group(_) => false,
        }
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    pub fn has_leave(&self) -> bool {
        self.requests.iter().any(Request::is_leave)
    }

    pub fn add(&mut self, mut message: ClientMessage, rng: &mut StdRng) {
        if let Some(key) = key_field(&mut message) {
            key.get_or_insert_with(|| rng.random_range(0..KEY_LIMIT));
        }
        self.last_reference += 1;
        let reference = self.last_reference;
        self.requests.push(Request { message, reference, stage: Stage::Unsent, times_sent: 0, was_deferred: false });
    }

    /// Adds a request ahead of those that are waiting, which may depend on it.
    pub fn add_first(&mut self, message: ClientMessage, rng: &mut StdRng) {
        self.add(message, rng);
        self.requests.rotate_right(1);
    }

    /// Forgets what was asked of a room before the request with this `ref` led to another. A `leave` is kept, since a
    /// seeker who cancels also means to leave the room that they have just been moved to.
    pub fn drop_room_requests_before(&mut self, reference: Option<i64>) {
        let is_later = |request: &Request| reference.is_some_and(|entry| request.reference > entry);
        self.requests.retain(|request| !request.is_for_the_room() || request.is_leave() || is_later(request));
    }

    pub fn drop_room_requests(&mut self) {
        self.requests.retain(|request| !request.is_for_the_room());
    }

    /// The key of the request that has this `ref`.
    pub fn key_of(&mut self, reference: i64) -> Option<u64> {
        let request = self.requests.iter_mut().find(|request| request.reference == reference)?;
        *key_field(&mut request.message)?
    }

    pub fn mark_all_unsent(&mut self) {
        self.requests.iter_mut().for_each(|request| request.stage = Stage::Unsent);
    }

    /// The first request that is due to be sent, which is then counted as sent.
    pub fn take_due(&mut self, now: Instant) -> Option<Envelope<ClientMessage>> {
        let request = self.requests.iter_mut().find(|request| match request.stage {
            Stage::Unsent => true,
            Stage::Deferred { until } => until <= now,
            Stage::Sent { .. } => false,
        })?;
        request.stage = Stage::Sent { answer_by: now + ANSWER_TIMEOUT };
        request.times_sent += 1;
        Some(Envelope::new(request.message.clone(), Some(request.reference)))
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

    /// Notes the answer to a request, and says whether the application should hear of it.
    pub fn note_answer(&mut self, reference: i64, refusal: Option<ErrorKind>, now: Instant) -> bool {
        // The server refuses a repeat of something that had worked in one of these two ways.
        let is_too_late = matches!(refusal, Some(ErrorKind::Stale | ErrorKind::NotPlaying));
        let Some(index) = self.requests.iter().position(|request| request.reference == reference) else {
            return !is_too_late;
        };
        let request = &mut self.requests[index];
        if request.is_worth_retrying() && matches!(refusal, Some(ErrorKind::Unavailable | ErrorKind::RateLimited)) {
            let is_first_refusal = !request.was_deferred;
            request.was_deferred = true;
            request.stage = Stage::Deferred { until: now + RESEND_AFTER };
            return is_first_refusal;
        }
        let request = self.requests.remove(index);
        // A choice places no stone, so its repeat has the right ply, and is refused because no choice is due.
        let is_choice_made = matches!(request.message, ClientMessage::Room(RoomRequest::Choose { .. }))
            && refusal == Some(ErrorKind::NotAllowed);
        !(request.times_sent > 1 && (is_too_late || is_choice_made))
    }
}

/// The `key` of a request that has such a field.
fn key_field(message: &mut ClientMessage) -> Option<&mut Option<u64>> {
    match message {
        ClientMessage::Session(SessionRequest::Create(options) | SessionRequest::Seek(options)) => {
            Some(&mut options.key)
        }
        ClientMessage::Session(SessionRequest::Join { key, .. }) => Some(key),
        ClientMessage::Event(EventRequest::CreateEvent(options)) => Some(&mut options.key),
        ClientMessage::Group(GroupRequest::CreateGroup { key, .. }) => Some(key),
        ClientMessage::Group(GroupRequest::ManageGroup(change)) => Some(&mut change.key),
        _ => None,
    }
}
