//! What a finished game adds to its players' profiles, in either kind of database.

use noughts_protocol::Player;
use noughts_protocol::api::{GameRecord, Tally};
use noughts_rules::Seat;

/// One player's part.
pub(super) struct Credit<'a> {
    pub player: &'a Player,
    /// Computers have totals only. Their lists would hold everyone's games.
    pub is_listed: bool,
    pub tally: Tally,
    /// The player's rows in `tallies` that it is added to: none if the game isn't counted.
    pub rows: Vec<String>,
}

/// In `tallies`, the `opponent` of a player's totals, and the start of that of their totals for one game.
pub(super) const TOTALS: &str = "";
pub(super) const VARIANT_PREFIX: &str = "/";

pub(super) fn credits(record: &GameRecord) -> impl Iterator<Item = Credit<'_>> {
    let is_solo = record.players.x.id == record.players.o.id;
    Seat::BOTH.into_iter().take(if is_solo { 1 } else { 2 }).map(move |seat| {
        let (player, opponent) = (&record.players[seat], &record.players[seat.other()]);
        let mut rows = Vec::new();
        if record.counted && !is_solo {
            rows = vec![TOTALS.to_owned(), format!("{VARIANT_PREFIX}{}", record.variant)];
            rows.extend((!player.is_computer()).then(|| opponent.id.clone()));
            rows.extend(opponent.is_computer().then(|| format!("{VARIANT_PREFIX}{}/{}", record.variant, opponent.id)));
        }
        Credit { player, is_listed: !player.is_computer(), tally: Tally::of(&record.result, seat), rows }
    })
}
