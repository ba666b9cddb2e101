//! Reaching PostgreSQL, and bringing its schema up to date.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use deadpool_postgres::{Manager, Pool};
use tokio_postgres::config::Host;
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::tls;

/// Each entry takes a database from its index as version to the next. Released entries never change.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];
const CONNECTIONS: usize = 4;

/// Every query here is a look-up by key, and a plan made while a table was empty must not say otherwise.
const SETTINGS: &str = "-c statement_timeout=4s -c idle_in_transaction_session_timeout=10s \
    -c default_transaction_isolation=read\\ committed -c plan_cache_mode=force_generic_plan \
    -c enable_seqscan=off -c enable_mergejoin=off -c jit=off";

/// Two pools, so that a queue of reads delays no commit and no heartbeat. No error here quotes the URL.
pub(super) async fn connect(url: &str, ca: Option<&Path>) -> Result<[Pool; 2]> {
    // The driver knows only `require`, and with our TLS set-up that verifies the certificate and its name.
    let url = url.replace("sslmode=verify-full", "sslmode=require").replace("sslmode=verify-ca", "sslmode=require");
    let mut config: Config = url.parse().map_err(|_| {
        anyhow!("--postgres can't be read; write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE?sslmode=require")
    })?;
    // Offering TLS and then accepting its absence protects nothing, and fails on a stock self-signed certificate.
    if config.get_ssl_mode() == tokio_postgres::config::SslMode::Prefer {
        config.ssl_mode(tokio_postgres::config::SslMode::Disable);
    }
    let options = format!("{SETTINGS} {}", config.get_options().unwrap_or_default());
    config.options(options).application_name("noughts").connect_timeout(Duration::from_secs(3));
    let place = match config.get_hosts().first() {
        Some(Host::Tcp(host)) => format!(" at {host}:{}", config.get_ports().first().unwrap_or(&5432)),
        _ => String::new(),
    };
    let tls = MakeRustlsConnect::new(tls::client_config(ca)?);
    let pool = || Pool::builder(Manager::new(config.clone(), tls.clone())).max_size(CONNECTIONS).build();
    let pools = [pool()?, pool()?];
    let prepare = async {
        let mut client = tokio::time::timeout(Duration::from_secs(10), pools[0].get()).await.context("no answer")??;
        migrate(&mut client).await
    };
    prepare.await.with_context(|| format!("can't use PostgreSQL{place}"))?;
    Ok(pools)
}

async fn migrate(client: &mut Client) -> Result<()> {
    let transaction = client.transaction().await?;
    // Nodes that start together take turns. The number is "NGHT".
    transaction.batch_execute("SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(1313294420)").await?;
    let query = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'noughts' AND tablename = 'format')";
    if !transaction.query_one(query, &[]).await?.try_get::<_, bool>(0)? {
        let create = "CREATE SCHEMA IF NOT EXISTS noughts; CREATE TABLE noughts.format (version integer NOT NULL);
                      INSERT INTO noughts.format VALUES (0)";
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
