//! Finding the programs, and keeping hold of a running one.

use std::io::Read;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::JoinHandle;

pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process};

use crate::eventually;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository());
    // What cargo set for this package would look like a changed environment to the build scripts.
    let is_ours = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    std::env::vars().filter(|(name, _)| is_ours(name)).for_each(|(name, _)| _ = cargo.env_remove(name));
    cargo
}

/// From the folder in `NOUGHTS_BIN`. Otherwise it is built, since cargo doesn't build one package's programs for
/// another's tests.
pub fn program_path(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(folder) = std::env::var_os("NOUGHTS_BIN") {
            return repository().join(folder);
        }
        // Naming a test turns on the same features as `cargo test` did, so that no library is built a second time.
        let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
        assert!(
            cargo()
                .args(["build", "--quiet", "--workspace", "--bins", "--test", "suite", "--profile", profile])
                .status()
                .unwrap()
                .success()
        );
        let own = std::env::current_exe().unwrap();
        own.ancestors().skip(1).find(|folder| !folder.ends_with("deps")).unwrap().to_owned()
    });
    FOLDER.join(name)
}

/// With none of the user's own settings.
pub fn program(name: &str) -> Command {
    let mut command = Command::new(program_path(name));
    command.env_clear();
    command
}

/// Below the range that the system hands out, so that it stays free while a server restarts.
pub fn free_port() -> u16 {
    static NEXT: LazyLock<AtomicU32> = LazyLock::new(|| AtomicU32::new(rand::random_range(0..10_000)));
    let candidates = std::iter::repeat_with(|| (10_000 + NEXT.fetch_add(1, Ordering::Relaxed) % 10_000) as u16);
    candidates.take(10_000).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

/// A child whose output is collected, and which is killed when dropped.
pub struct Process {
    pub child: Child,
    streams: [Arc<Mutex<Vec<u8>>>; 2],
    readers: Vec<JoinHandle<()>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Process {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|cause| panic!("can't run {:?}: {cause}", command.get_program()));
        let streams = [Arc::default(), Arc::default()];
        let readers = vec![
            collect(child.stdout.take().unwrap(), &streams[0]),
            collect(child.stderr.take().unwrap(), &streams[1]),
        ];
        Process { child, streams, readers }
    }

    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&self.streams[0].lock().unwrap()).into_owned()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.streams[1].lock().unwrap()).into_owned()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        eventually(text, || {
            let has_ended = self.readers.iter().all(JoinHandle::is_finished);
            let is_there = self.stdout().contains(text);
            assert!(is_there || !has_ended, "it ended without saying {text:?}:\n{}{}", self.stdout(), self.stderr());
            is_there
        });
        self.stdout()
    }

    pub fn type_in(&mut self, text: &str) {
        std::io::Write::write_all(self.child.stdin.as_mut().unwrap(), text.as_bytes()).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Ends its input, and waits for it and for all of its output.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.child.stdin = None;
        eventually("a process to end", || self.child.try_wait().unwrap().is_some());
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        self.child.wait().unwrap()
    }

    /// Runs a command that must fail with one line, and gives that line.
    #[track_caller]
    pub fn failure_of(command: &mut Command) -> String {
        let mut process = Process::start(command);
        assert_eq!(process.finish().code(), Some(1), "{}", process.stderr());
        assert_eq!(process.stderr().lines().count(), 1, "{}", process.stderr());
        process.stderr()
    }

    /// Runs a command that must succeed, and gives what it printed.
    #[track_caller]
    pub fn output_of(command: &mut Command, input: &str) -> String {
        let mut process = Process::start(command);
        process.type_in(input);
        assert!(process.finish().success(), "{}{}", process.stdout(), process.stderr());
        process.stdout()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn collect(mut stream: impl Read + Send + 'static, into: &Arc<Mutex<Vec<u8>>>) -> JoinHandle<()> {
    let into = into.clone();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            into.lock().unwrap().extend(&buffer[..length]);
        }
    })
}
