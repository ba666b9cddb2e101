//! Many rooms of random play through the reconnecting client, and an audit of all that the players saw.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use noughts::{Client, Event, Server};
use noughts_protocol::api::{GameRecord, Profile};
use noughts_protocol::{ClientMessage, ErrorKind, Position, RoomCode, RoomOptions, ServerMessage, State, Status};
use noughts_rules::{Cell, Seat};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use crate::eventually;

#[derive(Default)]
struct Ledger {
    /// The position that anyone was shown, by game and ply.
    shown: Mutex<HashMap<(String, u64), Position>>,
    moves: AtomicUsize,
    reconnections: AtomicUsize,
    is_winding_down: AtomicBool,
}

pub struct Bots {
    runtime: Runtime,
    ledger: Arc<Ledger>,
    /// Each gives its player's id, and the last state that it saw.
    players: Vec<JoinHandle<(String, Seat, State)>>,
}

impl Bots {
    pub fn start(url: &str, rooms: u64) -> Bots {
        let (runtime, ledger, server) =
            (Runtime::new().unwrap(), Arc::<Ledger>::default(), url.parse::<Server>().unwrap());
        let mut players = Vec::new();
        for room in 0..rooms {
            let (x, code) = runtime.block_on(enter(&server, ClientMessage::Create(RoomOptions::default())));
            let (o, _) = runtime.block_on(enter(&server, ClientMessage::join(code, None)));
            players.push((x, Seat::X, 2 * room));
            players.push((o, Seat::O, 2 * room + 1));
        }
        let players = players
            .into_iter()
            .map(|(client, seat, seed)| runtime.spawn(play(client, seat, seed, ledger.clone())))
            .collect();
        Bots { runtime, ledger, players }
    }

    #[track_caller]
    pub fn wait_for_moves(&self, more: usize) {
        let wanted = self.ledger.moves.load(SeqCst) + more;
        eventually("more moves", || {
            assert!(!self.players.iter().any(JoinHandle::is_finished), "a player failed");
            self.ledger.moves.load(SeqCst) >= wanted
        });
    }

    /// Lets each room finish its game, then checks that every position shown is in a record, and that each game
    /// counted once. Gives the numbers of games and of reconnections.
    pub fn audit(self, url: &str) -> (usize, usize) {
        self.ledger.is_winding_down.store(true, SeqCst);
        eventually("the games to end", || self.players.iter().all(JoinHandle::is_finished));
        let (server, shown) = (url.parse::<Server>().unwrap(), std::mem::take(&mut *self.ledger.shown.lock().unwrap()));
        let games: HashSet<&String> = shown.keys().map(|(game, _)| game).collect();
        self.runtime.block_on(async {
            let mut records = HashMap::new();
            for &game in &games {
                records.insert(
                    game,
                    server.get::<GameRecord>(&format!("/api/games/{game}")).await.unwrap().game().unwrap(),
                );
            }
            for ((game, ply), position) in &shown {
                assert_eq!(&Position::of(&records[game].rewound_to(*ply as usize)), position, "{game} at ply {ply}");
            }
            for player in self.players {
                let (id, seat, state) = player.await.unwrap();
                let profile: Profile = server.get(&format!("/api/players/{id}")).await.unwrap();
                assert_eq!(
                    (profile.tally.games(), profile.tally.wins),
                    (state.round, state.players[seat].as_ref().unwrap().wins.into())
                );
            }
        });
        (games.len(), self.ledger.reconnections.load(SeqCst))
    }
}

pub async fn enter(server: &Server, request: ClientMessage) -> (Client, RoomCode) {
    let mut client = Client::connect(server.clone(), None, None).await.unwrap();
    client.send(request);
    loop {
        match client.next().await {
            Event::Message { message: ServerMessage::Joined { code, .. }, .. } => return (client, code),
            Event::Message { message: ServerMessage::Error(error), .. } => panic!("{error}"),
            _ => {}
        }
    }
}

pub fn open_cells(position: &Position) -> Vec<Cell> {
    position
        .shape()
        .unwrap()
        .cells()
        .filter(|cell| position.mark(*cell).is_none() && !position.locked.contains(cell))
        .collect()
}

/// O asks for each rematch, and X accepts until it is time to wind down, and then says so by changing its name.
async fn play(mut client: Client, seat: Seat, seed: u64, ledger: Arc<Ledger>) -> (String, Seat, State) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut newest_seq, mut answered) = (0, None);
    loop {
        let state = match client.next().await {
            Event::Message { message: ServerMessage::State(state), .. } => *state,
            Event::Message { message: ServerMessage::Error(error), .. } if error.kind != ErrorKind::Unavailable => {
                panic!("{error:?}")
            }
            Event::Reconnected => {
                ledger.reconnections.fetch_add(1, SeqCst);
                continue;
            }
            _ => continue,
        };
        assert!(state.seq >= newest_seq, "seq went back");
        newest_seq = state.seq;
        let position = &state.position;
        if let Some(game) = &state.game {
            match ledger.shown.lock().unwrap().insert((game.clone(), position.ply), position.clone()) {
                Some(before) => assert_eq!(&before, position, "one move of one game was shown two ways"),
                None => _ = ledger.moves.fetch_add(1, SeqCst),
            }
        }
        if state.players.x.as_ref().is_some_and(|host| host.name.as_str() == "Done") {
            return (client.welcome().player.id.clone(), seat, state);
        }
        let is_due = position.turn == Some(seat)
            || (state.status == Status::Over && (seat == Seat::O || !state.rematch.is_empty()));
        if is_due && answered.replace((state.round, position.ply)) != Some((state.round, position.ply)) {
            client.send(match state.status {
                Status::Over if seat == Seat::X && ledger.is_winding_down.load(SeqCst) => ClientMessage::rename("Done"),
                Status::Over => ClientMessage::rematch(state.round, true),
                _ => ClientMessage::play(
                    state.round,
                    position.ply,
                    open_cells(position).choose(&mut rng).unwrap().to_string(),
                ),
            });
        }
    }
}
