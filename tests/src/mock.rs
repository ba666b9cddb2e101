//! Things that a client may find in place of a healthy server, each on a loopback port of its own.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_tungstenite::tungstenite::{self, Message};

pub struct Mock {
    pub port: u16,
    visits: Arc<Mutex<Vec<Instant>>>,
    heard: Arc<Mutex<Vec<String>>>,
}

pub enum Reply {
    Send(Vec<Value>),
    SendAndHangUp(Vec<Value>),
}

impl Mock {
    /// Answers each request over a WebSocket, echoing its `ref` in the first answer. Pings get their pongs.
    pub fn websocket(answer: impl Fn(&Value) -> Reply + Send + Sync + 'static) -> Mock {
        Mock::serve(move |stream, heard| {
            let mut socket = tungstenite::accept(stream).ok()?;
            loop {
                let Message::Text(text) = socket.read().ok()? else { continue };
                heard.lock().unwrap().push(text.to_string());
                let request: Value = serde_json::from_str(&text).unwrap();
                let reply = answer(&request);
                let (Reply::Send(messages) | Reply::SendAndHangUp(messages)) = &reply;
                for (index, mut message) in messages.iter().cloned().enumerate() {
                    if index == 0 && request["ref"].is_i64() {
                        message["ref"] = request["ref"].clone();
                    }
                    socket.send(Message::text(message.to_string())).ok()?;
                }
                if matches!(reply, Reply::SendAndHangUp(_)) {
                    return None;
                }
            }
        })
    }

    /// Gives every HTTP request this status, and any headers that follow it.
    pub fn http(status: &str) -> Mock {
        let response = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        Mock::serve(move |mut stream, heard| {
            heard.lock().unwrap().push(read_head(&mut stream)?);
            stream.write_all(response.as_bytes()).ok()
        })
    }

    /// A forward proxy that tunnels every `CONNECT` to this port, whichever host it names.
    pub fn tunnel_to(port: u16) -> Mock {
        Mock::serve(move |mut stream, heard| {
            heard.lock().unwrap().push(read_head(&mut stream)?);
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").ok()?;
            let behind = TcpStream::connect(("127.0.0.1", port)).ok()?;
            let ends = (stream.try_clone().ok()?, behind.try_clone().ok()?);
            thread::spawn(move || pump(ends.0, ends.1));
            pump(behind, stream)
        })
    }

    /// TLS in front of this port.
    pub fn tls_before(port: u16, certificate: CertificateDer<'static>, key: PrivateKeyDer<'static>) -> Mock {
        #[allow(deprecated, reason = "the programs use ring too")]
        let config = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![certificate], key);
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        Mock::serve(move |stream, _| {
            stream.set_nonblocking(true).ok()?;
            let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
            runtime.block_on(async {
                let mut front = acceptor.accept(tokio::net::TcpStream::from_std(stream).ok()?).await.ok()?;
                let mut behind = tokio::net::TcpStream::connect(("127.0.0.1", port)).await.ok()?;
                tokio::io::copy_bidirectional(&mut front, &mut behind).await.ok().map(drop)
            })
        })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// When each connection came.
    pub fn visits(&self) -> Vec<Instant> {
        self.visits.lock().unwrap().clone()
    }

    /// Every request's head or frame, a line or more each.
    pub fn heard(&self) -> String {
        self.heard.lock().unwrap().join("\n")
    }

    fn serve(handle: impl Fn(TcpStream, &Mutex<Vec<String>>) -> Option<()> + Send + Sync + 'static) -> Mock {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Mock { port: listener.local_addr().unwrap().port(), visits: Arc::default(), heard: Arc::default() };
        let (handle, visits, heard) = (Arc::new(handle), mock.visits.clone(), mock.heard.clone());
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                visits.lock().unwrap().push(Instant::now());
                let (handle, heard) = (handle.clone(), heard.clone());
                thread::spawn(move || handle(stream, &heard));
            }
        });
        mock
    }
}

pub fn welcome(public_url: Option<&str>) -> Value {
    let player = json!({"id": "mock", "name": "Ada"});
    json!({"type": "welcome", "protocol": 1, "player": player, "token": "mock", "public_url": public_url,
           "rooms": [], "events": [], "features": [], "other_devices": 0, "has_key": false, "groups": [], "challenges": []})
}

fn read_head(stream: &mut TcpStream) -> Option<String> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).ok()?;
        head.extend(byte);
    }
    Some(String::from_utf8_lossy(&head).to_lowercase())
}

fn pump(mut from: TcpStream, mut to: TcpStream) -> Option<()> {
    let _ = io::copy(&mut from, &mut to);
    to.shutdown(Shutdown::Write).ok()
}
