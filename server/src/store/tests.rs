//! One suite for both stores. For PostgreSQL, `noughts-tests` starts a server and runs the ignored test against it.

use std::time::SystemTime;

use noughts_protocol::{GameResult, Reason};
use noughts_rules::{Game, Variant};

use super::*;

#[tokio::test]
async fn sqlite_keeps_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    contract(&Sqlite::open(folder.path()).unwrap()).await;
}

#[tokio::test]
#[ignore = "needs an empty PostgreSQL database at NOUGHTS_TEST_POSTGRES"]
async fn postgres_keeps_the_contract() {
    contract(&Postgres::connect(&std::env::var("NOUGHTS_TEST_POSTGRES").unwrap(), None).await.unwrap()).await;
}

async fn contract(store: &dyn Store) {
    a_change_is_stored_only_on_the_version_that_it_follows(store).await;
    a_code_names_one_open_room_and_can_be_used_again(store).await;
    long_runs_of_moves_come_back_in_order(store).await;
    rooms_are_found_by_player_and_by_idleness(store).await;
    each_game_counts_once_with_the_change_that_ended_it(store).await;
    the_service_clock_never_runs_ahead_or_back(store).await;
}

fn snapshot(code: &str, document: &str) -> Snapshot {
    let (code, document) = (code.parse().unwrap(), document.to_owned());
    Snapshot {
        code,
        document,
        players: PerSeat::default(),
        is_over: false,
        ever_saw_a_move: false,
        idle_since: i64::MAX,
    }
}

fn write(room: RoomId, seq: u64, effect: Effect) -> Write {
    Write { room, seq, effect, record: None }
}

fn step(seq: u64) -> (u64, Step) {
    (seq, Step { notation: format!("move {seq}"), at: seq as i64 })
}

async fn commit(store: &dyn Store, room: RoomId, seq: u64, effect: Effect) -> bool {
    store.commit(vec![write(room, seq, effect)]).await.unwrap()[0]
}

async fn load(
    store: &dyn Store,
    code: &str,
    known: Option<(RoomId, u64)>,
) -> Option<(Option<String>, Vec<(u64, Step)>)> {
    let stored = store.load(code.parse().unwrap(), known.map(|(room, seq)| Version { room, seq })).await.unwrap()?;
    Some((stored.document, stored.steps))
}

async fn a_change_is_stored_only_on_the_version_that_it_follows(store: &dyn Store) {
    assert!(commit(store, 1, 1, Effect::Create(snapshot("BBBBBB", "first '\" 李"))).await);
    assert!(commit(store, 1, 2, Effect::Step(step(2).1)).await);
    assert!(commit(store, 1, 3, Effect::Step(step(3).1)).await);
    for (seq, effect) in [
        (3, Effect::Step(step(9).1)),
        (5, Effect::Step(step(5).1)),
        (2, Effect::Replace(snapshot("BBBBBB", "late"))),
        (3, Effect::Close),
    ] {
        assert!(!commit(store, 1, seq, effect).await);
    }
    let whole = Some((Some("first '\" 李".into()), vec![step(2), step(3)]));
    assert_eq!(load(store, "BBBBBB", None).await, whole);
    assert_eq!(load(store, "BBBBBB", Some((99, 2))).await, whole);
    assert_eq!(load(store, "BBBBBB", Some((1, 2))).await, Some((None, vec![step(3)])));

    assert!(commit(store, 1, 4, Effect::Replace(snapshot("BBBBBB", "second"))).await);
    assert_eq!(load(store, "BBBBBB", Some((1, 3))).await, Some((Some("second".into()), vec![])));
    let (ours, theirs) =
        tokio::join!(commit(store, 1, 5, Effect::Step(step(5).1)), commit(store, 1, 5, Effect::Step(step(5).1)));
    assert_ne!(ours, theirs);
}

async fn a_code_names_one_open_room_and_can_be_used_again(store: &dyn Store) {
    let create = |room, code| write(room, 1, Effect::Create(snapshot(code, "new")));
    assert!(commit(store, 10, 1, Effect::Create(snapshot("CCCCCC", "old"))).await);
    assert!(commit(store, 10, 2, Effect::Step(step(2).1)).await);
    assert_eq!(store.commit(vec![create(11, "CCCCCC"), create(12, "DDDDDD")]).await.unwrap(), [false, true]);
    assert!(commit(store, 10, 3, Effect::Close).await);
    assert_eq!(load(store, "CCCCCC", None).await, None);
    assert_eq!(
        store.commit(vec![create(13, "CCCCCC"), write(10, 3, Effect::Step(step(3).1))]).await.unwrap(),
        [true, false]
    );
    assert_eq!(load(store, "CCCCCC", Some((10, 2))).await, Some((Some("new".into()), vec![])));
}

/// Long enough for SQLite to fold its journal twice.
async fn long_runs_of_moves_come_back_in_order(store: &dyn Store) {
    let rooms: Vec<(RoomId, String)> = (100..200).map(|room| (room, RoomCode::random().to_string())).collect();
    for seq in 1..=180 {
        let effect = |room, code| match seq {
            1 => Effect::Create(snapshot(code, "start")),
            120 if room % 2 == 0 => Effect::Replace(snapshot(code, "later")),
            _ => Effect::Step(step(seq).1),
        };
        let stored =
            store.commit(rooms.iter().map(|(room, code)| write(*room, seq, effect(*room, code))).collect()).await;
        assert_eq!(stored.unwrap(), [true; 100]);
    }
    assert_eq!(load(store, &rooms[0].1, None).await, Some((Some("later".into()), (121..=180).map(step).collect())));
    assert_eq!(load(store, &rooms[1].1, None).await, Some((Some("start".into()), (2..=180).map(step).collect())));
}

async fn rooms_are_found_by_player_and_by_idleness(store: &dyn Store) {
    let rooms = [
        (20, "FFFFFF", "ada", "bo", false),
        (21, "GGGGGG", "ada", "ada", false),
        (22, "HHHHHH", "bo", "ada", true),
        (23, "JJJJJJ", "bo", "ada", false),
    ];
    for (room, code, x, o, is_over) in rooms {
        let players = PerSeat { x: Some(x.into()), o: Some(o.into()) };
        assert!(commit(store, room, 1, Effect::Create(snapshot(code, ""))).await);
        let seated =
            Snapshot { players, is_over, ever_saw_a_move: room % 2 == 0, idle_since: room, ..snapshot(code, code) };
        assert!(commit(store, room, 2, Effect::Replace(seated)).await);
    }
    assert_eq!(store.unfinished_rooms("ada", 9).await.unwrap(), ["JJJJJJ", "GGGGGG", "FFFFFF"]);
    assert_eq!(store.unfinished_rooms("ada", 1).await.unwrap(), ["JJJJJJ"]);
    let idle = store.idle_rooms(IdleCutoffs { played: 21, unplayed: 23 }, 20, 9).await.unwrap();
    assert_eq!(idle.iter().map(|(room, _)| *room).collect::<Vec<_>>(), [21, 23]);
}

async fn each_game_counts_once_with_the_change_that_ended_it(store: &dyn Store) {
    let person = |id: &str, name: &str| Player::new(id.into(), name.parse().unwrap());
    let games = [
        (person("ada", "A"), person("bo", "Bo"), Some(Seat::X)),
        (person("bo", "Bo"), person("ada", "Ad"), None),
        (person("ada", "Ada"), Player::computer("hard"), Some(Seat::O)),
        (person("cy", "Cy"), person("cy", "Cy"), Some(Seat::X)),
    ];
    let mut endings = Vec::new();
    for (room, (x, o, winner)) in (30..).zip(games) {
        let (game, result) = (Game::new(Variant::Classic, Seat::X), GameResult::new(winner, Reason::Resign));
        let record = GameRecord::new(
            format!("game{room}"),
            &game,
            PerSeat { x, o },
            result,
            SystemTime::now()..SystemTime::now(),
        );
        assert!(commit(store, room, 1, Effect::Create(snapshot(&RoomCode::random().to_string(), ""))).await);
        endings.push(Write { record: Some(Box::new(record)), ..write(room, 2, Effect::Close) });
    }
    assert_eq!(store.commit(vec![Write { seq: 7, ..endings[0].clone() }]).await.unwrap(), [false]);
    assert_eq!(store.game("game30").await.unwrap(), None);
    assert_eq!(store.commit(endings.clone()).await.unwrap(), [true; 4]);
    assert_eq!(store.commit(endings.clone()).await.unwrap(), [false; 4]);

    assert_eq!(store.game("game30").await.unwrap().map(Box::new), endings[0].record);
    let ada = store.profile("ada").await.unwrap().unwrap();
    assert_eq!((ada.player.name.as_str(), ada.tally), ("Ada", Tally { wins: 1, losses: 1, draws: 1 }));
    let opponents: Vec<_> =
        ada.opponents.iter().map(|each| (each.player.name.as_str(), each.tally.wins, each.tally.games())).collect();
    assert_eq!(opponents, [("Bo", 1, 2), ("Computer (hard)", 0, 1)]);
    assert_eq!(store.profile("cy").await.unwrap(), None);
    assert_eq!(store.games_of("cy", GameNumber::MAX, 9).await.unwrap().len(), 1);

    let newest = store.games_of("ada", GameNumber::MAX, 2).await.unwrap();
    let rest = store.games_of("ada", newest[1].0, 2).await.unwrap();
    assert_eq!(
        newest.iter().chain(&rest).map(|(_, record)| &record.id).collect::<Vec<_>>(),
        ["game32", "game31", "game30"]
    );
}

async fn the_service_clock_never_runs_ahead_or_back(store: &dyn Store) {
    let (first, second) = (store.beat(1, 500_000).await.unwrap(), store.beat(2, 7).await.unwrap());
    assert!((0..=MAX_BEAT_MS).contains(&(second.now.service - first.now.service)));
    assert!(first.now.service <= 2 * MAX_BEAT_MS);
    assert_eq!(second.horizon, 500_000);
}
