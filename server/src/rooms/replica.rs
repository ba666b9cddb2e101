//! This node's copy of one stored room, and the one way to change it: load, decide, commit, and retry on a conflict.

use std::sync::Arc;

use noughts_protocol::{Error, ErrorKind, RoomCode};
use noughts_room::{Change, Context, NodeId, Room, Sockets};

use crate::services::Services;
use crate::store::{Reading, Role, RoomId, StoredRoom, Version, Write, unavailable};

/// Races lost to other nodes before a request gives up.
const MAX_ATTEMPTS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    Current,
    /// It was stored, but the store may have more.
    Behind,
    /// It may hold a change that was never stored, so nobody may see it.
    Unsaved,
}

/// What a request makes of the room, with the answer for whoever asked.
pub(super) enum Decision<T> {
    /// Stores the change that was made to the room, if there was one.
    Change(Option<Change>, T),
    /// Stores a new room, where there was none.
    Create(Box<Room>, T),
}

pub(super) struct Replica {
    services: Arc<Services>,
    code: RoomCode,
    /// `None` if no room has this code. A room that has closed stays until the next update, so that it can be shown.
    copy: Option<StoredRoom>,
    freshness: Freshness,
    /// The nodes that had a socket in the room when it was last stored.
    nodes: Vec<NodeId>,
    /// Games that this node has stored, and hasn't charged to anyone yet.
    pub uncharged_games: u32,
}

impl Replica {
    pub fn new(services: Arc<Services>, code: RoomCode) -> Replica {
        Replica { services, code, copy: None, freshness: Freshness::Unsaved, nodes: Vec::new(), uncharged_games: 0 }
    }

    /// The room, if all of it is known to be stored.
    pub fn stored(&self) -> Option<&StoredRoom> {
        self.copy.as_ref().filter(|_| self.freshness != Freshness::Unsaved)
    }

    /// Whether the last load or commit told what the store holds.
    pub fn is_known(&self) -> bool {
        self.freshness != Freshness::Unsaved
    }

    /// Takes note of what the store holds: this version, or something else.
    pub fn note_stored(&mut self, version: Option<Version>) {
        let own = self.copy.as_ref().map(StoredRoom::version);
        let is_old_news =
            own.zip(version).is_some_and(|(own, stored)| own.room == stored.room && own.seq >= stored.seq);
        if !is_old_news && self.freshness == Freshness::Current {
            self.freshness = Freshness::Behind;
        }
    }

    /// Brings the room up to date with the store, with this node's `sockets` and with the time.
    pub async fn refresh(&mut self, sockets: Option<(RoomId, Sockets)>) -> Result<Context, Error> {
        self.run(sockets, true, |_, context| Ok(Decision::Change(None, *context))).await
    }

    /// Refreshes the room, lets `decide` change it, and commits that. If another node changed the room first, it
    /// all happens again, so `decide` must change nothing else.
    pub async fn update<T>(
        &mut self,
        sockets: Option<(RoomId, Sockets)>,
        decide: impl FnMut(Option<&mut Room>, &Context) -> Result<Decision<T>, Error>,
    ) -> Result<T, Error> {
        self.run(sockets, self.services.role == Role::Alone, decide).await
    }

    /// A stale copy makes a commit fail, but could give a wrong refusal or read unnoticed. So unless the copy is `trusted`, those count
    /// only once it has been loaded again.
    async fn run<T>(
        &mut self,
        sockets: Option<(RoomId, Sockets)>,
        mut trusted: bool,
        mut decide: impl FnMut(Option<&mut Room>, &Context) -> Result<Decision<T>, Error>,
    ) -> Result<T, Error> {
        self.copy.take_if(|copy| copy.room.is_closed());
        let mut has_tried_to_create = false;
        for _ in 0..MAX_ATTEMPTS {
            // Rare work is boxed, so that the future of a plain move stays small.
            if self.freshness != Freshness::Current {
                Box::pin(self.load()).await?;
                trusted = true;
            }
            let reading = self.services.clock.fresh().await?;
            let context = self.services.context(&reading);
            if let Some(write) = self.reconcile(sockets, &reading, &context)
                && !self.commit(write).await?
            {
                continue;
            }
            let open = self.copy.as_mut().filter(|copy| !copy.room.is_closed());
            let (write, answer) = match decide(open.map(|copy| &mut copy.room), &context) {
                Ok(Decision::Change(change, answer)) => {
                    (self.copy.as_mut().zip(change).map(|(copy, change)| copy.write(change, &context)), Ok(answer))
                }
                // The store refused the code, and yet no room has it.
                Ok(Decision::Create(..)) if has_tried_to_create => {
                    return Err(Error::new(ErrorKind::CodeIsEvent, "An event has that code."));
                }
                Ok(Decision::Create(room, answer)) => {
                    has_tried_to_create = true;
                    let (copy, write) = StoredRoom::create(*room, context.now.unix);
                    self.copy = Some(copy);
                    (Some(write), Ok(answer))
                }
                Err(refusal) => (None, Err(refusal)),
            };
            let is_final = match write {
                Some(write) => self.commit(write).await?,
                None => trusted,
            };
            if is_final {
                return answer;
            }
            self.note_stored(None);
        }
        Err(unavailable())
    }

    fn reconcile(&mut self, sockets: Option<(RoomId, Sockets)>, reading: &Reading, context: &Context) -> Option<Write> {
        let copy = self.copy.as_mut().filter(|copy| !copy.room.is_closed())?;
        // The code may have passed to another room.
        let sockets = sockets.filter(|(room, _)| *room == copy.id).unwrap_or_default().1;
        let change = copy.room.reconcile(&sockets, reading.others(), context);
        let change = change.or_else(|| copy.reschedule(context.now.service))?;
        Some(copy.write(change, context))
    }

    async fn load(&mut self) -> Result<(), Error> {
        let loaded = self.services.store.room(self.code, self.stored()).await?;
        // Those who were in a room that another node has closed are shown it as that node left it.
        let mut closed = self.copy.take().filter(|_| loaded.is_none() && self.is_known());
        closed.iter_mut().for_each(|copy| copy.room.close(&self.services.context(&self.services.clock.latest())));
        self.nodes = loaded.iter().flat_map(|copy| copy.room.nodes()).collect();
        (self.copy, self.freshness) = (loaded.or(closed), Freshness::Current);
        Ok(())
    }

    /// Gives `false` if another node got there first. The write is queued at once, so the future doesn't carry it.
    fn commit(&mut self, write: Write) -> impl Future<Output = Result<bool, Error>> {
        let (version, due_at, ends_a_game) = (write.version, write.due_at, write.record.is_some());
        let has_report = write.report.is_some();
        self.freshness = Freshness::Unsaved;
        let is_stored = self.services.committer.commit(write);
        async move {
            if !is_stored.await? {
                return Ok(false);
            }
            self.freshness = Freshness::Current;
            self.services.metrics.games.inc_by(ends_a_game.into());
            self.uncharged_games += u32::from(ends_a_game);
            self.announce(version);
            if has_report {
                self.services.reported.notify_one();
            }
            if let Some(due_at) = due_at {
                self.services.clock.run_until(due_at).await;
            }
            Ok(true)
        }
    }

    /// Tells the other nodes in the room, among them any that the change has just put out of it.
    fn announce(&mut self, version: Version) {
        let Some((bus, copy)) = self.services.bus.as_ref().zip(self.copy.as_ref()) else { return };
        let mut nodes = std::mem::replace(&mut self.nodes, copy.room.nodes().collect());
        nodes.extend(&self.nodes);
        nodes.sort_unstable();
        nodes.dedup();
        bus.announce(self.code, version, nodes.into_iter().filter(|&node| node != self.services.clock.node));
    }
}
