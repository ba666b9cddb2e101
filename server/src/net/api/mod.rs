//! The list of JSON routes, and what they share.

mod events;
mod games;
mod groups;
mod links;
mod players;
mod puzzles;
mod records;
mod spreadsheet;
mod study;

use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use noughts_engine::Level;
use noughts_protocol::api::{PushInfo, VariantInfo};
use noughts_protocol::{Error, ErrorKind};
use noughts_rules::Variant;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tower_http::cors::{AllowOrigin, Any, CorsLayer};

use super::app::App;
use super::meter::meter;
use super::refused::{Refused, not_found};
use crate::store::unavailable;

const USUAL_PAGE: i64 = 20;
const MAX_PAGE: i64 = 100;
const MAX_BODY_BYTES: usize = 4096;
const MAX_CLASS_LIST_BYTES: usize = 256 * 1024;

type Answer<T> = Result<Json<T>, Refused>;
type Shared = State<Arc<App>>;

pub(super) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let mut api = Router::new()
        .route("/api/variants", get(variants))
        .route("/api/schema", get(schema))
        .route("/api/push", get(push_key))
        .route("/api/parse", post(links::parse))
        .route("/api/qr", get(links::qr_of_query).post(links::qr_of_body))
        .route("/api/rooms/{code}", get(games::room))
        .route("/api/rooms/{code}/positions", get(games::room_positions))
        .route("/api/games/{id}", get(games::game))
        .route("/api/games/{id}/positions", get(games::game_positions))
        .route("/api/games/{id}/analysis", get(games::analysis))
        .route("/api/players/{id}", get(players::profile))
        .route("/api/players/{id}/games", get(players::games))
        .route("/api/players/{id}/events", get(players::events))
        .route("/api/games/{id}/record", get(records::record))
        .route("/api/puzzle", get(puzzles::puzzle))
        .route("/api/puzzle/try", get(puzzles::try_move))
        .route("/api/events/{code}", get(events::event))
        .route("/api/events/{code}/pairings", get(events::pairings))
        .route("/api/events/{code}/standings.csv", get(events::standings))
        .route("/api/groups/{code}", get(groups::page))
        .route("/api/groups/{code}/ladder.csv", get(groups::register))
        .route_layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .route(
            "/api/groups/{code}/class-list",
            post(groups::class_list).layer(DefaultBodyLimit::max(MAX_CLASS_LIST_BYTES)),
        )
        .route("/api/positions", post(study::positions).layer(DefaultBodyLimit::max(study::MAX_LINE_BYTES)))
        .route("/api/study", post(study::study).layer(DefaultBodyLimit::max(study::MAX_LINE_BYTES)))
        .route("/api/course", post(study::course).layer(DefaultBodyLimit::max(study::MAX_LINE_BYTES)))
        .route("/api/records", post(records::read))
        .route_layer(middleware::from_fn_with_state(app.clone(), meter));
    let origins = app.config.allowed_origins.clone();
    if !origins.is_empty() {
        let allowed = AllowOrigin::predicate(move |origin, _| origins.iter().any(|allowed| origin == allowed));
        api = api.route_layer(
            CorsLayer::new().allow_origin(allowed).allow_methods(Any).allow_headers([AUTHORIZATION, CONTENT_TYPE]),
        );
    }
    api.route("/healthz", get(async || "ok\n")).route("/readyz", get(ready))
}

/// A game's or a player's id, from the path.
struct Id(String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id, Refused> {
        let could_be_id =
            |text: &str| text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let id = Path::<String>::from_request_parts(parts, state).await.ok().filter(|id| could_be_id(id));
        id.map(|Path(id)| Id(id)).ok_or_else(|| not_found("That isn't the id of a game or a player."))
    }
}

async fn ready(State(app): Shared) -> Result<&'static str, Refused> {
    if app.store.is_ready().await { Ok("ok\n") } else { Err(unavailable().into()) }
}

async fn variants() -> Json<Vec<VariantInfo>> {
    let describe = |&variant| VariantInfo::new(variant, Level::of(variant).iter().map(Level::to_string).collect());
    Json(Variant::ALL.iter().map(describe).collect())
}

async fn push_key(State(app): Shared) -> Answer<PushInfo> {
    Ok(Json(PushInfo { public_key: app.push.public_key().await? }))
}

async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| noughts_protocol::schema().to_string());
    json(Bytes::from_static(SCHEMA.as_bytes()))
}

#[derive(Deserialize)]
struct PageQuery<Key> {
    before: Option<Key>,
    limit: Option<i64>,
}

/// Which part of a list, newest first, is asked for. `Key` is what the list is ordered by.
struct Page<Key> {
    before: Option<Key>,
    limit: i64,
}

impl<Key> Page<Key> {
    /// One row more than the page holds is read, to learn whether another page follows.
    fn rows_to_read(&self) -> i64 {
        self.limit + 1
    }

    /// Cuts the rows that were read to the page's length. If another page follows, gives this one's last row.
    fn cut<'a, Row>(&self, rows: &'a mut Vec<Row>) -> Option<&'a Row> {
        let has_more = rows.len() as i64 > self.limit;
        rows.truncate(self.limit as usize);
        rows.last().filter(|_| has_more)
    }
}

impl<Key: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Page<Key> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Page<Key>, Refused> {
        let unfit = || bad_query(format!("`before` is a page's `next`, and `limit` is from 1 to {MAX_PAGE}."));
        let Query(PageQuery { before, limit }) = Query::try_from_uri(&parts.uri).map_err(|_| unfit())?;
        let limit =
            Some(limit.unwrap_or(USUAL_PAGE)).filter(|limit| (1..=MAX_PAGE).contains(limit)).ok_or_else(unfit)?;
        Ok(Page { before, limit })
    }
}

fn json(body: Bytes) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], body)
}

fn bad_query(cause: impl ToString) -> Error {
    Error::new(ErrorKind::BadMessage, cause.to_string())
}

fn unfit(cause: impl ToString) -> Error {
    Error::new(ErrorKind::BadOptions, cause.to_string())
}
