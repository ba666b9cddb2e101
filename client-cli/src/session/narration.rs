//! Sentences about how a room stands.

use noughts_protocol::Status;
use noughts_rules::{Seat, Variant};

use super::opening;
use super::view::{Connectivity, RoomView};
use crate::words::{self, minutes, printable};

/// Whose turn it is, or how the game ended.
pub fn status(room: &RoomView) -> String {
    match &room.connectivity {
        Connectivity::Up => {}
        Connectivity::Replaced => return "This game is open elsewhere.".into(),
        Connectivity::Removed(reason) => return reason.clone(),
        Connectivity::Reconnecting | Connectivity::Returning => return reconnecting(room).into(),
    }
    match (&room.state.position.result, room.state.position.turn) {
        (Some(result), _) => {
            let result = words::result(result, room.own_seat(), |seat| room.name(seat));
            [Some(result), next_game(room)].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        (None, Some(turn)) if room.state.status == Status::Playing => {
            let in_opening = || room.state.opening_step.map(|step| opening::sentence(room, step, turn));
            absence(room, turn).or_else(in_opening).unwrap_or_else(|| turn_status(room, turn))
        }
        _ if room.is_seeking() => {
            let clock = room.state.clock.map_or("with no clock".into(), |clock| format!("at {}", clock.control));
            let game = words::opened_by(words::game(&room.state.variant), room.state.opening);
            format!("Waiting for anyone who wants to play {game} {clock}.")
        }
        _ if room.has_stranger_left() => "Your opponent has gone.".into(),
        _ => "Waiting for a friend to join.".into(),
    }
}

/// The clock runs if only this connection is down, and stops if the server is. From here they look the same.
fn reconnecting(room: &RoomView) -> &'static str {
    if !room.is_seated() {
        "Reconnecting..."
    } else if room.is_playing() && room.state.clock.is_some() {
        "Reconnecting... your seat is kept, and your clock may be running."
    } else {
        "Reconnecting... your seat is kept."
    }
}

fn absence(room: &RoomView, turn: Seat) -> Option<String> {
    let name = room.name(turn);
    Some(match room.claim_in_ms()? {
        0 => format!("{name} lost connection. You can claim the win now, or keep waiting."),
        wait => format!("{name} lost connection. You can claim the win in {}.", words::wait(wait)),
    })
}

fn turn_status(room: &RoomView, turn: Seat) -> String {
    let (position, name, own_seat) = (&room.state.position, room.name(turn), room.own_seat());
    let side = room.sides().name(turn);
    let mut sentences = vec![match own_seat {
        // Nobody owns a mark in this game.
        Some(own) if room.chooses_mark() && own == turn => "YOUR TURN: place either mark.".into(),
        _ if room.chooses_mark() => format!("{name}'s turn."),
        Some(own) if own == turn => format!("YOUR TURN ({side})."),
        Some(own) => format!("{name}'s turn ({side}); you are {}.", room.sides().name(own)),
        None => format!("{name}'s turn ({side})."),
    }];
    if room.state.start_ply > 0 && room.plies_played() == 0 {
        sentences.push(words::FROM_A_POSITION.into());
    } else if let Some(last) = &position.last {
        let who = if own_seat == Some(turn.other()) { "You".into() } else { room.name(turn.other()) };
        sentences.push(match last.as_str() {
            "pass" => format!("{who} passed."),
            last if opening::may_be_in_opening(room.state.opening, position.ply) => {
                format!("The last stone is on {}.", printable(last))
            }
            last => format!("{who} played {}.", printable(last)),
        });
    }
    if let Some(cell) = position.leaving[turn].filter(|_| room.is_mine(turn)) {
        sentences.push(format!("Your piece on {cell} leaves when you move."));
    }
    if room.variant().is_some_and(Variant::is_silverman) {
        let first = room.name(position.first);
        sentences.push(match own_seat {
            Some(own) if own == position.first => "You want a line, of either mark.".into(),
            Some(_) => format!("{first} wants a line; you want none."),
            None => format!("{first} wants a line; {} wants none.", room.name(position.first.other())),
        });
    }
    if room.variant().is_some_and(Variant::is_renju) {
        let starter = if own_seat == Some(position.first) { "you".into() } else { room.name(position.first) };
        sentences.push(format!("The limits apply to {starter}."));
    }
    sentences.join(" ")
}

/// Who has asked for a rematch, or that there is nobody to ask.
pub fn next_game(room: &RoomView) -> Option<String> {
    if room.is_pairing() {
        return room.next_game_in_ms().map(|_| "The next game starts by itself.".into());
    }
    // After given moves, every round starts from the same position.
    let is_same_side = room.state.start_ply > 0 && room.state.start_ply.is_multiple_of(2);
    let first = room.opening.opener.map(|opener| if is_same_side { opener } else { opener.other() });
    let starter = first.map(|first| if room.own_seat() == Some(first) { "you".into() } else { room.name(first) });
    let who_starts = starter.map(|starter| format!("; {starter} would start")).unwrap_or_default();
    match room.state.rematch.first() {
        Some(&seat) if room.is_mine(seat) => Some(format!("You asked for a rematch{who_starts}.")),
        Some(&seat) => Some(format!("{} wants a rematch{who_starts}.", room.name(seat))),
        None if room.state.players.x.is_none() || room.state.players.o.is_none() => {
            Some(if room.is_seated() { "The other seat is free." } else { "A seat is free." }.into())
        }
        None => None,
    }
}

/// In a pairing: how long there is for a first move, or until the next game.
pub fn countdown(room: &RoomView) -> Option<String> {
    match (room.show_up_in_ms(), room.state.position.turn) {
        (Some(left), Some(turn)) if room.is_mine(turn) => {
            Some(format!("Make your first move within {}.", minutes(left)))
        }
        (Some(left), Some(turn)) => Some(format!("{} has {} for a first move.", room.name(turn), minutes(left))),
        _ => room.next_game_in_ms().map(|left| format!("Next game in {}.", minutes(left))),
    }
}

pub fn offer(room: &RoomView) -> Option<String> {
    let offer = room.state.offer.filter(|_| room.connectivity == Connectivity::Up)?;
    words::offer(offer, room.own_seat(), &room.name(offer.by))
}

/// The score with the reader's own side first, such as `Ada 2, Bo 1`.
pub fn score(room: &RoomView) -> Option<String> {
    let side = |seat: Seat| Some(format!("{} {}", room.name(seat), room.state.players[seat].as_ref()?.wins));
    let first = room.own_seat().unwrap_or(Seat::X);
    Some(format!("{}, {}", side(first)?, side(first.other())?))
}

/// What to tell someone who has opened their own link, and so holds both seats.
pub fn both_seats(room: &RoomView) -> Option<&'static str> {
    let (x, o) = (room.state.players.x.as_ref()?, room.state.players.o.as_ref()?);
    (x.id == o.id && room.own_seat().is_some())
        .then_some("You hold both seats, so this game won't count in your profile.")
}
