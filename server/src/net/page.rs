//! The browser page, from `web/`, which a release build carries inside the binary.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::app::App;
use super::refused::not_found;

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Files;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'self'; form-action 'none'; frame-ancestors 'none'",
    ),
    // A browser asks each time, and usually gets 304, so no file outlives an upgrade.
    (CACHE_CONTROL, "no-cache"),
    // The address holds a room's code.
    (REFERRER_POLICY, "no-referrer"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub(super) fn routes() -> Router<Arc<App>> {
    let pages = ["/", "/r/{code}", "/r/{code}/", "/g/{id}", "/g/{id}/"];
    pages
        .into_iter()
        .fold(Router::new(), |routes, path| routes.route(path, get(page)))
        .route("/assets/{*path}", get(asset))
}

/// The page finds everything from a relative `<base>`, so it works under a proxy's sub-path unawares.
async fn page(uri: Uri) -> Response {
    let Some(file) = Files::get("index.html") else { return not_found("This build has no page.").into_response() };
    let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
    let html = String::from_utf8_lossy(&file.data).replace("{{root}}", &root);
    (HEADERS, [(CONTENT_TYPE, "text/html; charset=utf-8")], html).into_response()
}

async fn asset(Path(path): Path<String>, request: HeaderMap) -> Response {
    let content_type = match path.rsplit_once('.') {
        Some((_, "js")) => Some("text/javascript; charset=utf-8"),
        Some((_, "css")) => Some("text/css; charset=utf-8"),
        Some((_, "svg")) => Some("image/svg+xml"),
        _ => None,
    };
    let Some((content_type, file)) = content_type.zip(Files::get(&path)) else {
        return not_found("There is no such file.").into_response();
    };
    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    // A proxy that compresses puts `W/` before it.
    if request.get(IF_NONE_MATCH).is_some_and(|known| known.as_bytes().ends_with(tag.as_bytes())) {
        return (StatusCode::NOT_MODIFIED, HEADERS, [(ETAG, tag)]).into_response();
    }
    (HEADERS, [(CONTENT_TYPE, content_type), (ETAG, &tag)], file.data).into_response()
}
