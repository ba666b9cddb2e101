//! The client crate, as the author of a bot meets it.

use std::process::Command;

use noughts_tests::process::{Process, cargo};
use noughts_tests::server::TestServer;
use serde_json::{Value, json};

#[test]
fn the_example_bot_joins_by_link_and_plays_to_the_end() {
    let build = ["build", "--quiet", "--workspace", "--example", "bot", "--message-format", "json"];
    let built = String::from_utf8(cargo().args(build).output().unwrap().stdout).unwrap();
    let mut artifacts = built.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let example = artifacts.find(|artifact| artifact["target"]["name"] == "bot").unwrap();

    let server = TestServer::start();
    let mut host = server.player("Ada").create();
    let link = format!("{}/r/{}", server.url(), host.code);
    let mut bot = Process::start(Command::new(example["executable"].as_str().unwrap()).arg(link));
    host.until(|state| state["status"] == "playing");
    host.send(host.moving("b2"));
    assert_eq!(host.until(|state| state["ply"] == 2)["players"]["o"]["name"], "Random bot");
    host.send(json!({"type": "resign"}));
    assert!(bot.finish().success());
    assert_eq!(bot.stdout(), "I won.\n");
}

#[test]
fn a_bot_builds_no_terminal_command_line_or_engine() {
    let tree = cargo().args(["tree", "--package", "noughts-client", "--edges", "normal"]).output().unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    assert!(tree.contains("noughts-protocol"), "{tree}");
    for heavy in ["ratatui", "crossterm", "clap", "noughts-engine", "aws-lc"] {
        assert!(!tree.contains(heavy), "{heavy}");
    }
}
