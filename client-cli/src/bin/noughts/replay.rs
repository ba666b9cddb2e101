//! A finished game to step through, and what to say at each step.

use anyhow::Result;
use noughts_protocol::api::{Analysis, GameRecord, MoveValue, Positions, Verdict};
use noughts_protocol::{GameResult, Name, Position};
use noughts_rules::{Game, PerSeat, Seat};

use crate::files::transcript::Transcript;
use crate::words;

pub struct Replay {
    pub game: Game,
    /// The empty board, then one after each move.
    pub positions: Vec<Position>,
    pub names: Option<PerSeat<Name>>,
    /// Why the record stops early.
    pub problem: Option<String>,
    pub analysis: Option<Analysis>,
    /// The move that a link points at.
    pub linked_move: Option<usize>,
}

impl Replay {
    pub fn new(Transcript { game, names, result, problem }: Transcript) -> Replay {
        let positions = Positions::of(&game, result).positions;
        Replay { positions, game, names, problem, analysis: None, linked_move: None }
    }

    pub fn of_record(record: &GameRecord) -> Result<Replay> {
        let names = Some(PerSeat::from_fn(|seat| record.players[seat].name.clone()));
        Ok(Replay::new(Transcript { game: record.game()?, names, result: Some(record.result.clone()), problem: None }))
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.positions.last()?.result.as_ref()
    }

    /// The work of analysing it, which can take seconds.
    pub fn analysis_job(&self) -> impl FnOnce() -> Analysis + Send + use<> {
        let (game, winner) = (self.game.clone(), self.result().and_then(|result| result.winner));
        move || Analysis::new(&game, winner, noughts_engine::review(&game))
    }

    pub fn name(&self, seat: Seat) -> String {
        words::name(seat, PerSeat::from_fn(|seat| Some(&self.names.as_ref()?[seat])))
    }

    pub fn title(&self) -> String {
        let players = self.names.as_ref().map(|names| format!(": {} (X) against {} (O)", names.x, names.o));
        format!("{}{}", self.game.variant().name(), players.unwrap_or_default())
    }

    pub fn deciding_move(&self) -> Option<usize> {
        self.analysis.as_ref()?.deciding_move?.try_into().ok()
    }

    /// The values of the moves that are open after this many.
    pub fn options(&self, step: usize) -> &[MoveValue] {
        self.analysis.as_ref().and_then(|analysis| analysis.moves.get(step)).map_or(&[], |next| &next.options)
    }

    /// About the move that led to this step.
    pub fn comment(&self, step: usize) -> String {
        let Some(played) = step.checked_sub(1).and_then(|index| self.game.moves().get(index)) else {
            return format!("{} moves first.", self.name(self.game.first()));
        };
        let mover = words::mover_of_last(&self.positions[step]);
        let mut comment = format!("{step}. {} played {played}", self.name(mover));
        match self.analysis.as_ref().and_then(|analysis| analysis.moves.get(step - 1)) {
            Some(review) if self.deciding_move() == Some(step) => {
                let what = if review.best.value == Verdict::Loss { "hastened the end" } else { "lost it" };
                let moves = words::count(review.played.plies.unwrap_or(0) / 2, "move", "moves");
                comment += &format!(". This move {what}: {} can now win in {moves}.", self.name(mover.other()));
                if review.best.value != Verdict::Unknown {
                    comment += &format!(" Best was {}, which {}.", review.best.notation, words::value(&review.best));
                }
            }
            Some(review) if review.played.value != Verdict::Unknown => {
                comment += &format!(", which {}", words::value(&review.played));
                if review.best != review.played && review.best.value != Verdict::Unknown {
                    comment += &format!("; {} {}", review.best.notation, words::value(&review.best));
                }
                comment += ".";
            }
            _ => comment += ".",
        }
        comment
    }

    pub fn ending(&self) -> String {
        self.result().map_or("The record ends here.".into(), |result| words::result(result, |seat| self.name(seat)))
    }
}
