//! Reading a pasted link, and drawing one as a QR code.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use noughts_protocol::{Error, ErrorKind, Link};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use super::Answer;
use crate::net::refused::Refused;

const MAX_LINK_BYTES: usize = 300;

/// The text is the body, because it may hold a link code, which no URL may. Nothing is looked up.
pub(super) async fn parse(body: Result<Bytes, BytesRejection>) -> Answer<Link> {
    let too_long = |_| Error::new(ErrorKind::BadCode, "That is too long to be a code or a link.");
    Ok(Json(String::from_utf8_lossy(&body.map_err(too_long)?).parse()?))
}

#[derive(Deserialize)]
pub(super) struct QrQuery {
    link: String,
}

pub(super) async fn qr_of_query(query: Result<Query<QrQuery>, QueryRejection>) -> Result<impl IntoResponse, Refused> {
    qr(query.ok().map(|query| query.0.link))
}

pub(super) async fn qr_of_body(body: Result<Bytes, BytesRejection>) -> Result<impl IntoResponse, Refused> {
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
