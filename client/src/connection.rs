use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use noughts_protocol::{ClientMessage, Envelope, ServerMessage, Welcome};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::error::{ClientError, Fault};
use crate::greeting::HANDSHAKE_TIMEOUT;
use crate::server::Server;

/// After this much quiet a ping is sent, and after as much again the connection is taken for dead.
const QUIET: Duration = Duration::from_secs(5);
const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// One WebSocket to a server, with heartbeats.
pub struct Connection {
    server: Server,
    socket: WebSocketStream<reqwest::Upgraded>,
    give_up_or_ping_at: Instant,
    has_pinged: bool,
}

impl Connection {
    /// Connects, and sends nothing yet.
    pub async fn open(server: &Server) -> Result<Connection, ClientError> {
        let config = WebSocketConfig::default()
            .read_buffer_size(2048)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let upgrade = async { server.http()?.upgrade(&format!("{server}/ws")).await };
        let stream = server.with_timeout(QUIET, Box::pin(upgrade)).await?;
        let socket = WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await;
        Ok(Connection { server: server.clone(), socket, give_up_or_ping_at: Instant::now() + QUIET, has_pinged: false })
    }

    /// Sends a request.
    pub async fn send(&mut self, request: &Envelope<ClientMessage>) -> Result<(), ClientError> {
        self.write(Message::text(request.to_json())).await
    }

    /// The next message, and its text. Heartbeats are kept only while this is awaited. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<(Envelope<ServerMessage>, String), ClientError> {
        loop {
            let frame = match timeout_at(self.give_up_or_ping_at, self.socket.next()).await {
                Ok(Some(Ok(Message::Close(_))) | None) => {
                    return Err(self.server.unreachable("it closed the connection"));
                }
                Ok(Some(frame)) => frame.map_err(|cause| self.server.unreachable(cause))?,
                Err(_) if self.has_pinged => return Err(self.server.unreachable("it stopped answering")),
                Err(_) => {
                    (self.give_up_or_ping_at, self.has_pinged) = (Instant::now() + QUIET, true);
                    self.write(Message::Ping(Default::default())).await?;
                    continue;
                }
            };
            (self.give_up_or_ping_at, self.has_pinged) = (Instant::now() + QUIET, false);
            if let Message::Text(text) = frame {
                let message = serde_json::from_str(&text).map_err(|cause| self.server.unreachable(cause))?;
                return Ok((message, text.to_string()));
            }
        }
    }

    /// Says hello, and gives the `welcome` with its text.
    pub(crate) async fn greet(&mut self, hello: ClientMessage) -> Result<(Welcome, String), ClientError> {
        match self.ask(hello).await? {
            (ServerMessage::Welcome(welcome), text) => Ok((welcome, text)),
            (ServerMessage::Error(error), _) => Err(error.into()),
            _ => Err(self.server.unreachable("it didn't answer hello with a welcome")),
        }
    }

    /// Sends a request, and waits for the answer. Pongs don't extend the wait, since any WebSocket server sends those.
    async fn ask(&mut self, request: ClientMessage) -> Result<(ServerMessage, String), ClientError> {
        let exchange = async {
            self.send(&Envelope::new(request, None)).await?;
            loop {
                let (envelope, text) = self.receive().await?;
                if !matches!(envelope.message, ServerMessage::Unknown | ServerMessage::Pong) {
                    return Ok((envelope.message, text));
                }
            }
        };
        let answer = timeout(HANDSHAKE_TIMEOUT, exchange).await;
        answer.unwrap_or_else(|_| Err(self.server.unreachable(Fault::NoAnswer)))
    }

    async fn write(&mut self, frame: Message) -> Result<(), ClientError> {
        self.server.with_timeout(QUIET, async { Ok(self.socket.send(frame).await?) }).await
    }
}
