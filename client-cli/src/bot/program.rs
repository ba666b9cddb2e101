//! Someone else's program, spoken to in lines. It can hold the runner up only as it ends, and then for 300 ms at most.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::mpsc;

const MAX_LINE_BYTES: usize = 4096;
/// So much of a bad answer is quoted.
const QUOTED_CHARACTERS: usize = 60;
/// How long a program has to end by itself, once its input has.
const GRACE: Duration = Duration::from_millis(300);
const EXIT_CHECK_PAUSE: Duration = Duration::from_millis(5);
const CRASH_CHECK_PAUSE: Duration = Duration::from_millis(250);

/// It is ended when this is dropped, and so are the programs that it started.
pub struct Program {
    name: String,
    child: Child,
    input: Option<mpsc::UnboundedSender<String>>,
    output: mpsc::Receiver<Vec<u8>>,
}

impl Program {
    pub fn start(words: &[OsString]) -> Result<Program> {
        let (path, arguments) = words.split_first().context("Name a program after --.")?;
        let name = path.to_string_lossy().into_owned();
        let mut command = Command::new(path);
        // Python would otherwise hold back what it prints to a pipe, and a first bot would never seem to answer.
        command.args(arguments).env("PYTHONUNBUFFERED", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().with_context(|| format!("can't start {name}"))?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let ((input, to_write), (read, output)) = (mpsc::unbounded_channel(), mpsc::channel(16));
        std::thread::spawn(move || write_lines(stdin, to_write));
        std::thread::spawn(move || read_lines(stdout, &read));
        Ok(Program { name, child, input: Some(input), output })
    }

    /// A program that has died is noticed when its answer is read.
    pub fn write_line(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line + "\n");
        }
    }

    /// The next line, without the space around it.
    pub async fn read_line(&mut self) -> Result<String> {
        let Some(bytes) = self.output.recv().await else {
            return Err(match self.wait_briefly() {
                Some(status) => anyhow!("{} ended without answering ({status}).", self.name),
                None => anyhow!("{} closed its output without answering.", self.name),
            });
        };
        let is_whole = bytes.len() <= MAX_LINE_BYTES || bytes.ends_with(b"\n");
        ensure!(is_whole, "{} printed a line of more than {MAX_LINE_BYTES} bytes.", self.name);
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// Resolves if it fails between turns. One that ends well may have made its last move, so that waits until it is
    /// asked again.
    pub async fn crash(&mut self) -> anyhow::Error {
        loop {
            if let Some(status) = self.child.try_wait().ok().flatten().filter(|status| !status.success()) {
                return anyhow!("{} ended ({status}).", self.name);
            }
            tokio::time::sleep(CRASH_CHECK_PAUSE).await;
        }
    }

    /// How a complaint about this answer begins.
    pub fn answered(&self, answer: &str) -> String {
        format!("{} answered {:?}", self.name, answer.chars().take(QUOTED_CHARACTERS).collect::<String>())
    }

    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < GRACE => std::thread::sleep(EXIT_CHECK_PAUSE),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.input = None;
        self.wait_briefly();
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn write_lines(mut stdin: ChildStdin, mut lines: mpsc::UnboundedReceiver<String>) -> io::Result<()> {
    std::iter::from_fn(|| lines.blocking_recv()).try_for_each(|line| stdin.write_all(line.as_bytes()))
}

/// A line that is too long is passed on as soon as that is known, one byte past the limit.
fn read_lines(stdout: ChildStdout, lines: &mpsc::Sender<Vec<u8>>) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let length = stdout.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        if length == 0 || lines.blocking_send(line).is_err() {
            return Ok(());
        }
    }
}
