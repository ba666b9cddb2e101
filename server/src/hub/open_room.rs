//! A room in memory: this node's copy of it, and the sockets that are in it.

use noughts_protocol::{Envelope, RoomCode, ServerMessage};
use noughts_rules::{PerSeat, Seat};
use tokio::sync::watch;

use super::mail::{Frame, Mailbox, Membership};
use crate::gate::Place;
use crate::room::{Attachment, Context, Room, Sockets};
use crate::store::Version;
use crate::time::NodeId;

pub(super) struct OpenRoom {
    pub room: Room,
    pub sockets: Sockets,
    /// Whether someone is waiting for a state that no change has brought them.
    pub owes_state: bool,
    /// Among the rooms with somebody connected.
    pub place: Option<Place>,
    /// The nodes that had a socket here when the room was last stored.
    nodes: Vec<NodeId>,
    frames: watch::Sender<Frame>,
}

impl OpenRoom {
    pub fn new(room: Room) -> OpenRoom {
        let nodes = room.nodes().collect();
        OpenRoom {
            room,
            nodes,
            sockets: Sockets::default(),
            owes_state: false,
            place: None,
            frames: watch::Sender::default(),
        }
    }

    /// Takes a newer copy from the store.
    pub fn replace(&mut self, room: Room) {
        self.nodes = room.nodes().collect();
        self.room = room;
    }

    /// The other nodes that the change just stored concerns, among them one that it took a seat from.
    pub fn nodes_to_tell(&mut self, own: NodeId) -> Vec<NodeId> {
        let mut nodes = std::mem::replace(&mut self.nodes, self.room.nodes().collect());
        nodes.extend(&self.nodes);
        nodes.retain(|&node| node != own);
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    pub fn version(&self) -> Version {
        Version { room: self.room.id(), seq: self.room.seq() }
    }

    /// The member's first state is the next one published.
    pub fn admit(&mut self, code: RoomCode, attachment: Option<Attachment>, mailbox: Mailbox) -> Membership {
        match attachment {
            Some(Attachment { seat, number }) => self.sockets.seats[seat] = Some(number),
            None => self.sockets.watchers += 1,
        }
        self.owes_state = true;
        Membership { code, room: self.room.id(), attachment, mailbox, frames: self.frames.subscribe() }
    }

    pub fn release(&mut self, attachment: Option<Attachment>) {
        match attachment {
            // An old socket that closes late must not unseat the one that replaced it.
            Some(Attachment { seat, number }) => drop(self.sockets.seats[seat].take_if(|newest| *newest == number)),
            None => self.sockets.watchers -= 1,
        }
    }

    /// Only ever for a room as it is stored.
    pub fn publish(&mut self, context: &Context) {
        self.owes_state = false;
        let attachments = self.room.attachments();
        for seat in Seat::BOTH {
            self.sockets.seats[seat].take_if(|number| attachments[seat] != Some(*number));
        }
        if self.frames.receiver_count() > 0 {
            let state = Envelope::new(ServerMessage::State(Box::new(self.room.state(context))), None);
            self.frames.send_replace(Frame {
                state: state.to_json().into(),
                attachments,
                shows_closing: attachments == PerSeat::default(),
            });
        }
    }
}
