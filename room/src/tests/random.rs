use std::collections::HashSet;

use noughts_protocol::{Envelope, Phrase, SeatAction, ServerMessage, Status};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;

#[test]
fn the_invariants_hold_whatever_happens_in_whatever_order() {
    let (mut reasons, mut takebacks) = (HashSet::new(), 0);
    for seed in 0..400 {
        println!("seed {seed}");
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut world = World::new(Setup {
            start: Game::new(
                *[Variant::Infinite, Variant::Infinite, Variant::Classic, Variant::Five].choose(&mut rng).unwrap(),
                Seat::X,
            ),
            clock: TimeControl::new(150_000, 500).ok().filter(|_| rng.random()),
            policy: [Policy::Friends, Policy::Friends, computer(), Policy::OneDevice].choose(&mut rng).unwrap().clone(),
        });
        // Every ticket there has been, so that replaced ones keep trying too.
        let mut tickets = vec![Ticket { seat: Seat::X, number: 1 }, Ticket { seat: Seat::O, number: 0 }];
        for _ in 0..300 {
            let (before, was, records) = (world.room.clone(), world.state(), world.records.len());
            let was_refused = act_at_random(&mut world, &mut tickets, &mut rng).is_err();
            if world.room.is_closed() {
                break;
            }
            assert!(!was_refused || world.room == before, "a refusal changed the room");
            check(&world, &was, &world.records[records..]);
            if seed < 20 {
                let state = world.state();
                assert_eq!(state.to_frame(), Envelope::new(ServerMessage::State(Box::new(state)), None).to_json());
            }
            // A room on one device is never stored.
            if seed < 40 && world.room.policy != Policy::OneDevice {
                let text = serde_json::to_string(&world.room.snapshot()).unwrap();
                let restored = Room::try_from(serde_json::from_str::<RoomSnapshot>(&text).unwrap()).unwrap();
                assert_eq!(restored, world.room);
            }
            if seed < 40 {
                check_can(&world);
            }
            reasons.extend(world.ending().map(|(_, reason)| format!("{reason:?}")));
            takebacks += world.state().takebacks;
        }
        let ids: HashSet<_> = world.records.iter().map(|record| &record.id).collect();
        assert_eq!(ids.len(), world.records.len(), "a game was recorded twice");
    }
    let expected = ["Line", "BoardFull", "Passes", "Resign", "Timeout", "Abandoned", "Agreed", "Aborted"];
    assert!(expected.iter().all(|reason| reasons.contains(*reason)) && takebacks > 0, "{reasons:?}");
}

fn act_at_random(world: &mut World, tickets: &mut Vec<Ticket>, rng: &mut ChaCha8Rng) -> Result<(), ErrorKind> {
    let seat = *Seat::BOTH.choose(rng).unwrap();
    let from = world.room.ticket(seat).filter(|_| rng.random_ratio(9, 10)).unwrap_or(*tickets.choose(rng).unwrap());
    let mut seen = world.state();
    seen.round -= u64::from(rng.random_ratio(1, 20));
    seen.position.ply += u64::from(rng.random_ratio(1, 20));
    let request = match rng.random_range(0..130) {
        0..10 => {
            let mut arrival = arrival(["Ada", "Bo", "Cy"].choose(rng).unwrap());
            (arrival.seat, arrival.key) = (Some(seat).filter(|_| rng.random()), Some(rng.random_range(0..3)));
            arrival.is_automatic = arrival.seat.is_some() && rng.random();
            tickets.push(world.join(arrival)?);
            return Ok(());
        }
        roll @ 10..26 => {
            match roll {
                10..15 => world.sockets.seats[seat] = None,
                15..17 => world.sockets.watchers = rng.random_range(0..3),
                17..19 => world.restart(rng.random_range(0..HOUR)),
                _ => world.wait(rng.random_range(0..90_000)),
            }
            world.wait(0);
            return Ok(());
        }
        26 => RoomRequest::resign(seen.round),
        27 if from.number > 0 => RoomRequest::Leave,
        28..33 => RoomRequest::claim(seen.round),
        33..45 => RoomRequest::rematch(seen.round, rng.random_ratio(4, 5)),
        45 | 64 => RoomRequest::hint(&seen),
        46 => RoomRequest::abort(seen.round),
        47 => RoomRequest::unseat(seen.round),
        48..50 => RoomRequest::undo(seen.round),
        50..52 => RoomRequest::say(*Phrase::ALL.choose(rng).unwrap()),
        52..56 => RoomRequest::offer(&seen, OfferKind::Draw, rng.random_ratio(3, 4)),
        56..64 => RoomRequest::offer(&seen, OfferKind::Takeback, rng.random_ratio(3, 4)),
        _ => {
            let legal = world.room.game().legal_moves().choose(rng).map(ToString::to_string);
            let any = ["b2", "pass", "?"].choose(rng).unwrap().to_string();
            RoomRequest::play_in(&seen, legal.filter(|_| rng.random_ratio(9, 10)).unwrap_or(any))
        }
    };
    let is_current = world.room.ticket(from.seat) == Some(from);
    let answer = world.send_from(from, &request);
    assert!(is_current || answer == Err(ErrorKind::NotInRoom));
    answer
}

fn check(world: &World, was: &State, new_records: &[GameRecord]) {
    let state = world.state();
    let (ply, is_playing) = (state.position.ply, state.status == Status::Playing);
    assert!(state.seq >= was.seq && state.round >= was.round);
    // A new guest starts an unfinished or aborted round afresh, under the same number.
    let was_full = was.players.x.is_some() && was.players.o.is_some();
    if state.round == was.round && state.status != Status::Waiting && was_full {
        let step = ply.cast_signed() - was.position.ply.cast_signed();
        assert!(if state.takebacks > was.takebacks { -2..=-1 } else { 0..=1 }.contains(&step));
        assert!(
            state.game == was.game && state.position.first == was.position.first && (was.counted || !state.counted)
        );
        let is_own_draw =
            |offer: noughts_protocol::Offer| offer.what == OfferKind::Draw && Some(offer.by) == was.position.turn;
        assert!(step == 0 || state.offer.is_none_or(is_own_draw), "an offer outlived a move");
    }

    let is_full = state.players.x.is_some() && state.players.o.is_some();
    assert_eq!(state.position.turn.is_some(), is_playing);
    assert_eq!(state.position.result.is_some(), state.status == Status::Over);
    assert!(if is_full { state.status != Status::Waiting } else { !is_playing });
    assert!(state.status != Status::Waiting || ply == 0);
    assert!(state.rematch.is_empty() || (state.rematch.len() == 1 && is_full && state.status == Status::Over));
    assert!(state.offer.is_none() || is_playing);
    assert!(state.host == was.host || state.players[was.host.unwrap()].is_none());
    assert_eq!(state.spectators, world.sockets.watchers);
    assert!(state.clock.is_none_or(|clock| clock.running.is_none_or(|seat| clock.left_ms(seat, 0) > 0)));

    let ending = world.ending().filter(|&(_, reason)| was.status == Status::Playing && reason != Reason::Aborted);
    assert_eq!(new_records.len(), usize::from(ending.is_some()));
    for record in new_records {
        assert_eq!((&record.game().unwrap(), record.counted), (world.room.game(), state.counted));
    }
    for seat in Seat::BOTH {
        let (Some(now), Some(then)) = (&state.players[seat], &was.players[seat]) else { continue };
        let won = ending.is_some_and(|(winner, _)| winner == Some(seat));
        let is_new_pair = was.players[seat.other()].is_none() && is_full;
        assert_eq!((&now.id, now.wins), (&then.id, if is_new_pair { 0 } else { then.wins + u32::from(won) }));
        let has_socket = world.sockets.seats[seat] == world.room.ticket(seat).map(|ticket| ticket.number);
        assert_eq!(now.connected, has_socket || now.id.computer_level().is_some());
    }
}

/// Tries each request from each seat, on a copy of the room.
fn check_can(world: &World) {
    let state = world.state();
    let any_move = world.room.game().legal_moves().first().map(ToString::to_string).unwrap_or_default();
    for (action, request) in [
        (SeatAction::Move, RoomRequest::play_in(&state, any_move)),
        (SeatAction::Resign, RoomRequest::resign(state.round)),
        (SeatAction::Abort, RoomRequest::abort(state.round)),
        (SeatAction::Unseat, RoomRequest::unseat(state.round)),
        (SeatAction::Claim, RoomRequest::claim(state.round)),
        (SeatAction::Rematch, RoomRequest::rematch(state.round, true)),
        (SeatAction::Draw, RoomRequest::offer(&state, OfferKind::Draw, true)),
        (SeatAction::Takeback, RoomRequest::offer(&state, OfferKind::Takeback, true)),
        (SeatAction::Undo, RoomRequest::undo(state.round)),
        (SeatAction::Hint, RoomRequest::hint(&state)),
    ] {
        for seat in Seat::BOTH {
            let accepts = |ticket| world.room.clone().apply(ticket, &request, &world.context).is_ok();
            assert_eq!(state.can[seat].contains(&action), world.room.ticket(seat).is_some_and(accepts), "{action:?}");
        }
    }
}
