//! PostgreSQL, NATS and nginx from the system's packages, each on a free loopback port.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::eventually;
use crate::process::{Process, Signal, free_port};
use crate::server::ServerProcess;

/// Needs escaping in a URL, and must never show in a log.
pub const PASSWORD: &str = "s3cr3t@word";
const PASSWORD_IN_URL: &str = "s3cr3t%40word";
const NOBODY: u32 = 65534;

fn wait_for_port(port: u16, process: &mut Process) {
    eventually("a service to listen", || {
        assert!(process.child.try_wait().unwrap().is_none(), "{}", process.stderr());
        TcpStream::connect(("127.0.0.1", port)).is_ok()
    });
}

/// Debian keeps these off the usual path.
fn system_program(name: &str) -> Command {
    let versions =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|version| version.path().join("bin"));
    Command::new(
        versions
            .chain([PathBuf::from("/usr/sbin")])
            .map(|folder| folder.join(name))
            .find(|path| path.exists())
            .unwrap_or(name.into()),
    )
}

/// A private authority (`ca.pem`), and its certificate for `localhost` (`cert.pem`, `key.pem`).
pub fn make_certificates(folder: &Path) {
    let new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    let leaf =
        "-CA ca.pem -CAkey ca.key -addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:FALSE";
    for words in [
        format!("{new} -subj /CN=test-authority -keyout ca.key -out ca.pem"),
        format!("{new} {leaf} -subj /CN=localhost -keyout key.pem -out cert.pem"),
    ] {
        Process::output_of(Command::new("openssl").args(words.split(' ')).current_dir(folder), "");
    }
}

/// PostgreSQL and NATS, both asking for a password. With `tls`, both insist on it.
pub struct Backends {
    pub postgres_port: u16,
    nats_port: u16,
    tls: bool,
    postgres: Option<Process>,
    nats: Option<Process>,
    folder: TempDir,
}

impl Backends {
    pub fn start(tls: bool) -> Backends {
        let folder = tempfile::tempdir().unwrap();
        make_certificates(folder.path());
        fs::write(folder.path().join("password"), PASSWORD).unwrap();
        if rustix::process::geteuid().is_root() {
            for path in [folder.path().to_owned(), folder.path().join("key.pem")] {
                std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        let mut backends =
            Backends { postgres_port: free_port(), nats_port: free_port(), tls, postgres: None, nats: None, folder };
        let words = [
            "--auth=scram-sha-256",
            "--username=noughts",
            "--pwfile=password",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ];
        Process::output_of(backends.postgres_program("initdb").args(words), "");
        let rule = format!("{} all all 127.0.0.1/32 scram-sha-256\n", if tls { "hostssl" } else { "host" });
        fs::write(backends.folder.path().join("data/pg_hba.conf"), rule).unwrap();
        backends.start_postgres();
        backends.start_nats();
        backends
    }

    fn postgres_program(&self, name: &str) -> Command {
        let mut command = system_program(name);
        command.current_dir(self.folder.path()).args(["-D", "data"]);
        // PostgreSQL refuses to run as root.
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub fn start_postgres(&mut self) {
        let tls = if self.tls { "--ssl=on --ssl_cert_file=../cert.pem --ssl_key_file=../key.pem" } else { "" };
        let words = format!("-h 127.0.0.1 -p {} --unix_socket_directories= {tls}", self.postgres_port);
        let process = Process::start(self.postgres_program("postgres").args(words.split_whitespace()));
        eventually("PostgreSQL to start", || process.stderr().contains("ready to accept connections"));
        self.postgres = Some(process);
    }

    /// As in a crash.
    pub fn stop_postgres(&mut self) {
        if let Some(mut process) = self.postgres.take() {
            process.signal(Signal::QUIT);
            process.finish();
        }
    }

    pub fn postgres_pid(&self) -> u32 {
        self.postgres.as_ref().unwrap().child.id()
    }

    pub fn start_nats(&mut self) {
        let tls = if self.tls { "--tls --tlscert cert.pem --tlskey key.pem" } else { "" };
        let words = format!("-a 127.0.0.1 -p {} --user noughts --pass {PASSWORD} {tls}", self.nats_port);
        let mut process = Process::start(
            system_program("nats-server").args(words.split_whitespace()).current_dir(self.folder.path()),
        );
        wait_for_port(self.nats_port, &mut process);
        self.nats = Some(process);
    }

    pub fn stop_nats(&mut self) {
        self.nats = None;
    }

    pub fn postgres_url(&self, port: u16) -> String {
        let (host, query) = if self.tls { ("localhost", "?sslmode=require") } else { ("127.0.0.1", "") };
        format!("postgres://noughts:{PASSWORD_IN_URL}@{host}:{port}/postgres{query}")
    }

    /// The certificate of the authority behind both services' own.
    pub fn authority(&self) -> PathBuf {
        self.folder.path().join("ca.pem")
    }

    pub fn nats_url(&self) -> String {
        let (scheme, host) = if self.tls { ("tls", "localhost") } else { ("nats", "127.0.0.1") };
        format!("{scheme}://noughts:{PASSWORD_IN_URL}@{host}:{}", self.nats_port)
    }

    pub fn sql(&self, query: &str) -> String {
        Process::output_of(system_program("psql").args([&self.postgres_url(self.postgres_port), "-XAtc", query]), "")
            .trim()
            .to_owned()
    }

    pub fn node(&self, flags: &[&str]) -> ServerProcess {
        self.node_through(self.postgres_port, flags)
    }

    pub fn node_through(&self, postgres_port: u16, flags: &[&str]) -> ServerProcess {
        let (postgres, nats, ca) = (self.postgres_url(postgres_port), self.nats_url(), self.authority());
        let node = ServerProcess::start(
            &[&["--postgres", &postgres, "--nats", &nats, "--cluster-ca", ca.to_str().unwrap()], flags].concat(),
        );
        // Polling would hide its absence from every test.
        eventually("a node to reach NATS", || node.process.stderr().contains("connected to NATS"));
        node
    }
}

impl Drop for Backends {
    fn drop(&mut self) {
        self.stop_postgres();
    }
}

/// Runs nginx with a whole configuration, keeping its own files in `folder`.
pub fn nginx(configuration: &str, port: u16, folder: &Path) -> Process {
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
    let paths =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};")).concat();
    fs::write(folder.join("nginx.conf"), configuration.replacen("http {", &format!("http {{ {paths}"), 1)).unwrap();
    let mut command = system_program("nginx");
    command.arg("-p").arg(folder).args([
        "-c",
        "nginx.conf",
        "-e",
        "stderr",
        "-g",
        "daemon off; master_process off; pid nginx.pid;",
    ]);
    let mut process = Process::start(&mut command);
    wait_for_port(port, &mut process);
    process
}

/// Replaces text that must be there, so that a test can't drift from the file that it is about.
#[track_caller]
pub fn substitute(text: &str, changes: &[(&str, String)]) -> String {
    changes.iter().fold(text.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from} is missing");
        text.replace(from, to)
    })
}
