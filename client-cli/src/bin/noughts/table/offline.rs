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

use super::{News, Table};
use crate::files::{History, Home, Identity};
use crate::order::Order;
use crate::setting::{Mode, Setting};
use crate::sitting::Sitting;
use crate::system::in_background;

/// Who has seat O.
pub enum Rival {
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
    backlog: VecDeque<News>,
    /// The computer's move on its turn, otherwise a hint.
    thought: Option<BoxFuture<'static, Option<Move>>>,
}

impl Offline {
    pub fn start(setting: &Setting, variant: Variant, rival: Rival) -> Result<(Table, Sitting)> {
        let (o, computer) = match rival {
            Rival::Computer(level) => (Player::computer(Level::parse_for(level.id(), variant)?.id()), Some(level)),
            Rival::Person(name) => (person(name.map_or_else(|| "Friend".parse(), Ok)?), None),
        };
        let mut table = Offline {
            home: setting.home.clone(),
            code: RoomCode::random(),
            seq: 0,
            players: PerSeat { x: person(setting.name()?), o },
            wins: PerSeat::default(),
            computer,
            pause: if setting.mode == Mode::Screen { Duration::from_millis(400) } else { Duration::ZERO },
            round: 1,
            game: Game::new(variant, Seat::X),
            started_at: SystemTime::now(),
            record: None,
            backlog: VecDeque::new(),
            thought: None,
        };
        let sitting = Sitting::new(table.announce(), PerSeat { x: true, o: computer.is_none() }, None);
        Ok((Table::Offline(Box::new(table)), sitting))
    }

    pub fn give(&mut self, order: Order) {
        let waits = order == Order::Hint;
        match self.obey(order) {
            // A hint is settled when it arrives.
            Ok(()) if waits => return,
            Ok(()) => {}
            Err(error) => self.backlog.extend([json(ServerMessage::Error(error.clone())), News::Refused(error)]),
        }
        self.backlog.push_back(News::Settled);
    }

    pub async fn news(&mut self) -> News {
        loop {
            if let Some(news) = self.backlog.pop_front() {
                return news;
            }
            let Some(thought) = &mut self.thought else { return std::future::pending().await };
            let choice = thought.await;
            self.thought = None;
            match choice {
                Some(choice) if self.is_computers_turn() => drop(self.play(choice)),
                choice => self.backlog.extend(choice.map(News::Hint).into_iter().chain([News::Settled])),
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<(), Error> {
        // Whoever is at the keyboard.
        let seat = if self.computer.is_some() { Seat::X } else { self.game.turn() };
        match (order, &self.record) {
            (Order::Leave, _) => self.backlog.push_back(News::Left),
            (Order::Rename(name), _) => {
                let unsaved = (seat == Seat::X).then(|| Identity::remember_name(&self.home, &name).err()).flatten();
                self.backlog.extend(unsaved.map(|cause| News::Remark(format!("{cause:#}"))));
                self.players[seat] = person(name);
                self.changed();
            }
            (Order::Review, Some(record)) => self.backlog.push_back(News::Record(Box::new(record.clone()))),
            (Order::Rematch, Some(_)) => {
                self.round += 1;
                self.game = Game::new(self.game.variant(), Seat::first_in_round(self.round));
                (self.started_at, self.record) = (SystemTime::now(), None);
                self.changed();
            }
            (_, Some(_)) => return Err(Refusal::GameOver.into()),
            (Order::Resign, None) => self.finish(GameResult::new(Some(seat.other()), Reason::Resign)),
            (Order::Undo, None) => {
                let back = if self.computer.is_some() && !self.is_computers_turn() { 2 } else { 1 };
                let nothing = || Error::new(ErrorKind::TooEarly, "There is no move of yours to take back.");
                self.game = self.game.rewound_to(self.game.moves().len().checked_sub(back).ok_or_else(nothing)?);
                self.changed();
            }
            (Order::Move(_) | Order::Hint, None) if self.is_computers_turn() => {
                return Err(Error::new(ErrorKind::NotYourTurn, "It's the computer's turn."));
            }
            (Order::Move(text), None) => self.play(text.parse()?)?,
            (Order::Hint, None) => self.think(Level::Perfect, Duration::ZERO),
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
        self.backlog.extend(saved.err().map(|cause| News::Remark(format!("This game wasn't saved: {cause:#}"))));
    }

    fn changed(&mut self) {
        let state = self.announce();
        self.backlog.push_back(News::State(Box::new(state)));
        self.thought = None;
        if let Some(level) = self.computer.filter(|_| self.is_computers_turn()) {
            self.think(level, self.pause);
        }
    }

    fn think(&mut self, level: Level, pause: Duration) {
        let game = self.game.clone();
        let choice = in_background(move || Computer::new(level, rand::random()).choose(&game));
        self.thought = Some(Box::pin(async move { tokio::join!(choice, tokio::time::sleep(pause)).0.ok().flatten() }));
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

fn json(message: ServerMessage) -> News {
    News::Json(Envelope::new(message, None).to_json())
}

fn person(name: Name) -> Player {
    Player::new(format!("local-{name}"), name)
}
