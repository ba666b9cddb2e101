//! Smart Game Format: the main line of a file's one game.

use noughts_rules::{Move, Seat, Shape, Variant};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SimpleText};

use crate::error::{Error, Result, quoted};
use crate::record::{Place, Record};
use crate::{board, ending};

/// The parser's tree is dropped by recursion, so a longer chain of nodes could overflow the stack.
const MAX_NODES: usize = 3000;
const GO: i64 = 1;
const GOMOKU: i64 = 4;
/// `RU`, as Gomocup numbers and names the rules.
const RULES: [(&str, &str, Variant); 3] =
    [("0", "freestyle", Variant::Gomoku), ("1", "standard", Variant::GomokuExact), ("4", "renju", Variant::Renju)];
/// A property of our own: `FM[O]` says that the first mover had the mark O.
const FIRST_MARK: &str = "FM";

type Node = SgfNode<Prop>;

/// The text from the line on which a game tree opens, if one does.
pub(crate) fn find(text: &str) -> Option<&str> {
    let (start, _) = text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    let tree = &text[start..];
    tree.contains('[').then(|| tree.trim_end_matches(['\0', '\u{1a}']))
}

pub(crate) fn read(text: &str, given: Option<Variant>) -> Result<Record> {
    let collection = parse(text)?;
    let root = match collection.children.as_slice() {
        [root] => root,
        games => return Err(Error::new(format!("it holds {} games; save one in a file of its own", games.len()))),
    };
    let size = size(root)?;
    let moves = main_line(root)?;
    let has_pass = moves.iter().any(|&(_, point)| is_pass(point, size));
    let variant = match given {
        Some(variant) => variant,
        None => board::variant_on(rule(root, has_pass)?, size),
    };
    let white_starts = matches!(moves.first(), Some(('W', _)));
    if white_starts && variant.is_renju() {
        return Err(Error::new("White moves first in it, which renju doesn't allow"));
    }
    let o_starts = matches!(root.get_property(FIRST_MARK), Some(Prop::Unknown(_, values)) if values == &["O"]);
    let game = board::empty(variant, if o_starts || white_starts { Seat::O } else { Seat::X }, size)?;
    let shape = game.shape();
    let entries = moves.iter().enumerate().map(|(index, &(colour, point))| {
        let is_in_turn = index == 0 || moves[index - 1].0 != colour;
        let entry =
            if is_in_turn { stone(point, shape) } else { Err(Error::new(format!("{colour} moves twice in a row."))) };
        (Place::Move(index + 1), entry)
    });
    let record = Record::played(game, entries);
    let [black, white, result] = ["PB", "PW", "RE"].map(|identifier| text_of(root, identifier));
    // Everywhere else, Black means whoever moved first.
    Ok(if white_starts { record.between(white, black) } else { ending::add(record.between(black, white), result) })
}

/// A node whose children are the file's games.
fn parse(text: &str) -> Result<Node> {
    if text.matches(';').count() > MAX_NODES {
        return Err(Error::new(format!("its SGF has more than {MAX_NODES} nodes; save one line of play by itself")));
    }
    // Under a root of ours, points stay text even where a renju program calls its game Go.
    let trees = sgf_parse::parse(&format!("(;GM[{GOMOKU}]{text})"));
    match <[GameTree; 1]>::try_from(
        trees.map_err(|cause| Error::new(format!("its SGF is damaged or cut short: {cause}")))?,
    ) {
        Ok([GameTree::Unknown(collection)]) => Ok(collection),
        _ => Err(Error::new("its SGF closes a bracket that it didn't open")),
    }
}

fn size(root: &Node) -> Result<i64> {
    let size = match root.get_property("SZ") {
        Some(&Prop::SZ((width, height))) => Some(board::square(width.into(), height.into())?),
        Some(_) => return Err(Error::new("its SZ isn't a board's size")),
        None => None,
    };
    // Some renju programs write Go's number, on a board that Go isn't played on, and without a komi.
    let may_be_renju = size == Some(15)
        && !matches!(root.get_property("KM"), Some(Prop::Unknown(_, komi)) if komi.iter().any(|komi| komi.parse() != Ok(0.0)));
    match root.get_property("GM") {
        Some(Prop::GM(GOMOKU)) => Ok(size.unwrap_or(15)),
        Some(Prop::GM(GO)) | None if may_be_renju => Ok(15),
        Some(Prop::GM(GO)) | None => Err(Error::new("it is a game of Go; gomoku and renju have GM[4]")),
        Some(_) => Err(Error::new("its GM names another game; gomoku and renju have GM[4]")),
    }
}

fn rule(root: &Node, has_pass: bool) -> Result<Variant> {
    let Some(text) = text_of(root, "RU").filter(|text| !text.is_empty()) else {
        return Ok(if has_pass { Variant::Renju } else { Variant::Gomoku });
    };
    match RULES.iter().find(|(number, name, _)| text == *number || text.eq_ignore_ascii_case(name)) {
        Some(&(.., rule)) => Ok(rule),
        None => Err(Error::new(format!("its rule, RU {}, is unknown; say which with --variant", quoted(text)))),
    }
}

/// Each move's colour and point.
fn main_line(root: &Node) -> Result<Vec<(char, &str)>> {
    let mut moves = Vec::new();
    for property in root.main_variation().flat_map(Node::properties) {
        match property {
            Prop::B(point) => moves.push(('B', point.trim())),
            Prop::W(point) => moves.push(('W', point.trim())),
            Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => {
                return Err(Error::new("it sets stones up (AB, AW or AE), so it has no order of play"));
            }
            // The parser takes a move that has lost a bracket, or its capital, for an unknown property.
            Prop::Invalid(name, _) | Prop::Unknown(name, _) if name.chars().all(|c| "ABW".contains(c)) => {
                return Err(Error::new(format!("its SGF is damaged after move {}", moves.len())));
            }
            _ => {}
        }
    }
    Ok(moves)
}

fn is_pass(point: &str, size: i64) -> bool {
    point.is_empty() || (point == "tt" && size <= 19)
}

fn stone(point: &str, shape: Shape) -> Result<Move> {
    match *point.as_bytes() {
        _ if is_pass(point, shape.size().into()) => Ok(Move::Pass),
        [column @ b'a'..=b'z', down @ b'a'..=b'z'] => {
            board::stone(shape, (column - b'a').into(), (down - b'a').into(), 0)
                .map_err(|_| Error::new(format!("[{point}] is off the board.")))
        }
        _ => Err(Error::not_a_move(point)),
    }
}

fn text_of<'a>(root: &'a Node, identifier: &str) -> Option<&'a str> {
    match root.get_property(identifier)? {
        Prop::PB(value) | Prop::PW(value) | Prop::RE(value) | Prop::RU(value) => Some(value.text.trim()),
        _ => None,
    }
}

pub(crate) fn write(record: &Record) -> Result<String> {
    let (variant, shape) = (record.game.variant(), record.game.shape());
    let Some((rule, ..)) = RULES.iter().find(|&&(.., rule)| board::rule_of(variant) == Some(rule)) else {
        return Err(Error::new(format!("sgf holds only five in a row; write {variant} as a list")));
    };
    let mut text = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{}]RU[{rule}]", shape.size());
    if record.game.first() == Seat::O {
        text += &format!("{FIRST_MARK}[O]");
    }
    if let Some(names) = record.black_and_white() {
        let [black, white] = names.map(|name| SimpleText { text: name.to_string() });
        text += &format!("{}{}", Prop::PB(black), Prop::PW(white));
    }
    if let Some(result) = ending::write(record) {
        text += &format!("RE[{result}]");
    }
    text.push('\n');
    for (played, colour) in record.game.moves().iter().zip(['B', 'W'].iter().cycle()) {
        let point = played.cell().map(|cell| board::from_top_left(shape, cell));
        let letters: String =
            point.iter().flat_map(|&(column, down)| [column, down]).map(|at| char::from(b'a' + at)).collect();
        text += &format!(";{colour}[{letters}]");
    }
    Ok(text + ")\n")
}
