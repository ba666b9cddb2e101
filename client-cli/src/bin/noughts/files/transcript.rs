//! Reads a game from a file: a saved JSON record, a Gomocup `.psq`, or a list of moves as people write them.

use anyhow::{Context, Result, anyhow, bail, ensure};
use noughts_protocol::{GameResult, Name, Player};
use noughts_rules::{Game, Move, Outcome, PerSeat, Seat, Shape, Variant};
use serde::Deserialize;

pub const MAX_BYTES: u64 = 1 << 20;
/// Of the JSON that `noughts replay --json` writes.
pub const VERSION: u32 = 1;

/// A game as far as it could be played.
pub struct Transcript {
    pub game: Game,
    pub names: Option<PerSeat<Name>>,
    /// What the moves alone don't show, such as a resignation.
    pub result: Option<GameResult>,
    /// Where and why the reading stopped early.
    pub problem: Option<String>,
}

/// A move, or why there is none, and where in the file.
type Entry = (String, Result<Move>);

pub fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Transcript> {
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than 1 MiB, which no game is");
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.trim_start().starts_with('{') {
        return json(&text);
    }
    let lines =
        (1..).zip(text.lines()).map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()));
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| fields(line).next().is_some()).collect();
    let is_psq = |&(_, line): &(usize, &str)| psq_size(line).is_some() || psq_point(line).is_some();
    let first_data = lines.iter().find(|line| is_psq(line) || words(line.1).any(|word| moves_in(word).is_some()));
    if first_data.is_some_and(is_psq) { psq(&lines, variant) } else { list(&lines, variant) }
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

fn play_through(mut game: Game, entries: impl IntoIterator<Item = Entry>) -> Transcript {
    let problem = entries.into_iter().find_map(|(place, entry)| {
        let played = entry.and_then(|next| {
            let ended_in_overline = matches!(game.outcome(), Some(Outcome::Line { line, .. }) if line.len() > 5);
            let hint = if ended_in_overline {
                " Six in a row wins here; the record may follow a rule of exactly five."
            } else {
                ""
            };
            game.play(next).map_err(|refusal| anyhow!("{next} can't be played. {refusal}{hint}"))
        });
        played.err().map(|cause| format!("{place}: {cause}"))
    });
    Transcript { game, names: None, result: None, problem }
}

fn sized(variant: Variant, first: Seat, size: u8) -> Result<Game> {
    Game::with_size(variant, first, size)
        .with_context(|| format!("{} can't be played on {size}x{size}", variant.name()))
}

fn json(text: &str) -> Result<Transcript> {
    #[derive(Deserialize)]
    struct Version {
        version: Option<u32>,
    }
    #[derive(Deserialize)]
    struct Saved {
        variant: String,
        size: Option<u8>,
        first: Seat,
        moves: Vec<String>,
        players: Option<PerSeat<Player>>,
        result: Option<GameResult>,
    }
    let version =
        serde_json::from_str::<Version>(text).context("it isn't one game's record")?.version.unwrap_or(VERSION);
    ensure!(version <= VERSION, "it was written by a newer noughts (format {version})");
    let saved: Saved = serde_json::from_str(text).context("it isn't a game's record")?;
    let variant: Variant = saved.variant.parse()?;
    let game = sized(variant, saved.first, saved.size.unwrap_or(variant.shape().size()))?;
    let entries = (1..)
        .zip(&saved.moves)
        .map(|(number, text)| (format!("move {number}"), text.parse().map_err(|_| not_a_move(text))));
    let mut transcript = play_through(game, entries);
    transcript.names = saved.players.map(|PerSeat { x, o }| PerSeat { x: x.name, o: o.name });
    transcript.result = saved.result.filter(|_| transcript.problem.is_none());
    Ok(transcript)
}

/// Cells of a line that may have been through a spreadsheet.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'[]\u{200b}\u{1a}\0".contains(c)).filter(|field| !field.is_empty())
}

fn psq_size(line: &str) -> Option<&str> {
    let mut fields = fields(line);
    fields.next().filter(|word| word.eq_ignore_ascii_case("piskvorky")).and(fields.next())
}

/// `x,y`, and perhaps a time. The trailer's `2,Renju` is not one.
fn psq_point(line: &str) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = fields(line).map(str::parse).collect::<Result<_, _>>().ok()?;
    if let [x, y] | [x, y, _] = numbers[..] { Some((x, y)) } else { None }
}

fn psq(lines: &[(usize, &str)], variant: Option<Variant>) -> Result<Transcript> {
    let is_point = |(_, line): &(usize, &str)| psq_point(line).is_some();
    let (header, rest) = lines.split_at(lines.iter().position(is_point).context("it holds no moves")?);
    // The trailer is whatever follows the last move. Anything else among the moves is damage.
    let (body, trailer) = rest.split_at(rest.iter().rposition(is_point).map_or(0, |last| last + 1));
    let stated = header.iter().find_map(|(_, line)| psq_size(line)).map(|text| {
        let square = text.split_once(['x', 'X']).filter(|(width, height)| width == height);
        square
            .and_then(|(width, _)| width.parse().ok())
            .with_context(|| format!("its board, {text}, isn't a square one"))
    });
    let needs_20 = || body.iter().filter_map(|(_, line)| psq_point(line)).any(|(x, y)| (16..=20).contains(&x.max(y)));
    let size: u8 = stated.transpose()?.unwrap_or_else(|| if needs_20() { 20 } else { 15 });
    let says_renju =
        trailer.iter().any(|(_, line)| fields(line).skip(1).any(|word| word.eq_ignore_ascii_case("renju")));
    let game = sized(variant.unwrap_or(if says_renju { Variant::Renju } else { Variant::Gomoku }), Seat::X, size)?;
    let shape = game.shape();
    // A line that starts as a move does, right where the moves end, was cut short or garbled.
    let garbled = trailer
        .first()
        .filter(|(_, line)| line.starts_with(|c: char| c.is_ascii_digit()) && line.matches(',').count() >= 2);
    Ok(play_through(
        game,
        body.iter().chain(garbled).map(|&(number, line)| (format!("line {number}"), psq_move(line, shape))),
    ))
}

fn psq_move(line: &str, shape: Shape) -> Result<Move> {
    let (x, y) = psq_point(line).ok_or_else(|| not_a_move(line))?;
    // From 1, with y from the top.
    let from_zero = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
    let cell = from_zero(x)
        .zip(from_zero(y))
        .and_then(|(column, down)| shape.cell(column, (shape.size() - 1).checked_sub(down)?, 0));
    cell.map(Move::Place).with_context(|| format!("{x},{y} is off the board."))
}

/// A line's words, without move numbers or a result.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = fields(line)
        .filter(|field| !["1-0", "0-1", "1/2-1/2", "*"].contains(field))
        .flat_map(|field| field.split(['.', ':', ')', '(', '-']));
    parts.filter(|part| !part.bytes().all(|byte| byte.is_ascii_digit()))
}

/// One move, or several run together, as renju players write them: `h8i9j10`.
fn moves_in(word: &str) -> Option<Vec<Move>> {
    if let Ok(single) = word.parse() {
        return Some(vec![single]);
    }
    let starts: Vec<usize> =
        word.match_indices(|c: char| !c.is_ascii_digit()).map(|(at, _)| at).chain([word.len()]).collect();
    let moves = starts.windows(2).map(|pair| word[pair[0]..pair[1]].parse().ok());
    if starts[0] == 0 { moves.collect() } else { None }
}

fn list(lines: &[(usize, &str)], variant: Option<Variant>) -> Result<Transcript> {
    // Lines before the first that holds a move are a title.
    let body = lines.iter().skip_while(|(_, line)| !words(line).any(|word| moves_in(word).is_some()));
    let mut entries: Vec<Entry> = Vec::new();
    for (number, word) in body.flat_map(|&(number, line)| words(line).map(move |word| (number, word))) {
        let place = format!("line {number}");
        match moves_in(word) {
            Some(moves) => entries.extend(moves.into_iter().map(|next| (place.clone(), Ok(next)))),
            None => entries.push((place, Err(not_a_move(word)))),
        }
    }
    ensure!(!entries.is_empty(), "it holds no moves; write them as a1 b2 c3, or as a .psq file does");
    let moves: Vec<Move> = entries.iter().map_while(|(_, entry)| entry.as_ref().ok().copied()).collect();
    let variant = variant.map_or_else(|| likeliest_variant(&moves), Ok)?;
    let widest = moves.iter().map(|&next| extent(next)).max().unwrap_or(0);
    let size = if variant.shape().size() == 15 && (16..=20).contains(&widest) { 20 } else { variant.shape().size() };
    Ok(play_through(sized(variant, Seat::X, size)?, entries))
}

fn extent(played: Move) -> u8 {
    played.cell().map_or(0, |cell| cell.column().max(cell.row()) + 1)
}

/// By the opening moves, so that one mistyped square later on doesn't change the game.
fn likeliest_variant(moves: &[Move]) -> Result<Variant> {
    Ok(match moves {
        [Move::PlaceMark(..), ..] => Variant::Crazy,
        [Move::Place(cell), ..] if Variant::Cube.shape().contains(*cell) => Variant::Cube,
        _ if moves.contains(&Move::Pass) => Variant::Renju,
        _ => match moves.iter().take(6).map(|&played| extent(played)).max() {
            None | Some(..=3) => Variant::Infinite,
            Some(4) if moves.iter().all(|&played| extent(played) <= 4) => {
                bail!("its moves fit several 4x4 games; say which with --variant")
            }
            Some(_) => Variant::Gomoku,
        },
    })
}

fn not_a_move(text: &str) -> anyhow::Error {
    anyhow!("{:?} isn't a move.", text.chars().take(24).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(bytes: impl AsRef<[u8]>) -> String {
        let Transcript { game, problem, .. } = read(bytes.as_ref(), None).unwrap();
        let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
        format!(
            "{} {} {}{}",
            game.variant(),
            game.shape().size(),
            moves.join(" "),
            problem.map(|p| format!(" | {p}")).unwrap_or_default()
        )
    }

    #[test]
    fn lists_are_read_as_people_save_them() {
        for text in [
            "h8 i9 j10",
            "\u{feff}H8,I9,J10\r\n",
            "1. h8 i9\r\r2. j10 1-0",
            "My game, 2 May\n\n1.h8\n2) i9\n3: j10 # the best move\n",
            "move;square\n1;\"h8\"\n2;\"i9\"\n;\n3\tj10\n",
            "h8i9j10",
            "h8-i9-j10",
        ] {
            assert_eq!(summary(text), "gomoku 15 h8 i9 j10", "{text:?}");
        }
        let utf16: Vec<u8> = "\u{feff}a1 b2".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(summary(utf16), "infinite 3 a1 b2");
        assert_eq!(summary("1. 2b2 1a1"), "cube 3 2b2 1a1");
        assert_eq!(summary("a1=x B2=O"), "crazy 4 a1=x b2=o");
    }

    #[test]
    fn psq_counts_from_the_top_and_its_trailer_is_no_move() {
        assert_eq!(summary("Piskvorky 20x20, 11:11, 0\r\n1,1,5\r\n20,20\r\nA.zip\r\n-1\r\n"), "gomoku 20 a20 t1");
        assert_eq!(summary("Piskvorky 15x15, 11:11, 0\n8,9,0\n\n9,8,0\nA.zip\nB.zip\n-1\n2,Renju"), "renju 15 h7 i8");
        assert_eq!(summary("8,9,0\n9,8,0"), "gomoku 15 h7 i8");
    }

    #[test]
    fn a_fault_keeps_the_game_so_far_and_names_its_line() {
        assert_eq!(
            summary("a1\n\nb2\nb2\nc3"),
            "infinite 3 a1 b2 | line 4: b2 can't be played. b2 is taken; choose an empty square."
        );
        assert_eq!(summary("a1\nb\x1b2\nc3"), "infinite 3 a1 | line 2: \"b\\u{1b}2\" isn't a move.");
        assert_eq!(summary("8,8,0\n8,x,0\n9,9,0"), "gomoku 15 h8 | line 2: \"8,x,0\" isn't a move.");
        assert_eq!(summary("8,8,0\n0,99,0"), "gomoku 15 h8 | line 2: 0,99 is off the board.");
    }

    #[test]
    fn what_is_no_game_says_why() {
        let newer = r#"{"version":2,"moves":7}"#;
        let huge = "a1 ".repeat(400_000);
        for (text, cause) in [
            ("", "no moves"),
            ("a1 d4", "--variant"),
            (newer, "newer"),
            (&huge, "1 MiB"),
            ("Piskvorky 9x8\n1,1", "9x8"),
        ] {
            assert!(read(text.as_bytes(), None).err().unwrap().to_string().contains(cause), "{cause}");
        }
    }
}
