//! Who a connection is, and what becomes of a player: linking devices, renaming and erasing.

mod login;
mod token;

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::{Error, ErrorKind, Link, LinkCode, LinkKind, Player, PlayerId};
use noughts_room::UnixTime;

pub(crate) use self::login::{Login, Logins};
pub(crate) use self::token::Token;
use self::token::hash;
use crate::events::{Command, Events};
use crate::node::Node;
use crate::rooms::{Intervention, Rooms};
use crate::store::{DELETED_PLAYER, Erasure, KnownPlayer, TokenStatus, unix_now};

/// A player's own change of name reaches this many of their newest rooms at once, and any other when they next join it.
const ROOMS_RENAMED_AT_ONCE: usize = 20;

pub(crate) struct Players {
    pub logins: Logins,
    node: Arc<Node>,
    rooms: Arc<Rooms>,
    events: Arc<Events>,
}

impl Players {
    pub fn new(node: Arc<Node>, rooms: Arc<Rooms>, events: Arc<Events>) -> Arc<Players> {
        Arc::new(Players { logins: Logins::default(), node, rooms, events })
    }

    /// Finds the player to whom a token belongs, with their unfinished rooms and events.
    pub async fn look_up(&self, token: &Token) -> Result<KnownPlayer, Error> {
        let mut player = match self.node.store.token_status(&token.id()).await? {
            TokenStatus::Good(player) => player,
            TokenStatus::Revoked => return Err(revoked()),
            TokenStatus::Banned => {
                return Err(Error::new(ErrorKind::NotAllowed, "This server's operator has banned you."));
            }
        };
        // These copies are never stored. Reconciling them shows who is away, and which rooms have expired.
        let reading = self.node.clock.latest();
        let context = self.node.context(&reading);
        for room in &mut player.rooms {
            room.reconcile(&room.sockets_on(context.node), reading.others(), &context);
        }
        Ok(player)
    }

    /// Whether the store lacks this name, or will soon forget it.
    pub fn needs_saving(&self, player: &Player, known: &KnownPlayer) -> bool {
        let is_near = |until: UnixTime| until < unix_now() + self.node.lifetimes.room_ttl / 2;
        known.name.as_ref() != Some(&player.name) || known.name_kept_until.is_some_and(is_near)
    }

    /// A player with nothing else stored has their name kept for as long as a room is.
    pub async fn save_name(&self, player: &Player) -> Result<(), Error> {
        self.node.store.save_name(player, unix_now() + self.node.lifetimes.room_ttl).await
    }

    /// A player's own change of name. Their finished games and events keep the name that they had then.
    pub async fn rename(&self, renamed: &Player) -> Result<(), Error> {
        self.save_name(renamed).await?;
        self.intervene_in_rooms(&renamed.id, Intervention::Rename(renamed.clone()), ROOMS_RENAMED_AT_ONCE).await?;
        let events = self.node.store.unfinished_events_of(&renamed.id).await?;
        self.events.command_each(events, Command::Rename(renamed.clone())).await
    }

    /// The operator's change of a player's name, which leaves the old one nowhere.
    pub async fn rename_everywhere(&self, renamed: &Player) -> Result<(), Error> {
        self.save_name(renamed).await?;
        self.replace_in_events(&renamed.id, renamed).await?;
        self.intervene_in_rooms(&renamed.id, Intervention::Rename(renamed.clone()), usize::MAX).await?;
        self.node.store.replace_in_games(&renamed.id, renamed).await?;
        self.node.store.purge().await
    }

    pub async fn issue_link_code(&self, asker: &Token, player: &Player) -> Result<LinkCode, Error> {
        let link = LinkCode::random();
        let expires_at = unix_now() + Duration::from_millis(link.expires_in_ms);
        unless_revoked(
            self.node.store.add_link_code(&asker.id(), player, &hash(link.code.as_bytes()), expires_at).await?,
        )?;
        Ok(link)
    }

    /// Gives a new token to the player who was issued the code.
    pub async fn use_link_code(&self, typed: &str) -> Result<Token, Error> {
        let wrong = || {
            Error::new(
                ErrorKind::BadLinkCode,
                "That code is wrong, used or expired. Get a new one on your other device.",
            )
        };
        let link = typed.parse::<Link>().ok().filter(|link| link.kind == LinkKind::LinkCode).ok_or_else(wrong)?;
        let token = Token::random();
        if self.node.store.use_link_code(&hash(link.id.as_bytes()), &token.id()).await? {
            Ok(token)
        } else {
            Err(wrong())
        }
    }

    pub async fn unlink(&self, asker: &Token, player_id: &PlayerId) -> Result<(), Error> {
        unless_revoked(self.node.store.unlink(&asker.id(), player_id).await?)
    }

    pub async fn sign_out(&self, asker: &Token, player_id: &PlayerId) -> Result<(), Error> {
        unless_revoked(self.node.store.sign_out(&asker.id(), player_id).await?)
    }

    /// Once an erasure has begun, a running server finishes it even if this process doesn't.
    pub async fn erase(&self, asker: Option<&Token>, player_id: &PlayerId) -> Result<(), Error> {
        let erasure = Erasure { player_id: player_id.clone(), alias: Token::random().id().into() };
        unless_revoked(self.node.store.begin_erasure(asker.map(Token::id).as_deref(), &erasure).await?)?;
        self.erase_records(&erasure).await
    }

    /// Takes a player out of everything that is stored. Doing so twice does no harm.
    pub async fn erase_records(&self, Erasure { player_id, alias }: &Erasure) -> Result<(), Error> {
        let (store, nobody) = (&self.node.store, Player::new(alias.clone(), DELETED_PLAYER.parse()?));
        // One event or room that can't be read must not keep the rest from being erased.
        let in_events = self.replace_in_events(player_id, &nobody).await;
        let in_rooms = self.intervene_in_rooms(player_id, Intervention::Remove(player_id.clone()), usize::MAX).await;
        store.replace_in_games(player_id, &nobody).await?;
        store.delete_list_of_games(player_id).await?;
        store.delete_tallies(player_id, alias).await?;
        store.delete_name(player_id).await?;
        in_events.and(in_rooms)
    }

    async fn replace_in_events(&self, old: &PlayerId, new: &Player) -> Result<(), Error> {
        let events = self.node.store.events_of(old).await?;
        self.events.command_each(events, Command::Replace { old: old.clone(), new: new.clone() }).await
    }

    /// Intervenes in the player's `newest` rooms. A room that fails doesn't keep the intervention from the others.
    async fn intervene_in_rooms(
        &self,
        player_id: &PlayerId,
        intervention: Intervention,
        newest: usize,
    ) -> Result<(), Error> {
        let mut outcome = Ok(());
        for code in self.node.store.rooms_of(player_id).await?.into_iter().take(newest) {
            outcome = self.rooms.intervene(code, &intervention).await.and(outcome);
        }
        outcome
    }
}

fn unless_revoked(is_stored: bool) -> Result<(), Error> {
    if is_stored { Ok(()) } else { Err(revoked()) }
}

fn revoked() -> Error {
    Error::new(
        ErrorKind::BadToken,
        "This device was signed out, or its player was deleted. You can go on as a new player.",
    )
}
