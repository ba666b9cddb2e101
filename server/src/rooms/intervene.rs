//! What the operator, an erasure or an event does to a room, from no seat of it.

use noughts_protocol::{ClientMessage, Error, RoomCode};
use noughts_room::parts::Order;
use noughts_room::{Change, Context, Room};
use noughts_rules::Seat;

use super::membership::{Intervention, PairingOrder};
use super::replica::Decision;

pub(super) fn intervene(
    room: &mut Room,
    intervention: &Intervention,
    context: &Context,
) -> Result<Option<Change>, Error> {
    match intervention {
        Intervention::Withdraw if !room.has_seeker() => Ok(None),
        Intervention::Close | Intervention::Withdraw => {
            room.close(context);
            Ok(Some(Change::Other))
        }
        Intervention::Remove(player_id) => act_for(room.seat_of(player_id), room, &ClientMessage::Leave, context),
        Intervention::Rename(player) => {
            let seated = room.state(context).players;
            let has_old_name =
                |seat: &Seat| seated[*seat].as_ref().is_some_and(|old| old.id == player.id && old.name != player.name);
            act_for(
                Seat::BOTH.into_iter().find(has_old_name),
                room,
                &ClientMessage::rename(player.name.as_str()),
                context,
            )
        }
    }
}

/// An order that was carried out already changes nothing. The answer says whether the room is this pairing's.
pub(super) fn obey(
    code: RoomCode,
    room: Option<&mut Room>,
    PairingOrder { event_id, pairing, order }: &PairingOrder,
    context: &Context,
) -> Result<Decision<bool>, Error> {
    let is_own =
        |room: &Room| room.pairing().is_some_and(|rules| rules.event_id == *event_id && rules.number == *pairing);
    let change = match (order, room) {
        (Order::Open(opening), None) => {
            let (setup, rules, players) = *opening.clone();
            return Ok(Decision::Create(Box::new(Room::reserve(code, setup, rules, players, context)), true));
        }
        (Order::Open(_), Some(room)) if is_own(room) => None,
        (&Order::Remove(seat), Some(room)) if is_own(room) => {
            act_for(Some(seat), room, &ClientMessage::Leave, context)?
        }
        (&Order::HoldShowUp(hold), Some(room)) if is_own(room) => room.hold_show_up(hold, context),
        (Order::Abort, Some(room)) if is_own(room) => room.abort_pairing(context),
        _ => return Ok(Decision::Change(None, false)),
    };
    Ok(Decision::Change(change, true))
}

fn act_for(
    seat: Option<Seat>,
    room: &mut Room,
    request: &ClientMessage,
    context: &Context,
) -> Result<Option<Change>, Error> {
    seat.and_then(|seat| room.hold(seat)).map_or(Ok(None), |hold| room.apply(hold, request, context))
}
