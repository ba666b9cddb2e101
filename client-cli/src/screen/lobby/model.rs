//! The event screen's state, and what keys do to it.

use crossterm::event::KeyCode;
use noughts_protocol::{EventAction, EventStatus, HoldCause, RoomCode};

use crate::screen::game::Exit;
use crate::screen::input::Input;
use crate::session::Lobby;
use crate::session::action::{Action, EventCommand};
use crate::{names, words};

#[derive(Default)]
pub struct LobbyScreen {
    pub tab: Tab,
    /// The row that the arrows have reached.
    pub chosen: Option<usize>,
    pub overlay: Overlay,
    pub notice: Option<String>,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Standings,
    Games,
}

#[derive(Default)]
pub enum Overlay {
    #[default]
    None,
    Share,
    Confirm(EventCommand, String),
    /// A new name, as far as it has been typed.
    Name(String),
}

/// What the loop must do next.
pub enum Effect {
    Perform(Action),
    Watch(RoomCode),
    AskForDetails,
    Retry,
    Copy(String),
    Exit(Exit),
}

impl LobbyScreen {
    pub fn handle(&mut self, lobby: &Lobby, input: &Input) -> Option<Effect> {
        let quit = Effect::Exit(Exit::Quit { can_resume: lobby.event.can_resume() });
        let key = match (input, &mut self.overlay) {
            (Input::Quit, _) => return Some(quit),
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
            (Overlay::Confirm(request, _), KeyCode::Char('y' | 'Y')) => {
                Some(self.perform(lobby, Action::Event(request)))
            }
            (Overlay::Name(typed), KeyCode::Enter) => self.rename(lobby, &typed),
            (Overlay::Confirm(..) | Overlay::Share | Overlay::Name(_), _) => None,
            (_, KeyCode::Char('q')) => Some(quit),
            (_, KeyCode::Esc) if lobby.event.is_finished() => Some(Effect::Exit(Exit::Left)),
            _ => self.press(lobby, key),
        }
    }

    fn press(&mut self, lobby: &Lobby, key: KeyCode) -> Option<Effect> {
        let event = &lobby.event;
        let can_manage = event.is_organiser && !event.is_finished();
        let request = match key {
            KeyCode::Up => return self.choose(lobby, -1),
            KeyCode::Down => return self.choose(lobby, 1),
            KeyCode::PageUp => return self.choose(lobby, -10),
            KeyCode::PageDown => return self.choose(lobby, 10),
            KeyCode::Tab => {
                self.tab = if self.tab == Tab::Games { Tab::Standings } else { Tab::Games };
                self.chosen = (self.tab == Tab::Games).then_some(0);
                return Some(Effect::AskForDetails);
            }
            KeyCode::Char('i') => {
                self.overlay = Overlay::Share;
                return Some(Effect::Copy(event.link().url));
            }
            KeyCode::Char('n') if event.can_rename() => {
                self.overlay = Overlay::Name(String::new());
                return None;
            }
            KeyCode::Enter if !lobby.is_connected => return Some(Effect::Retry),
            KeyCode::Enter if self.tab == Tab::Games => {
                return lobby.pairings.as_ref()?.get(self.chosen?)?.room.map(Effect::Watch);
            }
            KeyCode::Enter | KeyCode::Char('p') if event.is_paused() => EventCommand::Play,
            KeyCode::Enter if event.own_room().is_some() => EventCommand::Play,
            KeyCode::Char('p') if event.can_pause() => EventCommand::Pause,
            KeyCode::Char('p') if event.can_enter() => EventCommand::Play,
            KeyCode::Char('s') if can_manage && event.state.status == EventStatus::Open => {
                EventCommand::Manage(EventAction::Start)
            }
            KeyCode::Char('c') if can_manage && event.state.entry_open => EventCommand::Manage(EventAction::CloseEntry),
            KeyCode::Char('c') if can_manage => EventCommand::Manage(EventAction::OpenEntry),
            KeyCode::Char('h') if can_manage && event.state.held == Some(HoldCause::Absence) => {
                let question = "Go on without the missing players? Any game of theirs is forfeited.";
                self.overlay = Overlay::Confirm(EventCommand::Manage(EventAction::Continue), question.into());
                return None;
            }
            KeyCode::Char('h') if can_manage && event.state.held.is_some() => {
                EventCommand::Manage(EventAction::Continue)
            }
            KeyCode::Char('h') if can_manage => EventCommand::Manage(EventAction::Hold),
            KeyCode::Char('e') if can_manage => {
                self.overlay = Overlay::Confirm(EventCommand::Manage(EventAction::End), words::END_EVENT.into());
                return None;
            }
            KeyCode::Char('x') if can_manage && self.tab == Tab::Standings => {
                self.ask_to_remove(lobby);
                return None;
            }
            _ => return None,
        };
        Some(self.perform(lobby, Action::Event(request)))
    }

    fn rename(&mut self, lobby: &Lobby, typed: &str) -> Option<Effect> {
        let name = names::parse(typed).inspect_err(|cause| self.notice = Some(cause.to_string())).ok()?;
        Some(self.perform(lobby, Action::Rename(name)))
    }

    /// The question names the player, since the rows may move under the pointer.
    fn ask_to_remove(&mut self, lobby: &Lobby) {
        match self.chosen.and_then(|index| lobby.rows().get(index)) {
            Some(row) => {
                let question = format!("Remove {} for good?", row.player.name);
                self.overlay = Overlay::Confirm(EventCommand::Remove(row.player.id.to_string()), question);
            }
            None => self.notice = Some("First choose an entrant with Up and Down.".into()),
        }
    }

    fn choose(&mut self, lobby: &Lobby, step: isize) -> Option<Effect> {
        let count = match self.tab {
            Tab::Standings => lobby.rows().len(),
            Tab::Games => lobby.pairings.as_ref().map_or(0, Vec::len),
        };
        let wanted = self.chosen.map_or(0, |chosen| chosen.saturating_add_signed(step));
        self.chosen = Some(wanted.min(count.checked_sub(1)?));
        Some(Effect::AskForDetails)
    }

    /// Nothing is queued, since by the time it arrived it might no longer be meant.
    fn perform(&mut self, lobby: &Lobby, action: Action) -> Effect {
        if lobby.is_connected {
            return Effect::Perform(action);
        }
        self.notice = Some(words::NOT_CONNECTED.into());
        Effect::Retry
    }
}
