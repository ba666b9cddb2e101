//! `--tunnel`: runs a Cloudflare quick tunnel to the server, for as long as the server runs.
//!
//! The address is read once, from what `cloudflared` prints before anyone is served. No request has a say in it.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use tokio::sync::mpsc;

use crate::config::Config;
use crate::limits::Limits;

const ADDRESS_TIMEOUT: Duration = Duration::from_secs(60);
/// A quick tunnel carries 200 requests at once, so one visitor's share must be well under that.
const CONNECTIONS_PER_ADDRESS: usize = 50;
const NOT_INSTALLED: &str = "--tunnel needs the program cloudflared on the PATH; get it from \
                             https://github.com/cloudflare/cloudflared/releases";

/// Dropping it closes the tunnel.
pub(super) struct Tunnel {
    process: Child,
    target: SocketAddr,
    lines: mpsc::Receiver<String>,
    last_line: String,
}

impl Tunnel {
    pub fn start(target: SocketAddr) -> Result<Tunnel> {
        let mut command = Command::new("cloudflared");
        command.args(["tunnel", "--no-autoupdate", "--url", &format!("http://{target}")]);
        let mut process = match command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn() {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Err(anyhow!(NOT_INSTALLED)),
            started => started.context("can't run cloudflared")?,
        };
        let lines = read_lines(process.stderr.take().expect("it is piped"));
        Ok(Tunnel { process, target, lines, last_line: String::new() })
    }

    /// Waits for the tunnel's address, and sets the server up to be behind it.
    pub async fn configure(&mut self, config: &mut Config) -> Result<()> {
        let address = tokio::time::timeout(ADDRESS_TIMEOUT, self.address()).await.ok().flatten();
        config.public_url = Some(address.ok_or_else(|| self.failure("cloudflared opened no tunnel"))?);
        // Cloudflare puts each visitor's address last in `X-Forwarded-For`, and cloudflared dials from this one.
        config.trusted_proxies.push(self.target.ip().into());
        if config.limits.connections_per_address == Limits::default().connections_per_address {
            config.limits.connections_per_address = CONNECTIONS_PER_ADDRESS;
        }
        Ok(())
    }

    /// Waits for `cloudflared` to end. Its log isn't passed on, since it names the rooms that visitors ask for.
    pub async fn closed(&mut self) -> Error {
        while let Some(line) = self.lines.recv().await {
            // It goes on without a tunnel where a firewall is in the way, and this is the only sign.
            if line.contains("Registered tunnel connection") && line.contains("connIndex=0") {
                tracing::info!("the tunnel is connected");
            } else if line.contains("Failed to dial") || line.contains("Unable to establish connection") {
                tracing::warn!("cloudflared can't reach Cloudflare; check that this network allows port 7844 out");
            }
            self.last_line = line;
        }
        self.failure("cloudflared has stopped, so start again for a new address")
    }

    async fn address(&mut self) -> Option<String> {
        loop {
            self.last_line = self.lines.recv().await?;
            if let Some(address) = address_in(&self.last_line) {
                return Some(address.to_owned());
            }
        }
    }

    fn failure(&self, what: &str) -> Error {
        anyhow!("{what}; it last said {:?}", self.last_line)
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_lines(stream: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(64);
    std::thread::spawn(move || {
        let mut lines = BufReader::new(stream).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.blocking_send(String::from_utf8_lossy(&line).trim().to_owned()))
    });
    lines
}

/// The address stands alone in a row of a box. Other lines name Cloudflare's terms and its API.
fn address_in(line: &str) -> Option<&str> {
    let cell = line.split('|').nth(1)?.trim();
    let label = cell.strip_prefix("https://")?.strip_suffix(".trycloudflare.com")?;
    label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-').then_some(cell)
}
