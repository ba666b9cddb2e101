//! Links to a server's pages, for other people and other devices.

use noughts_client::Server;
use noughts_protocol::{RoomCode, Welcome};

use crate::words::printable;

/// The address at which others reach a server.
#[derive(Debug, Clone)]
pub struct Site(pub Server);

#[derive(Debug, Clone)]
pub struct ShareLink {
    pub url: String,
    /// Whether another device can open the link, which it can't if the link names this computer.
    pub works_elsewhere: bool,
}

impl Site {
    pub fn of(dialled: &Server, welcome: &Welcome) -> Site {
        let public = welcome.public_url.as_ref().and_then(|url| url.parse().ok());
        Site(public.unwrap_or_else(|| dialled.clone()))
    }

    pub fn room_link(&self, code: RoomCode) -> ShareLink {
        self.link(&format!("/r/{code}"))
    }

    pub fn event_link(&self, code: RoomCode) -> ShareLink {
        self.link(&format!("/e/{code}"))
    }

    pub fn group_link(&self, code: RoomCode) -> ShareLink {
        self.link(&format!("/c/{code}"))
    }

    pub fn results_link(&self, event_id: &str) -> ShareLink {
        self.link(&format!("/e/{event_id}"))
    }

    /// The link to an event's standings as CSV. `event` is its code, or its id, which outlasts the code.
    pub fn standings_link(&self, event: &str) -> ShareLink {
        self.link(&format!("/api/events/{event}/standings.csv"))
    }

    pub fn game_link(&self, id: &str) -> ShareLink {
        self.link(&format!("/g/{id}"))
    }

    /// A browser doesn't send what follows the `#`, so the code or key reaches no server's log.
    pub fn device_link(&self, secret: &str) -> ShareLink {
        self.link(&format!("/link#{secret}"))
    }

    fn link(&self, route: &str) -> ShareLink {
        ShareLink { url: printable(&format!("{}{route}", self.0)), works_elsewhere: !self.0.is_loopback() }
    }
}
