//! `identity.json`: the player's name, and their token for each server.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use noughts_client::Server;
use noughts_protocol::Name;
use serde::{Deserialize, Serialize};

use super::home::{Home, Versioned, read_if_there};

const FILE: &str = "identity.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Identity {
    version: u32,
    pub name: Option<Name>,
    /// Where the player last took a seat comes first.
    pub servers: Vec<Account>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    pub url: String,
    pub token: String,
    pub player_id: String,
}

impl Account {
    /// People write this computer both ways, and expect the same seats and record.
    fn is_for(&self, url: &str) -> bool {
        let by_number = |url: &str| url.replacen("://localhost:", "://127.0.0.1:", 1);
        by_number(&self.url) == by_number(url)
    }
}

impl Identity {
    /// A file that can't be read is an error and is left alone: replacing it would lose the player's seats and record.
    pub fn read(home: &Home) -> Result<Identity> {
        let path = home.path(FILE);
        let Some(bytes) = read_if_there(&path)? else {
            return Ok(Identity { version: VERSION, name: None, servers: Vec::new() });
        };
        let damaged = || format!("{} is damaged; mend it, move it away, or use --profile", path.display());
        let Versioned { version } = serde_json::from_slice(&bytes).with_context(damaged)?;
        ensure!(
            version <= VERSION,
            "{} was written by a newer noughts (format {version}); upgrade this one",
            path.display()
        );
        serde_json::from_slice(&bytes).with_context(damaged)
    }

    pub fn account(&self, server: &Server) -> Option<&Account> {
        self.servers.iter().find(|account| account.is_for(&server.to_string()))
    }

    pub fn remember_name(home: &Home, name: &Name) -> Result<()> {
        Identity::update(home, |identity| identity.name = Some(name.clone()))
    }

    /// Puts a server first. If another terminal has stored a token for it meanwhile, that one stays, and is returned.
    pub fn remember_account(home: &Home, account: Account) -> Result<Account> {
        Identity::update(home, |identity| {
            let known = identity.servers.iter().position(|known| known.is_for(&account.url));
            let account = known.map_or(account, |index| identity.servers.remove(index));
            identity.servers.insert(0, account.clone());
            account
        })
    }

    fn update<T>(home: &Home, change: impl FnOnce(&mut Identity) -> T) -> Result<T> {
        let _lock = home.lock("identity.lock")?;
        let mut identity = Identity::read(home)?;
        let result = change(&mut identity);
        let replace = || -> Result<()> {
            // Private from its creation, and renamed into place whole.
            let mut file = tempfile::NamedTempFile::new_in(&home.0)?;
            writeln!(file, "{}", serde_json::to_string_pretty(&identity)?)?;
            file.as_file().sync_all()?;
            file.persist(home.path(FILE))?;
            Ok(())
        };
        replace().with_context(|| format!("can't write {}", home.path(FILE).display()))?;
        Ok(result)
    }
}
