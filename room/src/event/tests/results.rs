//! Scores, ranks and names.

use noughts_protocol::api::Decider;

use super::*;

#[test]
fn a_bye_and_a_forfeit_add_the_winners_own_points_to_the_swiss_tiebreak_and_nothing_to_the_losers() {
    let mut world = World::with(EventFormat::Swiss, 5, 0, |options| options.rounds = Some(1));
    let PerSeat { x: absent, o: winner } = world.pairings.values().find_map(EventPairing::players).unwrap();
    // The winner comes to the room, though they never get to move.
    world.idle(1);
    let room = world.rooms.values_mut().find(|room| room.seat_of(&player(winner).id).is_some()).unwrap();
    room.join(&Arrival::new(player(winner)), &world.context).unwrap();
    world.disconnect([absent]);
    world.finish(World::play);
    let bye = world.state().standings.into_iter().find(|row| row.byes == 1).unwrap();
    for row in [bye, world.row(winner)] {
        assert_eq!((row.rank, row.points, row.tiebreak), (1, 2, 2));
    }
    let (loser, winner) = (world.row(absent), world.row(winner));
    assert_eq!((loser.rank, loser.tiebreak, loser.forfeit_losses, winner.forfeit_wins), (5, 0, 1, 1));
}

#[test]
fn a_player_removed_from_a_round_robin_counts_only_if_they_played_half_of_it() {
    for (rounds_played, games_each) in [(2, 4), (3, 5)] {
        let mut world = World::with(EventFormat::RoundRobin, 6, 0, |_| {});
        (0..rounds_played).for_each(|_| world.play_round());
        world.manage(EventAction::Remove, Some("5"));
        world.finish(World::play);
        assert!(world.state().standings.iter().all(|row| row.tally.games() == games_each), "{rounds_played} rounds");
    }
}

#[test]
fn a_knockout_says_when_the_lot_decided() {
    let mut world = World::with(EventFormat::Knockout, 2, 0, |_| {});
    world.finish(|world| world.idle(1));
    assert_eq!(world.event.describe(world.pairings[&1].clone()).unwrap().decided_by, Some(Decider::Lot));
}

fn names(world: &World) -> Vec<String> {
    world.state().standings.iter().map(|row| row.player.name.to_string()).collect()
}

fn named(number: usize, name: &str) -> Player {
    Player::new(player(number).id, name.parse().unwrap())
}

#[test]
fn no_two_entrants_show_names_that_look_alike() {
    let mut world = World::open(EventFormat::Arena, 0, 0, |_| {});
    let longest = "👨‍👩‍👧‍👦".repeat(10) + "abcdef";
    let typed = ["Sam", "SAM", "S\u{200b}am", "Sam (2)", "Zoë", "zoe\u{308}", "Groß", "GROSS", &longest, &longest];
    for (number, name) in typed.into_iter().enumerate() {
        world.event.enter(&named(number, name), &world.context).unwrap();
    }
    let shown = names(&world);
    assert_eq!(
        shown[..8],
        ["Sam", "SAM (2)", "S\u{200b}am (3)", "Sam (2) (2)", "Zoë", "zoe\u{308} (2)", "Groß", "GROSS (2)"]
    );
    assert!(shown[9].ends_with(" (2)") && noughts_protocol::Name::try_from(shown[9].clone()).is_ok());

    // Entering again changes nothing, and of two with one name it is the one who takes it later who is numbered.
    world.event.enter(&named(1, "SAM"), &world.context).unwrap();
    world.event.rename_player(&named(0, "Groß"));
    assert_eq!(names(&world)[..2], ["Groß (3)", "SAM (2)"]);
}

#[test]
fn a_removed_players_name_is_shown_nowhere_even_after_a_rename() {
    let mut world = World::with(EventFormat::Swiss, 4, 0, |_| {});
    world.manage(EventAction::Remove, Some("1"));
    world.event.rename_player(&named(1, "Rude"));
    let pairings: Vec<_> = world.pairings.values().map(|pairing| world.event.describe(pairing.clone())).collect();
    let shown = format!("{pairings:?} {:?}", world.state());
    assert!(shown.contains("Removed player") && !shown.contains("Player 1") && !shown.contains("Rude"));
}

#[test]
fn an_event_that_finished_in_version_2_keeps_the_tiebreak_of_that_time() {
    let mut world = World::with(EventFormat::Swiss, 3, 0, |options| options.rounds = Some(1));
    world.finish(World::play);
    let bye = |world: &World| world.state().standings.into_iter().find(|row| row.byes == 1).unwrap();
    assert_eq!((bye(&world).rank, bye(&world).tiebreak), (1, 2));
    for entrant in &mut world.event.entrants {
        (entrant.score, entrant.meetings, entrant.final_place) = Default::default();
    }
    world.event.upgrade_from_version_2(&world.pairings.values().cloned().collect::<Vec<_>>());
    assert_eq!((bye(&world).rank, bye(&world).tiebreak, bye(&world).points), (3, 0, 2));
    assert_eq!(world.state().standings.iter().map(|row| row.tally.games()).sum::<u64>(), 2);
}

#[test]
fn an_entry_can_be_taken_back_until_it_is_paired_and_then_fills_no_place() {
    let mut world = World::open(EventFormat::RoundRobin, 2, 0, |_| {});
    for number in 2..1100 {
        world.event.enter(&player(number), &world.context).unwrap();
        match number % 2 {
            0 => world.event.withdraw_player(&player(number).id).unwrap(),
            _ => world.event.replace_player(&player(number).id, &named(0xdead, "Deleted player")),
        }
    }
    world.enter(2);
    world.manage(EventAction::Start, None);
    world.event.withdraw_player(&player(2).id).unwrap();
    assert_eq!(world.state().entrants, 3);
}
