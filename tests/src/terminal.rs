//! The real `noughts`, with a home of its own: piped, or on a pseudo-terminal.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use crate::process::{Process, Signal, program, program_path};
use crate::{DEADLINE, eventually};

/// One user of one machine.
pub struct User {
    home: TempDir,
}

impl Default for User {
    fn default() -> User {
        User { home: tempfile::tempdir().unwrap() }
    }
}

impl User {
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home().join("profiles/default").join(name)
    }

    /// For the server that was used last.
    pub fn token(&self) -> String {
        let identity: Value = serde_json::from_slice(&std::fs::read(self.file("identity.json")).unwrap()).unwrap();
        identity["servers"][0]["token"].as_str().unwrap().to_owned()
    }

    /// The words are split at spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = program("noughts");
        command.args(words.split_whitespace()).env("NOUGHTS_HOME", self.home());
        command
    }

    pub fn start(&self, words: &str, input: &str) -> Process {
        let mut process = Process::start(&mut self.command(words));
        process.type_in(input);
        process
    }

    #[track_caller]
    pub fn run(&self, words: &str, input: &str) -> String {
        Process::output_of(&mut self.command(words), input)
    }

    #[track_caller]
    pub fn failure(&self, words: &str) -> String {
        Process::failure_of(&mut self.command(words))
    }

    pub fn open(&self, words: &str) -> Window {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program_path("noughts"));
        command.args(words.split_whitespace());
        command.env_clear();
        command.env("NOUGHTS_HOME", self.home());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        let modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let output = Arc::new(Mutex::new((vt100::Parser::new(span(24), span(80), 0), Vec::new())));
        let (mut stream, shared) = (pty.master.try_clone_reader().unwrap(), output.clone());
        let reader = std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let (screen, bytes) = &mut *shared.lock().unwrap();
                screen.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Window { keyboard: pty.master.take_writer().unwrap(), master: pty.master, child, output, reader, modes }
    }
}

/// An 80×24 terminal with the program in it.
pub struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    reader: JoinHandle<()>,
    modes: String,
}

impl Window {
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        let output = self.output.lock().unwrap();
        output.0.screen().rows(0, 200).collect::<Vec<_>>().join("\n")
    }

    /// All that the program has written, escapes included.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into_owned()
    }

    #[track_caller]
    pub fn shows(&self, wanted: &str) -> String {
        let started = Instant::now();
        loop {
            let text = self.text();
            if text.contains(wanted) {
                return text;
            }
            assert!(started.elapsed() < DEADLINE, "{wanted:?} never appeared:\n{text}");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.output.lock().unwrap().0.screen_mut().set_size(span(rows), span(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap(), signal).unwrap();
    }

    /// Waits for the program to end, checks that it gave the terminal back, and says whether it succeeded.
    #[track_caller]
    pub fn ends_tidily(&mut self) -> bool {
        eventually("the program to end", || self.reader.is_finished());
        assert!(self.is_given_back());
        self.child.wait().unwrap().success()
    }

    /// Whether the terminal is as the program found it.
    pub fn is_given_back(&self) -> bool {
        let output = self.output.lock().unwrap();
        let screen = output.0.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let is_altered = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse;
        !is_altered && format!("{:?}", self.master.get_termios()) == self.modes
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn span(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

/// The code in the first share link of some output.
#[track_caller]
pub fn code_in(text: &str) -> String {
    text.split_once("/r/").unwrap().1[..6].to_owned()
}

/// The last message of this type in what `--json` wrote.
#[track_caller]
pub fn printed(output: &str, kind: &str) -> Value {
    let mut messages = output.lines().rev().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    messages.find(|message| message["type"] == kind).unwrap()
}
