//! The computer's turn in one room.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use noughts_protocol::ClientMessage;
use noughts_room::{Context, Hold, Room};

use crate::compute::ComputePool;
use crate::limits::Address;

/// So that people can follow.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub(super) struct ComputerPlayer {
    thinking: Option<Thinking>,
}

struct Thinking {
    /// The round, ply and take-backs of the position.
    about: (u64, u64, u32),
    request: BoxFuture<'static, (Hold, ClientMessage)>,
}

impl ComputerPlayer {
    /// Starts thinking if it is the computer's turn, and stops if it no longer is.
    pub fn look_at(&mut self, room: &Room, context: &Context, compute: &Arc<ComputePool>, address: Address) {
        let Some((Ok(level), hold)) = room.computer_to_move().map(|(level, hold)| (level.parse(), hold)) else {
            self.thinking = None;
            return;
        };
        let state = room.state(context);
        let position = (state.round, state.position.ply, state.takebacks);
        if self.thinking.as_ref().is_none_or(|thinking| thinking.about != position) {
            let choice = compute.clone().choose(address, room.game().clone(), level);
            let request = async move {
                let (_, choice) = tokio::join!(tokio::time::sleep(PAUSE), choice);
                (hold, ClientMessage::play_in(&state, choice.map(|choice| choice.to_string()).unwrap_or_default()))
            };
            self.thinking = Some(Thinking { about: position, request: Box::pin(request) });
        }
    }

    /// Safe to cancel.
    pub async fn next_move(&mut self) -> (Hold, ClientMessage) {
        let Some(Thinking { request, .. }) = &mut self.thinking else { return std::future::pending().await };
        let request = request.await;
        self.thinking = None;
        request
    }
}
