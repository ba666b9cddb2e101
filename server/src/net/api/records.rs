//! Games as files: writing a finished one, and reading any.

use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use noughts_protocol::Cause;
use noughts_protocol::api::{Line, ReadGame, ReadGames};
use noughts_records::{Format, MAX_BYTES, Record};
use noughts_rules::{Opening, PerSeat};
use serde::Deserialize;
use tokio::time::timeout;

use super::games::find_game;
use super::{Id, Shared, bad_query, json, unfit};
use crate::net::app::Caller;
use crate::net::refused::Refused;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);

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
    let record = Record { opening: stored.opening, ..Record::new(stored.game()?, Some(names), Some(stored.result)) };
    let text = noughts_records::write(&record, format).map_err(unfit)?;
    let download = format!("attachment; filename=\"noughts-{id}.{}\"", format.extension());
    Ok(([(CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()), (CONTENT_DISPOSITION, download)], text))
}

#[derive(Deserialize)]
pub(super) struct FileQuery {
    /// Its ending settles what the contents leave open.
    name: Option<String>,
    variant: Option<String>,
}

pub(super) async fn read(
    State(app): Shared,
    Caller(quota): Caller,
    request: Request,
) -> Result<impl IntoResponse, Refused> {
    let Query(FileQuery { name, variant }) = Query::try_from_uri(request.uri())
        .map_err(|_| bad_query("Pass the file's `name`, and perhaps a `variant`."))?;
    let variant = variant.as_deref().map(str::parse).transpose()?;
    let too_large =
        || unfit("That file is larger than 1 MiB, which is the most that is read.").because(Cause::FileTooLarge);
    // A stated length is refused before any of the file is sent.
    if request.body().size_hint().lower() > MAX_BYTES {
        return Err(too_large().into());
    }
    // The file is taken in only on this address's turn, which bounds the memory that it can have held.
    let _turn = quota.uploads.acquire().await;
    let sent = timeout(UPLOAD_TIMEOUT, to_bytes(request.into_body(), MAX_BYTES as usize)).await;
    let bytes = sent.map_err(|_| bad_query("The file took over 30 seconds to arrive."))?.map_err(|_| too_large())?;
    let read = move || {
        let games = noughts_records::read_all(&bytes, name.unwrap_or_default(), variant);
        let games = games.map_err(|cause| unfit(format!("That can't be read: {cause}.")))?;
        Ok(ReadGames { games: games.into_iter().map(describe).collect() })
    };
    Ok(json(app.compute.read_file(quota.address, read).await?))
}

fn describe(record: Result<Record, noughts_records::Error>) -> ReadGame {
    match record {
        Ok(Record { game, opening, names, result, problem }) => ReadGame {
            line: Some(Line { opening: Some(opening).filter(|&opening| opening != Opening::Free), ..Line::of(&game) }),
            opening,
            names,
            result,
            problem,
        },
        Err(cause) => ReadGame { problem: Some(cause.to_string()), ..ReadGame::default() },
    }
}
