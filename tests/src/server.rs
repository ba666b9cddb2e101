//! A real `noughts-server` on a port and a folder of its own.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::DEADLINE;
use crate::peer::Peer;
use crate::process::{Process, Signal, free_port, program};

pub struct TestServer {
    pub process: Process,
    pub port: u16,
    flags: Vec<String>,
    folder: TempDir,
}

impl TestServer {
    pub fn start(flags: &[&str]) -> TestServer {
        TestServer::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> TestServer {
        let (port, flags) = (free_port(), flags.iter().map(ToString::to_string).collect::<Vec<_>>());
        TestServer { process: launch(port, folder.path(), &flags), port, flags, folder }
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.process.signal(signal);
        let status = self.process.finish();
        assert!(!self.process.stderr().contains("panicked"), "{}", self.process.stderr());
        status
    }

    pub fn start_again(&mut self) {
        self.process = launch(self.port, self.folder.path(), &self.flags);
    }

    pub fn crash_and_restart(&mut self) {
        self.stop(Signal::KILL);
        self.start_again();
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join("noughts.db")
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The server program, pointed at this one's folder.
    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = program("noughts-server");
        command.args(words).arg("--data-dir").arg(self.folder());
        command
    }

    pub fn player(&self, name: &str) -> Peer {
        Peer::connect(self.port).hello(name, None)
    }

    /// The same player on a new connection, in the same seat.
    pub fn back(&self, old: &Peer) -> Peer {
        Peer::connect(self.port)
            .hello(&old.name, Some(&old.token))
            .enter(json!({"type": "join", "code": old.code, "seat": old.seat}))
    }

    /// Ada and Bo, with a game under way.
    pub fn pair(&self) -> [Peer; 2] {
        self.pair_with(self, json!({"type": "create"}))
    }

    pub fn pair_with(&self, guests_server: &TestServer, create: Value) -> [Peer; 2] {
        let mut x = self.player("Ada").enter(create);
        let o = guests_server.player("Bo").join(&x.code);
        x.until(|state| state["status"] == "playing");
        [x, o]
    }

    /// The status, and the body: JSON if it is that, otherwise a string.
    pub fn get(&self, route: &str) -> (u16, Value) {
        get(self.port, route)
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.process.stderr());
        } else {
            assert!(!self.process.stderr().contains("panicked"), "{}", self.process.stderr());
        }
    }
}

fn launch(port: u16, folder: &Path, flags: &[String]) -> Process {
    let mut command = program("noughts-server");
    let mut process = Process::start(
        command.args(["--listen", &format!("127.0.0.1:{port}")]).arg("--data-dir").arg(folder).args(flags),
    );
    process.wait_for("loses nothing");
    process
}

pub fn get(port: u16, route: &str) -> (u16, Value) {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(DEADLINE)).unwrap();
    stream.write_all(format!("GET {route} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_else(|_| body.into()))
}
