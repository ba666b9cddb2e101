//! Writing to a task, and waiting for its answer.

use noughts_protocol::Error;
use tokio::sync::{mpsc, oneshot};

use crate::store::{TIMEOUT, Version, unavailable};

/// Where a task sends its answer to one request.
pub(crate) type Reply<T> = oneshot::Sender<Result<T, Error>>;

/// Sends a request that carries a [`Reply`], and waits for the answer. If none comes in time, it is `unavailable`.
pub(crate) async fn ask<T>(send: impl FnOnce(Reply<T>)) -> Result<T, Error> {
    let (reply, answer) = oneshot::channel();
    send(reply);
    match tokio::time::timeout(TIMEOUT, answer).await {
        Ok(Ok(answer)) => answer,
        _ => Err(unavailable()),
    }
}

pub(super) enum Mail<Request> {
    Request(Request),
    /// Another process may have changed the document, to this version if that is known.
    News(Option<Version>),
    /// The waker has found that the document is due.
    Wake(Reply<()>),
}

/// A task's address. Its queue is bounded by the connections, since each waits for one answer before it asks again.
///
/// Mail is boxed because the channel allocates 32 places at a time, which would otherwise take 3 KiB in every room.
pub(crate) struct Mailbox<Request>(mpsc::UnboundedSender<Box<Mail<Request>>>);

impl<Request> Clone for Mailbox<Request> {
    fn clone(&self) -> Self {
        Mailbox(self.0.clone())
    }
}

impl<Request> Mailbox<Request> {
    pub(super) fn new() -> (Mailbox<Request>, mpsc::UnboundedReceiver<Box<Mail<Request>>>) {
        let (sender, inbox) = mpsc::unbounded_channel();
        (Mailbox(sender), inbox)
    }

    pub fn send(&self, request: Request) {
        self.post(Mail::Request(request));
    }

    pub(super) fn post(&self, mail: Mail<Request>) {
        let _ = self.0.send(Box::new(mail));
    }

    pub(super) fn is_closed(&self) -> bool {
        self.0.is_closed()
    }
}
