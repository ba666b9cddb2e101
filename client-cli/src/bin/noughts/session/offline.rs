//! A game on this device: two people at one keyboard, or one against the computer.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use futures_util::future::BoxFuture;
use noughts_engine::{Computer, Level};
use noughts_protocol::api::GameRecord;
use noughts_protocol::{
    Envelope, Error, ErrorKind, GameResult, Name, Player, Reason, RoomCode, SeatedPlayer, ServerMessage, State, Status,
};
use noughts_rules::{Game, Move, PerSeat, Refusal, Seat, Variant};

use super::action::Action;
use super::update::Update;
use super::view::RoomView;
use crate::files::{History, Home, Identity};
use crate::settings::{Mode, Settings};
use crate::system::in_background;

/// Who has seat O.
pub enum Opponent {
    Computer(Level),
    Person(Option<Name>),
}

pub struct Offline {
    home: Home,
    /// A state has a code. This one is never shown.
    code: RoomCode,
    seq: u64,
    players: PerSeat<Player>,
    wins: PerSeat<u32>,
    computer: Option<Level>,
    /// The least time that the computer takes, so that a person can follow.
    pause: Duration,
    round: u64,
    game: Game,
    started_at: SystemTime,
    /// Once the round is over.
    record: Option<GameRecord>,
    backlog: VecDeque<Update>,
    /// The computer's move on its turn, otherwise a hint.
    search: Option<BoxFuture<'static, Option<Move>>>,
}

impl Offline {
    pub fn start(settings: &Settings, variant: Variant, opponent: Opponent) -> Result<(Offline, RoomView)> {
        let (o, computer) = match opponent {
            Opponent::Computer(level) => (Player::computer(Level::parse_for(level.id(), variant)?.id()), Some(level)),
            Opponent::Person(name) => (person(name.map_or_else(|| "Friend".parse(), Ok)?), None),
        };
        let mut session = Offline {
            home: settings.home.clone(),
            code: RoomCode::random(),
            seq: 0,
            players: PerSeat { x: person(settings.name()?), o },
            wins: PerSeat::default(),
            computer,
            pause: if settings.mode == Mode::Screen { Duration::from_millis(400) } else { Duration::ZERO },
            round: 1,
            game: Game::new(variant, Seat::X),
            started_at: SystemTime::now(),
            record: None,
            backlog: VecDeque::new(),
            search: None,
        };
        let room = RoomView::new(session.announce(), PerSeat { x: true, o: computer.is_none() }, None);
        Ok((session, room))
    }

    pub fn perform(&mut self, action: Action) {
        let waits = action == Action::Hint;
        match self.try_perform(action) {
            // A hint is settled when it arrives.
            Ok(()) if waits => return,
            Ok(()) => {}
            Err(error) => self.backlog.extend([json(ServerMessage::Error(error.clone())), Update::Refused(error)]),
        }
        self.backlog.push_back(Update::Settled);
    }

    pub async fn next_update(&mut self) -> Update {
        loop {
            if let Some(update) = self.backlog.pop_front() {
                return update;
            }
            let Some(search) = &mut self.search else { return std::future::pending().await };
            let choice = search.await;
            self.search = None;
            match choice {
                Some(choice) if self.is_computers_turn() => drop(self.play(choice)),
                choice => self.backlog.extend(choice.map(Update::Hint).into_iter().chain([Update::Settled])),
            }
        }
    }

    fn try_perform(&mut self, action: Action) -> Result<(), Error> {
        // Whoever is at the keyboard.
        let seat = if self.computer.is_some() { Seat::X } else { self.game.turn() };
        match (action, &self.record) {
            (Action::Leave, _) => self.backlog.push_back(Update::Left),
            (Action::Rename(name), _) => {
                let unsaved = (seat == Seat::X).then(|| Identity::remember_name(&self.home, &name).err()).flatten();
                self.backlog.extend(unsaved.map(|cause| Update::Notice(format!("{cause:#}"))));
                self.players[seat] = person(name);
                self.changed();
            }
            (Action::Review, Some(record)) => self.backlog.push_back(Update::Record(Box::new(record.clone()))),
            (Action::Rematch, Some(_)) => {
                self.round += 1;
                self.game = Game::new(self.game.variant(), Seat::first_in_round(self.round));
                (self.started_at, self.record) = (SystemTime::now(), None);
                self.changed();
            }
            (_, Some(_)) => return Err(Refusal::GameOver.into()),
            (Action::Resign, None) => self.finish(GameResult::new(Some(seat.other()), Reason::Resign)),
            (Action::Undo, None) => {
                let back = if self.computer.is_some() && !self.is_computers_turn() { 2 } else { 1 };
                let nothing = || Error::new(ErrorKind::TooEarly, "There is no move of yours to take back.");
                self.game = self.game.rewound_to(self.game.moves().len().checked_sub(back).ok_or_else(nothing)?);
                self.changed();
            }
            (Action::Move(_) | Action::Hint, None) if self.is_computers_turn() => {
                return Err(Error::new(ErrorKind::NotYourTurn, "It's the computer's turn."));
            }
            (Action::Move(text), None) => self.play(text.parse()?)?,
            (Action::Hint, None) => self.think(Level::Perfect, Duration::ZERO),
            _ => return Err(Error::new(ErrorKind::TooEarly, "The game is still on.")),
        }
        Ok(())
    }

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.game.play(next)?;
        match self.game.outcome() {
            Some(outcome) => self.finish(outcome.into()),
            None => self.changed(),
        }
        Ok(())
    }

    fn finish(&mut self, result: GameResult) {
        if let Some(winner) = result.winner {
            self.wins[winner] += 1;
        }
        let id = format!("local-{:08x}", rand::random::<u32>());
        let record = GameRecord::new(id, &self.game, self.players.clone(), result, self.started_at..SystemTime::now());
        let saved = History::append(&self.home, &record);
        self.record = Some(record);
        self.changed();
        self.backlog.extend(saved.err().map(|cause| Update::Notice(format!("This game wasn't saved: {cause:#}"))));
    }

    fn changed(&mut self) {
        let state = self.announce();
        self.backlog.push_back(Update::State(Box::new(state)));
        self.search = None;
        if let Some(level) = self.computer.filter(|_| self.is_computers_turn()) {
            self.think(level, self.pause);
        }
    }

    fn think(&mut self, level: Level, pause: Duration) {
        let game = self.game.clone();
        let choice = in_background(move || Computer::new(level, rand::random()).choose(&game));
        self.search = Some(Box::pin(async move { tokio::join!(choice, tokio::time::sleep(pause)).0.ok().flatten() }));
    }

    fn is_computers_turn(&self) -> bool {
        self.computer.is_some() && self.record.is_none() && self.game.turn() == Seat::O
    }

    /// The state that a server would send, which is also queued for `--json`.
    fn announce(&mut self) -> State {
        self.seq += 1;
        let mut state = State::new(self.code, &self.game);
        (state.seq, state.round) = (self.seq, self.round);
        state.players =
            PerSeat::from_fn(|seat| Some(SeatedPlayer::new(self.players[seat].clone(), true, self.wins[seat])));
        if let Some(record) = &self.record {
            (state.status, state.game) = (Status::Over, Some(record.id.clone()));
            state.position.end(record.result.clone());
        }
        self.backlog.push_back(json(ServerMessage::State(Box::new(state.clone()))));
        state
    }
}

fn json(message: ServerMessage) -> Update {
    Update::Json(Envelope::new(message, None).to_json())
}

fn person(name: Name) -> Player {
    Player::new(format!("local-{name}"), name)
}
