//! An event's standings and pairings, by its code or, for good, by its id.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use noughts_protocol::api::PairingPage;
use noughts_protocol::{EventState, Standing};
use serde::Deserialize;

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
        let Ok(Caller(account)) = Caller::from_request_parts(parts, app).await;
        if let Ok(Id(id)) = Id::from_request_parts(parts, app).await
            && id.len() >= SHORTEST_ID
        {
            return Ok(Found {
                view: with_read_permit(&account, app.events.command(&id, Command::Read)).await?,
                shows_codes: false,
            });
        }
        let code =
            Path::<String>::from_request_parts(parts, app).await.map(|path| path.0).unwrap_or_default().parse()?;
        account.unknown_codes.check()?;
        let found = with_read_permit(&account, app.events.with_code(code)).await;
        account.count_guess(&found);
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
    player: Option<String>,
}

pub(super) async fn pairings(
    State(app): Shared,
    Caller(account): Caller,
    Found { view, shows_codes }: Found,
    Page { before, limit }: Page,
    query: Result<Query<PairingQuery>, QueryRejection>,
) -> Answer<PairingPage> {
    let Query(PairingQuery { round, player }) =
        query.map_err(|_| bad_query("`round` is a number, and `player` an id."))?;
    let (event, mut page) = (&view.event, PairingPage::default());
    // Nobody has the index after the last.
    let entrant = player.map(|id| event.index_of(&id).unwrap_or(event.entrants.len()));
    // Later pairings may name entrants whom this view lacks. One more than the limit tells if there is a next page.
    let before = before.unwrap_or(i64::MAX).min(i64::from(event.pairings_made) + 1);
    let filter = PairingFilter { round, entrant, before, limit: limit + 1 };
    let mut found = with_read_permit(&account, app.store.pairings(&event.id, filter)).await?;
    if found.len() as i64 > limit {
        found.pop();
        page.next = found.last().map(|(number, _)| number.to_string());
    }
    page.pairings = found.into_iter().filter_map(|(_, pairing)| event.describe(pairing)).collect();
    page.pairings.iter_mut().for_each(|pairing| pairing.room = pairing.room.filter(|_| shows_codes));
    Ok(Json(page))
}

pub(super) async fn standings(Found { view, .. }: Found) -> impl IntoResponse {
    // Without the byte order mark, Excel misreads names that aren't ASCII.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}rank,name,points,wins,draws,losses,byes,tiebreak\r\n"));
    for Standing { rank, player, points, tally, byes, tiebreak, .. } in view.standings.iter().map(|row| &row.standing) {
        let name = player.name.as_str();
        let quote = if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
        let row = (rank, format!("{quote}{name}"), points, tally.wins, tally.draws, tally.losses, byes, tiebreak);
        file.serialize(row).expect("a row is plain data");
    }
    let headers =
        [(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, "attachment; filename=\"standings.csv\"")];
    (headers, file.into_inner().expect("it is written to memory"))
}
