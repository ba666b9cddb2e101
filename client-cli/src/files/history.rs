//! `games.jsonl`: the games finished on this device, a line each, so that a damaged line loses only itself.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{Read, Seek, SeekFrom, Write};

use anyhow::{Context, Result, anyhow, ensure};
use noughts_engine::Level;
use noughts_protocol::PlayerId;
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_rules::Seat;

use super::home::{Home, Versioned};

const FILE: &str = "games.jsonl";
const VERSION: u32 = 1;

#[derive(Default)]
pub struct History {
    /// The games, oldest first.
    pub games: Vec<GameRecord>,
    /// A sentence for each line that couldn't be read.
    pub problems: Vec<String>,
}

impl History {
    pub fn append(home: &Home, record: &GameRecord) -> Result<()> {
        let line = serde_json::to_string(&Versioned { version: VERSION, content: record })?;
        if let Some(mut files) = home.memory() {
            return Ok(writeln!(files.entry(FILE.into()).or_default(), "{line}")?);
        }
        let mut file = home.open_exclusive(FILE)?;
        let mut write = || -> Result<()> {
            // A write that was cut short must not take this line with it.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())?;
            Ok(file.sync_all()?)
        };
        write().with_context(|| format!("can't write {}", home.path(FILE).display()))
    }

    pub fn read(home: &Home) -> Result<History> {
        let path = home.path(FILE);
        let bytes = home.read_bytes(FILE)?.unwrap_or_default();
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
        let mut games_of: BTreeMap<&PlayerId, Vec<(&GameRecord, Seat)>> = BTreeMap::new();
        for game in self.games.iter().filter(|game| game.counted && game.players.x.id != game.players.o.id) {
            for seat in Seat::BOTH.into_iter().filter(|&seat| !game.players[seat].is_computer()) {
                games_of.entry(&game.players[seat].id).or_default().push((game, seat));
            }
        }
        let mut profiles: Vec<Profile> = games_of.values().filter_map(|games| profile(games)).collect();
        profiles.sort_by_key(|profile| Reverse(profile.tally.games()));
        profiles
    }
}

/// Adds up one person's games, each of which comes with the seat that they had.
fn profile(games: &[(&GameRecord, Seat)]) -> Option<Profile> {
    let mut total = Tally::default();
    let mut variants: BTreeMap<String, Tally> = BTreeMap::new();
    let mut opponents: BTreeMap<&PlayerId, Opponent> = BTreeMap::new();
    for &(game, seat) in games {
        let (tally, opponent) = (Tally::of(&game.result, seat), &game.players[seat.other()]);
        total += tally;
        *variants.entry(game.variant.clone()).or_default() += tally;
        opponents
            .entry(&opponent.id)
            .or_insert_with(|| Opponent { player: opponent.clone(), tally: Tally::default() })
            .tally += tally;
    }
    let mut opponents: Vec<_> = opponents.into_values().collect();
    opponents.sort_by_key(|opponent| Reverse(opponent.tally.games()));
    let &(game, seat) = games.first()?;
    let (player, best_levels) = (game.players[seat].clone(), best_levels(games));
    Some(Profile { player, tally: total, win_rate: total.win_rate(), opponents, variants, best_levels })
}

fn best_levels(games: &[(&GameRecord, Seat)]) -> BTreeMap<String, String> {
    let beaten = |&(game, seat): &(&GameRecord, Seat)| {
        let id = game.players[seat.other()].id.computer_level().filter(|_| game.result.winner == Some(seat))?;
        let strength = Level::of(game.variant.parse().ok()?).iter().position(|level| level.id() == id)?;
        Some((strength, game.variant.clone(), id.to_owned()))
    };
    let mut weakest_first: Vec<_> = games.iter().filter_map(beaten).collect();
    weakest_first.sort();
    let mut best = BTreeMap::new();
    best.extend(weakest_first.into_iter().map(|(_, variant, level)| (variant, level)));
    best
}

fn read_line(line: &[u8]) -> Result<GameRecord> {
    let damaged = |_| anyhow!("it is damaged");
    let Versioned { version, content: () } = serde_json::from_slice(line).map_err(damaged)?;
    ensure!(version <= VERSION, "it was written by a newer noughts (format {version})");
    serde_json::from_slice(line).map_err(damaged)
}
