//! A group's page as lines of text. A line that isn't indented is a heading.

use noughts_protocol::api::{GroupEvent, GroupPage, LadderRow};
use noughts_protocol::{EventStatus, Name};
use unicode_width::UnicodeWidthStr;

use crate::share::Site;
use crate::words::{self, count, printable};

const FIRST_RATING: i32 = 1500;
/// How many of a member's latest ratings are drawn, and how many are read out.
const CHARTED: usize = 16;
const LISTED: usize = 5;

/// How a member's ratings over time are shown.
#[derive(Clone, Copy)]
pub enum Chart {
    /// As numbers, in a sentence that a screen reader can say.
    Words,
    /// With these marks, from the lowest to the highest.
    Marks(&'static str),
}

pub fn lines(page: &GroupPage, site: &Site, chart: Chart) -> Vec<String> {
    let entry = match page.entry_open {
        true => format!("  Anyone can join with the code, or at {}", site.group_link(page.code).url),
        false => "  Entry is closed.".into(),
    };
    let title = format!("{} (group {}), organised by {}", page.name, page.code, page.organiser.name);
    let (past, unfinished): (Vec<_>, Vec<_>) =
        page.events.iter().partition(|event| event.summary.status == EventStatus::Finished);
    let mut sections = vec![vec![title, entry], unfinished_events(&unfinished)];
    sections.extend(page.ladders.iter().map(|(game, rows)| ladder(game, rows, chart)));
    if page.ladders.is_empty() {
        sections.push(vec!["Ladders".into(), "  Ratings appear when the first event has finished.".into()]);
    }
    sections.extend((!past.is_empty()).then(|| past_events(&past, page.next.is_some(), site)));
    sections.push(members(page));
    sections.push(vec![
        "  If nobody uses this group for 400 days, it is deleted, with the players".into(),
        format!("  added from a list. As things stand, that would be on {}.", day(&page.expires_at)),
    ]);
    sections.join(&String::new()).iter().map(|line| printable(line)).collect()
}

fn unfinished_events(events: &[&GroupEvent]) -> Vec<String> {
    let line = |GroupEvent { summary, .. }: &&GroupEvent| {
        let stage = if summary.status == EventStatus::Running { "is under way" } else { "hasn't started" };
        Some(format!("  {} {stage}. To enter: noughts join {}", summary.name, summary.code?))
    };
    let mut lines: Vec<_> = events.iter().filter_map(line).collect();
    if lines.is_empty() {
        lines.push("  None yet.".into());
    }
    lines.insert(0, "Next event".into());
    lines
}

fn ladder(game: &str, rows: &[LadderRow], chart: Chart) -> Vec<String> {
    let name_width = rows.iter().map(|row| row.player.name.as_str().width()).max().unwrap_or(0);
    // One scale for the whole ladder lets two members' charts be compared.
    let charted = || rows.iter().flat_map(|row| latest(row, CHARTED));
    let scale = (charted().min().unwrap_or(FIRST_RATING), charted().max().unwrap_or(FIRST_RATING));
    let mut lines = vec![format!("{} ladder", words::game(game))];
    for (rank, row) in (1..).zip(rows) {
        let (name, rating, games) = (row.player.name.as_str(), row.rating.round(), count(row.games, "game", "games"));
        lines.push(match chart {
            Chart::Words => {
                let doubt = if row.is_uncertain { " (uncertain)" } else { "" };
                let course: Vec<_> = latest(row, LISTED).iter().map(i32::to_string).collect();
                format!("  {rank}. {name}: {rating}{doubt}, {games}; it went {}", course.join(", "))
            }
            Chart::Marks(marks) => {
                let (doubt, gap) = (if row.is_uncertain { '?' } else { ' ' }, " ".repeat(name_width - name.width()));
                let drawn = draw(&latest(row, CHARTED), scale, marks);
                format!("  {rank:>3}. {name}{gap}  {rating:>4}{doubt}  {games:>9}  {drawn}")
            }
        });
    }
    if matches!(chart, Chart::Marks(_)) && rows.iter().any(|row| row.is_uncertain) {
        lines.push("  A rating with ? is still uncertain. It settles with more games.".into());
    }
    lines
}

/// Up to so many of a member's latest ratings, counting the one that they began with.
fn latest(row: &LadderRow, most: usize) -> Vec<i32> {
    let all = [&[FIRST_RATING], &row.history[..]].concat();
    all[all.len().saturating_sub(most)..].to_vec()
}

fn draw(ratings: &[i32], (lowest, highest): (i32, i32), marks: &str) -> String {
    let steps = (marks.chars().count() - 1) as f64;
    let height = |rating| (f64::from(rating) - f64::from(lowest)) / (f64::from(highest) - f64::from(lowest)).max(1.0);
    ratings.iter().filter_map(|&rating| marks.chars().nth((height(rating) * steps).round() as usize)).collect()
}

fn past_events(events: &[&GroupEvent], has_older: bool, site: &Site) -> Vec<String> {
    let mut lines = vec!["Past events, for `noughts event standings LINK`".to_owned()];
    for GroupEvent { summary, created_at, winners } in events {
        let winners: Vec<_> = winners.iter().map(Name::as_str).collect();
        let result = if winners.is_empty() { String::new() } else { format!(", won by {}", winners.join(" and ")) };
        lines.push(format!("  {}  {}{result}", day(created_at), summary.name));
        lines.push(format!("    {}", site.results_link(&summary.id).url));
    }
    lines.extend(has_older.then(|| "  `noughts group csv` has the older ones too.".into()));
    lines
}

fn members(page: &GroupPage) -> Vec<String> {
    let mut lines = vec![count(page.members.len() as u64, "member", "members")];
    lines.extend(page.members.iter().map(|member| match member.is_made {
        true => format!("  {} (has a card)", member.player.name),
        false => format!("  {}", member.player.name),
    }));
    lines
}

/// The date of an RFC 3339 time.
fn day(time: &str) -> &str {
    time.split_once('T').map_or(time, |(day, _)| day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chart_spans_its_scale_and_survives_a_flat_one() {
        assert_eq!(draw(&[1400, 1500, 1600], (1400, 1600), "_-^"), "_-^");
        assert_eq!(draw(&[1500, 1500], (1500, 1500), "_-^"), "__");
    }
}
