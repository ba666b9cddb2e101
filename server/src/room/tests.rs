//! The room on a clock that the tests control: a few exact scenarios, then everything at random.

use std::collections::{BTreeMap, HashSet};

use noughts_protocol::{Reason, State, Status, TimeControl};
use noughts_rules::Variant;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::store::{Effect, StoredRoom};
use crate::time::Roster;

const HOUR: i64 = 60 * 60 * 1000;

/// A room, its sockets and a store, driven as the hub drives them.
struct World {
    room: Room,
    sockets: Sockets,
    roster: Roster,
    context: Context,
    stored: Option<StoredRoom>,
    records: Vec<GameRecord>,
}

fn player(name: &str) -> Player {
    Player::new(name.to_lowercase(), name.parse().unwrap())
}

impl World {
    fn new(setup: Setup) -> World {
        let lifetimes = Lifetimes { claim_after_ms: 60_000, room_ttl_ms: 7 * 24 * HOUR };
        let context = Context { now: Moment::default(), node: 1, lifetimes, random: [0; 12] };
        let (room, host) = Room::create(1, "K7M2QX".parse().unwrap(), setup, &player("Ada"), &context);
        let roster = Roster::Alone { started: context.now };
        let mut world = World { room, sockets: Sockets::default(), roster, context, stored: None, records: Vec::new() };
        world.sockets.seats.x = Some(host.number);
        world.store(Change::Whole(None));
        world
    }

    fn playing(clock: Option<TimeControl>, moves: &str) -> World {
        let mut world = World::new(Setup { clock, ..Setup::default() });
        world.join("Bo", None).unwrap();
        moves.split_whitespace().for_each(|text| world.play(text).unwrap());
        world
    }

    fn store(&mut self, change: Change) {
        let write = self.room.write(change, self.context.now.unix);
        self.records.extend(write.record.map(|record| *record));
        match write.effect {
            Effect::Create(snapshot) | Effect::Replace(snapshot) => {
                self.stored = Some(StoredRoom { document: Some(snapshot.document), steps: Vec::new() });
            }
            Effect::Step(step) => self.stored.as_mut().unwrap().steps.push((write.seq, step)),
            Effect::Close => self.stored = None,
        }
        self.context.random = (u128::from(write.seq).to_le_bytes()[..12]).try_into().unwrap();
    }

    fn settle(&mut self) {
        if let Some(change) = self.room.settle(&self.sockets, &self.roster, &self.context) {
            self.store(change);
        }
    }

    fn wait(&mut self, millis: i64) {
        self.context.now = Moment { service: self.context.now.service + millis, unix: self.context.now.unix + millis };
        self.settle();
    }

    fn disconnect(&mut self, seat: Seat) {
        self.sockets.seats[seat] = None;
        self.settle();
    }

    fn restart(&mut self, downtime_ms: i64) {
        self.context.now.unix += downtime_ms;
        self.context.node += 1;
        (self.sockets, self.roster) = (Sockets::default(), Roster::Alone { started: self.context.now });
        self.room = Room::restore(self.stored.clone().unwrap(), None).unwrap();
    }

    fn join(&mut self, name: &str, seat: Option<Seat>) -> Result<Attachment, ErrorKind> {
        let attachment =
            self.room.join(&Claimant { player: player(name), seat }, &self.context).map_err(|error| error.kind)?;
        self.sockets.seats[attachment.seat] = Some(attachment.number);
        self.store(Change::Whole(None));
        Ok(attachment)
    }

    fn send_from(&mut self, from: Attachment, command: &Command) -> Result<(), ErrorKind> {
        let change = self.room.apply(from, command, &self.context).map_err(|error| error.kind)?;
        self.store(change);
        Ok(())
    }

    fn send(&mut self, seat: Seat, command: Command) -> Result<(), ErrorKind> {
        self.send_from(Attachment { seat, number: self.room.attachments()[seat].unwrap() }, &command)
    }

    fn play(&mut self, text: &str) -> Result<(), ErrorKind> {
        let state = self.state();
        self.send(
            self.room.game.turn(),
            Command::Move { round: state.round, ply: state.position.ply, notation: text.into() },
        )
    }

    fn state(&self) -> State {
        self.room.state(&self.context)
    }

    fn ending(&self) -> Option<(Option<Seat>, Reason)> {
        self.state().position.result.map(|result| (result.winner, result.reason))
    }
}

#[test]
fn a_move_that_races_the_flag_counts_or_loses_never_both() {
    let timed = || {
        let mut world = World::playing(TimeControl::new(5000, 1000).ok(), "b2");
        world.wait(HOUR);
        world.play("a1").unwrap();
        world
    };
    let mut in_time = timed();
    in_time.wait(4999);
    in_time.play("c3").unwrap();
    let clock = in_time.state().clock.unwrap();
    assert_eq!((clock.x_ms, clock.o_ms, clock.running, in_time.ending()), (1001, 5000, Some(Seat::O), None));

    let mut late = timed();
    late.wait(5000);
    assert_eq!(late.play("c3"), Err(ErrorKind::NotPlaying));
    assert_eq!((late.ending(), late.records[0].moves.len()), (Some((Some(Seat::O), Reason::Timeout)), 2));
}

#[test]
fn walking_away_does_not_beat_the_computer_on_time() {
    let mut world =
        World::new(Setup { clock: TimeControl::new(1000, 0).ok(), computer: Some(Level::Easy), ..Setup::default() });
    ["b2", "a1", "c3"].into_iter().for_each(|text| world.play(text).unwrap());
    world.disconnect(Seat::X);
    world.wait(HOUR);
    assert_eq!(world.ending(), None);
}

#[test]
fn a_claim_counts_from_the_later_of_the_disconnect_and_the_turn_and_skips_downtime() {
    let mut world = World::playing(None, "b2 a1");
    world.disconnect(Seat::O);
    world.wait(HOUR);
    assert_eq!(world.state().claim_in_ms, None);
    world.play("c3").unwrap();
    world.wait(59_000);
    world.restart(HOUR);
    world.settle();
    world.join("Ada", Some(Seat::X)).unwrap();
    assert_eq!(world.state().claim_in_ms, Some(1000));
    assert_eq!(world.send(Seat::X, Command::Claim { round: None }), Err(ErrorKind::TooEarly));
    world.wait(1000);
    assert_eq!(world.ending(), None);
    world.send(Seat::X, Command::Claim { round: None }).unwrap();
    assert_eq!(world.ending(), Some((Some(Seat::X), Reason::Abandoned)));
}

#[test]
fn a_room_expires_only_unattended_and_sooner_if_it_never_saw_a_move() {
    for (moves, hours) in [("", 24), ("b2", 7 * 24)] {
        let mut world = World::playing(None, moves);
        world.sockets = Sockets { watchers: 1, ..Sockets::default() };
        world.wait(1000 * HOUR);
        world.sockets.watchers = 0;
        world.settle();
        world.wait(hours * HOUR - 1);
        assert!(world.stored.is_some());
        world.wait(1);
        assert!(world.stored.is_none() && world.records.is_empty());
    }
}

#[test]
fn leaving_before_any_move_records_nothing_and_the_next_game_is_a_new_round() {
    let mut world = World::playing(None, "");
    world.send(Seat::O, Command::Leave).unwrap();
    let state = world.state();
    assert_eq!((state.status, state.game, state.position.turn, world.records.len()), (Status::Waiting, None, None, 0));
    world.join("Cy", None).unwrap();
    assert_eq!((world.state().round, world.state().position.turn), (2, Some(Seat::O)));
}

#[test]
fn a_silent_node_is_taken_for_dead_and_its_players_return_if_it_was_not() {
    let mut world = World::playing(None, "b2");
    let thawed = (world.context.node, world.sockets);
    (world.context.node, world.sockets) = (2, Sockets::default());
    for (now, connected) in [(8000, true), (8001, false)] {
        let read_at = Moment { service: now, unix: now };
        world.roster = Roster::Shared { read_at, heartbeats: BTreeMap::from([(1, Moment::default())]) };
        world.settle();
        assert_eq!(world.room.is_connected(Seat::O), connected);
    }
    (world.context.node, world.sockets) = thawed;
    world.wait(9000);
    assert!(world.room.is_connected(Seat::X) && world.room.is_connected(Seat::O));
}

#[test]
fn a_damaged_room_is_an_error_not_an_empty_room() {
    let stored = World::playing(None, "b2 a1 c3 a3").stored.unwrap();
    let damages: [fn(&mut StoredRoom); 4] = [
        |stored| stored.document = Some("{}".into()),
        |stored| stored.document = stored.document.take().map(|text| text.replace("b2", "b2 b2")),
        |stored| drop(stored.steps.remove(1)),
        |stored| stored.steps[2].1.notation = "b2".into(),
    ];
    for damage in damages {
        let mut stored = stored.clone();
        damage(&mut stored);
        assert!(Room::restore(stored, None).is_err());
    }
}

#[test]
fn the_invariants_hold_whatever_happens_in_whatever_order() {
    let mut reasons = HashSet::new();
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut world = World::new(Setup {
            variant: *[Variant::Infinite, Variant::Infinite, Variant::Classic, Variant::Five].choose(&mut rng).unwrap(),
            clock: TimeControl::new(150_000, 500).ok().filter(|_| rng.random()),
            computer: Some(Level::Easy).filter(|_| rng.random_ratio(1, 5)),
        });
        // Every attachment there has been, so that replaced ones keep trying too.
        let mut attachments = vec![Attachment { seat: Seat::X, number: 1 }, Attachment { seat: Seat::O, number: 0 }];
        for _ in 0..300 {
            let (before, was, records) = (world.room.clone(), world.state(), world.records.len());
            let was_refused = act_at_random(&mut world, &mut attachments, &mut rng).is_err();
            if world.stored.is_none() {
                break;
            }
            assert!(!was_refused || world.room == before, "seed {seed}: a refusal changed the room");
            check(&world, &was, world.records.len() - records, seed);
        }
        let ids: HashSet<_> = world.records.iter().map(|record| &record.id).collect();
        assert_eq!(ids.len(), world.records.len(), "seed {seed}: a game was recorded twice");
        reasons.extend(world.records.iter().map(|record| format!("{:?}", record.result.reason)));
    }
    assert!(
        ["Line", "BoardFull", "Passes", "Resign", "Timeout", "Abandoned"]
            .iter()
            .all(|reason| reasons.contains(*reason)),
        "{reasons:?}"
    );
}

fn act_at_random(world: &mut World, attachments: &mut Vec<Attachment>, rng: &mut ChaCha8Rng) -> Result<(), ErrorKind> {
    let seat = *Seat::BOTH.choose(rng).unwrap();
    let current = world.room.attachments()[seat].map(|number| Attachment { seat, number });
    let from = current.filter(|_| rng.random_ratio(9, 10)).unwrap_or(*attachments.choose(rng).unwrap());
    let round = world.room.round() - u64::from(rng.random_ratio(1, 20));
    let command = match rng.random_range(0..100) {
        0..10 => {
            let name = ["Ada", "Bo", "Cy"].choose(rng).unwrap();
            attachments.push(world.join(name, Some(seat).filter(|_| rng.random()))?);
            return Ok(());
        }
        roll @ 10..26 => {
            match roll {
                10..15 => world.sockets.seats[seat] = None,
                15..17 => world.sockets.watchers = rng.random_range(0..3),
                17..19 => world.restart(rng.random_range(0..HOUR)),
                _ => world.wait(rng.random_range(0..90_000)),
            }
            world.settle();
            return Ok(());
        }
        26 => Command::Resign { round: Some(round) },
        27 if from.number > 0 => Command::Leave,
        28..33 => Command::Claim { round: Some(round) },
        33..45 => Command::Rematch { round: Some(round), want: rng.random_ratio(4, 5) },
        45 => Command::Rename("Zoë".parse().unwrap()),
        _ => {
            let legal =
                world.room.game.legal_moves().choose(rng).filter(|_| rng.random_ratio(9, 10)).map(ToString::to_string);
            let ply = world.room.game.moves().len() as u64 + u64::from(rng.random_ratio(1, 20));
            Command::Move {
                round,
                ply,
                notation: legal.unwrap_or_else(|| ["b2", "pass", "?"].choose(rng).unwrap().to_string()),
            }
        }
    };
    let is_current = world.room.attachments()[from.seat] == Some(from.number);
    let answer = world.send_from(from, &command);
    assert!(is_current || answer == Err(ErrorKind::NotInRoom));
    answer
}

fn check(world: &World, was: &State, new_records: usize, seed: u64) {
    let state = world.state();
    let restored = Room::restore(world.stored.clone().unwrap(), None).unwrap();
    assert_eq!(restored, world.room, "seed {seed}: the store would give back another room");
    assert!(state.seq >= was.seq && state.round >= was.round, "seed {seed}");
    assert!(
        state.round > was.round || (was.position.ply..=was.position.ply + 1).contains(&state.position.ply),
        "seed {seed}"
    );
    assert!(
        state.game == was.game || state.game.is_none() || was.game.is_none() || state.round > was.round,
        "seed {seed}"
    );

    let is_full = state.players.x.is_some() && state.players.o.is_some();
    assert_eq!(state.position.turn.is_some(), state.status == Status::Playing, "seed {seed}");
    assert_eq!(state.position.result.is_some(), state.status == Status::Over, "seed {seed}");
    assert!(if is_full { state.status != Status::Waiting } else { state.status != Status::Playing }, "seed {seed}");
    assert!(
        state.rematch.is_empty() || (state.rematch.len() == 1 && is_full && state.status == Status::Over),
        "seed {seed}"
    );
    assert_eq!(state.position.first, Seat::first_in_round(state.round), "seed {seed}");
    assert_eq!(state.spectators, world.sockets.watchers, "seed {seed}");

    let has_just_ended = was.status == Status::Playing && state.status == Status::Over;
    assert_eq!(new_records, usize::from(has_just_ended), "seed {seed}");
    for seat in Seat::BOTH {
        let (Some(now), Some(then)) = (&state.players[seat], &was.players[seat]) else { continue };
        let won = has_just_ended && state.position.result.as_ref().unwrap().winner == Some(seat);
        let is_new_pair = was.players[seat.other()].is_none() && is_full;
        assert_eq!(
            (&now.id, now.wins),
            (&then.id, if is_new_pair { 0 } else { then.wins + u32::from(won) }),
            "seed {seed}"
        );
        let has_socket = world.sockets.seats[seat] == world.room.attachments()[seat];
        assert_eq!(now.connected, has_socket || now.id == "computer-easy", "seed {seed}");
    }
    assert!(state.clock.is_none_or(|clock| clock.running.is_none_or(|seat| clock.left_ms(seat, 0) > 0)), "seed {seed}");
    if let Some(record) = world.records.last().filter(|_| has_just_ended) {
        assert_eq!(&record.game().unwrap(), world.room.game(), "seed {seed}");
    }
}
