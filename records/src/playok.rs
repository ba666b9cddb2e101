//! PlayOK's openings. Its two columns are seats, and a turn may hold a choice of colour or nothing at all.

use noughts_rules::Move;

use crate::error::Error;
use crate::record::{Entry, Place};
use crate::words::Colour;

/// Colours are chosen after three stones, or after five.
const LONGEST_OPENING: usize = 5;
/// How many stones stand before renju's offered fifth moves.
const BEFORE_OFFERS: usize = 4;

/// What a list holds, in its order.
pub(crate) enum Item {
    /// The number before a pair of turns, or before each turn.
    Numbering(usize),
    /// A move, or the fault that ends the list.
    Entry(Entry),
    Choice(Place, Colour),
    /// `--`, a turn without a stone.
    Skip,
}

/// A list's moves, and what its opening says about the game.
pub(crate) struct Played {
    pub entries: Vec<Entry>,
    /// Whether the second seat ended up with the black stones.
    pub is_swapped: bool,
    /// Whether one seat placed the first stones alone, as in renju.
    pub opens_like_renju: bool,
    /// Whether Black offered two fifth moves, which happens only in renju.
    pub has_offers: bool,
}

/// Takes the choices and offers out of a list. `is_tagged` says that its tags are PlayOK's.
pub(crate) fn resolve(items: Vec<Item>, is_tagged: bool) -> Played {
    let mut played = Played { entries: Vec::new(), is_swapped: false, opens_like_renju: false, has_offers: false };
    // The turn of each entry, counted from 0, so that even turns are the first seat's.
    let mut turns: Vec<usize> = Vec::new();
    let (mut turn, mut fits_numbering) = (0, true);
    let mut last_choice: Option<usize> = None;
    let mut has_labels = false;
    for item in items {
        match item {
            Item::Numbering(number) => {
                fits_numbering = number == turn + 1 || (turn % 2 == 0 && number == turn / 2 + 1);
                continue;
            }
            // A colour this early is no choice: the list labels its moves, as in "Black h8, White i9".
            Item::Choice(..) if has_labels || turns.len() < 2 => has_labels = true,
            Item::Choice(place, _) if turns.len() > LONGEST_OPENING => {
                played.entries.push((place, Err(Error::new("a colour is chosen after the opening is over."))));
                break;
            }
            Item::Choice(place, _) if !fits_numbering => {
                let cause = "it isn't clear who chose the colour; write -- for each turn without a stone.";
                played.entries.push((place, Err(Error::new(cause))));
                break;
            }
            Item::Choice(_, colour) => {
                played.is_swapped = (turn % 2 == 0) != (colour == Colour::Black);
                last_choice = Some(turn);
            }
            Item::Entry(entry) => {
                played.entries.push(entry);
                turns.push(turn);
            }
            Item::Skip => {}
        }
        turn += 1;
    }
    // In any other list, dashes only part the moves.
    if last_choice.is_some() || is_tagged {
        played.opens_like_renju = turns.starts_with(&[0, 2]);
        if let Some(&[one, other]) = turns.get(BEFORE_OFFERS..BEFORE_OFFERS + 2) {
            let is_one_seat = other == one + 2 && last_choice.is_none_or(|choice| choice < one);
            played.has_offers = take_offers(&mut played.entries, is_one_seat, played.opens_like_renju);
        }
    }
    played
}

/// Removes two offered fifth moves, which leaves the one that White then named. Says whether there were any.
fn take_offers(entries: &mut Vec<Entry>, is_one_seat: bool, opens_like_renju: bool) -> bool {
    let stone = |index: usize| -> Option<Move> { entries.get(BEFORE_OFFERS + index)?.1.as_ref().ok().copied() };
    let (Some(one), Some(other), named) = (stone(0), stone(1), stone(2)) else { return false };
    let names_an_offer = named == Some(one) || named == Some(other);
    // Any two of these signs make an offer. One alone may be a slip, which the moves will then show.
    if [is_one_seat, opens_like_renju, names_an_offer].into_iter().filter(|&sign| sign).count() < 2 {
        return false;
    }
    entries.drain(BEFORE_OFFERS..BEFORE_OFFERS + 2);
    if let Some(named) = named.filter(|_| !names_an_offer) {
        let cause = format!("{named} isn't one of the offered fifth moves, {one} and {other}.");
        entries[BEFORE_OFFERS].1 = Err(Error::new(cause));
    }
    true
}
