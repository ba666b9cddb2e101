//! What players and the organiser ask of an event. A refusal changes nothing.

use noughts_protocol::{Error, ErrorKind, EventAction, EventFormat, PauseCause, Player};

use super::data::{Entrant, Event, Stage};
use crate::context::Context;

const MAX_ENTRANTS: usize = 512;
const MAX_IN_ROUND_ROBIN: usize = 40;

impl Event {
    /// Enters a player, or resumes one who is paused.
    pub fn enter(&mut self, player: &Player, context: &Context) -> Result<(), Error> {
        let refuse = |message| Err(Error::new(ErrorKind::NotAllowed, message));
        let most = if self.format() == EventFormat::RoundRobin { MAX_IN_ROUND_ROBIN } else { MAX_ENTRANTS };
        let index = match self.index_of(&player.id) {
            _ if matches!(self.stage, Stage::Ending | Stage::Finished) => return refuse("This event is over."),
            Some(index) if self.entrants[index].is_removed => {
                return refuse("You are out of this event, but you can watch.");
            }
            Some(index) if self.entrants[index].is_active() && self.entrants[index].player == *player => return Ok(()),
            Some(index) => index,
            None if !self.is_entry_open() => return refuse("Entry to this event is closed, but you can watch."),
            // Removed players keep their entries, so there is a limit on those too.
            None if self.indexes(|entrant| !entrant.is_removed).len() >= most
                || self.entrants.len() >= 2 * MAX_ENTRANTS =>
            {
                return refuse("This event is full, but you can watch.");
            }
            None => {
                self.entrants.push(Entrant::new(player.clone()));
                self.entrants.len() - 1
            }
        };
        let entrant = self.entrant_mut(index);
        (entrant.player, entrant.paused) = (player.clone(), None);
        entrant.ready_at = entrant.ready_at.max(context.now.service);
        Ok(())
    }

    /// The player finishes their pairing, and gets no other until they enter again.
    pub fn pause_player(&mut self, player_id: &str) -> Result<(), Error> {
        let index = self
            .index_of(player_id)
            .ok_or_else(|| Error::new(ErrorKind::NotAPlayer, "You haven't entered this event."))?;
        if self.entrants[index].is_active() && self.stage != Stage::Finished {
            self.entrant_mut(index).paused = Some(PauseCause::Asked);
        }
        Ok(())
    }

    /// Repeating an action changes nothing.
    pub fn manage(
        &mut self,
        asker_id: &str,
        action: EventAction,
        player_id: Option<&str>,
        context: &Context,
    ) -> Result<(), Error> {
        if asker_id != self.organiser.id {
            return Err(Error::new(ErrorKind::NotAllowed, "Only the organiser can do that."));
        }
        match (action, player_id) {
            (EventAction::Start, _) if self.stage != Stage::Open => {}
            (EventAction::Start, _) if self.indexes(Entrant::is_active).len() < 2 => {
                return Err(Error::new(ErrorKind::TooEarly, "An event needs two players who aren't paused."));
            }
            (EventAction::Start, _) => self.start(context),
            (EventAction::End, _) => self.end(),
            (EventAction::CloseEntry | EventAction::OpenEntry, _) => {
                let closes = action == EventAction::CloseEntry;
                self.changes.head |= std::mem::replace(&mut self.is_entry_closed, closes) != closes;
            }
            (EventAction::Remove, Some(player_id)) => self.remove(player_id),
            _ => return Err(Error::new(ErrorKind::BadMessage, "Say which `player` to remove, by their id.")),
        }
        Ok(())
    }

    pub(super) fn end(&mut self) {
        if !matches!(self.stage, Stage::Ending | Stage::Finished) {
            self.set_stage(Stage::Ending);
        }
    }

    fn remove(&mut self, player_id: &str) {
        // The results of a finished event stand for good.
        if self.stage != Stage::Finished
            && let Some(index) = self.index_of(player_id).filter(|&index| !self.entrants[index].is_removed)
        {
            self.entrant_mut(index).is_removed = true;
        }
    }

    /// A player's own change of name. The results of a finished event stand for good, names included.
    pub fn rename_player(&mut self, renamed: &Player) {
        if self.stage != Stage::Finished {
            self.replace_player(&renamed.id, renamed);
        }
    }

    /// Puts another name, or another player altogether, in a player's place. One who is erased plays no more.
    pub fn replace_player(&mut self, player_id: &str, new: &Player) {
        if new.id != player_id {
            self.remove(player_id);
        }
        if let Some(index) = self.index_of(player_id).filter(|&index| self.entrants[index].player != *new) {
            self.entrant_mut(index).player = new.clone();
        }
        if self.organiser.id == player_id && self.organiser != *new {
            (self.organiser, self.changes.head) = (new.clone(), true);
        }
    }

    pub(super) fn is_entry_open(&self) -> bool {
        let format_allows = match self.stage {
            Stage::Open | Stage::Arena { .. } => true,
            Stage::Playing | Stage::BetweenRounds { .. } => {
                self.format() == EventFormat::Swiss && !self.is_last_round()
            }
            Stage::Ending | Stage::Finished => false,
        };
        format_allows && !self.is_entry_closed
    }
}

impl Entrant {
    fn new(player: Player) -> Entrant {
        Entrant {
            player,
            paused: None,
            is_removed: false,
            knocked_out_in: None,
            slot: None,
            tally: Default::default(),
            byes: 0,
            has_moved: false,
            starts: 0,
            opponents: Vec::new(),
            pairing: None,
            ready_at: Default::default(),
            following: Vec::new(),
        }
    }
}
