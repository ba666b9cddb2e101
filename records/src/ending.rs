//! Results in SGF's notation, such as `B+R`. Black is whoever moved first.

use noughts_protocol::{GameResult, Reason};

use crate::Record;

pub(crate) fn write(record: &Record) -> Option<String> {
    let result = record.game.outcome().map(GameResult::from).or_else(|| record.result.clone())?;
    let Some(winner) = result.winner else { return Some("Draw".into()) };
    let colour = if winner == record.game.first() { 'B' } else { 'W' };
    let how = match result.reason {
        Reason::Resign => "R",
        Reason::Timeout => "T",
        Reason::Abandoned => "F",
        _ => "",
    };
    Some(format!("{colour}+{how}"))
}

/// Adds the result to a record whose moves don't decide it, if the text says how it came about.
pub(crate) fn add(record: Record, text: Option<&str>) -> Record {
    let is_open = record.problem.is_none() && record.game.outcome().is_none();
    Record { result: text.filter(|_| is_open).and_then(|text| read(&record, text)), ..record }
}

fn read(record: &Record, text: &str) -> Option<GameResult> {
    let black = record.game.first();
    let (winner, how) = match text.split_once('+') {
        Some(("B", how)) => (black, how),
        Some(("W", how)) => (black.other(), how),
        _ => return (text == "Draw").then(|| GameResult::new(None, Reason::Agreed)),
    };
    let reason = match how {
        "R" | "Resign" => Reason::Resign,
        "T" | "Time" => Reason::Timeout,
        "F" | "Forfeit" => Reason::Abandoned,
        _ => return None,
    };
    Some(GameResult::new(Some(winner), reason))
}
