//! Ctrl-Z and `fg`. The program catches the request to suspend, so that it can give the terminal back first.

#[cfg(not(unix))]
pub use self::other::JobControl;
#[cfg(unix)]
pub use self::unix::JobControl;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum JobEvent {
    SuspendRequested,
    Continued,
}

#[cfg(unix)]
mod unix {
    use std::io;

    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
    use tokio::signal::unix::{self, SignalKind};

    use super::JobEvent;

    pub struct JobControl {
        suspend: unix::Signal,
        resume: unix::Signal,
    }

    impl JobControl {
        pub fn listen() -> io::Result<JobControl> {
            let [suspend, resume] =
                [Signal::TSTP, Signal::CONT].map(|signal| unix::signal(SignalKind::from_raw(signal.as_raw())));
            Ok(JobControl { suspend: suspend?, resume: resume? })
        }

        /// It is safe to cancel.
        pub async fn next(&mut self) -> JobEvent {
            tokio::select! {
                _ = self.suspend.recv() => JobEvent::SuspendRequested,
                _ = self.resume.recv() => JobEvent::Continued,
            }
        }

        /// Does what Ctrl-Z would, if the terminal weren't in raw mode.
        pub fn request_suspension(&self) {
            let _ = kill_current_process_group(Signal::TSTP);
        }

        /// Returns when the program is continued.
        pub fn suspend(&self) {
            let _ = kill_process(getpid(), Signal::STOP);
        }
    }
}

#[cfg(not(unix))]
mod other {
    use super::JobEvent;

    pub struct JobControl;

    impl JobControl {
        pub fn listen() -> std::io::Result<JobControl> {
            Ok(JobControl)
        }

        pub async fn next(&mut self) -> JobEvent {
            std::future::pending().await
        }

        pub fn request_suspension(&self) {}

        pub fn suspend(&self) {}
    }
}
