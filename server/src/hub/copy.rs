//! Keeps this node's copy of a room in step with the store: loading it, settling it, and committing to it.

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind, RoomCode};

use super::Hub;
use super::open_room::OpenRoom;
use crate::room::{Change, Context, Room};
use crate::store::{self, unavailable};

/// Races lost to other nodes before a request gives up.
const MAX_ATTEMPTS: usize = 16;

/// How far this node's copy of the room can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    Current,
    /// It was stored, but the store may have more.
    Behind,
    /// It may hold a change that was never stored. Nobody may see it.
    Void,
}

/// Why an attempt ended without a result.
pub(super) enum Setback {
    Refused(Error),
    /// Another node changed the room first. Load it, and decide again.
    Overtaken,
}

impl From<Error> for Setback {
    fn from(error: Error) -> Setback {
        Setback::Refused(error)
    }
}

pub(super) struct RoomCopy {
    pub hub: Arc<Hub>,
    pub code: RoomCode,
    /// `None` if no room has this code, or it isn't loaded yet.
    pub open: Option<OpenRoom>,
    trust: Trust,
}

impl RoomCopy {
    pub fn new(hub: Arc<Hub>, code: RoomCode) -> RoomCopy {
        RoomCopy { hub, code, open: None, trust: Trust::Void }
    }

    /// As [`settle`](Self::settle), however many races that takes.
    pub async fn settle_surely(&mut self, count_watchers: bool) -> Result<Context, Error> {
        for _ in 0..MAX_ATTEMPTS {
            match self.settle(count_watchers).await {
                Ok(context) => return Ok(context),
                Err(Setback::Refused(error)) => return Err(error),
                Err(Setback::Overtaken) => {}
            }
        }
        Err(unavailable())
    }

    /// Brings the copy up to date with the store, the sockets and the time, and gives the moment at which it is.
    ///
    /// Counting spectators can wait for a quiet moment, so that a crowd's arrival takes few commits.
    pub async fn settle(&mut self, count_watchers: bool) -> Result<Context, Setback> {
        if self.trust != Trust::Current {
            Box::pin(self.load()).await?;
        }
        let reading = self.hub.timekeeper.fresh().await?;
        let context = self.hub.context(&reading);
        let Some(open) = &mut self.open else { return Ok(context) };
        let mut sockets = open.sockets;
        let counted = open.room.watchers_on(context.node);
        if !count_watchers && counted > 0 {
            sockets.watchers = counted;
        }
        if let Some(change) = open.room.settle(&sockets, &reading.roster, &context) {
            Box::pin(self.commit(change, &context)).await?;
        }
        Ok(context)
    }

    async fn load(&mut self) -> Result<(), Error> {
        let known = self.open.as_ref().filter(|_| self.trust == Trust::Behind);
        let version = known.map(OpenRoom::version);
        let stored = store::patiently(self.hub.store.load(self.code, version)).await?;
        let room = stored.map(|stored| Room::restore(stored, known.map(|open| open.room.clone()))).transpose();
        let room = room.map_err(|cause| {
            tracing::error!(code = %self.code, cause = format!("{cause:#}"), "a stored room can't be read");
            Error::new(ErrorKind::Unavailable, format!("Room {} is stored, but the server can't read it.", self.code))
        })?;
        let context = self.hub.context(&self.hub.timekeeper.latest());
        match (&mut self.open, room) {
            (Some(open), Some(room)) if open.room.id() == room.id() => {
                open.replace(room);
                if version.is_none_or(|version| version.seq != open.room.seq()) {
                    open.publish(&context);
                }
            }
            (open, room) => {
                if let Some(closed) = open.as_mut().filter(|_| version.is_some()) {
                    closed.room.mark_closed();
                    closed.publish(&context);
                }
                *open = room.map(OpenRoom::new);
            }
        }
        self.trust = Trust::Current;
        Ok(())
    }

    /// Commit, then tell.
    pub async fn commit(&mut self, change: Change, context: &Context) -> Result<(), Setback> {
        let closes = matches!(change, Change::Closed(_));
        self.store(change, context).await?;
        if let Some(open) = &mut self.open {
            open.publish(context);
        }
        self.open.take_if(|_| closes);
        Ok(())
    }

    pub async fn store(&mut self, change: Change, context: &Context) -> Result<(), Setback> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let write = open.room.write(change, context.now.unix);
        let ends_a_game = write.record.is_some();
        self.trust = Trust::Void;
        if !self.hub.committer.commit(write).await? {
            return Err(Setback::Overtaken);
        }
        self.trust = Trust::Current;
        self.hub.metrics.games.inc_by(ends_a_game.into());
        if let Some(herald) = &self.hub.herald {
            herald.announce(self.code, open.version(), open.nodes_to_tell(context.node));
        }
        Ok(())
    }

    /// On a lone node nothing changes behind the driver's back.
    pub fn doubt(&mut self) {
        if self.trust == Trust::Current && self.hub.herald.is_some() {
            self.trust = Trust::Behind;
        }
    }
}

/// Decides whether a request is tried again.
pub(super) struct Attempts {
    left: usize,
    /// Among several nodes, a refusal counts only from a copy that was loaded after the request came.
    may_refuse: bool,
}

impl Attempts {
    pub fn new(copy: &RoomCopy) -> Attempts {
        Attempts { left: MAX_ATTEMPTS, may_refuse: copy.hub.herald.is_none() || copy.trust != Trust::Current }
    }

    pub fn judge<T>(&mut self, attempt: Result<T, Setback>, copy: &mut RoomCopy) -> Option<Result<T, Error>> {
        match attempt {
            Ok(done) => return Some(Ok(done)),
            Err(Setback::Refused(error)) if self.may_refuse || error.kind == ErrorKind::Unavailable => {
                return Some(Err(error));
            }
            Err(_) => copy.doubt(),
        }
        self.may_refuse = true;
        self.left -= 1;
        (self.left == 0).then(|| Err(unavailable()))
    }
}
