//! The principal variation search: negamax with alpha-beta pruning, and null windows for all moves but the
//! first.

use narabe_net::Evaluation;
use narabe_solver::quick_vcf;
use narabe_threats::{Blocks, Cell, CellSet, Situation};

use super::move_picker::quiet_moves;
use super::{MAX_PLY, PLY, RootMove, Searcher};
use crate::Score;
use crate::transposition_table::{Bound, Entry, StaticEval};

/// The arguments of the search of one node. Wins and losses count their plies from the root.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether the node is expected to fail high.
    pub is_cut_node: bool,
}

impl Node {
    pub(super) fn root(depth: i32, alpha: Score, beta: Score) -> Self {
        Self { depth, ply: 0, alpha, beta, is_cut_node: false }
    }

    pub(super) fn is_pv(&self) -> bool {
        self.alpha + 1 < self.beta
    }

    pub(super) fn child(&self, depth: i32) -> Self {
        let is_cut_node = !self.is_pv() && !self.is_cut_node;
        Self { depth, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha, is_cut_node }
    }

    /// The child that only asks whether a move beats alpha.
    fn null_window_child(&self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, is_cut_node: true, ..self.child(depth) }
    }

    fn win_after(&self, plies: impl Into<u32>) -> Score {
        Score::win_after(self.ply as u32 + plies.into())
    }
}

/// The state of a node while its moves are tried. Its alpha rises with the best score.
pub(super) struct MoveLoop<'a> {
    pub node: Node,
    pub defences: Option<&'a (CellSet, u8)>,
    pub eval: StaticEval,
    done: CellSet,
    pub tried: i32,
    pub best: Score,
    best_move: Option<Cell>,
}

impl<'a> MoveLoop<'a> {
    fn new(node: Node, defences: Option<&'a (CellSet, u8)>, eval: StaticEval) -> Self {
        // The moves that ignore a threat need no search to have a score.
        let best = defences.map_or(-Score::INFINITE, |&(_, plies)| -node.win_after(plies));
        Self { node, defences, eval, done: CellSet::default(), tried: 0, best, best_move: None }
    }
}

impl Searcher<'_> {
    /// Plays a move, searches the reply, and returns the score for the mover.
    #[inline]
    pub(super) fn search_move(&mut self, cell: Cell, child: Node) -> Score {
        // The reply to a four is forced, so that node will not probe the transposition table.
        if !self.position.fours(self.position.to_move()).contains(cell) {
            self.shared.tt.prefetch(self.position.key_after(cell));
        }
        self.position.play(cell);
        let score = -self.search(child);
        self.position.undo();
        score
    }

    /// Returns at once where the threat counts decide the position, and plays forced blocks.
    fn search(&mut self, node: Node) -> Score {
        self.nodes += 1;
        match self.position.situation() {
            Situation::Wins(plies) => node.win_after(plies),
            Situation::Lost => -node.win_after(2u8),
            _ if self.position.is_full() || self.must_stop() => Score::EVEN,
            _ if node.ply >= MAX_PLY => self.evaluate().score,
            Situation::MustBlock(blocks) => self.search_blocks(node, blocks),
            // Mate distance pruning: no win from here is quick enough to beat alpha, or no loss to stay under
            // beta.
            Situation::Open if node.win_after(5u8) <= node.alpha => node.alpha,
            Situation::Open if -node.win_after(4u8) >= node.beta => node.beta,
            Situation::Open => self.search_open(node),
        }
    }

    #[inline]
    fn search_blocks(&mut self, node: Node, blocks: Blocks) -> Score {
        let depth = node.depth + self.params.four_extension;
        let Some(second) = blocks.second else { return self.search_move(blocks.first, node.child(depth)) };
        // With two blocks to choose from, the move costs depth like any defence. Otherwise sequences of fours
        // would swamp the search.
        let depth = node.depth - PLY + self.params.defence_extension;
        let score = self.search_move(blocks.first, node.child(depth));
        if score >= node.beta {
            return score;
        }
        score.max(self.search_move(second, Node { alpha: node.alpha.max(score), ..node }.child(depth)))
    }

    /// Tries the transposition table, the static evaluation and a quick VCF search, and only then the moves.
    fn search_open(&mut self, mut node: Node) -> Score {
        let entry = self.probe_tt(&node);
        if let Some(score) = entry.and_then(|entry| tt_cutoff(&node, &entry)) {
            return score;
        }
        let eval = entry.map_or_else(|| self.evaluate(), |entry| entry.eval);
        let defences = self.position.defences();
        let horizon = if defences.is_some() { -self.params.threat_horizon } else { 0 };
        let is_leaf = node.depth <= horizon;
        let estimate = entry.map_or(eval.score, |entry| eval.score.max(entry.lower()).min(entry.upper()));
        let unproven = entry.is_none_or(|entry| !entry.is_proof());

        if unproven
            && if is_leaf {
                estimate >= node.beta
            } else {
                self.reverse_futility_prunes(&node, estimate, eval.uncertainty, defences.is_some())
            }
        {
            if entry.is_none() {
                self.store_tt(&node, Entry::unsearched(eval, Bound::None));
            }
            return estimate;
        }
        // If the entry has a bound, this VCF search has already failed here.
        if entry.is_none_or(|entry| entry.bound == Bound::None) {
            if self.params.node_vcf != 0
                && let Some(win) = quick_vcf(&mut self.position, &mut self.nodes)
            {
                let score = node.win_after(win.plies);
                self.store_tt(
                    &node,
                    Entry { best: Some(win.first), score, bound: Bound::Lower, depth: 0, eval },
                );
                return score;
            }
            self.store_tt(&node, Entry::unsearched(eval, Bound::Exact));
        }
        if is_leaf || (unproven && self.razoring_prunes(&node, estimate)) {
            return estimate;
        }
        // Internal iterative reduction: a node with no move in the table is searched less deep.
        if node.depth > 3 * PLY && entry.is_none_or(|entry| entry.best.is_none()) {
            node.depth -= self.params.iir_reduction;
        }
        self.expand(MoveLoop::new(node, defences.as_ref(), eval), entry)
    }

    /// Tries the transposition table's move and then the others, and stores the result.
    fn expand(&mut self, mut state: MoveLoop, entry: Option<Entry>) -> Score {
        let (initial, eval) = (state.node, state.eval);
        if let Some(entry) = entry.filter(|entry| entry.lower().is_win()) {
            (state.best, state.best_move) = (entry.score, entry.best);
            state.node.alpha = initial.alpha.max(entry.score);
        }
        if let Some(cell) = entry.and_then(|entry| entry.best) {
            self.try_move(&mut state, cell, 0);
        }
        self.try_remaining_moves(&mut state);
        if self.stopped() {
            return Score::EVEN;
        }
        state.best = self.damp_fail_high(&initial, state.best);
        // Pruning may have hidden what an earlier search proved.
        let score = entry
            .filter(|entry| entry.upper().is_loss())
            .map_or(state.best, |entry| state.best.min(entry.score));
        let bound = match score {
            _ if score >= initial.beta => Bound::Lower,
            _ if score <= initial.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.store_tt(
            &initial,
            Entry { best: state.best_move, score, bound, depth: initial.depth.max(1), eval },
        );
        score
    }

    /// The root differs from other nodes in that its moves are given, and that it must name one.
    pub(super) fn search_root_moves(&mut self, node: Node) -> Score {
        let mut state = MoveLoop::new(node, None, self.evaluate());
        state.done = *self.position.empty() - self.root_moves;
        let tt_move = self.shared.tt.probe(self.position.key()).and_then(|entry| entry.best);
        if let Some(cell) =
            self.root_best.map(|best| best.cell).or(tt_move).filter(|&cell| self.root_moves.contains(cell))
        {
            self.try_move(&mut state, cell, 0);
        }
        if let Some((defences, _)) = self.position.defences() {
            self.try_moves(&mut state, defences);
        }
        self.try_outlying_moves(&mut state);
        self.try_remaining_moves(&mut state);
        state.best
    }

    /// The policy has learned nothing about such moves, so they are neither pruned nor counted as late.
    fn try_outlying_moves(&mut self, state: &mut MoveLoop) {
        for cell in (self.outlying_moves - state.done).iter() {
            if state.best >= state.node.beta || self.stopped() {
                break;
            }
            let tried = state.tried;
            self.try_move(state, cell, 0);
            state.tried = tried.max(1);
        }
    }

    fn try_remaining_moves(&mut self, state: &mut MoveLoop) {
        if state.best >= state.node.beta {
            return;
        }
        if let Some(&(defences, _)) = state.defences {
            return self.try_moves(state, defences);
        }
        let is_shallow =
            state.node.depth < self.params.narrow_range_depth && !state.node.is_pv() && state.node.ply > 0;
        self.try_moves(state, quiet_moves(&self.position, if is_shallow { 1 } else { self.candidate_range }));
        if state.best.is_loss() && state.best < state.node.beta {
            // A loss is only proven once the moves beyond the candidate range lose too.
            self.try_moves(state, *self.position.empty());
            self.try_passing(state);
        }
    }

    /// The engine passes only if it must. But where the rule allows it, no loss is proven until a pass loses.
    fn try_passing(&mut self, state: &mut MoveLoop) {
        if self.stopped() || !state.best.is_loss() {
            return;
        }
        let must_pass = !self.position.empty().iter().any(|cell| self.position.allows(cell));
        if !must_pass && !self.position.rule().allows_passing() {
            return;
        }
        self.position.pass();
        let score = -self.search(state.node.child(state.node.depth - PLY));
        self.position.pass();
        if self.stopped() {
            return;
        }
        state.best = state.best.max(score.min(if must_pass { Score::EVEN } else { Score::HOPELESS }));
        if let Some(best) = self.root_best.as_mut().filter(|_| state.node.ply == 0) {
            best.score = best.score.max(state.best);
        }
    }

    fn try_moves(&mut self, state: &mut MoveLoop, cells: CellSet) {
        // The moves tried so far caused no cutoff, so the policy's probabilities are normalised over the
        // others.
        let mut picker = self.move_picker(&(cells - state.done));
        while state.best < state.node.beta && !self.stopped() {
            let Some((cell, neg_log_prior)) = self.next_move(&mut picker) else { break };
            if !self.position.allows(cell) {
                continue;
            }
            if self.prunes_late_move(state, neg_log_prior) {
                // With moves left untried, a loss is not proven.
                state.best = state.best.max(Score::HOPELESS);
                break;
            }
            self.try_move(state, cell, neg_log_prior);
        }
        self.moves.truncate(picker.start);
    }

    /// A later move is first searched with a reduced depth and a null window. If it beats alpha, it is searched
    /// again at full depth, and at a PV node then with the full window.
    fn try_move(&mut self, state: &mut MoveLoop, cell: Cell, neg_log_prior: i32) {
        let (node, nodes_before) = (state.node, self.nodes);
        let depth = node.depth - self.move_cost(state, neg_log_prior);
        let score = if state.tried == 0 {
            self.search_move(cell, node.child(depth))
        } else {
            let reduced = (depth - self.late_move_reduction(state, neg_log_prior)).max(depth.min(0));
            let mut score = self.search_move(cell, node.null_window_child(reduced));
            if score > node.alpha && reduced < depth && !score.is_win() {
                score = self.search_move(
                    cell,
                    Node { is_cut_node: !node.is_cut_node, ..node.null_window_child(depth) },
                );
            }
            if score > node.alpha && node.is_pv() && (score < node.beta || node.ply == 0) {
                score = self.search_move(cell, node.child(depth));
            }
            score
        };
        if self.stopped() {
            return;
        }
        state.tried += 1;
        state.done.set(cell, true);
        state.best = state.best.max(score);
        if node.ply == 0 {
            self.root_nodes[cell.index()] += self.nodes - nodes_before;
            if score.is_loss() {
                self.refuted.set(cell, true);
            }
        }
        if score > node.alpha {
            state.best_move = Some(cell);
            state.node.alpha = score.min(node.beta - 1);
            if node.ply == 0 {
                self.root_best = Some(RootMove { cell, score });
            }
        }
        if score >= node.beta || node.is_cut_node {
            self.history.update(self.position.to_move(), cell, node.depth, score >= node.beta);
        }
    }

    pub(super) fn evaluate(&mut self) -> StaticEval {
        let noise = self.shared.noise;
        let seed = self.shared.request.seed.unwrap_or(0);
        let chance = (self.position.key() ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let Evaluation { value, uncertainty } = self.evaluator.evaluate(&self.position);
        let score = Score::estimate(value + ((chance as i32 * (2 * noise + 1)) >> 16) - noise);
        StaticEval { score, uncertainty }
    }
}

/// The entry's score, if its bound and its depth allow a cutoff at this node.
fn tt_cutoff(node: &Node, entry: &Entry) -> Option<Score> {
    let deep_enough = entry.depth >= node.depth && (!node.is_pv() || node.depth <= 0);
    let fails_high = entry.lower() >= node.beta && (deep_enough || entry.score.is_win());
    let fails_low = entry.upper() <= node.alpha && (deep_enough || entry.score.is_loss());
    (fails_high || fails_low).then_some(entry.score)
}
