//! Bringing PostgreSQL's schema up to date.

use anyhow::{Context, Result, ensure};
use tokio_postgres::Client;

/// Each entry takes a database from its index as version to the next. Released entries never change.
const MIGRATIONS: &[&str] =
    &[include_str!("version_1.sql"), include_str!("version_2.sql"), include_str!("version_3.sql")];

pub(super) async fn migrate(client: &mut Client) -> Result<()> {
    let encoding: String = client.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
    ensure!(
        encoding == "UTF8",
        "the database's encoding is {encoding}; create one with ENCODING 'UTF8', to hold any name"
    );
    let transaction = client.transaction().await?;
    // Nodes that start together take turns. The number is "NGHT".
    transaction
        .batch_execute(
            "SET LOCAL statement_timeout = 0; SET LOCAL enable_seqscan = on; SELECT pg_advisory_xact_lock(1313294420)",
        )
        .await?;
    let query = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'noughts' AND tablename = 'format')";
    if !transaction.query_one(query, &[]).await?.try_get::<_, bool>(0)? {
        // `IF NOT EXISTS` would need the right to create a schema, even where it is there already.
        if transaction.query_opt("SELECT FROM pg_namespace WHERE nspname = 'noughts'", &[]).await?.is_none() {
            let advice =
                "can't create its schema; have an administrator run CREATE SCHEMA noughts AUTHORIZATION this_role";
            transaction.batch_execute("CREATE SCHEMA noughts").await.context(advice)?;
        }
        let create = "CREATE TABLE noughts.format (version integer NOT NULL); INSERT INTO noughts.format VALUES (0)";
        transaction.batch_execute(create).await?;
    }
    let version: i32 = transaction.query_one("SELECT version FROM noughts.format", &[]).await?.try_get(0)?;
    let (version, known) = (usize::try_from(version)?, MIGRATIONS.len());
    ensure!(
        version <= known,
        "it has format version {version}, newer than this server's {known}; upgrade noughts-server"
    );
    for migration in &MIGRATIONS[version..] {
        transaction.batch_execute(migration).await?;
        transaction.batch_execute("UPDATE noughts.format SET version = version + 1").await?;
    }
    Ok(transaction.commit().await?)
}
