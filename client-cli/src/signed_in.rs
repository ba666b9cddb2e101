//! A connection for commands that ask something of a server, and wait for its answer.

use anyhow::{Result, bail, ensure};
use noughts_client::{Client, Event, Server};
use noughts_protocol::{ClientMessage, ErrorKind, ServerMessage, SessionRequest, Welcome};

use crate::account::{self, with_deadline};
use crate::files::{Home, Identity};
use crate::settings::Settings;
use crate::share::Site;

/// A player who is signed in at one server.
pub struct SignedIn {
    client: Client,
    pub server: Server,
    pub home: Home,
}

impl SignedIn {
    pub async fn open(settings: &Settings, server: Server) -> Result<SignedIn> {
        let client = with_deadline(&server, account::sign_in(settings, &server)).await?;
        Ok(SignedIn { client, server, home: settings.home.clone() })
    }

    /// Signs in as `open` does, but never makes a new player.
    pub async fn open_existing(settings: &Settings, server: Server) -> Result<SignedIn> {
        let has_played = settings.home.read::<Identity>()?.account(&server).is_some();
        ensure!(has_played, "This profile hasn't played on {server}, so nothing about it is stored there.");
        SignedIn::open(settings, server).await
    }

    /// How things stood on connecting.
    pub fn welcome(&self) -> &Welcome {
        self.client.welcome()
    }

    pub fn site(&self) -> Site {
        Site::of(&self.server, self.welcome())
    }

    /// Waits until a request has been dealt with, and gives the last message before that.
    pub async fn ask(&mut self, request: impl Into<ClientMessage>) -> Result<Option<ServerMessage>> {
        let request = request.into();
        let ends_the_token = matches!(request, ClientMessage::Session(SessionRequest::Erase | SessionRequest::SignOut));
        self.client.send(request);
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
