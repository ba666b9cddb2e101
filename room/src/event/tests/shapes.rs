//! Who meets whom, and who starts.

use noughts_protocol::EarlyEnd;

use super::*;

#[test]
fn every_event_finishes_with_its_books_right_whatever_happens_in_whatever_order() {
    for (seed, &format) in (0..240).zip(EventFormat::ALL.iter().cycle()) {
        println!("seed {seed}");
        World::new(format, 2 + seed as usize / 4 % 8, seed).finish(World::act_at_random);
    }
}

fn play_out(format: EventFormat, entrants: usize) -> World {
    let mut world = World::new(format, entrants, 1);
    world.finish(World::play);
    world
}

#[test]
fn when_everyone_plays_each_format_has_its_shape() {
    for entrants in 2..=9 {
        let meetings = |world: &World| world.pairings.values().filter(|pairing| pairing.o.is_some()).count();
        assert_eq!(meetings(&play_out(EventFormat::RoundRobin, entrants)), entrants * (entrants - 1) / 2);

        let knockout = play_out(EventFormat::Knockout, entrants);
        assert_eq!(meetings(&knockout), entrants - 1);
        assert!(knockout.pairings.values().all(|pairing| pairing.o.is_some() || pairing.round == Some(1)));
        assert_eq!(knockout.event.standings().iter().take(2).map(|row| row.standing.rank).collect::<Vec<_>>(), [1, 2]);
    }
    let swiss = play_out(EventFormat::Swiss, 21);
    assert_eq!((swiss.event.round, swiss.pairings.len()), (5, 55));
    assert_eq!(play_out(EventFormat::Swiss, 4).event.round, 3);
}

#[test]
fn an_arena_varies_opponents_while_others_are_there() {
    let arena = play_out(EventFormat::Arena, 4);
    let mut last = [None; 4];
    for PerSeat { x, o } in arena.pairings.values().filter_map(EventPairing::players) {
        assert_ne!((last[x], last[o]), (Some(o), Some(x)));
        (last[x], last[o]) = (Some(o), Some(x));
    }
    assert!(arena.pairings.len() > 10);
}

/// The rounds are paired without rooms, and each game is won by a seat that is drawn by lot.
fn pair_every_round(world: &mut World) {
    while world.event.stage != Stage::Finished {
        for number in world.event.pairings.keys().copied().collect::<Vec<_>>() {
            let winner = *Seat::BOTH.choose(&mut world.rng).unwrap();
            let game = noughts_protocol::api::PairingGame::new(
                Some("id".into()),
                Seat::X,
                Some(winner),
                noughts_protocol::Reason::Line,
            );
            let report = Report {
                games: vec![game],
                has_moved: PerSeat { x: true, o: true },
                is_done: true,
                ..Report::default()
            };
            world.event.count(number, &report, world.context.now.service);
        }
        world.wait(5000);
        world.advance();
    }
}

#[test]
fn a_swiss_plays_all_its_rounds_or_until_everyone_has_met() {
    let cases = (2..=12).flat_map(|entrants| [3, 5, 7, 20].map(|rounds| (entrants, rounds, 12)));
    for (entrants, rounds, seeds) in cases.chain([(6, 5, 200), (20, 20, 2), (21, 20, 2), (30, 20, 1)]) {
        for seed in 0..seeds {
            let mut world =
                World::with(EventFormat::Swiss, entrants, seed, |options| options.rounds = Some(rounds.into()));
            let expected = rounds.min(entrants.next_multiple_of(2) as u32 - 1);
            assert_eq!(world.state().settings.rounds, Some(expected), "the players are told at the start");
            pair_every_round(&mut world);
            let state = world.state();
            assert_eq!([state.round, state.settings.rounds], [Some(expected); 2], "{entrants} players, seed {seed}");
            assert_eq!(state.ended_early, (expected < rounds).then_some(EarlyEnd::EveryoneMet));
            assert!(state.standings.iter().all(|row| row.byes <= 1));
        }
    }
}

#[test]
fn a_large_swiss_of_single_games_gives_nobody_one_side_three_times_running() {
    for seed in 0..20 {
        let mut world = World::with(EventFormat::Swiss, 24, seed, |options| options.rounds = Some(7));
        pair_every_round(&mut world);
        for entrant in &world.event.entrants {
            let mut runs = entrant.meetings.chunk_by(|one, next| one.started == next.started);
            assert!(runs.all(|run| run.len() < 3), "seed {seed}");
        }
    }
}

#[test]
fn a_round_robin_of_single_games_shares_out_the_starts() {
    for entrants in 2..=40 {
        let mut world = World::with(EventFormat::RoundRobin, entrants, 0, |_| {});
        pair_every_round(&mut world);
        assert!(world.event.entrants.iter().all(|entrant| entrant.start_balance.abs() <= 1), "{entrants} players");
    }
}

#[test]
fn a_latecomer_to_an_arena_starts_about_half_of_their_games() {
    let mut world = World::with(EventFormat::Arena, 4, 0, |options| options.duration_ms = Some(3_600_000));
    world.play_until(|world| world.row(0).tally.games() >= 20);
    world.enter(4);
    world.play_until(|world| world.row(4).tally.games() >= 10);
    assert!(world.event.entrants[4].start_balance.abs() <= 2);
}

#[test]
fn a_latecomer_to_a_swiss_is_not_given_the_bye() {
    for seed in 0..20 {
        let mut world = World::with(EventFormat::Swiss, 4, seed, |options| options.rounds = Some(2));
        world.enter(4);
        pair_every_round(&mut world);
        assert_eq!((world.row(4).byes, world.row(4).tally.games()), (0, 1));
    }
}
