//! Threads that take jobs from each address in turn, so that one address's pile of jobs delays another's by only one.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use tokio::sync::oneshot;

use crate::limits::Address;

type Job = Box<dyn FnOnce() + Send>;

/// Its threads end when it is dropped, each after the job that it is doing.
pub(super) struct FairQueue(Arc<Shared>);

#[derive(Default)]
struct Shared {
    waiting: Mutex<Waiting>,
    changed: Condvar,
}

#[derive(Default)]
struct Waiting {
    by_address: HashMap<Address, VecDeque<Job>>,
    /// The addresses with a job, next first.
    turns: VecDeque<Address>,
    total: usize,
    is_closed: bool,
}

impl FairQueue {
    /// A greater `niceness` yields to more of the machine's other threads.
    pub fn start(name: &str, threads: usize, niceness: i32) -> io::Result<FairQueue> {
        let queue = FairQueue(Arc::default());
        for _ in 0..threads {
            let shared = queue.0.clone();
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                set_niceness(niceness);
                while let Some(job) = shared.next() {
                    // A job that panics fails alone: its caller gets no answer.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(queue)
    }

    /// Whether the queue holds fewer jobs than this, or else the address has less than an even share of them.
    pub fn has_space_for(&self, address: Address, limit: usize) -> bool {
        let waiting = self.0.lock();
        let own = waiting.by_address.get(&address).map_or(0, VecDeque::len);
        waiting.total < limit || own < limit / (waiting.turns.len() + 1)
    }

    /// Queues a job at once. It is skipped if the returned future has been dropped by the time its turn comes.
    pub fn run<T, F>(&self, address: Address, job: F) -> impl Future<Output = Option<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let Waiting { by_address, turns, total, .. } = &mut *self.0.lock();
        let own = by_address.entry(address).or_default();
        if own.is_empty() {
            turns.push_back(address);
        }
        own.push_back(Box::new(move || {
            if !answer.is_closed() {
                let _ = answer.send(job());
            }
        }));
        *total += 1;
        self.0.changed.notify_one();
        async { answered.await.ok() }
    }
}

impl Drop for FairQueue {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<Job> {
        let mut waiting =
            self.changed.wait_while(self.lock(), |waiting| waiting.total == 0 && !waiting.is_closed).ok()?;
        let address = waiting.turns.pop_front().filter(|_| !waiting.is_closed)?;
        let mut own = waiting.by_address.remove(&address)?;
        let job = own.pop_front();
        waiting.total -= 1;
        if !own.is_empty() {
            waiting.by_address.insert(address, own);
            waiting.turns.push_back(address);
        }
        job
    }
}

/// Only on Linux is a priority the thread's own.
fn set_niceness(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, _niceness);
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn addresses_take_turns_and_a_full_queue_refuses_only_the_greedy() {
        let queue = FairQueue::start("test", 0, 0).unwrap();
        let [greedy, modest] = [1, 2].map(|host| Address::from(IpAddr::from([192, 0, 2, host])));
        let (done, order) = std::sync::mpsc::channel();
        let add = |address| {
            let done = done.clone();
            queue.run(address, move || done.send(address))
        };
        let _answers = [greedy, greedy, greedy, greedy, greedy, greedy, modest].map(add);
        assert_eq!([greedy, modest].map(|address| queue.has_space_for(address, 6)), [false, true]);
        (0..3).for_each(|_| queue.0.next().unwrap()());
        assert_eq!(order.try_iter().collect::<Vec<_>>(), [greedy, modest, greedy]);
    }
}
