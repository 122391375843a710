//! Scores for the next best root moves. Unlike MultiPV, these searches come after the main one, and are
//! shallower.

use narabe_threats::Cell;

use super::alpha_beta::Node;
use super::root::Root;
use super::{PLY, RootMove, Searcher, plausible_moves};
use crate::{Candidate, Score};

/// However short the main search was, the alternatives may take this many nodes. If the request has a node
/// limit and no handicap, only their first round may.
const MIN_NODES: u64 = 4000;
/// How far past its time the first round may run, so that a hurried move has a heatmap too.
const FIRST_ROUND_GRACE_MS: f64 = 2.0;

impl Searcher<'_> {
    /// Exact scores for the other leading moves, from searches as deep as the rest of the budget allows.
    ///
    /// The main search only showed that these moves are no better than the best. If a shallower search scores
    /// one higher, that score is ignored. A move that has no other score then gets the best move's.
    pub(super) fn alternatives(&mut self, root: &Root, best: RootMove, depth: u8) -> Vec<Candidate> {
        let wanted = self.shared.request.alternatives;
        if wanted == 0 {
            return Vec::new();
        }
        let mut scored: Vec<(Cell, Option<Score>)> =
            self.leading_moves(root, best.cell, wanted).into_iter().map(|cell| (cell, None)).collect();
        for (cell, score) in &mut scored {
            *score = self.upper_bound_from_tt(*cell).filter(|&ceiling| ceiling < best.score);
        }
        let (request, spent) = (self.shared.request, self.total_nodes());
        let generous_limit = spent + (spent / 6).max(MIN_NODES);
        let counts_nodes = request.nodes.is_some() && request.handicap.is_none();
        let node_limit = if counts_nodes { spent + spent / 6 } else { generous_limit };
        // A proven score is never given to another move, for which it may be false.
        let level_with_best = Some(best.score).filter(|score| !score.is_proven());
        'rounds: for round in 0..i32::from(depth.max(1)) {
            match round {
                0 => self.limit(generous_limit, self.deadline_ms() + FIRST_ROUND_GRACE_MS),
                _ => self.limit(node_limit, self.deadline_ms()),
            }
            for (cell, score) in &mut scored {
                let node = Node::root(round * PLY, -Score::INFINITE, best.score + 1);
                let found = self.search_move(*cell, node.child(node.depth));
                if self.stopped() {
                    break 'rounds;
                }
                *score = (found <= best.score).then_some(found).or(*score).or(level_with_best);
            }
        }
        let candidate =
            |(cell, score): (Cell, Option<Score>)| Some(Candidate { point: cell.point(), score: score? });
        let mut candidates: Vec<Candidate> = scored.into_iter().filter_map(candidate).collect();
        candidates.sort_by_key(|candidate| -candidate.score);
        candidates
    }

    /// The moves that get a score: first the plausible ones that do not lose to a VCF, then the others near the
    /// stones, each group in policy order.
    fn leading_moves(&mut self, root: &Root, best: Cell, count: usize) -> Vec<Cell> {
        let plausible = plausible_moves(&self.position, self.candidate_range) | root.outlying_moves;
        let serious = root.moves & (plausible | self.position.near_stones(1));
        let mut moves = self.by_policy(serious);
        moves.extend(
            self.by_policy((root.allowed & self.position.near_stones(self.candidate_range)) - serious),
        );
        moves.retain(|&cell| cell != best);
        moves.truncate(count);
        moves
    }

    /// The upper bound on a root move's score that the main search stored.
    fn upper_bound_from_tt(&self, cell: Cell) -> Option<Score> {
        let reply = self.shared.tt.probe(self.position.key_after(cell))?;
        (reply.lower() > -Score::INFINITE).then(|| (-reply.score).delayed(1))
    }
}
