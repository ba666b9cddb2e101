//! PostgreSQL, NATS and nginx from the system's packages, each on a free loopback port.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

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

/// A folder that PostgreSQL's user owns, with certificates and an empty cluster of databases in it.
fn prepare_folder(tls: bool) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    make_certificates(folder.path());
    fs::write(folder.path().join("password"), PASSWORD).unwrap();
    if rustix::process::geteuid().is_root() {
        for path in [folder.path().to_owned(), folder.path().join("key.pem")] {
            std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }
    let words =
        "-D data --auth=scram-sha-256 --username=noughts --pwfile=password --encoding=UTF8 --locale=C --no-sync";
    Process::output_of(as_postgres_user(system_program("initdb"), folder.path()).args(words.split(' ')), "");
    // The role `plain` may connect only without TLS.
    let rules = [
        "hostssl all plain 127.0.0.1/32 reject".into(),
        "hostnossl all plain 127.0.0.1/32 scram-sha-256".into(),
        "local all all scram-sha-256".into(),
        format!("{} all all 127.0.0.1/32 scram-sha-256\n", if tls { "hostssl" } else { "host" }),
    ];
    fs::write(folder.path().join("data/pg_hba.conf"), rules.join("\n")).unwrap();
    folder
}

/// PostgreSQL refuses to run as root.
fn as_postgres_user(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder);
    if rustix::process::geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

fn run_postgres(command: &mut Command, port: u16, tls: bool) -> Process {
    let tls = if tls { "--ssl=on --ssl_cert_file=../cert.pem --ssl_key_file=../key.pem" } else { "" };
    let words = format!("-D data -h 127.0.0.1 -p {port} --unix_socket_directories=/tmp {tls}");
    let process = Process::start(command.args(words.split_whitespace()));
    eventually("PostgreSQL to start", || process.stderr().contains("ready to accept connections"));
    process
}

/// The port of the one PostgreSQL that serves every test which has no need to stop it.
fn shared_postgres_port() -> u16 {
    static SHARED: LazyLock<(u16, Process)> = LazyLock::new(|| {
        // A static is never dropped. So a shell cleans up when its input closes, which is when the tests end.
        let script = r#""$@" & read -r _; kill -QUIT $!; wait; rm -r "$PWD""#;
        let (port, mut shell) = (free_port(), as_postgres_user(Command::new("sh"), &prepare_folder(false).keep()));
        shell.args(["-c", script, "sh"]).arg(system_program("postgres").get_program());
        (port, run_postgres(&mut shell, port, false))
    });
    SHARED.0
}

/// An empty PostgreSQL database and a NATS server, both asking for a password.
pub struct Backends {
    pub postgres_port: u16,
    database: String,
    nats_port: u16,
    tls: bool,
    /// `None` while it is stopped, and where the shared one is used.
    postgres: Option<Process>,
    nats: Option<Process>,
    folder: TempDir,
}

impl Backends {
    /// Uses a new database in the shared PostgreSQL.
    pub fn start() -> Backends {
        let folder = tempfile::tempdir().unwrap();
        make_certificates(folder.path());
        let mut backends = Backends::with_nats(shared_postgres_port(), false, folder);
        let database = format!("test_{}", rand::random::<u64>());
        backends.sql(&format!("CREATE DATABASE {database}"));
        backends.database = database;
        backends
    }

    /// Starts a PostgreSQL that the test may stop or freeze. With `tls`, both services insist on it.
    pub fn with_own_postgres(tls: bool) -> Backends {
        let mut backends = Backends::with_nats(free_port(), tls, prepare_folder(tls));
        backends.start_postgres();
        backends
    }

    fn with_nats(postgres_port: u16, tls: bool, folder: TempDir) -> Backends {
        let (database, nats_port) = ("postgres".into(), free_port());
        let mut backends = Backends { postgres_port, database, nats_port, tls, postgres: None, nats: None, folder };
        backends.start_nats();
        backends
    }

    pub fn start_postgres(&mut self) {
        let mut command = as_postgres_user(system_program("postgres"), self.folder.path());
        self.postgres = Some(run_postgres(&mut command, self.postgres_port, self.tls));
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

    /// Starts NATS again, with a user who may publish and subscribe to nothing but these subjects.
    pub fn restrict_nats_to(&mut self, subjects: &str) {
        self.stop_nats();
        let user = format!(
            r#"{{user: noughts, password: "{PASSWORD}", permissions: {{publish: "{subjects}", subscribe: "{subjects}"}}}}"#
        );
        let settings = format!("listen: 127.0.0.1:{}\nauthorization {{users: [{user}]}}\n", self.nats_port);
        fs::write(self.folder.path().join("nats.conf"), settings).unwrap();
        let mut process =
            Process::start(system_program("nats-server").args(["-c", "nats.conf"]).current_dir(self.folder.path()));
        wait_for_port(self.nats_port, &mut process);
        self.nats = Some(process);
    }

    pub fn stop_nats(&mut self) {
        self.nats = None;
    }

    pub fn postgres_url(&self, port: u16) -> String {
        let (host, query) = if self.tls { ("localhost", "?sslmode=require") } else { ("127.0.0.1", "") };
        format!("postgres://noughts:{PASSWORD_IN_URL}@{host}:{port}/{}{query}", self.database)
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
