//! An event waits for its people.

use noughts_protocol::{EarlyEnd, EntrantStatus, EventStatus, HoldCause};

use super::*;

const WITH_ROUNDS: [EventFormat; 3] = [EventFormat::Swiss, EventFormat::RoundRobin, EventFormat::Knockout];
const WEEK_MS: u64 = 7 * 24 * 3_600_000;

fn forfeits(world: &World) -> u64 {
    world.state().standings.iter().map(|row| row.forfeit_losses).sum()
}

#[test]
fn an_outage_costs_nobody_a_game_whether_or_not_their_round_has_begun() {
    for (format, seconds_into_the_pause) in WITH_ROUNDS.into_iter().flat_map(|format| [(format, 0), (format, 15)]) {
        let mut world = World::with(format, 8, 0, |_| {});
        world.play_round();
        world.idle(seconds_into_the_pause);
        world.disconnect(0..8);
        world.idle(120);
        assert_eq!((world.state().held, world.state().next_round_in_ms), (Some(HoldCause::Absence), None));
        world.reconnect_everyone();
        assert_eq!(world.state().held, None);
        world.finish(World::play);
        assert_eq!(forfeits(&world), 0, "{format:?}");
    }
}

#[test]
fn two_who_are_paired_in_an_arena_as_their_network_fails_do_not_forfeit() {
    let mut world = World::with(EventFormat::Arena, 2, 0, |_| {});
    world.disconnect(0..2);
    world.idle(60);
    world.reconnect_everyone();
    world.play_until(|world| world.row(0).tally.games() == 1);
    assert_eq!(forfeits(&world), 0);
}

#[test]
fn half_of_the_players_are_enough_to_go_on() {
    let mut world = World::with(EventFormat::Swiss, 8, 0, |_| {});
    world.disconnect(0..4);
    assert_eq!((world.state().held, world.row(0).connected, world.row(4).connected), (None, false, true));
    world.disconnect([4]);
    assert_eq!(world.state().held, Some(HoldCause::Absence));
}

#[test]
fn the_organiser_goes_on_without_the_missing_who_are_paired_again_once_they_are_back() {
    let mut world = World::with(EventFormat::Swiss, 12, 0, |_| {});
    world.play_round();
    world.disconnect(4..12);
    world.manage(EventAction::Continue, None);
    world.play_round();
    assert_eq!((world.event.round, world.row(0).tally.games(), world.row(4).status), (2, 2, EntrantStatus::Paused));
    world.reconnect_everyone();
    world.finish(World::play);
    assert_eq!((world.row(4).tally.games(), forfeits(&world)), (4, 0));
}

#[test]
fn a_swiss_does_not_finish_because_its_players_take_a_break() {
    // Either one player is left, or two who have just met.
    for (entrants, left) in [(6, 1), (4, 2)] {
        let mut world = World::with(EventFormat::Swiss, entrants, 0, |_| {});
        world.play_round();
        let staying = [0, world.event.entrants[0].meetings[0].opponent];
        let resting: Vec<_> = (0..entrants).filter(|number| !staying[..left].contains(number)).collect();
        resting.iter().for_each(|&number| world.event.pause_player(&player(number).id).unwrap());
        world.idle(60);
        if left == 1 {
            world.manage(EventAction::Continue, None);
            world.idle(60);
        }
        assert_eq!((world.state().status, world.state().held), (EventStatus::Running, Some(HoldCause::Absence)));
        resting.into_iter().for_each(|number| world.enter(number));
        world.finish(World::play);
        assert_eq!(world.event.round as usize, entrants - 1);
    }
}

#[test]
fn the_organisers_hold_stops_an_arenas_time_and_its_show_up_times_but_not_its_games() {
    let mut world = World::with(EventFormat::Arena, 2, 0, |_| {});
    world.idle(10);
    world.manage(EventAction::Hold, None);
    world.idle(600);
    world.play_until(|world| world.row(0).tally.games() == 1);
    world.idle(600);
    assert_eq!(
        (world.state().held, world.state().ends_in_ms, world.pairings.len()),
        (Some(HoldCause::Organiser), Some(190_000), 1)
    );
    world.manage(EventAction::Continue, None);
    assert_eq!((world.state().ends_in_ms, world.pairings.len(), forfeits(&world)), (Some(190_000), 2, 0));
}

#[test]
fn a_hold_that_reaches_a_room_after_its_end_is_ignored() {
    let mut world = World::with(EventFormat::Knockout, 2, 0, |_| {});
    world.idle(2);
    world.manage(EventAction::Hold, None);
    let late = world.event.orders().pop().expect("an order to hold");
    world.manage(EventAction::Continue, None);
    world.idle(1);
    let room = world.rooms.get_mut(&late.pairing).unwrap();
    room.take_change();
    late.carry_out(room, &world.context);
    assert_eq!(room.take_change(), None);
    world.idle(30);
    assert_eq!(world.event.stage, Stage::Finished);
}

#[test]
fn a_no_show_has_time_to_resume_before_the_next_round() {
    for resumes in [true, false] {
        let mut world = World::with(EventFormat::Swiss, 6, 0, |_| {});
        world.disconnect([0]);
        world.play_round();
        world.reconnect_everyone();
        world.idle(20);
        assert_eq!((world.event.round, world.state().next_round_in_ms), (1, Some(10_000)));
        if resumes {
            (0..6).for_each(|number| world.enter(number));
        } else {
            world.idle(10);
        }
        assert_eq!((world.event.round, world.row(0).status == EntrantStatus::Playing), (2, resumes));
    }
}

#[test]
fn a_limited_address_puts_the_round_off_once() {
    let mut world = World::with(EventFormat::Swiss, 4, 0, |_| {});
    world.play_round();
    for _ in 0..20 {
        assert_eq!(world.event.round, 1);
        world.event.delay_players(
            |id| Duration::from_secs(if *id == player(0).id { 20 } else { 0 }),
            world.context.now.service,
        );
        world.idle(1);
    }
    assert_eq!(world.event.round, 2);
}

#[test]
fn an_event_lapses_only_a_week_after_anyone_was_connected() {
    for has_started in [false, true] {
        let mut world = World::open(EventFormat::Swiss, 4, 0, |_| {});
        if has_started {
            world.manage(EventAction::Start, None);
            world.play_round();
            world.manage(EventAction::Hold, None);
        }
        let standings = world.state().standings.iter().map(|row| row.points).collect::<Vec<_>>();
        world.wait(3 * WEEK_MS);
        world.advance();
        world.disconnect(0..4);
        world.wait(WEEK_MS - 1);
        world.advance();
        assert!(world.event.code.is_some() && !world.event.is_abandoned(&world.context));
        world.wait(1);
        assert_eq!(world.event.is_abandoned(&world.context), !has_started);
        world.advance();
        assert_eq!((world.event.code, world.state().ended_early), (None, Some(EarlyEnd::Lapsed)));
        assert_eq!(world.state().standings.iter().map(|row| row.points).collect::<Vec<_>>(), standings);
    }
}
