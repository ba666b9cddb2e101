//! A real server on a port and a folder of its own: in this process, or as a process for tests about those.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use noughts_server::{Config, Server, Storage};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use crate::DEADLINE;
use crate::peer::Peer;
use crate::process::{Process, Signal, free_port, program};

/// Where a server of either kind is, and ways to talk to it.
pub struct Site {
    pub port: u16,
    folder: TempDir,
}

/// The server as a library, on two threads.
pub struct TestServer {
    server: Option<Server>,
    config: Config,
    runtime: Runtime,
    site: Site,
}

impl TestServer {
    pub fn start() -> TestServer {
        TestServer::with(|_| ())
    }

    pub fn unlimited() -> TestServer {
        TestServer::with(|config| config.limits.no_rate_limits = true)
    }

    pub fn with(configure: impl FnOnce(&mut Config)) -> TestServer {
        TestServer::start_in(tempfile::tempdir().unwrap(), configure)
    }

    pub fn start_in(folder: TempDir, configure: impl FnOnce(&mut Config)) -> TestServer {
        let site = Site { port: free_port(), folder };
        let mut config = Config::new(Storage::folder(site.folder()));
        config.listen = Some(([127, 0, 0, 1], site.port).into());
        configure(&mut config);
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let mut server = TestServer { server: None, config, runtime, site };
        server.start_again();
        server
    }

    pub fn stop(&mut self) {
        self.runtime.block_on(self.server.take().unwrap().shutdown());
    }

    pub fn restart_with(&mut self, configure: impl FnOnce(&mut Config)) {
        self.stop();
        configure(&mut self.config);
        self.start_again();
    }

    pub fn start_again(&mut self) {
        self.server = Some(self.runtime.block_on(Server::start(self.config.clone())).unwrap());
    }
}

/// The `noughts-server` program.
pub struct ServerProcess {
    pub process: Process,
    flags: Vec<String>,
    site: Site,
}

impl ServerProcess {
    pub fn start(flags: &[&str]) -> ServerProcess {
        ServerProcess::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> ServerProcess {
        let (site, flags) =
            (Site { port: free_port(), folder }, flags.iter().map(ToString::to_string).collect::<Vec<_>>());
        ServerProcess { process: launch(&site, &flags), flags, site }
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.process.signal(signal);
        let status = self.process.finish();
        assert!(!self.process.stderr().contains("panicked"), "{}", self.process.stderr());
        status
    }

    pub fn start_again(&mut self) {
        self.process = launch(&self.site, &self.flags);
    }

    pub fn crash_and_restart(&mut self) {
        self.stop(Signal::KILL);
        self.start_again();
    }
}

impl Deref for TestServer {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

impl Deref for ServerProcess {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

impl Site {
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

    pub fn pair_with(&self, guests_server: &Site, create: Value) -> [Peer; 2] {
        let mut x = self.player("Ada").enter(create);
        let o = guests_server.player("Bo").join(&x.code);
        x.until(|state| state["status"] == "playing");
        [x, o]
    }

    /// The status, and the body: JSON if it is that, otherwise a string.
    pub fn get(&self, route: &str) -> (u16, Value) {
        get(self.port, route)
    }

    /// Reads `/api/players/ID`, with `tail` after it, as that player.
    pub fn record_of(&self, player: &Peer, tail: &str) -> (u16, Value) {
        get_as(self.port, &format!("/api/players/{}{tail}", player.id), &player.token)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.process.stderr());
        } else {
            assert!(!self.process.stderr().contains("panicked"), "{}", self.process.stderr());
        }
    }
}

fn launch(site: &Site, flags: &[String]) -> Process {
    let mut process = Process::start(site.command(&["--listen", &format!("127.0.0.1:{}", site.port)]).args(flags));
    process.wait_for("loses nothing");
    process
}

pub fn get(port: u16, route: &str) -> (u16, Value) {
    request(port, &format!("GET {route}"), "", "")
}

/// Reads a route as the player who has this token.
pub fn get_as(port: u16, route: &str, token: &str) -> (u16, Value) {
    request(port, &format!("GET {route}"), &format!("Authorization: Bearer {token}\r\n"), "")
}

pub fn post_as(port: u16, route: &str, token: &str, body: &str) -> (u16, Value) {
    let headers = format!("Authorization: Bearer {token}\r\nContent-Length: {}\r\n", body.len());
    request(port, &format!("POST {route}"), &headers, body)
}

pub fn request(port: u16, method_and_route: &str, headers: &str, body: &str) -> (u16, Value) {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(DEADLINE)).unwrap();
    stream.write_all(format!("{method_and_route} HTTP/1.0\r\n{headers}\r\n{body}").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_else(|_| body.into()))
}
