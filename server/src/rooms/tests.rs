//! A room's task, on a paused clock and a store that fails on demand.

use std::net::IpAddr;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use noughts_protocol::{ErrorKind, Player, Reason, RoomCode, RoomRequest, State, TimeControl};
use noughts_room::{Arrival, Setup};
use tokio::time::sleep;

use super::*;
use crate::events::Events;
use crate::groups::Groups;
use crate::limits::Limits;
use crate::players::Players;
use crate::push::Push;
use crate::store::{Document, InMemory, Role, StoredRoom, TokenStatus};
use crate::upkeep::Upkeep;

struct TestNode {
    database: Arc<InMemory>,
    node: Arc<Node>,
    rooms: Arc<Rooms>,
    quota: Arc<Quota>,
}

fn arrival(name: &str) -> Arrival {
    Arrival::new(Player::new(name.to_lowercase().into(), name.parse().unwrap()))
}

async fn wait(seconds: u64) {
    sleep(Duration::from_secs(seconds)).await;
}

async fn shown(member: &mut Membership) -> State {
    let Update::State(text) = member.next_update().await else { panic!("it is out of the room") };
    serde_json::from_str(&text).unwrap()
}

async fn play(member: &Membership, ply: u64, notation: &str) -> Result<(), ErrorKind> {
    member.request(RoomRequest::play(1, ply, notation)).await.map_err(|error| error.kind)
}

impl TestNode {
    async fn start(database: Arc<InMemory>, role: Role) -> TestNode {
        let node = Node::start(Store::for_one_task(database.clone()), role, None, Default::default()).await.unwrap();
        let (compute, metrics) = (ComputePool::start(1).unwrap(), Arc::new(Metrics::new()));
        let rooms = Rooms::new(
            node.clone(),
            RoomServices {
                compute,
                metrics,
                push: Push::new(node.store.clone(), &[], None),
                attended_rooms: Limit::new(100),
            },
        );
        if role == Role::Alone {
            let events = Events::new(node.clone(), rooms.clone());
            let players = Players::new(node.clone(), rooms.clone(), events.clone());
            let groups = Groups::new(node.store.clone(), events.clone(), players.clone());
            Upkeep { node: node.clone(), rooms: rooms.clone(), events, players, groups, keep_games: None }
                .start()
                .await
                .unwrap();
        }
        let quota = Arc::new(Quota::new(IpAddr::from([192, 0, 2, 1]).into(), &Limits::default()));
        TestNode { database, node, rooms, quota }
    }

    async fn alone() -> TestNode {
        TestNode::start(InMemory::new(), Role::Alone).await
    }

    /// Ada and Bo, after a move each.
    async fn game(&self, seconds_each: Option<i64>) -> (Membership, Membership) {
        let clock = seconds_each.map(|seconds| TimeControl::new(seconds * 1000, 0).unwrap());
        let setup = Setup { clock, ..Setup::default() };
        let x = self.rooms.create(setup, arrival("Ada"), &self.quota).await.unwrap();
        let o = self.rooms.enter(x.code, Entry::Join(arrival("Bo")), &self.quota).await.unwrap();
        play(&x, 0, "b2").await.and(play(&o, 1, "a1").await).unwrap();
        (x, o)
    }

    /// Without waking the room.
    async fn stored(&self, code: RoomCode) -> State {
        let room = StoredRoom::load(&self.node.store, &code, None).await.unwrap().unwrap().room;
        room.state(&self.node.latest_context())
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_not_stored_is_shown_to_nobody_and_costs_no_time() {
    let node = TestNode::alone().await;
    let (x, mut o) = node.game(Some(10)).await;
    node.database.refuses_commits.store(true, SeqCst);
    assert_eq!(play(&x, 2, "c3").await, Err(ErrorKind::Unavailable));
    wait(60).await;
    assert_eq!((shown(&mut o).await.position.ply, node.node.store.is_ready().await), (2, false));

    node.database.refuses_commits.store(false, SeqCst);
    wait(1).await;
    assert!(node.node.store.is_ready().await);
    play(&x, 2, "c3").await.unwrap();
    assert!(shown(&mut o).await.clock.unwrap().x_ms >= 8000);
}

#[tokio::test(start_paused = true)]
async fn a_move_whose_answer_was_lost_is_shown_and_is_not_played_twice() {
    let node = TestNode::alone().await;
    let (x, mut o) = node.game(None).await;
    shown(&mut o).await;
    node.database.loses_an_answer.store(true, SeqCst);
    assert_eq!(play(&x, 2, "c3").await, Err(ErrorKind::Unavailable));
    assert_eq!(shown(&mut o).await.position.ply, 3);
    assert_eq!(play(&x, 2, "c3").await, Err(ErrorKind::Stale));
}

#[tokio::test(start_paused = true)]
async fn a_copy_that_another_process_has_overtaken_is_loaded_again() {
    let node = TestNode::alone().await;
    let (x, mut o) = node.game(None).await;
    let operator = TestNode::start(node.database.clone(), Role::Operator).await;
    let renamed = Player::new("ada".into(), "Lovelace".parse().unwrap());
    assert!(operator.rooms.intervene(x.code, &Intervention::Rename(renamed)).await.unwrap());
    play(&x, 2, "c3").await.unwrap();
    let state = shown(&mut o).await;
    assert_eq!((state.position.ply, state.players.x.unwrap().name.as_str()), (3, "Lovelace"));
}

#[tokio::test(start_paused = true)]
async fn a_flag_falls_in_an_empty_room_even_after_a_crash_and_then_nothing_is_written() {
    for crashes in [false, true] {
        let mut node = TestNode::alone().await;
        let (x, o) = node.game(Some(30)).await;
        let code = x.code;
        if crashes {
            node.node.stop().await;
            node = TestNode::start(node.database, Role::Alone).await;
        }
        drop((x, o));
        wait(27).await;
        assert_eq!(node.stored(code).await.position.result, None);
        wait(5).await;
        assert_eq!(node.stored(code).await.position.result.unwrap().reason, Reason::Timeout);
        assert!(node.rooms.runner.is_idle());

        let written = node.database.rows_written();
        wait(3600).await;
        assert_eq!(node.database.rows_written(), written);
    }
}

#[tokio::test(start_paused = true)]
async fn the_wait_to_claim_runs_with_nobody_there() {
    let node = TestNode::alone().await;
    let code = node.game(Some(600)).await.0.code;
    wait(61).await;
    let o = node.rooms.enter(code, Entry::Join(arrival("Bo")), &node.quota).await.unwrap();
    o.request(RoomRequest::claim(1)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_is_told_that_it_was_unseated_even_if_the_seat_is_taken_again() {
    let node = TestNode::alone().await;
    let mut x = node.rooms.create(Setup::default(), arrival("Ada"), &node.quota).await.unwrap();
    let code = x.code;
    let enter = async |name| node.rooms.enter(code, Entry::Join(arrival(name)), &node.quota).await.unwrap();
    let mut bo = enter("Bo").await;
    x.request(RoomRequest::unseat(1)).await.unwrap();
    let _others = (enter("Cy").await, enter("Ada").await);
    assert_eq!((bo.next_update().await, x.next_update().await), (Update::Removed, Update::Replaced));
}

#[tokio::test(start_paused = true)]
async fn a_players_rooms_are_found_in_two_reads() {
    let node = TestNode::alone().await;
    for _ in 0..30 {
        node.game(Some(600)).await;
    }
    node.node.stop().await;
    let before = node.database.reads.load(SeqCst);
    let TokenStatus::Good(player) = node.node.store.token_status("ada").await.unwrap() else { panic!() };
    assert_eq!((player.rooms.len(), node.database.reads.load(SeqCst) - before), (30, 2));
    assert!(player.rooms.iter().all(|room| room.game().moves().len() == 2));
}
