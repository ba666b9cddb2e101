//! A full group with a long past: the time that its page's data takes, and the time to rate one more event.

use std::time::{Duration, Instant};

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{Peer, text};
use noughts_tests::server::{ServerProcess, get_as};
use serde_json::json;

use crate::gauge::Times;

const MEMBERS: usize = 512;
/// Each event has this many of the members, in turn. In the first hundred events, everyone plays twelve times.
const ENTRANTS: usize = 64;
/// The rating is timed over this many events.
const TIMED_EVENTS: usize = 20;

struct Club {
    server: ServerProcess,
    organiser: Peer,
    code: String,
    members: Vec<Peer>,
    events: usize,
}

impl Club {
    fn start() -> Club {
        let server = ServerProcess::start(&["--no-rate-limits", "--silence-timeout", "1h"]);
        let mut organiser = server.player("Organiser");
        let code = text(&organiser.ask(json!({"type": "create_group", "name": "Club"}))["code"]);
        let join = |number| {
            let mut member = server.player(&format!("Member {number}"));
            member.ask(json!({"type": "join_group", "code": code}));
            member
        };
        Club { members: (0..MEMBERS).map(join).collect(), server, organiser, code, events: 0 }
    }

    /// Plays one round of a Swiss, in which whoever starts wins.
    fn hold_event(&mut self, entrants: usize) {
        let create = json!({"type": "create_event", "group": self.code, "format": "swiss", "rounds": 1, "games": 1});
        let code = self.organiser.ask(create)["code"].clone();
        let first = self.events * entrants % MEMBERS;
        let entrants = &mut self.members[first..first + entrants];
        entrants.iter_mut().for_each(|entrant| entrant.send(json!({"type": "join_event", "code": code})));
        entrants.iter_mut().for_each(|entrant| drop(entrant.answer()));
        self.organiser.ask(json!({"type": "manage_event", "action": "start", "ref": 1}));
        for entrant in entrants.iter_mut() {
            let me =
                entrant.until_event(|event| event["code"] == code && event["me"]["room"].is_string())["me"].clone();
            entrant.send(json!({"type": "join", "code": me["room"], "seat": me["seat"]}));
        }
        entrants.iter_mut().for_each(|entrant| entrant.seat = entrant.answer()["seat"].clone());
        for (ply, notation) in QUICK_WIN.split(' ').enumerate() {
            for mover in entrants.iter_mut().filter(|entrant| entrant.seat == ["x", "o"][ply % 2]) {
                mover.until(|state| state["ply"] == ply);
                mover.send(mover.moving(notation));
            }
        }
        self.organiser.until_event(|event| event["code"] == code && event["status"] == "finished");
        for peer in entrants.iter_mut().chain([&mut self.organiser]) {
            (peer.sent, peer.heard) = Default::default();
        }
        self.events += 1;
    }

    fn time_page(&self) -> Duration {
        let started = Instant::now();
        let (status, _) = get_as(self.server.port, &format!("/api/groups/{}", self.code), &self.organiser.token);
        assert_eq!(status, 200);
        started.elapsed()
    }

    /// The first reading after an event rates it, so the rating takes what that reading takes more than the second.
    fn report(&mut self) -> Duration {
        let (mut pages, mut ratings) = (Vec::new(), Vec::new());
        self.time_page();
        for _ in 0..TIMED_EVENTS {
            self.hold_event(ENTRANTS);
            let [first, second] = [(); 2].map(|()| self.time_page());
            pages.push(second);
            ratings.push(first.saturating_sub(second));
        }
        let [pages, ratings] = [pages, ratings].map(Times::from_iter);
        println!("{MEMBERS} members, {} events: the page's data {pages}; rating an event {ratings}", self.events);
        ratings.percentile(50)
    }
}

pub fn group() {
    let mut club = Club::start();
    (TIMED_EVENTS..100).for_each(|_| club.hold_event(ENTRANTS));
    let early = club.report();
    (100 + TIMED_EVENTS..1000).for_each(|_| club.hold_event(8));
    println!("ratio of the ratings' medians {:.2}", club.report().div_duration_f64(early));
}
