//! Every unfinished state of `infinite`, ages included, with the moves between them.
//!
//! The graph knows nothing of history. It is solved without the no-repeat rule, but only to put the
//! likeliest moves first: with the rule, a state's value depends on the way there.

use std::collections::HashMap;
use std::sync::LazyLock;

use noughts_rules::Cell;

pub(super) static GRAPH: LazyLock<Graph> = LazyLock::new(Graph::build);

/// A win in `n` plies scores this less `n`, a loss the negative, and endless play 0.
const WIN: i16 = 1000;

pub(super) fn square(cell: Cell) -> u8 {
    3 * cell.row() + cell.column()
}

pub(super) fn is_line(squares: u16) -> bool {
    [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124].contains(&squares)
}

/// The squares of the last six moves, a nibble each (counted from 1), the newest lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Recent(u32);

impl Recent {
    fn then(self, square: u8) -> Recent {
        Recent((self.0 << 4 | u32::from(square + 1)) & 0xff_ffff)
    }

    /// The squares of whoever moved last, and of the side to move.
    fn sides(self) -> [u16; 2] {
        [0, 4]
            .map(|offset| [0, 8, 16].iter().fold(0, |mask, shift| mask | (1 << (self.0 >> (offset + shift) & 15)) >> 1))
    }
}

/// A move that doesn't make a line.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u32,
    /// Numbers the position that it makes: the squares without their ages.
    pub position: u16,
    pub square: u8,
}

#[derive(Clone, Copy)]
struct Node {
    first_edge: u32,
    edges: u8,
    /// How many of the edges, from the front, leave the opponent no line to make.
    safe_edges: u8,
    can_make_line: bool,
}

pub(super) struct Graph {
    nodes: Vec<Node>,
    /// Each node's edges, best first.
    edges: Vec<Edge>,
    /// For the side to move, without the no-repeat rule.
    scores: Vec<i16>,
    pub positions: usize,
}

impl Graph {
    pub const EMPTY_BOARD: u32 = 0;

    pub fn states(&self) -> usize {
        self.nodes.len()
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        let node = self.nodes[node as usize];
        &self.edges[node.first_edge as usize..][..usize::from(node.edges)]
    }

    pub fn safe_edges(&self, node: u32) -> &[Edge] {
        let node = self.nodes[node as usize];
        &self.edges[node.first_edge as usize..][..usize::from(node.safe_edges)]
    }

    pub fn can_make_line(&self, node: u32) -> bool {
        self.nodes[node as usize].can_make_line
    }

    /// For the side that makes the move.
    pub fn score(&self, edge: &Edge) -> i16 {
        let reply = self.scores[edge.to as usize];
        -reply + reply.signum()
    }

    fn build() -> Graph {
        let mut graph = Graph::explore();
        graph.solve_without_history();
        for index in 0..graph.nodes.len() {
            let mut edges = graph.edges(index as u32).to_vec();
            edges.sort_by_key(|edge| -graph.score(edge));
            graph.nodes[index].safe_edges = edges.iter().filter(|edge| !graph.can_make_line(edge.to)).count() as u8;
            graph.edges[graph.nodes[index].first_edge as usize..][..edges.len()].copy_from_slice(&edges);
        }
        graph
    }

    fn explore() -> Graph {
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        let mut found = vec![Recent(0)];
        let mut numbers = HashMap::new();
        let mut positions = HashMap::new();
        while let Some(&recent) = found.get(nodes.len()) {
            let [moved, to_move] = recent.sides();
            let mut node = Node { first_edge: edges.len() as u32, edges: 0, safe_edges: 0, can_make_line: false };
            for square in (0..9).filter(|square| (moved | to_move) >> square & 1 == 0) {
                let next = recent.then(square);
                if is_line(next.sides()[0]) {
                    node.can_make_line = true;
                    continue;
                }
                let to = *numbers.entry(next).or_insert_with(|| {
                    found.push(next);
                    found.len() as u32 - 1
                });
                let unused = positions.len() as u16;
                edges.push(Edge { to, position: *positions.entry(next.sides()).or_insert(unused), square });
                node.edges += 1;
            }
            nodes.push(node);
        }
        let scores = nodes.iter().map(|node| if node.can_make_line { WIN - 1 } else { 0 }).collect();
        Graph { nodes, edges, scores, positions: positions.len() }
    }

    /// Works back from the wins, one ply at a time. What is never reached is endless.
    fn solve_without_history(&mut self) {
        let mut open: Vec<u32> = (0..self.nodes.len() as u32).filter(|&node| !self.can_make_line(node)).collect();
        for plies in 2.. {
            let still_open = open.len();
            open.retain(|&node| {
                let best = self.edges(node).iter().map(|edge| self.score(edge)).max().unwrap_or(0);
                let decided = best.abs() == WIN - plies;
                if decided {
                    self.scores[node as usize] = best;
                }
                !decided
            });
            if open.len() == still_open {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_the_no_repeat_rule_only_an_edge_opening_wins() {
        for edge in GRAPH.edges(Graph::EMPTY_BOARD) {
            assert_eq!(GRAPH.score(edge), if edge.square % 2 == 1 { WIN - 13 } else { 0 });
        }
    }
}
