//! Rooms whose two players follow a script, at a set rate.

use std::sync::LazyLock;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use noughts_client::Server;
use noughts_protocol::{ClientMessage, RoomCode, RoomOptions, RoomRequest, SessionRequest, Status};
use noughts_rules::{Game, Move, PerSeat, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use tokio::time::{Instant, sleep_until};

use crate::gauge::Times;
use crate::socket::{Socket, State};

/// Random games of at least 12 moves, as in `bench/compare`.
pub static USUAL_GAMES: LazyLock<Vec<Vec<Move>>> = LazyLock::new(|| scripts(256, 12, false));
pub static LONG_GAMES: LazyLock<Vec<Vec<Move>>> = LazyLock::new(|| scripts(4, 780, true));

fn scripts(count: usize, at_least: usize, avoids_the_end: bool) -> Vec<Vec<Move>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let script = || {
        let mut game = Game::new(Variant::Infinite, Seat::X);
        while game.outcome().is_none() {
            let mut options = game.legal_moves();
            options.shuffle(&mut rng);
            let after = |next| Some(game.clone()).and_then(|mut after| after.play(next).ok().map(|()| after));
            game = options
                .into_iter()
                .filter_map(after)
                .min_by_key(|after| avoids_the_end && after.outcome().is_some())
                .unwrap();
        }
        game.moves().to_vec()
    };
    std::iter::repeat_with(script).filter(|moves| moves.len() >= at_least).take(count).collect()
}

pub struct Room {
    pub code: RoomCode,
    sockets: PerSeat<Socket>,
    games: &'static [Vec<Move>],
    number: usize,
    round: u64,
    ply: u64,
}

impl Room {
    pub async fn open(servers: PerSeat<&Server>, games: &'static [Vec<Move>], number: usize) -> Room {
        let (x, code) = Socket::enter(servers.x, SessionRequest::Create(RoomOptions::default()).into()).await;
        let (o, _) = Socket::enter(servers.o, ClientMessage::join(code, None)).await;
        Room { code, sockets: PerSeat { x, o }, games, number, round: 1, ply: 0 }
    }

    /// Plays a move, and gives the time until the opponent had decoded it. A finished game is followed by a rematch.
    pub async fn step(&mut self) -> Duration {
        let script = &self.games[(self.number + self.round as usize * 101) % self.games.len()];
        let (round, ply, mover) = (self.round, self.ply, Seat::first_in_round(self.round + self.ply));
        let sent = Instant::now();
        self.sockets[mover].send(RoomRequest::play(round, ply, script[ply as usize].to_string()).into()).await;
        let shows_it = |state: &State| (state.round, state.ply) == (round, ply + 1);
        let status = self.sockets[mover.other()].until(shows_it).await.status;
        let latency = sent.elapsed();
        self.sockets[mover].until(shows_it).await;
        self.ply += 1;
        assert_eq!(status == Status::Over, self.ply as usize == script.len());
        if status == Status::Over {
            for seat in Seat::BOTH {
                self.sockets[seat].send(RoomRequest::rematch(round, true).into()).await;
            }
            self.sockets.x.until(|state| state.round > round).await;
            (self.round, self.ply) = (round + 1, 0);
        }
        latency
    }

    pub async fn close(mut self) {
        self.sockets.x.send(RoomRequest::Leave.into()).await;
        self.sockets.o.until(|state| state.players.x.is_none()).await;
        self.sockets.o.send(RoomRequest::Leave.into()).await;
        self.sockets.o.next_of_type("left").await;
    }
}

pub async fn open_rooms(servers: PerSeat<&Server>, games: &'static [Vec<Move>], count: usize) -> Vec<Room> {
    stream::iter(0..count).map(|number| Room::open(servers, games, number)).buffer_unordered(64).collect().await
}

/// Each room makes `moves_each` moves, spread so that all together make `rate` a second. Gives the latencies,
/// and the rate that was reached.
pub async fn drive(rooms: &mut Vec<Room>, rate: f64, moves_each: u32) -> (Times, f64) {
    let (start, gap) = (Instant::now(), Duration::from_secs_f64(1.0 / rate));
    let count = rooms.len() as u32;
    let play = |(slot, mut room): (u32, Room)| {
        tokio::spawn(async move {
            let mut latencies = Vec::new();
            for turn in 0..moves_each {
                sleep_until(start + gap * (turn * count + slot)).await;
                latencies.push(room.step().await);
            }
            (room, latencies)
        })
    };
    let mut latencies = Vec::new();
    for task in (0..).zip(std::mem::take(rooms)).map(play).collect::<Vec<_>>() {
        let (room, own) = task.await.unwrap();
        rooms.push(room);
        latencies.extend(own);
    }
    let reached = latencies.len() as f64 / start.elapsed().as_secs_f64();
    (latencies.into_iter().collect(), reached)
}
