//! Many rooms of random play through the reconnecting client, and an audit of all that the players saw.
//!
//! Some rooms have quick clocks, some have slow ones, and some are opened by swap2. Some players are on a linked device,
//! some have asked for Web Push, and now and then a move is taken back.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use noughts_client::{Client, Event, Server};
use noughts_protocol::api::{GameRecord, Profile};
use noughts_protocol::{
    ClientMessage, ErrorKind, OfferKind, Position, RoomCode, RoomOptions, RoomRequest, SeatAction, ServerMessage,
    SessionRequest, State, Status, TimeControl, Welcome,
};
use noughts_rules::{Action, Cell, OpeningStep, Seat};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use crate::eventually;
use crate::push::PushService;

#[derive(Default)]
struct Ledger {
    /// The position that anyone was shown, by game, take-backs so far, and ply.
    shown: Mutex<HashMap<(String, u32, u64), Position>>,
    moves: AtomicUsize,
    reconnections: AtomicUsize,
    is_winding_down: AtomicBool,
}

pub struct Bots {
    runtime: Runtime,
    ledger: Arc<Ledger>,
    /// Each gives its `welcome`, its seat, and the last state that it saw.
    players: Vec<JoinHandle<(Welcome, Seat, State)>>,
}

impl Bots {
    /// The server must allow the push service.
    pub fn start(url: &str, rooms: u64, push: &PushService) -> Bots {
        let (runtime, ledger, server) =
            (Runtime::new().unwrap(), Arc::<Ledger>::default(), url.parse::<Server>().unwrap());
        let mut players = Vec::new();
        for room in 0..rooms {
            let [x, o] = runtime.block_on(open_room(&server, room, push));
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
        let mut games = HashMap::<&String, u32>::new();
        for (game, takebacks, _) in shown.keys() {
            games.entry(game).and_modify(|most| *most = (*most).max(*takebacks)).or_insert(*takebacks);
        }
        self.runtime.block_on(async {
            let mut records = HashMap::new();
            for &game in games.keys() {
                records.insert(
                    game,
                    server.get::<GameRecord>(&format!("/api/games/{game}")).await.unwrap().game().unwrap(),
                );
            }
            // What was shown before a game's last take-back may have been undone.
            for ((game, _, ply), position) in shown.iter().filter(|((game, takebacks, _), _)| games[game] == *takebacks)
            {
                assert_eq!(&Position::of(&records[game].rewound_to(*ply as usize)), position, "{game} at ply {ply}");
            }
            for player in self.players {
                let (welcome, seat, state) = player.await.unwrap();
                let route = format!("/api/players/{}", welcome.player.id);
                let profile: Profile = server.get_as(&route, &welcome.token).await.unwrap();
                assert_eq!(
                    (profile.tally.games(), profile.tally.wins),
                    (state.round, state.players[seat].as_ref().unwrap().wins.into())
                );
            }
        });
        (games.len(), self.ledger.reconnections.load(SeqCst))
    }
}

/// X, then O. The room's number decides what kind it is.
pub async fn open_room(server: &Server, number: u64, push: &PushService) -> [Client; 2] {
    let clock = ["10+1", "3 days", "10+1", ""][number as usize % 4].parse::<TimeControl>().ok();
    let mut options = RoomOptions { clock, ..RoomOptions::default() };
    if number % 5 == 4 {
        (options.variant, options.opening) = (Some("gomoku10".into()), Some("swap2".into()));
    }
    let (x, code) = enter(server, SessionRequest::Create(options).into()).await;
    let mut o = Client::connect(server.clone(), None, None).await.unwrap();
    if number.is_multiple_of(3) {
        let ServerMessage::LinkCode(link) = ask(&mut o, SessionRequest::Link { lasting: None }.into()).await else {
            panic!("no link code")
        };
        o = Client::connect_with_link_code(server.clone(), &link.code).await.unwrap();
    }
    ask(&mut o, ClientMessage::join(code, None)).await;
    if number % 4 == 1 {
        o.send(serde_json::from_value::<ClientMessage>(push.notify("/bot")).unwrap());
    }
    [x, o]
}

/// Enters a room or a group as a new player.
pub async fn enter(server: &Server, request: ClientMessage) -> (Client, RoomCode) {
    let mut client = Client::connect(server.clone(), None, None).await.unwrap();
    match ask(&mut client, request).await {
        ServerMessage::Joined { code, .. } | ServerMessage::GroupJoined { code } => (client, code),
        other => panic!("{other:?}"),
    }
}

pub async fn ask(client: &mut Client, request: ClientMessage) -> ServerMessage {
    client.send(request);
    loop {
        match client.next().await {
            Event::Message { message: ServerMessage::Welcome(_), .. } => {}
            Event::Message { message: ServerMessage::Error(error), .. } => panic!("{error}"),
            Event::Message { message, .. } => return message,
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
async fn play(mut client: Client, seat: Seat, seed: u64, ledger: Arc<Ledger>) -> (Welcome, Seat, State) {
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
        // Until the colours are chosen, the stones may yet change hands.
        if let Some(game) = state.game.as_ref().filter(|_| state.opening_step.is_none()) {
            match ledger.shown.lock().unwrap().insert((game.clone(), state.takebacks, position.ply), position.clone()) {
                Some(before) => assert_eq!(&before, position, "one move of one game was shown two ways"),
                None => _ = ledger.moves.fetch_add(1, SeqCst),
            }
        }
        if state.players.x.as_ref().is_some_and(|host| host.name.as_str() == "Done") {
            return (client.welcome().clone(), seat, state);
        }
        let is_asked = state.offer.is_some_and(|offer| offer.by != seat);
        let is_due = is_asked
            || position.turn == Some(seat)
            || (state.status == Status::Over && (seat == Seat::O || !state.rematch.is_empty()));
        let moment = (state.round, state.takebacks, position.ply, state.opening_step);
        let choices = state.opening_step.map(OpeningStep::choices).unwrap_or_default();
        if is_due && answered.replace(moment) != Some(moment) {
            client.send(match state.status {
                Status::Over if seat == Seat::X && ledger.is_winding_down.load(SeqCst) => ClientMessage::rename("Done"),
                Status::Over => RoomRequest::rematch(state.round, true).into(),
                _ if let Some(&choice) = choices.choose(&mut rng) => {
                    RoomRequest::act_in(&state, Action::Choose(choice)).into()
                }
                // Whoever asks makes no move until the other has accepted.
                _ if is_asked || (state.can[seat].contains(&SeatAction::Takeback) && rng.random_ratio(1, 20)) => {
                    RoomRequest::offer(&state, OfferKind::Takeback, true).into()
                }
                _ => ClientMessage::play_in(&state, open_cells(position).choose(&mut rng).unwrap().to_string()),
            });
        }
    }
}
