//! The browser page. `npm run build` makes it from `web/`, and the binary carries it.

use std::io::Write;
use std::sync::OnceLock;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header::{
    ACCEPT, ACCEPT_ENCODING, ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
    HOST, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::refused::not_found;

// This defines `FILES`, each a name and its content, and their `VERSION`. It also defines `LANGUAGES`, each a tag and
// what is said in it to a browser without JavaScript.
include!("../../web/built/files.rs");

const HTML: &str = include_str!("../../web/index.html");
const WORKER: &str = include_str!("../../web/built/service-worker.js");

/// The manifest of this address has no `start_url`, so an iPhone's Home Screen keeps the address, and the link code in it.
const HOME_SCREEN_PATH: &str = "/link/home-screen";

/// Each file is compressed when it is first asked for.
static GZIPPED: [OnceLock<Vec<u8>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// What a chat app shows for a link. It says nothing of the room or the players, so serving it looks nothing up.
#[derive(Clone, Copy)]
struct Preview {
    title: &'static str,
    description: &'static str,
}

const HOME: Preview =
    Preview { title: "noughts", description: "Tic-tac-toe with three pieces each and no draws, and its relatives." };
const ROOM: Preview =
    Preview { title: "Play me at noughts", description: "Your seat is waiting. Tap to play, with no sign-up." };
const GAME: Preview =
    Preview { title: "A game of noughts", description: "Step through the moves, and see where it was decided." };
const EVENT: Preview =
    Preview { title: "A noughts event", description: "Tap to enter, or to see the standings. There is no sign-up." };
const GROUP: Preview =
    Preview { title: "A noughts group", description: "Tap to join a class or a club. There is no sign-up." };
const PUZZLE: Preview = Preview { title: "A noughts puzzle", description: "Find the move that forces a win." };
const ANALYSIS: Preview =
    Preview { title: "A noughts position", description: "Play both sides, and see what the engine makes of it." };

const SCREENS: [(&str, Preview); 11] = [
    ("/r", ROOM),
    ("/R", ROOM),
    ("/g", GAME),
    ("/G", GAME),
    ("/e", EVENT),
    ("/E", EVENT),
    ("/c", GROUP),
    ("/C", GROUP),
    ("/link", HOME),
    ("/puzzle", PUZZLE),
    ("/analysis", ANALYSIS),
];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = |preview| get(async move |uri: Uri, request: HeaderMap| page(preview, &uri, &request));
    let mut routes = Router::new().route("/", page(HOME)).route("/assets/{version}/{name}", get(asset));
    routes = routes.route("/service-worker.js", get(service_worker));
    // Whatever a chat app did to the end of a link, the page opens, and then mends it or says what is wrong.
    for (start, preview) in SCREENS {
        for end in ["", "/", "/{*rest}"] {
            routes = routes.route(&format!("{start}{end}"), page(preview));
        }
    }
    routes
}

/// A person gets the page, which offers a way on. A program gets an error that it can read.
pub(super) async fn unknown_address(uri: Uri, request: HeaderMap) -> Response {
    let accepted = request.get(ACCEPT).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if accepted.starts_with("text/html") && !uri.path().starts_with("/api/") {
        (StatusCode::NOT_FOUND, page(HOME, &uri, &request)).into_response()
    } else {
        not_found("There is nothing at this address.").into_response()
    }
}

/// The page finds everything from a relative `<base>`, so it works under any sub-path without being told of it.
fn page(preview: Preview, uri: &Uri, request: &HeaderMap) -> Response {
    let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
    let manifest = if uri.path() == HOME_SCREEN_PATH { "home-screen.webmanifest" } else { "manifest.webmanifest" };
    let (language, needs_javascript) = likely_language(request);
    let html = HTML
        .replace("{{language}}", language)
        .replace("{{needs-javascript}}", needs_javascript)
        .replace("{{manifest}}", manifest)
        .replace("{{root}}", &root)
        .replace("{{assets}}", &format!("assets/{VERSION}"))
        .replace("{{title}}", preview.title)
        .replace("{{description}}", preview.description);
    let headers = [
        (CONTENT_TYPE, "text/html; charset=utf-8"),
        (CONTENT_SECURITY_POLICY, &content_policy(request)),
        // It names the assets' version, so it must not outlive an upgrade.
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Language"),
        // The address holds a room's code.
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, html).into_response()
}

/// The page makes the choice. This guess lets a browser fetch the sentences while it is still fetching the script.
fn likely_language(request: &HeaderMap) -> (&'static str, &'static str) {
    fn primary(tag: &str) -> &str {
        tag.split(['-', ';']).next().unwrap_or_default().trim()
    }
    let spoken = |wanted| LANGUAGES.iter().find(|(tag, _)| primary(tag).eq_ignore_ascii_case(primary(wanted)));
    let accepted = request.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // Browsers list their languages from the most wanted.
    *accepted.split(',').chain(["en"]).find_map(spoken).expect("the page speaks English")
}

/// A worker's scope is the folder that it is served from, so it is at the page's root, and has no version in its address.
async fn service_worker(request: HeaderMap) -> Response {
    let headers = [
        (CONTENT_TYPE, content_type("service-worker.js")),
        (CONTENT_SECURITY_POLICY, &content_policy(&request)),
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, WORKER.replace("{{assets}}", &format!("assets/{VERSION}"))).into_response()
}

/// Older versions of Safari don't count a WebSocket as `'self'`, so the host is named too.
fn content_policy(request: &HeaderMap) -> String {
    let is_plain = |host: &&str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte));
    let host = request.get(HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; \
         connect-src 'self'{sockets}; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    )
}

/// Another version's file is not found, which is how an open page learns of an upgrade.
async fn asset(path: Result<Path<(String, String)>, PathRejection>, request: HeaderMap) -> Response {
    let name = path.ok().and_then(|Path((version, name))| (version == VERSION).then_some(name));
    let Some(index) = name.and_then(|wanted| FILES.iter().position(|&(name, _)| name == wanted)) else {
        return ([(CACHE_CONTROL, "no-store")], not_found("There is no such file.")).into_response();
    };
    let (name, plain) = FILES[index];
    let gzipped = GZIPPED[index].get_or_init(|| gzip(plain)).as_slice();
    let headers = [
        (CONTENT_TYPE, content_type(name)),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (VARY, "Accept-Encoding"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if accepts_gzip(&request) && gzipped.len() < plain.len() {
        (headers, [(CONTENT_ENCODING, "gzip")], gzipped).into_response()
    } else {
        (headers, plain).into_response()
    }
}

fn gzip(plain: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("writing to memory can't fail")
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
