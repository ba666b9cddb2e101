//! `--domain`, against Debian's `pebble` as the authority. Every server here is given an authority on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use noughts_tests::process::{Process, Signal, free_port, program};
use noughts_tests::server::ServerProcess;
use noughts_tests::services::make_certificates;
use noughts_tests::terminal::{User, code_in};
use noughts_tests::{DEADLINE, eventually};
use noughts_tls::{Checks, Trust};
use serde_json::json;
use tempfile::TempDir;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::{ClientConnection, StreamOwned};

struct Pebble {
    process: Process,
    folder: TempDir,
    port: u16,
}

impl Pebble {
    /// It looks for proofs on `http_port`, and its certificates last this many seconds.
    fn start(port: u16, http_port: u16, validity: u32) -> Pebble {
        let (folder, management) = (tempfile::tempdir().unwrap(), free_port());
        make_certificates(folder.path());
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{port}"), "managementListenAddress": format!("127.0.0.1:{management}"),
            "certificate": "cert.pem", "privateKey": "key.pem",
            "httpPort": http_port, "certificateValidityPeriod": validity,
        }});
        fs::write(folder.path().join("pebble.json"), config.to_string()).unwrap();
        let mut command = Command::new("pebble");
        command.args(["-config", "pebble.json"]).current_dir(&folder);
        let process = Process::start(command.env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_WFE_NONCEREJECT", "0"));
        for port in [port, management] {
            eventually("pebble", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        }
        let pebble = Pebble { process, folder, port };
        fs::write(pebble.root(), get_securely(management, &pebble.own_ca(), "/roots/0").0).unwrap();
        pebble
    }

    /// What its own HTTPS is signed by.
    fn own_ca(&self) -> PathBuf {
        self.folder.path().join("ca.pem")
    }

    /// What the certificates that it issues are signed by.
    fn root(&self) -> PathBuf {
        self.folder.path().join("root.pem")
    }

    fn command_for(&self, site: &Domain) -> Command {
        let mut command = site.command(&format!("https://localhost:{}/dir", self.port));
        command.arg("--acme-ca").arg(self.own_ca());
        command
    }
}

/// A server's ports and data, which outlast its process.
struct Domain {
    http: u16,
    https: u16,
    data: TempDir,
}

impl Domain {
    fn new() -> Domain {
        Domain { http: free_port(), https: free_port(), data: tempfile::tempdir().unwrap() }
    }

    fn command(&self, directory: &str) -> Command {
        let mut command = program("noughts-server");
        command.env("NOUGHTS_DOMAIN", "https://LocalHost/").args(["--acme-directory", directory]);
        command.args(["--listen", &format!("127.0.0.1:{}", self.http)]);
        command.args(["--https-listen", &format!("127.0.0.1:{}", self.https)]).arg("--data-dir").arg(self.data.path());
        command
    }
}

fn connect(port: u16) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(DEADLINE)).unwrap();
    stream
}

fn ask(stream: &mut (impl Read + Write), route: &str) -> String {
    write!(stream, "GET {route} HTTP/1.0\r\nHost: elsewhere.example\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

/// The body, and the certificate that the server showed, which must come from `root`.
fn get_securely(port: u16, root: &Path, route: &str) -> (String, CertificateDer<'static>) {
    let config = Arc::new(Trust::only(Some(root), Checks::AuthorityAndName).unwrap().into_config().unwrap());
    let client = ClientConnection::new(config, "localhost".try_into().unwrap()).unwrap();
    let mut stream = StreamOwned::new(client, connect(port));
    let answer = ask(&mut stream, route);
    (answer.split_once("\r\n\r\n").unwrap().1.into(), stream.conn.peer_certificates().unwrap()[0].clone())
}

#[track_caller]
fn logged(server: &Process, text: &str) -> String {
    eventually(text, || server.stderr().contains(text));
    server.stderr()
}

/// An address where no authority is, for tests that need no certificate.
fn no_authority() -> String {
    format!("https://localhost:{}/dir", free_port())
}

#[test]
#[ignore = "needs pebble and openssl"]
fn a_game_goes_on_through_a_renewal() {
    let (site, user) = (Domain::new(), User::default());
    let pebble = Pebble::start(free_port(), site.http, 15);
    let server = Process::start(&mut pebble.command_for(&site));
    logged(&server, "got a certificate");
    let first = get_securely(site.https, &pebble.root(), "/healthz").1;

    let (url, trust) = (format!("https://localhost:{}", site.https), format!("--ca-cert {}", pebble.root().display()));
    let mut host = user.start(&format!("create --name Ada --server {url} {trust}"), "a1\nb1\nc1\n");
    let link = format!("{url}/r/{}", code_in(&host.wait_for("Waiting")));
    assert!(host.stdout().contains(&link));

    eventually("a renewal", || get_securely(site.https, &pebble.root(), "/healthz").1 != first);
    let guest = user.run(&format!("join {link} --profile bo --name Bo {trust}"), "a2\nb2\n");
    assert!(guest.contains("Ada wins") && host.finish().success() && !host.stdout().contains("Reconnecting"));
    assert_eq!(pebble.process.stdout().matches("accounts in memory").count(), 1);
}

#[test]
#[ignore = "needs pebble and openssl"]
fn the_certificate_outlasts_a_crash_and_the_authority_is_not_asked_again() {
    let site = Domain::new();
    let pebble = Pebble::start(free_port(), site.http, 86_400);
    let mut server = Process::start(&mut pebble.command_for(&site));
    logged(&server, "got a certificate");
    let first = get_securely(site.https, &pebble.root(), "/healthz").1;
    server.signal(Signal::KILL);
    server.finish();

    let mut server = Process::start(&mut pebble.command_for(&site));
    server.wait_for("loses nothing");
    assert_eq!(get_securely(site.https, &pebble.root(), "/healthz").1, first);
    server.signal(Signal::TERM);
    assert!(server.finish().success() && !server.stderr().contains("asking"), "{}", server.stderr());
}

#[test]
#[ignore = "needs pebble and openssl"]
fn an_authority_that_has_lost_the_account_gets_a_new_one() {
    let (site, port) = (Domain::new(), free_port());
    let first = Pebble::start(port, free_port(), 86_400);
    logged(&Process::start(&mut first.command_for(&site)), "can't get a certificate");
    drop(first);
    let second = Pebble::start(port, site.http, 86_400);
    logged(&Process::start(&mut second.command_for(&site)), "got a certificate");
}

#[test]
#[ignore = "needs pebble and openssl"]
fn the_log_says_when_the_name_points_elsewhere() {
    let other = ServerProcess::start(&[]);
    for (port, cure) in [(other.port, "Another server seems to answer"), (free_port(), "open ports 80 and 443")] {
        let (site, pebble) = (Domain::new(), Pebble::start(free_port(), port, 86_400));
        let log = logged(&Process::start(&mut pebble.command_for(&site)), "next_try_in=\"15s\"");
        assert!(log.contains(cure) && log.contains(&format!(":{port}/.well-known/acme-challenge/")), "{log}");
    }
}

#[test]
fn a_limit_is_waited_out_as_the_authority_asks_even_across_a_restart() {
    let (site, authority) = (Domain::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let directory = format!("http://{}/dir", authority.local_addr().unwrap());
    let server = Process::start(&mut site.command(&directory));
    let answering = std::thread::spawn(move || {
        let (mut stream, _) = authority.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        let problem = json!({"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many certificates"});
        write!(stream, "HTTP/1.0 429 Too Many Requests\r\nRetry-After: 7200\r\n\r\n{problem}").unwrap();
    });
    let log = logged(&server, "next_try_in=\"2h\"");
    assert!(log.contains("too many certificates") && log.contains("The authority limits"), "{log}");
    answering.join().unwrap();
    drop(server);

    let mut server = Process::start(&mut site.command(&directory));
    server.wait_for("loses nothing");
    server.signal(Signal::TERM);
    server.finish();
    assert!(server.stderr().contains("as the authority asked") && !server.stderr().contains("asking"));
}

#[test]
fn plain_http_redirects_and_still_answers_the_health_check() {
    let site = Domain::new();
    let mut server = Process::start(&mut site.command(&no_authority()));
    let url = format!("https://localhost:{}", site.https);
    assert!(server.wait_for("loses nothing").contains(&format!("Play in a browser:   {url}\n")));
    for route in ["/", "/r/ABCDEF?x=1", "/ws", "/api/push"] {
        let answer = ask(&mut connect(site.http), route);
        assert!(answer.contains(" 308 ") && answer.contains(&format!("location: {url}{route}\r\n")), "{answer}");
    }
    assert!(ask(&mut connect(site.http), "/.well-known/acme-challenge/unknown").contains(" 404 "));
    Process::output_of(site.command(&no_authority()).arg("health"), "");
    logged(&server, "Check that this machine can reach the authority");
}

#[test]
fn handshakes_are_limited_in_time_and_number() {
    let is_closed = |mut stream: &TcpStream| stream.read(&mut [0]).unwrap() == 0;
    let start = |site: &Domain, flags: &[&str]| {
        let mut server = Process::start(site.command(&no_authority()).args(flags));
        server.wait_for("loses nothing");
        server
    };
    let site = Domain::new();
    let hasty = start(&site, &["--hello-timeout", "200ms"]);
    assert!(is_closed(&connect(site.https)));
    drop(hasty);

    let _patient = start(&site, &["--hello-timeout", "1h", "--connections-per-address", "2"]);
    let waiting = [(); 3].map(|()| connect(site.https));
    assert!(is_closed(&waiting[2]));
}

#[test]
fn what_cannot_work_is_refused_with_its_cure() {
    let site = Domain::new();
    let failure = |flags: &[&str]| Process::failure_of(site.command(&no_authority()).args(flags));
    assert!(
        failure(&["--postgres", "postgres://127.0.0.1:1/x", "--nats", "nats://127.0.0.1:1"]).contains("single node")
    );
    assert!(failure(&["--public-url", "http://localhost"]).contains("leave --public-url out"));
    assert!(failure(&["--acme-ca", "missing.pem"]).contains("can't read --acme-ca"));
    for (port, flag) in [(site.http, "--listen"), (site.https, "--https-listen")] {
        let _taken = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let said = failure(&[]);
        assert!(said.contains("Stop the program that has the port") && said.contains(flag), "{said}");
    }
}
