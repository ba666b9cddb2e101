//! The analysis board: the positions along any line, and what the engine makes of them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use noughts_protocol::Error;
use noughts_protocol::api::{GameCourse, Line, MoveValue, PositionStudy};
use noughts_rules::Value;

use super::players::bearer;
use super::{Shared, bad_query, json, unfit};
use crate::compute::Work;
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::Refused;

/// More than a full board of 26×26, and than any game of `infinite` that people play.
const MAX_MOVES: usize = 1000;
/// Enough for that many moves.
pub(super) const MAX_LINE_BYTES: usize = 16 * 1024;

type Body = Result<Bytes, BytesRejection>;

/// Stands for a request whose sender, if it names one, isn't playing in an event.
pub(super) struct MayBeHelped;

impl FromRequestParts<Arc<App>> for MayBeHelped {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<MayBeHelped, Refused> {
        if let Some(player_id) = bearer(parts, app).await? {
            app.events.refuse_help_in_a_pairing(&player_id).await?;
        }
        Ok(MayBeHelped)
    }
}

fn line_in(body: Body) -> Result<Line, Error> {
    let too_long = || unfit(format!("A line has at most {MAX_MOVES} moves."));
    let line: Line = serde_json::from_slice(&body.map_err(|_| too_long())?)
        .map_err(|_| bad_query("Post a JSON object with `variant`, `first` and a list of `moves`."))?;
    if line.moves.len() > MAX_MOVES { Err(too_long()) } else { Ok(line) }
}

pub(super) async fn positions(
    State(app): Shared,
    Caller(quota): Caller,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let line = line_in(body)?;
    Ok(json(with_read_permit(&quota, app.compute.positions(quota.address, move || line.game(), None)).await?))
}

pub(super) async fn study(
    State(app): Shared,
    Caller(quota): Caller,
    _: MayBeHelped,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let line = line_in(body)?;
    let question = format!("study {line:?}");
    let work_out = move || {
        let game = line.game()?;
        let mut study = noughts_engine::study(&game);
        study.values.retain(|&(_, value)| value != Value::Unknown || game.variant().line_length() < 5);
        let options = study.values.into_iter().map(MoveValue::from).collect();
        Ok(PositionStudy { options, line: study.line.iter().map(ToString::to_string).collect(), chance: study.chance })
    };
    Ok(json(app.compute.answer(Work::Study, quota.address, question, work_out).await?))
}

pub(super) async fn course(
    State(app): Shared,
    Caller(quota): Caller,
    _: MayBeHelped,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let line = line_in(body)?;
    let question = format!("course {line:?}");
    let work_out = move || {
        let noughts_engine::Course { chances, turning_point } =
            noughts_engine::course(&line.game()?, line.opening.unwrap_or_default());
        Ok(GameCourse { chances, turning_point })
    };
    Ok(json(app.compute.answer(Work::Review, quota.address, question, work_out).await?))
}
