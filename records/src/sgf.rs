//! Smart Game Format: the main line of a file's one game.

use noughts_rules::{Move, Opening, Seat, Shape, Variant};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SimpleText};

use crate::board;
use crate::ending::{self, Claims};
use crate::error::{Error, Result, quoted};
use crate::record::{Place, Record};
use crate::rule_names::rule_named;
use crate::stated::Stated;

/// The parser's tree is dropped by recursion, so a longer chain of nodes could overflow the stack.
const MAX_NODES: usize = 3000;
const GO: i64 = 1;
const GOMOKU: i64 = 4;
/// `RU`, as Gomocup numbers the rules.
const RULES: [(&str, Variant); 3] = [("0", Variant::Gomoku), ("1", Variant::GomokuExact), ("4", Variant::Renju)];
/// A property of our own, for a reason that `RE` can't give: `TERM[expired]`.
const TERMINATION: &str = "TERM";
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
    let stated_size = size(root)?;
    if given.is_none() {
        check_game(root, stated_size)?;
    }
    let size = stated_size.unwrap_or(given.unwrap_or(Variant::Gomoku).shape().size().into());
    let moves = main_line(root)?;
    let has_pass = moves.iter().any(|&(_, point)| is_pass(point, size));
    let stated = if given.is_some() { given } else { rule(root)?.map(|rule| board::variant_on(rule, size)) };
    let variant = stated.unwrap_or(board::variant_on(if has_pass { Variant::Renju } else { Variant::Gomoku }, size));
    let white_starts = matches!(moves.first(), Some(('W', _)));
    if white_starts && variant.is_renju() {
        return Err(Error::new("White moves first in it, which renju doesn't allow"));
    }
    let o_starts = text_of(root, FIRST_MARK) == Some("O");
    let game = board::empty(variant, if o_starts || white_starts { Seat::O } else { Seat::X }, size)?;
    let shape = game.shape();
    let entries = moves.iter().enumerate().map(|(index, &(colour, point))| {
        let is_in_turn = index == 0 || moves[index - 1].0 != colour;
        let entry =
            if is_in_turn { stone(point, shape) } else { Err(Error::new(format!("{colour} moves twice in a row."))) };
        (Place::Move(index + 1), entry)
    });
    let record = Record::played(game, entries).opened_by(text_of(root, "ON"));
    let [black, white, result] = ["PB", "PW", "RE"].map(|identifier| text_of(root, identifier));
    let first = record.game.first();
    // Everywhere else, Black means whoever moved first.
    let (record, black) = if white_starts {
        (record.between(white, black), first.other())
    } else {
        (record.between(black, white), first)
    };
    let claims = Claims {
        results: result.and_then(Stated::in_field).into_iter().collect(),
        termination: text_of(root, TERMINATION),
        black,
        first_seat: black,
        is_rule_assumed: stated.is_none(),
    };
    Ok(ending::add(record, &claims))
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

fn size(root: &Node) -> Result<Option<i64>> {
    match root.get_property("SZ") {
        Some(&Prop::SZ((width, height))) => board::square(width.into(), height.into()).map(Some),
        Some(_) => Err(Error::new("its SZ isn't a board's size")),
        None => Ok(None),
    }
}

/// Refuses a file that says it holds some other game than five in a row.
fn check_game(root: &Node, size: Option<i64>) -> Result<()> {
    let names_rule = ["RU", "GM"]
        .into_iter()
        .filter_map(|identifier| text_of(root, identifier))
        .any(|name| rule_named(name).is_some());
    let has_komi = text_of(root, "KM").is_some_and(|komi| komi.parse() != Ok(0.0));
    let game = match root.get_property("GM") {
        _ if names_rule => return Ok(()),
        Some(Prop::GM(GOMOKU)) => return Ok(()),
        // Some renju programs write Go's number, on a board that Go isn't played on, and without a komi.
        Some(Prop::GM(GO)) | None if size == Some(15) && !has_komi => return Ok(()),
        Some(Prop::GM(GO)) => "its GM[1] says that it is a game of Go",
        None => "it has no GM, which makes it a game of Go",
        Some(_) => "its GM names another game",
    };
    Err(Error::new(format!("{game}; if it is five in a row, say which rule with --variant")))
}

fn rule(root: &Node) -> Result<Option<Variant>> {
    let Some(text) = text_of(root, "RU") else { return Ok(text_of(root, "GM").and_then(rule_named)) };
    let numbered = RULES.iter().find(|(number, _)| text == *number).map(|&(_, rule)| rule);
    match numbered.or_else(|| rule_named(text)) {
        None => Err(Error::new(format!("its rule, RU {}, is unknown; say which with --variant", quoted(text)))),
        known => Ok(known),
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

/// A property's text, unless it is blank. Facts about the game may stand in any node of the main line.
fn text_of<'a>(root: &'a Node, identifier: &str) -> Option<&'a str> {
    let text = match root.main_variation().find_map(|node| node.get_property(identifier))? {
        Prop::PB(value) | Prop::PW(value) | Prop::RE(value) | Prop::RU(value) | Prop::ON(value) => &value.text,
        Prop::Unknown(_, values) | Prop::Invalid(_, values) => values.first()?,
        _ => return None,
    };
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub(crate) fn write(record: &Record) -> Result<String> {
    let (variant, shape) = (record.game.variant(), record.game.shape());
    let Some((rule, _)) = RULES.iter().find(|&&(_, rule)| board::rule_of(variant) == Some(rule)) else {
        return Err(Error::new(format!("sgf holds only five in a row; write {variant} as a list")));
    };
    let mut text = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{}]RU[{rule}]", shape.size());
    if record.game.first() == Seat::O {
        text += &format!("{FIRST_MARK}[O]");
    }
    if record.opening != Opening::Free {
        text += &format!("ON[{}]", record.opening);
    }
    if let Some(names) = record.black_and_white() {
        let [black, white] = names.map(|name| SimpleText { text: name.to_string() });
        text += &format!("{}{}", Prop::PB(black), Prop::PW(white));
    }
    if let Some(written) = ending::write(record) {
        text += &format!("RE[{}]", written.result);
        text.extend(written.termination.map(|reason| format!("{TERMINATION}[{reason}]")));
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
