//! The computer's turn in one room.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::RoomRequest;
use noughts_room::{Context, Room};
use noughts_rules::OpeningStep;
use tokio_util::task::AbortOnDropHandle;

use super::actor::Request;
use crate::compute::ComputePool;
use crate::limits::Address;
use crate::runner::Mailbox;

/// The computer takes at least this long over a move, so that people can follow.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub(super) struct ComputerPlayer {
    thinking: Option<Thinking>,
}

struct Thinking {
    /// The round, ply, number of take-backs and step of the opening, which together name the position.
    position: (u64, u64, u32, Option<OpeningStep>),
    _task: AbortOnDropHandle<()>,
}

impl ComputerPlayer {
    /// Starts thinking if it is the computer's turn, and stops if it no longer is. The move comes to the room's mailbox.
    pub fn look_at(
        &mut self,
        room: &Room,
        context: &Context,
        compute: &Arc<ComputePool>,
        address: Address,
        mailbox: &Mailbox<Request>,
    ) {
        let Some((Ok(level), ticket)) = room.computer_to_move().map(|(level, ticket)| (level.parse(), ticket)) else {
            return self.stop_thinking();
        };
        let state = room.state(context);
        let position = (state.round, state.position.ply, state.takebacks, state.opening_step);
        if self.thinking.as_ref().is_some_and(|thinking| thinking.position == position) {
            return;
        }
        let (choice, mailbox) = (compute.clone().choose(address, room.game().clone(), level), mailbox.clone());
        let task = tokio::spawn(async move {
            let (_, choice) = tokio::join!(tokio::time::sleep(PAUSE), choice);
            // If the search failed, the room refuses the empty move, and the thinking starts again.
            let message =
                choice.map_or_else(|| RoomRequest::play_in(&state, ""), |action| RoomRequest::act_in(&state, action));
            mailbox.send(Request::ComputerMove { ticket, message });
        });
        self.thinking = Some(Thinking { position, _task: AbortOnDropHandle::new(task) });
    }

    pub fn stop_thinking(&mut self) {
        self.thinking = None;
    }
}
