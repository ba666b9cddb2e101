//! This node's copy of one stored room or event, and the one way to change it: load, decide, commit and publish.
//!
//! A change is made to the copy first, and then written. If the write is refused because another process got there
//! first, or if it fails, the copy is thrown away and loaded again. Nobody is shown a copy that isn't stored.

use std::sync::Arc;

use noughts_protocol::Error;
use noughts_room::{Context, NodeId};

use crate::node::Node;
use crate::store::{Document, Role, Version, Write, unavailable};

/// How many races with other nodes a request may lose before it gives up.
const MAX_ATTEMPTS: usize = 32;

pub(crate) struct Replica<D: Document> {
    node: Arc<Node>,
    key: D::Key,
    /// `None` if the store has no document under this key.
    copy: Option<D>,
    freshness: Freshness,
    /// The last stored copy of a document that has just been deleted, so that its connections can be shown its end.
    deleted: Option<Box<D>>,
    /// In a cluster: the nodes that had a connection to the document when it was last loaded or stored.
    nodes: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    /// The copy is what the store held when it was last loaded or written, and no news has come since.
    Current,
    /// The copy was stored, but the store may have a newer version.
    Behind,
    /// Nothing has been loaded yet, or the copy holds a change that may never have been stored.
    Unknown,
}

enum Commit {
    NothingToStore,
    Stored,
    /// Another process had changed the document first.
    Conflict,
}

impl<D: Document> Replica<D> {
    pub(super) fn new(node: Arc<Node>, key: D::Key) -> Replica<D> {
        Replica { node, key, copy: None, freshness: Freshness::Unknown, deleted: None, nodes: Vec::new() }
    }

    pub fn key(&self) -> &D::Key {
        &self.key
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    /// Whether the last load or commit told what the store holds.
    pub fn is_known(&self) -> bool {
        self.freshness != Freshness::Unknown
    }

    /// The copy, if all of it is known to be stored. Only this may be shown to anyone.
    pub fn stored(&self) -> Option<&D> {
        self.copy.as_ref().filter(|_| self.is_known())
    }

    /// The same, for what only this node notes about the document. The document itself changes through `update`.
    pub fn stored_mut(&mut self) -> Option<&mut D> {
        self.copy.as_mut().filter(|_| self.freshness != Freshness::Unknown)
    }

    pub fn take_deleted(&mut self) -> Option<D> {
        self.deleted.take().map(|deleted| *deleted)
    }

    /// Notes that the store holds this version, or with `None`, that it may hold anything.
    pub fn note_news(&mut self, version: Option<Version>) {
        let is_old_news = self.copy.as_ref().zip(version).is_some_and(|(copy, stored)| copy.version().includes(stored));
        if !is_old_news && self.freshness == Freshness::Current {
            self.freshness = Freshness::Behind;
        }
    }

    /// Brings the document up to date with the store, with this node's connections and with the time.
    pub async fn refresh(&mut self, connections: &D::Connections) -> Result<Context, Error> {
        for _ in 0..MAX_ATTEMPTS {
            if let Some(context) = self.try_to_refresh(connections).await? {
                return Ok(context);
            }
        }
        Err(unavailable())
    }

    /// Refreshes the document, lets `decide` change or create it, and stores the result. If another process changed
    /// the document first, it all happens again, so `decide` may be called more than once.
    pub async fn update<T>(
        &mut self,
        connections: &D::Connections,
        mut decide: impl FnMut(&mut Option<D>, &Context) -> Result<T, Error>,
    ) -> Result<T, Error> {
        for _ in 0..MAX_ATTEMPTS {
            // A stale copy can't be stored, but it could give a wrong refusal unnoticed. So among several nodes, an
            // answer that stores nothing is given only from a copy that has just been loaded.
            let will_reload = self.freshness != Freshness::Current;
            let is_trusted = will_reload || self.node.clock.role == Role::Alone;
            let Some(context) = self.try_to_refresh(connections).await? else { continue };
            let answer = decide(&mut self.copy, &context);
            match self.commit(&context).await? {
                Commit::Stored => return answer,
                Commit::NothingToStore if is_trusted => return answer,
                Commit::NothingToStore | Commit::Conflict => self.note_news(None),
            }
        }
        Err(unavailable())
    }

    /// Returns the context in which the document is now up to date, or `None` after a conflict.
    async fn try_to_refresh(&mut self, connections: &D::Connections) -> Result<Option<Context>, Error> {
        if self.freshness != Freshness::Current {
            Box::pin(self.load()).await?;
        }
        let reading = self.node.clock.fresh().await?;
        let context = self.node.context(&reading);
        if let Some(copy) = &mut self.copy {
            copy.catch_up(connections, reading.others(), &context);
        }
        Ok(match self.commit(&context).await? {
            Commit::NothingToStore | Commit::Stored => Some(context),
            Commit::Conflict => None,
        })
    }

    async fn load(&mut self) -> Result<(), Error> {
        let loaded = D::load(&self.node.store, &self.key, self.stored()).await?;
        if loaded.is_none() && self.stored().is_some() {
            self.deleted = self.copy.take().map(Box::new);
        }
        self.nodes = loaded.iter().flat_map(D::nodes).collect();
        self.copy = loaded;
        self.freshness = Freshness::Current;
        Ok(())
    }

    /// Stores whatever has changed in the copy.
    async fn commit(&mut self, context: &Context) -> Result<Commit, Error> {
        let Some(write) = self.copy.as_mut().and_then(|copy| copy.take_write(context)) else {
            return Ok(Commit::NothingToStore);
        };
        let has_report = matches!(&write, Write::Room(write) if write.report.is_some());
        // The copy is now ahead of the store. If the write is refused or fails, this mark makes the next use reload it.
        self.freshness = Freshness::Unknown;
        if !self.node.store.commit(write).await? {
            return Ok(Commit::Conflict);
        }
        self.freshness = Freshness::Current;
        // The waker polls only once a second, so it is told at once that the room's event has a report to count.
        if has_report {
            self.node.report_stored.notify_one();
        }
        if self.node.clock.role != Role::Alone {
            Box::pin(self.publish()).await;
        }
        if let Some(deleted) = self.copy.take_if(|copy| copy.is_deleted()) {
            self.deleted = Some(Box::new(deleted));
        }
        // The service clock may stand still while nothing waits on it, so it is told of this deadline.
        if let Some(due_at) = self.copy.as_ref().and_then(D::due_at) {
            self.node.clock.run_until(due_at).await;
        }
        Ok(Commit::Stored)
    }

    /// Tells the nodes that have a connection to the document, and any that had one until this change.
    async fn publish(&mut self) {
        let Some(copy) = &self.copy else { return };
        let mut nodes = std::mem::replace(&mut self.nodes, copy.nodes());
        nodes.extend(&self.nodes);
        nodes.sort_unstable();
        nodes.dedup();
        let version = (!copy.is_deleted()).then(|| copy.version());
        self.node.news.publish(self.key.clone().into(), version, nodes).await;
    }
}
