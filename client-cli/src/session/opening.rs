//! What a player knows of a swap2 opening, and the sentence for each of its steps.

use noughts_protocol::{State, Status};
use noughts_rules::{Opening, OpeningStep, Seat};

use super::view::RoomView;

/// What the round's earlier states showed, and its last one no longer does.
#[derive(Debug, Clone, Copy, Default)]
pub struct OpeningSoFar {
    /// Whether nobody is Black or White yet.
    pub are_colours_open: bool,
    /// Who placed the first stone. Someone who came after the opening can't tell.
    pub opener: Option<Seat>,
}

impl OpeningSoFar {
    /// `before` is what was known earlier in the same round.
    pub fn of(state: &State, before: Option<OpeningSoFar>) -> OpeningSoFar {
        let first = state.position.first;
        if state.opening == Opening::Free {
            return OpeningSoFar { are_colours_open: false, opener: Some(first) };
        }
        // Until a colour is taken, the first stone counts as the opener's.
        let open = OpeningSoFar { are_colours_open: true, opener: Some(first) };
        match before {
            _ if state.opening_step.is_some() || state.status == Status::Waiting || state.position.ply < 3 => open,
            Some(before) if state.status == Status::Over && state.position.ply <= 5 => before,
            _ => OpeningSoFar { are_colours_open: false, opener: before.and_then(|before| before.opener) },
        }
    }
}

/// Whether the stone of this move may have been placed in the opening, and so not by its owner.
pub fn may_be_in_opening(opening: Opening, ply: u64) -> bool {
    opening == Opening::Swap2 && ply <= 5
}

/// What to do at this step, or what the player whose turn it is is doing.
pub fn sentence(room: &RoomView, step: OpeningStep, turn: Seat) -> String {
    let (name, ply) = (room.name(turn), room.state.position.ply);
    let is_other_you = room.own_seat() == Some(turn.other());
    let other = if is_other_you { "you".into() } else { room.name(turn.other()) };
    let then = format!("then {other} {} a colour", if is_other_you { "choose" } else { "chooses" });
    if !room.is_mine(turn) {
        return match step {
            OpeningStep::PlaceThree => format!("{name} is placing three stones: black, white, black; {then}."),
            OpeningStep::ChooseOrAdd => format!("{name} is choosing: Black, White, or two more stones."),
            OpeningStep::PlaceTwo => format!("{name} is adding two stones: white, black; {then}."),
            OpeningStep::Choose => format!("{name} is choosing Black or White."),
        };
    }
    let lead = if room.own_seat().is_some() { "YOUR TURN".into() } else { format!("{name}'s turn") };
    let colour = if ply.is_multiple_of(2) { "black" } else { "white" };
    let place = |number, of| format!("place a {colour} stone ({number} of {of}), keeping the game even; {then}");
    let task = match step {
        OpeningStep::PlaceThree => place(ply + 1, 3),
        OpeningStep::ChooseOrAdd => {
            format!("take Black, take White (which moves next), or add two stones and let {other} choose")
        }
        OpeningStep::PlaceTwo => place(ply.saturating_sub(2), 2),
        OpeningStep::Choose => "take Black, or take White (which moves next)".into(),
    };
    format!("{lead}: {task}.")
}
