//! A finished game to step through, and what to say at each step.

use anyhow::Result;
use noughts_protocol::api::{Analysis, MoveValue, Positions, Verdict};
use noughts_protocol::{GameResult, Link, Name, Position, Reason};
use noughts_records::Record;
use noughts_rules::{Game, Opening, PerSeat, Seat};

use crate::games::FinishedGame;
use crate::session::opening::may_be_in_opening;
use crate::sides::Sides;
use crate::words;

pub struct Replay {
    pub game: Game,
    pub opening: Opening,
    /// The empty board, then one after each move.
    pub positions: Vec<Position>,
    pub names: Option<PerSeat<Name>>,
    /// Why the record stops early, or why its result is in doubt.
    pub problem: Option<String>,
    pub analysis: Option<Analysis>,
    pub link: Option<String>,
    /// The move that a link points at.
    pub linked_move: Option<usize>,
    own_seat: Option<Seat>,
}

impl Replay {
    pub fn new(Record { game, opening, names, result, problem }: Record) -> Replay {
        let positions = Positions::of(&game, result).positions;
        Replay {
            positions,
            game,
            opening,
            names,
            problem,
            analysis: None,
            link: None,
            linked_move: None,
            own_seat: None,
        }
    }

    pub fn of_game(FinishedGame { record, link, own_seat }: &FinishedGame) -> Result<Replay> {
        let names = Some(PerSeat::from_fn(|seat| record.players[seat].name.clone()));
        let played =
            Record { opening: record.opening, ..Record::new(record.game()?, names, Some(record.result.clone())) };
        Ok(Replay { link: link.as_ref().map(|link| link.url.clone()), own_seat: *own_seat, ..Replay::new(played) })
    }

    /// Opens at the move that a typed link names after its `#`, if any.
    pub fn at(self, typed: &str) -> Replay {
        let ply = typed.parse::<Link>().ok().and_then(|link| link.ply);
        Replay { linked_move: ply.and_then(|ply| ply.try_into().ok()), ..self }
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.positions.last()?.result.as_ref()
    }

    /// The work of analysing it, which can take seconds.
    pub fn analysis_job(&self) -> impl FnOnce() -> Analysis + Send + use<> {
        let (game, winner) = (self.game.clone(), self.result().and_then(|result| result.winner));
        let opening = self.opening;
        move || Analysis::new(&game, winner, noughts_engine::review(&game)).opened_by(opening)
    }

    pub fn sides(&self) -> Sides {
        Sides::of(&self.game)
    }

    pub fn name(&self, seat: Seat) -> String {
        match &self.names {
            Some(names) => words::name(seat, PerSeat::from_fn(|seat| Some(&names[seat]))),
            None => self.sides().name(seat).into(),
        }
    }

    /// Who made a move. A record doesn't say who placed the stones of an opening, so those go by their colour.
    fn mover_name(&self, mover: Seat, step: usize) -> String {
        if may_be_in_opening(self.opening, step as u64) { self.sides().name(mover).into() } else { self.name(mover) }
    }

    pub fn title(&self) -> String {
        let sides = self.sides();
        let players = self.names.as_ref().map(|names| {
            let [one, other] = sides.in_order().map(|seat| format!("{} ({})", names[seat], sides.name(seat)));
            format!(": {one} against {other}")
        });
        format!("{}{}", words::opened_by(self.game.variant().name().into(), self.opening), players.unwrap_or_default())
    }

    pub fn deciding_move(&self) -> Option<usize> {
        self.analysis.as_ref()?.deciding_move?.try_into().ok()
    }

    /// The position to try again from, at this step. A player has seat X, so the marks change sides if need be.
    pub fn retry_from(&self, step: usize) -> Option<Game> {
        let shown = self.game.rewound_to(step);
        let loser = self.result().and_then(|result| result.winner).map(Seat::other);
        let is_own_mistake = self.deciding_move() == Some(step) && self.own_seat != Some(shown.turn());
        let position = if shown.outcome().is_some() {
            // The last move is undone. If that was the winner's, so is the one before, which the loser can mend.
            let before_last = self.game.rewound_to(step.checked_sub(1)?);
            let is_players_turn = self.own_seat.or(loser).is_none_or(|seat| seat == before_last.turn());
            if is_players_turn { before_last } else { self.game.rewound_to(step.checked_sub(2)?) }
        } else if is_own_mistake {
            self.game.rewound_to(step.checked_sub(1)?)
        } else {
            shown
        };
        let side = self.own_seat.unwrap_or(position.turn());
        let mut game =
            Game::new(position.variant(), if side == Seat::X { position.first() } else { position.first().other() });
        position.moves().iter().try_for_each(|&next| game.play(next)).ok()?;
        // A room has only its game's usual board.
        (game.shape() == position.shape()).then_some(game)
    }

    /// The values of the moves that are open after this many.
    pub fn options(&self, step: usize) -> &[MoveValue] {
        self.analysis.as_ref().and_then(|analysis| analysis.moves.get(step)).map_or(&[], |next| &next.options)
    }

    /// What to say about the move that led to this step.
    pub fn comment(&self, step: usize) -> String {
        let Some(played) = step.checked_sub(1).and_then(|index| self.game.moves().get(index)) else {
            return format!("{} moves first.", self.mover_name(self.game.first(), 1));
        };
        let mover = if step % 2 == 1 { self.game.first() } else { self.game.first().other() };
        let mut comment = format!("{step}. {} played {played}", self.mover_name(mover, step));
        match self.analysis.as_ref().and_then(|analysis| analysis.moves.get(step - 1)) {
            _ if step == self.game.moves().len() && self.is_won_on_the_board_by(mover) => comment += ", which wins.",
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

    fn is_won_on_the_board_by(&self, seat: Seat) -> bool {
        self.game.outcome().is_some() && self.result().is_some_and(|result| result.winner == Some(seat))
    }

    pub fn ending(&self) -> String {
        let Some(result) = self.result() else { return "The record ends here.".into() };
        let ending = match result.winner.filter(|_| result.reason == Reason::Unknown) {
            // Other programs' files often say who won, but not how.
            Some(winner) => format!("{} wins, as the record states.", self.name(winner)),
            None => words::result(result, self.own_seat, |seat| self.name(seat)),
        };
        // The last position says nothing about how the loser lost, if moves are missing or the reason is.
        let is_explained = self.problem.is_none() && result.reason != Reason::Unknown;
        let stood_to_win = is_explained && self.analysis.as_ref().is_some_and(|analysis| analysis.loser_stood_to_win);
        if stood_to_win { format!("{} in a won position.", ending.trim_end_matches('.')) } else { ending }
    }
}
