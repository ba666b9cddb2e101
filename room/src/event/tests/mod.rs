//! Events with real rooms, on a clock that the tests control.

mod holds;
mod results;
mod shapes;

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use noughts_protocol::{
    EventAction, EventFormat, EventOptions, EventState, Player, PlayerId, RoomCode, RoomRequest, Standing,
};
use noughts_rules::{PerSeat, Seat};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::{Arrival, Context, Liveness, Moment, Report, Room};

struct World {
    event: Event,
    context: Context,
    rng: ChaCha8Rng,
    rooms: BTreeMap<u32, Room>,
    /// Every report there has been, so that old ones arrive again.
    reports: Vec<(u32, Report)>,
    /// As a store would hold them.
    pairings: BTreeMap<u32, EventPairing>,
    away: HashSet<PlayerId>,
}

fn player(number: usize) -> Player {
    Player::new(number.to_string().into(), format!("Player {number}").parse().unwrap())
}

impl World {
    /// A started event of `classic`, with one or two games a pairing.
    fn new(format: EventFormat, entrants: usize, seed: u64) -> World {
        World::with(format, entrants, seed, |options| options.games = Some(1 + seed.cast_signed() / 32 % 2))
    }

    fn with(format: EventFormat, entrants: usize, seed: u64, configure: impl FnOnce(&mut EventOptions)) -> World {
        let mut world = World::open(format, entrants, seed, configure);
        world.manage(EventAction::Start, None);
        world
    }

    fn open(format: EventFormat, entrants: usize, seed: u64, configure: impl FnOnce(&mut EventOptions)) -> World {
        let (rng, context) = (ChaCha8Rng::seed_from_u64(seed), Context::default());
        let mut options = EventOptions::default();
        (options.format, options.variant) = (Some(format), Some("classic".into()));
        (options.games, options.duration_ms) = (Some(1), Some(200_000));
        configure(&mut options);
        let settings = (&options).try_into().unwrap();
        let mut event = Event::create("id".into(), RoomCode::random(), settings, player(0), context.now.unix);
        (0..entrants).for_each(|number| event.enter(&player(number), &context).unwrap());
        let (rooms, reports, pairings, away) = Default::default();
        let mut world = World { event, context, rng, rooms, reports, pairings, away };
        world.advance();
        world
    }

    fn state(&self) -> EventState {
        self.event.state(&self.event.standings(), usize::MAX, self.context.now.service)
    }

    fn row(&self, number: usize) -> Standing {
        self.state().standings.into_iter().find(|row| row.player.id == player(number).id).unwrap()
    }

    fn enter(&mut self, number: usize) {
        self.event.enter(&player(number), &self.context).unwrap();
        self.advance();
    }

    fn disconnect(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.away.extend(numbers.into_iter().map(|number| player(number).id));
        self.advance();
    }

    fn reconnect_everyone(&mut self) {
        self.away.clear();
        self.advance();
    }

    /// Lets seconds pass in which nobody moves.
    fn idle(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.step(|_| {});
        }
    }

    /// Lets one second pass, in which everyone who is connected and to move plays at random.
    fn play(&mut self) {
        self.step(|world| world.play_in_each_room(u32::MAX));
    }

    fn step(&mut self, act: impl FnOnce(&mut World)) {
        self.carry_out_orders();
        act(self);
        self.wait(1000);
        self.hear_reports();
        self.advance();
    }

    fn play_until(&mut self, holds: impl Fn(&World) -> bool) {
        for _ in 0..20_000 {
            if holds(self) {
                return;
            }
            self.play();
        }
        panic!("it never happened: {:?}", self.event.stage);
    }

    fn play_round(&mut self) {
        self.play_until(|world| world.event.stage == Stage::Playing);
        self.play_until(|world| world.event.stage != Stage::Playing);
    }

    fn manage(&mut self, action: EventAction, player_id: Option<&str>) {
        self.event.manage(&player(0).id, action, player_id.map(PlayerId::from).as_ref(), &self.context).unwrap();
        self.advance();
    }

    /// As the server does after each change, with the checks on each new pairing.
    fn advance(&mut self) {
        self.context.random = self.rng.random();
        let is_followed = self.away.len() < self.event.entrants.len();
        self.event.note_followers(is_followed, |id| !self.away.contains(id), &Liveness::Unknown, &self.context);
        let before = self.event.clone();
        self.event.advance(&self.context);
        self.event.assign_rooms(RoomCode::random);
        for (number, pairing) in self.event.take_changes().unwrap_or_default().1 {
            let players: Vec<_> =
                [pairing.x].into_iter().chain(pairing.o).map(|index| &before.entrants[index]).collect();
            if number > before.pairings_made {
                assert!(self.event.hold.is_none() || pairing.report.is_done, "paired while held");
                let is_free = |entrant: &&Entrant| entrant.is_active() && entrant.pairing.is_none();
                let has_fixed_field = matches!(before.format(), EventFormat::RoundRobin | EventFormat::Knockout);
                assert!(
                    players.iter().all(is_free) || (has_fixed_field && pairing.report.is_done),
                    "paired, but not free"
                );
                assert!(
                    before.format() != EventFormat::Arena
                        || players.iter().all(|each| !self.away.contains(&each.player.id))
                );
            }
            self.pairings.insert(number, pairing);
        }
    }

    fn wait(&mut self, millis: u64) {
        let (now, time) = (self.context.now, Duration::from_millis(millis));
        self.context.now = Moment { service: now.service + time, unix: now.unix + time };
        self.rooms.values_mut().for_each(|room| room.reconcile(&Default::default(), &Liveness::Unknown, &self.context));
    }

    fn carry_out_orders(&mut self) {
        for order in self.event.orders() {
            match self.rooms.get_mut(&order.pairing) {
                // The outcome is noted only the second time, as after a crash between the two steps.
                None => drop(self.rooms.insert(order.pairing, order.new_room(&self.context).expect("it has a room"))),
                Some(room) => {
                    let outcome = order.carry_out(room, &self.context);
                    self.event.note_outcome(&order, outcome, self.context.now.service);
                }
            }
        }
    }

    fn play_in_each_room(&mut self, leaves_one_in: u32) {
        for room in self.rooms.values_mut().filter(|room| room.is_playing()) {
            let seat = room.game().turn();
            let mover = room.seats[seat].as_ref().unwrap().player.clone();
            if !self.away.contains(&mover.id) {
                let hold = room.join(&Arrival::new(mover), &self.context).unwrap();
                let next = *room.game().legal_moves().choose(&mut self.rng).unwrap();
                let request = RoomRequest::play_in(&room.state(&self.context), next.to_string());
                let request = if self.rng.random_ratio(1, leaves_one_in) { RoomRequest::Leave } else { request };
                self.context.random = self.rng.random();
                room.apply(hold, &request, &self.context).unwrap();
            }
        }
    }

    fn hear_reports(&mut self) {
        let under_way = self.rooms.iter().filter(|(number, _)| self.event.pairings.contains_key(number));
        let latest: Vec<_> =
            under_way.map(|(&number, room)| (number, room.pairing().unwrap().report.clone())).collect();
        let old = self.reports.choose(&mut self.rng).cloned();
        for (number, report) in latest.iter().chain(&old) {
            self.event.count(*number, report, self.context.now.service);
        }
        self.reports.extend(latest);
    }

    fn act_at_random(&mut self) {
        let someone = player(self.rng.random_range(0..12));
        match self.rng.random_range(0..400) {
            0..20 => drop(self.event.enter(&someone, &self.context)),
            20..26 => drop(self.event.pause_player(&someone.id)),
            26 => self.manage(EventAction::Remove, Some(someone.id.as_str())),
            27 if self.rng.random_ratio(1, 5) => self.manage(EventAction::End, None),
            28..31 => drop(self.away.insert(someone.id)),
            31..50 => drop(self.away.remove(&someone.id)),
            50 => drop(self.event.manage(&player(0).id, EventAction::Hold, None, &self.context)),
            51..54 => self.manage(EventAction::Continue, None),
            54..110 => self.carry_out_orders(),
            110..170 => self.hear_reports(),
            170..230 => self.wait(3000),
            _ => self.play_in_each_room(100),
        }
        self.advance();
    }

    fn finish(&mut self, mut step: impl FnMut(&mut World)) {
        for _ in 0..20_000 {
            if self.event.stage == Stage::Finished {
                return self.check_the_books();
            }
            step(self);
        }
        panic!("it never finished: {:?}", self.event.stage);
    }

    fn check_the_books(&self) {
        assert!(self.event.orders().is_empty() && self.event.next_deadline(self.context.now.service).is_none());
        let (mut tallies, mut met, mut in_round) =
            (vec![[0; 3]; self.event.entrants.len()], HashSet::new(), HashSet::new());
        for (number, pairing) in &self.pairings {
            assert!(
                self.rooms.get(number).is_none_or(|room| room.pairing().unwrap().report == pairing.report),
                "a result was lost"
            );
            assert!(pairing.report.is_done);
            if pairing.round.is_some() {
                assert!([pairing.x].into_iter().chain(pairing.o).all(|index| in_round.insert((pairing.round, index))));
                assert!(
                    pairing.o.is_none_or(|o| met.insert((pairing.x.min(o), pairing.x.max(o)))),
                    "two players met twice"
                );
            }
            if !self.event.describe(pairing.clone()).unwrap().counted {
                continue;
            }
            for (seat, game) in
                Seat::BOTH.into_iter().flat_map(|seat| pairing.report.games.iter().map(move |game| (seat, game)))
            {
                let PerSeat { x, o } = pairing.players().unwrap();
                game.points(seat).inspect(|&points| tallies[if seat == Seat::X { x } else { o }][points as usize] += 1);
            }
        }
        let standings = self.event.standings();
        let indexes: Vec<_> =
            standings.iter().map(|row| self.event.index_of(&row.standing.player.id).unwrap()).collect();
        for (row, &index) in standings.iter().zip(&indexes) {
            let tally = row.standing.tally;
            assert_eq!([tally.losses, tally.draws, tally.wins], tallies[index], "the standings differ from the games");
        }
        let never_took_part = |(row, &index): (&noughts_protocol::OwnStanding, &usize)| {
            !self.event.entrants[index].has_moved && row.standing.points == 0 && row.standing.byes == 0
        };
        assert!(standings.iter().zip(&indexes).map(never_took_part).is_sorted());
    }
}
