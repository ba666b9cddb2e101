//! Who is there to play, and how an event waits for those who aren't.

use std::time::Duration;

use noughts_protocol::{EventFormat, HoldCause, PauseCause, PlayerId};

use super::data::{Entrant, Event, EventHold, FollowingNode, Stage};
use crate::context::{Context, Liveness};
use crate::time::ServiceTime;

impl Event {
    /// Corrects who is connected, from this node's connections and from which other nodes are alive.
    ///
    /// `is_followed_here` counts every connection, and `is_connected_here` only a player's that are ready to play.
    pub fn note_followers(
        &mut self,
        is_followed_here: bool,
        is_connected_here: impl Fn(&PlayerId) -> bool,
        others: &Liveness,
        context: &Context,
    ) {
        if self.stage == Stage::Finished {
            return;
        }
        let followed_on = corrected(&self.followed_on, is_followed_here, others, context);
        if followed_on != self.followed_on {
            self.followed_on = followed_on;
            self.idle_since = context.now.unix;
            self.changes.head = true;
        }
        for index in 0..self.entrants.len() {
            let entrant = &self.entrants[index];
            let following = corrected(&entrant.following, is_connected_here(&entrant.player.id), others, context);
            if following != entrant.following {
                let entrant = self.entrant_mut(index);
                entrant.following = following;
                if entrant.is_connected() && entrant.paused == Some(PauseCause::Away) {
                    entrant.paused = None;
                }
            }
        }
    }

    /// Puts off the next pairing of each free player whose address must wait before it plays again.
    ///
    /// Each is put off once between two pairings, so that others at a busy address can't keep them waiting for good.
    pub fn delay_players(&mut self, wait_of: impl Fn(&PlayerId) -> Duration, now: ServiceTime) {
        if !self.is_running() {
            return;
        }
        for index in self.indexes(|entrant| entrant.is_present() && entrant.pairing.is_none() && !entrant.is_delayed) {
            let ready_at = now + wait_of(&self.entrants[index].player.id);
            if ready_at > now.max(self.entrants[index].ready_at) {
                let entrant = self.entrant_mut(index);
                entrant.ready_at = ready_at;
                entrant.is_delayed = true;
            }
        }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Arena { .. } | Stage::Playing | Stage::BetweenRounds { .. })
    }

    /// From now on, the event expects exactly the entrants who pass this test.
    pub(super) fn expect(&mut self, is_expected: fn(&Entrant) -> bool) {
        for index in self.indexes(|entrant| entrant.is_expected != is_expected(entrant)) {
            self.entrant_mut(index).is_expected ^= true;
        }
    }

    /// Holds the event, or changes the cause of its hold.
    pub(super) fn hold_for(&mut self, cause: HoldCause, now: ServiceTime) {
        let hold = Some(EventHold { cause, since: self.hold.map_or(now, |hold| hold.since) });
        self.changes.head |= self.hold != hold;
        self.hold = hold;
    }

    /// The organiser's `continue`. If players went missing during the organiser's own hold, the event next waits for
    /// them, so that nobody is passed over before the organiser has seen who.
    pub(super) fn go_on(&mut self, now: ServiceTime) {
        if self.hold.is_some_and(|hold| hold.cause == HoldCause::Absence) {
            for index in self.indexes(|entrant| entrant.is_still_in() && entrant.is_active() && !entrant.is_connected())
            {
                self.entrant_mut(index).paused = Some(PauseCause::Away);
            }
            self.expect(Entrant::is_present);
        }
        self.release(now);
    }

    /// Starts or ends a hold for absence, and ends any hold once the event is over.
    pub(super) fn review_hold(&mut self, now: ServiceTime) {
        if self.is_running() && self.hold.is_some_and(|hold| hold.cause == HoldCause::Organiser) {
            return;
        }
        if self.is_running() && self.lacks_players() {
            self.hold_for(HoldCause::Absence, now);
        } else {
            self.release(now);
        }
    }

    fn release(&mut self, now: ServiceTime) {
        let Some(hold) = self.hold.take() else { return };
        self.set_stage(match self.stage {
            Stage::Arena { ends_at } => Stage::Arena { ends_at: ends_at + (now - hold.since) },
            // The pause starts again, which gives the last players time to reconnect.
            Stage::BetweenRounds { .. } => Stage::BetweenRounds { next_at: now + self.pause() },
            other => other,
        });
    }

    fn lacks_players(&self) -> bool {
        if self.format() == EventFormat::Arena {
            return false;
        }
        // Whoever has played their last pairing may go home.
        let is_last_round = self.stage == Stage::Playing && self.is_last_round();
        let expected = self.indexes(|entrant| {
            entrant.is_expected && entrant.is_still_in() && (entrant.pairing.is_some() || !is_last_round)
        });
        let missing = expected.iter().filter(|&&index| !self.entrants[index].is_present()).count();
        if 2 * missing > expected.len() {
            return true;
        }
        let too_few_present = self.indexes(Entrant::is_present).len() < 2;
        match (self.format(), self.stage) {
            // A Swiss must not finish early for want of players who have only stepped out.
            (EventFormat::Swiss, Stage::BetweenRounds { .. }) => {
                too_few_present || (missing > 0 && !self.can_pair_swiss_round())
            }
            (EventFormat::Swiss, _) => too_few_present && missing > 0,
            _ => false,
        }
    }

    /// Notes which rooms must stop or restart their show-up times. [`orders`](Event::orders) then tells them.
    pub(super) fn review_show_up_holds(&mut self) {
        let is_arena_on = matches!(self.stage, Stage::Arena { .. });
        for (&number, pairing) in self.pairings.iter_mut().filter(|(_, pairing)| !pairing.report.is_done) {
            // An arena can pair two players just after their network has failed. Neither keeps anyone else waiting.
            let are_both_away =
                [pairing.x].into_iter().chain(pairing.o).all(|index| !self.entrants[index].is_connected());
            let is_on = self.hold.is_some() || (is_arena_on && are_both_away);
            if pairing.show_up_hold.is_on != is_on {
                pairing.show_up_hold.is_on = is_on;
                pairing.show_up_hold.number += 1;
                self.changes.pairings.insert(number);
            }
        }
    }
}

/// The nodes that still have a connection, given whether this one has.
fn corrected(nodes: &[FollowingNode], is_here: bool, others: &Liveness, context: &Context) -> Vec<FollowingNode> {
    let mut nodes = nodes.to_vec();
    nodes.retain(|&FollowingNode { node, since }| match node == context.node {
        true => is_here,
        false => others.death_of(node, since).is_none(),
    });
    if is_here && nodes.iter().all(|following| following.node != context.node) {
        nodes.push(FollowingNode { node: context.node, since: context.now.service });
    }
    nodes
}
