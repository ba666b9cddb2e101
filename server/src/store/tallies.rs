//! Profiles: what a finished game adds to its players' totals, and reading those totals back.
//!
//! A row of `tallies` holds a player's wins, losses and draws. Its `opponent` column says which games it covers:
//!
//! | `opponent` | games |
//! |---|---|
//! | empty | all of them |
//! | `/classic` | those of one variant |
//! | `/classic/computer-hard` | those of one variant against one computer |
//! | a player's id | those against that player |

use std::collections::BTreeMap;

use noughts_engine::Level;
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_protocol::{Error, Name, Player, PlayerId};
use noughts_rules::Seat;

use super::database::sql;
use super::games::{BATCH, DELETED_PLAYER};
use super::query::Store;

/// A profile lists this many opponents.
const MAX_OPPONENTS: i64 = 200;

/// What one finished game adds to one of its players' records.
pub(super) struct PlayerResult<'a> {
    pub player: &'a Player,
    pub tally: Tally,
    /// The `opponent` of each row that the tally is added to. There are none if the game isn't counted.
    pub rows: Vec<String>,
}

/// Gives a result for each of a game's players, or just one if someone played against themselves.
pub(super) fn results_of(record: &GameRecord) -> impl Iterator<Item = PlayerResult<'_>> {
    let is_solo = record.players.x.id == record.players.o.id;
    Seat::BOTH.into_iter().take(if is_solo { 1 } else { 2 }).map(move |seat| {
        let (player, opponent) = (&record.players[seat], &record.players[seat.other()]);
        let mut rows = Vec::new();
        if record.counted && !is_solo {
            rows = vec![String::new(), format!("/{}", record.variant)];
            rows.extend((!player.is_computer()).then(|| opponent.id.to_string()));
            rows.extend(opponent.is_computer().then(|| format!("/{}/{}", record.variant, opponent.id)));
        }
        PlayerResult { player, tally: Tally::of(&record.result, seat), rows }
    })
}

impl Store {
    /// `None` for a player who has finished no counted game.
    pub async fn profile(&self, player_id: &PlayerId) -> Result<Option<Profile>, Error> {
        // The rows that are about no one opponent sort before any player's id.
        let select = "SELECT opponent, (SELECT name FROM players WHERE id = $1), wins, losses, draws
                      FROM tallies WHERE player = $1 AND opponent < '0'
                      UNION ALL
                      SELECT opponent, (SELECT name FROM players WHERE id = top.opponent), wins, losses, draws
                      FROM (SELECT opponent, wins, losses, draws FROM tallies WHERE player = $1 AND opponent >= '0'
                            ORDER BY wins + losses + draws DESC, opponent LIMIT $2) AS top";
        let rows: Vec<(String, Option<Name>, u64, u64, u64)> =
            self.read(sql!(select, player_id, MAX_OPPONENTS)).await?;
        let (mut own, mut opponents, mut variants) = (None, Vec::new(), BTreeMap::new());
        let mut best_levels = BTreeMap::<String, Level>::new();
        for (key, name, wins, losses, draws) in rows {
            let tally = Tally { wins, losses, draws };
            match key.split('/').collect::<Vec<_>>()[..] {
                [""] => own = Some((named(player_id.clone(), name), tally)),
                ["", variant] => drop(variants.insert(variant.to_owned(), tally)),
                ["", variant, computer] => {
                    let level = PlayerId::from(computer).computer_level().and_then(|level| level.parse().ok());
                    if let Some(level) = level.filter(|_| wins > 0) {
                        let best = best_levels.entry(variant.to_owned()).or_insert(level);
                        *best = level.max(*best);
                    }
                }
                _ => opponents.push(Opponent { player: named(key.into(), name), tally }),
            }
        }
        opponents.sort_by(|a, b| (b.tally.games(), &a.player.id).cmp(&(a.tally.games(), &b.player.id)));
        Ok(own.map(|(player, tally)| Profile {
            player,
            tally,
            win_rate: tally.win_rate(),
            opponents,
            variants,
            best_levels: best_levels.into_iter().map(|(variant, level)| (variant, level.to_string())).collect(),
        }))
    }

    /// Deletes a player's totals. Their opponents keep their own totals against them, under the id `alias`.
    pub async fn delete_tallies(&self, player_id: &PlayerId, alias: &PlayerId) -> Result<(), Error> {
        let some = "SELECT opponent FROM tallies WHERE player = $1 LIMIT $2";
        let pass_on = "INSERT INTO tallies SELECT player, $3, wins, losses, draws FROM tallies
                       WHERE player = $1 AND opponent = $2 ON CONFLICT (player, opponent) DO UPDATE
                       SET wins = tallies.wins + excluded.wins, losses = tallies.losses + excluded.losses,
                           draws = tallies.draws + excluded.draws";
        let delete = "DELETE FROM tallies WHERE player = $1 AND opponent = $2";
        while let opponents @ [_, ..] = &self.read_values::<String>(sql!(some, player_id, BATCH)).await?[..] {
            let statements = opponents.iter().flat_map(|opponent| {
                [
                    sql!(pass_on, opponent, player_id, alias),
                    sql!(delete, opponent, player_id),
                    sql!(delete, player_id, opponent),
                ]
            });
            self.write(statements.collect()).await?;
        }
        Ok(())
    }
}

/// Computers and erased players have no row in `players`, and so no stored name.
fn named(id: PlayerId, stored_name: Option<Name>) -> Player {
    match id.computer_level() {
        Some(level) => Player::computer(level),
        None => Player::new(id, stored_name.unwrap_or_else(|| DELETED_PLAYER.parse().unwrap_or_default())),
    }
}
