//! What the global flags and the environment decide: which server, whose files, and how to show things.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use noughts_client::Server;
use noughts_protocol::Name;

use crate::cli::Flags;
use crate::files::{Home, Identity};

const USUAL_SERVER: &str = "127.0.0.1:7878";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Screen,
    Plain,
    Json,
}

pub struct Settings {
    pub mode: Mode,
    pub home: Home,
    name: Option<Name>,
    server: Option<Server>,
    ca_cert: Option<PathBuf>,
    profile: String,
}

impl Settings {
    pub fn new(Flags { plain, json, server, name, profile, ca_cert }: Flags) -> Result<Settings> {
        let has_screen =
            io::stdin().is_terminal() && io::stdout().is_terminal() && std::env::var_os("TERM") != Some("dumb".into());
        let mode = match (json, plain || !has_screen) {
            (true, _) => Mode::Json,
            (_, true) => Mode::Plain,
            _ => Mode::Screen,
        };
        Ok(Settings { mode, home: Home::of_profile(&profile)?, name, server, ca_cert, profile })
    }

    /// The server that a link names, else the one asked for, else the usual one.
    pub fn server(&self, link: Option<&str>) -> Result<Server> {
        match link.and_then(Server::of_link).or_else(|| self.server.clone()) {
            Some(server) => self.with_trust(server),
            None => self.with_trust(USUAL_SERVER.parse()?),
        }
    }

    /// Where this player may have games: the server asked for, else each that they know, the latest first.
    pub fn known_servers(&self) -> Result<Vec<Server>> {
        let identity = Identity::read(&self.home)?;
        match &self.server {
            Some(server) => identity.account(server).map(|_| self.with_trust(server.clone())).into_iter().collect(),
            None => identity.servers.iter().map(|account| self.with_trust(account.url.parse()?)).collect(),
        }
    }

    /// The name to play under. One given by flag is remembered.
    pub fn name(&self) -> Result<Name> {
        let remembered = Identity::read(&self.home)?.name;
        match &self.name {
            Some(name) if remembered.as_ref() != Some(name) => {
                Identity::remember_name(&self.home, name).map(|()| name.clone())
            }
            _ => Ok(remembered.unwrap_or_default()),
        }
    }

    pub fn resume_command(&self) -> String {
        if self.profile == "default" {
            "noughts resume".into()
        } else {
            format!("noughts resume --profile {}", self.profile)
        }
    }

    fn with_trust(&self, server: Server) -> Result<Server> {
        let Some(file) = &self.ca_cert else { return Ok(server) };
        server.trusting(file).with_context(|| format!("can't use --ca-cert {}", file.display()))
    }
}
