//! Tokens, and the ids that are made from them or at random.

use noughts_protocol::{Error, ErrorKind};
use sha2::{Digest, Sha256};

use crate::time::UnixMs;

/// A player's secret. It has no `Debug` or `Display`, so that it can't slip into a log.
pub(crate) struct Token([u8; 32]);

impl Token {
    pub fn random() -> Token {
        Token(rand::random())
    }

    pub fn parse(text: &str) -> Result<Token, Error> {
        let mut bytes = [0; 32];
        if hex::decode_to_slice(text, &mut bytes).is_err() || text.contains(char::is_uppercase) {
            let message = "That token wasn't issued by a noughts server. Say hello without one to get a new identity.";
            return Err(Error::new(ErrorKind::BadToken, message));
        }
        Ok(Token(bytes))
    }

    /// For `welcome` alone.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// A hash, so that `hello` stores nothing and nodes share no secret. Stored rooms and profiles depend on it.
    pub fn player_id(&self) -> String {
        hex::encode(&Sha256::digest(self.0)[..12])
    }
}

/// The second in which the game began, then 96 random bits. Ids in time order keep the store's index compact.
pub(crate) fn game_id(began: UnixMs, random: [u8; 12]) -> String {
    format!("{:08x}{}", began / 1000, hex::encode(random))
}

/// Whether a text from a URL could be a player's or a game's id.
pub(crate) fn could_be_id(text: &str) -> bool {
    text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
