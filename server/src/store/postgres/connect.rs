//! Reaching PostgreSQL, and bringing its schema up to date.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use deadpool_postgres::{Manager, Pool};
use tokio_postgres::Client;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::{self, Settings};
use crate::store::tls;

/// Each entry takes a database from its index as version to the next. Released entries never change.
const MIGRATIONS: &[&str] =
    &[include_str!("version_1.sql"), include_str!("version_2.sql"), include_str!("version_3.sql")];
const CONNECTIONS: usize = 4;

/// Every query here is a look-up by key, and a plan made while a table was empty must not say otherwise.
const SETTINGS: &str = "-c statement_timeout=4s -c idle_in_transaction_session_timeout=10s \
    -c default_transaction_isolation=read\\ committed -c plan_cache_mode=force_generic_plan \
    -c enable_seqscan=off -c enable_mergejoin=off -c jit=off -c search_path=noughts";

/// No error here quotes the URL.
pub(super) async fn connect(url: &str, ca: Option<&Path>) -> Result<[Pool; 2]> {
    let environment = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let Settings { mut config, verification, roots } = url::read(url, ca, environment)?;
    let options = format!("{SETTINGS} {}", config.get_options().unwrap_or_default());
    config.options(options).application_name("noughts").connect_timeout(Duration::from_secs(3));
    let place = match config.get_hosts().first() {
        Some(Host::Tcp(host)) => format!(" at {host}:{}", config.get_ports().first().unwrap_or(&5432)),
        _ => String::new(),
    };
    let tls = MakeRustlsConnect::new(tls::client_config(roots.as_deref(), verification)?);
    let pool = || Pool::builder(Manager::new(config.clone(), tls.clone())).max_size(CONNECTIONS).build();
    let pools = [pool()?, pool()?];
    let prepare = async {
        let mut client = tokio::time::timeout(Duration::from_secs(10), pools[0].get()).await.context("no answer")??;
        migrate(&mut client).await
    };
    prepare.await.map_err(|cause| {
        let is_untrusted = format!("{cause:#}").contains("certificate");
        let advice = if is_untrusted { " (sslrootcert=FILE names the authority to trust)" } else { "" };
        cause.context(format!("can't use PostgreSQL{place}{advice}"))
    })?;
    Ok(pools)
}

async fn migrate(client: &mut Client) -> Result<()> {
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
