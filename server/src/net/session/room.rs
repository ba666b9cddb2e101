//! The ways into a room and out of it, and hints.

use noughts_engine::Level;
use noughts_protocol::{Cause, Error, ErrorKind, RoomCode, RoomOptions, RoomRequest, ServerMessage};
use noughts_room::{Arrival, Policy, Room, Setup};

use super::Session;
use crate::rooms::{Entry, Membership};
use crate::store::CodeKind;

impl Session {
    pub(super) async fn create(&mut self, options: &RoomOptions) -> Result<ServerMessage, Error> {
        let host = self.arrival(options.key).await?;
        let mut setup = Setup::try_from(options)?;
        let level = options.computer.as_deref().map(|id| Level::parse_for(id, setup.start.variant())).transpose();
        let level = level.map_err(|cause| Error::new(ErrorKind::BadOptions, cause.to_string()))?;
        if let Some(code) = self.entered_already(&host).await? {
            return self.join(code, host).await;
        }
        if let Some(level) = level {
            self.quota.games.check()?;
            self.app.compute.admit_game(self.quota.address, setup.start.variant(), level)?;
            setup.policy = Policy::Computer(level.id().to_owned());
        }
        self.quota.rooms.take()?;
        let membership = self.app.rooms.create(setup, host, &self.quota).await?;
        Ok(self.move_into(membership))
    }

    pub(super) async fn seek(&mut self, options: &RoomOptions) -> Result<ServerMessage, Error> {
        let seeker = self.arrival(options.key).await?;
        if self.app.config.no_seek {
            return Err(Error::new(
                ErrorKind::NotAllowed,
                "This server has no games against strangers. Create a room, and send its code.",
            )
            .because(Cause::NoStrangers));
        }
        if options.computer.is_some() || options.first.is_some() || options.moves.is_some() {
            return Err(Error::new(ErrorKind::BadOptions, "A seek takes only a game, an opening and a clock."));
        }
        let mut setup = Setup::try_from(options)?;
        setup.policy = Policy::Seeking;
        if let Some(code) = self.entered_already(&seeker).await? {
            return self.join(code, seeker).await;
        }
        self.quota.games.check()?;
        self.quota.rooms.take()?;
        let membership = self.app.rooms.seek(setup, seeker, &self.quota).await?;
        self.entry_key = options.key;
        Ok(self.move_into(membership))
    }

    /// Gives the `joined` to send if a waiting seeker has moved, or the error if their room closed and no other took them.
    pub async fn seek_again(&mut self) -> Option<Result<ServerMessage, Error>> {
        let seeker = self.arrival(self.entry_key).await.ok()?;
        let moved = self.app.rooms.seek_again(self.membership.as_ref()?, seeker, &self.quota).await?;
        Some(moved.map(|membership| self.move_into(membership)))
    }

    pub(super) async fn arrival(&self, key: Option<u64>) -> Result<Arrival, Error> {
        Ok(Arrival { key, ..Arrival::new(self.current_player().await?) })
    }

    /// The room that a request with the same key led to, whose answer may have been lost.
    async fn entered_already(&self, arrival: &Arrival) -> Result<Option<RoomCode>, Error> {
        if arrival.key.is_none() {
            return Ok(None);
        }
        let player = self.app.players.look_up(&self.identity()?.0.token).await?;
        Ok(player.rooms.iter().find(|room| room.seat_entered_by(arrival).is_some()).map(Room::code))
    }

    pub(super) async fn join(&mut self, code: RoomCode, mut arrival: Arrival) -> Result<ServerMessage, Error> {
        let key = arrival.key;
        // Joining again from the same connection asks for the seat that it has.
        let current = self.membership.as_ref().filter(|membership| membership.code == code);
        arrival.seat = arrival.seat.or(current.and_then(Membership::seat));
        // Taking a free seat starts a round. No limit keeps a player from a seat of their own.
        let may_start = if arrival.seat.is_some() { Ok(()) } else { self.quota.games.check() };
        let entry = match self.quota.unknown_codes.check().and(may_start) {
            Ok(()) => Entry::Join(arrival),
            Err(refusal) => Entry::ReturnOnly { arrival, refusal },
        };
        self.enter(code, entry).await.inspect(|_| self.entry_key = key)
    }

    pub(super) async fn watch(&mut self, code: &str) -> Result<ServerMessage, Error> {
        self.identity()?;
        let code = code.parse()?;
        self.quota.unknown_codes.check()?;
        self.enter(code, Entry::Watch).await
    }

    async fn enter(&mut self, code: RoomCode, entry: Entry) -> Result<ServerMessage, Error> {
        let entered = self.app.rooms.enter(code, entry, &self.quota).await;
        let membership = self.explain_wrong_code(code, CodeKind::Room, entered).await?;
        Ok(self.move_into(membership))
    }

    /// The connection leaves its earlier room only here, so that a refused request changes nothing.
    fn move_into(&mut self, membership: Membership) -> ServerMessage {
        let joined = ServerMessage::Joined { code: membership.code, seat: membership.seat() };
        self.membership = Some(membership);
        joined
    }

    pub(super) async fn answer_for_room(&mut self, request: RoomRequest) -> Result<Option<ServerMessage>, Error> {
        let membership = self.room()?;
        match request {
            RoomRequest::Leave => return self.leave().await.map(Some),
            RoomRequest::Hint { .. } => return Box::pin(self.hint(request)).await.map(Some),
            // These start a game, which the address must have the quota for.
            RoomRequest::Rematch { want: None | Some(true), .. } | RoomRequest::Undo { .. } => {
                self.quota.games.check()?
            }
            _ => {}
        }
        membership.request(request).await.map(|()| None)
    }

    async fn leave(&mut self) -> Result<ServerMessage, Error> {
        let membership = self.room()?;
        if membership.seat().is_some() {
            membership.request(RoomRequest::Leave).await?;
        }
        self.membership = None;
        Ok(ServerMessage::Left)
    }

    /// The room checks the request, and stops counting the round, before any thought is spent on it.
    async fn hint(&self, request: RoomRequest) -> Result<ServerMessage, Error> {
        let (membership, compute, address) = (self.room()?, &self.app.compute, self.quota.address);
        self.app.events.refuse_help_in_a_pairing(&self.identity()?.1.id).await?;
        let game = self.app.rooms.read(membership.code).await?.game;
        compute.admit_hint(address, game.variant())?;
        let is_current = matches!(request, RoomRequest::Hint { ply, .. } if ply == game.moves().len() as u64);
        membership.request(request).await?;
        if !is_current {
            return Err(Error::new(ErrorKind::Stale, "The game has moved on. Ask again."));
        }
        compute.hint(address, game).await.map(ServerMessage::Hint)
    }
}
