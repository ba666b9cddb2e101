//! Who a connection is, and what becomes of a player: linking devices, renaming and erasing.

mod login;
mod token;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::{Error, ErrorKind, HeldSeat, Link, LinkCode, LinkKind, Player, RoomCode};
use noughts_room::Room;
use tokio_util::sync::CancellationToken;

pub(crate) use self::login::Login;
use self::login::Logins;
pub(crate) use self::token::Token;
use self::token::hash;
use crate::events::Events;
use crate::rooms::{Intervention, Rooms};
use crate::services::Services;
use crate::store::{DELETED_PLAYER, Holdings, Role, TokenStatus, unix_now};

/// Of a player's rooms, and of their events.
pub(crate) const MAX_LISTED: usize = 20;

#[derive(Clone)]
pub(crate) struct Players {
    services: Arc<Services>,
    rooms: Rooms,
    events: Events,
    logins: Logins,
}

impl Players {
    pub fn new(services: Arc<Services>, rooms: Rooms, events: Events) -> Players {
        Players { services, rooms, events, logins: Logins::default() }
    }

    /// Cancels `connection` if the token stops working. Call it before [`look_up`](Self::look_up), to leave no gap.
    pub fn sign_in(&self, token: Token, connection: CancellationToken) -> Login {
        self.logins.add(token, connection)
    }

    /// It takes one read.
    pub async fn look_up(&self, token: &Token) -> Result<Holdings, Error> {
        let mut holdings = match self.services.store.token_status(&token.id()).await? {
            TokenStatus::Good(holdings) => holdings,
            TokenStatus::Revoked => return Err(revoked()),
            TokenStatus::Banned => {
                return Err(Error::new(ErrorKind::NotAllowed, "This server's operator has banned you."));
            }
        };
        let reading = self.services.clock.latest();
        let context = self.services.context(&reading);
        // These copies are never stored. Reconciling shows who is away, and which rooms have expired.
        for room in &mut holdings.rooms {
            room.reconcile(&room.sockets_on(context.node), reading.others(), &context);
        }
        Ok(holdings)
    }

    pub fn held_seats(player_id: &str, rooms: &[Room]) -> Vec<HeldSeat> {
        rooms.iter().filter_map(|room| room.held_seat(player_id)).take(MAX_LISTED).collect()
    }

    pub async fn issue_link_code(&self, asker: &Token, player: &Player) -> Result<LinkCode, Error> {
        let link = LinkCode::random();
        let expires_at = unix_now() + Duration::from_millis(link.expires_in_ms);
        let is_stored =
            self.services.store.add_link_code(&asker.id(), player, &hash(link.code.as_bytes()), expires_at).await?;
        if is_stored { Ok(link) } else { Err(revoked()) }
    }

    /// Gives a new token to the player who was issued the code.
    pub async fn use_link_code(&self, typed: &str) -> Result<(Token, Player), Error> {
        let wrong = || {
            Error::new(
                ErrorKind::BadLinkCode,
                "That code is wrong, used or expired. Get a new one on your other device.",
            )
        };
        let link = typed.parse::<Link>().ok().filter(|link| link.kind == LinkKind::LinkCode).ok_or_else(wrong)?;
        let token = Token::random();
        let player = self.services.store.use_link_code(&hash(link.id.as_bytes()), &token.id()).await?;
        Ok((token, player.ok_or_else(wrong)?))
    }

    pub async fn unlink(&self, asker: &Token, player_id: &str) -> Result<(), Error> {
        if self.services.store.unlink(&asker.id(), player_id).await? { Ok(()) } else { Err(revoked()) }
    }

    pub async fn sign_out(&self, asker: &Token, player_id: &str) -> Result<(), Error> {
        if self.services.store.sign_out(&asker.id(), player_id).await? { Ok(()) } else { Err(revoked()) }
    }

    /// Once it has begun, a server finishes it even if this process doesn't.
    pub async fn erase(&self, asker: Option<&Token>, player_id: &str) -> Result<(), Error> {
        let alias = Token::random().id();
        if !self.services.store.begin_erasure(asker.map(Token::id).as_deref(), player_id, &alias).await? {
            return Err(revoked());
        }
        self.erase_records(player_id, alias).await
    }

    async fn erase_records(&self, player_id: &str, alias: String) -> Result<(), Error> {
        let nobody = Player::new(alias, DELETED_PLAYER.parse()?);
        // One event or room that can't be read must not keep the rest from being erased.
        let events = self.events.replace_player(player_id, &nobody).await;
        let rooms = self.intervene_in_rooms_of(player_id, Intervention::Remove(player_id.to_owned())).await;
        self.services.store.replace_in_games(player_id, &nobody).await?;
        self.services.store.delete_profile(player_id, &nobody.id).await?;
        events.and(rooms).map(drop)
    }

    /// Replaces a name in events, seats, the profile and finished games. Says whether the player is in any.
    pub async fn rename_everywhere(&self, player: &Player) -> Result<bool, Error> {
        let has_events = self.events.replace_player(&player.id, player).await?;
        let is_seated = self.intervene_in_rooms_of(&player.id, Intervention::Rename(player.clone())).await?;
        let has_profile = self.services.store.rename_profile(player).await?;
        Ok(self.services.store.replace_in_games(&player.id, player).await? || has_profile || is_seated || has_events)
    }

    /// Says whether there were any.
    async fn intervene_in_rooms_of(&self, player_id: &str, intervention: Intervention) -> Result<bool, Error> {
        let codes = self.services.store.rooms_of(player_id).await?;
        let mut outcome = Ok(!codes.is_empty());
        for &code in &codes {
            outcome = self.intervene(code, intervention.clone()).await.and(outcome);
        }
        outcome
    }

    /// Says whether it changed the room.
    pub async fn intervene(&self, code: RoomCode, intervention: Intervention) -> Result<bool, Error> {
        let has_changed = self.rooms.intervene(code, intervention).await?;
        if has_changed && self.services.role == Role::Operator {
            self.services.store.notify_of_room(code).await?;
        }
        Ok(has_changed)
    }
}

fn revoked() -> Error {
    Error::new(
        ErrorKind::BadToken,
        "This device was signed out, or its player was deleted. You can go on as a new player.",
    )
}
