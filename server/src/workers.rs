//! Threads for work that would block the async ones.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::oneshot;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread for each state, all taking jobs from one queue. Dropping it waits a moment for the jobs under way.
pub(crate) struct Workers<S> {
    jobs: Option<mpsc::Sender<Job<S>>>,
    threads: Vec<JoinHandle<()>>,
}

impl<S: Send + 'static> Workers<S> {
    pub fn start(name: &str, states: impl IntoIterator<Item = S>) -> Result<Workers<S>> {
        let (jobs, queue) = mpsc::channel::<Job<S>>();
        let queue = Arc::new(Mutex::new(queue));
        let spawn = |mut state: S| {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                while let Some(job) = next() {
                    // A job that panics fails alone: its caller gets no answer.
                    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(&mut state)));
                }
            })
        };
        let threads = states.into_iter().map(spawn).collect::<Result<_, _>>().context("can't start a thread")?;
        Ok(Workers { jobs: Some(jobs), threads })
    }

    /// Queues a job at once. It is skipped if the returned future has been dropped by the time its turn comes.
    pub fn run<T, F>(&self, job: F) -> impl Future<Output = Result<T>> + use<S, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut S) -> T + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let job = move |state: &mut S| {
            if !answer.is_closed() {
                let _ = answer.send(job(state));
            }
        };
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Box::new(job));
        }
        async { answered.await.context("a worker thread failed") }
    }
}

impl<S> Drop for Workers<S> {
    fn drop(&mut self) {
        self.jobs = None;
        // Long enough for a database to close tidily, and short enough that no search holds up an exit.
        let deadline = Instant::now() + Duration::from_millis(300);
        while Instant::now() < deadline && !self.threads.iter().all(JoinHandle::is_finished) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}
