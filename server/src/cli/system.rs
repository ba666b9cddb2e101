//! What differs between operating systems: signals, and the limit on open files.

use std::io;

/// Starts listening at once, so that a signal during start-up isn't lost. As PID 1 nothing else would handle it.
#[cfg(unix)]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Handled, a limit on the size of files is a failed write like a full disk. Unhandled, it ends the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Says how many WebSockets the limit leaves room for. The rest is for the store, for HTTP, and for saying `server_full`.
#[cfg(unix)]
pub(crate) fn raise_open_file_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    // macOS refuses more than 10,240 unless configured otherwise, whatever its hard limit says.
    for wanted in [limit.maximum, Some(10_240).max(limit.current)] {
        if setrlimit(Resource::Nofile, Rlimit { current: wanted, ..limit }).is_ok() {
            break;
        }
    }
    let files = getrlimit(Resource::Nofile).current.and_then(|files| usize::try_from(files).ok()).unwrap_or(usize::MAX);
    files - (files / 2).min(256)
}

#[cfg(not(unix))]
pub(crate) fn raise_open_file_limit() -> usize {
    usize::MAX
}
