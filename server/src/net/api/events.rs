//! An event's standings and pairings, by its code or, for good, by its id.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use noughts_protocol::api::{Pairing, PairingPage};
use noughts_protocol::{EventState, PlayerId, Standing};
use serde::Deserialize;

use super::spreadsheet::Spreadsheet;
use super::{Answer, Id, Page, Shared, bad_query};
use crate::events::{Command, View};
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::Refused;
use crate::store::PairingFilter;

/// Ids are this long at least, and no code is, however it is spaced.
const SHORTEST_ID: usize = 20;

/// The event that the path names.
pub(super) struct Found {
    view: Arc<View>,
    /// An id is for sharing results, so it must lead to no code.
    shows_codes: bool,
}

impl FromRequestParts<Arc<App>> for Found {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Found, Refused> {
        let Ok(Caller(quota)) = Caller::from_request_parts(parts, app).await;
        if let Ok(Id(id)) = Id::from_request_parts(parts, app).await
            && id.len() >= SHORTEST_ID
        {
            return Ok(Found {
                view: with_read_permit(&quota, app.events.command(&id, Command::Read)).await?,
                shows_codes: false,
            });
        }
        let code =
            Path::<String>::from_request_parts(parts, app).await.map(|path| path.0).unwrap_or_default().parse()?;
        quota.unknown_codes.check()?;
        let found = with_read_permit(&quota, app.events.with_code(code)).await;
        quota.count_guess(&found);
        Ok(Found { view: found?, shows_codes: true })
    }
}

pub(super) async fn event(Found { view, shows_codes }: Found) -> Json<serde_json::Value> {
    let mut state: EventState = view.event.state(&view.standings, usize::MAX, view.made_at);
    state.code = state.code.filter(|_| shows_codes);
    let mut body = serde_json::json!(state);
    body.as_object_mut().map(|fields| fields.remove("me"));
    Json(body)
}

#[derive(Deserialize)]
pub(super) struct PairingQuery {
    round: Option<u32>,
    player: Option<PlayerId>,
}

pub(super) async fn pairings(
    State(app): Shared,
    Caller(quota): Caller,
    Found { view, shows_codes }: Found,
    page: Page<i64>,
    query: Result<Query<PairingQuery>, QueryRejection>,
) -> Answer<PairingPage> {
    let Query(PairingQuery { round, player }) =
        query.map_err(|_| bad_query("`round` is a number, and `player` an id."))?;
    let event = &view.event;
    // A player who never entered is given an index that no pairing has, and so gets an empty list.
    let entrant = player.map(|id| event.index_of(&id).unwrap_or(event.entrants.len()));
    // Pairings made after this view may name entrants whom it lacks, so they are left out.
    let before = page.before.unwrap_or(i64::MAX).min(i64::from(event.pairings_made) + 1);
    let filter = PairingFilter { round, entrant, before, limit: page.rows_to_read() };
    let mut found = with_read_permit(&quota, app.store.pairings(&event.id, filter)).await?;
    let next = page.cut(&mut found).map(|(number, _)| number.to_string());
    let described = found.into_iter().filter_map(|(_, pairing)| event.describe(pairing));
    let pairings = described.map(|pairing| Pairing { room: pairing.room.filter(|_| shows_codes), ..pairing }).collect();
    Ok(Json(PairingPage { pairings, next }))
}

pub(super) async fn standings(Found { view, .. }: Found, mut sheet: Spreadsheet) -> Spreadsheet {
    sheet.add_header(["rank", "name", "points", "wins", "draws", "losses", "byes", "tiebreak"]);
    for Standing { rank, player, points, tally, byes, tiebreak, .. } in view.standings.iter().map(|row| &row.standing) {
        let name = sheet.text(player.name.as_str());
        sheet.add_row((rank, name, points, tally.wins, tally.draws, tally.losses, byes, tiebreak));
    }
    sheet
}
