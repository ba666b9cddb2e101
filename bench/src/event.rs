//! 512 bots in one event, beside as many in ordinary rooms.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use noughts_client::{Connection, Server};
use noughts_protocol::{
    ClientMessage, Envelope, EventAction, EventFormat, EventOptions, EventRequest, RoomCode, RoomOptions, RoomRequest,
    ServerMessage, SessionRequest, Status,
};
use noughts_rules::Seat;
use noughts_tests::server::ServerProcess;
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::gauge::Times;
use crate::rooms::USUAL_GAMES;

const BOTS: usize = 512;
const PLAY_FOR: Duration = Duration::from_secs(20);
/// A bot thinks for up to this long, so that they make about 1,000 moves a second together.
const LONGEST_THOUGHT_MS: u64 = 500;

/// When each room's latest move was sent.
type Sent = Arc<Mutex<HashMap<RoomCode, Instant>>>;

struct Bot {
    connection: Connection,
    code: RoomCode,
}

impl Bot {
    async fn enter(server: &Server, request: ClientMessage) -> Bot {
        let mut connection = Connection::open(server).await.unwrap();
        for request in [ClientMessage::hello(None, None), request] {
            connection.send(&Envelope::new(request, None)).await.unwrap();
        }
        loop {
            match connection.receive().await.unwrap().0.message {
                ServerMessage::Joined { code, .. } | ServerMessage::EventJoined { code, .. } => {
                    return Bot { connection, code };
                }
                ServerMessage::Error(error) => panic!("{error:?}"),
                _ => {}
            }
        }
    }

    async fn send(&mut self, request: ClientMessage) {
        self.connection.send(&Envelope::new(request, None)).await.unwrap();
    }

    /// Gives when it first saw a game under way, and how long its opponents' moves took to arrive.
    async fn play(mut self, mut seat: Option<Seat>, sent: Sent, until: Instant) -> (Option<Instant>, Vec<Duration>) {
        let (mut seated_at, mut latencies, mut answered, mut planned) = (None, Vec::new(), None, None);
        while Instant::now() < until {
            let wake_at = planned.as_ref().map_or(until, |(at, _)| *at);
            let Ok(received) = timeout_at(wake_at, self.connection.receive()).await else {
                if let Some((_, request)) = planned.take() {
                    sent.lock().unwrap().insert(self.code, Instant::now());
                    self.send(request).await;
                }
                continue;
            };
            match received.unwrap().0.message {
                ServerMessage::Event(event) => {
                    if let Some((room, own)) =
                        event.me.and_then(|me| me.room.zip(me.seat)).filter(|(room, _)| *room != self.code)
                    {
                        (self.code, seat) = (room, Some(own));
                        self.send(ClientMessage::join(room, seat)).await;
                    }
                }
                ServerMessage::State(state) if state.code == self.code && state.status != Status::Waiting => {
                    seated_at.get_or_insert_with(Instant::now);
                    let (ply, is_over) = (state.position.ply as usize, state.status == Status::Over);
                    let before = answered.replace((state.code, state.round, ply));
                    if before == Some((state.code, state.round, ply)) {
                        continue;
                    }
                    if is_over && state.event.is_none() {
                        self.send(RoomRequest::rematch(state.round, true).into()).await;
                    } else if !is_over && state.position.turn == seat {
                        // A move made before this bot came to the room waited for the bot, not for the server.
                        if ply > 0 && before.is_some_and(|(room, ..)| room == state.code) {
                            latencies.extend(sent.lock().unwrap().get(&state.code).map(Instant::elapsed));
                        }
                        let script =
                            state.code.to_string().bytes().map(usize::from).sum::<usize>() + state.round as usize;
                        let next = USUAL_GAMES[script % USUAL_GAMES.len()][ply];
                        let thought = Duration::from_millis(rand::random_range(0..LONGEST_THOUGHT_MS));
                        planned = Some((Instant::now() + thought, ClientMessage::play_in(&state, next.to_string())));
                    }
                }
                _ => {}
            }
        }
        (seated_at, latencies)
    }
}

/// Gives the time until the last bot was seated, and the moves' latencies.
async fn play_all(bots: Vec<(Bot, Option<Seat>)>, length: Duration) -> (Duration, Times) {
    let (started, sent) = (Instant::now(), Sent::default());
    let playing = bots.into_iter().map(|(bot, seat)| tokio::spawn(bot.play(seat, sent.clone(), started + length)));
    let (seated, latencies): (Vec<_>, Vec<_>) = join_all(playing).await.into_iter().map(Result::unwrap).unzip();
    let last_seated = seated.into_iter().map(|time| time.expect("every bot was seated")).max().unwrap();
    (last_seated - started, latencies.into_iter().flatten().collect())
}

async fn in_event(format: EventFormat, length: Duration) -> (Duration, Times) {
    let process = ServerProcess::start(&["--no-rate-limits"]);
    let (server, mut options) = (process.url().parse().unwrap(), EventOptions::default());
    (options.format, options.pause_ms, options.games) = (Some(format), Some(0), Some(1));
    let mut organiser = Bot::enter(&server, EventRequest::CreateEvent(options).into()).await;
    let bots = join_all((0..BOTS).map(|_| Bot::enter(&server, ClientMessage::join_event(organiser.code, true)))).await;
    sleep_until(Instant::now() + Duration::from_secs(1)).await;
    organiser.send(ClientMessage::manage_event(EventAction::Start, None)).await;
    play_all(bots.into_iter().map(|bot| (bot, None)).collect(), length).await
}

async fn in_rooms() -> Times {
    let process = ServerProcess::start(&["--no-rate-limits"]);
    let server = process.url().parse().unwrap();
    let pair = async |_| {
        let x = Bot::enter(&server, SessionRequest::Create(RoomOptions::default()).into()).await;
        let o = Bot::enter(&server, ClientMessage::join(x.code, None)).await;
        [(x, Some(Seat::X)), (o, Some(Seat::O))]
    };
    play_all(join_all((0..BOTS / 2).map(pair)).await.into_iter().flatten().collect(), PLAY_FOR).await.1
}

pub async fn event() {
    let (seated, moves) = in_event(EventFormat::Swiss, 3 * PLAY_FOR).await;
    println!("a Swiss round of {BOTS} was paired and seated in {seated:.0?}");
    println!("over its next rounds: {} moves, {moves}, slowest {:.0?}", moves.count(), moves.percentile(100));
    for _ in 0..3 {
        let (rooms, (_, arena)) = (in_rooms().await, in_event(EventFormat::Arena, PLAY_FOR).await);
        let ratio = arena.percentile(99).div_duration_f64(rooms.percentile(99));
        println!(
            "rooms: {} moves, {rooms}; arena: {} moves, {arena}; ratio of p99s {ratio:.2}",
            rooms.count(),
            arena.count()
        );
    }
}
