//! Bots that play an event to its end through whatever befalls the server, and an audit of its standings.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::Duration;

use noughts_client::{Connection, Server};
use noughts_protocol::{ClientMessage, Envelope, EventStatus, GroupRequest, RoomCode, ServerMessage};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::QUICK_WIN;
use crate::peer::{Peer, text};
use crate::server::{get, get_as};

pub struct Entrants {
    moves: Arc<Moves>,
    /// Gives the bots' tokens once the event has finished.
    thread: JoinHandle<Vec<String>>,
}

struct Moves {
    made: AtomicUsize,
    limit: watch::Sender<usize>,
}

impl Entrants {
    /// Each bot tries the servers in turn. Whoever starts a game wins it.
    pub fn start(urls: &[String], code: &str, group: Option<&str>, count: usize) -> Entrants {
        let servers: Vec<Server> = urls.iter().map(|url| url.parse().unwrap()).collect();
        let moves = Arc::new(Moves { made: AtomicUsize::new(0), limit: watch::Sender::new(usize::MAX) });
        let (code, counter) = (code.parse().unwrap(), moves.clone());
        let group = group.map(String::from);
        let thread = std::thread::spawn(move || {
            let bot = async |number: usize| {
                let mut token = None;
                for server in servers.iter().cycle().skip(number) {
                    if play(server, code, group.as_deref(), &mut token, &counter).await.is_some() {
                        break;
                    }
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
                token.unwrap()
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(futures_util::future::join_all((0..count).map(bot)))
        });
        Entrants { moves, thread }
    }

    /// Starts a group's Swiss of five rounds on one server, and gives its code too.
    pub fn in_a_swiss(port: u16, count: usize) -> (Entrants, String) {
        let mut organiser = Peer::connect(port).hello("Teacher", None);
        let group = text(&organiser.ask(json!({"type": "create_group", "name": "Class"}))["code"]);
        let create =
            json!({"type": "create_event", "group": group, "format": "swiss", "pause_ms": 0, "show_up_ms": 600_000});
        let code = text(&organiser.ask(create)["code"]);
        let entrants = Entrants::start(&[format!("127.0.0.1:{port}")], &code, Some(&group), count);
        organiser.until_event(|event| event["entrants"] == count);
        organiser.ask(json!({"type": "manage_event", "action": "start", "ref": 1}));
        (entrants, code)
    }

    pub fn have_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the event to finish, and gives the bots' tokens.
    pub fn into_tokens(self) -> Vec<String> {
        crate::eventually("the bots to finish", || self.have_finished());
        self.thread.join().unwrap()
    }

    pub fn moves(&self) -> usize {
        self.moves.made.load(Relaxed)
    }

    /// The bots wait once they have made this many moves in all.
    pub fn limit_moves(&self, limit: usize) {
        self.moves.limit.send_replace(limit);
    }
}

/// `None` if the connection broke before the event finished.
async fn play(
    server: &Server,
    code: RoomCode,
    group: Option<&str>,
    token: &mut Option<String>,
    moves: &Moves,
) -> Option<()> {
    let mut connection = Connection::open(server).await.ok()?;
    let mut requests = vec![ClientMessage::hello(None, token.clone())];
    requests.extend(group.map(|code| GroupRequest::JoinGroup { code: code.into() }.into()));
    requests.push(ClientMessage::join_event(code, token.is_none()));
    let (mut place, mut answered) = (None, None);
    loop {
        for request in requests.drain(..) {
            connection.send(&Envelope::new(request, None)).await.ok()?;
        }
        match connection.receive().await.ok()?.0.message {
            ServerMessage::Welcome(welcome) => *token = Some(welcome.token),
            ServerMessage::Event(event) if event.status == EventStatus::Finished => return Some(()),
            ServerMessage::Event(event) => {
                if let Some((room, seat)) = event.me.and_then(|me| me.room.zip(me.seat))
                    && place.replace((room, seat)) != Some((room, seat))
                {
                    requests.push(ClientMessage::join(room, Some(seat)));
                }
            }
            ServerMessage::State(state)
                if state.position.turn.is_some_and(|turn| place == Some((state.code, turn))) =>
            {
                let position = (state.code, state.round, state.position.ply);
                if answered.replace(position) != Some(position) {
                    moves.limit.subscribe().wait_for(|&limit| moves.made.load(Relaxed) < limit).await.unwrap();
                    requests.push(ClientMessage::play_in(&state, QUICK_WIN.split(' ').nth(position.2 as usize)?));
                    moves.made.fetch_add(1, Relaxed);
                }
            }
            ServerMessage::Error(_) => return None,
            _ => {}
        }
    }
}

/// Checks that the standings, the pairings, the profiles and any ladder tell of the same games. Gives how many there were.
pub fn audit(port: u16, code: &str, tokens: &[String]) -> usize {
    let event = get(port, &format!("/api/events/{code}")).1;
    let page = get(port, &format!("/api/events/{code}/pairings?limit=100")).1;
    assert_eq!((&event["status"], &page["next"]), (&json!("finished"), &Value::Null));
    let (mut results, mut games) = (HashMap::<String, [u64; 2]>::new(), 0);
    for pairing in page["pairings"].as_array().unwrap() {
        for game in pairing["games"].as_array().unwrap() {
            let record = get(port, &format!("/api/games/{}", text(&game["id"]))).1;
            assert_eq!(record["result"]["winner"], game["winner"]);
            for seat in ["x", "o"] {
                results.entry(text(&pairing[seat]["id"])).or_default()[usize::from(game["winner"] != seat)] += 1;
            }
            games += 1;
        }
    }
    for row in event["standings"].as_array().unwrap() {
        let route = format!("/api/players/{}", text(&row["id"]));
        let (_, profile) =
            tokens.iter().map(|token| get_as(port, &route, token)).find(|answer| answer.0 == 200).unwrap();
        for source in [row, &profile] {
            assert_eq!(json!([source["wins"], source["losses"]]), json!(results[&text(&row["id"])]), "{source}");
        }
    }
    if event["members_only"] == true {
        let welcome = Peer::connect(port).ask(json!({"type": "hello", "protocol": 1, "token": tokens[0]}));
        let group = get_as(port, &format!("/api/groups/{}", text(&welcome["groups"][0]["code"])), &tokens[0]).1;
        let ladder = group["ladders"]["infinite"].as_array().unwrap();
        assert_eq!(ladder.len(), results.len());
        for row in ladder {
            assert_eq!(row["games"], results[&text(&row["id"])].iter().sum::<u64>(), "{row}");
        }
    }
    games
}
