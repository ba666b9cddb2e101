//! Secrets of the server's own, which are the same on every node and after a restart.

use noughts_protocol::Error;

use super::database::sql;
use super::health::unavailable;
use super::query::Store;

impl Store {
    /// Gives the secret of this name, and makes it if there is none yet. Of two nodes that both do so, the first wins.
    pub async fn secret(&self, name: &str, make: impl FnOnce() -> String) -> Result<String, Error> {
        let read = || self.read_value(sql!("SELECT value FROM secrets WHERE name = $1", name));
        if let Some(secret) = read().await? {
            return Ok(secret);
        }
        self.write(vec![sql!("INSERT INTO secrets VALUES ($1, $2) ON CONFLICT DO NOTHING", name, make())]).await?;
        read().await?.ok_or_else(unavailable)
    }
}
