//! What the player is asked before an action that costs something.

use noughts_protocol::{EventAction, SeatAction};
use noughts_rules::Seat;

use crate::session::action::{Action, EventCommand};
use crate::session::narration;
use crate::session::view::RoomView;
use crate::words;

/// `None` if the action can go ahead unasked.
pub fn before(action: &Action, room: &RoomView) -> Option<String> {
    let opponent = room.own_seat().or(room.state.position.turn).map(|seat| room.name(seat.other()));
    let defeat = opponent.as_ref().filter(|_| room.is_playing()).map(|name| format!("{name} will win this game."));
    if !room.is_seated() {
        return None;
    }
    match action {
        Action::Resign => Some(format!("Resign? {}", defeat?)),
        Action::Undo | Action::Hint if room.is_playing() && room.is_against_computer() && room.state.counted => {
            let what = if *action == Action::Hint { "Have a hint" } else { "Take back your move" };
            Some(format!("{what}? This game will no longer count."))
        }
        Action::Abort if room.can(SeatAction::Abort) => Some("Call off this game? Nothing is recorded.".into()),
        Action::Unseat if room.can(SeatAction::Unseat) => Some(format!("Free {}'s seat for someone else?", opponent?)),
        Action::Draw if room.is_offline() && room.can(SeatAction::Draw) => Some("Do you both agree to a draw?".into()),
        Action::Leave if room.is_offline() => Some(format!("Leave? {}", loss_on_this_device(room)?)),
        Action::Quit if room.is_offline() => Some(format!("Quit? {}", loss_on_this_device(room)?)),
        Action::Leave if room.is_pairing_done() => None,
        Action::Leave if room.is_pairing() => {
            Some("Leave? You lose what remains of this pairing, and are paused.".into())
        }
        Action::Event(EventCommand::Manage(EventAction::End)) => Some(words::END_EVENT.into()),
        Action::Leave => {
            let resigns = room.plies_played() > 0 && !room.can(SeatAction::Abort);
            Some(format!("Leave? {}", defeat.filter(|_| resigns).or_else(|| lost_score(room))?))
        }
        _ => None,
    }
}

fn loss_on_this_device(room: &RoomView) -> Option<String> {
    let is_under_way = room.is_playing() && room.plies_played() > 0;
    if is_under_way { Some("This game won't be kept.".into()) } else { lost_score(room) }
}

fn lost_score(room: &RoomView) -> Option<String> {
    let has_won = |seat: Seat| room.state.players[seat].as_ref().is_some_and(|player| player.wins > 0);
    let score = narration::score(room).filter(|_| Seat::BOTH.into_iter().any(has_won))?;
    Some(format!("The score ({score}) will be lost."))
}
