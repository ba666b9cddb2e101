//! What the global flags and the environment decide: which server, whose files, and how to show things.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use noughts_client::Server;
use noughts_protocol::{Link, Name};

use crate::cli::Flags;
use crate::files::{Account, Home, Identity};
use crate::names;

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
    /// The name from `--name`, until it has been stored. It must not override a later rename.
    given_name: RefCell<Option<Name>>,
    server: Option<Server>,
    ca_cert: Option<PathBuf>,
    profile: String,
}

impl Settings {
    pub fn new(Flags { plain, json, server, name, profile, ca_cert, visit: _ }: Flags) -> Result<Settings> {
        let has_screen =
            io::stdin().is_terminal() && io::stdout().is_terminal() && std::env::var_os("TERM") != Some("dumb".into());
        let mode = match (json, plain || !has_screen) {
            (true, _) => Mode::Json,
            (_, true) => Mode::Plain,
            _ => Mode::Screen,
        };
        Ok(Settings {
            mode,
            home: Home::of_profile(&profile)?,
            given_name: RefCell::new(name),
            server,
            ca_cert,
            profile,
        })
    }

    /// The settings of a visitor who has this key. They share only the server with this computer's owner.
    pub fn into_visit(self, key: &Link) -> Result<Settings> {
        Ok(Settings { server: Some(self.server_of(key)?), home: Home::for_visit(), ..self })
    }

    /// The server that was asked for, else the one that this profile used last, else the one on this computer.
    pub fn server(&self) -> Result<Server> {
        let server = match &self.server {
            Some(asked) => asked.clone(),
            None => self.home.read::<Identity>()?.servers.first().map_or(USUAL_SERVER, Account::address).parse()?,
        };
        self.with_trust(server)
    }

    /// A link goes to the server that it names, whatever was asked for.
    pub fn server_of(&self, link: &Link) -> Result<Server> {
        match &link.server {
            Some(address) => self.with_trust(address.parse().with_context(|| format!("{address:?} in that link"))?),
            None => self.server(),
        }
    }

    /// Where this player may have games: the server asked for, else each that they know, the latest first.
    pub fn known_servers(&self) -> Result<Vec<Server>> {
        match &self.server {
            None => self.all_known_servers(),
            Some(server) if self.home.read::<Identity>()?.account(server).is_some() => Ok(vec![self.server()?]),
            Some(_) => Ok(Vec::new()),
        }
    }

    pub fn all_known_servers(&self) -> Result<Vec<Server>> {
        let accounts = self.home.read::<Identity>()?.servers;
        accounts.iter().map(|account| self.with_trust(account.address().parse()?)).collect()
    }

    pub fn is_name_given(&self) -> bool {
        self.given_name.borrow().is_some()
    }

    /// The name to play under. One given by flag is remembered, unless that would rename a player who is in a room
    /// in another terminal.
    pub fn name(&self) -> Result<Name> {
        let given = self.given_name.borrow().clone();
        match (given, self.home.read::<Identity>()?.name) {
            (None, Some(remembered)) => Ok(remembered),
            (Some(given), _) => {
                if !self.home.is_anyone_playing() {
                    names::remember(&self.home, &given)?;
                    self.given_name.take();
                }
                Ok(given)
            }
            (None, None) => {
                let name = names::random();
                // Offline play needs no folder that can be written to.
                let kept =
                    self.home.update(|identity: &mut Identity| identity.name.get_or_insert(name.clone()).clone());
                Ok(kept.unwrap_or(name))
            }
        }
    }

    pub fn resume_command(&self) -> String {
        if let Some(server) = self.server.as_ref().filter(|_| self.home.is_visit()) {
            format!("noughts resume --visit --server {server}")
        } else if self.profile == "default" {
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
