//! What is measured, one function to a scenario.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use noughts_client::{Event, Server};
use noughts_engine::{Computer, Level};
use noughts_protocol::{ClientMessage, GroupRequest, RoomOptions, RoomRequest, ServerMessage, SessionRequest};
use noughts_rules::{Game, Move, PerSeat, Seat, Variant};
use noughts_tests::bots::{self, Bots};
use noughts_tests::entrants::{self, Entrants};
use noughts_tests::peer::Peer;
use noughts_tests::peer::text;
use noughts_tests::process::Signal;
use noughts_tests::push::PushService;
use noughts_tests::server::ServerProcess;
use noughts_tests::server::get_as;
use noughts_tests::services::Backends;
use serde_json::json;

use crate::gauge::{Times, cpu_time, resident_kib};
use crate::history::{add_a_million_games, link_devices, player_id};
use crate::rooms::{LONG_GAMES, Room, USUAL_GAMES, drive, open_rooms};
use crate::socket::Socket;

const RATE: f64 = 2000.0;

struct Subject {
    server: ServerProcess,
    address: Server,
}

impl Subject {
    fn start() -> Subject {
        Subject::of(ServerProcess::start(&["--no-rate-limits"]))
    }

    fn of(server: ServerProcess) -> Subject {
        Subject { address: server.url().parse().unwrap(), server }
    }

    fn pid(&self) -> u32 {
        self.server.process.child.id()
    }

    async fn rooms(&self, games: &'static [Vec<Move>], count: usize) -> Vec<Room> {
        open_rooms(PerSeat::from_fn(|_| &self.address), games, count).await
    }

    /// Played far enough that their games don't all end in the same second.
    async fn rooms_in_mid_game(&self, count: usize) -> Vec<Room> {
        let mut rooms = self.rooms(&USUAL_GAMES, count).await;
        drive(&mut rooms, 10_000.0, 30).await;
        rooms
    }

    /// Prints one line, and gives the latencies and the rate reached.
    async fn measure(&self, label: &str, rooms: &mut Vec<Room>, rate: f64, seconds: f64) -> (Times, f64) {
        let before = cpu_time(self.pid());
        let (times, reached) = drive(rooms, rate, (rate * seconds / rooms.len() as f64).ceil() as u32).await;
        let cost = (cpu_time(self.pid()) - before) / times.count() as u32;
        println!("{label}: {reached:.0} moves a second, {times}, {cost:.0?} of CPU a move");
        (times, reached)
    }

    fn time_a_restart(&mut self) -> Duration {
        self.server.stop(Signal::KILL);
        let started = Instant::now();
        self.server.start_again();
        started.elapsed()
    }
}

pub async fn throughput() {
    let subject = Subject::start();
    let mut rooms = subject.rooms_in_mid_game(2000).await;
    let (mut most, mut misses) = (0.0, 0);
    for rate in (0..60).map(|step| 8_000.0 * 1.05_f64.powi(step)) {
        let (times, reached) = subject.measure(&format!("asking {rate:.0}"), &mut rooms, rate, 4.0).await;
        let keeps_up = times.percentile(99) <= Duration::from_millis(50) && reached >= rate * 0.97;
        (most, misses) = if keeps_up { (reached, 0) } else { (most, misses + 1) };
        // One slow sync can spoil a step.
        if misses == 3 {
            break;
        }
    }
    println!("at most {most:.0} moves a second with p99 under 50 ms");
}

pub async fn quiet() {
    let subject = Subject::start();
    subject.measure("10 rooms", &mut subject.rooms(&USUAL_GAMES, 10).await, 20.0, 10.0).await;
}

pub async fn connections(count: usize) {
    let subject = Subject::start();
    let idle = resident_kib(subject.pid());
    let mut rooms = subject.rooms(&USUAL_GAMES, count / 2).await;
    subject.measure(&format!("{count} connections"), &mut rooms, RATE, 15.0).await;
    println!(
        "idle {:.1} MiB; {:.1} KiB a connection",
        idle / 1024.0,
        (resident_kib(subject.pid()) - idle) / count as f64
    );
}

pub async fn spectators() {
    const MOVES: u64 = 100;
    let subject = Subject::start();
    let mut rooms = subject.rooms(&LONG_GAMES, 1).await;
    subject.measure("nobody watching", &mut rooms, 10.0, 2.0).await;
    let (code, started) = (rooms[0].code, Instant::now());
    let crowd = join_all((0..1000).map(|_| Socket::enter(&subject.address, ClientMessage::watch(code)))).await;
    println!("1,000 spectators arrived in {:.0?}", started.elapsed());
    let watch = |(mut socket, _): (Socket, _)| {
        tokio::spawn(async move {
            socket.until(|state| state.ply == 20 + MOVES).await;
            (Instant::now(), socket)
        })
    };
    let watching: Vec<_> = crowd.into_iter().map(watch).collect();
    subject.measure("1,000 watching", &mut rooms, 10.0, (MOVES - 1) as f64 / 10.0 - 0.01).await;
    tokio::time::sleep(Duration::from_millis(100)).await;
    let sent = Instant::now();
    rooms[0].step().await;
    let last = join_all(watching).await.into_iter().map(|seen| seen.unwrap().0).max().unwrap();
    println!("the last spectator saw the last move after {:.1?}", last - sent);
}

pub async fn storm(count: usize) {
    let push = PushService::start();
    let mut subject = Subject::of(ServerProcess::start(&["--no-rate-limits", "--push-service", &push.origin]));
    let entrants = (count / 20).min(512);
    let pair = |number| bots::open_room(&subject.address, number as u64, &push);
    let pairs: Vec<_> = stream::iter(0..(count - entrants) / 2).map(pair).buffer_unordered(64).collect().await;
    let mut organiser = subject.server.player("Organiser");
    let group = text(&organiser.ask(json!({"type": "create_group", "name": "Club"}))["code"]);
    let code = text(&organiser.ask(json!({"type": "create_event", "group": group}))["code"]).parse().unwrap();
    let entrant = async |_| {
        let (mut member, _) =
            bots::enter(&subject.address, GroupRequest::JoinGroup { code: group.clone() }.into()).await;
        bots::ask(&mut member, ClientMessage::join_event(code, true)).await;
        member
    };
    let entrants: Vec<_> = stream::iter(0..entrants).map(entrant).buffer_unordered(64).collect().await;
    let is_back =
        |event| matches!(event, Event::Message { message: ServerMessage::State(_) | ServerMessage::Event(_), .. });
    let come_back = |mut client: noughts_client::Client| {
        tokio::spawn(async move {
            while client.next().await != Event::Reconnected {}
            while !is_back(client.next().await) {}
            (Instant::now(), client)
        })
    };
    let returning: Vec<_> = pairs.into_iter().flatten().chain(entrants).map(come_back).collect();
    let restart = subject.time_a_restart();
    let started = Instant::now();
    let times: Times = join_all(returning).await.into_iter().map(|back| back.unwrap().0 - started).collect();
    println!(
        "restarted in {restart:.0?}; {count} clients were back in their seats or their event after {times}, all by {:.1?}",
        times.percentile(100)
    );
}

pub async fn soak(seconds: u64) {
    let push = PushService::start();
    let flags = ["--no-rate-limits", "--room-ttl", "20s", "--push-service", &push.origin];
    let subject = Subject::of(ServerProcess::start(&flags));
    let (mut rooms, started) = (subject.rooms(&USUAL_GAMES, 1000).await, Instant::now());
    let (mut moves, mut opened) = (0, 0);
    let (port, until) = (subject.server.port, started + Duration::from_secs(seconds));
    let others = tokio::task::spawn_blocking(move || play_everything_else(port, &push, until));
    for tenth in 1..=10 {
        while started.elapsed().as_secs() < seconds * tenth / 10 {
            moves += drive(&mut rooms, RATE, 2).await.0.count();
            // Of the rooms that make way for new ones, half are left and half are abandoned to expire.
            join_all(rooms.drain(..40).step_by(2).map(Room::close)).await;
            rooms.extend(subject.rooms(&USUAL_GAMES, 40).await);
            opened += 40;
        }
        println!(
            "{:>4} s: {:.1} MiB, after {moves} moves and {opened} new rooms",
            started.elapsed().as_secs(),
            resident_kib(subject.pid()) / 1024.0
        );
    }
    println!(
        "beside them, {} audited rounds of a group's event, beside rooms with every kind of clock, opening and device",
        others.await.unwrap()
    );
}

/// Plays a Swiss beside a few mixed rooms, again and again, and audits both. Gives how often.
fn play_everything_else(port: u16, push: &PushService, until: Instant) -> usize {
    let (url, mut rounds) = (format!("127.0.0.1:{port}"), 0);
    while Instant::now() < until {
        let (bots, (entrants, code)) = (Bots::start(&url, 6, push), Entrants::in_a_swiss(port, 8));
        assert_eq!(entrants::audit(port, &code, &entrants.into_tokens()), 40);
        bots.audit(&url);
        rounds += 1;
    }
    rounds
}

pub async fn flat() {
    for count in [500, 5000] {
        let mut subject = Subject::start();
        let mut rooms = subject.rooms_in_mid_game(count).await;
        subject.measure(&format!("{count} rooms"), &mut rooms, RATE, 10.0).await;
        println!("  then starts in {:.0?}", subject.time_a_restart());
    }

    let mut long = Subject::start();
    let mut rooms = long.rooms(&LONG_GAMES, 500).await;
    drive(&mut rooms, RATE, 7).await;
    long.measure("500 long games, from ply 7", &mut rooms, RATE, 10.0).await;
    drive(&mut rooms, 50_000.0, 653).await;
    long.measure("500 long games, from ply 700", &mut rooms, RATE, 10.0).await;
    println!("  then starts in {:.0?}", long.time_a_restart());
}

pub async fn history() {
    let (empty, mut full) = (Subject::start(), Subject::start());
    drive(&mut full.rooms(&USUAL_GAMES, 10).await, RATE, 30).await;
    // The first reader is linked to the busiest player, and the others to players spread over the rest.
    let readers: Vec<_> = (0..=500).map(|number| (player_id(number * 37), full.server.player("Reader"))).collect();
    full.server.stop(Signal::TERM);
    add_a_million_games(&full.server.database());
    link_devices(&full.server.database(), &readers);
    println!("a stored game takes {} bytes", full.server.database().metadata().unwrap().len() / 1_000_000);
    full.server.start_again();

    // One slow sync can set a p99, so the two take turns.
    let (mut in_empty, mut in_full) = (empty.rooms_in_mid_game(1000).await, full.rooms_in_mid_game(1000).await);
    let mut ratios = Vec::new();
    for _ in 0..7 {
        let without = empty.measure("an empty store", &mut in_empty, RATE, 6.0).await.0;
        let with = full.measure("a million games", &mut in_full, RATE, 6.0).await.0;
        ratios.push(with.percentile(99).div_duration_f64(without.percentile(99)));
    }
    ratios.sort_by(f64::total_cmp);
    println!("p99 with a million games, against an empty store: {:.1} times, the median of {ratios:.1?}", ratios[3]);
    println!("  then starts in {:.0?}", full.time_a_restart());

    let time = |(id, device): &(String, Peer), tail: &str| {
        let started = Instant::now();
        assert_eq!(get_as(full.server.port, &format!("/api/players/{id}{tail}"), &device.token).0, 200);
        started.elapsed()
    };
    let of_many = |tail: &str| -> Times { readers[1..].iter().map(|reader| time(reader, tail)).collect() };
    println!("  a profile: {}", of_many(""));
    println!("  a page of games: {}", of_many("/games"));
    let busiest: Times = (0..100).map(|_| time(&readers[0], "")).collect();
    println!("  the busiest player's profile: {busiest}");
}

pub async fn computer() {
    let subject = Subject::start();
    let mut rooms = subject.rooms(&USUAL_GAMES, 100).await;
    subject.measure("people alone", &mut rooms, 200.0, 10.0).await;
    let games: Vec<_> = (0..50).map(|seed| tokio::spawn(challenge_perfect(subject.address.clone(), seed))).collect();
    subject.measure("beside 50 perfect games", &mut rooms, 200.0, 20.0).await;
    assert!(games.iter().all(|game| !game.is_finished()));
    games.iter().for_each(tokio::task::JoinHandle::abort);
}

/// Opens in the centre and makes no short-sighted move, which gives the solver its longest work.
async fn challenge_perfect(server: Server, seed: u64) {
    let options = RoomOptions { computer: Some(Level::Perfect.to_string()), ..RoomOptions::default() };
    let mut player = Computer::new(Level::Perfect, seed).with_budget(2_000);
    loop {
        let (mut socket, _) = Socket::enter(&server, SessionRequest::Create(options.clone()).into()).await;
        let mut game = Game::new(Variant::Infinite, Seat::X);
        while let Some(next) = if game.moves().is_empty() { "b2".parse().ok() } else { player.choose(&game) } {
            let ply = game.moves().len() as u64;
            socket.send(RoomRequest::play(1, ply, next.to_string()).into()).await;
            game.play(next).unwrap();
            if game.outcome().is_none() {
                game.play(socket.until(|state| state.ply == ply + 2).await.last.unwrap().parse().unwrap()).unwrap();
            }
        }
    }
}

pub async fn cluster() {
    let backends = Backends::with_own_postgres(false);
    let nodes = PerSeat::from_fn(|_| Subject::of(backends.node(&["--no-rate-limits"])));
    for (label, guests) in [("both players on one node", Seat::X), ("players on two nodes", Seat::O)] {
        let mut rooms =
            open_rooms(PerSeat { x: &nodes.x.address, o: &nodes[guests].address }, &USUAL_GAMES, 1000).await;
        drive(&mut rooms, RATE, 20).await;
        let read = || {
            let log: f64 = backends.sql("SELECT pg_current_wal_lsn() - '0/0'").parse().unwrap();
            (cpu_time(backends.postgres_pid()), cpu_time(nodes.x.pid()) + cpu_time(nodes.o.pid()), log)
        };
        let before = read();
        let (times, reached) = drive(&mut rooms, RATE, 20).await;
        let (after, moves) = (read(), times.count() as u32);
        let (postgres, own, log) =
            ((after.0 - before.0) / moves, (after.1 - before.1) / moves, (after.2 - before.2) / f64::from(moves));
        println!(
            "{label}: {reached:.0} moves a second, {times}; a move takes {postgres:.0?} of PostgreSQL's CPU, {log:.0} bytes of its log, and {own:.0?} of the nodes' CPU"
        );
    }
}
