//! Finished games as files.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use noughts_records::{Format, Record};
use noughts_rules::PerSeat;
use serde::Deserialize;

use super::games::find_game;
use super::{Id, Shared, unfit};
use crate::net::app::Caller;
use crate::net::refused::Refused;

#[derive(Deserialize)]
pub(super) struct RecordQuery {
    format: String,
}

pub(super) async fn record(
    State(app): Shared,
    Caller(quota): Caller,
    Id(id): Id,
    query: Result<Query<RecordQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Refused> {
    let format: Format = query.map(|query| query.0.format).unwrap_or_default().parse().map_err(unfit)?;
    let stored = find_game(&app, &quota, &id).await?;
    let names = PerSeat::from_fn(|seat| stored.players[seat].name.clone());
    let text = noughts_records::write(&Record::new(stored.game()?, Some(names), Some(stored.result)), format)
        .map_err(unfit)?;
    let download = format!("attachment; filename=\"noughts-{id}.{}\"", format.extension());
    Ok(([(CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()), (CONTENT_DISPOSITION, download)], text))
}
