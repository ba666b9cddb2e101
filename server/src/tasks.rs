//! One task for each room or event in use: finding it, starting it, asking it, and letting it retire.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use futures_util::FutureExt;
use noughts_protocol::Error;
use tokio::sync::{mpsc, oneshot};

use crate::store::{TIMEOUT, unavailable};

pub(crate) type Reply<T> = oneshot::Sender<Result<T, Error>>;

pub(crate) async fn ask<T>(send: impl FnOnce(Reply<T>)) -> Result<T, Error> {
    let (reply, answer) = reply_channel();
    send(reply);
    answer.await
}

/// Where to send an answer, and the wait for it.
pub(crate) fn reply_channel<T>() -> (Reply<T>, impl Future<Output = Result<T, Error>>) {
    let (reply, answer) = oneshot::channel();
    let answer = tokio::time::timeout(TIMEOUT, answer).map(|waited| match waited {
        Ok(Ok(answer)) => answer,
        _ => Err(unavailable()),
    });
    (reply, answer)
}

/// A connection waits for each answer before its next request, which bounds the queue.
pub(crate) struct Mailbox<Request>(mpsc::UnboundedSender<Box<Request>>);

impl<Request> Clone for Mailbox<Request> {
    fn clone(&self) -> Self {
        Mailbox(self.0.clone())
    }
}

impl<Request> Mailbox<Request> {
    /// Boxed, because the channel allocates slots 32 at a time.
    pub fn send(&self, request: Request) {
        let _ = self.0.send(Box::new(request));
    }
}

pub(crate) struct Inbox<Key, Request> {
    pub key: Key,
    pub requests: mpsc::UnboundedReceiver<Box<Request>>,
    /// For those who will write to the task without looking it up.
    pub mailbox: Mailbox<Request>,
    tasks: Arc<Tasks<Key, Request>>,
}

impl<Key: Eq + Hash, Request> Inbox<Key, Request> {
    /// Says whether the task may end, which it may unless a request has just come.
    pub fn retire(&self) -> bool {
        self.tasks.0.remove_if(&self.key, |_, _| self.requests.is_empty()).is_some()
    }
}

pub(crate) struct Tasks<Key, Request>(DashMap<Key, Mailbox<Request>>);

impl<Key: Eq + Hash + Clone, Request> Tasks<Key, Request> {
    pub fn new() -> Arc<Self> {
        Arc::new(Tasks(DashMap::new()))
    }

    /// Sends while holding the map's entry, which a task needs in order to retire. So no request is lost.
    pub fn send<Task>(self: &Arc<Self>, key: Key, request: Request, run: impl Fn(Inbox<Key, Request>) -> Task)
    where
        Task: Future<Output = ()> + Send + 'static,
    {
        let start = || {
            let (sender, requests) = mpsc::unbounded_channel();
            let mailbox = Mailbox(sender);
            tokio::spawn(run(Inbox { key: key.clone(), requests, mailbox: mailbox.clone(), tasks: self.clone() }));
            mailbox
        };
        let mut mailbox = self.0.entry(key.clone()).or_insert_with(start);
        if mailbox.0.is_closed() {
            // Its task panicked.
            *mailbox = start();
        }
        mailbox.send(request);
    }

    pub fn send_if_running(&self, key: &Key, request: Request) {
        if let Some(mailbox) = self.0.get(key) {
            mailbox.send(request);
        }
    }

    pub fn keys(&self) -> Vec<Key> {
        self.0.iter().map(|entry| entry.key().clone()).collect()
    }

    pub async fn all_retired(&self) {
        while !self.0.is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    pub fn shrink(&self) {
        self.0.shrink_to_fit();
    }
}
