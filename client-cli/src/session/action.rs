//! What a player can ask for, how it is typed, and the requests that it comes to.

use anyhow::{Context, Result, bail, ensure};
use noughts_protocol::{ClientMessage, EventAction, Name, OfferKind, Phrase, Position, RoomRequest};
use noughts_rules::Shape;

use super::lobby::event_request;
use super::view::RoomView;
use crate::{names, words};

const MAX_MOVE_BYTES: usize = 64;
const NO_EVENT: &str = "That is a command for events.";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// As typed: whoever runs the game says whether it is a move.
    Move(String),
    Resign,
    Claim,
    Abort,
    Unseat,
    Draw,
    Undo,
    Rematch,
    /// Accepts the other's offer, or their rematch.
    Accept,
    /// Declines the other's offer or rematch, or withdraws one's own.
    Decline,
    Say(Phrase),
    Rename(Name),
    Leave,
    /// Takes the seat back from another connection.
    PlayHere,
    Mute(bool),
    Event(EventCommand),
    Standings,
    Pairings,
    Hint,
    Review,
    Board,
    Moves,
    Help,
    Quit,
}

/// What can be asked of an event.
#[derive(Debug, Clone, PartialEq)]
pub enum EventCommand {
    /// Enters, or resumes after a pause.
    Play,
    Pause,
    Manage(EventAction),
    /// An entrant's name or id.
    Remove(String),
}

impl Action {
    /// `None` for a blank line.
    pub fn parse(line: &str, position: &Position) -> Result<Option<Action>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(Some(match word.to_lowercase().as_str() {
            "" => return Ok(None),
            "name" | "rename" => Action::Rename(names::parse(rest)?),
            "remove" => Action::Event(EventCommand::Remove(rest.trim().into())),
            "say" => Action::Say(phrase(rest)?),
            _ if line.len() > MAX_MOVE_BYTES => {
                bail!("That line is too long to be a move. Type help for the commands.")
            }
            _ if !rest.is_empty() => Action::Move(line.to_owned()),
            "resign" => Action::Resign,
            "claim" => Action::Claim,
            "abort" => Action::Abort,
            "unseat" => Action::Unseat,
            "draw" => Action::Draw,
            "undo" | "takeback" => Action::Undo,
            "rematch" => Action::Rematch,
            "accept" => Action::Accept,
            "decline" | "withdraw" => Action::Decline,
            "leave" | "cancel" => Action::Leave,
            "mute" => Action::Mute(true),
            "unmute" => Action::Mute(false),
            "play" | "resume" => Action::Event(EventCommand::Play),
            "pause" => Action::Event(EventCommand::Pause),
            "start" => Action::Event(EventCommand::Manage(EventAction::Start)),
            "hold" => Action::Event(EventCommand::Manage(EventAction::Hold)),
            "continue" => Action::Event(EventCommand::Manage(EventAction::Continue)),
            "end" => Action::Event(EventCommand::Manage(EventAction::End)),
            "close" => Action::Event(EventCommand::Manage(EventAction::CloseEntry)),
            "open" => Action::Event(EventCommand::Manage(EventAction::OpenEntry)),
            "standings" => Action::Standings,
            "games" => Action::Pairings,
            "hint" => Action::Hint,
            "board" => Action::Board,
            "moves" => Action::Moves,
            "help" | "?" => Action::Help,
            "quit" | "exit" | "q" => Action::Quit,
            _ => Action::Move(numbered_square(word, position).unwrap_or_else(|| line.to_owned())),
        }))
    }

    /// Whether it can be done while the connection is down.
    pub fn is_local(&self) -> bool {
        matches!(self, Action::Mute(_) | Action::Board | Action::Moves | Action::Help | Action::Quit)
    }

    /// What to send, given the state that the player was looking at. The room itself judges most of them.
    pub(super) fn requests(&self, room: &RoomView) -> Result<Vec<ClientMessage>> {
        let needs_a_server = matches!(self, Action::Unseat | Action::Say(_));
        ensure!(!(needs_a_server && room.is_offline()), "A game on this device has no such command.");
        let (state, round) = (&room.state, room.state.round);
        let request = match self {
            Action::Move(text) => RoomRequest::play_in(state, text),
            Action::Resign => RoomRequest::resign(round),
            Action::Claim => RoomRequest::claim(round),
            Action::Abort => RoomRequest::abort(round),
            Action::Unseat => RoomRequest::unseat(round),
            Action::Draw => RoomRequest::offer(state, OfferKind::Draw, true),
            Action::Undo if room.is_over() => RoomRequest::undo(round),
            Action::Undo => {
                // The same message would grant the other player's take-back.
                ensure!(room.offer_to_me().is_none(), "First accept or decline the offer that is waiting.");
                RoomRequest::offer(state, OfferKind::Takeback, true)
            }
            Action::Rematch => RoomRequest::rematch(round, true),
            Action::Accept => match room.offer_to_me() {
                Some(offer) => RoomRequest::offer(state, offer.what, true),
                None if !state.rematch.is_empty() && !room.has_asked_for_rematch() => RoomRequest::rematch(round, true),
                None => bail!("There is no offer to accept."),
            },
            Action::Decline => match state.offer {
                Some(offer) => RoomRequest::offer(state, offer.what, false),
                None if room.is_over() => RoomRequest::rematch(round, false),
                None => bail!("There is no offer to decline."),
            },
            Action::Hint => {
                ensure!(room.is_against_computer(), "Hints are for games against the computer, or on this device.");
                RoomRequest::hint(state)
            }
            Action::Say(phrase) => RoomRequest::say(*phrase),
            Action::Rename(name) => return Ok(vec![ClientMessage::rename(name.as_str())]),
            // Leaving would resign a game that the player never got to play.
            Action::Leave if room.can_abort() && !room.is_offline() => {
                return Ok(vec![RoomRequest::abort(round).into(), RoomRequest::Leave.into()]);
            }
            Action::Leave => RoomRequest::Leave,
            Action::Event(request) => {
                let event = room.event.as_ref().context(NO_EVENT)?;
                return Ok(vec![event_request(request, event.code, &event.state.standings)?]);
            }
            Action::Standings | Action::Pairings if room.event.is_none() => bail!(NO_EVENT),
            Action::Standings | Action::Pairings => bail!("That is shown between your games."),
            Action::PlayHere => return Ok(vec![ClientMessage::join(state.code, room.own_seat())]),
            _ => return Ok(Vec::new()),
        };
        Ok(vec![request.into()])
    }
}

/// The commands that this room has.
pub fn help(room: &RoomView) -> String {
    let is_online = !room.is_offline();
    let commands = [
        ("board, moves, resign", true),
        ("rematch", !room.is_pairing()),
        ("abort", !room.is_pairing()),
        ("unseat", is_online && !room.is_pairing()),
        ("draw", true),
        ("undo", !room.is_pairing()),
        ("pause, resume", room.event.is_some() && room.is_seated()),
        ("accept, decline, claim", is_online),
        ("say PHRASE, mute, unmute", is_online),
        ("hint", room.has_hints()),
        ("name NEW-NAME, leave, quit", true),
    ];
    let offered: Vec<_> = commands.into_iter().filter(|(_, is_offered)| *is_offered).map(|(names, _)| names).collect();
    format!("Type a move such as b2, or: {}.", offered.join(", "))
}

/// On 3×3, `1` to `9` name the cells in reading order.
pub fn numbered_square(digit: &str, position: &Position) -> Option<String> {
    let shape = position.shape().filter(|&shape| Some(shape) == Shape::new(3, 1))?;
    Some(shape.cells().nth(digit.parse::<usize>().ok()?.checked_sub(1)?)?.to_string())
}

/// By its number or its words, whatever the case and punctuation.
pub fn phrase(typed: &str) -> Result<Phrase> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let typed = letters(typed);
    let is_typed = |&(number, _, text): &(usize, Phrase, &str)| {
        typed == number.to_string() || typed == letters(text) || typed == letters(text.trim_start_matches("I "))
    };
    let found = words::phrases().find(is_typed).map(|(_, phrase, _)| phrase);
    found.with_context(|| format!("You can say: {}", words::numbered_phrases().join(" ")))
}
