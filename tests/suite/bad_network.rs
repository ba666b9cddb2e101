//! `noughts` against servers, proxies and certificates that aren't what it hoped for.

use std::fs;
use std::time::{Duration, Instant};

use noughts_tests::eventually;
use noughts_tests::mock::{Mock, Reply, welcome};
use noughts_tests::process::Process;
use noughts_tests::relay::Relay;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, code_in, printed};
use rcgen::{BasicConstraints, CertificateParams, IsCa, KeyPair};
use serde_json::json;

#[test]
fn a_server_that_only_answers_pings_is_given_up_on() {
    let deaf = Mock::websocket(|_| Reply::Send(vec![]));
    let deaf_after_hello =
        Mock::websocket(|request| Reply::Send(Vec::from_iter((request["type"] == "hello").then(|| welcome(None)))));
    let (user, started) = (User::default(), Instant::now());
    let runs = [deaf, deaf_after_hello].map(|mock| (user.start(&format!("create --server {}", mock.url()), ""), mock));
    for (mut run, mock) in runs {
        assert!(!run.finish().success() && run.stderr().contains(&mock.url()), "{}", run.stderr());
    }
    assert!(started.elapsed() < Duration::from_secs(25));
}

#[test]
fn a_server_that_seats_and_hangs_up_is_redialled_ever_more_slowly() {
    let state = TestServer::start().player("Ada").create().state.clone();
    let mock = Mock::websocket(move |request| match request["type"].as_str() {
        Some("hello") => Reply::Send(vec![welcome(None)]),
        _ => Reply::SendAndHangUp(vec![json!({"type": "joined", "code": state["code"], "seat": "x"}), state.clone()]),
    });
    let user = User::default();
    let _run = user.start(&format!("create --server {}", mock.url()), "");
    eventually("six connections", || mock.visits().len() >= 6);
    let visits = mock.visits();
    assert!(visits[5] - visits[4] >= Duration::from_millis(1500));
}

#[test]
fn a_create_or_a_join_whose_answer_was_lost_takes_one_seat() {
    let (server, user) = (TestServer::start(), User::default());
    let relay = Relay::to(server.port);
    relay.cut_at_first("\"joined\"");
    let mut host = user.start(&format!("create --json --server 127.0.0.1:{}", relay.port), "");
    let code = printed(&host.wait_for("\"state\""), "joined")["code"].as_str().unwrap().to_owned();
    assert_eq!(printed(&host.stdout(), "welcome")["rooms"][0]["code"], code);

    // The host's own seat is free to be taken back, and a repeat must not go on to take the other.
    drop(host);
    let mut watcher = server.player("Cy").watch(&code);
    watcher.until(|state| state["players"]["x"]["connected"] == false);
    relay.cut_at_first("\"joined\"");
    let mut back = user.start(&format!("join {code} --json --server 127.0.0.1:{}", relay.port), "");
    let state = printed(&back.wait_for("\"state\""), "state");
    assert_eq!(back.stdout().matches("\"welcome\"").count(), 2);
    assert!(state["players"]["o"].is_null(), "{state}");
}

#[test]
fn a_reconnection_never_displaces_a_later_window() {
    let (server, user) = (TestServer::start(), User::default());
    let relay = Relay::to(server.port);
    let mut old = user.start(&format!("create --server 127.0.0.1:{}", relay.port), "");
    let mut bo = server.player("Bo").join(&code_in(&old.wait_for("Waiting")));
    old.wait_for("YOUR TURN");
    relay.black_hole();
    let mut new = user.start("resume", "");
    new.wait_for("YOUR TURN");
    old.wait_for("Reconnecting");
    assert!(!old.finish().success() && old.stderr().contains("open elsewhere"), "{}", old.stderr());
    new.type_in("b2\n");
    bo.until(|state| state["ply"] == 1);
}

#[test]
fn a_redirect_or_a_dropped_upgrade_is_named() {
    let (elsewhere, user) = (Mock::http("200 OK"), User::default());
    let moved = Mock::http(&format!("301 Moved Permanently\r\nLocation: {}/ws", elsewhere.url()));
    let failure = user.failure(&format!("create --server {}", moved.url()));
    assert!(failure.contains(&format!("it redirects to {}.", elsewhere.url())), "{failure}");
    assert!(elsewhere.visits().is_empty() && moved.heard().contains("user-agent: noughts/"));
    assert!(
        user.failure(&format!("create --server {}", Mock::http("400 Bad Request").url())).contains("Upgrade header")
    );
}

/// TLS with a certificate for `localhost` that is self-signed and marked as an authority's, as `openssl req -x509`
/// makes them. Gives the certificate as PEM.
fn self_signed_before(port: u16) -> (Mock, String) {
    let mut params = CertificateParams::new(["localhost".to_owned()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let key = KeyPair::generate().unwrap();
    let certificate = params.self_signed(&key).unwrap();
    (Mock::tls_before(port, certificate.der().clone(), key.serialize_der().try_into().unwrap()), certificate.pem())
}

/// Gives the flag that trusts this certificate.
fn trust(user: &User, certificate: &str) -> String {
    let path = user.home().join("certificate.pem");
    fs::write(&path, certificate).unwrap();
    format!("--ca-cert {}", path.display())
}

#[test]
fn a_self_signed_certificate_works_once_it_is_trusted_and_only_for_its_name() {
    let (server, user) = (TestServer::start(), User::default());
    let ((front, certificate), (_, another)) = (self_signed_before(server.port), self_signed_before(server.port));
    let create = format!("create --server https://localhost:{}", front.port);
    assert!(user.failure(&create).contains("give --ca-cert a PEM file of its own certificate"));
    assert!(user.failure(&format!("{create} {}", trust(&user, &another))).contains("certificate"));
    let trust = trust(&user, &certificate);
    assert!(user.run(&format!("{create} {trust}"), "leave\n").contains("You left."));
    assert!(
        user.failure(&format!("create --server https://127.0.0.1:{} {trust}", front.port)).contains("subjectAltName")
    );
}

#[test]
fn the_proxy_in_the_environment_is_used_unless_no_proxy_says_otherwise() {
    let (server, user) = (TestServer::start(), User::default());
    let (front, certificate) = self_signed_before(server.port);
    let (proxy, refusing) = (Mock::tunnel_to(front.port), Mock::http("403 Forbidden"));
    let words = format!("create --server https://localhost:{} {}", front.port, trust(&user, &certificate));

    Process::output_of(user.command(&words).env("HTTPS_PROXY", proxy.url()), "leave\n");
    assert!(proxy.heard().starts_with(&format!("connect localhost:{} ", front.port)));
    assert!(Process::failure_of(user.command(&words).env("HTTPS_PROXY", refusing.url())).contains(&refusing.url()));
    Process::output_of(user.command(&words).env("HTTPS_PROXY", refusing.url()).env("NO_PROXY", "localhost"), "leave\n");
    Process::output_of(
        user.command(&format!("create --server {}", server.url())).env("HTTP_PROXY", refusing.url()),
        "leave\n",
    );
}

#[test]
fn a_player_keeps_their_seat_when_the_server_moves_behind_tls() {
    let (mut server, user) = (TestServer::start(), User::default());
    let (front, certificate) = self_signed_before(server.port);
    let before = user.run(&format!("create --json --server localhost:{}", server.port), "quit\n");
    let public_url = format!("https://localhost:{}", front.port);
    server.restart_with(|config| config.public_url = Some(public_url.clone()));

    let link = format!("{public_url}/r/{}", printed(&before, "joined")["code"].as_str().unwrap());
    let after = user.run(&format!("join {link} --json {}", trust(&user, &certificate)), "quit\n");
    assert_eq!(printed(&after, "welcome")["player"], printed(&before, "welcome")["player"]);
}

#[test]
fn a_server_that_claims_anothers_address_is_not_given_its_token() {
    let (server, user) = (TestServer::start(), User::default());
    user.run(&format!("create --server {}", server.url()), "leave\n");
    let (token, claimed) = (user.token(), server.url());
    let impostor = Mock::websocket(move |request| match request["type"].as_str() {
        Some("hello") => Reply::Send(vec![welcome(Some(&claimed))]),
        _ => Reply::Send(vec![json!({"type": "error", "error": "server_full", "message": "Not today."})]),
    });
    for _ in 0..2 {
        user.failure(&format!("create --server {}", impostor.url()));
    }
    assert!(impostor.heard().contains("\"token\":\"mock\"") && !impostor.heard().contains(&token));
    user.run(&format!("create --server {}", server.url()), "leave\n");
    assert_eq!(user.token(), token);
}
