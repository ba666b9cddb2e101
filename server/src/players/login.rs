//! Which connections are signed in with each token, so that they can be closed when it stops working.

use std::sync::Arc;

use dashmap::DashMap;
use tokio_util::sync::CancellationToken;

use super::token::Token;

#[derive(Clone, Default)]
pub(crate) struct Logins(Arc<DashMap<String, Vec<CancellationToken>>>);

/// One connection's use of a token, which lasts until it is dropped.
pub(crate) struct Login {
    pub token: Token,
    connection: CancellationToken,
    logins: Logins,
}

impl Logins {
    /// Has `connection` cancelled if the token stops working. Call this before looking the token up, to leave no gap.
    pub fn add(&self, token: Token, connection: CancellationToken) -> Login {
        self.0.entry(token.id()).or_insert_with(|| Vec::with_capacity(1)).push(connection.clone());
        Login { token, connection, logins: self.clone() }
    }

    pub fn close(&self, token_id: &str) {
        self.0.get(token_id).iter().flat_map(|connections| connections.iter()).for_each(CancellationToken::cancel);
    }
}

impl Login {
    /// From now on, the connection stays open whatever becomes of the token.
    pub fn detach(&self) {
        self.logins.0.remove_if_mut(&self.token.id(), |_, connections| {
            connections.retain(|connection| *connection != self.connection);
            connections.is_empty()
        });
    }
}

impl Drop for Login {
    fn drop(&mut self) {
        self.detach();
    }
}
