//! Finds each room's driver by its code, and starts one when there is none.
//!
//! Only rooms that somebody is using have a driver. The rest are in the store alone.

mod copy;
mod driver;
mod mail;
mod open_room;
mod sweep;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use dashmap::DashMap;
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Error, ErrorKind, HeldSeat, Player, RoomCode, Status};

use self::driver::Driver;
pub(crate) use self::mail::{Entry, Membership, News};
use self::mail::{Mail, Mailbox, ask};
use crate::cluster::Herald;
use crate::gate::Gate;
use crate::metrics::Metrics;
use crate::room::{Change, Context, Lifetimes, Room, Setup};
use crate::store::{self, Committer, RoomId, Store, StoredRoom, Version};
use crate::thinkers::Thinkers;
use crate::time::UnixMs;
use crate::timekeeper::{Reading, Timekeeper};

const MAX_HELD_SEATS: usize = 20;

pub(crate) struct Hub {
    pub store: Arc<dyn Store>,
    pub committer: Committer,
    pub timekeeper: Arc<Timekeeper>,
    pub thinkers: Thinkers,
    pub metrics: Arc<Metrics>,
    /// Only among several nodes.
    pub herald: Option<Herald>,
    pub lifetimes: Lifetimes,
    /// Counts rooms with somebody connected.
    pub attended_rooms: Arc<Gate>,
    pub drivers: Drivers,
}

#[derive(Default)]
pub(crate) struct Drivers {
    by_code: DashMap<RoomCode, Mailbox>,
    newest_id: AtomicI64,
}

impl Hub {
    pub async fn create(self: &Arc<Hub>, setup: Setup, host: &Player) -> Result<Membership, Error> {
        if setup.computer.is_some() {
            self.thinkers.admit_game()?;
        }
        loop {
            let code = RoomCode::random();
            match self.enter(code, Entry::Create { setup, host: host.clone() }).await {
                Err(taken) if taken.kind == ErrorKind::RoomFull => {}
                entered => return entered,
            }
        }
    }

    pub async fn enter(self: &Arc<Hub>, code: RoomCode, entry: Entry) -> Result<Membership, Error> {
        ask(|reply| self.post(code, Mail::Enter(entry, reply))).await
    }

    /// Reads a room, which also applies any deadline that passed unattended.
    pub async fn details(self: &Arc<Hub>, code: RoomCode) -> Result<Box<RoomDetails>, Error> {
        ask(|reply| self.post(code, Mail::Read(reply))).await
    }

    pub async fn held_seats(self: &Arc<Hub>, player_id: &str) -> Result<Vec<HeldSeat>, Error> {
        // Some may have expired since the last sweep.
        let documents = store::patiently(self.store.unfinished_rooms(player_id, 2 * MAX_HELD_SEATS as i64)).await?;
        let reading = self.timekeeper.latest();
        let context = self.context(&reading);
        let mut held = Vec::new();
        for document in documents {
            // A copy that is never stored. It shows who is away, and whether the room has expired.
            let Ok(mut room) = Room::restore(StoredRoom { document: Some(document), steps: Vec::new() }, None) else {
                continue;
            };
            let settled = room.settle(&room.sockets_on(context.node), &reading.roster, &context);
            let Some(seat) = room.held_seat(player_id) else { continue };
            let is_unfinished = match settled {
                Some(Change::Closed(_)) => false,
                // The copy lacks the latest moves, so only the room itself can say whether a flag has fallen.
                _ if room.is_timed() => match self.details(seat.code).await {
                    Ok(details) => details.state.status != Status::Over,
                    Err(error) => error.kind != ErrorKind::RoomNotFound,
                },
                _ => true,
            };
            held.extend(is_unfinished.then_some(seat));
            if held.len() == MAX_HELD_SEATS {
                break;
            }
        }
        Ok(held)
    }

    /// Waits until every room has stored that its sockets are gone, so that other nodes needn't wait to learn it.
    pub async fn emptied(&self) {
        while !self.drivers.by_code.is_empty() {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    }

    /// The codes of the rooms in memory.
    pub fn codes(&self) -> Vec<RoomCode> {
        self.drivers.by_code.iter().map(|entry| *entry.key()).collect()
    }

    /// Tells a room in memory what the store holds: this version, or nothing.
    pub fn note_stored(&self, code: RoomCode, version: Option<Version>) {
        if let Some(mailbox) = self.drivers.by_code.get(&code) {
            mailbox.post(Mail::Stored(version));
        }
    }

    /// Posts while holding the map's entry, which a driver needs in order to retire. So no mail is lost.
    fn post(self: &Arc<Hub>, code: RoomCode, mail: Mail) {
        self.drivers.by_code.entry(code).or_insert_with(|| Driver::start(self.clone(), code)).post(mail);
    }

    fn context(&self, reading: &Reading) -> Context {
        Context { now: reading.now(), node: self.timekeeper.node, lifetimes: self.lifetimes, random: rand::random() }
    }

    /// The time, then random bits that keep nodes apart.
    fn new_room_id(&self, now: UnixMs) -> RoomId {
        let id = now << 20 | rand::random_range(0..1 << 19);
        let previous = self.drivers.newest_id.fetch_update(Relaxed, Relaxed, |newest| Some(id.max(newest + 1)));
        previous.map_or(id, |newest| id.max(newest + 1))
    }
}

pub(crate) fn room_not_found(code: RoomCode) -> Error {
    Error::new(ErrorKind::RoomNotFound, format!("There is no room {code}. Check the code; the room may have closed."))
}
