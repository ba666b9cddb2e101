//! A group's page, its register and the reading of a class list, for its organiser and members alone.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use noughts_protocol::api::{ClassList, GroupPage};
use noughts_protocol::{Cause, PlayerId};
use noughts_rules::Variant;

use super::players::bearer;
use super::spreadsheet::Spreadsheet;
use super::{Answer, Page, Shared, unfit};
use crate::groups::{TermRegister, private};
use crate::net::app::{App, Caller};
use crate::net::meter::with_read_permit;
use crate::net::refused::Refused;
use crate::store::Group;

/// The group that the path names, if the request carries the token of its organiser or of a member.
pub(super) struct OwnGroup {
    group: Group,
    asker: PlayerId,
}

impl FromRequestParts<Arc<App>> for OwnGroup {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<OwnGroup, Refused> {
        let Ok(Caller(quota)) = Caller::from_request_parts(parts, app).await;
        let code =
            Path::<String>::from_request_parts(parts, app).await.map(|path| path.0).unwrap_or_default().parse()?;
        let asker = bearer(parts, app).await?.ok_or_else(private)?;
        Ok(OwnGroup { group: with_read_permit(&quota, app.groups.find_own(code, &asker)).await?, asker })
    }
}

pub(super) async fn page(
    State(app): Shared,
    Caller(quota): Caller,
    OwnGroup { group, asker }: OwnGroup,
    page: Page<String>,
) -> Answer<GroupPage> {
    Ok(Json(with_read_permit(&quota, app.groups.page(group, &asker, page.before.as_deref())).await?))
}

/// A row for each member: their ratings, how many events they came to, and their points in each. An event that they
/// missed has an empty cell.
pub(super) async fn register(
    State(app): Shared,
    Caller(quota): Caller,
    OwnGroup { group, .. }: OwnGroup,
    mut sheet: Spreadsheet,
) -> Result<Spreadsheet, Refused> {
    let TermRegister { members, ratings, events, mut points } =
        with_read_permit(&quota, app.groups.register(group)).await?;
    let mut header = vec!["name".to_owned()];
    header.extend(
        ratings.keys().map(|id| format!("{} rating", id.parse().map_or(id.as_str(), |game: Variant| game.name()))),
    );
    header.push("events".to_owned());
    header.extend(events.iter().map(|event| format!("{} {}", &event.created_at[.."2026-12-31".len()], event.name)));
    sheet.add_header(header.iter().map(String::as_str));
    for member in members {
        let (player, own) = (&member.player, points.remove(&member.player.id).unwrap_or_default());
        let ratings: Vec<_> =
            ratings.values().map(|all| all.get(&player.id).map(|own| own.rating.round() as i64)).collect();
        let scores: Vec<_> = events.iter().map(|event| own.get(&event.period)).collect();
        sheet.add_row((sheet.text(player.name.as_str()), ratings, own.len(), scores));
    }
    Ok(sheet)
}

/// Says what a class list would add to the group. It stores nothing.
pub(super) async fn class_list(
    State(app): Shared,
    Caller(quota): Caller,
    OwnGroup { group, .. }: OwnGroup,
    body: Result<Bytes, BytesRejection>,
) -> Answer<ClassList> {
    let body = body.map_err(|_| unfit("That is too long to be a class list.").because(Cause::ListTooLong))?;
    let members = with_read_permit(&quota, app.store.members(group.code)).await?;
    let names: Vec<_> = members.into_iter().map(|member| member.player.name).collect();
    Ok(Json(ClassList::read(&String::from_utf8_lossy(&body), &names)?))
}
