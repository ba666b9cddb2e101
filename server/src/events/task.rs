//! The task that runs one event. It takes all waiting requests at once, which are decided, then stored, then shown.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use noughts_protocol::{Error, ErrorKind, RoomCode};
use noughts_room::parts::{Event, Order, ShowUpHold};
use noughts_room::{Context, Liveness};
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::event_not_found;
use super::followers::Followers;
use super::following::{Command, Following, NewFollower, Request, View};
use crate::rooms::{PairingOrder, Rooms};
use crate::services::Services;
use crate::store::{Role, unavailable};
use crate::tasks::Inbox;

const MAX_BATCH: usize = 1024;
/// Races lost to other nodes before a batch gives up.
const MAX_ATTEMPTS: usize = 32;
/// Rounds of orders before a batch is answered. Ending an event whose rooms are still being opened takes two.
const MAX_ROUNDS_OF_ORDERS: usize = 3;
/// If this node dies with orders to carry out, another takes them up after this.
const ORDER_TIMEOUT: Duration = Duration::from_secs(1);
/// How often a followed event is read for other processes' changes: another node's, or only the operator's.
const POLL_IN_CLUSTER: Duration = Duration::from_millis(250);
const POLL_ALONE: Duration = Duration::from_secs(1);
const SHORTEST_WAIT: Duration = Duration::from_millis(20);
/// Followers are updated no more often than this, plus a millisecond for each, so that a crowd doesn't slow the games.
const SHORTEST_SPACING: Duration = Duration::from_millis(100);

pub(super) struct EventTask {
    services: Arc<Services>,
    rooms: Rooms,
    inbox: Inbox<String, Request>,
    /// Only ever as it was stored.
    event: Option<Event>,
    followers: Followers,
    views: watch::Sender<Option<Arc<View>>>,
    next_showing: Instant,
}

/// What came of an order, where no report will tell.
enum Outcome {
    Opened(RoomCode),
    CodeTaken(RoomCode),
    ShowUpHeld(ShowUpHold),
    RoomLost,
}

impl EventTask {
    pub fn new(services: Arc<Services>, rooms: Rooms, inbox: Inbox<String, Request>) -> EventTask {
        let (followers, views) = Default::default();
        EventTask { services, rooms, inbox, event: None, followers, views, next_showing: Instant::now() }
    }

    pub async fn run(mut self) {
        let mut wait = POLL_ALONE;
        while !self.services.background.stopping.is_cancelled() {
            let mut batch = Vec::new();
            let _ = timeout(wait, self.inbox.requests.recv_many(&mut batch, MAX_BATCH)).await;
            let batch = batch.into_iter().filter_map(|request| self.keep_if_awaited(*request)).collect::<Vec<_>>();
            let answers = self.update(&batch, &[]).await;
            if answers.is_ok() {
                self.give_orders().await;
            }
            self.answer(batch, answers);
            wait = self.show();
            if self.followers.is_empty() && self.inbox.retire() {
                return;
            }
        }
    }

    /// Keeps the requests whose senders are waiting for an answer.
    fn keep_if_awaited(&mut self, request: Request) -> Option<Request> {
        let is_awaited = match &request {
            Request::Follow(_, reply) => !reply.is_closed(),
            Request::Do(_, reply) => !reply.is_closed(),
            Request::Presence { player_id, is_present } => {
                self.followers.note_presence(player_id, *is_present);
                false
            }
            Request::Disconnected(player_id) => {
                self.followers.remove(player_id);
                false
            }
        };
        is_awaited.then_some(request)
    }

    /// Loads, decides and commits, again if another node got there first.
    async fn update(
        &mut self,
        batch: &[Request],
        outcomes: &[(u32, Outcome)],
    ) -> Result<Vec<Result<(), Error>>, Error> {
        let Services { store, clock, .. } = &*self.services;
        let missing = || Error::new(ErrorKind::NotFound, "No event has that id.");
        for _ in 0..MAX_ATTEMPTS {
            let mut stored = store.event(&self.inbox.key, self.event.take()).await?.ok_or_else(missing)?;
            let reading = clock.fresh().await?;
            let (event, context) = (&mut stored.event, self.services.context(&reading));
            let now = context.now.service;
            stored.reports.iter().for_each(|(number, report)| event.count(*number, report, now));
            for &(number, ref outcome) in outcomes {
                match *outcome {
                    Outcome::Opened(code) => event.note_room(number, code, true),
                    Outcome::CodeTaken(code) => event.note_room(number, code, false),
                    Outcome::ShowUpHeld(hold) => event.note_show_up_hold(number, hold),
                    Outcome::RoomLost => event.give_up(number, now),
                }
            }
            self.followers.charge_for_forfeits(event);
            note_followers(event, &self.followers, reading.others(), &context);
            if event.is_abandoned(&context) {
                if store.delete_event(event).await? {
                    return Err(missing());
                }
                continue;
            }
            event.advance(&context);
            let answers: Vec<_> = batch.iter().map(|request| decide(event, request, &context)).collect();
            // Those who are about to follow count already, so that the first view that they get shows them connected.
            let mut followers = self.followers.clone();
            for (request, answer) in batch.iter().zip(&answers) {
                if let (Request::Follow(new, _), Ok(())) = (request, answer) {
                    followers.add(&new.player.id, new.is_present, &new.account);
                }
            }
            note_followers(event, &followers, reading.others(), &context);
            event.advance(&self.services.context(&reading));
            event.assign_rooms(RoomCode::random);
            let has_orders = !event.orders().is_empty();
            let pending = stored.due_at.filter(|&due_at| due_at > now && due_at <= now + ORDER_TIMEOUT);
            let due_at = if has_orders { pending.or(Some(now + ORDER_TIMEOUT)) } else { event.next_deadline(now) };
            if store.commit_event(&mut stored, due_at).await? {
                self.event = Some(stored.event);
                if let Some(due_at) = due_at {
                    clock.run_until(due_at).await;
                }
                return Ok(answers);
            }
        }
        Err(unavailable())
    }

    /// An order that fails stays due, and is given again.
    async fn give_orders(&mut self) {
        for _ in 0..MAX_ROUNDS_OF_ORDERS {
            let Some(orders) = self.event.as_ref().map(Event::orders).filter(|orders| !orders.is_empty()) else {
                return;
            };
            let (rooms, id) = (&self.rooms, &self.inbox.key);
            let give = async |(number, code, order): (u32, RoomCode, Order)| {
                let request = PairingOrder { event_id: id.clone(), pairing: number, order: order.clone() };
                let outcome = match (order, rooms.obey(code, request).await) {
                    (Order::Open(_), Ok(true)) => Outcome::Opened(code),
                    (Order::Open(_), Ok(false)) => Outcome::CodeTaken(code),
                    (Order::HoldShowUp(hold), Ok(true)) => Outcome::ShowUpHeld(hold),
                    // A room that can't be read must not keep the event from ending.
                    (_, Ok(false)) | (Order::Abort, Err(_)) => Outcome::RoomLost,
                    _ => return None,
                };
                Some((number, outcome))
            };
            let outcomes: Vec<_> = join_all(orders.into_iter().map(give)).await.into_iter().flatten().collect();
            if self.update(&[], &outcomes).await.is_err() {
                return;
            }
        }
    }

    fn answer(&mut self, batch: Vec<Request>, answers: Result<Vec<Result<(), Error>>, Error>) {
        let view = if batch.is_empty() { None } else { self.view() };
        for (index, request) in batch.into_iter().enumerate() {
            let answer = answers.as_ref().map_err(Error::clone).and_then(|answers| answers[index].clone());
            let answer = answer.and_then(|()| view.clone().ok_or_else(unavailable));
            match request {
                Request::Follow(new, reply) => drop(reply.send(answer.map(|view| self.admit(*new, view)))),
                Request::Do(_, reply) => drop(reply.send(answer)),
                Request::Presence { .. } | Request::Disconnected(_) => {}
            }
        }
    }

    fn admit(&mut self, new: NewFollower, view: Arc<View>) -> Following {
        self.followers.add(&new.player.id, new.is_present, &new.account);
        let (mailbox, views) = (self.inbox.mailbox.clone(), self.views.subscribe());
        let permit = self.services.event_followers.force();
        Following {
            player_id: new.player.id,
            is_present: new.is_present,
            mailbox,
            views,
            first: Some(view),
            seen: 0,
            delay_fraction: rand::random(),
            _among_followers: permit,
        }
    }

    fn spread(&self) -> Duration {
        Duration::from_millis(self.views.receiver_count() as u64)
    }

    fn view(&self) -> Option<Arc<View>> {
        Some(Arc::new(View::new(self.event.clone()?, self.services.clock.latest().now().service, self.spread())))
    }

    /// Sends the event to its followers if it is new to them and not too soon. Says how soon there is more to do.
    fn show(&mut self) -> Duration {
        let mut wait = if self.services.role == Role::ClusterNode { POLL_IN_CLUSTER } else { POLL_ALONE };
        let Some(event) = self.event.as_ref().filter(|_| !self.followers.is_empty()) else { return wait };
        if self.views.borrow().as_ref().is_none_or(|shown| shown.event.seq < event.seq) {
            if Instant::now() >= self.next_showing {
                self.views.send_replace(self.view());
                self.next_showing = Instant::now() + SHORTEST_SPACING + self.spread();
            } else {
                wait = wait.min(self.next_showing - Instant::now());
            }
        }
        let now = self.services.clock.latest().now().service;
        let deadline = event.next_deadline(now).filter(|_| event.orders().is_empty());
        deadline.map_or(wait, |deadline| wait.min(deadline - now)).max(SHORTEST_WAIT)
    }
}

fn note_followers(event: &mut Event, followers: &Followers, others: &Liveness, context: &Context) {
    event.note_followers(!followers.is_empty(), |id| followers.is_present(id), others, context);
    event.delay_players(|id| followers.wait_to_play(id), context.now.service);
}

fn decide(event: &mut Event, request: &Request, context: &Context) -> Result<(), Error> {
    match request {
        Request::Follow(new, _) if event.code != Some(new.code) => return Err(event_not_found(new.code)),
        Request::Follow(new, _) if new.plays => event.enter(&new.player, context)?,
        Request::Do(Command::Pause(player_id), _) => event.pause_player(player_id)?,
        Request::Do(Command::Withdraw(player_id), _) => event.withdraw_player(player_id)?,
        Request::Do(Command::Manage { asker, action, player }, _) => {
            event.manage(asker, *action, player.as_deref(), context)?
        }
        Request::Do(Command::Rename(renamed), _) => event.rename_player(renamed),
        Request::Do(Command::Replace(player_id, new), _) => event.replace_player(player_id, new),
        Request::Do(Command::Close, _) => event.lapse(),
        Request::Follow(..) | Request::Do(Command::Read, _) | Request::Presence { .. } | Request::Disconnected(_) => {}
    }
    Ok(())
}
