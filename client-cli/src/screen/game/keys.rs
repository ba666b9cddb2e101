//! What each key means at each moment, and the bar that says so.

use crossterm::event::KeyCode;
use noughts_protocol::Status;
use noughts_rules::{Move, Variant};

use crate::screen::typed_square::is_column;
use crate::session::action::{Action, EventCommand, numbered_square};
use crate::session::view::{Connectivity, RoomView};

/// During a game, a letter that is a column of the board only types a square. Each command on such a letter has a
/// spare key, which works at all times.
const SPARE_KEYS: [(char, char); 8] =
    [('a', 'y'), ('c', 'w'), ('d', 'z'), ('D', '='), ('h', '!'), ('k', 'U'), ('l', 'Q'), ('m', 'S')];

/// The key that gives a command now: its letter, or its spare key if the letter is taken.
pub fn key_for(letter: char, room: &RoomView) -> char {
    let is_taken =
        room.is_typing_squares() && room.state.position.shape().is_some_and(|shape| is_column(letter, shape));
    SPARE_KEYS.iter().find(|(usual, _)| is_taken && *usual == letter).map_or(letter, |&(_, spare)| spare)
}

/// Puts the right keys into a list of them, such as `a d`.
pub fn keys_for(letters: &str, room: &RoomView) -> String {
    let key = |word: &str| word.parse().map_or_else(|_| word.to_owned(), |letter| key_for(letter, room).to_string());
    letters.split(' ').map(key).collect::<Vec<_>>().join(" ")
}

/// The action of a key that doesn't depend on the cursor.
pub fn action(key: KeyCode, room: &RoomView) -> Option<Action> {
    let KeyCode::Char(character) = key else { return None };
    let character = SPARE_KEYS.iter().find(|(_, spare)| *spare == character).map_or(character, |&(usual, _)| usual);
    Some(match character {
        '1'..='9' => Action::Move(numbered_square(&character.to_string(), &room.state.position)?),
        'p' if room.variant().is_some_and(Variant::is_renju) => Action::Move(Move::Pass.to_string()),
        'r' if room.is_over() && !room.is_pairing() => Action::Rematch,
        'v' if room.is_over() => Action::Review,
        'P' if room.event.as_ref()?.is_paused() => Action::Event(EventCommand::Play),
        'P' => Action::Event(EventCommand::Pause),
        'a' => Action::Accept,
        'd' => Action::Decline,
        'R' if room.can_abort() => Action::Abort,
        'R' => Action::Resign,
        'D' => Action::Draw,
        'u' => Action::Undo,
        'k' => Action::Unseat,
        'c' => Action::Claim,
        'l' => Action::Leave,
        'h' => Action::Hint,
        'm' => Action::Mute(!room.is_muted),
        '?' => Action::Help,
        'q' => Action::Quit,
        _ => return None,
    })
}

/// The most useful first, since a narrow window drops the rest.
pub fn bar(room: &RoomView) -> Vec<String> {
    let keys = match room.connectivity {
        Connectivity::Replaced => vec![("Enter play here", true)],
        Connectivity::Removed(_) => vec![("Enter close", true)],
        Connectivity::Reconnecting | Connectivity::Returning => vec![("Enter retry now", true)],
        Connectivity::Up if !room.is_seated() => vec![
            ("l back to the event", room.event.is_some()),
            ("v review", room.recorded_game().is_some()),
            (",/. step through the moves", room.state.position.ply > 0),
            ("s share", true),
        ],
        Connectivity::Up => match room.state.status {
            Status::Waiting if room.is_seeking() => vec![("l cancel", true), ("c play the computer", true)],
            Status::Waiting => vec![("s share", true), ("n change name", true), ("l leave", true)],
            Status::Playing => while_playing(room),
            Status::Over if room.is_pairing() => vec![
                ("Enter back to the event", room.is_pairing_done()),
                ("v review", room.recorded_game().is_some()),
                ("t say", room.can_talk()),
            ],
            Status::Over => once_over(room),
        },
    };
    let offered = keys.into_iter().filter(|(_, is_offered)| *is_offered).map(|(key, _)| key);
    let with_right_key = |entry: &str| {
        let (key, meaning) = entry.split_once(' ').unwrap_or_default();
        format!("{} {meaning}", keys_for(key, room))
    };
    offered.chain(["? help", "q quit"]).map(with_right_key).collect()
}

fn while_playing(room: &RoomView) -> Vec<(&'static str, bool)> {
    let (variant, is_offline) = (room.variant(), room.is_offline());
    let (has_offer, is_offer_to_me) = (room.state.offer.is_some(), room.offer_to_me().is_some());
    // Before both have moved, these are the way out of a game that the other player may never start.
    let is_stuck = room.can_abort() && !room.is_my_turn() && !is_offline;
    vec![
        ("c claim the win", room.claim_in_ms() == Some(0)),
        ("a accept", is_offer_to_me),
        ("d decline", is_offer_to_me),
        ("d withdraw", has_offer && !is_offer_to_me),
        ("arrows move", !is_stuck),
        ("Enter place", !is_stuck),
        ("p pass", !is_stuck && variant.is_some_and(Variant::is_renju)),
        ("Tab mark", !is_stuck && room.chooses_mark()),
        ("R abort", room.can_abort() && !is_offline),
        ("k free the seat", room.can_unseat()),
        (if is_offline { "u undo" } else { "u take back" }, room.can_undo() && !has_offer),
        ("h hint", room.has_hints()),
        ("t say", room.can_talk()),
        ("D draw", room.can_offer_draw() && !has_offer),
        ("R resign", !room.can_abort()),
        (": command", true),
        (",/. moves", room.state.position.ply > 0),
        ("s share", !is_offline),
    ]
}

fn once_over(room: &RoomView) -> Vec<(&'static str, bool)> {
    let is_seat_free = room.own_seat().is_some() && room.opponent().is_none();
    let has_asked = room.has_asked_for_rematch();
    let is_asked = !has_asked && !room.state.rematch.is_empty();
    vec![
        ("i invite", is_seat_free),
        ("r rematch", !is_seat_free && room.state.rematch.is_empty()),
        ("r accept", is_asked),
        ("d decline", is_asked),
        ("d withdraw", has_asked),
        ("v review", room.recorded_game().is_some()),
        ("u undo", room.can_undo()),
        ("s share", room.game_link().is_some()),
        ("l leave", true),
        ("t say", room.can_talk()),
        ("k free the seat", room.can_unseat()),
    ]
}
