//! One player on several devices, and deleting a player: the requests, and the sentences that explain them.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use noughts_client::Client;
use noughts_protocol::{CodeError, Link, LinkCode, LinkKind, ServerMessage, SessionRequest, Welcome};

use crate::files::{Home, Identity, Preferences};
use crate::settings::Settings;
use crate::share::ShareLink;
use crate::signed_in::SignedIn;
use crate::{account, words};

pub const NOT_A_SECRET: &str = "That is neither a key, which has twelve characters, nor a code for another device, \
                                which has ten. `noughts key` and `noughts link` make them.";
/// The profile that keeps whoever played here before a link code was used.
const EARLIER_PROFILE: &str = "before-link";
/// How often the server is asked whether a link code on the screen has been used.
const LINK_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// The devices of a player who is signed in at one server.
pub struct Devices(pub SignedIn);

/// What makes another device this player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    OneTimeCode,
    Key,
}

impl Devices {
    /// Signs in at the server that was asked for, or else at the one used last.
    pub async fn open(settings: &Settings) -> Result<Devices> {
        SignedIn::open(settings, settings.server()?).await.map(Devices)
    }

    /// Signs in as `open` does, but never makes a new player.
    pub async fn open_existing(settings: &Settings) -> Result<Devices> {
        SignedIn::open_existing(settings, settings.server()?).await.map(Devices)
    }

    pub async fn new_secret(&mut self, secret: Secret) -> Result<(LinkCode, ShareLink)> {
        let request = SessionRequest::Link { lasting: (secret == Secret::Key).then_some(true) };
        let Some(ServerMessage::LinkCode(code)) = self.0.ask(request).await? else {
            bail!("{} sent no code.", self.0.server);
        };
        let link = self.0.site().device_link(&code.code);
        Ok((code, link))
    }

    /// `None` if there is no older key to lose.
    pub fn new_key_question(&self) -> Option<&'static str> {
        let question = "You have a key already, which can't be shown again. Make a new one? The old key, and any card \
                        that has it, stops working. Your devices stay signed in.";
        self.0.welcome().has_key.then_some(question)
    }

    /// Waits until one more device is signed in as this player than when this one connected.
    pub async fn wait_until_linked(&mut self) {
        let before = self.0.welcome().other_devices;
        loop {
            tokio::time::sleep(LINK_CHECK_INTERVAL).await;
            if let Ok(Some(ServerMessage::Welcome(welcome))) = self.0.ask(SessionRequest::Refresh).await
                && welcome.other_devices > before
            {
                return;
            }
        }
    }

    pub fn unlink_question(&self) -> String {
        format!(
            "Sign {} out of {} on every other device? They lose your seats and record until they are linked again, \
             and your key and any unused code stop working. This device stays signed in.",
            self.0.welcome().player.name,
            self.0.server
        )
    }

    pub async fn unlink(&mut self) -> Result<String> {
        self.0.ask(SessionRequest::Unlink).await?;
        let key = if self.0.welcome().has_key { " Your key is void: `noughts key` makes a new one." } else { "" };
        Ok(format!("Every other device is signed out of {}.{key}", self.0.server))
    }

    pub fn sign_out_question(&self) -> String {
        let welcome = self.0.welcome();
        let cost = match welcome.other_devices {
            _ if welcome.has_key => "Your key brings back your seats and your record.",
            0 => "This is your only device, so you will never be able to get back to your seats and your record.",
            _ => "Your seats and your record stay on your other devices.",
        };
        format!("Sign {} out of {} on this device? {cost}", welcome.player.name, self.0.server)
    }

    pub async fn sign_out(&mut self) -> Result<String> {
        self.0.ask(SessionRequest::SignOut).await?;
        account::forget_token(&self.0.home, &self.0.server, &self.0.welcome().token)?;
        // Whoever plays here next must not go by this player's name, unless it is still in use on another server.
        self.0.home.update(|identity: &mut Identity| _ = identity.name.take_if(|_| identity.servers.is_empty()))?;
        Ok(format!("This device is signed out of {}.", self.0.server))
    }

    pub fn erase_question(&self) -> String {
        let welcome = self.0.welcome();
        let groups = match welcome.groups.iter().any(|group| group.is_organiser) {
            true => " The groups that you organise are deleted too.",
            false => "",
        };
        format!(
            "Delete {} from {} for good?{groups} You leave every room, resigning any game under way; your record is \
             deleted, and all your devices are signed out. Opponents keep their games, against \"Deleted player\". \
             Games played on this device stay here.",
            welcome.player.name, self.0.server
        )
    }

    pub async fn erase(&mut self) -> Result<String> {
        self.0.ask(SessionRequest::Erase).await?;
        account::forget_token(&self.0.home, &self.0.server, &self.0.welcome().token)?;
        Ok(format!("Your data on {} is deleted.", self.0.server))
    }
}

/// The secret as it is shown, after the word for what it is.
pub fn labelled(code: &LinkCode) -> String {
    format!("{}: {}", if LinkCode::is_key(&code.code) { "Key" } else { "Code" }, words::link_code(&code.code))
}

pub fn instructions(code: &LinkCode) -> String {
    match code.expires_in_ms {
        Some(millis) => format!(
            "Open this link on your other device, or give it to `noughts link` there. It works once, for {} minutes. \
             Whoever uses it becomes you, so show it to nobody else.",
            millis / 60_000
        ),
        None => "Save or print it now, since it can't be shown again. On any device, type it where you would a code, \
                 or give it to `noughts link`. It works until you make a newer one. Whoever has it becomes you, so \
                 show it to nobody else."
            .into(),
    }
}

/// Whether the player has no key, and hasn't been offered one on this device.
pub fn is_key_offer_due(home: &Home, welcome: &Welcome) -> bool {
    !welcome.has_key && home.read().is_ok_and(|preferences: Preferences| !preferences.has_offered_key)
}

/// The sentence for a player who now has something to lose. It is given once ever.
pub fn offer_key(home: &Home, welcome: &Welcome) -> Option<&'static str> {
    if !is_key_offer_due(home, welcome) {
        return None;
    }
    home.update(|preferences: &mut Preferences| preferences.has_offered_key = true).ok()?;
    Some("To keep your record if this device is lost or wiped, run `noughts key`.")
}

/// Whether a text is a key or a link code, or was meant to be one.
pub fn is_secret(typed: &str) -> bool {
    match typed.parse::<Link>() {
        Ok(link) => link.kind == LinkKind::LinkCode,
        Err(cause) => matches!(cause, CodeError::KeyLength(_) | CodeError::KeyCharacter(_) | CodeError::LinkCode),
    }
}

/// Makes this profile the player who has this key or asked for this code, and says what happened.
pub async fn use_link_code(settings: &Settings, link: &Link) -> Result<String> {
    ensure!(link.kind == LinkKind::LinkCode, NOT_A_SECRET);
    let (home, server) = (&settings.home, settings.server_of(link)?);
    // Read first, so that a damaged file is found before the code is spent.
    let before: Identity = home.read()?;
    let client = Client::connect_with_link_code(server.clone(), &link.id).await;
    let client = client.map_err(|cause| anyhow!(cause).context(format!("can't link to {server}")))?;
    let (welcome, player) = (client.welcome(), &client.welcome().player);

    let mut report = format!("You are now {} on {server}.", player.name);
    if let Some(earlier) = before.account(&server).filter(|earlier| earlier.player_id != player.id && !home.is_visit())
    {
        let (earlier_home, profile) = home.unused_profile(EARLIER_PROFILE);
        let kept = Identity { name: before.name.clone(), servers: vec![earlier.clone()], device: None };
        earlier_home.update(|identity: &mut Identity| *identity = kept)?;
        report += &format!(" To play as who you were here before, add --profile {profile}");
    }
    home.update(|identity: &mut Identity| {
        identity.name = Some(player.name.clone());
        identity.replace(&server, welcome);
    })?;
    Ok(report)
}
