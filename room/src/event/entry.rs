//! What players and the organiser ask of an event. A refusal changes nothing.

use std::collections::HashSet;

use noughts_protocol::{
    Cause, EarlyEnd, Error, ErrorKind, EventAction, EventFormat, HoldCause, Name, PauseCause, Player, PlayerId,
};

use super::data::{Entrant, Event, Stage};
use crate::context::Context;

const MAX_ENTRANTS: usize = 512;
const MAX_IN_ROUND_ROBIN: usize = 40;
const REMOVED_PLAYER: &str = "Removed player";

impl Event {
    /// Enters a player, or resumes one who is paused.
    pub fn enter(&mut self, player: &Player, context: &Context) -> Result<(), Error> {
        let refuse = |cause, message| Err(Error::new(ErrorKind::NotAllowed, message).because(cause));
        let index = match self.index_of(&player.id) {
            _ if matches!(self.stage, Stage::Ending | Stage::Finished) => {
                return refuse(Cause::EventOver, "This event is over.");
            }
            Some(index) if self.entrants[index].is_removed => {
                return refuse(Cause::OutOfEvent, "You are out of this event, but you can watch.");
            }
            Some(index) => index,
            None if !self.is_entry_open() => {
                return refuse(Cause::EventEntryClosed, "Entry to this event is closed, but you can watch.");
            }
            None => {
                let Some(index) = self.free_index() else {
                    return refuse(Cause::EventFull, "This event is full, but you can watch.");
                };
                let entrant = Entrant { ready_at: context.now.service, ..Entrant::new(player.clone()) };
                match self.entrants.get_mut(index) {
                    Some(vacated) => *vacated = entrant,
                    None => self.entrants.push(entrant),
                }
                self.choose_shown_name(index);
                index
            }
        };
        self.rename_player(player);
        if self.entrants[index].paused.is_some() {
            let (now, is_arena) = (context.now.service, self.format() == EventFormat::Arena);
            let entrant = self.entrant_mut(index);
            entrant.paused = None;
            // A round may have been waiting for this player to resume.
            entrant.ready_at = if is_arena || entrant.is_delayed { entrant.ready_at.max(now) } else { now };
        }
        Ok(())
    }

    /// Notes which of an entrant's devices plays their games.
    pub fn note_device(&mut self, player_id: &PlayerId, device: Option<u64>) {
        if let Some(index) = self.index_of(player_id).filter(|&index| self.entrants[index].device != device) {
            self.entrant_mut(index).device = device;
        }
    }

    /// The player finishes their pairing, and gets no other until they enter again.
    pub fn pause_player(&mut self, player_id: &PlayerId) -> Result<(), Error> {
        let index = self
            .index_of(player_id)
            .ok_or_else(|| Error::new(ErrorKind::NotAPlayer, "You haven't entered this event."))?;
        if self.entrants[index].is_active() && self.stage != Stage::Finished {
            self.entrant_mut(index).paused = Some(PauseCause::Asked);
        }
        Ok(())
    }

    /// Takes back an entry, as if it had never been made. A player whom the pairings depend on is paused instead.
    pub fn withdraw_player(&mut self, player_id: &PlayerId) -> Result<(), Error> {
        self.pause_player(player_id)?;
        if let Some(index) = self.index_of(player_id).filter(|&index| !self.entrants[index].is_removed) {
            self.vacate_if_unused(index);
        }
        Ok(())
    }

    /// Takes out a player who has lost the right to be here. If they hadn't been paired, no trace of them is left.
    pub fn dismiss_player(&mut self, player_id: &PlayerId) {
        if self.index_of(player_id).is_some_and(|index| !self.vacate_if_unused(index)) {
            self.remove(player_id);
        }
    }

    /// Forgets whose an entry was, if no pairing names it, so that a newcomer can have its place. Says whether it did.
    fn vacate_if_unused(&mut self, index: usize) -> bool {
        let entrant = &self.entrants[index];
        let is_unused = entrant.meetings.is_empty() && entrant.byes == 0 && entrant.slot.is_none();
        if !is_unused || self.stage == Stage::Finished {
            return false;
        }
        let entrant = self.entrant_mut(index);
        entrant.remove();
        entrant.player.id = PlayerId::default();
        true
    }

    /// Where a newcomer's entry goes. A removed player keeps theirs, so that they stay out, and those are limited too.
    fn free_index(&self) -> Option<usize> {
        let most = if self.format() == EventFormat::RoundRobin { MAX_IN_ROUND_ROBIN } else { MAX_ENTRANTS };
        if self.indexes(|entrant| !entrant.is_removed).len() >= most {
            return None;
        }
        let after_the_last = Some(self.entrants.len()).filter(|&length| length < 2 * MAX_ENTRANTS);
        after_the_last.or_else(|| self.entrants.iter().position(|entrant| entrant.player.id == PlayerId::default()))
    }

    /// Does what the organiser asks. Repeating an action changes nothing.
    pub fn manage(
        &mut self,
        asker_id: &PlayerId,
        action: EventAction,
        player_id: Option<&PlayerId>,
        context: &Context,
    ) -> Result<(), Error> {
        if *asker_id != self.organiser.id {
            return Err(
                Error::new(ErrorKind::NotAllowed, "Only the organiser can do that.").because(Cause::OrganiserOnly)
            );
        }
        match (action, player_id) {
            (EventAction::Start, _) if self.stage != Stage::Open => {}
            (EventAction::Start, _) if self.indexes(Entrant::is_active).len() < 2 => {
                return Err(Error::new(ErrorKind::TooEarly, "An event needs two players who aren't paused.")
                    .because(Cause::NeedsTwoPlayers));
            }
            (EventAction::Start, _) => self.start(context),
            (EventAction::End, _) => self.end(EarlyEnd::Organiser),
            (EventAction::Hold, _) if self.stage == Stage::Open => {
                return Err(Error::new(ErrorKind::TooEarly, "This event hasn't started, so there is nothing to hold."));
            }
            (EventAction::Hold, _) if self.is_running() => self.hold_for(HoldCause::Organiser, context.now.service),
            (EventAction::Hold, _) => {}
            (EventAction::Continue, _) => self.go_on(context.now.service),
            (EventAction::CloseEntry | EventAction::OpenEntry, _) => {
                let closes = action == EventAction::CloseEntry;
                self.changes.head |= std::mem::replace(&mut self.is_entry_closed, closes) != closes;
            }
            (EventAction::Remove, Some(player_id)) => self.remove(player_id),
            _ => return Err(Error::new(ErrorKind::BadMessage, "Say which `player` to remove, by their id.")),
        }
        Ok(())
    }

    pub(super) fn end(&mut self, cause: EarlyEnd) {
        if !matches!(self.stage, Stage::Ending | Stage::Finished) {
            self.ended_early = Some(cause);
            self.set_stage(Stage::Ending);
        }
    }

    fn remove(&mut self, player_id: &PlayerId) {
        // The results of a finished event stand for good.
        if self.stage != Stage::Finished
            && let Some(index) = self.index_of(player_id).filter(|&index| !self.entrants[index].is_removed)
        {
            self.entrant_mut(index).remove();
        }
    }

    /// A player's own change of name. The results of a finished event stand for good, names included.
    pub fn rename_player(&mut self, renamed: &Player) {
        if self.stage != Stage::Finished {
            self.replace_player(&renamed.id, renamed);
        }
    }

    /// Puts another name, or another player altogether, in a player's place. One who is erased plays no more.
    pub fn replace_player(&mut self, player_id: &PlayerId, new: &Player) {
        if new.id != *player_id {
            self.dismiss_player(player_id);
        }
        if let Some(index) = self.index_of(player_id)
            && self.entrants[index].player != *new
            // A removed player's name stays hidden, whatever they change it to.
            && !(self.entrants[index].is_removed && new.id == *player_id)
        {
            self.entrant_mut(index).player = new.clone();
            self.choose_shown_name(index);
        }
        if self.organiser.id == *player_id && self.organiser != *new {
            (self.organiser, self.changes.head) = (new.clone(), true);
        }
    }

    /// Shows an entrant's own name, or if another row has that, the name with the lowest number that is free.
    pub(super) fn choose_shown_name(&mut self, index: usize) {
        let own = self.entrants[index].player.name.clone();
        let mut taken = HashSet::new();
        if !self.entrants[index].is_removed {
            let others =
                self.entrants.iter().enumerate().filter(|&(other, entrant)| other != index && !entrant.is_removed);
            taken.extend(others.map(|(_, entrant)| entrant.shown_name.comparable()));
        }
        let (mut shown, mut number) = (own.clone(), 1);
        while taken.contains(&shown.comparable()) {
            number += 1;
            shown = own.numbered(number);
        }
        self.entrant_mut(index).shown_name = shown;
    }

    pub(super) fn is_entry_open(&self) -> bool {
        let format_allows = match self.stage {
            Stage::Open | Stage::Arena { .. } => true,
            Stage::Playing | Stage::BetweenRounds { .. } => {
                self.format() == EventFormat::Swiss && Some(self.round) < self.settings.rounds
            }
            Stage::Ending | Stage::Finished => false,
        };
        format_allows && !self.is_entry_closed
    }
}

impl Entrant {
    fn new(player: Player) -> Entrant {
        Entrant {
            shown_name: player.name.clone(),
            player,
            paused: None,
            is_removed: false,
            knocked_out_in: None,
            slot: None,
            score: Default::default(),
            byes: 0,
            has_moved: false,
            start_balance: 0,
            meetings: Vec::new(),
            final_place: None,
            pairing: None,
            ready_at: Default::default(),
            is_delayed: false,
            following: Vec::new(),
            is_expected: false,
            device: None,
        }
    }

    /// The name goes too, since an unsuitable one is the usual reason for a removal.
    pub(super) fn remove(&mut self) {
        self.is_removed = true;
        self.shown_name = REMOVED_PLAYER.parse::<Name>().unwrap_or_default();
        self.player.name = self.shown_name.clone();
    }
}
