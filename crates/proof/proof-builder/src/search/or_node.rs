//! OR nodes, where the attacker moves. The engine chooses the moves, and its scores give their proof numbers.

use narabe_engine::{Report, Request, Score, Stopwatch};
use narabe_proof::Answer;
use narabe_rules::Point;

use super::Search;
use crate::guide::Hint;
use crate::tree::{AndNode, OrNode};

/// The nodes of the first search of a position: the prover's, and then the engine's.
const FIRST_PROVER_NODES: u64 = 2000;
const FIRST_ENGINE_NODES: u64 = 3000;
/// The nodes of the longest such searches, but for the prover's in a won position.
const MAX_PROVER_NODES: u64 = 100_000;
const MAX_ENGINE_NODES: u64 = 100_000_000;
/// Above this score the engine hardly tells a short win from a long one. The prover does, and it also tries moves
/// that the policy overlooks, so it gets this many times the engine's nodes.
const WON_SCORE: i32 = 1400;
const PROVER_FACTOR: u64 = 3;
/// The engine may search this many nodes before any work has shown that the position is hard.
const BASE_ENGINE_NODES: u64 = 100_000;
/// A child is searched until its proof number is this many times the next best one's, which saves going back
/// and forth between them (the 1 + ε trick).
const THRESHOLD_FACTOR: f32 = 4.0;
/// The proof number of the next untried move, relative to that of the move before.
const NEXT_MOVE_FACTOR: f32 = 2.0;
/// The proof number of the twin's move, relative to that of an untried move.
const TWIN_FACTOR: f32 = 0.1;
/// After this much work on a position, the twin's move no longer spares it the engine's deeper searches, unless it
/// is a guide's.
const TWIN_NODES: u64 = 200_000;
/// The proof number of a move whose win takes more moves than are left.
const TOO_LONG_PN: f32 = 1e6;

impl Search {
    /// `twin` is an answer from a guide or from a similar position. Its move is tried first, since it may need only a
    /// few more replies.
    pub(super) fn search_or_node(
        &mut self,
        node: &mut OrNode,
        threshold: f32,
        twin: Option<Hint>,
    ) -> Option<Answer> {
        if !self.leaves.current.has_time_for(2) {
            node.pn = f32::INFINITY;
            return None;
        }
        let mut found = if node.engine_nodes == 0 { self.expand(node, twin) } else { None };
        while found.is_none() {
            node.children
                .get_mut(1..)
                .into_iter()
                .for_each(|others| others.sort_by(|a, b| a.pn.total_cmp(&b.pn)));
            let pn_of = |at: usize| node.children.get(at).map_or(f32::INFINITY, |child| child.pn);
            let (current, second) = (pn_of(0), pn_of(1));
            let limit = THRESHOLD_FACTOR * second.min(node.untried_pn);
            // A proof that has outlasted its estimate tends to last as long again. Without this, a line that only
            // looks easy would never be given up.
            node.pn = current.min(limit).max(node.work as f32);
            if node.pn > threshold || node.pn.is_infinite() || self.must_stop() {
                break;
            }
            let twin = twin.filter(|twin| current <= limit && node.children[0].point == twin.point);
            let trusts_twin = twin.is_some_and(|twin| twin.is_from_guide() || node.work < TWIN_NODES);
            if let Some(nodes) = deeper_search_due(node).filter(|_| !trusts_twin) {
                found = self.search_deeper(node, nodes);
            } else if current <= limit {
                found = self.search_first_child(node, threshold.min(limit), twin);
            } else if second <= node.untried_pn {
                node.children.swap(0, 1);
            } else {
                self.add_next_move(node);
            }
        }
        found
    }

    fn expand(&mut self, node: &mut OrNode, twin: Option<Hint>) -> Option<Answer> {
        let guided = twin.filter(|twin| twin.is_from_guide()).and_then(|twin| self.leaves.replay(twin));
        let found = guided.or_else(|| self.leaves.search(FIRST_PROVER_NODES));
        if found.is_none() {
            self.choose_move(node, FIRST_ENGINE_NODES);
        }
        if let Some(Hint { point, .. }) = twin {
            node.children.retain(|child| child.point != point);
            node.children
                .insert(0, AndNode { point, pn: node.untried_pn * TWIN_FACTOR, replies: Vec::new() });
        }
        found
    }

    /// Looks for a win, or else for a better move, with more nodes than before.
    fn search_deeper(&mut self, node: &mut OrNode, nodes: u64) -> Option<Answer> {
        let before = self.leaves.nodes;
        let found = self.leaves.search(nodes.min(MAX_PROVER_NODES)).or_else(|| {
            let score = self.choose_move(node, nodes);
            (score.raw() > WON_SCORE && !score.is_win()).then(|| self.leaves.search(PROVER_FACTOR * nodes))?
        });
        if found.is_none() && nodes > 2 * BASE_ENGINE_NODES {
            self.choosing_nodes += self.leaves.nodes - before;
        }
        found
    }

    /// Asks the engine which move should be the first child, and returns its score.
    fn choose_move(&mut self, node: &mut OrNode, engine_nodes: u64) -> Score {
        node.engine_nodes = engine_nodes;
        node.children.retain(|child| !child.replies.is_empty() || child.pn.is_infinite());
        let moves = self.leaves.current.move_limit().unwrap_or_default().to_vec();
        let report = self.ask_engine(moves, engine_nodes);
        if let Some(at) = self.add_child(node, &report).filter(|&at| at > 0) {
            self.consider_changing(node, at, report.score);
        }
        report.score
    }

    /// Makes the engine's new favourite the first child, if that is worth it.
    fn consider_changing(&mut self, node: &mut OrNode, favourite: usize, score: Score) {
        let (AndNode { point, pn, replies }, new_pn) = (&node.children[0], node.children[favourite].pn);
        let (cell, greater_pn) = (self.leaves.current.cell(*point), pn.max(new_pn));
        if replies.is_empty() || greater_pn.is_infinite() || score.is_win() {
            return node.children.swap(0, favourite);
        }
        let own_score = || self.ask_engine(vec![cell.point()], node.engine_nodes / 3).score;
        if is_worth_leaving(*pn, node.work, own_score, new_pn, score) {
            node.children.swap(0, favourite);
        }
        // Otherwise the lower proof number would undo the choice.
        node.children[favourite].pn = greater_pn;
    }

    /// Searches the first child, and returns once the work done may justify a deeper engine search.
    fn search_first_child(
        &mut self,
        node: &mut OrNode,
        threshold: f32,
        twin: Option<Hint>,
    ) -> Option<Answer> {
        let (before, outer, point) = (self.work(), self.node_limit, node.children[0].point);
        self.node_limit =
            outer.min(self.leaves.nodes + BASE_ENGINE_NODES + 4 * node.engine_nodes + node.work / 2);
        self.leaves.current.play(Some(point));
        let lemma = self.search_and_node(&mut node.children[0], threshold, twin);
        self.leaves.current.undo(Some(point));
        (node.work, self.node_limit) = (node.work + self.work() - before, outer);
        Some(Answer { point, lemma: lemma? })
    }

    fn add_next_move(&mut self, node: &mut OrNode) {
        let (current, least) = (&self.leaves.current, node.untried_pn);
        let tried: Vec<u16> = node.children.iter().flat_map(|child| current.images_of(child.point)).collect();
        let is_new = |&cell: &_| current.allows(current.point(cell)) && !tried.contains(&current.point(cell));
        let moves: Vec<Point> =
            current.position.empty().iter().filter(is_new).map(|cell| cell.point()).collect();
        let report =
            if moves.is_empty() { Report::default() } else { self.ask_engine(moves, node.engine_nodes) };
        self.add_child(node, &report);
        node.untried_pn = node.untried_pn.max(least * NEXT_MOVE_FACTOR);
    }

    /// Adds the report's move to the children unless it or a mirror image is there, and returns its index.
    fn add_child(&self, node: &mut OrNode, report: &Report) -> Option<usize> {
        // A proof takes longer than a search that did not find it.
        let pn = report
            .best
            .map_or(f32::INFINITY, |_| self.pn_within_limit(report.score) + 4.0 * report.nodes as f32);
        node.untried_pn = pn * NEXT_MOVE_FACTOR;
        let point = self.leaves.current.point(report.best?.into());
        let images = self.leaves.current.images_of(point);
        node.children.iter().position(|child| images.contains(&child.point)).or_else(|| {
            node.children.push(AndNode { point, pn, replies: Vec::new() });
            Some(node.children.len() - 1)
        })
    }

    /// The engine knows nothing of a limit on the moves. A win that is too long counts as a mere advantage.
    fn pn_within_limit(&self, score: Score) -> f32 {
        let is_too_long = score.wins_in().is_some_and(|moves| !self.leaves.current.has_time_for(moves));
        if is_too_long { TOO_LONG_PN } else { pn_of(score) }
    }

    fn ask_engine(&mut self, root_moves: Vec<Point>, nodes: u64) -> Report {
        let current = &self.leaves.current;
        let request =
            Request { nodes: Some(nodes), root_moves, scores_forced_moves: true, ..Request::default() };
        let report = self.engine.search(
            current.position.rule(),
            &current.board(),
            current.attacker,
            &request,
            &mut Stopwatch::start(),
        );
        self.leaves.nodes += report.nodes + 1;
        report
    }
}

/// The nodes of a deeper engine search, if one is due. A better move can save most of a proof, so choosing it
/// may take an eighth of the proof number. But that is only an estimate, so the work really done so far limits it
/// too.
fn deeper_search_due(node: &OrNode) -> Option<u64> {
    let (pn, work) = (node.pn as u64, node.work);
    let due = (pn / 8).min(BASE_ENGINE_NODES + work / 3 + pn / 30).min(MAX_ENGINE_NODES);
    (due > 3 * node.engine_nodes).then(|| due.min(8 * node.engine_nodes))
}

/// Once much work has gone into a move, it is only left for a clearly better one. Moves of about equal value would
/// otherwise take turns, and each would start its proof from nothing. The move's own score costs a search.
fn is_worth_leaving(
    pn: f32,
    work: u64,
    score: impl FnOnce() -> Score,
    new_pn: f32,
    new_score: Score,
) -> bool {
    let (is_nearly_proved, is_hardly_begun) = (10.0 * pn < new_pn, (4 * work) as f32 <= new_pn);
    // The margin grows with the scores, since high ones are noisy. It stands for about half the work.
    let is_clearly_better = || 100 * (new_score.raw() + 500) > 115 * (score().raw() + 500);
    !is_nearly_proved && (is_hardly_begun || is_clearly_better())
}

/// The proof number for the attacker's score. The curve is a rough fit to the nodes that proofs took: some
/// 50,000 at a score of 2,300, a million at 1,150, and steeply more below.
fn pn_of(score: Score) -> f32 {
    let deficit = (1000 - score.raw()) as f32;
    match (score.wins_in(), score.loses_in()) {
        (Some(moves), _) => 3000.0 * moves as f32,
        (_, Some(_)) => f32::INFINITY,
        _ => 1e4 + 1e6 * ((deficit / 90.0).exp() + (deficit / 400.0).exp()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a move that scores 1,000 is left for one whose proof should take a million nodes.
    fn leaves(pn: f32, work: u64, new_score: i32) -> bool {
        is_worth_leaving(pn, work, || Score::from_raw(1000), 1e6, Score::from_raw(new_score))
    }

    #[test]
    fn a_move_that_is_hardly_begun_is_left_for_any_favourite() {
        assert!(leaves(1e6, 10_000, 1001));
    }

    #[test]
    fn a_move_under_way_is_left_only_for_a_clearly_better_one() {
        assert!(!leaves(1e6, 1_000_000, 1100));
        assert!(leaves(1e6, 1_000_000, 1400));
    }

    #[test]
    fn a_move_that_is_nearly_proved_is_kept() {
        assert!(!leaves(1e4, 1_000_000, 1400));
    }
}
