//! Secrets of the server's own, which are the same on every node and after a restart.

use noughts_protocol::Error;

use super::database::sql;
use super::health::unavailable;
use super::query::Store;

impl Store {
    /// Gives the secret of this name, and makes it if there is none yet. Of two nodes that both do so, the first wins.
    pub async fn secret(&self, name: &str, make: impl FnOnce() -> String) -> Result<String, Error> {
        if let Some(secret) = self.read_secret(name).await? {
            return Ok(secret);
        }
        self.write(vec![sql!("INSERT INTO secrets VALUES ($1, $2) ON CONFLICT DO NOTHING", name, make())]).await?;
        self.read_secret(name).await?.ok_or_else(unavailable)
    }

    pub async fn read_secret(&self, name: &str) -> Result<Option<String>, Error> {
        self.read_value(sql!("SELECT value FROM secrets WHERE name = $1", name)).await
    }

    pub async fn replace_secret(&self, name: &str, value: &str) -> Result<(), Error> {
        let replace = sql!(
            "INSERT INTO secrets VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            name,
            value
        );
        self.write(vec![replace]).await.map(drop)
    }
}
