//! One suite for both stores. For PostgreSQL, `noughts-tests` starts a server and runs the ignored test against it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use noughts_protocol::api::{GameRecord, Tally};
use noughts_protocol::{GameResult, Player, Reason, RoomCode, RoomRequest};
use noughts_room::{Arrival, Context, Lifetimes, Room, ServiceTime, Setup, UnixTime};
use noughts_rules::{Game, PerSeat, Seat, Variant};

use super::database::{Heartbeat, MAX_BEAT, Outcome, sql, to_json};
use super::room_write::{Effect, RoomColumns, RoomRow, RoomWrite, Step};
use super::*;

#[tokio::test]
async fn sqlite_keeps_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    contract(&Store::for_one_task(Arc::new(Sqlite::open(folder.path()).unwrap()))).await;
}

#[tokio::test]
#[ignore = "needs an empty PostgreSQL database at NOUGHTS_TEST_POSTGRES"]
async fn postgres_keeps_the_contract() {
    let postgres = Postgres::connect(&std::env::var("NOUGHTS_TEST_POSTGRES").unwrap(), None).await.unwrap();
    contract(&Store::for_one_task(Arc::new(postgres))).await;
}

async fn contract(store: &Store) {
    a_change_is_stored_only_on_the_version_that_it_follows(store).await;
    a_code_names_one_open_room_and_can_be_used_again(store).await;
    long_runs_of_moves_come_back_in_order(store).await;
    rooms_are_found_by_player_by_idleness_and_by_deadline(store).await;
    a_dry_run_stores_nothing(store).await;
    each_game_counts_once_with_the_change_that_ended_it(store).await;
    a_player_is_erased_and_old_games_go_but_totals_stay(store).await;
    tokens_are_linked_revoked_and_banned(store).await;
    a_write_that_is_refused_or_broken_leaves_the_rest_of_its_batch_alone(store).await;
    a_name_lapses_unless_its_player_has_a_record(store).await;
    the_service_clock_can_be_held(store).await;
}

fn snapshot(code: &str, document: &str) -> RoomColumns {
    let (code, document) = (code.parse().unwrap(), document.to_owned());
    RoomColumns {
        code,
        document,
        x: None,
        o: None,
        is_over: false,
        saw_a_move: false,
        idle_since: UnixTime(i64::MAX),
        seeking: None,
    }
}

fn write(room: i64, seq: u64, effect: Effect) -> RoomWrite {
    RoomWrite { room: RoomId(room), seq, effect, due_at: None, record: None, report: None }
}

fn step(seq: u64) -> (u64, Step) {
    (seq, Step { notation: format!("move {seq}"), at: ServiceTime(seq as i64) })
}

async fn commit_all(store: &Store, writes: Vec<RoomWrite>) -> Vec<bool> {
    let outcomes = store.database.commit(Arc::new(writes.into_iter().map(Write::Room).collect())).await.unwrap();
    outcomes.iter().map(|outcome| matches!(outcome, Outcome::Stored)).collect()
}

fn person(id: &str, name: &str) -> Player {
    Player::new(id.into(), name.parse().unwrap())
}

async fn commit(store: &Store, room: i64, seq: u64, effect: Effect) -> bool {
    commit_all(store, vec![write(room, seq, effect)]).await[0]
}

async fn load(store: &Store, code: &str, known: Option<(i64, u64)>) -> Option<(Option<String>, Vec<(u64, Step)>)> {
    let stored = store
        .database
        .load_room(code.parse().unwrap(), known.map(|(room, seq)| Version { generation: room, seq }))
        .await
        .unwrap()?;
    Some((stored.document, stored.steps))
}

async fn a_change_is_stored_only_on_the_version_that_it_follows(store: &Store) {
    assert!(commit(store, 1, 1, Effect::Create(snapshot("BBBBBB", "first '\" 李"))).await);
    assert!(commit(store, 1, 2, Effect::Append(step(2).1)).await);
    assert!(commit(store, 1, 3, Effect::Append(step(3).1)).await);
    for (seq, effect) in [
        (3, Effect::Append(step(9).1)),
        (5, Effect::Append(step(5).1)),
        (2, Effect::Replace(snapshot("BBBBBB", "late"))),
        (3, Effect::Delete),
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
        tokio::join!(commit(store, 1, 5, Effect::Append(step(5).1)), commit(store, 1, 5, Effect::Append(step(5).1)));
    assert_ne!(ours, theirs);
}

async fn a_code_names_one_open_room_and_can_be_used_again(store: &Store) {
    let create = |room, code| write(room, 1, Effect::Create(snapshot(code, "new")));
    assert!(commit(store, 10, 1, Effect::Create(snapshot("CCCCCC", "old"))).await);
    assert!(commit(store, 10, 2, Effect::Append(step(2).1)).await);
    assert_eq!(commit_all(store, vec![create(11, "CCCCCC"), create(12, "DDDDDD")]).await, [false, true]);
    assert!(commit(store, 10, 3, Effect::Delete).await);
    assert_eq!(load(store, "CCCCCC", None).await, None);
    assert_eq!(
        commit_all(store, vec![create(13, "CCCCCC"), write(10, 3, Effect::Append(step(3).1))]).await,
        [true, false]
    );
    assert_eq!(load(store, "CCCCCC", Some((10, 2))).await, Some((Some("new".into()), vec![])));
}

/// Long enough for SQLite to fold its journal before and after the rewrite.
async fn long_runs_of_moves_come_back_in_order(store: &Store) {
    let rooms: Vec<(i64, String)> = (100..200).map(|room| (room, RoomCode::random().to_string())).collect();
    for seq in 1..=360 {
        let effect = |room, code| match seq {
            1 => Effect::Create(snapshot(code, "start")),
            300 if room % 2 == 0 => Effect::Replace(snapshot(code, "later")),
            _ => Effect::Append(step(seq).1),
        };
        let stored =
            commit_all(store, rooms.iter().map(|(room, code)| write(*room, seq, effect(*room, code))).collect()).await;
        assert_eq!(stored, [true; 100]);
    }
    assert_eq!(load(store, &rooms[0].1, None).await, Some((Some("later".into()), (301..=360).map(step).collect())));
    assert_eq!(load(store, &rooms[1].1, None).await, Some((Some("start".into()), (2..=360).map(step).collect())));
    let left_behind = sql!("SELECT seq FROM steps WHERE room = 100 AND seq <= 300");
    assert!(store.read::<(u64,)>(left_behind).await.unwrap().is_empty());
}

async fn rooms_are_found_by_player_by_idleness_and_by_deadline(store: &Store) {
    let mut codes = Vec::new();
    for (id, guest, is_over) in [(20, "bo", false), (21, "ada", false), (22, "bo", true), (23, "bo", false)] {
        let (context, code) = (Context::default(), RoomCode::random());
        let (mut room, host) = Room::create(code, Setup::default(), &Arrival::new(person("ada", "Ada")), &context);
        room.join(&Arrival::new(person(guest, "Guest")), &context).unwrap();
        if is_over {
            room.apply(host, &RoomRequest::resign(1), &context).unwrap();
        }
        let two_days_ago = unix_now() - Duration::from_hours(48);
        let seated = RoomColumns { saw_a_move: id % 2 == 0, ..rooms::columns(&room, two_days_ago) };
        assert!(commit(store, id, 1, Effect::Create(snapshot(&code.to_string(), ""))).await);
        let replace = RoomWrite { due_at: Some(ServiceTime(id)), ..write(id, 2, Effect::Replace(seated)) };
        assert_eq!(commit_all(store, vec![replace]).await, [true]);
        codes.push(code);
    }
    let TokenStatus::Good(KnownPlayer { rooms, .. }) = store.token_status("ada").await.unwrap() else { panic!() };
    assert_eq!(rooms.iter().map(Room::code).collect::<Vec<_>>(), [codes[3], codes[1], codes[0], codes[2]]);
    assert_eq!(store.rooms_of(&"bo".into()).await.unwrap().len(), 3);
    let idle = store.idle(Lifetimes::default()).await.unwrap();
    assert!(idle.len() == 2 && [codes[1], codes[3]].iter().all(|&code| idle.contains(&Subject::Room(code))));

    let sooner = RoomWrite { due_at: Some(ServiceTime(5)), ..write(23, 3, Effect::Append(step(3).1)) };
    let later = write(20, 3, Effect::Append(step(3).1));
    commit_all(store, vec![sooner, later, write(21, 3, Effect::Replace(snapshot("BBBBBB", "")))]).await;
    let due = [(5, 3), (20, 0), (22, 2)].map(|(at, room)| (ServiceTime(at), Subject::Room(codes[room])));
    assert_eq!(Vec::from_iter(store.deadlines(9).await.unwrap().into_iter().map(|each| (each.at, each.subject))), due);
}

async fn a_dry_run_stores_nothing(store: &Store) {
    let writes =
        vec![write(25, 1, Effect::Create(snapshot("FFFFFF", "tried"))), write(20, 4, Effect::Append(step(4).1))];
    store.database.dry_run(Arc::new(writes.iter().cloned().map(Write::Room).collect())).await.unwrap();
    assert_eq!(load(store, "FFFFFF", None).await, None);
    assert_eq!(commit_all(store, writes).await, [true, true]);
}

async fn each_game_counts_once_with_the_change_that_ended_it(store: &Store) {
    let games = [
        (person("ada", "Ada"), person("bo", "Bo"), Some(Seat::X)),
        (person("bo", "Bo"), person("ada", "Ada"), None),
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
        endings.push(RoomWrite { record: Some(Box::new(record)), ..write(room, 2, Effect::Delete) });
    }
    assert_eq!(
        commit_all(store, vec![RoomWrite { record: endings[0].record.clone(), ..write(30, 7, Effect::Delete) }]).await,
        [false]
    );
    assert_eq!(store.game("game30").await.unwrap(), None);
    assert_eq!(commit_all(store, endings.clone()).await, [true; 4]);
    assert_eq!(commit_all(store, endings.clone()).await, [false; 4]);

    assert_eq!(store.game("game30").await.unwrap().map(Box::new), endings[0].record);
    let ada = store.profile(&"ada".into()).await.unwrap().unwrap();
    assert_eq!((ada.player.name.as_str(), ada.tally), ("Ada", Tally { wins: 1, losses: 1, draws: 1 }));
    let opponents: Vec<_> =
        ada.opponents.iter().map(|each| (each.player.name.as_str(), each.tally.wins, each.tally.games())).collect();
    assert_eq!(opponents, [("Bo", 1, 2), ("Computer (hard)", 0, 1)]);
    assert_eq!(ada.variants, [("classic".to_owned(), ada.tally)].into());
    assert_eq!(store.profile(&"cy".into()).await.unwrap(), None);
    assert_eq!(store.games_of(&"cy".into(), GameNumber::MAX, 9).await.unwrap().len(), 1);

    let newest = store.games_of(&"ada".into(), GameNumber::MAX, 2).await.unwrap();
    let rest = store.games_of(&"ada".into(), newest[1].number, 2).await.unwrap();
    assert_eq!(newest.iter().chain(&rest).map(|game| &game.id).collect::<Vec<_>>(), ["game32", "game31", "game30"]);
}

/// Goes on from the games of the test before.
async fn a_player_is_erased_and_old_games_go_but_totals_stay(store: &Store) {
    let nobody = person("123", DELETED_PLAYER);
    let ada = "ada".into();
    store.replace_in_games(&ada, &nobody).await.unwrap();
    store.delete_list_of_games(&ada).await.unwrap();
    store.delete_tallies(&ada, &nobody.id).await.unwrap();
    store.delete_name(&ada).await.unwrap();
    assert_eq!(
        store.game("game31").await.unwrap().unwrap().players,
        PerSeat { x: person("bo", "Bo"), o: nobody.clone() }
    );
    assert!(store.games_of(&"ada".into(), GameNumber::MAX, 9).await.unwrap().is_empty());
    assert_eq!(store.players_after(&"".into()).await.unwrap(), [person("bo", "Bo"), person("cy", "Cy")]);

    store.delete_games_before(SystemTime::now() - Duration::from_hours(1)).await.unwrap();
    assert_eq!(store.totals().await.unwrap().games, 4);
    store.delete_games_before(SystemTime::now() + Duration::from_hours(1)).await.unwrap();
    assert_eq!(store.totals().await.unwrap().games, 0);
    let bo = store.profile(&"bo".into()).await.unwrap().unwrap();
    assert_eq!((bo.tally.games(), &bo.opponents[0].player, bo.opponents[0].tally), (2, &nobody, bo.tally));
}

async fn tokens_are_linked_revoked_and_banned(store: &Store) {
    let (di, soon) = (person("di", "Di"), unix_now() + Duration::from_secs(60));
    let owner = async |token| match store.token_status(token).await.unwrap() {
        TokenStatus::Good(player) => player.id.to_string(),
        other => format!("{other:?}"),
    };
    for (hash, expires_at) in [("voided", soon), ("expired", unix_now())] {
        assert!(store.add_link_code("di", &di, hash, expires_at).await.unwrap());
    }
    for hash in ["voided", "expired"] {
        assert!(!store.link_device(hash, "phone").await.unwrap());
    }
    store.add_link_code("di", &di, "good", soon).await.unwrap();
    let (one, other) = tokio::join!(store.link_device("good", "phone"), store.link_device("good", "phone"));
    assert_ne!(one.unwrap(), other.unwrap());
    assert_eq!([owner("di").await, owner("phone").await], ["di", "di"]);

    let seen = store.latest_notice().await.unwrap();
    assert!(store.unlink("phone", &di.id).await.unwrap() && !store.unlink("di", &di.id).await.unwrap());
    assert_eq!([owner("di").await, owner("phone").await], ["Revoked", "di"]);
    assert_eq!(store.notices_after(seen).await.unwrap(), [(seen + 1, News::TokenRevoked("di".into()))]);
    store.ban(&"di".into()).await.unwrap();
    assert_eq!(owner("phone").await, "Banned");
    let erasure = Erasure { player_id: di.id.clone(), alias: "456".into() };
    assert!(store.unban(&"di".into()).await.unwrap() && store.begin_erasure(Some("phone"), &erasure).await.unwrap());
    assert_eq!(owner("phone").await, "Revoked");
    assert_eq!(store.erasures_begun_before(soon).await.unwrap(), [erasure]);
}

async fn a_write_that_is_refused_or_broken_leaves_the_rest_of_its_batch_alone(store: &Store) {
    let ban = |id: &str| sql!("INSERT INTO bans VALUES ($1)", id);
    let writes = vec![
        Write::Statements(vec![ban("kept")]),
        Write::Statements(vec![ban("refused"), sql!("SELECT 1 WHERE 1 = 0").required()]),
        Write::Statements(vec![ban("broken"), ban("kept")]),
        Write::Room(write(40, 1, Effect::Create(snapshot("GGGGGG", "")))),
        Write::Statements(vec![ban("kept too")]),
    ];
    let outcomes = store.database.commit(Arc::new(writes)).await.unwrap();
    use Outcome::{Failed, Refused, Stored};
    assert!(matches!(outcomes[..], [Stored, Refused, Failed(_), Stored, Stored]), "{outcomes:?}");
    let banned = store.read_values::<String>(sql!("SELECT player FROM bans ORDER BY player")).await.unwrap();
    assert_eq!(banned, ["kept", "kept too"]);
    assert_eq!(store.kind_of("GGGGGG".parse().unwrap()).await.unwrap(), Some(CodeKind::Room));
}

/// Bo has finished games, in the tests before.
async fn a_name_lapses_unless_its_player_has_a_record(store: &Store) {
    for player in [person("bo", "Bobby"), person("passer", "Pat")] {
        store.save_name(&player, unix_now()).await.unwrap();
        assert!(store.knows_player(&player.id).await.unwrap());
    }
    store.delete_expired_names().await.unwrap();
    assert!(!store.knows_player(&"passer".into()).await.unwrap());
    assert_eq!(store.profile(&"bo".into()).await.unwrap().unwrap().player, person("bo", "Bobby"));
}

async fn the_service_clock_can_be_held(store: &Store) {
    let beat =
        async |holds_clock| store.database.beat(Heartbeat { holds_clock, ..Heartbeat::default() }).await.unwrap();
    let first = beat(false).await;
    assert!(!first.is_held && first.now.service <= ServiceTime(0) + 2 * MAX_BEAT);
    let mut held = beat(true).await;
    while held.now.unix == first.now.unix {
        held = beat(true).await;
    }
    assert_eq!((held.now.service, held.is_held), (first.now.service, true));
}

#[test]
fn a_room_comes_back_as_it_was_and_a_damaged_one_is_an_error() {
    let context = Context::default();
    let (mut room, x) =
        Room::create(RoomCode::random(), Setup::default(), &Arrival::new(person("ada", "Ada")), &context);
    room.join(&Arrival::new(person("bo", "Bo")), &context).unwrap();
    room.apply(x, &RoomRequest::play(1, 0, "b2"), &context).unwrap();

    let after = |more: u64, text: &str| (room.seq() + more, Step { notation: text.into(), at: ServiceTime(0) });
    let row = RoomRow {
        id: RoomId(1),
        due_at: None,
        document: Some(to_json(&room.snapshot())),
        steps: vec![after(1, "a1"), after(2, "c3")],
    };
    assert_eq!(rooms::restore(row.clone(), None).unwrap().room.game().moves().len(), 3);
    let damages: [fn(&mut RoomRow); 4] = [
        |row| row.document = Some("{}".into()),
        |row| row.document = row.document.take().map(|text| text.replace("b2", "b2 b2")),
        |row| drop(row.steps.remove(0)),
        |row| row.steps[1].1.notation = "b2".into(),
    ];
    for damage in damages {
        let mut row = row.clone();
        damage(&mut row);
        assert!(rooms::restore(row, None).is_err());
    }
}
