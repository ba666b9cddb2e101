//! The task that runs one room. It takes one request at a time, which is decided, then stored, then shown.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use noughts_protocol::{ClientMessage, Error, ErrorKind, RoomCode};
use noughts_room::{Arrival, Change, Context, Hold, Room, Sockets};
use tokio::time::{Instant, sleep_until};

use super::audience::Audience;
use super::computer::ComputerPlayer;
use super::intervene::{intervene, obey};
use super::membership::{Entry, Membership, Request};
use super::replica::{Decision, Replica};
use crate::limits::Account;
use crate::services::Services;
use crate::store::{RoomId, unavailable};
use crate::tasks::Inbox;

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How often a room with sockets on other nodes checks that those nodes are alive.
const NODE_CHECK: Duration = Duration::from_secs(2);
/// While the service clock is held, a flag that is about to fall stays so, and must not make the task spin.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);
/// Requests that may go before upkeep, which otherwise waits for the mailbox to be empty.
const MAX_REQUESTS_IN_A_ROW: u32 = 256;

pub(super) struct RoomTask {
    services: Arc<Services>,
    code: RoomCode,
    inbox: Inbox<RoomCode, Request>,
    replica: Replica,
    /// `None` while nobody is connected to the room here.
    audience: Option<Audience>,
    computer: ComputerPlayer,
}

impl RoomTask {
    pub fn new(services: Arc<Services>, inbox: Inbox<RoomCode, Request>) -> Box<RoomTask> {
        let (code, replica) = (inbox.key, Replica::new(services.clone(), inbox.key));
        Box::new(RoomTask { services, code, inbox, replica, audience: None, computer: ComputerPlayer::default() })
    }

    /// Runs until nobody is connected and the inbox is empty.
    /// All work but a move's is boxed, so that a room at rest doesn't carry the memory of the largest.
    pub async fn run(mut self: Box<Self>) {
        let (mut wake_at, mut in_a_row) = (None, 0);
        loop {
            if let Some(request) = self.next_request(wake_at).await {
                self.handle(request).await;
            }
            in_a_row += 1;
            if !self.inbox.requests.is_empty() && in_a_row < MAX_REQUESTS_IN_A_ROW {
                continue;
            }
            in_a_row = 0;
            let wait = self.upkeep().await.unwrap_or(Some(RETRY_AFTER));
            wake_at = wait.map(|wait| Instant::now() + wait.max(SHORTEST_WAIT));
            if (self.audience.is_none() && self.inbox.retire()) || self.services.background.stopping.is_cancelled() {
                return;
            }
        }
    }

    /// `None` if the time to wake came first.
    async fn next_request(&mut self, wake_at: Option<Instant>) -> Option<Box<Request>> {
        tokio::select! {
            biased;
            Some(request) = self.inbox.requests.recv() => Some(request),
            (hold, request) = self.computer.next_move() => Some(Box::new(Request::ComputerMove(hold, request))),
            Some(()) = OptionFuture::from(wake_at.map(sleep_until)) => None,
        }
    }

    /// A request whose sender has stopped waiting is skipped.
    async fn handle(&mut self, request: Box<Request>) {
        match *request {
            Request::Act(hold, ref message, reply) => {
                let answer = if reply.is_closed() { Err(unavailable()) } else { self.act(hold, message).await };
                if let (Err(Error { kind: ErrorKind::Unavailable, .. }), Some(audience)) = (&answer, &mut self.audience)
                {
                    // The sender can't tell what became of its request until a state says.
                    audience.shown = None;
                }
                let _ = reply.send(answer);
            }
            // If another node was first, the move is refused as stale. If the store failed, it is thought out again.
            Request::ComputerMove(hold, ref message) => drop(self.act(hold, message).await),
            Request::Enter(entry, account, reply) if !reply.is_closed() => {
                let _ = reply.send(Box::pin(self.enter(&entry, account)).await);
            }
            Request::Read(reply) if !reply.is_closed() => {
                let read = |room: &mut Room, context: &Context| {
                    Ok((None, Box::new((room.state(context), room.game().clone()))))
                };
                let _ = reply.send(Box::pin(self.change(read)).await);
            }
            Request::Intervene(ref intervention, reply) => {
                let intervene = |room: &mut Room, context: &Context| {
                    intervene(room, intervention, context).map(|change| (change.clone(), change.is_some()))
                };
                let _ = reply.send(Box::pin(self.change(intervene)).await);
            }
            Request::EventOrder(ref order, reply) => {
                let (code, sockets) = (self.code, self.sockets_as_counted());
                let obeyed =
                    Box::pin(self.replica.update(sockets, |room, context| obey(code, room, order, context))).await;
                self.show();
                let _ = reply.send(obeyed);
            }
            Request::Enter(..) | Request::Read(_) => {}
            Request::Disconnected(room, hold) => {
                self.audience
                    .iter_mut()
                    .filter(|audience| audience.room == room)
                    .for_each(|audience| audience.release(hold));
            }
            Request::Stored(version) => self.replica.note_stored(version),
        }
    }

    async fn act(&mut self, hold: Hold, request: &ClientMessage) -> Result<(), Error> {
        let apply = |room: Option<&mut Room>, context: &Context| {
            let room = room.ok_or_else(|| Error::new(ErrorKind::NotInRoom, "The room has closed."))?;
            Ok(Decision::Change(room.apply(hold, request, context)?, ()))
        };
        let applied = self.replica.update(self.sockets_as_counted(), apply).await;
        self.show();
        applied?;
        self.services.metrics.moves.inc_by(matches!(request, ClientMessage::Move { .. }).into());
        Ok(())
    }

    /// Updates a room that must exist, and shows everyone the result.
    async fn change<T>(
        &mut self,
        mut decide: impl FnMut(&mut Room, &Context) -> Result<(Option<Change>, T), Error>,
    ) -> Result<T, Error> {
        let code = self.code;
        let decide = |room: Option<&mut Room>, context: &Context| {
            let (change, answer) = decide(room.ok_or_else(|| room_not_found(code))?, context)?;
            Ok(Decision::Change(change, answer))
        };
        let answer = self.replica.update(self.sockets_as_counted(), decide).await;
        self.show();
        answer
    }

    async fn enter(&mut self, entry: &Entry, account: Arc<Account>) -> Result<Option<Membership>, Error> {
        let (code, attended, is_attended) = (self.code, &self.services.attended_rooms, self.audience.is_some());
        let decide = |room: Option<&mut Room>, context: &Context| {
            let is_playing = room.as_ref().is_some_and(|room| room.is_playing());
            // A game under way is never turned away.
            let permit = || {
                let permit = if is_attended || is_playing { Some(attended.force()) } else { attended.try_acquire() };
                permit.ok_or_else(|| {
                    Error::new(ErrorKind::ServerFull, "The server has no space for another room. Try again soon.")
                })
            };
            let join = |room: &mut Room, arrival: &Arrival| {
                let permit = permit()?;
                Ok(Decision::Change(Some(Change::Other), Some((Some(room.join(arrival, context)?), permit))))
            };
            match (entry, room) {
                (Entry::Create(..), Some(_)) => Ok(Decision::Change(None, None)),
                (Entry::Create(setup, host), None) => {
                    let (room, hold) = Room::create(code, setup.clone(), host, context);
                    Ok(Decision::Create(Box::new(room), Some((Some(hold), permit()?))))
                }
                (Entry::Return(arrival, _), Some(room)) if let Some(own) = room.seat_of(&arrival.player.id) => {
                    let mut arrival = arrival.clone();
                    arrival.seat = arrival.seat.or(room.seat_entered_by(&arrival)).or(Some(own));
                    join(room, &arrival)
                }
                (Entry::Return(_, refusal), _) => Err(refusal.clone()),
                (Entry::Join(arrival), Some(room)) => join(room, arrival),
                (Entry::JoinSeeker(arrival), Some(room))
                    if room.has_seeker() && room.seat_of(&arrival.player.id).is_none() =>
                {
                    join(room, arrival)
                }
                (Entry::Watch, Some(_)) => Ok(Decision::Change(None, Some((None, permit()?)))),
                (Entry::JoinSeeker(_), _) | (_, None) => Err(room_not_found(code)),
            }
        };
        let entered = self.replica.update(self.sockets_as_counted(), decide).await?;
        let Some(((hold, permit), stored)) = entered.zip(self.replica.stored()) else { return Ok(None) };
        self.audience.take_if(|audience| audience.room != stored.id);
        let audience = self.audience.get_or_insert_with(|| Audience::new(stored.id, account.address, permit));
        let membership = audience.admit(code, hold, account, self.inbox.mailbox.clone());
        audience.shown = None;
        // Spectators are counted and shown together during upkeep, so that a crowd's arrival takes few commits.
        if hold.is_some() {
            self.show();
        }
        Ok(Some(membership))
    }

    /// Does what no request asked for, and says how soon there will be more.
    async fn upkeep(&mut self) -> Result<Option<Duration>, Error> {
        let Some(audience) = &self.audience else { return Ok(None) };
        let context = self.replica.refresh(Some((audience.room, audience.sockets))).await?;
        self.show();
        self.audience.take_if(|audience| audience.sockets.is_empty());
        let Some((audience, stored)) = self.audience.as_ref().zip(self.replica.stored()) else { return Ok(None) };
        let room = &stored.room;
        self.computer.look_at(room, &context, &self.services.compute, audience.address());
        let node_check = room.nodes().any(|node| node != context.node).then_some(NODE_CHECK);
        Ok(room.next_change().map(|time| time - context.now.service).into_iter().chain(node_check).min())
    }

    /// Sends the stored room to the audience if they haven't seen it, and lets them go if it is gone.
    fn show(&mut self) {
        for _ in 0..std::mem::take(&mut self.replica.uncharged_games) {
            self.audience.iter().for_each(Audience::charge_for_game);
        }
        let Some(audience) = self.audience.as_mut().filter(|_| self.replica.is_known()) else { return };
        let room = self.replica.stored().filter(|stored| stored.id == audience.room).map(|stored| &stored.room);
        if let Some(room) = room.filter(|room| audience.shown != Some(room.seq())) {
            audience.show(room, &self.services.context(&self.services.clock.latest()));
        }
        if room.is_none_or(Room::is_closed) {
            self.audience = None;
        }
    }

    /// The audience's sockets, with the number of spectators left as it is stored until upkeep changes it.
    fn sockets_as_counted(&self) -> Option<(RoomId, Sockets)> {
        let Audience { room, mut sockets, .. } = *self.audience.as_ref()?;
        let counted = self.replica.stored().map(|stored| stored.room.sockets_on(self.services.clock.node).watchers);
        sockets.watchers = counted.filter(|&counted| counted > 0).unwrap_or(sockets.watchers);
        Some((room, sockets))
    }
}

fn room_not_found(code: RoomCode) -> Error {
    Error::new(ErrorKind::RoomNotFound, format!("There is no room {code}. Check the code; the room may have closed."))
}
