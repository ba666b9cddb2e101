//! The server inside someone else's axum app.

use std::net::SocketAddr;

use axum::Router;
use axum::routing::get;
use noughts_server::{Config, Server, Storage};
use noughts_tests::server;
use noughts_tests::terminal::User;

#[test]
fn it_plays_under_a_sub_path_and_gives_its_folder_back() {
    let (runtime, folder) = (tokio::runtime::Runtime::new().unwrap(), tempfile::tempdir().unwrap());
    let start = || runtime.block_on(Server::start(Config::new(Storage::folder(folder.path()))));
    let noughts = start().unwrap();
    assert!(noughts.address().is_none() && start().err().unwrap().to_string().contains("another noughts-server"));

    let site = Router::new().route("/", get("our club")).nest_service("/club/games", noughts.router());
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let port = listener.local_addr().unwrap().port();
    runtime.spawn(axum::serve(listener, site.into_make_service_with_connect_info::<SocketAddr>()).into_future());

    assert_eq!(server::get(port, "/").1, "our club");
    assert_eq!(
        ["/club/games", "/club/games/", "/club/games/r/K7M2QX"].map(|path| server::get(port, path).0),
        [307, 200, 200]
    );
    let played =
        User::default().run(&format!("create --computer easy --server 127.0.0.1:{port}/club/games"), "b2\nresign\n");
    assert!(played.contains("resigned"), "{played}");

    runtime.block_on(noughts.shutdown());
    runtime.block_on(start().unwrap().shutdown());
}
