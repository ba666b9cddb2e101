//! Who a connection is, and what becomes of a player: linking devices, renaming and erasing.

mod login;
mod token;

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::{
    Cause, Error, ErrorKind, HeldSeat, Link, LinkCode, LinkKind, Name, Player, PlayerId, PushSubscription,
};
use noughts_room::UnixTime;

pub(crate) use self::login::{Login, Logins};
pub(crate) use self::token::{Token, hash};
use crate::events::{Command, Events};
use crate::limits::Quota;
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
                return Err(
                    Error::new(ErrorKind::NotAllowed, "This server's operator has banned you.").because(Cause::Banned)
                );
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
        let expires_at = unix_now() + Duration::from_millis(link.expires_in_ms.unwrap_or_default());
        unless_revoked(
            self.node.store.add_link_code(&asker.id(), player, &hash(link.code.as_bytes()), expires_at).await?,
        )?;
        Ok(link)
    }

    /// The new key voids the player's last one.
    pub async fn issue_key(&self, asker: &Token, player: &Player) -> Result<LinkCode, Error> {
        let key = LinkCode::key(&mut rand::rng());
        unless_revoked(self.node.store.replace_key(&asker.id(), player, &hash(key.code.as_bytes())).await?)?;
        Ok(key)
    }

    /// Gives a new token to the player who has this link code or key. A text that could be neither costs no guess, so
    /// the typing mistakes of a whole class lock nobody out.
    pub async fn link_device(&self, typed: &str, quota: &Quota) -> Result<Token, Error> {
        let wrong_code = || {
            let message = "That code is wrong, used or expired. Get a new one on your other device.";
            Error::new(ErrorKind::BadLinkCode, message)
        };
        let secret = match typed.parse::<Link>().map_err(Error::from) {
            Ok(Link { kind: LinkKind::LinkCode, id, .. }) => id,
            Err(typo) if matches!(typo.cause, Some(Cause::KeyLength | Cause::KeyCharacter)) => {
                return Err(Error { kind: ErrorKind::BadLinkCode, ..typo });
            }
            _ => return Err(wrong_code()),
        };
        let is_key = LinkCode::is_key(&secret);
        let guesses = if is_key { &quota.unknown_keys } else { &quota.unknown_codes };
        guesses.check()?;
        quota.sign_ins.check()?;
        let token = Token::random();
        if self.node.store.link_device(&hash(secret.as_bytes()), &token.id()).await? {
            quota.sign_ins.spend();
            return Ok(token);
        }
        guesses.spend();
        let message = "That key doesn't work. Check each character; it may have been replaced by a newer one.";
        Err(if is_key { Error::new(ErrorKind::BadLinkCode, message).because(Cause::WrongKey) } else { wrong_code() })
    }

    pub async fn subscribe(
        &self,
        asker: &Token,
        player_id: &PlayerId,
        subscription: Option<&PushSubscription>,
    ) -> Result<(), Error> {
        unless_revoked(self.node.store.subscribe(&asker.id(), player_id, subscription).await?)
    }

    /// The seats that a player is listed as holding. If there are more than `most`, those that wait for them come first.
    pub fn held_seats(&self, player: &KnownPlayer, most: usize) -> Vec<HeldSeat> {
        let now = self.node.clock.latest().now().service;
        let mut seats: Vec<_> = player.rooms.iter().filter_map(|room| room.held_seat(&player.id, now)).collect();
        if seats.len() > most {
            seats.sort_by_key(|seat| !seat.your_turn);
            seats.truncate(most);
        }
        seats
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
        store.delete_from_groups(player_id).await?;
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

/// Reads a name that somebody has chosen.
pub(crate) fn read_name(text: &str) -> Result<Name, Error> {
    let reserved = || {
        Error::new(ErrorKind::BadName, "That name is kept for the computer or the server. Choose another.")
            .because(Cause::NameReserved)
    };
    Some(text.parse::<Name>()?).filter(|name| !name.is_reserved()).ok_or_else(reserved)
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
