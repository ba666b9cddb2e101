//! One room's task. It takes one request at a time, which is decided, then stored, then shown.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::{AlertCause, Error, ErrorKind, RoomRequest};
use noughts_room::event::{Order, OrderOutcome};
use noughts_room::{Context, Room, Ticket};
use noughts_rules::Seat;

use super::audience::Audience;
use super::computer::ComputerPlayer;
use super::entry::Entry;
use super::membership::Membership;
use super::{Intervention, RoomServices, RoomView, room_not_found};
use crate::limits::Quota;
use crate::runner::{Actor, Mailbox, Replica, Reply};
use crate::store::{LocalSockets, RoomId, StoredRoom};

/// How often a room with sockets on other nodes checks that those nodes are alive.
const NODE_CHECK: Duration = Duration::from_secs(2);

pub(crate) enum Request {
    /// A seated player's move, or anything else that they ask of the game.
    FromSeat {
        ticket: Ticket,
        message: RoomRequest,
        reply: Reply<()>,
    },
    ComputerMove {
        ticket: Ticket,
        message: RoomRequest,
    },
    /// The answer is `None` if this was to create a room, and the code is taken.
    Enter {
        entry: Entry,
        quota: Arc<Quota>,
        reply: Reply<Option<Membership>>,
    },
    /// A connection has left the room that has this id.
    Disconnect {
        room: RoomId,
        ticket: Option<Ticket>,
        /// Whether it was dead already when it was sent the latest state.
        has_missed_state: bool,
    },
    Read(Reply<RoomView>),
    /// The answer says whether it changed anything.
    Intervene(Intervention, Reply<bool>),
    Order(Order, Reply<OrderOutcome>),
}

pub(crate) struct RoomActor {
    services: Arc<RoomServices>,
    replica: Replica<StoredRoom>,
    mailbox: Mailbox<Request>,
    /// `None` while nobody is connected to the room on this node.
    audience: Option<Audience>,
    computer: ComputerPlayer,
}

impl Actor for RoomActor {
    type Document = StoredRoom;
    type Request = Request;
    type Shared = Arc<RoomServices>;

    fn new(services: Arc<RoomServices>, replica: Replica<StoredRoom>, mailbox: Mailbox<Request>) -> RoomActor {
        RoomActor { services, replica, mailbox, audience: None, computer: ComputerPlayer::default() }
    }

    fn replica(&mut self) -> &mut Replica<StoredRoom> {
        &mut self.replica
    }

    fn has_connections(&self) -> bool {
        self.audience.is_some()
    }

    /// A player's request is skipped if they have given up waiting for it, since they will think that it failed.
    async fn handle(&mut self, requests: Vec<Request>) {
        for request in requests {
            // The rarer requests are boxed, so that a move doesn't pay for the memory that they need.
            match request {
                Request::FromSeat { reply, .. } if reply.is_closed() => self.resend_state(),
                Request::FromSeat { ticket, message, reply } => {
                    if reply.send(self.play(ticket, &message).await).is_err() {
                        self.resend_state();
                    }
                }
                Request::ComputerMove { ticket, message } => {
                    // If another node moved first, this is refused as stale. If the store failed, it is thought out again.
                    self.computer.stop_thinking();
                    let _ = self.play(ticket, &message).await;
                }
                Request::Enter { reply, .. } if reply.is_closed() => {}
                Request::Enter { entry, quota, reply } => drop(reply.send(Box::pin(self.enter(&entry, quota)).await)),
                Request::Disconnect { room, ticket, has_missed_state } => {
                    if let Some(audience) = self.audience.as_mut().filter(|audience| audience.local.room == room) {
                        audience.release(ticket);
                        if let Some(ticket) = ticket.filter(|_| has_missed_state) {
                            Box::pin(self.alert_late(ticket)).await;
                        }
                    }
                }
                Request::Read(reply) => drop(reply.send(Box::pin(self.read()).await)),
                Request::Intervene(intervention, reply) => {
                    drop(reply.send(Box::pin(self.intervene(&intervention)).await))
                }
                Request::Order(order, reply) => drop(reply.send(Box::pin(self.carry_out(&order)).await)),
            }
        }
    }

    async fn do_what_is_due(&mut self) -> Result<Option<Duration>, Error> {
        let sockets = self.audience.as_ref().map(|audience| audience.local).unwrap_or_default();
        let context = self.replica.refresh(&sockets).await?;
        self.show();
        // An empty audience is dropped only now, because it keeps the task alive until the last departure is stored.
        self.audience.take_if(|audience| audience.local.sockets.is_empty());
        let (Some(audience), Some(StoredRoom { room, .. })) = (&self.audience, self.replica.stored()) else {
            return Ok(None);
        };
        self.computer.look_at(room, &context, &self.services.compute, audience.address(), &self.mailbox);
        let node_check = room.nodes().any(|node| node != context.node).then_some(NODE_CHECK);
        let deadline = room.next_deadline(&context).map(|time| time - context.now.service);
        Ok(deadline.into_iter().chain(node_check).min())
    }
}

impl RoomActor {
    async fn play(&mut self, ticket: Ticket, message: &RoomRequest) -> Result<(), Error> {
        let closed = || Error::new(ErrorKind::NotInRoom, "The room has closed.");
        let decide = |stored: &mut Option<StoredRoom>, context: &Context| {
            room_in(stored).ok_or_else(closed)?.apply_and_alert(ticket, message, context)
        };
        // Only the node whose change was stored comes this far with an alert, so each is sent once.
        let played = self.update(decide).await.map(|alert| self.services.push.send(alert));
        match &played {
            Ok(()) if matches!(message, RoomRequest::Move { .. }) => _ = self.services.metrics.moves.inc(),
            Err(error) if error.kind == ErrorKind::Unavailable => self.resend_state(),
            _ => {}
        }
        played
    }

    /// A phone can fall asleep and leave its socket open. Its player then seemed to be there when their turn came.
    async fn alert_late(&mut self, ticket: Ticket) {
        let decide = |stored: &mut Option<StoredRoom>, _: &Context| {
            let room = room_in(stored).filter(|room| room.ticket(ticket.seat) == Some(ticket));
            Ok(room.and_then(|room| room.standing_alert(ticket.seat)))
        };
        if let Ok(alert) = self.update(decide).await {
            self.services.push.send(alert);
        }
    }

    async fn enter(&mut self, entry: &Entry, quota: Arc<Quota>) -> Result<Option<Membership>, Error> {
        let (code, attended_rooms) = (*self.replica.key(), self.services.attended_rooms.clone());
        let (is_attended, mut has_tried_code) = (self.audience.is_some(), false);
        let decide = |stored: &mut Option<StoredRoom>, context: &Context| {
            // This closure runs again if the store refuses the new room. If there is still no room with this code,
            // an event must have the code, so a second try would be refused too.
            if matches!(entry, Entry::Create(..)) && (stored.is_some() || std::mem::replace(&mut has_tried_code, true))
            {
                return Ok(None);
            }
            // A game under way is never turned away.
            let is_playing = room_in(stored).is_some_and(|room| room.is_playing());
            let permit =
                if is_attended || is_playing { Some(attended_rooms.force()) } else { attended_rooms.try_acquire() };
            let full =
                || Error::new(ErrorKind::ServerFull, "The server has no space for another room. Try again soon.");
            let permit = permit.ok_or_else(full)?;
            let was_full =
                room_in(stored).is_some_and(|room| Seat::BOTH.into_iter().all(|seat| room.player(seat).is_some()));
            let ticket = entry.apply(code, stored, context)?;
            let newcomer = ticket.filter(|_| !was_full).zip(room_in(stored));
            let alert = newcomer.and_then(|(ticket, room)| room.alert(ticket.seat.other(), AlertCause::Joined));
            Ok(Some((ticket, alert, permit)))
        };
        let entered = self.replica.update(&self.sockets_with_stored_watchers(), decide).await?;
        let (Some((ticket, alert, permit)), Some(stored)) = (entered, self.replica.stored()) else { return Ok(None) };
        self.services.push.send(alert);

        // An audience with another id was in an earlier room with this code, and must not be shown the new room.
        self.audience.take_if(|audience| audience.local.room != stored.id);
        let audience = self.audience.get_or_insert_with(|| Audience::new(stored.id, quota.address, permit));
        let membership = audience.admit(code, ticket, quota, self.mailbox.clone());
        // Spectators are counted and shown together when the room catches up, so that a crowd takes few commits.
        if ticket.is_some() {
            self.show();
        }
        Ok(Some(membership))
    }

    async fn read(&mut self) -> Result<RoomView, Error> {
        let code = *self.replica.key();
        self.update(|stored, context| {
            let room = room_in(stored).ok_or_else(|| room_not_found(code))?;
            Ok(RoomView { state: room.state(context), game: room.game().clone() })
        })
        .await
    }

    async fn intervene(&mut self, intervention: &Intervention) -> Result<bool, Error> {
        self.update(|stored, context| {
            let Some(room) = room_in(stored) else { return Ok(false) };
            let seq = room.seq();
            match intervention {
                Intervention::Remove(player_id) => {
                    room.seat_of(player_id).into_iter().for_each(|seat| room.remove_from(seat, context));
                }
                Intervention::RenameSeat(ticket, name) if room.ticket(ticket.seat) == Some(*ticket) => {
                    room.rename_seat(ticket.seat, name)
                }
                Intervention::RenameSeat(..) => {}
                Intervention::Rename(player) => room.rename_player(player),
                Intervention::CloseIfSeeking if !room.has_seeker() => {}
                Intervention::Close | Intervention::CloseIfSeeking => room.close(context),
            }
            Ok(room.seq() != seq)
        })
        .await
    }

    async fn carry_out(&mut self, order: &Order) -> Result<OrderOutcome, Error> {
        let mut has_tried_code = false;
        self.update(|stored, context| {
            // This closure runs again if the store refuses the new room. If there is still no room with this code,
            // an event must have the code, so a second try would be refused too.
            if stored.is_none() && !std::mem::replace(&mut has_tried_code, true) {
                *stored = order.new_room(context).map(StoredRoom::new);
            }
            Ok(room_in(stored).map_or(OrderOutcome::WrongCode, |room| order.carry_out(room, context)))
        })
        .await
    }

    /// Lets `decide` change the room, stores the change, and then shows it to everyone.
    async fn update<T>(
        &mut self,
        decide: impl FnMut(&mut Option<StoredRoom>, &Context) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let answer = self.replica.update(&self.sockets_with_stored_watchers(), decide).await;
        self.show();
        answer
    }

    /// Sends the stored room to the audience if they haven't seen it, and lets them go if it has closed.
    fn show(&mut self) {
        self.alert_if_time_ran_out();
        let deleted = self.replica.take_deleted();
        let Some(audience) = self.audience.as_mut().filter(|_| self.replica.is_known()) else { return };
        let is_theirs = |stored: &StoredRoom| stored.id == audience.local.room;
        if let Some(stored) = self.replica.stored().filter(|stored| is_theirs(stored)) {
            return audience.show(&stored.room, self.replica.node());
        }
        if let Some(StoredRoom { mut room, .. }) = deleted.filter(is_theirs) {
            // If another process closed the room, this copy is from just before.
            if !room.is_closed() {
                room.close(&self.replica.node().latest_context());
            }
            audience.show(&room, self.replica.node());
        }
        self.audience = None;
    }

    fn alert_if_time_ran_out(&mut self) {
        if let Some(stored) = self.replica.stored_mut()
            && std::mem::take(&mut stored.has_just_timed_out)
        {
            Seat::BOTH.into_iter().for_each(|seat| self.services.push.send(stored.room.standing_alert(seat)));
        }
    }

    /// After `unavailable`, a player can't tell what became of their request until a state says. So one is sent as soon
    /// as the store answers, even if nothing has changed.
    fn resend_state(&mut self) {
        if let Some(audience) = &mut self.audience {
            audience.shown_seq = None;
        }
    }

    /// The audience's sockets, but with the number of spectators that is stored. A move then doesn't wait for a commit
    /// that only counts them.
    fn sockets_with_stored_watchers(&self) -> LocalSockets {
        let Some(mut local) = self.audience.as_ref().map(|audience| audience.local) else {
            return LocalSockets::default();
        };
        let stored =
            self.replica.stored().map(|stored| stored.room.sockets_on(self.replica.node().clock.node).watchers);
        local.sockets.watchers = stored.filter(|&watchers| watchers > 0).unwrap_or(local.sockets.watchers);
        local
    }
}

fn room_in(stored: &mut Option<StoredRoom>) -> Option<&mut Room> {
    stored.as_mut().map(|stored| &mut stored.room)
}
