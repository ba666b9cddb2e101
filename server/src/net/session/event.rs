//! Creating, following and running an event.

use noughts_protocol::{Error, ErrorKind, EventOptions, ServerMessage};

use super::Session;
use crate::events::{Command, Following};

impl Session {
    pub(super) async fn create_event(&mut self, options: &EventOptions) -> Result<ServerMessage, Error> {
        let (login, organiser) = self.identity()?;
        let settings = options.try_into()?;
        let tag = login.token.derive(options.key.unwrap_or_else(rand::random));
        let earlier = if options.key.is_some() { self.app.events.created_with(&tag, organiser).await? } else { None };
        let following = match earlier {
            Some(code) => self.app.events.follow(code, organiser, false).await?,
            None => {
                self.account.events.take()?;
                self.app.events.create(&tag, settings, organiser).await?
            }
        };
        Ok(self.follow(following))
    }

    pub(super) async fn join_event(&mut self, code: &str, plays: bool) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let code = code.parse()?;
        // An entry leads to rooms, and counts as one. But no limit keeps a player from an event of their own.
        let may_enter =
            self.account.unknown_codes.check().and_then(|()| if plays { self.account.rooms.take() } else { Ok(()) });
        if may_enter.is_err() && self.app.players.look_up(&login.token).await?.events.iter().all(|own| own.code != code)
        {
            may_enter?;
        }
        let following = self.app.events.follow(code, player, plays).await;
        self.account.count_guess(&following);
        Ok(self.follow(following?))
    }

    /// `command` is given this player's id.
    pub(super) async fn command_event(
        &mut self,
        command: impl FnOnce(String) -> Command,
    ) -> Result<ServerMessage, Error> {
        let command = command(self.identity()?.1.id.clone());
        let outside = || Error::new(ErrorKind::NotInRoom, "You aren't following an event. Create or join one.");
        self.following.as_mut().ok_or_else(outside)?.command(command).await
    }

    fn follow(&mut self, following: Following) -> ServerMessage {
        ServerMessage::event_joined(self.following.insert(Box::new(following)).code)
    }
}
