//! The JSON routes, and the health checks.

mod events;
mod practice;

use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use noughts_engine::Level;
use noughts_protocol::api::{GamePage, GameRecord, Profile, RoomDetails, VariantInfo};
use noughts_protocol::{Error, ErrorKind, Link, State as RoomState};
use noughts_rules::{Game, Variant};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use tower_http::cors::{AllowOrigin, Any, CorsLayer};

use super::app::{App, Caller};
use super::meter::{in_turn, meter};
use super::refused::{Refused, not_found};
use crate::limits::Account;
use crate::store::{GameNumber, unavailable};

const USUAL_PAGE: i64 = 20;
const MAX_PAGE: i64 = 100;
const MAX_LINK_BYTES: usize = 300;
const MAX_BODY_BYTES: usize = 4096;

type Answer<T> = Result<Json<T>, Refused>;
type Shared = State<Arc<App>>;

pub(super) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let mut api = Router::new()
        .route("/api/variants", get(variants))
        .route("/api/schema", get(schema))
        .route("/api/parse", post(parse))
        .route("/api/qr", get(qr_of_query).post(qr_of_body))
        .route("/api/rooms/{code}", get(room))
        .route("/api/rooms/{code}/positions", get(room_positions))
        .route("/api/games/{id}", get(game))
        .route("/api/games/{id}/positions", get(game_positions))
        .route("/api/games/{id}/analysis", get(analysis))
        .route("/api/players/{id}", get(profile))
        .route("/api/players/{id}/games", get(games))
        .route("/api/games/{id}/record", get(practice::record))
        .route("/api/puzzle", get(practice::puzzle))
        .route("/api/puzzle/try", get(practice::try_move))
        .route("/api/events/{code}", get(events::event))
        .route("/api/events/{code}/pairings", get(events::pairings))
        .route("/api/events/{code}/standings.csv", get(events::standings))
        .route_layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .route_layer(middleware::from_fn_with_state(app.clone(), meter));
    let origins = app.config.allowed_origins.clone();
    if !origins.is_empty() {
        let allowed = AllowOrigin::predicate(move |origin, _| origins.iter().any(|allowed| origin == allowed));
        api = api.route_layer(CorsLayer::new().allow_origin(allowed).allow_methods(Any).allow_headers([CONTENT_TYPE]));
    }
    api.route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .fallback(async || not_found("There is nothing at this address."))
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

async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| noughts_protocol::schema().to_string());
    json(Bytes::from_static(SCHEMA.as_bytes()))
}

/// The text is the body, because it may hold a link code, which no URL may. Nothing is looked up.
async fn parse(body: Result<Bytes, BytesRejection>) -> Answer<Link> {
    let too_long = |_| Error::new(ErrorKind::BadCode, "That is too long to be a code or a link.");
    Ok(Json(String::from_utf8_lossy(&body.map_err(too_long)?).parse()?))
}

#[derive(Deserialize)]
struct QrQuery {
    link: String,
}

async fn qr_of_query(query: Result<Query<QrQuery>, QueryRejection>) -> Result<impl IntoResponse, Refused> {
    qr(query.ok().map(|query| query.0.link))
}

async fn qr_of_body(body: Result<Bytes, BytesRejection>) -> Result<impl IntoResponse, Refused> {
    qr(body.ok().map(|body| String::from_utf8_lossy(&body).into_owned()))
}

/// Only the page knows the address that it was reached by, so it names the link. Nothing is looked up.
fn qr(link: Option<String>) -> Result<impl IntoResponse, Refused> {
    let unfit = || {
        Error::new(
            ErrorKind::BadMessage,
            format!("Pass a link of at most {MAX_LINK_BYTES} bytes, as ?link= or the body."),
        )
    };
    let link = link.filter(|link| link.len() <= MAX_LINK_BYTES).ok_or_else(unfit)?;
    link.parse::<Link>()?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], QrCode::new(link).map_err(|_| unfit())?.render::<svg::Color>().build()))
}

type Code = Result<Path<String>, PathRejection>;

async fn find_room(app: &App, account: &Account, code: Code) -> Result<(RoomState, Game), Error> {
    let code = code.map(|Path(code)| code).unwrap_or_default().parse()?;
    account.unknown_codes.check()?;
    let found = app.rooms.read(code).await;
    account.count_guess(&found);
    found
}

async fn room(State(app): Shared, Caller(account): Caller, code: Code) -> Answer<RoomDetails> {
    let (state, game) = find_room(&app, &account, code).await?;
    Ok(Json(RoomDetails::new(state, &game)))
}

async fn room_positions(State(app): Shared, Caller(account): Caller, code: Code) -> Result<impl IntoResponse, Refused> {
    let (state, game) = find_room(&app, &account, code).await?;
    Ok(json(in_turn(&account, app.compute.positions(account.address, || Ok(game), state.position.result)).await?))
}

async fn find_game(app: &App, account: &Account, id: &str) -> Result<GameRecord, Refused> {
    in_turn(account, app.store.game(id)).await?.ok_or_else(|| not_found(&format!("No finished game has the id {id}.")))
}

async fn game(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Answer<GameRecord> {
    find_game(&app, &account, &id).await.map(Json)
}

async fn game_positions(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &account, &id).await?;
    let result = Some(record.result.clone());
    Ok(json(in_turn(&account, app.compute.positions(account.address, move || record.game(), result)).await?))
}

async fn analysis(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &account, &id).await?;
    Ok(json(app.compute.clone().analysis(account.address, record).await?))
}

async fn profile(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Answer<Profile> {
    in_turn(&account, app.store.profile(&id)).await?.map(Json).ok_or_else(no_games)
}

#[derive(Deserialize)]
struct PageQuery {
    before: Option<i64>,
    limit: Option<i64>,
}

/// Which part of a list, newest first, is asked for.
struct Page {
    before: Option<i64>,
    limit: i64,
}

impl<S: Send + Sync> FromRequestParts<S> for Page {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Page, Refused> {
        let unfit = || bad_query(format!("`before` is a page's `next`, and `limit` is from 1 to {MAX_PAGE}."));
        let Query(PageQuery { before, limit }) = Query::try_from_uri(&parts.uri).map_err(|_| unfit())?;
        let limit =
            Some(limit.unwrap_or(USUAL_PAGE)).filter(|limit| (1..=MAX_PAGE).contains(limit)).ok_or_else(unfit)?;
        Ok(Page { before, limit })
    }
}

async fn games(
    State(app): Shared,
    Caller(account): Caller,
    Id(id): Id,
    Page { before, limit }: Page,
) -> Answer<GamePage> {
    // One more, to learn whether there is a next page.
    let mut games =
        in_turn(&account, app.store.games_of(&id, before.map_or(GameNumber::MAX, GameNumber), limit + 1)).await?;
    if games.is_empty() && before.is_none() {
        return Err(no_games());
    }
    let mut page = GamePage::default();
    if games.len() as i64 > limit {
        games.pop();
        page.next = games.last().map(|game| game.number.0.to_string());
    }
    page.games = games.into_iter().map(|game| game.record).collect::<Result<_, _>>()?;
    Ok(Json(page))
}

fn json(body: Bytes) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], body)
}

fn bad_query(cause: impl ToString) -> Error {
    Error::new(ErrorKind::BadMessage, cause.to_string())
}

fn no_games() -> Refused {
    not_found("That player hasn't finished a game against anyone here.")
}
