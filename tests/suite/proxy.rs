//! The hosting page's nginx configuration, in a real nginx.

use std::fs;

use noughts_tests::process::{free_port, repository};
use noughts_tests::server::ServerProcess;
use noughts_tests::services::{make_certificates, nginx, substitute};
use noughts_tests::terminal::{User, code_in};
use serde_json::json;

#[test]
#[ignore = "needs nginx and openssl"]
fn a_link_works_through_tls_under_a_sub_path_after_idling_past_the_time_out() {
    let (folder, port, user) = (tempfile::tempdir().unwrap(), free_port(), User::default());
    let url = format!("https://localhost:{port}/noughts");
    // The real ratio of pings to time-out, in a fraction of the time.
    let server =
        ServerProcess::start(&["--public-url", &url, "--trusted-proxy", "127.0.0.1", "--ping-interval", "700ms"]);
    let page = fs::read_to_string(repository().join("docs/hosting.md")).unwrap();
    let (documented, _) = page.split_once("```nginx\n").unwrap().1.split_once("```").unwrap();
    let changes = [
        ("listen 443", format!("listen 127.0.0.1:{port}")),
        ("/etc/ssl/example.org/", String::new()),
        ("127.0.0.1:7878", format!("127.0.0.1:{}", server.port)),
        ("proxy_read_timeout 60s", "proxy_read_timeout 2s".into()),
    ];
    make_certificates(folder.path());
    let _nginx = nginx(&format!("events {{}}\nhttp {{\n{}\n}}", substitute(documented, &changes)), port, folder.path());

    assert!(user.failure(&format!("create --server {url}")).contains("certificate"));
    let trust = format!("--ca-cert {}", folder.path().join("ca.pem").display());
    let mut host = user.start(&format!("create --name Ada --server {url} {trust}"), "a1\nb1\nc1\n");
    let link = format!("{url}/r/{}", code_in(&host.wait_for("Waiting")));
    assert!(host.stdout().contains(&link));

    // Idle for three time-outs: as long as a six-second clock takes to run out in another room.
    let mut timer =
        server.pair_with(&server, json!({"type": "create", "clock": {"initial_ms": 6000, "increment_ms": 0}}));
    noughts_tests::peer::play(&mut timer, "a1 a2");
    timer[0].until(|state| state["status"] == "over");

    let guest = user.run(&format!("join {link} --profile bo --name Bo {trust}"), "a2\nb2\n");
    assert!(guest.contains("Ada wins") && host.finish().success() && !host.stdout().contains("Reconnecting"));
    assert!(user.run(&format!("profile {trust}"), "").contains("against Bo: 1 win"));
}
