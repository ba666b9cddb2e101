//! What a player can ask for, how it is typed, and the requests that it comes to.

use anyhow::{Context, Result, bail, ensure};
use noughts_protocol::{
    ClientMessage, EventAction, Name, OfferKind, Phrase, Position, RoomOptions, RoomRequest, SeatAction, SessionRequest,
};
use noughts_rules::{Choice, Opening, Shape};

use super::lobby::event_request;
use super::view::RoomView;
use crate::controls::{self, Intent};
use crate::words;

const MAX_MOVE_BYTES: usize = 64;
const NO_EVENT: &str = "That is a command for events.";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// The text as it was typed. The room decides whether it is a move.
    Move(String),
    /// Answers a swap2 opening.
    Choose(Choice),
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
    /// Leaves a room that a stranger has left, and seeks another opponent.
    SeekAgain,
    /// Goes to another game in which it is the player's turn, and keeps this seat.
    NextGame,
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
    /// Removes the entrant who has this name or id.
    Remove(String),
}

impl Action {
    /// Reads a typed line, which is a move unless it is a command. A blank line gives `None`.
    pub fn parse(line: &str, position: &Position) -> Result<Option<Action>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(None);
        }
        if let Ok(noughts_rules::Action::Choose(choice)) = line.parse() {
            return Ok(Some(Action::Choose(choice)));
        }
        // An event's commands are read in a room too, and the reverse, since a piped line may wait for either.
        if let Some(Intent::Act(action)) = controls::room::COMMANDS.intent_of_line(line).transpose()? {
            return Ok(Some(action));
        }
        if let Some(Intent::Act(action)) = controls::event::COMMANDS.intent_of_line(line).transpose()? {
            return Ok(Some(action));
        }
        ensure!(line.len() <= MAX_MOVE_BYTES, "That line is too long to be a move. Type help for the commands.");
        Ok(Some(Action::Move(numbered_square(line, position).unwrap_or_else(|| line.to_owned()))))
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
            &Action::Choose(choice) => RoomRequest::act_in(state, noughts_rules::Action::Choose(choice)),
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
                None if room.is_asked_for_rematch() => RoomRequest::rematch(round, true),
                None => bail!("There is no offer to accept."),
            },
            Action::Decline => match state.offer {
                Some(offer) => RoomRequest::offer(state, offer.what, false),
                None if room.is_over() => RoomRequest::rematch(round, false),
                None => bail!("There is no offer to decline."),
            },
            Action::Hint => RoomRequest::hint(state),
            Action::Say(phrase) => RoomRequest::say(*phrase),
            Action::Rename(name) => return Ok(vec![ClientMessage::rename(name.as_str())]),
            // Leaving would resign a game that the player never got to play.
            Action::Leave if room.can(SeatAction::Abort) && !room.is_offline() => {
                return Ok(vec![RoomRequest::abort(round).into(), RoomRequest::Leave.into()]);
            }
            Action::Leave => RoomRequest::Leave,
            Action::SeekAgain => {
                ensure!(room.has_stranger_left(), "That is for when an opponent from Play anyone has left.");
                let same_game = RoomOptions {
                    variant: Some(state.variant.clone()),
                    opening: (state.opening != Opening::Free).then(|| state.opening.to_string()),
                    clock: state.clock.map(|clock| clock.control),
                    ..RoomOptions::default()
                };
                return Ok(vec![RoomRequest::Leave.into(), SessionRequest::Seek(same_game).into()]);
            }
            Action::Event(request) => {
                let event = room.event.as_ref().context(NO_EVENT)?;
                return Ok(vec![event_request(request, event.code, &event.state.standings)?]);
            }
            Action::Standings | Action::Pairings if room.event.is_none() => bail!(NO_EVENT),
            Action::Standings | Action::Pairings => bail!("That is shown between your games."),
            Action::NextGame => {
                let next = room
                    .waiting_games
                    .first()
                    .context("That is for after your move in a slow game, if another waits.")?;
                return Ok(vec![ClientMessage::join(next.code, Some(next.seat))]);
            }
            Action::PlayHere => return Ok(vec![ClientMessage::join(state.code, room.own_seat())]),
            Action::Mute(_) | Action::Review | Action::Board | Action::Moves | Action::Help | Action::Quit => {
                return Ok(Vec::new());
            }
        };
        Ok(vec![request.into()])
    }
}

/// On 3×3, `1` to `9` name the cells in reading order.
pub fn numbered_square(digit: &str, position: &Position) -> Option<String> {
    let shape = position.shape().filter(|&shape| Some(shape) == Shape::new(3, 1))?;
    Some(shape.cells().nth(digit.parse::<usize>().ok()?.checked_sub(1)?)?.to_string())
}

/// Reads a phrase that is given by its number or by its words, whatever their case and punctuation.
pub fn phrase(typed: &str) -> Result<Phrase> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let typed = letters(typed);
    let is_typed = |&(number, _, text): &(usize, Phrase, &str)| {
        typed == number.to_string() || typed == letters(text) || typed == letters(text.trim_start_matches("I "))
    };
    let found = words::phrases().find(is_typed).map(|(_, phrase, _)| phrase);
    found.with_context(|| format!("You can say: {}", words::numbered_phrases().join(" ")))
}
