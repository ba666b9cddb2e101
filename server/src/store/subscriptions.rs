//! Where each device takes Web Push messages. A subscription belongs to a token, and goes when that stops working.

use noughts_protocol::{Error, PlayerId, PushSubscription};

use super::database::{Statement, sql, to_json};
use super::query::Store;

impl Store {
    /// Replaces a device's subscription, or ends it. Returns `false` if its token has been revoked.
    pub async fn subscribe(
        &self,
        token_id: &str,
        player_id: &PlayerId,
        subscription: Option<&PushSubscription>,
    ) -> Result<bool, Error> {
        // A browser that has signed in again has a new token and the same subscription, and must not be sent two of each.
        let document = subscription.map(to_json);
        let delete = "DELETE FROM subscriptions WHERE player = $2 AND (token = $1 OR document = $3)";
        let mut statements = vec![sql!(delete, token_id, player_id, document)];
        statements.extend(
            document.map(|text| sql!("INSERT INTO subscriptions VALUES ($1, $2, $3)", token_id, player_id, text)),
        );
        self.write_for(token_id, statements).await
    }

    pub async fn subscriptions_of(&self, player_id: &PlayerId) -> Result<Vec<PushSubscription>, Error> {
        let documents =
            self.read_values::<String>(sql!("SELECT document FROM subscriptions WHERE player = $1", player_id));
        Ok(documents.await?.iter().filter_map(|text| serde_json::from_str(text).ok()).collect())
    }

    pub async fn delete_subscription(
        &self,
        player_id: &PlayerId,
        subscription: &PushSubscription,
    ) -> Result<(), Error> {
        let delete = "DELETE FROM subscriptions WHERE player = $1 AND document = $2";
        self.write(vec![sql!(delete, player_id, to_json(subscription))]).await.map(drop)
    }

    /// A passer-by's subscription goes once they have neither a stored name nor a seat.
    pub async fn delete_subscriptions_of_forgotten_players(&self) -> Result<(), Error> {
        let delete = "DELETE FROM subscriptions WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)
                      AND NOT EXISTS (SELECT 1 FROM rooms WHERE x = player) AND NOT EXISTS (SELECT 1 FROM rooms WHERE o = player)";
        self.write(vec![sql!(delete)]).await.map(drop)
    }
}

/// Every write that revokes a token ends with this. The player is named by their id, or by that of a working token.
pub(super) fn delete_revoked_subscriptions(player_or_token_id: &str) -> Statement {
    let delete = "DELETE FROM subscriptions WHERE player = coalesce((SELECT player FROM tokens WHERE id = $1), $1)
                  AND EXISTS (SELECT 1 FROM tokens WHERE id = token AND tokens.player IS NULL)";
    sql!(delete, player_or_token_id)
}
