//! Creating, following and running an event.

use noughts_protocol::{Error, ErrorKind, EventOptions, EventRequest, PlayerId, RoomCode, ServerMessage};

use super::{Probe, Session};
use crate::events::{Command, NewEvent, NewFollower};
use crate::store::CodeKind;

impl Session {
    pub(super) async fn answer_for_event(&mut self, request: EventRequest) -> Result<Option<ServerMessage>, Error> {
        let answer = match request {
            EventRequest::CreateEvent(options) => self.create_event(&options).await,
            EventRequest::JoinEvent { code, play, device } => self.join_event(&code, play != Some(false), device).await,
            EventRequest::PauseEvent => self.command_event(Command::Pause).await,
            EventRequest::LeaveEvent => self.command_event(Command::Withdraw).await,
            EventRequest::ManageEvent { action, player } => {
                self.command_event(|asker| Command::Manage { asker, action, player }).await
            }
            EventRequest::Attend { present } => {
                self.attendance.attend(present);
                self.report_presence();
                return Ok(None);
            }
        };
        answer.map(Some)
    }

    async fn create_event(&mut self, options: &EventOptions) -> Result<ServerMessage, Error> {
        let (login, organiser) = self.identity()?;
        let settings = options.try_into()?;
        let tag = login.token.derive(options.key.unwrap_or_else(rand::random));
        let earlier =
            if options.key.is_some() { self.app.events.created_with(&tag, &organiser.id).await? } else { None };
        let code = match earlier {
            Some(code) => code,
            None => {
                self.quota.events.take()?;
                let group = options.group.as_deref().map(str::parse).transpose()?;
                if let Some(group) = group {
                    self.app.groups.admit_event(group, &organiser.id).await?;
                }
                self.app
                    .events
                    .create(&tag, NewEvent { settings, organiser: self.current_player().await?, group })
                    .await?
            }
        };
        self.follow(code, false, None).await
    }

    async fn join_event(&mut self, code: &str, plays: bool, device: Option<u64>) -> Result<ServerMessage, Error> {
        let (login, _) = self.identity()?;
        let code = code.parse()?;
        // An entry leads to rooms, and counts as one. But no limit keeps a player from an event of their own.
        let may_enter =
            self.quota.unknown_codes.check().and_then(|()| if plays { self.quota.rooms.take() } else { Ok(()) });
        if may_enter.is_err() && self.app.players.look_up(&login.token).await?.events.iter().all(|own| own.code != code)
        {
            may_enter?;
        }
        let joined = self.follow(code, plays, device).await;
        self.explain_wrong_code(code, CodeKind::Event, joined).await
    }

    /// `command` is given this player's id.
    async fn command_event(&mut self, command: impl FnOnce(PlayerId) -> Command) -> Result<ServerMessage, Error> {
        let command = command(self.identity()?.1.id.clone());
        let outside = || Error::new(ErrorKind::NotInRoom, "You aren't following an event. Create or join one.");
        self.following.as_mut().ok_or_else(outside)?.command(command).await
    }

    async fn follow(&mut self, code: RoomCode, plays: bool, device: Option<u64>) -> Result<ServerMessage, Error> {
        let player = self.current_player().await?;
        let follower = NewFollower {
            code,
            player: if plays { self.app.groups.admit_entrant(code, player).await? } else { player },
            plays,
            device,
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

    /// Gives the probe to send to a follower that has fallen quiet.
    pub fn check_attendance(&mut self) -> Option<Probe> {
        let probe = self.attendance.check();
        self.report_presence();
        probe
    }

    pub(super) fn report_presence(&mut self) {
        if let Some(following) = &mut self.following {
            following.set_present(self.attendance.is_present());
        }
    }
}
