//! A site of your own with noughts at `/games/`: `cargo run -p noughts-server --example embed`.

use std::net::SocketAddr;

use axum::Router;
use axum::response::Html;
use axum::routing::get;
use noughts_server::{Config, Server, Storage};
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let noughts = Server::start(Config::new(Storage::folder(folder.path()))).await?;
    let site = Router::new()
        .route("/", get(Html("<h1>Our club</h1><a href=games/>Play</a>")))
        .nest_service("/games", noughts.router());

    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("Open http://{}/", listener.local_addr()?);
    tokio::select! {
        served = axum::serve(listener, site.into_make_service_with_connect_info::<SocketAddr>()) => served?,
        interrupted = tokio::signal::ctrl_c() => interrupted?,
    }
    noughts.shutdown().await;
    Ok(())
}
