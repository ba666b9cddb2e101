//! Games under way, finished games, and their players' profiles.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use noughts_protocol::api::{GamePage, GameRecord, Profile, RoomDetails};
use noughts_protocol::{Error, ErrorKind, State as RoomState};
use noughts_rules::Game;

use super::{Answer, Id, Page, Shared, json};
use crate::limits::Account;
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::{Refused, not_found};
use crate::store::GameNumber;

type Code = Result<Path<String>, PathRejection>;

async fn find_room(app: &App, account: &Account, code: Code) -> Result<(RoomState, Game), Error> {
    let code = code.map(|Path(code)| code).unwrap_or_default().parse()?;
    account.unknown_codes.check()?;
    let found = app.rooms.read(code).await;
    // A page asks for a room first, so a whole class would spend its address's guesses on an event's right code.
    let is_missing = found.as_ref().is_err_and(|error| error.kind == ErrorKind::RoomNotFound);
    if is_missing && with_read_permit(account, app.store.event_with_code(code)).await?.is_none() {
        account.count_guess(&found);
    }
    found
}

pub(super) async fn room(State(app): Shared, Caller(account): Caller, code: Code) -> Answer<RoomDetails> {
    let (state, game) = find_room(&app, &account, code).await?;
    Ok(Json(RoomDetails::new(state, &game)))
}

pub(super) async fn room_positions(
    State(app): Shared,
    Caller(account): Caller,
    code: Code,
) -> Result<impl IntoResponse, Refused> {
    let (state, game) = find_room(&app, &account, code).await?;
    Ok(json(
        with_read_permit(&account, app.compute.positions(account.address, || Ok(game), state.position.result)).await?,
    ))
}

pub(super) async fn find_game(app: &App, account: &Account, id: &str) -> Result<GameRecord, Refused> {
    with_read_permit(account, app.store.game(id))
        .await?
        .ok_or_else(|| not_found(&format!("No finished game has the id {id}.")))
}

pub(super) async fn game(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Answer<GameRecord> {
    find_game(&app, &account, &id).await.map(Json)
}

pub(super) async fn game_positions(
    State(app): Shared,
    Caller(account): Caller,
    Id(id): Id,
) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &account, &id).await?;
    let result = Some(record.result.clone());
    Ok(json(with_read_permit(&account, app.compute.positions(account.address, move || record.game(), result)).await?))
}

pub(super) async fn analysis(
    State(app): Shared,
    Caller(account): Caller,
    Id(id): Id,
) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &account, &id).await?;
    Ok(json(app.compute.clone().analysis(account.address, record).await?))
}

pub(super) async fn profile(State(app): Shared, Caller(account): Caller, Id(id): Id) -> Answer<Profile> {
    with_read_permit(&account, app.store.profile(&id)).await?.map(Json).ok_or_else(no_games)
}

pub(super) async fn games(
    State(app): Shared,
    Caller(account): Caller,
    Id(id): Id,
    Page { before, limit }: Page,
) -> Answer<GamePage> {
    // One more, to learn whether there is a next page.
    let mut games =
        with_read_permit(&account, app.store.games_of(&id, before.map_or(GameNumber::MAX, GameNumber), limit + 1))
            .await?;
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

fn no_games() -> Refused {
    not_found("That player hasn't finished a game against anyone here.")
}
