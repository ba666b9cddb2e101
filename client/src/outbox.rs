//! Requests that the server isn't known to have dealt with.
//!
//! Whatever changes a game is safe to send again, since it names its round, and a move its ply. A `create` whose
//! answer was lost leaves a spare room behind, to expire.

use std::collections::VecDeque;

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, ServerMessage, Status};

#[derive(Default)]
pub(crate) struct Outbox {
    requests: VecDeque<Request>,
    last_reference: i64,
}

struct Request {
    envelope: Envelope<ClientMessage>,
    times_sent: u32,
    is_due: bool,
    /// The server couldn't deal with it just then.
    is_deferred: bool,
}

impl Request {
    fn names_its_round(&self) -> bool {
        use ClientMessage::{Claim, Move, Rematch, Resign};
        matches!(self.envelope.message, Move { .. } | Resign { .. } | Claim { .. } | Rematch { .. })
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    pub fn has_any_deferred(&self) -> bool {
        self.requests.iter().any(|request| request.is_deferred)
    }

    pub fn add(&mut self, message: ClientMessage) {
        self.last_reference += 1;
        self.requests.push_back(Request {
            envelope: Envelope::new(message, Some(self.last_reference)),
            times_sent: 0,
            is_due: true,
            is_deferred: false,
        });
    }

    pub fn send_all_again(&mut self) {
        self.requests.iter_mut().for_each(|request| (request.is_due, request.is_deferred) = (true, false));
    }

    /// Gives up on everything, and says whether that included leaving.
    pub fn abandon(&mut self) -> bool {
        std::mem::take(&mut self.requests).iter().any(|request| request.envelope.message == ClientMessage::Leave)
    }

    /// The frames to send now.
    pub fn due(&mut self) -> Vec<Envelope<ClientMessage>> {
        let mut frames = Vec::new();
        for request in self.requests.iter_mut().filter(|request| request.is_due) {
            (request.times_sent, request.is_due) = (request.times_sent + 1, false);
            frames.push(request.envelope.clone());
            // Nothing in a state says that it answers one of these. Answers keep their order, so a pong does.
            if request.names_its_round() && !matches!(request.envelope.message, ClientMessage::Move { .. }) {
                frames.push(Envelope::new(ClientMessage::Ping, request.envelope.reference.map(|own| -own)));
            }
        }
        frames
    }

    /// Crosses off what a message confirms, and says whether the message is news to whoever made the requests.
    pub fn confirm(&mut self, Envelope { message, reference, .. }: &Envelope<ServerMessage>) -> bool {
        if let ServerMessage::State(state) = message {
            let (at, is_over) = ((state.round, state.position.ply), state.status != Status::Playing);
            self.requests.retain(|request| match request.envelope.message {
                ClientMessage::Move { round, ply, .. } if request.times_sent > 0 => {
                    at <= (round, ply) && !(is_over && at.0 == round)
                }
                _ => true,
            });
        }
        let Some(reference) = *reference else { return true };
        let index = self.requests.iter().position(|request| request.envelope.reference == reference.checked_abs());
        let was_repeated = index.is_none_or(|index| self.requests[index].times_sent > 1);
        let kind = if let ServerMessage::Error(error) = message { Some(error.kind) } else { None };
        if let Some(index) = index {
            let request = &mut self.requests[index];
            // The pong behind a request that was put off doesn't confirm it.
            if request.is_deferred
                || (request.names_its_round() && matches!(kind, Some(ErrorKind::Unavailable | ErrorKind::RateLimited)))
            {
                request.is_deferred = true;
                return reference > 0;
            }
            self.requests.remove(index);
        }
        // A repeat of something that had worked is refused, and that is no news.
        reference > 0 && !(was_repeated && matches!(kind, Some(ErrorKind::Stale | ErrorKind::NotPlaying)))
    }
}
