//! A stand-in for a push service on loopback, with the one browser behind it.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use crate::DEADLINE;

/// The browser's keys are those of the example in RFC 8291, section 5.
const PUBLIC_KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const SECRET: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub struct PushService {
    pub origin: String,
    requests: Receiver<PushRequest>,
    answers: Arc<Mutex<VecDeque<Option<String>>>>,
}

pub struct PushRequest {
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub alert: Value,
}

impl PushService {
    pub fn start() -> PushService {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let ((sender, requests), answers) = (channel(), Arc::<Mutex<VecDeque<Option<String>>>>::default());
        let planned = answers.clone();
        std::thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let Some(request) = read_request(&stream) else { continue };
                match planned.lock().unwrap().pop_front().unwrap_or(Some("201 Created".into())) {
                    Some(head) => {
                        drop(write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"))
                    }
                    None => unanswered.push(stream),
                }
                if sender.send(request).is_err() {
                    return;
                }
            }
        });
        PushService { origin, requests, answers }
    }

    /// A `notify` for one of the browser's subscriptions, which the path tells apart.
    pub fn notify(&self, path: &str) -> Value {
        let keys = json!({"p256dh": PUBLIC_KEY, "auth": SECRET});
        let subscription = json!({"endpoint": format!("{}{path}", self.origin), "expirationTime": null, "keys": keys});
        json!({"type": "notify", "subscription": subscription, "ref": 1})
    }

    /// Gives the next request this status and any headers after it, or with `None`, no answer ever.
    pub fn answer_next_with(&self, head: Option<&str>) {
        self.answers.lock().unwrap().push_back(head.map(String::from));
    }

    #[track_caller]
    pub fn next(&self) -> PushRequest {
        self.requests.recv_timeout(DEADLINE).expect("no message came")
    }

    /// Takes the requests that have come, and counts them.
    pub fn count(&self) -> usize {
        self.requests.try_iter().count()
    }
}

impl PushRequest {
    /// The claims in its authorization, once they are known to be signed with this key.
    pub fn claims_signed_by(&self, public_key: &str) -> Value {
        let (token, key) = self.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        assert_eq!(key, public_key);
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&decode(signature)).unwrap();
        VerifyingKey::from_sec1_bytes(&decode(key)).unwrap().verify(signed.as_bytes(), &signature).unwrap();
        serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap()
    }
}

fn read_request(stream: &TcpStream) -> Option<PushRequest> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let headers = head.iter().filter_map(|line| line.split_once(": "));
    let headers: HashMap<_, _> = headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let mut body = vec![0; headers.get("content-length")?.parse().ok()?];
    reader.read_exact(&mut body).ok()?;
    let alert = serde_json::from_slice(&decrypt(body)).unwrap();
    Some(PushRequest { path: head[0].split(' ').nth(1)?.to_owned(), headers, alert })
}

pub fn decode(text: &str) -> Vec<u8> {
    BASE64_URL_SAFE_NO_PAD.decode(text).unwrap()
}

/// Decrypts a message as the browser would.
pub fn decrypt(body: Vec<u8>) -> Vec<u8> {
    let secret: [u8; 16] = decode(SECRET).try_into().unwrap();
    web_push_native::decrypt(body, &SecretKey::from_slice(&decode(PRIVATE_KEY)).unwrap(), &secret.into()).unwrap()
}
