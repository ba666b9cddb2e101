//! Checks the result that a file states against its moves, and writes results in SGF's notation.

use noughts_protocol::{GameResult, Reason};
use noughts_rules::{Outcome, Seat, Variant};

use crate::Record;
use crate::error::{Error, Result, quoted};
use crate::stated::{Side, Stated, Verdict};

/// A result as it is written. Black is whoever moved first.
pub(crate) struct Written {
    /// Such as `B+R`.
    pub result: String,
    /// The protocol's name for the reason, where SGF's notation has none.
    pub termination: Option<String>,
}

/// What a file says of how its game ended, and what it takes to understand that.
pub(crate) struct Claims<'file> {
    /// A file may state its result more than once, as PlayOK does.
    pub results: Vec<Stated>,
    /// See [`Written::termination`].
    pub termination: Option<&'file str>,
    /// The mark that stands for the black stones.
    pub black: Seat,
    /// The mark of the player whose score comes first.
    pub first_seat: Seat,
    /// Whether neither the file nor the user named the rule.
    pub is_rule_assumed: bool,
}

pub(crate) fn write(record: &Record) -> Option<Written> {
    let GameResult { winner, reason, .. } =
        record.game.outcome().map(GameResult::from).or_else(|| record.result.clone())?;
    let result = match winner {
        None if is_draw(reason) => "Draw".to_owned(),
        None => "Void".to_owned(),
        Some(winner) => {
            let colour = if winner == record.game.first() { 'B' } else { 'W' };
            let how = match reason {
                Reason::Resign => "R",
                Reason::Timeout => "T",
                Reason::Abandoned | Reason::NoShow => "F",
                _ => "",
            };
            format!("{colour}+{how}")
        }
    };
    let name = serde_json::to_value(reason).ok().and_then(|name| name.as_str().map(str::to_owned));
    Some(Written { result, termination: name.filter(|_| needs_termination(reason)) })
}

/// Lists the draws, so that any other game without a winner is never taken for one.
fn is_draw(reason: Reason) -> bool {
    reason == Reason::Agreed || shows_on_board(reason)
}

fn shows_on_board(reason: Reason) -> bool {
    matches!(reason, Reason::Line | Reason::NoMoves | Reason::BoardFull | Reason::Passes)
}

fn needs_termination(reason: Reason) -> bool {
    let has_notation = matches!(reason, Reason::Resign | Reason::Timeout | Reason::Abandoned | Reason::Agreed);
    !has_notation && !shows_on_board(reason) && reason != Reason::Unknown
}

/// Adds the stated result to a record, or the problem with it.
pub(crate) fn add(record: Record, claims: &Claims) -> Record {
    match claims.result(&record) {
        Ok(Some(result)) => check(record, result),
        Ok(None) if claims.is_rule_assumed && overline_of(&record) == Some(record.game.first()) => with_problem(
            record,
            "Black's six in a row wins in gomoku but not in renju, and the file states no rule; \
             say which with --variant.",
        ),
        Ok(None) => record,
        Err(cause) => with_problem(record, &cause.to_string()),
    }
}

/// Keeps a result where the moves leave the game open, and reports one that they contradict.
pub(crate) fn check(record: Record, stated: GameResult) -> Record {
    let said = describe(&record, &stated);
    let Some(played) = record.game.outcome().map(GameResult::from) else {
        if shows_on_board(stated.reason) {
            return with_problem(record, &format!("the file states {said} on the board, but the moves don't end it."));
        }
        return Record { result: Some(stated), ..record };
    };
    if is_same(&played, &stated) {
        return record;
    }
    let advice = match overline_of(&record) {
        Some(_) => " If six in a row didn't win, add --variant gomoku-exact or --variant renju.",
        None => "",
    };
    let cause = format!("the file states {said}, but the moves end in {}.{advice}", describe(&record, &played));
    with_problem(record, &cause)
}

impl Claims<'_> {
    /// The one result on which all of the file's statements agree.
    fn result(&self, record: &Record) -> Result<Option<GameResult>> {
        let mut agreed: Option<(&str, GameResult)> = None;
        for Stated { text, verdict } in &self.results {
            let result = match verdict {
                Some(verdict) => self.result_of(*verdict),
                // Nothing is lost with these words, since the board shows the result.
                None if record.game.outcome().is_some() => continue,
                None => {
                    return Err(Error::new(format!("{} isn't understood; write 1-0, 0-1 or Draw.", quoted(text))));
                }
            };
            match &agreed {
                Some((earlier, other)) if !is_same(other, &result) => {
                    return Err(Error::new(format!("the file states both {} and {}.", quoted(earlier), quoted(text))));
                }
                Some(_) if result.reason == Reason::Unknown => {}
                _ => agreed = Some((text, result)),
            }
        }
        Ok(agreed.map(|(_, result)| result))
    }

    fn result_of(&self, verdict: Verdict) -> GameResult {
        let named = self.termination.and_then(|name| serde_json::from_value::<Reason>(name.into()).ok());
        let named = named.filter(|&reason| needs_termination(reason));
        match verdict {
            Verdict::Draw => GameResult::new(None, Reason::Agreed),
            Verdict::Void => GameResult::new(None, named.unwrap_or(Reason::Unknown)),
            Verdict::Win(side, reason) => {
                let winner = match side {
                    Side::Black => self.black,
                    Side::White => self.black.other(),
                    Side::FirstSeat => self.first_seat,
                    Side::SecondSeat => self.first_seat.other(),
                };
                // Of the reasons that need naming, only a no-show leaves a winner.
                GameResult::new(Some(winner), named.filter(|&named| named == Reason::NoShow).unwrap_or(reason))
            }
        }
    }
}

/// Whether two results name the same winner, or are both draws, or are both void.
fn is_same(one: &GameResult, other: &GameResult) -> bool {
    one.winner == other.winner && (one.winner.is_some() || is_draw(one.reason) == is_draw(other.reason))
}

/// Who won by six or more in a row, under the one rule that lets both sides do so.
fn overline_of(record: &Record) -> Option<Seat> {
    let is_freestyle = matches!(record.game.variant(), Variant::Gomoku | Variant::Gomoku10);
    match record.game.outcome()? {
        Outcome::Line { winner, line, .. } if is_freestyle && line.len() > 5 => Some(*winner),
        _ => None,
    }
}

fn describe(record: &Record, result: &GameResult) -> String {
    match (result.winner, &record.names) {
        (None, _) if is_draw(result.reason) => "a draw".into(),
        (None, _) => "a game without a result".into(),
        (Some(winner), Some(names)) if names.x != names.o => format!("a win for {}", names[winner]),
        (Some(winner), _) if winner == record.game.first() => "a win for the first player".into(),
        (Some(_), _) => "a win for the second player".into(),
    }
}

/// A problem among the moves is kept instead, since it may be the cause of this one.
fn with_problem(record: Record, cause: &str) -> Record {
    let problem = record.problem.or_else(|| Some(format!("the result: {cause}")));
    Record { problem, ..record }
}
