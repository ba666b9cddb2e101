//! Runs a task for each room and each event that is in use. The rest are in the store alone.
//!
//! The task holds a [`Replica`] of the stored document, and is the only thing on this node that changes it. What is
//! particular to a room or to an event, such as its requests and its connections, is supplied by an [`Actor`].

mod mailbox;
mod replica;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use noughts_protocol::Error;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use self::mailbox::Mail;
pub(crate) use self::mailbox::{Mailbox, Reply, ask};
pub(crate) use self::replica::Replica;
use crate::node::Node;
use crate::store::{Document, Subject, Version};

/// The most mail that is taken at once.
const MAX_BATCH: usize = 1024;
const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// While the service clock is held, a deadline that is about to come stays so. That must not make a task spin.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

type Key<A> = <<A as Actor>::Document as Document>::Key;

/// What a room or an event does with its replica, in its own task.
pub(crate) trait Actor: Sized + Send + 'static {
    type Document: Document;
    type Request: Send + 'static;
    /// What all the actors of this kind share.
    type Shared: Clone + Send + Sync + 'static;

    fn new(shared: Self::Shared, replica: Replica<Self::Document>, own_mailbox: Mailbox<Self::Request>) -> Self;

    fn replica(&mut self) -> &mut Replica<Self::Document>;

    /// The task ends when nobody is connected here and no mail is waiting.
    fn has_connections(&self) -> bool;

    /// Carries out and answers all the requests that were waiting, in order.
    fn handle(&mut self, requests: Vec<Self::Request>) -> impl Future<Output = ()> + Send;

    /// Does whatever is due without being asked for, and shows the result to those who are connected. Returns how soon
    /// this must be done again.
    fn do_what_is_due(&mut self) -> impl Future<Output = Result<Option<Duration>, Error>> + Send;
}

/// Finds each task by its key, and starts one when there is none.
pub(crate) struct Runner<A: Actor> {
    node: Arc<Node>,
    shared: A::Shared,
    tasks: DashMap<Key<A>, Mailbox<A::Request>>,
}

impl<A: Actor> Runner<A> {
    pub fn new(node: Arc<Node>, shared: A::Shared) -> Arc<Runner<A>> {
        Arc::new(Runner { node, shared, tasks: DashMap::new() })
    }

    pub fn send(self: &Arc<Self>, key: Key<A>, request: A::Request) {
        self.deliver(key, Mail::Request(request));
    }

    /// Has a document catch up, and waits until it has. That is how a deadline is applied with nobody connected.
    pub async fn wake(self: &Arc<Self>, key: Key<A>) -> Result<(), Error> {
        ask(|reply| self.deliver(key, Mail::Wake(reply))).await
    }

    /// Passes on news to a task that is running. One that isn't will load the document when it starts.
    pub fn tell(&self, key: &Key<A>, version: Option<Version>) {
        if let Some(mailbox) = self.tasks.get(key) {
            mailbox.post(Mail::News(version));
        }
    }

    pub fn in_memory(&self) -> Vec<Subject> {
        self.tasks.iter().map(|task| task.key().clone().into()).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Gives back the memory that a busier time took.
    pub fn shrink(&self) {
        self.tasks.shrink_to_fit();
    }

    /// The mail is posted while the map's entry is held. A task needs that entry in order to end, so no mail is lost.
    fn deliver(self: &Arc<Self>, key: Key<A>, mail: Mail<A::Request>) {
        let mut mailbox = self.tasks.entry(key.clone()).or_insert_with(|| self.start(key.clone()));
        if mailbox.is_closed() {
            // Its task has panicked.
            *mailbox = self.start(key);
        }
        mailbox.post(mail);
    }

    fn start(self: &Arc<Self>, key: Key<A>) -> Mailbox<A::Request> {
        let (mailbox, inbox) = Mailbox::new();
        let actor = A::new(self.shared.clone(), Replica::new(self.node.clone(), key.clone()), mailbox.clone());
        tokio::spawn(self.clone().run(key, Box::new(actor), inbox));
        mailbox
    }

    async fn run(
        self: Arc<Self>,
        key: Key<A>,
        mut actor: Box<A>,
        mut inbox: mpsc::UnboundedReceiver<Box<Mail<A::Request>>>,
    ) {
        let mut wake_at = None;
        while !self.node.stopping.is_cancelled() {
            let mut batch = Vec::new();
            match wake_at {
                Some(time) => drop(timeout_at(time, inbox.recv_many(&mut batch, MAX_BATCH)).await),
                None => drop(inbox.recv_many(&mut batch, MAX_BATCH).await),
            }
            // The work is boxed, so that a task at rest doesn't hold the memory that a busy one needs.
            let wait = Box::pin(work_through(&mut *actor, batch.into_iter().map(|mail| *mail))).await;
            wake_at = wait.map(|wait| Instant::now() + wait.max(SHORTEST_WAIT));
            if !actor.has_connections() && self.tasks.remove_if(&key, |_, _| inbox.is_empty()).is_some() {
                return;
            }
        }
    }
}

/// Has the actor answer a batch of mail and then do what is due. Returns how soon it must do what is due again.
async fn work_through<A: Actor>(actor: &mut A, batch: impl Iterator<Item = Mail<A::Request>>) -> Option<Duration> {
    let (mut requests, mut wakers) = (Vec::new(), Vec::new());
    for mail in batch {
        match mail {
            Mail::Request(request) => requests.push(request),
            Mail::News(version) => actor.replica().note_news(version),
            Mail::Wake(reply) => wakers.push(reply),
        }
    }
    if !requests.is_empty() {
        actor.handle(requests).await;
    }
    if wakers.is_empty() && !actor.has_connections() {
        return None;
    }
    let wait = actor.do_what_is_due().await;
    for reply in wakers {
        let _ = reply.send(wait.clone().map(drop));
    }
    wait.unwrap_or(Some(RETRY_AFTER_FAILURE))
}
