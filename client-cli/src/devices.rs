//! One player on several devices, and deleting a player: the requests, and the sentences that explain them.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use noughts_client::{Client, Event, Server};
use noughts_protocol::{ErrorKind, Link, LinkCode, LinkKind, ServerMessage, SessionRequest};

use crate::account::{self, with_deadline};
use crate::files::{Home, Identity};
use crate::settings::Settings;
use crate::share::{ShareLink, Site};

/// The profile that keeps whoever played here before a link code was used.
const EARLIER_PROFILE: &str = "before-link";
/// How often the server is asked whether a link code on the screen has been used.
const LINK_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// A player who is signed in at one server.
pub struct Devices {
    client: Client,
    server: Server,
    home: Home,
}

impl Devices {
    /// Signs in at the server that was asked for, or else at the one used last.
    pub async fn open(settings: &Settings) -> Result<Devices> {
        let server = settings.server()?;
        let client = with_deadline(&server, account::sign_in(settings, &server)).await?;
        Ok(Devices { client, server, home: settings.home.clone() })
    }

    /// Signs in as `open` does, but never makes a new player.
    pub async fn open_existing(settings: &Settings) -> Result<Devices> {
        let server = settings.server()?;
        let has_played = settings.home.read::<Identity>()?.account(&server).is_some();
        ensure!(has_played, "This profile hasn't played on {server}, so nothing about it is stored there.");
        Devices::open(settings).await
    }

    pub async fn new_link_code(&mut self) -> Result<(LinkCode, ShareLink)> {
        let Some(ServerMessage::LinkCode(code)) = self.ask(SessionRequest::Link).await? else {
            bail!("{} sent no code.", self.server);
        };
        let link = Site::of(&self.server, self.client.welcome()).device_link(&code);
        Ok((code, link))
    }

    /// Waits until one more device is signed in as this player than when this one connected.
    pub async fn wait_until_linked(&mut self) {
        let before = self.client.welcome().other_devices;
        loop {
            tokio::time::sleep(LINK_CHECK_INTERVAL).await;
            if let Ok(Some(ServerMessage::Welcome(welcome))) = self.ask(SessionRequest::Refresh).await
                && welcome.other_devices > before
            {
                return;
            }
        }
    }

    pub fn unlink_question(&self) -> String {
        format!(
            "Sign {} out of {} on every other device? They lose your seats and record until they are linked again, \
             and any unused code stops working. This device stays signed in.",
            self.client.welcome().player.name,
            self.server
        )
    }

    pub async fn unlink(&mut self) -> Result<String> {
        self.ask(SessionRequest::Unlink).await?;
        Ok(format!("Every other device is signed out of {}.", self.server))
    }

    pub fn sign_out_question(&self) -> String {
        let welcome = self.client.welcome();
        let cost = match welcome.other_devices {
            0 => "This is your only device, so you will never be able to get back to your seats and your record.",
            _ => "Your seats and your record stay on your other devices.",
        };
        format!("Sign {} out of {} on this device? {cost}", welcome.player.name, self.server)
    }

    pub async fn sign_out(&mut self) -> Result<String> {
        self.ask(SessionRequest::SignOut).await?;
        account::forget_token(&self.home, &self.server, &self.client.welcome().token)?;
        // Whoever plays here next must not go by this player's name, unless it is still in use on another server.
        self.home.update(|identity: &mut Identity| _ = identity.name.take_if(|_| identity.servers.is_empty()))?;
        Ok(format!("This device is signed out of {}.", self.server))
    }

    pub fn erase_question(&self) -> String {
        format!(
            "Delete {} from {} for good? You leave every room, resigning any game under way; your record is deleted, \
             and all your devices are signed out. Opponents keep their games, against \"Deleted player\". Games \
             played on this device stay here.",
            self.client.welcome().player.name,
            self.server
        )
    }

    pub async fn erase(&mut self) -> Result<String> {
        self.ask(SessionRequest::Erase).await?;
        account::forget_token(&self.home, &self.server, &self.client.welcome().token)?;
        Ok(format!("Your data on {} is deleted.", self.server))
    }

    /// Waits until a request has been dealt with, and gives the last message before that.
    async fn ask(&mut self, request: SessionRequest) -> Result<Option<ServerMessage>> {
        let ends_the_token = matches!(request, SessionRequest::Erase | SessionRequest::SignOut);
        self.client.send(request.into());
        let answer = async {
            let mut last = None;
            loop {
                match self.client.next().await {
                    Event::Settled => return Ok(last),
                    // It worked, and the connection was lost before the answer came.
                    Event::Rejected(error) if ends_the_token && error.kind == ErrorKind::BadToken => return Ok(None),
                    Event::Rejected(error) | Event::Message { message: ServerMessage::Error(error), .. } => {
                        let token = &self.client.welcome().token;
                        bail!(account::handle_rejection(&self.home, &self.server, token, &error));
                    }
                    Event::Message { message, .. } => last = Some(message),
                    _ => {}
                }
            }
        };
        with_deadline(&self.server, answer).await
    }
}

pub fn link_instructions(code: &LinkCode) -> String {
    format!(
        "Open this link on your other device, or give it to `noughts link` there. It works once, for {} minutes. \
         Whoever uses it becomes you, so show it to nobody else.",
        code.expires_in_ms / 60_000
    )
}

/// Makes this profile the player who asked for the code, and says what happened.
pub async fn use_link_code(settings: &Settings, link: &Link) -> Result<String> {
    ensure!(link.kind == LinkKind::LinkCode, "That isn't a code for another device, which has ten characters.");
    let (home, server) = (&settings.home, settings.server_of(link)?);
    // Read first, so that a damaged file is found before the code is spent.
    let before: Identity = home.read()?;
    let client = Client::connect_with_link_code(server.clone(), &link.id).await;
    let client = client.map_err(|cause| anyhow!(cause).context(format!("can't link to {server}")))?;
    let (welcome, player) = (client.welcome(), &client.welcome().player);

    let mut report = format!("You are now {} on {server}.", player.name);
    if let Some(earlier) = before.account(&server).filter(|earlier| earlier.player_id != player.id) {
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
