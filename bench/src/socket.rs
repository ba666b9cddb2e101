//! A player's socket that reads no more of a frame than the load needs. The client crate spends as long on a whole
//! state as the server spends on the move, and so would set the limit that is being measured.

use futures_util::{SinkExt, StreamExt};
use noughts_client::Server;
use noughts_protocol::{ClientMessage, RoomCode, Status};
use noughts_rules::PerSeat;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

#[derive(Deserialize)]
pub struct State {
    pub code: RoomCode,
    pub round: u64,
    pub ply: u64,
    pub status: Status,
    pub last: Option<String>,
    pub players: PerSeat<Option<IgnoredAny>>,
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn enter(server: &Server, request: ClientMessage) -> (Socket, RoomCode) {
        let url = format!("{server}/ws").replacen("http", "ws", 1);
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let mut socket = Socket(connect_async_with_config(url, Some(config), true).await.unwrap().0);
        socket.send(ClientMessage::hello(None, None)).await;
        socket.send(request).await;
        let code = socket.until(|_| true).await.code;
        (socket, code)
    }

    pub async fn send(&mut self, request: ClientMessage) {
        self.0.send(Message::text(serde_json::to_string(&request).unwrap())).await.unwrap();
    }

    pub async fn until(&mut self, holds: impl Fn(&State) -> bool) -> State {
        loop {
            let state = serde_json::from_slice(&self.next_of_type("state").await.into_data()).unwrap();
            if holds(&state) {
                return state;
            }
        }
    }

    /// Panics at an error, since the scripts make none.
    pub async fn next_of_type(&mut self, wanted: &str) -> Message {
        loop {
            let frame = self.0.next().await.expect("the server closed the connection").unwrap();
            let Message::Text(text) = &frame else { continue };
            let kind = text.strip_prefix(r#"{"type":""#).and_then(|rest| rest.split('"').next());
            assert!(kind.is_some_and(|kind| kind != "error"), "{text}");
            if kind == Some(wanted) {
                return frame;
            }
        }
    }
}
