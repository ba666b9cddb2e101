//! Suggests the computer's next level, after a few wins against one.

use noughts_engine::Level;

use super::view::RoomView;
use crate::files::{Home, Preferences};

const WINS_TO_MOVE_UP: u32 = 3;

/// Counts a game that has just ended, and suggests the next level if the player has earned that.
pub fn note_result(home: &Home, room: &RoomView) -> Option<String> {
    let (variant, result) = (room.variant()?, room.state.position.result.as_ref()?);
    let level = Level::parse_for(room.opponent()?.id.computer_level()?, variant).ok()?;
    if !room.state.counted || result.winner != room.own_seat() {
        return None;
    }
    let key = |level: Level| format!("{variant}/{level}");
    let next = *Level::of(variant).iter().skip_while(|&&each| each != level).nth(1)?;
    let count = |preferences: &mut Preferences| {
        let wins = preferences.wins_by_level.entry(key(level)).or_default();
        *wins = wins.saturating_add(1);
        (*wins, preferences.wins_by_level.contains_key(&key(next)))
    };
    let (wins, has_beaten_next) = home.update(count).ok()?;
    (wins >= WINS_TO_MOVE_UP && !has_beaten_next).then(|| {
        format!("That is {wins} wins against {level}. Try {next}: choose it in the menu, or use --computer {next}.")
    })
}
