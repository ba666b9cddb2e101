//! A player's own profile, games and events. Ids are public, so these routes ask for the player's token too.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use noughts_protocol::api::{EventPage, GamePage, Profile};
use noughts_protocol::{ErrorKind, PlayerId};

use super::{Answer, Id, Page, Shared};
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::{Refused, not_found};
use crate::players::Token;
use crate::store::GameNumber;

/// The id of the player whom the path names, if the request carries a working token of theirs.
pub(super) struct OwnId(PlayerId);

impl FromRequestParts<Arc<App>> for OwnId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<OwnId, Refused> {
        let private = || not_found("A player's record is shown only to them. Send `Authorization: Bearer TOKEN`.");
        let Id(id) = Id::from_request_parts(parts, app).await?;
        bearer(parts, app).await?.filter(|own| own.as_str() == id).map(OwnId).ok_or_else(private)
    }
}

/// The player whose working token the request carries, if it carries one.
pub(super) async fn bearer(parts: &mut Parts, app: &Arc<App>) -> Result<Option<PlayerId>, Refused> {
    let Ok(Caller(quota)) = Caller::from_request_parts(parts, app).await;
    let Some(token) = bearer_token(parts) else { return Ok(None) };
    match with_read_permit(&quota, app.players.look_up(&token)).await {
        Ok(player) => Ok(Some(player.id)),
        Err(error) if matches!(error.kind, ErrorKind::BadToken | ErrorKind::NotAllowed) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn bearer_token(parts: &Parts) -> Option<Token> {
    let (scheme, token) = parts.headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::parse(token.trim()).ok().filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

pub(super) async fn profile(State(app): Shared, Caller(quota): Caller, OwnId(id): OwnId) -> Answer<Profile> {
    with_read_permit(&quota, app.store.profile(&id)).await?.map(Json).ok_or_else(no_games)
}

pub(super) async fn games(
    State(app): Shared,
    Caller(quota): Caller,
    OwnId(id): OwnId,
    page: Page<i64>,
) -> Answer<GamePage> {
    let before = page.before.map_or(GameNumber::MAX, GameNumber);
    let mut games = with_read_permit(&quota, app.store.games_of(&id, before, page.rows_to_read())).await?;
    if games.is_empty() && page.before.is_none() {
        return Err(no_games());
    }
    let next = page.cut(&mut games).map(|last| last.number.0.to_string());
    Ok(Json(GamePage { games: games.into_iter().map(|game| game.record).collect::<Result<_, _>>()?, next }))
}

pub(super) async fn events(
    State(app): Shared,
    Caller(quota): Caller,
    OwnId(id): OwnId,
    page: Page<String>,
) -> Answer<EventPage> {
    let read = app.store.event_summaries_of(&id, page.before.as_deref(), page.rows_to_read());
    let mut events = with_read_permit(&quota, read).await?;
    let next = page.cut(&mut events).map(|last| last.id.clone());
    Ok(Json(EventPage { events, next }))
}

fn no_games() -> Refused {
    not_found("That player hasn't finished a game against anyone here.")
}
