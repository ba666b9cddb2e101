//! The event screen's state, and what keys and updates do to it.

use crossterm::event::KeyCode;
use noughts_protocol::{EventAction, HoldCause, RoomCode};

use crate::controls::Intent;
use crate::controls::event::{COMMANDS, LobbyControl};
use crate::screen::game::Exit;
use crate::screen::input::Input;
use crate::session::action::{Action, EventCommand};
use crate::session::update::Update;
use crate::session::{LobbyView, event};
use crate::words::printable;
use crate::{names, words};

#[derive(Default)]
pub struct LobbyScreen {
    /// The row that the pointer is on.
    pub chosen: Option<usize>,
    pub overlay: Overlay,
    pub notice: Option<String>,
    /// How the event stood at the latest update. A notice is about that, and goes when it changes.
    stage: String,
}

#[derive(Default)]
pub enum Overlay {
    #[default]
    None,
    Help,
    Share,
    Confirm(EventCommand, String),
    /// A new name, as far as it has been typed.
    Name(String),
}

/// What the loop must do next.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Perform(Action),
    Watch(RoomCode),
    AskForDetails,
    /// Show the games in place of the standings, or the reverse.
    SwitchList,
    Retry,
    Copy(String),
    Exit(Exit),
}

impl LobbyScreen {
    pub fn new(lobby: &LobbyView) -> LobbyScreen {
        LobbyScreen { stage: event::stage(&lobby.event.state), ..LobbyScreen::default() }
    }

    /// Responds to an update that the lobby has already taken in.
    pub fn react(&mut self, lobby: &LobbyView, update: &Update) {
        let stage = event::stage(&lobby.event.state);
        if stage != self.stage {
            self.stage = stage;
            self.notice = None;
        }
        match update {
            Update::Refused(error) => self.notice = Some(printable(&error.message)),
            Update::Failure(text) => self.notice = Some(printable(text)),
            Update::Reconnected => self.notice = None,
            _ => {}
        }
    }

    pub fn handle(&mut self, lobby: &LobbyView, input: &Input) -> Option<Effect> {
        let key = match (input, &mut self.overlay) {
            (Input::Quit, _) => return self.request(lobby, Action::Quit),
            (&Input::Key(key @ (KeyCode::Enter | KeyCode::Esc)), _) => key,
            (_, Overlay::Name(typed)) => {
                input.edit(typed);
                return None;
            }
            (&Input::Key(key), _) => key,
            _ => return None,
        };
        self.notice = None;
        match (std::mem::take(&mut self.overlay), key) {
            (Overlay::Confirm(command, _), KeyCode::Char('y' | 'Y')) => {
                Some(self.perform(lobby, Action::Event(command)))
            }
            (Overlay::Name(typed), KeyCode::Enter) => self.rename(lobby, &typed),
            (Overlay::Confirm(..) | Overlay::Help | Overlay::Share | Overlay::Name(_), _) => None,
            (Overlay::None, _) => match COMMANDS.intent_of_key(key, lobby)? {
                Intent::Act(action) => self.request(lobby, action),
                Intent::Local(control) => self.operate(lobby, control),
            },
        }
    }

    /// Performs an action, unless it must first be confirmed.
    fn request(&mut self, lobby: &LobbyView, action: Action) -> Option<Effect> {
        let is_waiting_for_players = lobby.event.state.held == Some(HoldCause::Absence);
        self.overlay = match action {
            Action::Quit => return Some(Effect::Exit(Exit::Quit { can_resume: lobby.event.can_resume() })),
            Action::Help => Overlay::Help,
            Action::Event(end @ EventCommand::Manage(EventAction::End)) => {
                Overlay::Confirm(end, words::END_EVENT.into())
            }
            Action::Event(go_on @ EventCommand::Manage(EventAction::Continue)) if is_waiting_for_players => {
                Overlay::Confirm(go_on, "Go on without the missing players? Any game of theirs is forfeited.".into())
            }
            _ => return Some(self.perform(lobby, action)),
        };
        None
    }

    fn operate(&mut self, lobby: &LobbyView, control: LobbyControl) -> Option<Effect> {
        match control {
            LobbyControl::MovePointer(step) => self.move_pointer(lobby, step),
            LobbyControl::SwitchList => {
                self.chosen = (!lobby.is_showing_games).then_some(0);
                Some(Effect::SwitchList)
            }
            LobbyControl::Watch => lobby.pairings.as_ref()?.get(self.chosen?)?.room.map(Effect::Watch),
            LobbyControl::Remove => {
                self.ask_to_remove(lobby);
                None
            }
            LobbyControl::EditName => {
                self.overlay = Overlay::Name(String::new());
                None
            }
            LobbyControl::Share => {
                self.overlay = Overlay::Share;
                Some(Effect::Copy(lobby.event.link().url))
            }
            LobbyControl::RetryNow => Some(Effect::Retry),
            LobbyControl::Close => Some(Effect::Exit(Exit::Left)),
        }
    }

    fn rename(&mut self, lobby: &LobbyView, typed: &str) -> Option<Effect> {
        let name = names::parse(typed).inspect_err(|cause| self.notice = Some(cause.to_string())).ok()?;
        Some(self.perform(lobby, Action::Rename(name)))
    }

    /// The question names the player, since the rows may move under the pointer.
    fn ask_to_remove(&mut self, lobby: &LobbyView) {
        match self.chosen.and_then(|index| lobby.rows().get(index)) {
            Some(row) => {
                let question = format!("Remove {} for good?", row.player.name);
                self.overlay = Overlay::Confirm(EventCommand::Remove(row.player.id.to_string()), question);
            }
            None => self.notice = Some("First choose an entrant with Up and Down.".into()),
        }
    }

    fn move_pointer(&mut self, lobby: &LobbyView, step: isize) -> Option<Effect> {
        let count =
            if lobby.is_showing_games { lobby.pairings.as_ref().map_or(0, Vec::len) } else { lobby.rows().len() };
        let wanted = self.chosen.map_or(0, |chosen| chosen.saturating_add_signed(step));
        self.chosen = Some(wanted.min(count.checked_sub(1)?));
        Some(Effect::AskForDetails)
    }

    /// While the connection is down the action isn't queued, since by the time that it arrived the player might no
    /// longer mean it.
    fn perform(&mut self, lobby: &LobbyView, action: Action) -> Effect {
        if lobby.is_connected {
            return Effect::Perform(action);
        }
        self.notice = Some(words::NOT_CONNECTED.into());
        Effect::Retry
    }
}
