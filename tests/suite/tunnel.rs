//! `--tunnel`, with a script in place of `cloudflared`. The browser's tests put a proxy behind theirs.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use noughts_tests::peer::Peer;
use noughts_tests::process::{Process, Signal, free_port, program};
use noughts_tests::terminal::User;
use rustix::process::{Pid, kill_process, test_kill_process};
use serde_json::json;
use tempfile::TempDir;

const ADDRESS: &str = "https://four-plain-words-here.trycloudflare.com";

struct Host {
    folder: TempDir,
    port: u16,
}

impl Host {
    /// The server's `PATH` holds this script and nothing else, so no real tunnel can start.
    fn with_cloudflared(script: &str) -> Host {
        let host = Host { folder: tempfile::tempdir().unwrap(), port: free_port() };
        let path = host.folder.path().join("cloudflared");
        fs::write(&path, format!("#!/bin/sh\necho $$ > pid\nexec >&2\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
        host
    }

    fn with_a_tunnel() -> Host {
        Host::with_cloudflared(&format!(
            "echo 'INF Tunnels are subject to the Terms of Use (https://www.cloudflare.com/website-terms/)'
             echo 'INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |'
             echo 'INF |  {ADDRESS}        |'
             echo 'ERR dest=/r/ABCDEF | https://planted.trycloudflare.com |'
             exec /bin/sleep 600"
        ))
    }

    fn command(&self) -> Command {
        let mut command = program("noughts-server");
        command.args(["--tunnel", "--listen", &format!("127.0.0.1:{}", self.port), "--data-dir", "data"]);
        command.env("PATH", self.folder.path()).current_dir(&self.folder);
        command
    }

    fn start(&self, flags: &[&str]) -> Process {
        let mut server = Process::start(self.command().args(flags));
        server.wait_for("loses nothing");
        server
    }

    fn cloudflared(&self) -> Pid {
        Pid::from_raw(fs::read_to_string(self.folder.path().join("pid")).unwrap().trim().parse().unwrap()).unwrap()
    }
}

fn stop(mut server: Process) {
    server.signal(Signal::TERM);
    assert!(server.finish().success() && !server.stderr().contains("ABCDEF"), "{}", server.stderr());
}

#[test]
fn invitations_carry_the_tunnels_address_and_the_tunnel_ends_with_the_server() {
    let (host, user) = (Host::with_a_tunnel(), User::default());
    let server = host.start(&[]);
    assert!(server.stdout().contains(&format!("Play in a browser:   {ADDRESS}\n")));
    let mut terminal = user.start(&format!("create --server 127.0.0.1:{}", host.port), "");
    assert!(terminal.wait_for("Waiting").contains(&format!("{ADDRESS}/r/")));
    stop(server);
    assert!(test_kill_process(host.cloudflared()).is_err());
}

#[test]
fn one_visitor_uses_up_only_their_own_limits() {
    let host = Host::with_a_tunnel();
    let server = host.start(&[]);
    // Cloudflare adds the visitor's address after whatever the visitor sent.
    let visit = |claimed: u8, real: &str| Peer::forwarded_for(host.port, Some(&format!("192.0.2.{claimed},{real}")));
    let _greedy: Vec<_> = (0..50).map(|claimed| visit(claimed, "203.0.113.1").hello("Eve", None)).collect();
    assert_eq!(visit(50, "203.0.113.1").answer()["error"], json!("rate_limited"));
    visit(0, "203.0.113.2").hello("Bo", None).create();
    Peer::connect(host.port).hello("Ada", None).create();
    stop(server);
}

#[test]
fn a_tunnel_that_is_missing_fails_or_dies_is_named() {
    let failure = |mut server: Process| {
        assert_eq!(server.finish().code(), Some(1));
        server.stderr()
    };
    let host = Host::with_cloudflared("echo 'failed to request quick Tunnel: https://api.trycloudflare.com/tunnel'");
    assert!(
        failure(Process::start(&mut host.command())).contains("opened no tunnel; it last said \"failed to request")
    );
    fs::remove_file(host.folder.path().join("cloudflared")).unwrap();
    assert!(failure(Process::start(&mut host.command())).contains("needs the program cloudflared"));

    let host = Host::with_a_tunnel();
    let server = host.start(&[]);
    kill_process(host.cloudflared(), Signal::KILL).unwrap();
    assert!(failure(server).contains("cloudflared has stopped"));
}
