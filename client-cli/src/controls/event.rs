//! The commands in an event, between the player's games.

use std::sync::LazyLock;

use crossterm::event::KeyCode::{Down, Enter, Esc, PageDown, PageUp, Tab, Up};
use noughts_protocol::{EventAction, EventFormat, EventStatus};

use super::{Command, Context, Intent, Table};
use crate::names;
use crate::session::LobbyView;
use crate::session::action::{Action, EventCommand};

/// What the event's screen does by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyControl {
    /// Moves the pointer down by this many rows.
    MovePointer(isize),
    SwitchList,
    /// Watches the pairing under the pointer.
    Watch,
    /// Removes the entrant under the pointer.
    Remove,
    EditName,
    Share,
    RetryNow,
    Close,
}

fn act(action: Action) -> Command<LobbyView, LobbyControl> {
    Command::new(Intent::Act(action))
}

fn local(control: LobbyControl) -> Command<LobbyView, LobbyControl> {
    Command::new(Intent::Local(control))
}

impl Context for LobbyView {
    fn is_column(&self, _: char) -> bool {
        false
    }
}

pub static COMMANDS: LazyLock<Table<LobbyView, LobbyControl>> = LazyLock::new(|| {
    let play = || act(Action::Event(EventCommand::Play));
    Table(vec![
        local(LobbyControl::RetryNow).keys([Enter]).offered("retry now", |lobby| !lobby.is_connected),
        local(LobbyControl::Watch).keys([Enter]).offered("watch", |lobby| lobby.is_connected && lobby.is_showing_games),
        play()
            .keys([Enter])
            .offered("resume", |lobby| has_enter_free(lobby) && lobby.event.is_paused())
            .words(&["resume"])
            .listed_if(|lobby| lobby.event.is_entered()),
        play().keys([Enter]).offered("play here", |lobby| {
            let event = &lobby.event;
            has_enter_free(lobby) && !event.is_paused() && (event.own_room().is_some() || event.plays_elsewhere())
        }),
        play()
            .key('p')
            .key_works_if(|lobby| lobby.event.is_paused())
            .footer("resume", |lobby| lobby.is_showing_games && lobby.event.is_paused()),
        manage(EventAction::Start)
            .key('s')
            .words(&["start"])
            .help("start the event")
            .listed_if(can_start)
            .offered("start", can_start),
        manage(EventAction::Hold)
            .key('h')
            .words(&["hold"])
            .help("hold the event, or continue it")
            .offered("hold", |lobby| is_running_it(lobby) && lobby.event.state.held.is_none()),
        manage(EventAction::Continue)
            .key('h')
            .words(&["continue"])
            .offered("continue", |lobby| is_running_it(lobby) && lobby.event.state.held.is_some()),
        manage(EventAction::End)
            .key('e')
            .key_works_if(can_manage)
            .words(&["end"])
            .help("end it at once")
            .footer("end", is_running_it),
        play()
            .key('p')
            .words(&["play"])
            .help("play in it")
            .listed_if(|lobby| lobby.event.can_enter() || lobby.event.plays_elsewhere())
            .offered("play", |lobby| lobby.event.can_enter()),
        act(Action::Event(EventCommand::Pause))
            .key('p')
            .words(&["pause"])
            .help("pause, or resume")
            .listed_if(|lobby| lobby.event.is_entered())
            .offered("pause", |lobby| lobby.event.can_pause()),
        local(LobbyControl::EditName)
            .key('n')
            .words(&["name", "rename"])
            .argument("NEW-NAME", |typed| names::parse(typed).map(Action::Rename))
            .help("change your name")
            .listed_if(|lobby| lobby.event.is_entered())
            .offered("name", |lobby| lobby.event.is_entered()),
        local(LobbyControl::SwitchList)
            .keys([Tab])
            .help("list the games, where Enter watches one, or the standings")
            .footer("standings", |lobby| lobby.is_showing_games)
            .footer("games", |lobby| lobby.event.state.status != EventStatus::Open),
        local(LobbyControl::Close).keys([Esc]).offered("close", |lobby| lobby.event.is_finished()),
        local(LobbyControl::Remove)
            .key('x')
            .words(&["remove"])
            .argument("NAME", |who| Ok(Action::Event(EventCommand::Remove(who.into()))))
            .help("remove the chosen entrant")
            .listed_if(can_manage)
            .offered("remove", |lobby| can_manage(lobby) && !lobby.is_showing_games),
        manage(EventAction::CloseEntry)
            .key('c')
            .words(&["close"])
            .help("close entry, or open it")
            .offered("close entry", |lobby| can_set_entry(lobby) && lobby.event.state.entry_open),
        manage(EventAction::OpenEntry)
            .key('c')
            .words(&["open"])
            .offered("open entry", |lobby| can_set_entry(lobby) && !lobby.event.state.entry_open),
        local(LobbyControl::MovePointer(-1))
            .keys([Up])
            .shown_as("Up/Down")
            .help("choose a row")
            .footer("choose", |_| true),
        local(LobbyControl::MovePointer(1)).keys([Down]),
        local(LobbyControl::MovePointer(-10)).keys([PageUp]),
        local(LobbyControl::MovePointer(10)).keys([PageDown]),
        local(LobbyControl::Share)
            .key('i')
            .help("copy the link, and show its QR code")
            .footer("QR code", |lobby| !lobby.event.is_finished()),
        act(Action::Standings).words(&["standings"]),
        act(Action::Pairings).words(&["games"]),
        act(Action::Help).key('?').words(&["help", "?"]).footer("help", |_| true),
        act(Action::Quit)
            .key('q')
            .words(&["quit", "exit", "q"])
            .help("quit; the event goes on")
            .footer("quit", |_| true),
    ])
});

fn manage(action: EventAction) -> Command<LobbyView, LobbyControl> {
    act(Action::Event(EventCommand::Manage(action))).listed_if(can_manage)
}

/// Whether Enter is needed neither for reconnecting nor for watching a game.
fn has_enter_free(lobby: &LobbyView) -> bool {
    lobby.is_connected && !lobby.is_showing_games
}

fn can_manage(lobby: &LobbyView) -> bool {
    lobby.event.is_organiser && !lobby.event.is_finished()
}

fn can_start(lobby: &LobbyView) -> bool {
    can_manage(lobby) && lobby.event.state.status == EventStatus::Open
}

fn is_running_it(lobby: &LobbyView) -> bool {
    can_manage(lobby) && !can_start(lobby)
}

/// Only an arena and a Swiss take entries once they have started.
fn can_set_entry(lobby: &LobbyView) -> bool {
    let takes_latecomers = matches!(lobby.event.state.settings.format, EventFormat::Arena | EventFormat::Swiss);
    can_start(lobby) || (can_manage(lobby) && takes_latecomers)
}
