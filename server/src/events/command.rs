//! What can be asked of an event.

use noughts_protocol::{Error, EventAction, Player, PlayerId};
use noughts_room::Context;
use noughts_room::event::Event;

#[derive(Clone)]
pub(crate) enum Command {
    /// Changes nothing, though the event catches up first.
    Read,
    Pause(PlayerId),
    Withdraw(PlayerId),
    /// The player is no longer in the group that the event is for.
    Dismiss(PlayerId),
    Manage {
        asker: PlayerId,
        action: EventAction,
        player: Option<PlayerId>,
    },
    /// A player has chosen a new name, which a finished event ignores.
    Rename(Player),
    /// The operator has renamed a player, or they are being erased. This changes even a finished event.
    Replace {
        old: PlayerId,
        new: Player,
    },
    /// The operator ends the event, and its code lapses.
    Close,
}

impl Command {
    pub(super) fn apply(&self, event: &mut Event, context: &Context) -> Result<(), Error> {
        match self {
            Command::Read => {}
            Command::Pause(player_id) => event.pause_player(player_id)?,
            Command::Withdraw(player_id) => event.withdraw_player(player_id)?,
            Command::Dismiss(player_id) => event.dismiss_player(player_id),
            Command::Manage { asker, action, player } => event.manage(asker, *action, player.as_ref(), context)?,
            Command::Rename(renamed) => event.rename_player(renamed),
            Command::Replace { old, new } => event.replace_player(old, new),
            Command::Close => event.lapse(),
        }
        Ok(())
    }
}
