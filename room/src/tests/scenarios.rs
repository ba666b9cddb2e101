use noughts_protocol::OfferKind::{Draw, Takeback};
use noughts_protocol::{Phrase, Status};

use super::*;

fn timed(initial_ms: i64, increment_ms: i64) -> Setup {
    Setup { clock: TimeControl::new(initial_ms, increment_ms).ok(), ..Setup::default() }
}

#[test]
fn a_move_that_races_the_flag_counts_or_loses_never_both() {
    let at_the_start = || {
        let mut world = World::playing(timed(5000, 1000), "b2");
        world.wait(HOUR);
        world.play("a1").unwrap();
        world
    };
    let mut in_time = at_the_start();
    in_time.wait(4999);
    in_time.play("c3").unwrap();
    let clock = in_time.state().clock.unwrap();
    assert_eq!((clock.x_ms, clock.o_ms, clock.running, in_time.ending()), (1001, 5000, Some(Seat::O), None));

    let mut late = at_the_start();
    late.wait(5000);
    assert_eq!(late.play("c3"), Err(ErrorKind::NotPlaying));
    assert_eq!((late.ending(), late.records[0].moves.len()), (Some((Some(Seat::O), Reason::Timeout)), 2));
}

#[test]
fn walking_away_does_not_beat_the_computer_on_time() {
    let mut world = World::new(Setup { clock: TimeControl::new(1000, 0).ok(), policy: computer(), ..Setup::default() });
    ["b2", "a1", "c3"].into_iter().for_each(|text| world.play(text).unwrap());
    world.disconnect(Seat::X);
    world.wait(HOUR);
    assert_eq!(world.ending(), None);
}

#[test]
fn a_claim_counts_from_the_later_of_the_disconnect_and_the_turn_and_skips_downtime() {
    let mut world = World::playing(Setup { policy: Policy::Seeking, ..Setup::default() }, "b2 a1");
    world.disconnect(Seat::O);
    world.wait(HOUR);
    assert_eq!(world.state().claim_in_ms, None);
    world.play("c3").unwrap();
    world.wait(59_000);
    world.restart(HOUR);
    world.join(arrival("Ada")).unwrap();
    assert_eq!(world.state().claim_in_ms, Some(1000));
    assert_eq!(world.send(Seat::X, RoomRequest::claim(1)), Err(ErrorKind::TooEarly));
    world.wait(1000);
    assert_eq!(world.ending(), None);
    world.send(Seat::X, RoomRequest::claim(1)).unwrap();
    assert_eq!(world.ending(), Some((Some(Seat::X), Reason::Abandoned)));
}

#[test]
fn a_room_expires_only_unattended_and_sooner_if_it_never_saw_a_move() {
    for (moves, hours) in [("", 24), ("b2", 7 * 24)] {
        let mut world = World::playing(Setup::default(), moves);
        world.sockets = Sockets { watchers: 1, ..Sockets::default() };
        world.wait(1000 * HOUR);
        world.sockets.watchers = 0;
        world.wait(0);
        world.wait(hours * HOUR - 1);
        assert!(!world.room.is_closed());
        world.wait(1);
        assert!(world.room.is_closed());
        let recorded: Vec<_> =
            world.records.iter().map(|game| (game.result.winner, game.result.reason, game.counted)).collect();
        assert_eq!(recorded, vec![(None, Reason::Expired, false); moves.len() / 2]);
    }
}

#[test]
fn only_a_friend_with_no_clock_is_waited_for_for_days() {
    let stranger = || Setup { policy: Policy::Seeking, ..Setup::default() };
    for (setup, claim_after, expected) in [
        (Setup::default(), None, 72 * HOUR),
        (timed(600_000, 0), None, 60_000),
        (stranger(), None, 60_000),
        (Setup::default(), Some(Duration::from_secs(5)), 5000),
        (stranger(), Some(Duration::from_hours(1)), HOUR),
    ] {
        let mut world = World::playing(setup, "b2 a1");
        world.context.lifetimes.claim_after = claim_after;
        world.disconnect(Seat::X);
        assert_eq!(world.state().claim_in_ms, Some(expected));
    }
}

#[test]
fn a_draw_offer_outlives_its_makers_move_and_lapses_at_the_others() {
    let mut world = World::playing(Setup { start: Game::new(Variant::Classic, Seat::X), ..Setup::default() }, "b2 a1");
    world.offer(Seat::X, Draw, true).unwrap();
    world.play("c3").unwrap();
    assert_eq!(world.state().offer.map(|offer| offer.by), Some(Seat::X));
    world.play("a3").unwrap();
    assert_eq!(world.state().offer, None);
    world.offer(Seat::X, Takeback, true).unwrap();
    world.play("a2").unwrap();
    assert_eq!(world.state().offer, None);
}

#[test]
fn an_offer_cannot_be_made_and_withdrawn_again_and_again() {
    let mut world = World::playing(Setup { start: Game::new(Variant::Classic, Seat::X), ..Setup::default() }, "b2 a1");
    world.offer(Seat::X, Takeback, true).unwrap();
    world.offer(Seat::X, Takeback, false).unwrap();
    assert_eq!([Draw, Takeback].map(|what| world.offer(Seat::X, what, true)), [Err(ErrorKind::TooEarly); 2]);
}

#[test]
fn a_take_back_earns_the_asker_no_time_and_costs_the_other_side_none() {
    for moves_undone in ["c3", "c3 a3"] {
        let mut world = World::playing(timed(60_000, 10_000), "b2 a1");
        for _ in 0..3 {
            for text in moves_undone.split(' ') {
                world.wait(if text == "a3" { 15_000 } else { 1000 });
                world.play(text).unwrap();
            }
            world.offer(Seat::X, Takeback, true).unwrap();
            world.wait(5000);
            world.offer(Seat::O, Takeback, true).unwrap();
            let clock = world.state().clock.unwrap();
            assert_eq!((clock.x_ms, clock.o_ms), (60_000, 60_000), "{moves_undone}");
        }
    }
}

#[test]
fn leaving_before_any_move_records_nothing_and_the_next_guest_starts_that_round_afresh() {
    let mut world = World::playing(Setup::default(), "");
    world.send(Seat::O, RoomRequest::Leave).unwrap();
    let state = world.state();
    assert_eq!((state.status, state.game, state.position.turn, world.records.len()), (Status::Waiting, None, None, 0));
    world.join(arrival("Cy")).unwrap();
    assert_eq!((world.state().round, world.state().position.turn), (1, Some(Seat::X)));
}

#[test]
fn a_silent_node_is_taken_for_dead_and_its_players_return_if_it_was_not() {
    let mut world = World::playing(Setup::default(), "b2");
    let thawed = (world.context.node, world.sockets);
    (world.context.node, world.sockets) = (NodeId(2), Sockets::default());
    for (now, connected) in [(8000, true), (8001, false)] {
        let read_at = Moment { service: ServiceTime(now), unix: UnixTime(now) };
        world.others = Liveness::Heartbeats(read_at, [(thawed.0, Moment::default())].into());
        world.wait(0);
        assert_eq!(world.room.is_connected(Seat::O), connected);
    }
    (world.context.node, world.sockets) = thawed;
    world.wait(9000);
    assert!(world.room.is_connected(Seat::X) && world.room.is_connected(Seat::O));
}

#[test]
fn a_game_ends_when_its_flag_fell_however_late_that_is_noticed() {
    let mut world = World::playing(timed(5000, 0), "b2 a1");
    assert_eq!(world.room.next_deadline(&world.context), Some(ServiceTime(5000)));
    world.wait(HOUR);
    assert_eq!(world.records[0].ended_at, "1970-01-01T00:00:05.000Z");
    assert_eq!(world.room.next_deadline(&world.context), None);
}

#[test]
fn a_join_sent_again_takes_the_same_seat_and_a_reconnection_displaces_no_later_entry() {
    let mut world = World::new(Setup::default());
    let entry = |key| Arrival { key: Some(key), ..arrival("Ada") };
    let reconnection = |key| Arrival { seat: Some(Seat::O), is_automatic: true, ..entry(key) };
    assert_eq!([entry(1), entry(1)].map(|entry| world.join(entry).unwrap().seat), [Seat::O; 2]);
    world.join(Arrival { seat: Some(Seat::O), ..entry(2) }).unwrap();
    assert_eq!(world.join(reconnection(1)), Err(ErrorKind::Replaced));
    world.disconnect(Seat::O);
    for key in [1, 2] {
        world.join(reconnection(key)).unwrap();
    }
    assert_eq!(world.join(reconnection(1)), Err(ErrorKind::Replaced));
}

#[test]
fn before_the_second_move_a_game_can_be_called_off_or_its_seat_freed() {
    let mut world = World::playing(Setup::default(), "b2");
    assert_eq!(world.send(Seat::O, RoomRequest::unseat(1)), Err(ErrorKind::NotAllowed));
    world.send(Seat::X, RoomRequest::unseat(1)).unwrap();
    assert_eq!((world.state().status, world.state().position.ply), (Status::Waiting, 0));
    world.join(arrival("Cy")).unwrap();
    world.send(Seat::O, RoomRequest::abort(1)).unwrap();
    assert_eq!((world.ending(), world.records.len()), (Some((None, Reason::Aborted)), 0));

    let mut late = World::playing(Setup::default(), "b2 a1");
    for request in [RoomRequest::abort(1), RoomRequest::unseat(1)] {
        assert_eq!(late.send(Seat::X, request), Err(ErrorKind::NotAllowed));
    }
}

#[test]
fn a_take_back_restores_the_position_keeps_the_clocks_and_makes_old_moves_stale() {
    let mut world = World::playing(timed(60_000, 0), "a1 a2 b1 b2 c3 b3");
    let before = world.state();
    ["c1", "a3"].into_iter().for_each(|text| world.play(text).unwrap());
    world.offer(Seat::X, Takeback, true).unwrap();
    world.wait(1000);
    world.offer(Seat::O, Takeback, true).unwrap();
    assert_eq!((world.state().position, world.state().clock.unwrap().x_ms), (before.position.clone(), 59_000));
    assert_eq!(world.send(Seat::X, RoomRequest::play_in(&before, "c1")), Err(ErrorKind::Stale));
    world.play("c1").unwrap();
}

#[test]
fn a_declined_player_may_accept_but_not_ask_until_the_next_move() {
    let mut world = World::playing(Setup { start: Game::new(Variant::Classic, Seat::X), ..Setup::default() }, "b2 a1");
    world.offer(Seat::X, Draw, true).unwrap();
    assert_eq!(world.offer(Seat::O, Takeback, true), Err(ErrorKind::TooEarly));
    world.offer(Seat::O, Draw, false).unwrap();
    assert_eq!(world.offer(Seat::X, Draw, true), Err(ErrorKind::TooEarly));
    world.offer(Seat::O, Draw, true).unwrap();
    world.offer(Seat::X, Draw, true).unwrap();
    assert_eq!(world.ending(), Some((None, Reason::Agreed)));
    assert_eq!(World::playing(Setup::default(), "").offer(Seat::X, Draw, true), Err(ErrorKind::NotAllowed));
}

#[test]
fn the_losing_move_against_a_computer_is_undone_in_a_round_that_does_not_count() {
    let moves = "a1 a2 b1 b2 c3 c2";
    let mut world = World::playing(Setup { policy: computer(), ..Setup::default() }, moves);
    world.send(Seat::X, RoomRequest::undo(1)).unwrap();
    assert_eq!((world.state().round, world.state().position.ply), (2, 4));
    world.play("c1").unwrap();
    assert_eq!(world.records.iter().map(|record| record.counted).collect::<Vec<_>>(), [true, false]);
    assert_eq!(World::playing(Setup::default(), moves).send(Seat::X, RoomRequest::undo(1)), Err(ErrorKind::NotAllowed));
}

#[test]
fn each_seat_may_speak_once_in_two_seconds() {
    let mut world = World::playing(Setup::default(), "");
    let said = [0, 1999, 1].map(|pause| {
        world.wait(pause);
        world.send(Seat::X, RoomRequest::say(Phrase::Oops))
    });
    assert_eq!(said, [Ok(()), Err(ErrorKind::RateLimited), Ok(())]);
    assert_eq!(world.state().said.x.unwrap().seq, world.room.seq());
}

#[test]
fn every_round_starts_after_the_given_moves_which_cannot_be_taken_back() {
    let mut options = noughts_protocol::RoomOptions::default();
    (options.first, options.moves) = (Some(Seat::O), Some(["a1", "a2", "b1"].map(String::from).into()));
    let mut world = World::playing((&options).try_into().unwrap(), "c1");
    assert_eq!(world.offer(Seat::O, Takeback, true), Err(ErrorKind::TooEarly));
    world.send(Seat::X, RoomRequest::abort(1)).unwrap();
    Seat::BOTH.into_iter().for_each(|seat| world.send(seat, RoomRequest::rematch(1, true)).unwrap());
    let state = world.state();
    assert_eq!((state.position.first, state.position.ply, state.start_ply, state.counted), (Seat::O, 3, 3, false));

    options.moves.as_mut().unwrap().extend(["b2", "c1"].map(String::from));
    assert!(Setup::try_from(&options).unwrap_err().message.contains("move 5, \"c1\". It ends the game."));
}

#[test]
fn a_hint_is_only_against_a_computer_and_stops_the_round_counting() {
    let hint = |world: &mut World| world.send(Seat::X, RoomRequest::hint(&world.state()));
    let mut world = World::playing(Setup { policy: computer(), ..Setup::default() }, "");
    assert_eq!((hint(&mut world), world.state().counted), (Ok(()), false));
    assert_eq!(hint(&mut World::playing(Setup::default(), "")), Err(ErrorKind::NotAllowed));
}

#[test]
fn a_guest_who_never_finished_a_game_costs_the_next_one_no_round() {
    for calls_it_off in [false, true] {
        let mut world = World::playing(Setup::default(), "b2");
        if calls_it_off {
            world.send(Seat::O, RoomRequest::abort(1)).unwrap();
        }
        world.send(Seat::X, RoomRequest::unseat(1)).unwrap();
        assert_eq!(world.state().happened.map(|happened| happened.what), Some(noughts_protocol::Happening::Unseated));
        world.join(arrival("Cy")).unwrap();
        assert_eq!(
            (world.state().round, world.state().position.turn, world.state().position.ply),
            (1, Some(Seat::X), 0)
        );
    }
}

#[test]
fn two_people_who_share_a_profile_keep_their_own_names_when_they_return() {
    let mut world = World::new(Setup::default());
    let as_bo = |seat| Arrival { seat, ..Arrival::new(Player::new("ada".into(), "Bo".parse().unwrap())) };
    world.join(as_bo(None)).unwrap();
    world.join(as_bo(Some(Seat::X))).unwrap();
    let players = world.state().players;
    assert_eq!([players.x, players.o].map(|player| player.unwrap().name.to_string()), ["Ada", "Bo"]);
}
