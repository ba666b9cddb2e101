//! Sentences about how a room stands.

use noughts_protocol::Status;
use noughts_rules::{Seat, Variant};

use super::view::{Connectivity, RoomView};
use crate::words::{minutes, printable, result};

/// Whose turn it is, or how the game ended.
pub fn status(room: &RoomView) -> String {
    match &room.connectivity {
        Connectivity::Up => {}
        Connectivity::Replaced => return "This game is open elsewhere.".into(),
        Connectivity::Removed(reason) => return reason.clone(),
        _ if !room.is_seated() => return "Reconnecting...".into(),
        _ => {
            let is_running = room.state.clock.and_then(|clock| clock.running).is_some_and(|seat| room.mine[seat]);
            return format!(
                "Reconnecting... your seat is kept{}.",
                if is_running { ", and your clock is running" } else { "" }
            );
        }
    }
    match (&room.state.position.result, room.state.position.turn) {
        (Some(ending), _) => {
            format!("{} {}", result(ending, |seat| room.name(seat)), after_the_game(room)).trim_end().to_owned()
        }
        (None, Some(turn)) if room.state.status == Status::Playing => turn_status(room, turn),
        _ => "Waiting for a friend to join.".into(),
    }
}

fn turn_status(room: &RoomView, turn: Seat) -> String {
    let (position, name) = (&room.state.position, room.name(turn));
    let mut sentences = vec![match room.own_seat() {
        Some(own) if own == turn => format!("YOUR TURN ({turn})."),
        Some(own) => format!("{name}'s turn ({turn}); you are {own}."),
        None => format!("{name}'s turn ({turn})."),
    }];
    if let Some(last) = &position.last {
        let who = if room.own_seat() == Some(turn.other()) { "You".into() } else { room.name(turn.other()) };
        sentences.push(if last == "pass" {
            format!("{who} passed.")
        } else {
            format!("{who} played {}.", printable(last))
        });
    }
    if let Some(cell) = position.leaving[turn].filter(|_| room.mine[turn]) {
        sentences.push(format!("Your piece on {cell} leaves when you move."));
    }
    if room.variant().is_some_and(Variant::is_silverman) {
        sentences.push(format!("{} wants a line.", room.name(position.first)));
    }
    match room.claim_in_ms() {
        Some(0) => format!("{name} lost connection. You can claim the win now, or keep waiting."),
        Some(wait) => format!("{name} lost connection. You can claim the win in {}.", minutes(wait)),
        None => sentences.join(" "),
    }
}

pub fn after_the_game(room: &RoomView) -> String {
    let starter = room.name(room.state.position.first.other());
    match room.state.rematch.first() {
        Some(&seat) if room.mine[seat] => format!("You asked for a rematch; {starter} would start."),
        Some(&seat) => format!("{} wants a rematch; {starter} would start.", room.name(seat)),
        None if Seat::BOTH.iter().any(|&seat| room.state.players[seat].is_none()) => "The other seat is free.".into(),
        None => String::new(),
    }
}

/// Said on arriving, by someone who opened their own link.
pub fn both_seats(room: &RoomView) -> Option<&'static str> {
    let (x, o) = (room.state.players.x.as_ref()?, room.state.players.o.as_ref()?);
    (x.id == o.id && room.own_seat().is_some())
        .then_some("You hold both seats, so this game won't count in your profile.")
}
