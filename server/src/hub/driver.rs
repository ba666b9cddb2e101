//! The task that runs one room: one request at a time, each decided, then stored, then told.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Error, ErrorKind, RoomCode};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::copy::{Attempts, RoomCopy, Setback};
use super::mail::{Entry, Mail, Mailbox, Membership};
use super::open_room::OpenRoom;
use super::{Hub, room_not_found};
use crate::room::{Attachment, Change, Command, Room};
use crate::store::{Version, unavailable};
use crate::time;

/// So that people can follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(350);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How often a room with sockets on other nodes looks whether those nodes are alive.
const NODE_CHECK: Duration = Duration::from_secs(2);
/// Mail that may go before tidying up, which otherwise waits for the mailbox to be empty.
const MAX_MAIL_IN_A_ROW: u32 = 256;

pub(super) struct Driver {
    copy: RoomCopy,
    mailbox: Mailbox,
    /// The computer's next move, and the round and ply that it answers.
    thought: Option<((u64, u64), BoxFuture<'static, String>)>,
}

impl Driver {
    pub fn start(hub: Arc<Hub>, code: RoomCode) -> Mailbox {
        let (sender, inbox) = mpsc::unbounded_channel();
        let mailbox = Mailbox(sender);
        let driver = Driver { copy: RoomCopy::new(hub, code), mailbox: mailbox.clone(), thought: None };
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
            let is_unused = self.copy.open.as_ref().is_none_or(|open| open.sockets.is_empty());
            if is_unused && self.copy.hub.drivers.by_code.remove_if(&self.copy.code, |_, _| inbox.is_empty()).is_some()
            {
                return;
            }
        }
    }

    /// A request whose sender has stopped waiting is skipped.
    async fn handle(&mut self, mail: Mail) {
        match mail {
            Mail::Act(from, command, reply) => {
                let answer = if reply.is_closed() { Err(unavailable()) } else { self.act(from, &command).await };
                if let (Err(Error { kind: ErrorKind::Unavailable, .. }), Some(open)) = (&answer, &mut self.copy.open) {
                    // The sender can't tell what became of its request until a state says.
                    open.owes_state = true;
                }
                let _ = reply.send(answer);
            }
            Mail::Enter(entry, reply) if !reply.is_closed() => drop(reply.send(Box::pin(self.enter(&entry)).await)),
            Mail::Read(reply) if !reply.is_closed() => drop(reply.send(Box::pin(self.read()).await)),
            Mail::Enter(..) | Mail::Read(_) => {}
            Mail::Gone(room, attachment) => {
                if let Some(open) = self.copy.open.as_mut().filter(|open| open.room.id() == room) {
                    open.release(attachment);
                }
            }
            Mail::Stored(version) => {
                let covers = |(own, stored): (Version, Version)| own.room == stored.room && own.seq >= stored.seq;
                if !self.copy.open.as_ref().map(OpenRoom::version).zip(version).is_some_and(covers) {
                    self.copy.doubt();
                }
            }
        }
    }

    async fn act(&mut self, from: Attachment, command: &Command) -> Result<(), Error> {
        let mut attempts = Attempts::new(&self.copy);
        loop {
            let attempt = async {
                let context = self.copy.settle(false).await?;
                let closed = || Error::new(ErrorKind::NotInRoom, "The room has closed.");
                let change = self.copy.open.as_mut().ok_or_else(closed)?.room.apply(from, command, &context)?;
                self.copy.commit(change, &context).await?;
                self.copy.hub.metrics.moves.inc_by(matches!(command, Command::Move { .. }).into());
                Ok(())
            };
            if let Some(answer) = attempts.judge(attempt.await, &mut self.copy) {
                return answer;
            }
        }
    }

    async fn enter(&mut self, entry: &Entry) -> Result<Membership, Error> {
        if matches!(entry, Entry::Watch) {
            // It stores nothing, so no compare-and-set would find a stale copy out.
            self.copy.doubt();
        }
        let mut attempts = Attempts::new(&self.copy);
        loop {
            let attempt = self.try_to_enter(entry).await;
            if let Some(answer) = attempts.judge(attempt, &mut self.copy) {
                return answer;
            }
        }
    }

    async fn try_to_enter(&mut self, entry: &Entry) -> Result<Membership, Setback> {
        let context = self.copy.settle(false).await?;
        let code = self.copy.code;
        let place = match (&self.copy.open, entry) {
            (Some(_), Entry::Create { .. }) => {
                return Err(Error::new(ErrorKind::RoomFull, "That code is taken.").into());
            }
            (None, Entry::Create { .. }) => self.copy.hub.attended_rooms.enter(),
            (None, _) => return Err(room_not_found(code).into()),
            (Some(open), Entry::Return(claimant)) if open.room.seat_of(&claimant.player.id).is_none() => {
                return Err(room_not_found(code).into());
            }
            (Some(open), _) if open.place.is_some() || open.room.is_playing() => {
                Some(self.copy.hub.attended_rooms.force())
            }
            (Some(_), _) => self.copy.hub.attended_rooms.enter(),
        };
        let place = place.ok_or_else(|| {
            Error::new(ErrorKind::ServerFull, "The server has no space for another room. Try again soon.")
        })?;
        let attachment = match (entry, &mut self.copy.open) {
            (Entry::Create { setup, host }, open) => {
                let (room, attachment) =
                    Room::create(self.copy.hub.new_room_id(context.now.unix), code, *setup, host, &context);
                *open = Some(OpenRoom::new(room));
                Some(attachment)
            }
            (Entry::Join(claimant) | Entry::Return(claimant), Some(open)) => Some(open.room.join(claimant, &context)?),
            _ => None,
        };
        if attachment.is_some() {
            self.copy.store(Change::Whole(None), &context).await?;
        }
        let open = self.copy.open.as_mut().ok_or_else(|| room_not_found(code))?;
        open.place = Some(place);
        let membership = open.admit(code, attachment, self.mailbox.clone());
        // Spectators are counted and told together, when tidying up.
        if attachment.is_some() {
            open.publish(&context);
        }
        Ok(membership)
    }

    async fn read(&mut self) -> Result<Box<RoomDetails>, Error> {
        self.copy.doubt();
        let context = self.copy.settle_surely(false).await?;
        let room = &self.copy.open.as_ref().ok_or_else(|| room_not_found(self.copy.code))?.room;
        Ok(Box::new(RoomDetails::new(room.state(&context), room.game())))
    }

    async fn play_for_computer(&mut self, (round, ply): (u64, u64), notation: String) {
        self.thought = None;
        if let Some((_, computer)) = self.copy.open.as_ref().and_then(|open| open.room.computer_to_move()) {
            // If another node was first it is refused as stale; if the store failed it is thought out again.
            let _ = self.act(computer, &Command::Move { round, ply, notation }).await;
        }
    }

    /// Does what no request asked for, and says how soon there will be more.
    async fn tidy_up(&mut self) -> Result<Option<Duration>, Error> {
        // Nothing is owed on a code that names no room, or whose room can't be read.
        if self.copy.open.is_none() {
            return Ok(None);
        }
        let context = self.copy.settle_surely(true).await?;
        let Some(open) = &mut self.copy.open else { return Ok(None) };
        if open.owes_state {
            open.publish(&context);
        }
        let room = &open.room;
        let at = (room.round(), room.game().moves().len() as u64);
        match room.computer_to_move().filter(|_| !open.sockets.is_empty()) {
            Some(_) if self.thought.as_ref().is_some_and(|(thinking_at, _)| *thinking_at == at) => {}
            Some((level, _)) => {
                let (pause, choice) =
                    (sleep(COMPUTER_PAUSE), self.copy.hub.thinkers.choose(room.game().clone(), level));
                let notation =
                    async { tokio::join!(pause, choice).1.map(|choice| choice.to_string()).unwrap_or_default() };
                self.thought = Some((at, Box::pin(notation)));
            }
            None => self.thought = None,
        }
        let flag = room.flag_falls_at();
        if let Some(deadline) = flag.max(room.claim_due(&context)) {
            self.copy.hub.timekeeper.run_until(deadline).await;
        }
        let node_check = room.nodes().any(|node| node != context.node).then_some(NODE_CHECK);
        Ok(flag.map(|at| time::duration(at - context.now.service)).into_iter().chain(node_check).min())
    }
}

/// A driver that panics must not leave its code answering nobody.
impl Drop for Driver {
    fn drop(&mut self) {
        self.copy.hub.drivers.by_code.remove_if(&self.copy.code, |_, mailbox| mailbox.0.same_channel(&self.mailbox.0));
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
