//! The JSON routes, and the health checks.

use std::sync::{Arc, LazyLock};

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, Path, Query, Request, State};

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use noughts_engine::Level;
use noughts_protocol::api::{Analysis, GamePage, GameRecord, Positions, Profile, RoomDetails, VariantInfo};
use noughts_protocol::{Error, ErrorKind, RoomCode};
use noughts_rules::Variant;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use super::App;
use super::accept::Peer;
use super::addresses::Address;
use super::refused::{Refused, not_found};
use crate::identity;
use crate::store::{self, GameNumber, PATIENCE};

const USUAL_PAGE: i64 = 20;
const MAX_PAGE: i64 = 100;
const MAX_LINK_BYTES: usize = 300;

type Answer<T> = Result<Json<T>, Refused>;

pub(super) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/api/variants", get(variants))
        .route("/api/schema", get(schema))
        .route("/api/qr", get(qr))
        .route("/api/rooms/{code}", get(room))
        .route("/api/games/{id}", get(game))
        .route("/api/games/{id}/positions", get(positions))
        .route("/api/games/{id}/analysis", get(analysis))
        .route("/api/players/{id}", get(profile))
        .route("/api/players/{id}/games", get(games))
        .route_layer(middleware::from_fn_with_state(app.clone(), meter))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .fallback(async || not_found("There is nothing at this address."))
}

/// A game's or a player's id, from the path.
struct Id(String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id, Refused> {
        let id = Path::<String>::from_request_parts(parts, state).await.ok().filter(|id| identity::could_be_id(id));
        id.map(|Path(id)| Id(id)).ok_or_else(|| not_found("That isn't the id of a game or a player."))
    }
}

async fn meter(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = app.addresses.client(peer.ip(), request.headers());
    request.extensions_mut().insert(address);
    let response = match app.addresses.allow_api_request(address) {
        Ok(()) => next.run(request).await,
        Err(limited) => Refused(limited).into_response(),
    };
    response.extensions().get().inspect(|&&kind| app.hub.metrics.refused(kind));
    ([(CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff")], response).into_response()
}

async fn ready(State(app): State<Arc<App>>) -> Result<&'static str, Refused> {
    let works = tokio::time::timeout(PATIENCE / 2, app.hub.timekeeper.store_works()).await;
    if works == Ok(true) { Ok("ok\n") } else { Err(store::unavailable().into()) }
}

async fn variants() -> Json<Vec<VariantInfo>> {
    let describe = |&variant| VariantInfo::new(variant, Level::of(variant).iter().map(Level::to_string).collect());
    Json(Variant::ALL.iter().map(describe).collect())
}

async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| noughts_protocol::schema().to_string());
    ([(CONTENT_TYPE, "application/json")], SCHEMA.as_str())
}

#[derive(Deserialize)]
struct QrQuery {
    link: String,
}

/// Only the page knows the address that it was reached by, so it names the link. No room is looked up.
async fn qr(query: Result<Query<QrQuery>, QueryRejection>) -> Result<impl IntoResponse, Refused> {
    let unfit = || {
        Error::new(ErrorKind::BadMessage, format!("Pass a room's link, of at most {MAX_LINK_BYTES} bytes, as ?link="))
    };
    let link = query.ok().map(|query| query.0.link).filter(|link| link.len() <= MAX_LINK_BYTES).ok_or_else(unfit)?;
    link.parse::<RoomCode>()?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], QrCode::new(link).map_err(|_| unfit())?.render::<svg::Color>().build()))
}

async fn room(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    code: Result<Path<String>, PathRejection>,
) -> Answer<Box<RoomDetails>> {
    let code = code.map(|Path(code)| code).unwrap_or_default().parse()?;
    app.addresses.allow_guess(address)?;
    let details = app.hub.details(code).await;
    app.addresses.count_guess(address, &details);
    Ok(Json(details?))
}

async fn game(State(app): State<Arc<App>>, Id(id): Id) -> Answer<GameRecord> {
    let record = store::patiently(app.hub.store.game(&id)).await?;
    record.map(Json).ok_or_else(|| not_found(&format!("No finished game has the id {id}.")))
}

async fn positions(app: State<Arc<App>>, id: Id) -> Answer<Positions> {
    let Json(record) = game(app.clone(), id).await?;
    Ok(Json(app.hub.thinkers.positions(record).await?))
}

async fn analysis(app: State<Arc<App>>, id: Id) -> Answer<Analysis> {
    let Json(record) = game(app.clone(), id).await?;
    Ok(Json(app.hub.thinkers.review(record).await?))
}

async fn profile(State(app): State<Arc<App>>, Id(id): Id) -> Answer<Profile> {
    store::patiently(app.hub.store.profile(&id)).await?.map(Json).ok_or_else(no_games)
}

#[derive(Deserialize)]
struct PageQuery {
    before: Option<GameNumber>,
    limit: Option<i64>,
}

async fn games(
    State(app): State<Arc<App>>,
    Id(id): Id,
    query: Result<Query<PageQuery>, QueryRejection>,
) -> Answer<GamePage> {
    let unfit = || {
        Error::new(ErrorKind::BadMessage, format!("`before` is a page's `next`, and `limit` is from 1 to {MAX_PAGE}."))
    };
    let Query(PageQuery { before, limit }) = query.map_err(|_| unfit())?;
    let limit = Some(limit.unwrap_or(USUAL_PAGE)).filter(|limit| (1..=MAX_PAGE).contains(limit)).ok_or_else(unfit)?;
    // One more, to learn whether there is a next page.
    let mut games = store::patiently(app.hub.store.games_of(&id, before.unwrap_or(GameNumber::MAX), limit + 1)).await?;
    if games.is_empty() && before.is_none() {
        return Err(no_games());
    }
    let mut page = GamePage::default();
    if games.len() as i64 > limit {
        games.pop();
        page.next = games.last().map(|(number, _)| number.to_string());
    }
    page.games = games.into_iter().map(|(_, record)| record).collect();
    Ok(Json(page))
}

fn no_games() -> Refused {
    not_found("That player hasn't finished a game against anyone here.")
}
