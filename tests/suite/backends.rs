//! Reaching PostgreSQL and NATS: URLs, several hosts, and what the log says when something is wrong.

use std::net::TcpListener;
use std::process::Command;

use noughts_tests::eventually;
use noughts_tests::peer::play;
use noughts_tests::process::{Process, free_port, program};
use noughts_tests::server::ServerProcess;
use noughts_tests::services::{Backends, PASSWORD};
use serde_json::json;

fn stats(url: &str) -> Command {
    let mut command = program("noughts-server");
    command.args(["admin", "stats", "--postgres", url]);
    command
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn urls_work_as_in_libpq_and_a_role_needs_only_its_schema() {
    let backends = Backends::with_own_postgres(true);
    backends.sql(&format!("CREATE ROLE modest LOGIN PASSWORD '{PASSWORD}'"));
    backends.sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    let url =
        backends.postgres_url(backends.postgres_port).replace("noughts:", "modest:").replace("?sslmode=require", "");
    assert!(Process::failure_of(&mut stats(&url)).contains("CREATE SCHEMA noughts AUTHORIZATION"));
    backends.sql("CREATE SCHEMA noughts AUTHORIZATION modest");

    // The certificate is for localhost, and the server insists on TLS.
    let (by_number, ca) = (url.replace("localhost", "127.0.0.1"), backends.authority().display().to_string());
    let with = |url: &str, mode: &str| format!("{url}?sslmode={mode}&sslrootcert={ca}");
    for works in [url.clone(), with(&url, "verify-full"), with(&by_number, "verify-ca"), with(&by_number, "require")] {
        Process::output_of(&mut stats(&works), "");
    }
    assert!(Process::failure_of(&mut stats(&with(&by_number, "verify-full"))).contains("not valid for name"));
    assert!(Process::failure_of(stats(&url).env("PGSSLMODE", "disable")).contains("no encryption"));
    assert!(Process::failure_of(&mut stats(&url.replace("/postgres", "/latin"))).contains("LATIN1"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn trouble_with_nats_is_named() {
    let backends = Backends::with_own_postgres(true);
    let (postgres, nats) =
        (backends.postgres_url(backends.postgres_port).replace("require", "prefer"), backends.nats_url());
    let trust = ["--cluster-ca".to_owned(), backends.authority().display().to_string()];
    for (nats, flags, cause) in [
        (format!("nats://127.0.0.1:{}", free_port()), &trust[..], "can't be reached at its address"),
        (nats.clone(), &[], "TLS with NATS failed"),
        (nats.replace("word", "phrase"), &trust, "refused the user or the password"),
    ] {
        let flags: Vec<_> =
            ["--postgres", &postgres, "--nats", &nats].into_iter().chain(flags.iter().map(String::as_str)).collect();
        let node = ServerProcess::start(&flags);
        eventually(cause, || node.process.stderr().contains(cause));
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_url_that_psql_takes_works_or_is_refused_with_its_cure() {
    let backends = Backends::with_own_postgres(true);
    let required = backends.postgres_url(backends.postgres_port);
    assert!(Process::failure_of(&mut stats(&required)).contains("sslrootcert=FILE"));
    Process::output_of(&mut stats(&required.replace("localhost", "%2Ftmp")), "");

    backends.sql(&format!("CREATE ROLE plain SUPERUSER LOGIN PASSWORD '{PASSWORD}'"));
    Process::output_of(&mut stats(&required.replace("noughts:", "plain:").replace("require", "prefer")), "");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_primary_is_found_behind_a_frozen_host_and_a_standby() {
    let (primary, standby) = (Backends::with_own_postgres(false), Backends::with_own_postgres(false));
    standby.sql("ALTER DATABASE postgres SET default_transaction_read_only = on");
    // The kernel accepts connections to this port, and nothing ever answers them.
    let frozen = TcpListener::bind("127.0.0.1:0").unwrap();
    for first in [frozen.local_addr().unwrap().port(), standby.postgres_port] {
        let url = primary.postgres_url(primary.postgres_port).replace('@', &format!("@127.0.0.1:{first},"));
        let node = ServerProcess::start(&["--postgres", &url, "--nats", &primary.nats_url()]);
        assert_eq!(play(&mut node.pair(), "a1 a2")["ply"], 2);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs PostgreSQL and NATS"]
fn idle_connections_to_postgres_are_kept_alive_within_a_minute() {
    let backends = Backends::with_own_postgres(false);
    let _node = backends.node(&[]);
    let remote = format!("0100007F:{:04X}", backends.postgres_port);
    eventually("a connection with a keepalive timer", || {
        let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let rows = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|row| row[2] == remote);
        // Timer 2 is the keepalive, and its time is in hundredths of a second.
        let waits: Vec<_> = rows.filter_map(|row| u64::from_str_radix(row[5].strip_prefix("02:")?, 16).ok()).collect();
        assert!(waits.iter().all(|&wait| wait <= 6000), "{waits:?}");
        !waits.is_empty()
    });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_nats_user_who_may_not_use_our_subjects_is_told_which_they_are() {
    let mut backends = Backends::start();
    for (allowed, is_refused) in [("other.>", true), ("noughts.node.*", false)] {
        backends.restrict_nats_to(allowed);
        let [a, b] = [(); 2].map(|()| backends.node(&[]));
        assert_eq!(play(&mut a.pair_with(&b, json!({"type": "create"})), "a1 a2")["ply"], 2);
        eventually("the log to tell", || a.process.stderr().contains("noughts.node.*") == is_refused);
    }
}
