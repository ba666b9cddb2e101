//! `identity.json`: the player's name, their token for each server, and the addresses that each token may be sent to.

use noughts_client::Server;
use noughts_protocol::{Name, PlayerId, Welcome};
use serde::{Deserialize, Serialize};

use super::home::Document;

#[derive(Default, Serialize, Deserialize)]
pub struct Identity {
    pub name: Option<Name>,
    /// Where the player last signed in comes first.
    pub servers: Vec<Account>,
    /// A random number that tells this device from the player's others in an event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<u64>,
}

impl Document for Identity {
    const FILE: &str = "identity.json";
    const VERSION: u32 = 1;
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    /// The address at which the token was issued.
    url: String,
    pub token: String,
    pub player_id: PlayerId,
    /// What the server at `url` gives as its public address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    public_url: Option<String>,
    /// Whether this server has yet to be told a name that the player chose on this device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_unsent_name: bool,
}

impl Account {
    /// Where to find the server: its first address, unless that host has since gained TLS.
    pub fn address(&self) -> &str {
        let has_gained_tls = |(first, public): (Server, Server)| {
            first.host() == public.host() && public.is_secure() && !first.is_secure()
        };
        match &self.public_url {
            Some(public) if self.first().zip(self.public()).is_some_and(has_gained_tls) => public,
            _ => &self.url,
        }
    }

    /// What links to the server's pages begin with.
    pub fn share_url(&self) -> &str {
        self.public_url.as_deref().unwrap_or(&self.url)
    }

    fn first(&self) -> Option<Server> {
        self.url.parse().ok()
    }

    fn public(&self) -> Option<Server> {
        self.public_url.as_ref()?.parse().ok()
    }

    fn was_issued_at(&self, server: &Server) -> bool {
        same_address(&self.url, &server.to_string())
    }

    /// Whether this is the same host, port and path, now with TLS. A token never goes from TLS to plain HTTP.
    fn is_secured_at(&self, server: &Server) -> bool {
        server.is_secure() && same_address(&self.url, &server.to_string().replacen("https", "http", 1))
    }

    /// A server may say where else its own token is good, which gives away no other server's. Only one nearby or on
    /// the same host is believed, or any site could choose the token that a player uses at another.
    fn is_also_known_at(&self, server: &Server) -> bool {
        let is_named = self.public_url.as_ref().is_some_and(|public| same_address(public, &server.to_string()));
        is_named && self.first().is_some_and(|first| first.is_local() || first.host() == server.host())
    }
}

/// People write this computer both ways, and expect the same seats and record.
fn same_address(one: &str, other: &str) -> bool {
    let by_number = |url: &str| url.replacen("://localhost:", "://127.0.0.1:", 1);
    by_number(one) == by_number(other)
}

impl Identity {
    /// The account whose token may be sent to this address.
    pub fn account(&self, server: &Server) -> Option<&Account> {
        self.index_of(server).map(|index| &self.servers[index])
    }

    /// Puts the server first, and returns the token to use there. That differs from the welcome's if another terminal
    /// has stored one meanwhile.
    pub fn remember(&mut self, server: &Server, welcome: &Welcome) -> String {
        let mut account = self.forget(server).unwrap_or_else(|| Account {
            url: server.to_string(),
            token: welcome.token.clone(),
            player_id: welcome.player.id.clone(),
            public_url: None,
            has_unsent_name: false,
        });
        if account.was_issued_at(server) {
            let public = welcome.public_url.as_ref().and_then(|url| url.parse::<Server>().ok());
            account.public_url = public.map(|public| public.to_string());
        } else if account.is_secured_at(server) {
            account.public_url = Some(server.to_string());
        }
        let token = account.token.clone();
        self.servers.insert(0, account);
        token
    }

    /// Stores the welcome's token in place of any other, for all the same addresses.
    pub fn replace(&mut self, server: &Server, welcome: &Welcome) {
        self.remember(server, welcome);
        self.servers[0].token = welcome.token.clone();
        self.servers[0].player_id = welcome.player.id.clone();
        self.servers[0].has_unsent_name = false;
    }

    /// Takes a name that the player has chosen, which each server is told at the next visit.
    pub fn choose_name(&mut self, name: &Name) {
        self.name = Some(name.clone());
        self.servers.iter_mut().for_each(|account| account.has_unsent_name = true);
    }

    /// Notes that a server was given this name. If it was only a second terminal's, the profile's own is sent next time.
    pub fn note_name_sent(&mut self, server: &Server, name: &Name) {
        if let Some(index) = self.index_of(server) {
            self.servers[index].has_unsent_name = self.name.as_ref() != Some(name);
        }
    }

    /// Takes the name that a server has, unless a newer choice is on its way there. Says whether anything changed.
    pub fn note_servers_name(&mut self, server: &Server, name: &Name) -> bool {
        let Some(index) = self.index_of(server) else { return false };
        let is_same = self.name.as_ref() == Some(name);
        match (self.servers[index].has_unsent_name, is_same) {
            (true, true) => self.servers[index].has_unsent_name = false,
            (false, false) => self.name = Some(name.clone()),
            _ => return false,
        }
        true
    }

    /// This device's number, which is drawn at its first use. The protocol wants it below 2^53.
    pub fn device(&mut self) -> u64 {
        *self.device.get_or_insert_with(|| rand::random_range(0..1 << 53))
    }

    pub fn forget(&mut self, server: &Server) -> Option<Account> {
        self.index_of(server).map(|index| self.servers.remove(index))
    }

    fn index_of(&self, server: &Server) -> Option<usize> {
        let surest_first = [Account::was_issued_at, Account::is_secured_at, Account::is_also_known_at];
        surest_first.iter().find_map(|applies| self.servers.iter().position(|account| applies(account, server)))
    }
}

#[cfg(test)]
mod tests {
    use noughts_protocol::Player;

    use super::*;

    /// The identity after visits to these addresses, each with the public address that its server gave. Each token's
    /// text is the address that issued it.
    fn identity(visits: &[(&str, Option<&str>)]) -> Identity {
        let mut identity = Identity::default();
        for &(url, public_url) in visits {
            let welcome = Welcome {
                protocol: 1,
                player: Player::new("id".into(), Name::default()),
                token: url.into(),
                public_url: public_url.map(String::from),
                rooms: Vec::new(),
                features: Vec::new(),
                events: Vec::new(),
                other_devices: 0,
                has_key: false,
                is_notified: false,
                groups: Vec::new(),
                challenges: Vec::new(),
            };
            identity.remember(&url.parse().unwrap(), &welcome);
        }
        identity
    }

    fn token<'a>(identity: &'a Identity, url: &str) -> Option<&'a str> {
        identity.account(&url.parse().unwrap()).map(|account| account.token.as_str())
    }

    #[test]
    fn a_token_is_good_at_the_public_address_of_a_nearby_server_or_of_the_same_host() {
        for first in ["127.0.0.1:7878", "192.168.1.5:7878", "example.org:7878"] {
            let identity = identity(&[(first, Some("https://example.org/ttt/"))]);
            assert_eq!(token(&identity, "https://example.org/ttt"), Some(first));
            assert_eq!(token(&identity, "https://example.org"), None);
        }
    }

    #[test]
    fn a_token_follows_its_server_to_tls_and_never_back() {
        let upgraded = identity(&[("http://example.org", None), ("https://example.org", None)]);
        assert_eq!(token(&upgraded, "https://example.org"), Some("http://example.org"));
        assert_eq!((upgraded.servers.len(), upgraded.servers[0].address()), (1, "https://example.org"));
        assert_eq!(token(&identity(&[("https://example.org", None)]), "http://example.org"), None);
    }

    #[test]
    fn claiming_an_address_neither_wins_its_token_nor_replaces_it() {
        let real = "https://example.org";
        let identity = identity(&[(real, Some(real)), ("127.0.0.1:1", Some(real))]);
        assert_eq!((token(&identity, real), token(&identity, "127.0.0.1:1")), (Some(real), Some("127.0.0.1:1")));
        assert_eq!(token(&self::identity(&[("https://example.net", Some(real))]), real), None);
    }
}
