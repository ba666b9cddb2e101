//! A code in letters that can be read from across a room.

use noughts_protocol::RoomCode;

use super::picture::half_blocks;

/// Five rows of five dots for each character that a code can hold, a row to a base-32 digit.
#[rustfmt::skip]
const LETTERS: &[(char, &str)] = &[
    ('2', "u1egv"), ('3', "u1e1u"), ('4', "iiv22"), ('5', "vgu1u"), ('6', "eguhe"), ('7', "v1244"), ('8', "ehehe"),
    ('9', "ehf1e"), ('B', "uhuhu"), ('C', "fgggf"), ('D', "uhhhu"), ('F', "vgugg"), ('G', "fgjhf"), ('H', "hhvhh"),
    ('J', "111he"), ('K', "hisih"), ('M', "hrlhh"), ('N', "hpljh"), ('P', "uhugg"), ('Q', "ehlid"), ('R', "uhuih"),
    ('S', "fge1u"), ('T', "v4444"), ('V', "hhha4"), ('W', "hhlrh"), ('X', "ha4ah"), ('Z', "v248v"),
];

/// Three rows of half blocks.
pub fn large(code: RoomCode) -> [String; 3] {
    let dot = |character: char, row: usize, column: u32| {
        let rows = LETTERS.iter().find(|(known, _)| *known == character).map_or("", |(_, rows)| rows);
        rows.chars().nth(row).and_then(|digit| digit.to_digit(32)).is_some_and(|dots| dots << column & 16 != 0)
    };
    [0, 2, 4].map(|row| {
        let letter = |character| {
            (0..7).map(move |column| half_blocks(dot(character, row, column), dot(character, row + 1, column)))
        };
        code.spaced().chars().flat_map(letter).collect()
    })
}
