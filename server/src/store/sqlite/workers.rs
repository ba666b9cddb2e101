//! Threads for work that would block the async ones.

use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, Result};
use tokio::sync::oneshot;
use tokio_util::task::TaskTracker;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread for each state, all taking jobs from one queue.
pub(crate) struct Workers<S> {
    jobs: Mutex<Option<mpsc::Sender<Job<S>>>>,
    threads: TaskTracker,
}

impl<S: Send + 'static> Workers<S> {
    pub fn start(name: &str, states: impl IntoIterator<Item = S>) -> Result<Workers<S>> {
        let (jobs, queue) = mpsc::channel::<Job<S>>();
        let (queue, threads) = (Arc::new(Mutex::new(queue)), TaskTracker::new());
        for mut state in states {
            let (queue, running) = (queue.clone(), threads.token());
            let next = move || queue.lock().ok()?.recv().ok();
            let work = move || {
                while let Some(job) = next() {
                    // A job that panics fails alone: its caller gets no answer.
                    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(&mut state)));
                }
                drop((state, running));
            };
            thread::Builder::new().name(name.to_owned()).spawn(work).context("can't start a thread")?;
        }
        Ok(Workers { jobs: Mutex::new(Some(jobs)), threads })
    }

    /// Queues a job at once. It is skipped if the returned future has been dropped by the time its turn comes.
    pub fn run<T, F>(&self, job: F) -> impl Future<Output = Result<T>> + use<S, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut S) -> T + Send + 'static,
    {
        self.run_and_then(job, |_| {})
    }

    /// As [`run`](Self::run), with a chore for the same thread that the answer doesn't wait for.
    pub fn run_and_then<T, F>(&self, job: F, chore: fn(&mut S)) -> impl Future<Output = Result<T>> + use<S, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut S) -> T + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let job = move |state: &mut S| {
            if !answer.is_closed() {
                let _ = answer.send(job(state));
                chore(state);
            }
        };
        if let Some(jobs) = &*self.jobs.lock().unwrap_or_else(PoisonError::into_inner) {
            let _ = jobs.send(Box::new(job));
        }
        async { answered.await.context("the store's thread has stopped") }
    }

    /// Takes no more jobs, and waits until each thread has dropped its state.
    pub async fn stop(&self) {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.threads.close();
        self.threads.wait().await;
    }
}
