//! The limits on every `/api` request: how many an address may make, and the memory held for answers that aren't read.

use std::sync::Arc;

use axum::body::{Bytes, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use noughts_protocol::{Error, ErrorKind};

use super::app::{App, Caller};
use super::refused::Refused;
use crate::limits::{Permit, Quota};

/// An answer this small goes straight to the kernel. The limit on connections bounds those that don't.
const SMALL_ANSWER_BYTES: u64 = 4096;

pub(super) async fn meter(
    State(app): State<Arc<App>>,
    Caller(quota): Caller,
    request: Request,
    next: Next,
) -> Response {
    let answer = async {
        quota.api_requests.take()?;
        count_until_read(&app, &quota, next.run(request).await).await
    };
    let response = answer.await.unwrap_or_else(|error| Refused(error).into_response());
    response.extensions().get().inspect(|&&kind| app.metrics.refused(kind));
    ([(CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff")], response).into_response()
}

/// Runs the work behind an answer that may be large. An address's requests take turns, and each is refused
/// before any work is done if there would be no space for its answer.
pub(super) async fn with_read_permit<T>(
    quota: &Quota,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let _turn = quota.store_reads.acquire().await;
    if quota.unread_bytes.is_full() { Err(too_many_unread()) } else { work.await }
}

async fn count_until_read(app: &App, quota: &Quota, response: Response) -> Result<Response, Error> {
    if response.body().size_hint().lower() <= SMALL_ANSWER_BYTES {
        return Ok(response);
    }
    let full = || Error::new(ErrorKind::ServerFull, "The server has too many answers to send. Try again in a moment.");
    let (head, body) = response.into_parts();
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| full())?;
    let own = quota.unread_bytes.try_acquire_many(bytes.len()).ok_or_else(too_many_unread)?;
    let shared = app.gate.unread_bytes.try_acquire_many(bytes.len()).ok_or_else(full)?;
    Ok(Response::from_parts(head, Bytes::from_owner(Counted { bytes, _permits: [own, shared] }).into()))
}

/// Bytes that are counted until the connection has written the last of them, or has closed.
struct Counted {
    bytes: Bytes,
    _permits: [Permit; 2],
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn too_many_unread() -> Error {
    Quota::too_many("unread answers")
}
