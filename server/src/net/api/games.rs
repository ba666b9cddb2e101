//! Games under way, and finished games.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use noughts_protocol::api::{GameRecord, RoomDetails};
use noughts_protocol::{Error, ErrorKind};

use super::{Answer, Id, Shared, json};
use crate::limits::Quota;
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::{Refused, not_found};
use crate::rooms::RoomView;

type Code = Result<Path<String>, PathRejection>;

async fn find_room(app: &App, quota: &Quota, code: Code) -> Result<RoomView, Error> {
    let code = code.map(|Path(code)| code).unwrap_or_default().parse()?;
    quota.unknown_codes.check()?;
    let found = app.rooms.read(code).await;
    // A page asks for a room first, so a whole class would spend its address's guesses on an event's right code.
    let is_missing = found.as_ref().is_err_and(|error| error.kind == ErrorKind::RoomNotFound);
    if is_missing && with_read_permit(quota, app.store.kind_of(code)).await?.is_none() {
        quota.count_guess(&found);
    }
    found
}

pub(super) async fn room(State(app): Shared, Caller(quota): Caller, code: Code) -> Answer<RoomDetails> {
    let RoomView { state, game } = find_room(&app, &quota, code).await?;
    Ok(Json(RoomDetails::new(state, &game)))
}

pub(super) async fn room_positions(
    State(app): Shared,
    Caller(quota): Caller,
    code: Code,
) -> Result<impl IntoResponse, Refused> {
    let RoomView { state, game } = find_room(&app, &quota, code).await?;
    Ok(json(with_read_permit(&quota, app.compute.positions(quota.address, || Ok(game), state.position.result)).await?))
}

pub(super) async fn find_game(app: &App, quota: &Quota, id: &str) -> Result<GameRecord, Refused> {
    with_read_permit(quota, app.store.game(id))
        .await?
        .ok_or_else(|| not_found(&format!("No finished game has the id {id}.")))
}

pub(super) async fn game(State(app): Shared, Caller(quota): Caller, Id(id): Id) -> Answer<GameRecord> {
    find_game(&app, &quota, &id).await.map(Json)
}

pub(super) async fn game_positions(
    State(app): Shared,
    Caller(quota): Caller,
    Id(id): Id,
) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &quota, &id).await?;
    let result = Some(record.result.clone());
    Ok(json(with_read_permit(&quota, app.compute.positions(quota.address, move || record.game(), result)).await?))
}

pub(super) async fn analysis(
    State(app): Shared,
    Caller(quota): Caller,
    Id(id): Id,
) -> Result<impl IntoResponse, Refused> {
    let record = find_game(&app, &quota, &id).await?;
    Ok(json(app.compute.clone().analysis(quota.address, record).await?))
}
