//! What a stone on an empty point would make: a [`Pattern`] on each line, and a [`Threat`] on all four together.

use std::sync::OnceLock;

use super::line::{KEYS, Key, REACH};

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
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

impl Threat {
    #[rustfmt::skip]
    const ALL: [Threat; THREATS] = {
        use Threat::*;
        [None, Two, ClosedThree, TwoTwos, ClosedThreePlus, Three, ThreePlus, TwoThrees, Four, FourPlus, FourThree,
         OpenFour, Five]
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Legality {
    Allowed,
    /// Two threes by their shapes. Only trying to extend them tells whether they count.
    Doubtful,
    Forbidden,
}

/// There are 1,820 ways to draw four patterns in any order, fouls apart. Two more stand for renju's forbidden and
/// doubtful points.
pub(super) const COMBINATIONS: usize = 1822;
const FORBIDDEN: usize = 1820;
const DOUBTFUL: usize = 1821;
/// The combinations up to this one have no line of two stones.
pub(super) const LAST_BARE: usize = 14;

/// What a point's four patterns come to, packed into a word because every move rewrites dozens. The default is that
/// of a taken point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Prospect(u32);

impl Prospect {
    const TOUCHES_FOUR: u32 = 1 << 24;
    const WORTH_PLAYING: u32 = 1 << 25;
    const STRONG: u32 = 1 << 26;

    fn new(combination: usize, threat: Threat, appeal: u8, touches_four: bool) -> Prospect {
        let flags = (u32::from(touches_four) * Prospect::TOUCHES_FOUR)
            | (u32::from(touches_four || threat >= Threat::Two) * Prospect::WORTH_PLAYING)
            | (u32::from(touches_four || threat >= Threat::TwoThrees) * Prospect::STRONG);
        Prospect(combination as u32 | (threat as u32) << 12 | u32::from(appeal) << 16 | flags)
    }

    /// The four patterns, whichever line each is on, as a number below [`COMBINATIONS`].
    pub fn combination(self) -> usize {
        self.0 as usize & 0xfff
    }

    pub fn threat(self) -> Threat {
        Threat::ALL[(self.0 as usize >> 12 & 15).min(THREATS - 1)]
    }

    /// A rough measure of the point. Puzzles are found with it, so a change would give every seed another puzzle.
    pub fn appeal(self) -> u8 {
        (self.0 >> 16) as u8
    }

    pub fn legality(self) -> Legality {
        match self.combination() {
            FORBIDDEN => Legality::Forbidden,
            DOUBTFUL => Legality::Doubtful,
            _ => Legality::Allowed,
        }
    }

    /// Whether a line here has four stones, allowed or not. Only such points can stop an open three.
    pub fn touches_four(self) -> bool {
        self.0 & Prospect::TOUCHES_FOUR != 0
    }

    /// Whether any of these makes at least an open two or a closed three.
    pub fn any_worth_playing(prospects: [Prospect; 2]) -> bool {
        (prospects[0].0 | prospects[1].0) & Prospect::WORTH_PLAYING != 0
    }

    /// Whether any of these makes two threes, or touches a four.
    pub fn any_strong(prospects: [Prospect; 2]) -> bool {
        (prospects[0].0 | prospects[1].0) & Prospect::STRONG != 0
    }
}

/// Four lines' patterns, a nibble each.
pub(super) type Patterns = u16;

pub(super) fn unpack(patterns: Patterns) -> [Pattern; 4] {
    [0, 4, 8, 12].map(|shift| Pattern::ALL.get(usize::from(patterns >> shift & 15)).copied().unwrap_or(Pattern::Dead))
}

pub(super) struct Tables {
    /// By a line's [`Key`].
    pub patterns: [Pattern; KEYS],
    /// By [`Patterns`].
    pub prospects: Box<[Prospect; 1 << 16]>,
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
        let mut patterns = [Pattern::Dead; KEYS];
        // Adding a stone raises the key, so what a line can become is known before the line itself.
        for key in (0..KEYS).rev() {
            patterns[key] = classify(Key(key), overline, &patterns);
        }
        let prospects = (0..=Patterns::MAX).map(|packed| combine(unpack(packed), overline == Overline::Forbidden));
        Tables { patterns, prospects: prospects.collect::<Vec<_>>().try_into().expect("one for each u16") }
    }
}

fn classify(key: Key, overline: Overline, known: &[Pattern]) -> Pattern {
    use Pattern::*;
    let reach = |sign: isize| (1..=REACH as isize).take_while(|steps| key.has_stone(sign * steps)).count();
    let run = reach(-1) + 1 + reach(1);
    match (run, overline) {
        (5, _) | (6.., Overline::Wins) => return Five,
        (6.., Overline::Idle) => return Dead,
        (6.., Overline::Forbidden) => return Foul,
        _ => {}
    }
    let mut ways = [0; Pattern::ALL.len()];
    for grown in (-4..=4).filter_map(|steps| key.with_stone(steps)) {
        ways[known[grown.0] as usize] += 1;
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
    let combination = match legality {
        Legality::Allowed => rank(lines),
        Legality::Doubtful => DOUBTFUL,
        Legality::Forbidden => FORBIDDEN,
    };
    Prospect::new(combination, threat, appeal, lines.iter().any(|&pattern| pattern >= Pattern::ClosedFour))
}

/// Numbers four patterns regardless of their order, by the combinatorial number system.
fn rank(lines: [Pattern; 4]) -> usize {
    let mut numbers = lines.map(|pattern| if pattern == Pattern::Foul { 0 } else { pattern as usize });
    numbers.sort_unstable();
    let [a, b, c, d] = numbers;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}
