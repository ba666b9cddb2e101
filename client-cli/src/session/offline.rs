//! A room on this device, under the same rules as one on a server.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use futures_util::future::BoxFuture;
use noughts_engine::{Computer, Level};
use noughts_protocol::api::GameRecord;
use noughts_protocol::{
    ClientMessage, Envelope, Error, ErrorKind, Name, OfferKind, Player, PlayerId, RoomCode, RoomRequest, ServerMessage,
    SessionRequest, State,
};
use noughts_room::{Arrival, Change, Context, Policy, Room, Setup};
use noughts_rules::{Action, Game, PerSeat, Seat};

use super::update::{RoomEntry, Update};
use crate::files::{History, Home};
use crate::settings::{Mode, Settings};
use crate::system::in_background;

/// The least time that the computer takes on the screen, so that a person can follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(400);

/// Who has seat O.
pub enum Opponent {
    Computer(Level),
    Person(Option<Name>),
}

pub struct Offline {
    room: Room,
    home: Home,
    computer: Option<Level>,
    pause: Duration,
    last_record: Option<GameRecord>,
    updates: VecDeque<Update>,
    /// The search under way: for the computer's move on its turn, and otherwise for a hint.
    search: Option<BoxFuture<'static, Option<Action>>>,
}

impl Offline {
    pub fn start(settings: &Settings, start: Game, opponent: Opponent) -> Result<(Offline, RoomEntry)> {
        let mut setup = Setup::default();
        let variant = start.variant();
        setup.start = start;
        let (computer, friend) = match opponent {
            Opponent::Computer(level) => (Some(Level::parse_for(level.id(), variant)?), None),
            Opponent::Person(name) => (None, Some(name.map_or_else(|| "Friend".parse(), Ok)?)),
        };
        setup.policy = computer.map_or(Policy::OneDevice, |level| Policy::Computer(level.to_string()));
        let arrival = |seat: Seat, name| Arrival::new(Player::new(seat.to_string().into(), name));
        let (mut room, _) = Room::create(RoomCode::random(), setup, &arrival(Seat::X, settings.name()?), &context());
        if let Some(name) = friend {
            room.join(&arrival(Seat::O, name), &context())?;
        }
        room.take_change();
        let mut offline = Offline {
            room,
            home: settings.home.clone(),
            computer,
            pause: if settings.mode == Mode::Screen { COMPUTER_PAUSE } else { Duration::ZERO },
            last_record: None,
            updates: VecDeque::new(),
            search: None,
        };
        offline.let_computer_move();
        let mine = PerSeat { x: true, o: computer.is_none() };
        let entry = RoomEntry { state: offline.announce(), mine, site: None, is_with_strangers: false };
        Ok((offline, entry))
    }

    pub fn send(&mut self, request: &ClientMessage) {
        let outcome = match request {
            // Leaving is not resigning here: an unfinished game is simply not kept.
            ClientMessage::Room(RoomRequest::Leave) => return self.updates.push_back(Update::Left),
            ClientMessage::Room(for_room) => self.apply(self.sender_of(request), for_room),
            ClientMessage::Session(SessionRequest::Rename { name }) => self.rename(self.sender_of(request), name),
            _ => Err(Error::new(ErrorKind::NotAllowed, "A game on this device has no such command.")),
        };
        self.settle(outcome);
    }

    /// The seat of the person at this keyboard whom a request is taken to come from.
    pub fn sender_of(&self, request: &ClientMessage) -> Seat {
        match request {
            _ if self.computer.is_some() => Seat::X,
            ClientMessage::Room(RoomRequest::Offer { what: OfferKind::Takeback, .. }) => {
                self.room.game().turn().other()
            }
            _ => self.room.game().turn(),
        }
    }

    pub fn ask_for_hint(&mut self) {
        if self.room.computer_to_move().is_some() {
            return self.settle(Err(Error::new(ErrorKind::NotYourTurn, "It's the computer's turn.")));
        }
        let request = RoomRequest::hint(&self.room.state(&context()));
        match self.apply(self.sender_of(&request.clone().into()), &request) {
            Ok(()) => {
                self.start_search(Duration::ZERO, |game| noughts_engine::hint(game).map(|(best, _)| Action::Play(best)))
            }
            refusal => self.settle(refusal),
        }
    }

    pub fn ask_for_record(&mut self) {
        self.updates.extend(self.last_record.clone().map(Box::new).map(Update::Record));
    }

    pub async fn next_update(&mut self) -> Update {
        loop {
            if let Some(update) = self.updates.pop_front() {
                return update;
            }
            let Some(search) = &mut self.search else { return std::future::pending().await };
            let choice = search.await;
            self.search = None;
            let outcome = match choice {
                Some(choice) if self.room.computer_to_move().is_some() => {
                    self.apply(Seat::O, &RoomRequest::act_in(&self.room.state(&context()), choice))
                }
                Some(Action::Play(hint)) => {
                    self.updates.push_back(Update::Hint(hint));
                    Ok(())
                }
                _ => Ok(()),
            };
            self.settle(outcome);
        }
    }

    fn apply(&mut self, seat: Seat, request: &RoomRequest) -> Result<(), Error> {
        let ticket = self.room.ticket(seat).expect("nobody leaves a room on this device");
        self.room.apply(ticket, request, &context())?;
        self.report_change();
        Ok(())
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Error> {
        self.room.rename_seat(seat, &name.parse()?);
        self.report_change();
        Ok(())
    }

    /// Shows the room's latest change, if there is one, and acts on it.
    fn report_change(&mut self) {
        let Some(change) = self.room.take_change() else { return };
        let state = self.announce();
        self.updates.push_back(Update::State(Box::new(state)));
        if let Change::Finished(record) = change {
            self.keep(*record);
        }
        self.search = None;
        self.let_computer_move();
    }

    fn let_computer_move(&mut self) {
        if let (Some(level), Some(_)) = (self.computer, self.room.computer_to_move()) {
            self.start_search(self.pause, move |game| Computer::new(level, rand::random()).act(game));
        }
    }

    fn settle(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.updates.extend([json(ServerMessage::Error(error.clone())), Update::Refused(error)]);
        }
        self.updates.push_back(Update::Settled);
    }

    fn keep(&mut self, mut record: GameRecord) {
        record.id = local_game_id(&record.id);
        for seat in self.people() {
            record.players[seat].id = local_player_id(&record.players[seat].name);
        }
        if let Err(cause) = History::append(&self.home, &record) {
            self.updates.push_back(Update::Failure(format!("This game wasn't saved: {cause:#}")));
        }
        self.last_record = Some(record);
    }

    fn start_search(&mut self, pause: Duration, choose: impl FnOnce(&Game) -> Option<Action> + Send + 'static) {
        let game = self.room.game().clone();
        let choice = in_background(move || choose(&game));
        self.search = Some(Box::pin(async move {
            tokio::time::sleep(pause).await;
            choice.await.ok().flatten()
        }));
    }

    /// The state that a server would send, which is also queued for `--json`.
    fn announce(&mut self) -> State {
        let mut state = self.room.state(&context());
        state.game = state.game.as_deref().map(local_game_id);
        for seat in self.people() {
            if let Some(player) = &mut state.players[seat] {
                player.id = local_player_id(&player.name);
            }
        }
        self.updates.push_back(json(ServerMessage::State(Box::new(state.clone()))));
        state
    }

    fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        [Some(Seat::X), self.computer.is_none().then_some(Seat::O)].into_iter().flatten()
    }
}

fn context() -> Context {
    let mut context = Context::default();
    context.now.unix = SystemTime::now().into();
    context.random = rand::random();
    context
}

/// An id that is short enough to type. It keeps the end of the room's id for the game, which is random.
fn local_game_id(id: &str) -> String {
    format!("local-{}", &id[id.len().saturating_sub(8)..])
}

/// On this device a person is their name, so their record follows them from seat to seat.
fn local_player_id(name: &Name) -> PlayerId {
    format!("local-{name}").into()
}

fn json(message: ServerMessage) -> Update {
    Update::Json(Envelope::new(message, None).to_json())
}
