//! A group's ratings and results, and the write that adds one event to them.

use std::collections::{BTreeMap, HashMap};

use noughts_protocol::{Error, PlayerId, RoomCode};
use noughts_room::event::Place;
use serde::{Deserialize, Serialize};

use crate::store::database::{sql, to_json};
use crate::store::query::Store;

/// One player's Glicko-2 rating at one game in one group. The field names are part of the database's format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u64,
    /// The rating after each of the latest events in which they played, oldest first.
    pub history: Vec<i32>,
}

/// A group's event that has finished, and is yet to be rated.
#[derive(Deserialize)]
pub(crate) struct UnratedEvent {
    pub group: RoomCode,
    pub id: String,
    /// How many events the group has had rated so far.
    pub periods: u32,
}

/// All that one event adds to its group.
pub(crate) struct RatingPeriod {
    pub variant: String,
    pub ratings: HashMap<PlayerId, Rating>,
    pub places: Vec<(PlayerId, Place)>,
}

/// The points that each player scored, by the number of the event's rating period.
pub(crate) type Register = HashMap<PlayerId, HashMap<u32, u64>>;

impl Store {
    /// The oldest event that waits to be rated in each group, or in this one alone.
    pub async fn unrated_events(&self, group: Option<RoomCode>) -> Result<Vec<UnratedEvent>, Error> {
        let select = "SELECT group_code, min(event), periods
                      FROM group_events CROSS JOIN events CROSS JOIN groups
                      WHERE period IS NULL AND (group_code = $1 OR $1 IS NULL) AND id = event AND is_finished = 1
                        AND groups.code = group_code AND is_deleted = 0
                      GROUP BY group_code, periods";
        self.read(sql!(select, group)).await
    }

    /// Every rating in a group, or only those at one game, by the game's id.
    pub async fn ratings(
        &self,
        group: RoomCode,
        variant: Option<&str>,
    ) -> Result<BTreeMap<String, HashMap<PlayerId, Rating>>, Error> {
        let select =
            "SELECT variant, player, document FROM ratings WHERE group_code = $1 AND (variant = $2 OR $2 IS NULL)";
        let mut ratings = BTreeMap::<_, HashMap<_, _>>::new();
        for (variant, player_id, text) in self.read::<(String, PlayerId, String)>(sql!(select, group, variant)).await? {
            let rating = serde_json::from_str(&text).map_err(anyhow::Error::from);
            let rating = self.intact(rating, || format!("a rating in group {group}"))?;
            ratings.entry(variant).or_default().insert(player_id, rating);
        }
        Ok(ratings)
    }

    /// Stores an event's ratings, and marks it as rated, in one write. It is refused if any event of the group has been
    /// rated since `unrated` was read, so each event counts once, and on top of the one before.
    pub async fn add_rating_period(&self, unrated: &UnratedEvent, period: &RatingPeriod) -> Result<bool, Error> {
        let (group, number) = (unrated.group, unrated.periods + 1);
        let count =
            "UPDATE groups SET periods = $2 WHERE code = $1 AND periods + 1 = $2 AND is_deleted = 0 RETURNING 1";
        let mark = "UPDATE group_events SET period = $2 WHERE event = $1 AND period IS NULL RETURNING 1";
        // An erased player has no row in `players`, and neither has the id that stands for them in the event.
        let rate = "INSERT INTO ratings SELECT $1, $2, id, $4 FROM players WHERE id = $3
                    ON CONFLICT (group_code, variant, player) DO UPDATE SET document = $4";
        let place = "INSERT INTO group_results SELECT $1, id, $3, $4, $5 FROM players WHERE id = $2";
        let mut statements = vec![sql!(count, group, number).required(), sql!(mark, unrated.id, number).required()];
        statements
            .extend(period.ratings.iter().map(|(id, rating)| sql!(rate, group, period.variant, id, to_json(rating))));
        statements.extend(period.places.iter().map(|(id, own)| sql!(place, group, id, number, own.rank, own.points)));
        self.write(statements).await
    }

    /// Who came first with any points in each of this range of rating periods.
    pub async fn group_winners(&self, group: RoomCode, from: u32, to: u32) -> Result<Vec<(u32, PlayerId)>, Error> {
        let select = "SELECT events.period, player FROM group_events AS events CROSS JOIN group_results AS results
                      WHERE events.group_code = $1 AND events.period BETWEEN $2 AND $3
                        AND results.group_code = $1 AND results.period = events.period AND place = 1 AND points > 0";
        self.read(sql!(select, group, from, to)).await
    }

    pub async fn register(&self, group: RoomCode) -> Result<Register, Error> {
        // Each member's results come as one text, since a large group has a million of them.
        let select = "SELECT player, (SELECT string_agg(period || ':' || points, ' ') FROM group_results
                                      WHERE player = members.player AND group_code = $1)
                      FROM members WHERE group_code = $1";
        let result = |text: &str| {
            let (period, points) = text.split_once(':')?;
            Some((period.parse().ok()?, points.parse().ok()?))
        };
        let rows = self.read::<(PlayerId, Option<String>)>(sql!(select, group)).await?;
        let results = |text: Option<String>| text.unwrap_or_default().split(' ').filter_map(result).collect();
        Ok(rows.into_iter().map(|(player_id, text)| (player_id, results(text))).collect())
    }
}
