//! Signing in to a server with the right token and the right name.

use std::time::Duration;

use anyhow::{Result, anyhow};
use noughts_client::{Client, ClientError, Greeting, Server};
use noughts_protocol::{Error, ErrorKind, Name};
use tokio::time::timeout;

use crate::files::{Home, Identity};
use crate::settings::Settings;

/// The time allowed for one exchange with a server, from dialling to its answer.
const GIVE_UP_AFTER: Duration = Duration::from_secs(18);
/// The time allowed at an address that may no longer be in use.
const OLD_ADDRESS_TIMEOUT: Duration = Duration::from_secs(3);

/// The client reconnects without end, which suits a game but not someone who is waiting to get into one.
pub async fn with_deadline<T>(server: &Server, exchange: impl Future<Output = Result<T>>) -> Result<T> {
    let late = |_| anyhow!("{server} didn't answer in {} s", GIVE_UP_AFTER.as_secs());
    timeout(GIVE_UP_AFTER, exchange).await.map_err(late)?
}

/// Says hello with this server's token, and no other's, and stores the token if it is new.
///
/// The server keeps the player's name. It is replaced only by one that the player has chosen on this device since they
/// were last there, so that a rename on a linked device is never undone.
pub async fn sign_in(settings: &Settings, server: &Server) -> Result<Client> {
    let home = &settings.home;
    if server.is_secure() && home.read::<Identity>()?.account(server).is_none() {
        ask_old_addresses(settings, server).await?;
    }
    let is_name_given = settings.is_name_given();
    let name = settings.name()?;
    let has_unsent_name = home.read::<Identity>()?.account(server).is_some_and(|account| account.has_unsent_name);
    let new_name = (is_name_given || has_unsent_name).then_some(&name);

    let mut client = connect(home, server, new_name).await?;
    let stored_token = home.update(|identity: &mut Identity| identity.remember(server, client.welcome()))?;
    // Another terminal may have been issued a token at the same moment, and stored it first.
    if stored_token != client.welcome().token {
        client = connect(home, server, new_name).await?;
    }
    if new_name.is_some() {
        home.update(|identity: &mut Identity| identity.note_name_sent(server, &name))?;
    }
    note_name(home, server, &client.welcome().player.name);
    Ok(client)
}

/// Notes the name that a `welcome` gave. Play goes on if that fails, since the server has the name.
pub fn note_name(home: &Home, server: &Server, name: &Name) {
    if home.read().is_ok_and(|mut identity: Identity| identity.note_servers_name(server, name)) {
        let _ = home.update(|identity: &mut Identity| identity.note_servers_name(server, name));
    }
}

/// Says why a server won't have this player, and forgets a token that will never work again.
pub fn handle_rejection(home: &Home, server: &Server, token: &str, rejection: &Error) -> String {
    if rejection.kind != ErrorKind::BadToken {
        return format!("{server}: {rejection}");
    }
    let outlook = match forget_token(home, server, token) {
        Ok(()) => "Next time you will be a new player there; `noughts link CODE` makes you the old one again.".into(),
        Err(cause) => format!("{cause:#}"),
    };
    format!("This device was signed out of {server}, or its player was deleted. {outlook}")
}

/// Forgets this token, but not another that has been stored for the server since.
pub fn forget_token(home: &Home, server: &Server, token: &str) -> Result<()> {
    home.update(|identity: &mut Identity| {
        if identity.account(server).is_some_and(|account| account.token == token) {
            identity.forget(server);
        }
    })
}

/// Connects with the stored token, and stores nothing. The player is renamed only if `new_name` is given.
pub async fn connect(home: &Home, server: &Server, new_name: Option<&Name>) -> Result<Client> {
    let identity: Identity = home.read()?;
    let token = identity.account(server).map(|account| account.token.clone());
    let greeting = Greeting {
        name: new_name.map(Name::to_string),
        default_name: identity.name.as_ref().map(Name::to_string),
        token: token.clone(),
    };
    match Client::connect_as(server.clone(), greeting).await {
        Err(ClientError::Refused(rejection)) => {
            Err(anyhow!(handle_rejection(home, server, &token.unwrap_or_default(), &rejection)))
        }
        client => Ok(client?),
    }
}

/// A server that has moved behind TLS, on another port or path, says so when it is asked at its old address.
async fn ask_old_addresses(settings: &Settings, server: &Server) -> Result<()> {
    let known = settings.all_known_servers()?;
    for old in known.iter().filter(|old| old.host() == server.host() && !old.is_secure()) {
        if let Ok(Ok(client)) = timeout(OLD_ADDRESS_TIMEOUT, connect(&settings.home, old, None)).await {
            settings.home.update(|identity: &mut Identity| identity.remember(old, client.welcome()))?;
        }
    }
    Ok(())
}
