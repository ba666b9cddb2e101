//! Creating, following and running an event.

use noughts_protocol::{Error, ErrorKind, EventOptions, PlayerId, RoomCode, ServerMessage};

use super::{Probe, Session};
use crate::events::{Command, NewFollower};

impl Session {
    pub(super) async fn create_event(&mut self, options: &EventOptions) -> Result<ServerMessage, Error> {
        let (login, organiser) = self.identity()?;
        let settings = options.try_into()?;
        let tag = login.token.derive(options.key.unwrap_or_else(rand::random));
        let earlier =
            if options.key.is_some() { self.app.events.created_with(&tag, &organiser.id).await? } else { None };
        let code = match earlier {
            Some(code) => code,
            None => {
                self.quota.events.take()?;
                self.app.events.create(&tag, settings, organiser.clone()).await?
            }
        };
        self.follow(code, false).await
    }

    pub(super) async fn join_event(&mut self, code: &str, plays: bool) -> Result<ServerMessage, Error> {
        let (login, _) = self.identity()?;
        let code = code.parse()?;
        // An entry leads to rooms, and counts as one. But no limit keeps a player from an event of their own.
        let may_enter =
            self.quota.unknown_codes.check().and_then(|()| if plays { self.quota.rooms.take() } else { Ok(()) });
        if may_enter.is_err() && self.app.players.look_up(&login.token).await?.events.iter().all(|own| own.code != code)
        {
            may_enter?;
        }
        let joined = self.follow(code, plays).await;
        self.quota.count_guess(&joined);
        joined
    }

    /// `command` is given this player's id.
    pub(super) async fn command_event(
        &mut self,
        command: impl FnOnce(PlayerId) -> Command,
    ) -> Result<ServerMessage, Error> {
        let command = command(self.identity()?.1.id.clone());
        let outside = || Error::new(ErrorKind::NotInRoom, "You aren't following an event. Create or join one.");
        self.following.as_mut().ok_or_else(outside)?.command(command).await
    }

    async fn follow(&mut self, code: RoomCode, plays: bool) -> Result<ServerMessage, Error> {
        let follower = NewFollower {
            code,
            player: self.identity()?.1.clone(),
            plays,
            is_present: plays || self.attendance.is_present(),
            quota: self.quota.clone(),
        };
        self.following = Some(self.app.events.follow(follower).await?);
        if plays {
            self.attendance.play_here();
        }
        Ok(ServerMessage::EventJoined { code })
    }

    pub fn is_following_event(&self) -> bool {
        self.following.is_some()
    }

    /// Notes the client's `attend`.
    pub fn attend(&mut self, is_present: bool) {
        self.attendance.attend(is_present);
        self.report_presence();
    }

    /// Notes that a frame has come from the client.
    pub fn hear(&mut self, is_message: bool) {
        self.attendance.hear(is_message);
        self.report_presence();
    }

    /// Gives the probe to send to a follower that has fallen quiet.
    pub fn check_attendance(&mut self) -> Option<Probe> {
        let probe = self.attendance.check();
        self.report_presence();
        probe
    }

    fn report_presence(&mut self) {
        if let Some(following) = &mut self.following {
            following.set_present(self.attendance.is_present());
        }
    }
}
