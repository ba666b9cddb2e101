//! A client that speaks literal JSON and shares no code with the product's.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use crate::DEADLINE;

pub struct Peer {
    pub socket: WebSocket<TcpStream>,
    pub name: String,
    pub id: String,
    pub token: String,
    pub code: String,
    pub seat: Value,
    pub state: Value,
    pub event: Value,
    /// Every message, in both directions.
    pub sent: Vec<Value>,
    pub heard: Vec<Value>,
    answers: VecDeque<Value>,
}

impl Peer {
    pub fn connect(port: u16) -> Peer {
        Peer::forwarded_for(port, None)
    }

    pub fn forwarded_for(port: u16, addresses: Option<&str>) -> Peer {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://127.0.0.1:{port}/ws").parse().unwrap());
        let request =
            addresses.into_iter().fold(request, |request, value| request.with_header("X-Forwarded-For", value));
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = tungstenite::client::client_with_config(request, stream, Some(config)).unwrap();
        let [name, id, token, code] = Default::default();
        Peer {
            socket,
            name,
            id,
            token,
            code,
            seat: Value::Null,
            state: Value::Null,
            event: Value::Null,
            sent: Vec::new(),
            heard: Vec::new(),
            answers: VecDeque::new(),
        }
    }

    #[track_caller]
    pub fn hello(mut self, name: &str, token: Option<&str>) -> Peer {
        let welcome = self.ask(json!({"type": "hello", "protocol": 1, "name": name, "token": token}));
        assert_eq!(welcome["type"], "welcome", "{welcome}");
        (self.name, self.id, self.token) = (name.into(), text(&welcome["player"]["id"]), text(&welcome["token"]));
        self
    }

    #[track_caller]
    pub fn enter(mut self, request: Value) -> Peer {
        let joined = self.ask(request);
        assert_eq!(joined["type"], "joined", "{joined}");
        (self.code, self.seat) = (text(&joined["code"]), joined["seat"].clone());
        self.until(|_| true);
        self
    }

    #[track_caller]
    pub fn create(self) -> Peer {
        self.enter(json!({"type": "create"}))
    }

    #[track_caller]
    pub fn join(self, code: &str) -> Peer {
        self.enter(json!({"type": "join", "code": code}))
    }

    #[track_caller]
    pub fn watch(self, code: &str) -> Peer {
        self.enter(json!({"type": "watch", "code": code}))
    }

    pub fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
        self.sent.push(request);
    }

    /// A move in the position that this peer last saw.
    pub fn moving(&self, notation: &str) -> Value {
        json!({"type": "move", "round": self.state["round"], "ply": self.state["ply"], "move": notation})
    }

    /// The next message that is not a state.
    #[track_caller]
    pub fn answer(&mut self) -> Value {
        self.read_until(|peer| !peer.answers.is_empty());
        self.answers.pop_front().unwrap()
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        self.answer()
    }

    /// The kind of error that a request earns.
    #[track_caller]
    pub fn refusal(&mut self, request: Value) -> String {
        let answer = self.ask(request);
        assert!(answer["message"].as_str().is_some_and(|message| !message.is_empty()), "{answer}");
        text(&answer["error"])
    }

    /// Reads until the newest state passes a check.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        self.read_until(|peer| {
            let is_done = !peer.state.is_null() && holds(&peer.state);
            assert!(is_done || peer.answers.is_empty(), "waiting for a state, but got {:?}", peer.answers);
            is_done
        });
        self.state.clone()
    }

    /// Reads to the end of the connection, and gives its close code, if it had one.
    #[track_caller]
    pub fn until_in_any_room(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        self.read_until(|peer| holds(&peer.state));
        self.state.clone()
    }

    #[track_caller]
    pub fn until_event(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        self.read_until(|peer| !peer.event.is_null() && holds(&peer.event));
        self.event.clone()
    }

    #[track_caller]
    pub fn closed(&mut self) -> Option<u16> {
        loop {
            match self.socket.read() {
                Ok(Message::Close(frame)) => return frame.map(|frame| frame.code.into()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(cause)) if cause.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("it is still open")
                }
                Err(_) => return None,
            }
        }
    }

    #[track_caller]
    fn read_until(&mut self, is_done: impl Fn(&Peer) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            let frame = self.socket.read();
            assert!(frame.is_ok() && started.elapsed() < DEADLINE, "{frame:?}; the newest state is {}", self.state);
            let Ok(Message::Text(frame)) = frame else { continue };
            let message: Value = serde_json::from_str(&frame).unwrap();
            self.heard.push(message.clone());
            if message["type"] == "state" {
                assert!(message["seq"].as_u64() >= self.state["seq"].as_u64(), "seq went back");
                self.state = message;
            } else if message["type"] == "event" && message["ref"].is_null() {
                self.event = message;
            } else {
                if message["type"] == "joined" {
                    self.state = Value::Null;
                }
                self.answers.push_back(message);
            }
        }
    }
}

/// Plays moves in turn, each seen by both players before the next.
#[track_caller]
pub fn play(pair: &mut [Peer; 2], moves: &str) -> Value {
    for notation in moves.split_whitespace() {
        let mover = &mut pair[usize::from(pair[0].state["turn"] == "o")];
        let ply = mover.state["ply"].as_u64().unwrap();
        mover.send(mover.moving(notation));
        for peer in pair.iter_mut() {
            peer.until(|state| state["ply"] == ply + 1);
        }
    }
    pair[0].state.clone()
}

#[track_caller]
pub fn rematch(pair: &mut [Peer; 2]) {
    let round = pair[0].state["round"].as_u64().unwrap();
    pair.iter_mut().for_each(|peer| peer.send(json!({"type": "rematch"})));
    for peer in pair {
        peer.until(|state| state["round"] == round + 1);
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}
