//! Exact search of `infinite` with its history.
//!
//! There is no table of values, because a state's value depends on which positions have occurred.
//! What is remembered between visits is only which move to try first.

use noughts_rules::{Game, Move, Value};

use super::graph::{Edge, GRAPH, Graph, square};
use crate::budget::{Budget, Spent};
use crate::prover::Prover;

pub(crate) struct Solver {
    graph: &'static Graph,
    root: u32,
    /// 0 or 1: which side is to move at the root.
    root_side: usize,
    /// Per position and side that made it: whether it has occurred, in the game or on the line being searched.
    occurred: Vec<[bool; 2]>,
    /// Per state and side: the edge that last settled the question there.
    favourites: Vec<[u8; 2]>,
}

impl Solver {
    /// The game must not be over.
    pub fn new(game: &Game) -> Solver {
        let graph = &*GRAPH;
        let mut solver = Solver {
            graph,
            root: Graph::EMPTY_BOARD,
            root_side: 0,
            occurred: vec![[false; 2]; graph.positions],
            favourites: vec![[0; 2]; graph.states()],
        };
        for &played in game.moves() {
            let edge = solver.edge_of(played).expect("no move of an unfinished game made a line");
            solver.occurred[usize::from(edge.position)][solver.root_side] = true;
            solver.root = edge.to;
            solver.root_side ^= 1;
        }
        solver
    }

    /// `None` for a move that makes a line.
    fn edge_of(&self, option: Move) -> Option<Edge> {
        let square = square(option.cell()?);
        self.graph.edges(self.root).iter().copied().find(|edge| edge.square == square)
    }

    /// Whether `side`, to move, can reach its goal: to win within an odd number of plies, or not to lose
    /// within an even number. It has no line to make, since only safe edges are followed.
    fn succeeds(&mut self, node: u32, side: usize, plies: u32, budget: &mut Budget) -> Result<bool, Spent> {
        if plies == 0 {
            return Ok(self.graph.edges(node).iter().any(|edge| !self.occurred[usize::from(edge.position)][side]));
        }
        budget.visit()?;
        let edges = self.graph.safe_edges(node);
        let favourite = usize::from(self.favourites[node as usize][side]);
        for turn in 0..edges.len() {
            let index = if turn == 0 { favourite } else { turn - usize::from(turn <= favourite) };
            let edge = edges[index];
            if !self.occurred[usize::from(edge.position)][side] && self.move_succeeds(edge, side, plies, budget)? {
                self.favourites[node as usize][side] = index as u8;
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn move_succeeds(&mut self, edge: Edge, side: usize, plies: u32, budget: &mut Budget) -> Result<bool, Spent> {
        self.occurred[usize::from(edge.position)][side] = true;
        let reply = self.succeeds(edge.to, side ^ 1, plies - 1, budget);
        self.occurred[usize::from(edge.position)][side] = false;
        Ok(!reply?)
    }
}

impl Prover for Solver {
    fn value_within(&mut self, option: Move, plies: u32, budget: &mut Budget) -> Result<Option<Value>, Spent> {
        let Some(edge) = self.edge_of(option) else { return Ok(Some(Value::Win(1))) };
        if self.graph.can_make_line(edge.to) {
            return Ok((plies >= 2).then_some(Value::Loss(2)));
        }
        let succeeds = self.move_succeeds(edge, self.root_side, plies, budget)?;
        Ok(if plies % 2 == 1 {
            succeeds.then_some(Value::Win(plies))
        } else {
            (!succeeds).then_some(Value::Loss(plies))
        })
    }

    fn horizon(&self) -> u32 {
        2 * self.graph.positions as u32
    }

    fn promise(&self, option: Move) -> i32 {
        self.edge_of(option).map_or(i32::MAX, |edge| self.graph.score(&edge).into())
    }
}
