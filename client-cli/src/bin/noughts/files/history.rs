//! `games.jsonl`: the games finished on this device, a line each, so that a damaged line loses only itself.

use std::collections::BTreeMap;
use std::io::{Read, Seek, SeekFrom, Write};

use anyhow::{Context, Result, anyhow, ensure};
use noughts_protocol::Player;
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_rules::Seat;
use serde::Serialize;

use super::home::{Home, Versioned, read_if_there};

const FILE: &str = "games.jsonl";
const VERSION: u32 = 1;

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub games: Vec<GameRecord>,
    /// A sentence for each line that couldn't be read.
    pub problems: Vec<String>,
}

impl History {
    pub fn append(home: &Home, record: &GameRecord) -> Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            version: u32,
            #[serde(flatten)]
            record: &'a GameRecord,
        }
        let mut file = home.lock(FILE)?;
        let mut write = || -> Result<()> {
            // A write that was cut short must not take this line with it.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            let line = serde_json::to_string(&Line { version: VERSION, record })?;
            file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())?;
            Ok(file.sync_all()?)
        };
        write().with_context(|| format!("can't write {}", home.path(FILE).display()))
    }

    pub fn read(home: &Home) -> Result<History> {
        let path = home.path(FILE);
        let bytes = read_if_there(&path)?.unwrap_or_default();
        let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).split(|&byte| byte == b'\n');
        let mut history = History::default();
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match read_line(line) {
                Ok(record) => history.games.push(record),
                Err(cause) => {
                    history.problems.push(format!("Line {number} of {} is left out: {cause}.", path.display()))
                }
            }
        }
        Ok(history)
    }

    /// A profile for each person, most games first. On this device a person is their name.
    pub fn profiles(&self) -> Vec<Profile> {
        let mut tallies: BTreeMap<&str, (&Player, BTreeMap<&str, Opponent>)> = BTreeMap::new();
        for GameRecord { players, result, .. } in
            self.games.iter().filter(|game| game.players.x.id != game.players.o.id)
        {
            for seat in Seat::BOTH.into_iter().filter(|&seat| !players[seat].is_computer()) {
                let (player, opponent) = (&players[seat], &players[seat.other()]);
                let (_, opponents) = tallies.entry(&player.id).or_insert((player, BTreeMap::new()));
                let record =
                    opponents.entry(&opponent.id).or_insert_with(|| Opponent::new(opponent.clone(), Tally::default()));
                record.tally += Tally::of(result, seat);
            }
        }
        let profile = |(player, opponents): (&Player, BTreeMap<&str, Opponent>)| {
            let (mut opponents, mut total): (Vec<_>, _) = (opponents.into_values().collect(), Tally::default());
            opponents.iter().for_each(|opponent| total += opponent.tally);
            opponents.sort_by_key(|opponent| !opponent.tally.games());
            Profile::new(player.clone(), total, opponents)
        };
        let mut profiles: Vec<Profile> = tallies.into_values().map(profile).collect();
        profiles.sort_by_key(|profile| !profile.tally.games());
        profiles
    }
}

fn read_line(line: &[u8]) -> Result<GameRecord> {
    let damaged = |_| anyhow!("it is damaged");
    let Versioned { version } = serde_json::from_slice(line).map_err(damaged)?;
    ensure!(version <= VERSION, "it was written by a newer noughts (format {version})");
    serde_json::from_slice(line).map_err(damaged)
}
