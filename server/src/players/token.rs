//! A device's secret.

use noughts_protocol::{Error, ErrorKind};
use rand::rngs::ChaCha20Rng;
use rand::{CryptoRng, RngExt, SeedableRng};
use sha2::{Digest, Sha256};

/// It has no `Debug` or `Display`, so that it can't slip into a log.
pub(crate) struct Token([u8; 32]);

impl Token {
    pub fn random() -> Token {
        Token::drawn_from(&mut rand::rng())
    }

    pub fn drawn_from(generator: &mut impl CryptoRng) -> Token {
        Token(generator.random())
    }

    /// Random numbers that only this token's holder could work out, and that are the same for the same `purpose`.
    pub fn generator(&self, purpose: &str) -> ChaCha20Rng {
        ChaCha20Rng::from_seed(Sha256::new().chain_update(self.0).chain_update(purpose).finalize().into())
    }

    pub fn parse(text: &str) -> Result<Token, Error> {
        let mut bytes = [0; 32];
        if hex::decode_to_slice(text, &mut bytes).is_err() || text.contains(char::is_uppercase) {
            let message = "That token wasn't issued by a noughts server. Say hello without one to get a new identity.";
            return Err(Error::new(ErrorKind::BadToken, message));
        }
        Ok(Token(bytes))
    }

    /// The token as text, which only its own device's `welcome` may be given.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// 128 bits in hex that only this token's holder could work out from `key`.
    pub fn derive(&self, key: u64) -> String {
        hex::encode(&Sha256::new().chain_update(self.0).chain_update(key.to_le_bytes()).finalize()[..16])
    }

    /// A player's id is that of their first token, so a first `hello` stores nothing and nodes share no secret.
    pub fn id(&self) -> String {
        hash(&self.0)
    }
}

/// Stored rooms, profiles and tokens depend on this staying as it is.
pub(crate) fn hash(secret: &[u8]) -> String {
    hex::encode(&Sha256::digest(secret)[..12])
}
