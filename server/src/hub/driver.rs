//! The task that runs one room: one request at a time, each decided, then stored, then told.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Error, ErrorKind, RoomCode};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::mail::{Entry, Mail, Mailbox, Membership};
use super::open_room::OpenRoom;
use super::{Hub, room_not_found};
use crate::room::{Attachment, Change, Command, Context, Room};
use crate::store::{self, Version, unavailable};
use crate::time;

/// So that people can follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(350);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How often a room with sockets on other nodes looks whether those nodes are alive.
const NODE_CHECK: Duration = Duration::from_secs(2);
/// Races lost to other nodes before a request gives up.
const MAX_ATTEMPTS: usize = 16;
/// Mail that may go before tidying up, which otherwise waits for the mailbox to be empty.
const MAX_MAIL_IN_A_ROW: u32 = 256;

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
enum Setback {
    Refused(Error),
    /// Another node changed the room first. Load it, and decide again.
    Overtaken,
}

impl From<Error> for Setback {
    fn from(error: Error) -> Setback {
        Setback::Refused(error)
    }
}

pub(super) struct Driver {
    hub: Arc<Hub>,
    code: RoomCode,
    mailbox: Mailbox,
    /// `None` if no room has this code, or it isn't loaded yet.
    open: Option<OpenRoom>,
    trust: Trust,
    /// The computer's next move, and the round and ply that it answers.
    thought: Option<((u64, u64), BoxFuture<'static, String>)>,
}

impl Driver {
    pub fn start(hub: Arc<Hub>, code: RoomCode) -> Mailbox {
        let (sender, inbox) = mpsc::unbounded_channel();
        let mailbox = Mailbox(sender);
        let driver = Driver { hub, code, mailbox: mailbox.clone(), open: None, trust: Trust::Void, thought: None };
        tokio::spawn(Box::new(driver).run(inbox));
        mailbox
    }

    /// Each piece of work is boxed, so that a room at rest doesn't carry the memory of the largest.
    async fn run(mut self: Box<Self>, mut inbox: mpsc::UnboundedReceiver<Box<Mail>>) {
        let (mut wake_at, mut in_a_row) = (None, 0);
        loop {
            tokio::select! {
                biased;
                Some(mail) = inbox.recv() => Box::pin(self.handle(*mail)).await,
                (at, notation) = thought(&mut self.thought) => Box::pin(self.play_for_computer(at, notation)).await,
                () = wake(wake_at) => {}
            }
            in_a_row += 1;
            if !inbox.is_empty() && in_a_row < MAX_MAIL_IN_A_ROW {
                continue;
            }
            in_a_row = 0;
            let Ok(wait) = Box::pin(self.tidy_up()).await else {
                wake_at = Some(Instant::now() + RETRY_AFTER);
                continue;
            };
            wake_at = wait.map(|wait| Instant::now() + wait);
            let is_unused = self.open.as_ref().is_none_or(|open| open.sockets.is_empty());
            if is_unused && self.hub.drivers.by_code.remove_if(&self.code, |_, _| inbox.is_empty()).is_some() {
                return;
            }
        }
    }

    /// A request whose sender has stopped waiting is skipped.
    async fn handle(&mut self, mail: Mail) {
        match mail {
            Mail::Act(from, command, reply) => {
                let answer = if reply.is_closed() { Err(unavailable()) } else { self.act(from, &command).await };
                if let (Err(Error { kind: ErrorKind::Unavailable, .. }), Some(open)) = (&answer, &mut self.open) {
                    // The sender can't tell what became of its request until a state says.
                    open.owes_state = true;
                }
                let _ = reply.send(answer);
            }
            Mail::Enter(entry, reply) if !reply.is_closed() => drop(reply.send(Box::pin(self.enter(&entry)).await)),
            Mail::Read(reply) if !reply.is_closed() => drop(reply.send(Box::pin(self.read()).await)),
            Mail::Enter(..) | Mail::Read(_) => {}
            Mail::Gone(room, attachment) => {
                if let Some(open) = self.open.as_mut().filter(|open| open.room.id() == room) {
                    open.release(attachment);
                }
            }
            Mail::Stored(version) => {
                let covers = |(own, stored): (Version, Version)| own.room == stored.room && own.seq >= stored.seq;
                if !self.open.as_ref().map(OpenRoom::version).zip(version).is_some_and(covers) {
                    self.doubt_copy();
                }
            }
        }
    }

    async fn act(&mut self, from: Attachment, command: &Command) -> Result<(), Error> {
        let mut attempts = Attempts::new(self);
        loop {
            let attempt = async {
                let context = self.settle(false).await?;
                let closed = || Error::new(ErrorKind::NotInRoom, "The room has closed.");
                let change = self.open.as_mut().ok_or_else(closed)?.room.apply(from, command, &context)?;
                self.commit(change, &context).await?;
                self.hub.metrics.moves.inc_by(matches!(command, Command::Move { .. }).into());
                Ok(())
            };
            if let Some(answer) = attempts.judge(attempt.await, self) {
                return answer;
            }
        }
    }

    async fn enter(&mut self, entry: &Entry) -> Result<Membership, Error> {
        if matches!(entry, Entry::Watch) {
            // It stores nothing, so no compare-and-set would find a stale copy out.
            self.doubt_copy();
        }
        let mut attempts = Attempts::new(self);
        loop {
            let attempt = self.try_to_enter(entry).await;
            if let Some(answer) = attempts.judge(attempt, self) {
                return answer;
            }
        }
    }

    async fn try_to_enter(&mut self, entry: &Entry) -> Result<Membership, Setback> {
        let context = self.settle(false).await?;
        let code = self.code;
        let place = match (&self.open, entry) {
            (Some(_), Entry::Create { .. }) => {
                return Err(Error::new(ErrorKind::RoomFull, "That code is taken.").into());
            }
            (None, Entry::Create { .. }) => self.hub.attended_rooms.enter(),
            (None, _) => return Err(room_not_found(code).into()),
            (Some(open), Entry::Return(claimant)) if open.room.seat_of(&claimant.player.id).is_none() => {
                return Err(room_not_found(code).into());
            }
            (Some(open), _) if open.place.is_some() || open.room.is_playing() => Some(self.hub.attended_rooms.force()),
            (Some(_), _) => self.hub.attended_rooms.enter(),
        };
        let place = place.ok_or_else(|| {
            Error::new(ErrorKind::ServerFull, "The server has no space for another room. Try again soon.")
        })?;
        let attachment = match (entry, &mut self.open) {
            (Entry::Create { setup, host }, open) => {
                let (room, attachment) =
                    Room::create(self.hub.new_room_id(context.now.unix), code, *setup, host, &context);
                *open = Some(OpenRoom::new(room));
                Some(attachment)
            }
            (Entry::Join(claimant) | Entry::Return(claimant), Some(open)) => Some(open.room.join(claimant, &context)?),
            _ => None,
        };
        if attachment.is_some() {
            self.store(Change::Whole(None), &context).await?;
        }
        let open = self.open.as_mut().ok_or_else(|| room_not_found(code))?;
        open.place = Some(place);
        let membership = open.admit(code, attachment, self.mailbox.clone());
        // Spectators are counted and told together, when tidying up.
        if attachment.is_some() {
            open.publish(&context);
        }
        Ok(membership)
    }

    async fn read(&mut self) -> Result<Box<RoomDetails>, Error> {
        self.doubt_copy();
        let context = self.settle_surely(false).await?;
        let room = &self.open.as_ref().ok_or_else(|| room_not_found(self.code))?.room;
        Ok(Box::new(RoomDetails::new(room.state(&context), room.game())))
    }

    async fn play_for_computer(&mut self, (round, ply): (u64, u64), notation: String) {
        self.thought = None;
        if let Some((_, computer)) = self.open.as_ref().and_then(|open| open.room.computer_to_move()) {
            // If another node was first it is refused as stale; if the store failed it is thought out again.
            let _ = self.act(computer, &Command::Move { round, ply, notation }).await;
        }
    }

    /// Does what no request asked for, and says how soon there will be more.
    async fn tidy_up(&mut self) -> Result<Option<Duration>, Error> {
        // Nothing is owed on a code that names no room, or whose room can't be read.
        if self.open.is_none() {
            return Ok(None);
        }
        let context = self.settle_surely(true).await?;
        let Some(open) = &mut self.open else { return Ok(None) };
        if open.owes_state {
            open.publish(&context);
        }
        let room = &open.room;
        let at = (room.round(), room.game().moves().len() as u64);
        match room.computer_to_move().filter(|_| !open.sockets.is_empty()) {
            Some(_) if self.thought.as_ref().is_some_and(|(thinking_at, _)| *thinking_at == at) => {}
            Some((level, _)) => {
                let (pause, choice) = (sleep(COMPUTER_PAUSE), self.hub.thinkers.choose(room.game().clone(), level));
                let notation =
                    async { tokio::join!(pause, choice).1.map(|choice| choice.to_string()).unwrap_or_default() };
                self.thought = Some((at, Box::pin(notation)));
            }
            None => self.thought = None,
        }
        let flag = room.flag_falls_at();
        if let Some(deadline) = flag.max(room.claim_due(&context)) {
            self.hub.timekeeper.run_until(deadline);
        }
        let node_check = room.nodes().any(|node| node != context.node).then_some(NODE_CHECK);
        Ok(flag.map(|at| time::duration(at - context.now.service)).into_iter().chain(node_check).min())
    }

    async fn settle_surely(&mut self, count_watchers: bool) -> Result<Context, Error> {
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
    async fn settle(&mut self, count_watchers: bool) -> Result<Context, Setback> {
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
    async fn commit(&mut self, change: Change, context: &Context) -> Result<(), Setback> {
        let closes = matches!(change, Change::Closed(_));
        self.store(change, context).await?;
        if let Some(open) = &mut self.open {
            open.publish(context);
        }
        self.open.take_if(|_| closes);
        Ok(())
    }

    async fn store(&mut self, change: Change, context: &Context) -> Result<(), Setback> {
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
    fn doubt_copy(&mut self) {
        if self.trust == Trust::Current && self.hub.herald.is_some() {
            self.trust = Trust::Behind;
        }
    }
}

/// A driver that panics must not leave its code answering nobody.
impl Drop for Driver {
    fn drop(&mut self) {
        self.hub.drivers.by_code.remove_if(&self.code, |_, mailbox| mailbox.0.same_channel(&self.mailbox.0));
    }
}

/// Decides whether a request is tried again.
struct Attempts {
    left: usize,
    /// Among several nodes, a refusal counts only from a copy that was loaded after the request came.
    may_refuse: bool,
}

impl Attempts {
    fn new(driver: &Driver) -> Attempts {
        Attempts { left: MAX_ATTEMPTS, may_refuse: driver.hub.herald.is_none() || driver.trust != Trust::Current }
    }

    fn judge<T>(&mut self, attempt: Result<T, Setback>, driver: &mut Driver) -> Option<Result<T, Error>> {
        match attempt {
            Ok(done) => return Some(Ok(done)),
            Err(Setback::Refused(error)) if self.may_refuse || error.kind == ErrorKind::Unavailable => {
                return Some(Err(error));
            }
            Err(_) => driver.doubt_copy(),
        }
        self.may_refuse = true;
        self.left -= 1;
        (self.left == 0).then(|| Err(unavailable()))
    }
}

async fn thought(thought: &mut Option<((u64, u64), BoxFuture<'static, String>)>) -> ((u64, u64), String) {
    match thought {
        Some((at, notation)) => (*at, notation.await),
        None => pending().await,
    }
}

async fn wake(at: Option<Instant>) {
    match at {
        Some(at) => sleep_until(at).await,
        None => pending().await,
    }
}
