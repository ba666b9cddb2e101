//! One event's task. It decides all the waiting requests together, stores them in one write, gives its rooms their
//! orders, and then answers.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use noughts_protocol::{Error, ErrorKind, PlayerId, RoomCode};
use noughts_room::Context;
use noughts_room::event::{Event, OrderOutcome};
use tokio::sync::watch;
use tokio::time::Instant;

use super::audience::Audience;
use super::command::Command;
use super::following::{Broadcast, Following, NewFollower};
use super::view::View;
use super::{NewEvent, event_not_found};
use crate::rooms::Rooms;
use crate::runner::{Actor, Mailbox, Replica, Reply};
use crate::store::{Document, StoredEvent, unavailable};

/// Orders can lead to more orders: ending an event whose rooms are still being opened takes two rounds of them.
const MAX_ROUNDS_OF_ORDERS: usize = 3;
/// An order that still fails after every round of `give_orders` is given again after this long.
const ORDER_RETRY: Duration = Duration::from_secs(1);
/// Followers are updated no more often than this, plus the spread, so that a crowd doesn't slow the games.
const SHORTEST_SPACING: Duration = Duration::from_millis(100);
const SPREAD_PER_FOLLOWER: Duration = Duration::from_millis(1);

pub(crate) enum Request {
    Create(NewEvent, Reply<RoomCode>),
    Follow(NewFollower, Reply<Following>),
    Command(Command, Reply<Arc<View>>),
    /// One of this player's connections has become present, or has stopped being so.
    Presence {
        player_id: PlayerId,
        is_present: bool,
    },
    /// One of this player's connections has stopped following.
    Disconnect(PlayerId),
}

/// A request that is decided together with the others in its batch.
enum Question {
    Follow(NewFollower, Reply<Following>),
    Command(Command, Reply<Arc<View>>),
}

pub(crate) struct EventActor {
    rooms: Arc<Rooms>,
    replica: Replica<StoredEvent>,
    mailbox: Mailbox<Request>,
    audience: Audience,
    broadcasts: watch::Sender<Option<Broadcast>>,
    next_broadcast_at: Instant,
}

impl Actor for EventActor {
    type Document = StoredEvent;
    type Request = Request;
    type Shared = Arc<Rooms>;

    fn new(rooms: Arc<Rooms>, replica: Replica<StoredEvent>, mailbox: Mailbox<Request>) -> EventActor {
        let (audience, broadcasts) = Default::default();
        EventActor { rooms, replica, mailbox, audience, broadcasts, next_broadcast_at: Instant::now() }
    }

    fn replica(&mut self) -> &mut Replica<StoredEvent> {
        &mut self.replica
    }

    fn has_connections(&self) -> bool {
        !self.audience.is_empty()
    }

    /// A request is skipped if its sender has given up waiting for it, since they will think that it failed.
    async fn handle(&mut self, requests: Vec<Request>) {
        let mut questions = Vec::new();
        for request in requests {
            match request {
                Request::Create(new, reply) => drop(reply.send(self.create(new).await)),
                Request::Follow(new, reply) if !reply.is_closed() => questions.push(Question::Follow(new, reply)),
                Request::Command(command, reply) if !reply.is_closed() => {
                    questions.push(Question::Command(command, reply))
                }
                Request::Follow(..) | Request::Command(..) => {}
                Request::Presence { player_id, is_present } => self.audience.note_presence(&player_id, is_present),
                Request::Disconnect(player_id) => self.audience.remove(&player_id),
            }
        }
        // This runs even with no questions, because it also stores who has come and gone.
        let verdicts = match self.decide_questions(&questions).await {
            Ok(verdicts) => {
                self.give_orders().await;
                verdicts
            }
            Err(failure) => vec![Err(failure); questions.len()],
        };
        self.answer(questions, verdicts);
    }

    async fn do_what_is_due(&mut self) -> Result<Option<Duration>, Error> {
        // Every update begins by catching up, which counts the rooms' reports and pairs whoever is due a game.
        if let Err(error) = self.update(|_, _| ()).await {
            return if error.kind == ErrorKind::NotFound { Ok(None) } else { Err(error) };
        }
        self.give_orders().await;
        let until_broadcast = self.broadcast();
        let Some(StoredEvent { event, .. }) = self.replica.stored() else { return Err(unavailable()) };
        let now = self.replica.node().clock.latest().now().service;
        let until_deadline = match event.orders().is_empty() {
            true => event.next_deadline(now).map(|deadline| deadline - now),
            false => Some(ORDER_RETRY),
        };
        Ok(until_broadcast.into_iter().chain(until_deadline).min())
    }
}

impl EventActor {
    /// Each attempt draws another code, so a code that is taken costs only a retry.
    async fn create(&mut self, NewEvent { settings, organiser, group }: NewEvent) -> Result<RoomCode, Error> {
        let id = self.replica.key().clone();
        let create = |stored: &mut Option<StoredEvent>, context: &Context| {
            let new =
                || Event::create(id.clone(), RoomCode::random(), settings.clone(), organiser.clone(), context.now.unix);
            stored.get_or_insert_with(|| StoredEvent::new(new(), group)).event.code.ok_or_else(unavailable)
        };
        self.replica.update(&self.audience.followers(), create).await
    }

    /// Applies the questions to the event, and gives the verdict on each.
    async fn decide_questions(&mut self, questions: &[Question]) -> Result<Vec<Result<(), Error>>, Error> {
        let (audience, others) = (self.audience.clone(), self.replica.node().clock.latest());
        self.update(|stored, context| {
            // Those who are about to follow count already, so that the first view that they get shows them connected.
            let mut audience = audience.clone();
            let mut verdict_on = |question: &Question| match question {
                Question::Command(command, _) => command.apply(&mut stored.event, context),
                Question::Follow(new, _) if stored.event.code != Some(new.code) => Err(event_not_found(new.code)),
                Question::Follow(new, _) => {
                    if new.plays {
                        stored.event.enter(&new.player, context)?;
                        stored.event.note_device(&new.player.id, new.device);
                    }
                    audience.add(new);
                    Ok(())
                }
            };
            let verdicts = questions.iter().map(&mut verdict_on).collect();
            stored.catch_up(&audience.followers(), others.others(), context);
            verdicts
        })
        .await
    }

    /// Has the rooms do what the event needs of them, and stores the outcomes. An order that fails stays due.
    async fn give_orders(&mut self) {
        for _ in 0..MAX_ROUNDS_OF_ORDERS {
            let orders = self.replica.stored().map(|stored| stored.event.orders()).unwrap_or_default();
            if orders.is_empty() {
                return;
            }
            let outcomes = join_all(orders.iter().map(|order| self.rooms.carry_out(order))).await;
            let note_outcomes = |stored: &mut StoredEvent, context: &Context| {
                for (order, &outcome) in orders.iter().zip(&outcomes) {
                    stored.event.note_outcome(order, outcome, context.now.service);
                }
                stored.event.advance(context);
            };
            // A failure is tried again later, so that one stalled room doesn't hold up the answer to a command.
            if self.update(note_outcomes).await.is_err() || outcomes.contains(&OrderOutcome::Failed) {
                return;
            }
        }
    }

    /// Lets `decide` change the event, and stores the change.
    async fn update<T>(&mut self, mut decide: impl FnMut(&mut StoredEvent, &Context) -> T) -> Result<T, Error> {
        // A room's report doesn't change the event's version, so only loading the event shows whether one has come.
        self.replica.note_news(None);
        let missing = || Error::new(ErrorKind::NotFound, "No event has that id.");
        let decide =
            |stored: &mut Option<_>, context: &Context| Ok(decide(stored.as_mut().ok_or_else(missing)?, context));
        let answer = self.replica.update(&self.audience.followers(), decide).await;
        if let Some(stored) = self.replica.stored() {
            self.audience.charge_for_forfeits(&stored.event);
        }
        answer
    }

    fn answer(&mut self, questions: Vec<Question>, verdicts: Vec<Result<(), Error>>) {
        let view = if questions.is_empty() { None } else { self.view() };
        for (question, verdict) in questions.into_iter().zip(verdicts) {
            let view = verdict.and_then(|()| view.clone().ok_or_else(unavailable));
            match question {
                Question::Follow(new, reply) => drop(reply.send(view.map(|view| self.admit(new, view)))),
                Question::Command(_, reply) => drop(reply.send(view)),
            }
        }
    }

    fn admit(&mut self, new: NewFollower, view: Arc<View>) -> Following {
        self.audience.add(&new);
        Following {
            player_id: new.player.id,
            is_present: new.is_present,
            mailbox: self.mailbox.clone(),
            broadcasts: self.broadcasts.subscribe(),
            first_view: Some(view),
            seen_seq: 0,
            place_in_spread: rand::random(),
        }
    }

    fn view(&self) -> Option<Arc<View>> {
        let now = self.replica.node().clock.latest().now().service;
        Some(Arc::new(View::new(self.replica.stored()?.event.clone(), now)))
    }

    /// Sends the stored event to its followers if it is new to them. If it is too soon for that, returns how long to wait.
    fn broadcast(&mut self) -> Option<Duration> {
        let seq = self.replica.stored().filter(|_| !self.audience.is_empty())?.event.seq;
        if self.broadcasts.borrow().as_ref().is_some_and(|latest| latest.view.event.seq >= seq) {
            return None;
        }
        let now = Instant::now();
        if now < self.next_broadcast_at {
            return Some(self.next_broadcast_at - now);
        }
        let spread = SPREAD_PER_FOLLOWER * self.broadcasts.receiver_count() as u32;
        self.broadcasts.send_replace(Some(Broadcast { view: self.view()?, started: now, spread }));
        self.next_broadcast_at = now + SHORTEST_SPACING + spread;
        None
    }
}
