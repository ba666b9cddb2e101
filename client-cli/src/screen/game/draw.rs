//! Draws the game screen.

use noughts_protocol::{Position, Status};
use noughts_rules::{Choice, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::model::{GameScreen, Overlay, Pending};
use super::{help, panel, waiting};
use crate::controls::room::COMMANDS;
use crate::screen::board::Board;
use crate::screen::layout::{Frame, Layout, TEXT_WIDTH, centred, draw_chrome};
use crate::screen::qr;
use crate::screen::text::{prompt, wrap};
use crate::screen::theme::{BOLD, Theme};
use crate::session::event::EventView;
use crate::session::narration;
use crate::session::view::{Connectivity, RoomView};
use crate::words;

pub fn draw(screen: &GameScreen, room: &RoomView, buffer: &mut Buffer, theme: Theme) {
    match (&screen.overlay, room.room_link()) {
        (Overlay::Review(review), _) => {
            let keys: &[_] =
                if room.is_seated() && !room.is_pairing() { &["r rematch", "Esc back"] } else { &["Esc back"] };
            review.draw(buffer, narration::next_game(room), room.event.is_none(), keys, theme);
        }
        (Overlay::Share(link, about), _) => qr::draw_share(buffer, link, about, theme),
        (Overlay::Help(top), _) => {
            let area = draw_chrome(buffer, &title(room), &corner(screen, room), &["Up/Down scroll", "Esc back"], theme);
            let lines = help::lines(room, buffer.area.width);
            let block = centred(area, TEXT_WIDTH, lines.len() as u16 + 1);
            wrap(buffer, block, Vec::from_iter(lines.into_iter().skip(*top)));
        }
        (_, Some(link)) if room.state.status == Status::Waiting => {
            let keys = footer(screen, room);
            let keys: Vec<_> = keys.iter().map(String::as_str).collect();
            let area = draw_chrome(buffer, &title(room), &corner(screen, room), &keys, theme);
            let notice = notice(screen, room);
            let height = area.height.saturating_sub(if notice.is_empty() { 1 } else { 2 });
            if room.is_seeking() || room.has_stranger_left() {
                waiting::draw_seeking(buffer, Rect { height, ..area }, room);
            } else {
                waiting::draw(buffer, Rect { height, ..area }, room, &link, theme);
            }
            wrap(buffer, Rect { y: area.y + height, height: area.height - height, ..area }, notice);
        }
        _ => draw_game(screen, room, buffer, theme),
    }
}

fn draw_game(screen: &GameScreen, room: &RoomView, buffer: &mut Buffer, theme: Theme) {
    let earlier = room.game.as_ref().zip(screen.step).map(|(game, step)| Position::of(&game.rewound_to(step)));
    let board = match &earlier {
        Some(position) => Board::of(position, room.variant()),
        None => live_board(screen, room),
    };
    let layout = Layout::new(buffer.area, board.position.shape(), room.variant());
    let mut notice = notice(screen, room);
    if notice.is_empty() {
        notice.push(Line::raw(match room.game_link() {
            Some(link) => format!("Replay: {}", link.url),
            None => room.variant().map_or("", Variant::goal).into(),
        }));
    }
    let keys = footer(screen, room);
    let frame = Frame {
        title: title(room),
        corner: corner(screen, room),
        status: narration::status(room),
        panel: layout.panel.map(|area| panel::lines(screen, room, board.position, area, theme)).unwrap_or_default(),
        summary: panel::summary(room),
        notice,
        keys: keys.iter().map(String::as_str).collect(),
    };
    layout.draw(buffer, &board, frame, theme);
}

fn live_board<'a>(screen: &GameScreen, room: &'a RoomView) -> Board<'a> {
    let position = &room.state.position;
    // In a swap2 opening, one player places the stones of both sides.
    let owner = if position.ply.is_multiple_of(2) { position.first } else { position.first.other() };
    let mark = position.turn.map(|_| if room.chooses_mark() { screen.chosen_mark } else { owner });
    Board {
        cursor: screen.cursor.filter(|_| room.is_seated() && !room.is_over() && room.choices().is_empty()),
        preview: mark.filter(|_| room.is_my_turn()),
        pending: screen.pending.and_then(Pending::cell).zip(mark),
        refused: screen.refused,
        ..Board::of(position, room.variant())
    }
}

fn title(room: &RoomView) -> String {
    let state = &room.state;
    let parts = [
        Some(words::opened_by(words::game(&state.variant), state.opening)),
        state.clock.map(|clock| clock.control.to_string()),
        match room.event.as_ref().and_then(EventView::rank) {
            Some(rank) => Some(format!("You: {rank}")),
            None => (!room.is_offline()).then(|| format!("Room {}", state.code.spaced())),
        },
        Some(format!("{} {}", if room.is_pairing() { "Game" } else { "Round" }, state.round)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("   ")
}

fn corner(screen: &GameScreen, room: &RoomView) -> String {
    let connectivity = match room.connectivity {
        _ if room.is_offline() => "on this device",
        Connectivity::Up if screen.pending.is_some() => "sending...",
        Connectivity::Up => "connected",
        Connectivity::Reconnecting | Connectivity::Returning => "reconnecting",
        Connectivity::Replaced | Connectivity::Removed(_) => "disconnected",
    };
    let parts = [
        room.event.as_ref().and_then(EventView::countdown).map(|left| left.trim_end_matches('.').into()),
        (room.is_muted && !room.is_offline()).then(|| "muted".into()),
        (room.state.spectators > 0).then(|| format!("{} watching", room.state.spectators)),
        Some(connectivity.into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("   ")
}

/// The rows under the board: a prompt, or else any offer, the latest note and the latest phrase.
fn notice(screen: &GameScreen, room: &RoomView) -> Vec<Line<'static>> {
    let sentences = match (&screen.overlay, screen.step) {
        (Overlay::Command(line), _) => return vec![prompt(":", line)],
        (Overlay::Confirm(_, question), _) => vec![format!("{question} (y/n)")],
        (Overlay::Phrases, _) => words::numbered_phrases().chunks(4).map(|row| row.join("   ")).collect(),
        _ if !screen.typed.text().is_empty() => return vec![prompt("Square: ", screen.typed.text())],
        (_, Some(step)) => vec![format!("This is the board after move {step} of {}.", room.state.position.ply)],
        _ => {
            let note = screen.note.as_ref().map(|note| note.text.clone());
            let phrase = screen.phrase.as_ref().filter(|_| !room.is_muted).map(|(text, _)| text.clone());
            [narration::offer(room), note, key_advice(room), narration::countdown(room), phrase]
                .into_iter()
                .flatten()
                .collect()
        }
    };
    sentences.into_iter().map(|sentence| Line::styled(sentence, BOLD)).collect()
}

/// The key for what comes next, where that isn't a move.
fn key_advice(room: &RoomView) -> Option<String> {
    match room.choices() {
        [] => room
            .has_next_game()
            .then(|| format!("{} Press > to go there.", words::waiting_games(room.waiting_games.len()))),
        [.., Choice::AddTwo] => Some("Press 1 for Black, 2 for White, or 3 to add two stones.".into()),
        _ => Some("Press 1 for Black, or 2 for White.".into()),
    }
}

fn footer(screen: &GameScreen, room: &RoomView) -> Vec<String> {
    let keys = match screen.overlay {
        Overlay::Command(_) => {
            vec!["b2 or any other move", "name NEW-NAME", "resign and so on", "Enter send", "Esc cancel"]
        }
        Overlay::Confirm(..) => vec!["y yes", "n no"],
        Overlay::Phrases => vec!["1-7 say it", "Esc cancel"],
        _ if screen.step.is_some() => vec![", earlier", ". later", "Esc back to the game"],
        _ => return COMMANDS.footer(room),
    };
    keys.into_iter().map(String::from).collect()
}
