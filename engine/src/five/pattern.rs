//! What a stone on an empty point would make: a [`Pattern`] on each line, and a [`Threat`] on all four together.

use std::sync::OnceLock;

/// How far along a line a pattern looks. Four cells would do but for overlines.
pub(super) const REACH: usize = 5;
/// A line's key has a base-3 digit for each cell but the middle one.
const KEYS: usize = 3usize.pow(2 * REACH as u32);
pub(super) const OWN: u16 = 1;
pub(super) const BLOCKED: u16 = 2;

/// The value of the digit for the cell this many steps from the middle.
pub(super) const fn place_value(steps: isize) -> u16 {
    let digit = if steps < 0 { steps + REACH as isize } else { steps + REACH as isize - 1 };
    3u16.pow(digit as u32)
}

/// An open pattern can become an open four; a closed one only a four with one way to five.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    ClosedFour,
    OpenFour,
    Five,
    /// For renju's first player: an overline, or two fours on this line.
    Foul,
}

impl Pattern {
    #[rustfmt::skip]
    pub const ALL: [Pattern; 14] = {
        use Pattern::*;
        [Dead, ClosedOne, OpenOne, ClosedTwo, OpenTwo, WideTwo, WidestTwo, ClosedThree, OpenThree, WideThree,
         ClosedFour, OpenFour, Five, Foul]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, Pattern::OpenThree | Pattern::WideThree)
    }

    fn is_open_two(self) -> bool {
        matches!(self, Pattern::OpenTwo | Pattern::WideTwo | Pattern::WidestTwo)
    }
}

/// The four lines' patterns taken together, weakest first. "Plus" is a closed three or an open two on another line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Two,
    ClosedThree,
    TwoTwos,
    ClosedThreePlus,
    Three,
    ThreePlus,
    TwoThrees,
    Four,
    FourPlus,
    FourThree,
    /// Also two fours: either way there are two points for five.
    OpenFour,
    Five,
}

pub(super) const THREATS: usize = Threat::Five as usize + 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Legality {
    #[default]
    Allowed,
    /// Two threes by their shapes. Only trying to extend them tells whether they count.
    Doubtful,
    Forbidden,
}

/// What the search wants to know about a point's four patterns.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Prospect {
    pub threat: Threat,
    pub legality: Legality,
    /// Whether a line here has four stones, allowed or not. Only such points can stop an open three.
    pub touches_four: bool,
    /// For ordering moves.
    pub appeal: u8,
}

pub(super) struct Tables {
    /// By a line's key.
    pub patterns: Vec<Pattern>,
    /// By four patterns, a nibble each.
    pub prospects: Vec<Prospect>,
}

/// What six or more in a row does for a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overline {
    Wins,
    Idle,
    /// For renju's first player, who may not make two fours or two threes either.
    Forbidden,
}

impl Tables {
    pub fn of(overline: Overline) -> &'static Tables {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        TABLES[overline as usize].get_or_init(|| Tables::build(overline))
    }

    fn build(overline: Overline) -> Tables {
        let mut patterns = vec![Pattern::Dead; KEYS];
        // Adding a stone raises the key, so what a line can become is known before the line itself.
        for key in (0..KEYS).rev() {
            patterns[key] = classify(key as u16, overline, &patterns);
        }
        let prospect_of = |packed: usize| {
            let lines = [0, 4, 8, 12].map(|shift| Pattern::ALL.get(packed >> shift & 15).copied());
            combine(lines.map(|pattern| pattern.unwrap_or(Pattern::Dead)), overline == Overline::Forbidden)
        };
        Tables { patterns, prospects: (0..1 << 16).map(prospect_of).collect() }
    }
}

fn classify(key: u16, overline: Overline, known: &[Pattern]) -> Pattern {
    use Pattern::*;
    let cell = |steps: isize| key / place_value(steps) % 3;
    let reach = |sign: isize| (1..=REACH as isize).take_while(|steps| cell(sign * steps) == OWN).count();
    let run = reach(-1) + 1 + reach(1);
    match (run, overline) {
        (5, _) | (6.., Overline::Wins) => return Five,
        (6.., Overline::Idle) => return Dead,
        (6.., Overline::Forbidden) => return Foul,
        _ => {}
    }
    let mut ways = [0; Pattern::ALL.len()];
    for steps in (-4..=4).filter(|&steps| steps != 0 && cell(steps) == 0) {
        ways[known[usize::from(key + OWN * place_value(steps))] as usize] += 1;
    }
    let to = |patterns: &[Pattern]| patterns.iter().map(|&pattern| ways[pattern as usize]).sum::<u8>();
    match (to(&[Five]), to(&[OpenFour]), to(&[ClosedFour]), to(&[OpenThree, WideThree])) {
        (2.., ..) if overline == Overline::Forbidden && run != 4 => Foul,
        (2.., ..) => OpenFour,
        (1, ..) => ClosedFour,
        (_, 2.., ..) => WideThree,
        (_, 1, ..) => OpenThree,
        (_, _, 1.., _) => ClosedThree,
        (.., 4..) => WidestTwo,
        (.., 3) => WideTwo,
        (.., 1..) => OpenTwo,
        _ if to(&[ClosedThree]) > 0 => ClosedTwo,
        _ if to(&[OpenTwo, WideTwo, WidestTwo]) > 0 => OpenOne,
        _ if to(&[ClosedTwo]) > 0 => ClosedOne,
        _ => Dead,
    }
}

fn combine(lines: [Pattern; 4], restricted: bool) -> Prospect {
    let count = |wanted: fn(Pattern) -> bool| lines.into_iter().filter(|&pattern| wanted(pattern)).count();
    let fours = count(|pattern| matches!(pattern, Pattern::ClosedFour | Pattern::OpenFour));
    let threes = count(Pattern::is_open_three);
    let closed_threes = count(|pattern| pattern == Pattern::ClosedThree);
    let makings = closed_threes + count(Pattern::is_open_two);
    let five = lines.contains(&Pattern::Five);
    let legality = match () {
        () if five || !restricted => Legality::Allowed,
        () if fours >= 2 || lines.contains(&Pattern::Foul) => Legality::Forbidden,
        () if threes >= 2 => Legality::Doubtful,
        () => Legality::Allowed,
    };
    let threat = match (legality, fours, threes, closed_threes, makings) {
        _ if five => Threat::Five,
        (Legality::Forbidden, ..) => Threat::None,
        // Underrated, so that no shortcut counts on a point that may be forbidden.
        (Legality::Doubtful, 1.., ..) => Threat::Four,
        (Legality::Doubtful, ..) => Threat::Two,
        _ if fours >= 2 || lines.contains(&Pattern::OpenFour) => Threat::OpenFour,
        (_, 1, 1.., ..) => Threat::FourThree,
        (_, 1, _, _, 1..) => Threat::FourPlus,
        (_, 1, ..) => Threat::Four,
        (_, _, 2.., ..) => Threat::TwoThrees,
        (_, _, 1, _, 1..) => Threat::ThreePlus,
        (_, _, 1, ..) => Threat::Three,
        (.., 1.., 2..) => Threat::ClosedThreePlus,
        (.., 2..) => Threat::TwoTwos,
        (.., 1, _) => Threat::ClosedThree,
        (.., 1) => Threat::Two,
        _ => Threat::None,
    };
    const LINE_APPEAL: [u8; Pattern::ALL.len()] = [0, 0, 1, 3, 6, 8, 9, 8, 14, 17, 11, 30, 30, 0];
    const THREAT_APPEAL: [u8; THREATS] = [0, 0, 0, 4, 5, 0, 8, 36, 0, 9, 60, 90, 130];
    let appeal =
        lines.iter().map(|&pattern| LINE_APPEAL[pattern as usize]).sum::<u8>() + THREAT_APPEAL[threat as usize];
    Prospect { threat, legality, touches_four: lines.iter().any(|&pattern| pattern >= Pattern::ClosedFour), appeal }
}
