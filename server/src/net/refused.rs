//! Errors as HTTP responses.

use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use noughts_protocol::{Error, ErrorKind, ServerMessage};

/// An error as an HTTP response.
pub(super) struct Refused(pub Error);

impl<E: Into<Error>> From<E> for Refused {
    fn from(error: E) -> Refused {
        Refused(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.kind {
            ErrorKind::NotFound | ErrorKind::RoomNotFound => StatusCode::NOT_FOUND,
            ErrorKind::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorKind::Unavailable | ErrorKind::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        let retry = (status.as_u16() >= 429).then_some([(RETRY_AFTER, "5")]);
        (status, retry, Extension(self.0.kind), Json(ServerMessage::Error(self.0))).into_response()
    }
}

pub(super) fn not_found(message: &str) -> Refused {
    Refused(Error::new(ErrorKind::NotFound, message))
}
