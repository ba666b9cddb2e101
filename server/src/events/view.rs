//! A stored event, with its standings worked out and serialized once for everyone.

use std::collections::{BTreeMap, HashMap};

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{EventState, OwnStanding, PlayerId, ServerMessage};
use noughts_room::ServiceTime;
use noughts_room::event::{Event, Standings};
use serde_json::value::{RawValue, to_raw_value};

/// An `event` message holds this many rows of the standings.
const ROWS_SHOWN: usize = 10;

pub(crate) struct View {
    pub event: Event,
    pub standings: Standings,
    pub made_at: ServiceTime,
    /// The index of each player's row in the standings.
    rows: HashMap<PlayerId, usize>,
    state: EventState,
    /// The message's fields other than `me`, each already serialized, since they are the same for everyone.
    shared_fields: BTreeMap<String, Box<RawValue>>,
}

impl View {
    pub(super) fn new(event: Event, now: ServiceTime) -> View {
        let standings = event.standings();
        let rows = standings.iter().enumerate().map(|(index, row)| (row.standing.player.id.clone(), index)).collect();
        let state = event.state(&standings, ROWS_SHOWN, now);
        let message = to_raw_value(&ServerMessage::Event(Box::new(state.clone()))).expect("an event is plain data");
        let mut shared_fields: BTreeMap<String, _> =
            serde_json::from_str(message.get()).expect("a message is an object");
        shared_fields.remove("me");
        View { event, standings, made_at: now, rows, state, shared_fields }
    }

    pub(super) fn state_for(&self, player_id: &PlayerId) -> EventState {
        EventState { me: self.row_of(player_id).cloned(), removed: self.is_removed(player_id), ..self.state.clone() }
    }

    /// The text of the `event` message for one player.
    pub(super) fn frame_for(&self, player_id: &PlayerId) -> Utf8Bytes {
        #[derive(serde::Serialize)]
        struct Message<'a> {
            #[serde(flatten)]
            shared: &'a BTreeMap<String, Box<RawValue>>,
            me: Option<&'a OwnStanding>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            removed: bool,
        }
        let message =
            Message { shared: &self.shared_fields, me: self.row_of(player_id), removed: self.is_removed(player_id) };
        serde_json::to_string(&message).expect("an event is plain data").into()
    }

    fn is_removed(&self, player_id: &PlayerId) -> bool {
        !self.rows.contains_key(player_id) && self.event.index_of(player_id).is_some()
    }

    fn row_of(&self, player_id: &PlayerId) -> Option<&OwnStanding> {
        self.standings.get(*self.rows.get(player_id)?)
    }
}
