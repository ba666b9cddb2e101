//! Creating, joining and running a group.

use noughts_protocol::{Alert, AlertCause, Error, GroupRequest, PlayerId, RoomCode, ServerMessage, group_name};

use super::Session;
use crate::store::CodeKind;

impl Session {
    pub(super) async fn answer_for_group(&mut self, request: GroupRequest) -> Result<Option<ServerMessage>, Error> {
        let (login, player) = self.charged_identity()?;
        let (groups, quota) = (&self.app.groups, &*self.quota);
        let (code, answer) = match request {
            GroupRequest::CreateGroup { name, key } => {
                let tag = login.token.derive(key.unwrap_or_else(rand::random));
                let code = groups.create(&group_name(&name)?, &self.current_player().await?, &tag, quota).await?;
                return Ok(Some(ServerMessage::GroupJoined { code }));
            }
            GroupRequest::JoinGroup { code } => {
                let code = self.code_to_look_up(&code).await?;
                let joined = groups.join(code, &self.current_player().await?).await;
                (code, joined.map(|()| Some(ServerMessage::GroupJoined { code })))
            }
            GroupRequest::LeaveGroup { code } => {
                let code = self.code_to_look_up(&code).await?;
                (code, groups.leave(code, &player.id).await.map(|()| None))
            }
            GroupRequest::ManageGroup(change) => {
                let code = self.code_to_look_up(&change.code).await?;
                let keys = groups.manage(change, &login.token, &player.id, quota).await;
                (code, keys.map(|keys| keys.map(|keys| ServerMessage::GroupKeys { keys })))
            }
            GroupRequest::Challenge { code, player: opponent } => {
                return self.challenge(code.parse()?, opponent).await.map(|()| None);
            }
        };
        self.explain_wrong_code(code, CodeKind::Group, answer).await
    }

    async fn challenge(&self, group: RoomCode, opponent: PlayerId) -> Result<(), Error> {
        let (challenger, code) = (self.current_player().await?, self.room()?.code);
        if self.app.groups.challenge(group, &challenger.id, &opponent, code).await? {
            let variant = self.app.rooms.read(code).await?.state.variant;
            let about = AlertCause::Challenge;
            self.app.push.send(Some(Alert { code, player: opponent, about, opponent: challenger.name, variant }));
        }
        Ok(())
    }

    /// Reads a code, unless this address has guessed too many. No such limit keeps a player from a group of their own.
    async fn code_to_look_up(&self, text: &str) -> Result<RoomCode, Error> {
        let code = text.parse()?;
        if let Err(too_many) = self.quota.unknown_codes.check() {
            self.app.groups.find_own(code, &self.identity()?.1.id).await.map_err(|_| too_many)?;
        }
        Ok(code)
    }
}
