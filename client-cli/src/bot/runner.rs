//! Everything that a player does besides choosing moves: following an event, answering offers, and playing again.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::{BoxFuture, OptionFuture};
use noughts_client::Server;
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{ErrorKind, OfferKind, PauseCause, RoomCode, State};
use noughts_rules::OpeningStep;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::turn::Turn;
use crate::session::action::{Action, EventCommand};
use crate::session::event::{self, EventView};
use crate::session::update::Update;
use crate::session::view::RoomView;
use crate::session::{Lobby, Place, Session};
use crate::settings::Settings;
use crate::words::{self, printable};

/// How long the opponent has to ask for a rematch.
const REMATCH_WAIT: Duration = Duration::from_secs(5);
const FETCH_RETRY_PAUSE: Duration = Duration::from_millis(500);
const SAME_PLAYER: &str = "This player is now being played from somewhere else. Give each bot its own --name.";

#[derive(Clone, Copy)]
pub struct Manner {
    /// Whether to print the server's messages, and no sentences.
    pub is_json: bool,
    /// Whether to wait for rematches until the opponent leaves.
    pub stays: bool,
}

/// What an answer is an answer to. A state may come many times, and one answer does for them all.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    room: RoomCode,
    round: u64,
    ply: u64,
    takebacks: u32,
    step: Option<OpeningStep>,
}

impl Moment {
    fn of(state: &State) -> Moment {
        let State { code: room, round, takebacks, opening_step: step, .. } = *state;
        Moment { room, round, ply: state.position.ply, takebacks, step }
    }
}

pub struct Runner<'a> {
    settings: &'a Settings,
    server: Server,
    manner: Manner,
    turns: mpsc::Sender<Turn>,
    answers: mpsc::Receiver<noughts_rules::Action>,
    asked: Option<Moment>,
    /// Nothing more is asked until the last answer is in, however late, so it can't be taken for the next one.
    is_thinking: bool,
    /// The room and `seq` of the last state whose offer or rematch was answered.
    replied_to: Option<(RoomCode, u64)>,
    /// The room and round of the last result that was said.
    reported: Option<(RoomCode, u64)>,
    said_status: String,
}

impl<'a> Runner<'a> {
    pub fn new(
        settings: &'a Settings,
        server: Server,
        manner: Manner,
        turns: mpsc::Sender<Turn>,
        answers: mpsc::Receiver<noughts_rules::Action>,
    ) -> Runner<'a> {
        let (asked, replied_to, reported, said_status) = (None, None, None, String::new());
        Runner {
            settings,
            server,
            manner,
            turns,
            answers,
            asked,
            is_thinking: false,
            replied_to,
            reported,
            said_status,
        }
    }

    pub async fn run(mut self, mut place: Place) -> Result<()> {
        loop {
            let next = match place {
                Place::Room(session) => self.play_in(*session).await?.map(|lobby| Place::Lobby(Box::new(lobby))),
                Place::Lobby(lobby) => self.wait_in(*lobby).await?.map(|session| Place::Room(Box::new(session))),
            };
            let Some(next) = next else { return Ok(()) };
            place = next;
        }
    }

    /// Gives the event to go back to, if there is one.
    async fn play_in(&mut self, mut session: Session) -> Result<Option<Lobby>> {
        let (mut fetch, mut leave_at) = (None, None);
        self.introduce(&session.room)?;
        loop {
            self.report_result(&session.room)?;
            let room = &session.room;
            room.variant().context("This game is from a newer noughts. Upgrade this one.")?;
            if room.is_pairing_done() || room.event.as_ref().is_some_and(EventView::is_finished) {
                return session.into_lobby().context("The server has signed this player out.").map(Some);
            }
            let is_between_games = room.is_over() && !room.is_pairing();
            if is_between_games && room.opponent().is_none() {
                return Ok(None);
            }
            leave_at = (is_between_games && !self.manner.stays)
                .then(|| leave_at.unwrap_or_else(|| Instant::now() + REMATCH_WAIT));
            if room.is_my_turn() && !self.is_thinking && self.asked != Some(Moment::of(&room.state)) {
                match Turn::of(room) {
                    Some(turn) => self.ask(turn).await?,
                    None => fetch = fetch.or_else(|| Some(self.fetch_moves(room.state.code))),
                }
            }
            self.reply_to_offer(&mut session);
            tokio::select! {
                (update, _) = session.next_update() => match update {
                    Update::Removed(_) if session.room.is_pairing_done() => {}
                    Update::Removed(_) if is_between_games => return Ok(None),
                    Update::Entered(_) => self.introduce(&session.room)?,
                    update => self.report(update)?,
                },
                Some(answer) = self.answers.recv() => self.play_answer(&mut session, answer),
                Some(details) = OptionFuture::from(fetch.as_mut()) => {
                    fetch = None;
                    session.room.apply(&Update::Moves(details));
                    // The room has moved on since, and its next state is on the way.
                    if session.room.game.is_none() {
                        sleep(FETCH_RETRY_PAUSE).await;
                    }
                }
                Some(()) = OptionFuture::from(leave_at.map(sleep_until)) => return Ok(None),
            }
        }
    }

    /// An answer that comes after the game has moved on is dropped.
    fn play_answer(&mut self, session: &mut Session, answer: noughts_rules::Action) {
        self.is_thinking = false;
        if session.room.is_playing() && self.asked == Some(Moment::of(&session.room.state)) {
            session.perform(&match answer {
                noughts_rules::Action::Play(next) => Action::Move(next.to_string()),
                noughts_rules::Action::Choose(choice) => Action::Choose(choice),
            });
        }
    }

    /// Gives the next pairing's room, or nothing once the event has finished.
    async fn wait_in(&mut self, mut lobby: Lobby) -> Result<Option<Session>> {
        let mut is_resuming = false;
        loop {
            let event = &lobby.view.event;
            self.say_status(event)?;
            if event.is_finished() {
                self.say(&format!("All the standings: {}", event.site.standings_link(&event.state.id).url))?;
                return Ok(None);
            }
            ensure!(!event.state.removed, "The organiser removed this player from the event.");
            // A program that is still busy with the game that it missed would only miss the next one too.
            let has_missed_game = event.state.me.as_ref().is_some_and(|me| me.paused == Some(PauseCause::NoShow));
            is_resuming &= has_missed_game;
            if has_missed_game && !self.is_thinking && !std::mem::replace(&mut is_resuming, true) {
                lobby.perform(&Action::Event(EventCommand::Play));
            }
            tokio::select! {
                update = lobby.next_update() => match update {
                    Update::Entered(entry) => return Ok(Some(lobby.into_room(self.settings, *entry))),
                    update => self.report(update)?,
                },
                Some(_too_late) = self.answers.recv() => self.is_thinking = false,
            }
        }
    }

    async fn ask(&mut self, turn: Turn) -> Result<()> {
        (self.asked, self.is_thinking) = (Some(Moment::of(&turn.state)), true);
        self.turns.send(turn).await.ok().context("The player has gone.")
    }

    /// A program can't be asked without the round's moves, so this tries until it has them.
    fn fetch_moves(&self, room: RoomCode) -> BoxFuture<'static, Box<RoomDetails>> {
        let (server, route) = (self.server.clone(), format!("/api/rooms/{room}"));
        Box::pin(async move {
            loop {
                match server.get(&route).await {
                    Ok(details) => return details,
                    Err(_) => sleep(FETCH_RETRY_PAUSE).await,
                }
            }
        })
    }

    /// A bot grants rematches and take-backs, and plays on when it is offered a draw.
    fn reply_to_offer(&mut self, session: &mut Session) {
        let room = &session.room;
        let reply = match room.offer_to_me() {
            Some(offer) if offer.what == OfferKind::Takeback && !room.is_pairing() => Action::Accept,
            Some(_) => Action::Decline,
            None if room.is_asked_for_rematch() => Action::Accept,
            None => return,
        };
        let state = (room.state.code, room.state.seq);
        if self.replied_to.replace(state) != Some(state) {
            session.perform(&reply);
        }
    }

    fn report(&self, update: Update) -> Result<()> {
        match update {
            Update::Json(text) if self.manner.is_json => writeln!(io::stdout(), "{text}")?,
            // The game ended while the move was on its way.
            Update::Refused(error) if matches!(error.kind, ErrorKind::Stale | ErrorKind::NotPlaying) => {}
            Update::Refused(error) => self.say(&error.message)?,
            Update::Failure(text) => self.say(&text)?,
            Update::Reconnecting => self.say("Reconnecting...")?,
            Update::Reconnected => self.say("Back.")?,
            Update::Replaced => bail!(SAME_PLAYER),
            Update::Removed(reason) => bail!(reason),
            _ => {}
        }
        Ok(())
    }

    fn introduce(&self, room: &RoomView) -> Result<()> {
        let seat = room.own_seat().context("There is no free seat in this room.")?;
        let against = room.opponent().map(|player| format!(", against {}", player.name)).unwrap_or_default();
        self.say(&format!("Room {}: playing as {}{against}.", room.state.code, room.name(seat)))
    }

    fn report_result(&mut self, room: &RoomView) -> Result<()> {
        let round = (room.state.code, room.state.round);
        match &room.state.position.result {
            Some(result) if self.reported.replace(round) != Some(round) => {
                let link = room.game_link().map(|link| format!(" {}", link.url)).unwrap_or_default();
                self.say(&(words::result(result, None, |seat| room.name(seat)) + &link))
            }
            _ => Ok(()),
        }
    }

    fn say_status(&mut self, event: &EventView) -> Result<()> {
        let status = format!("{} {}", event::stage(&event.state), event.own_status());
        if status != self.said_status {
            self.say(status.trim_end())?;
            self.said_status = status;
        }
        Ok(())
    }

    fn say(&self, sentence: &str) -> Result<()> {
        if !self.manner.is_json {
            writeln!(io::stdout(), "{}", printable(sentence))?;
        }
        Ok(())
    }
}
