//! Iterative deepening with aspiration windows, for the main thread and for the helpers of Lazy SMP.

use narabe_solver::Vcf;
use narabe_threats::Situation;

use super::alpha_beta::Node;
use super::root::Root;
use super::time_manager::TimeManager;
use super::{PLY, RootMove, Searcher};
use crate::{Candidate, Report, Request, Score, SharedTranspositionTable, Source};

/// The nodes spent on the score of a forced move.
const FORCED_NODES: u64 = 2000;
/// After a proof, the search goes on for this many nodes and as many again as it took, for a shorter win or a
/// longer defence.
const AFTER_PROOF_NODES: u64 = 20_000;
/// The share of the time and nodes that is left to the alternatives.
const ALTERNATIVES_SHARE: f64 = 1.0 / 7.0;
/// How far past its time the first depth may run.
const FIRST_DEPTH_GRACE_MS: f64 = 12.0;
/// How far past its nodes it may run. Extensions could otherwise make it last for ever.
const FIRST_DEPTH_GRACE_NODES: u64 = 100_000;

impl Searcher<'_> {
    /// The main thread's search. An engine that only helps another one through a shared transposition table
    /// returns no move.
    pub(crate) fn search_as_main(&mut self, root: &Root, vcf: &mut Vcf) -> Report {
        if let Some(number) =
            self.shared_tt().map(SharedTranspositionTable::engine_index).filter(|&index| index > 0)
        {
            if !root.is_forced() {
                // The host normally stops a helper. The deadline is for when the leading engine has gone.
                self.limit(u64::MAX, self.deadline_ms());
                self.search_as_helper(root, number);
            }
            return Report::default();
        }
        self.start_at(root);
        let completed = if root.source == Source::Five { 1 } else { self.iterative_deepening(root) };
        let best = self.final_choice(root);
        if best.score.is_win() {
            self.store_win(best);
        }
        let mut report = self.report(root, best, completed, Some(vcf));
        if !matches!(root.source, Source::Five | Source::Block) {
            report.candidates.extend(self.alternatives(root, best, completed));
        }
        report
    }

    /// Fills the transposition table until the main thread is done. Each helper skips every fourth depth,
    /// starting from its own number, so that the threads spread out.
    pub(crate) fn search_as_helper(&mut self, root: &Root, number: usize) {
        self.start_at(root);
        for depth in (1..=self.last_depth()).filter(|&depth| !(usize::from(depth) + number).is_multiple_of(4))
        {
            self.aspiration_search(root, depth);
            if self.stopped() {
                break;
            }
        }
        self.poll();
    }

    fn start_at(&mut self, root: &Root) {
        (self.root_moves, self.outlying_moves, self.root_best) = (root.moves, root.outlying_moves, root.win);
    }

    /// Returns the last completed depth.
    fn iterative_deepening(&mut self, root: &Root) -> u8 {
        let request = self.shared.request;
        let share = if request.alternatives > 0 && request.handicap.is_none() {
            1.0 - ALTERNATIVES_SHARE
        } else {
            1.0
        };
        let mut node_limit =
            request.nodes.map_or(u64::MAX, |nodes| self.nodes.saturating_add((nodes as f64 * share) as u64));
        if root.is_forced() && !request.scores_forced_moves {
            node_limit = node_limit.min(self.nodes + FORCED_NODES);
        }
        let mut time_manager = TimeManager::new(&self.params);
        let last_depth = self.last_depth();
        self.limit(
            node_limit.saturating_add(FIRST_DEPTH_GRACE_NODES),
            self.deadline_ms() + FIRST_DEPTH_GRACE_MS,
        );
        for depth in 1..=last_depth {
            let before = self.root_best;
            self.aspiration_search(root, depth);
            let Some(best) = self.root_best.filter(|_| !self.stopped()) else { return depth - 1 };
            let report = self.report(root, best, depth, None);
            self.host.iter_mut().for_each(|host| host.progress(&report));

            if best.score.is_proven() {
                node_limit = node_limit.min(2 * self.total_nodes() + AFTER_PROOF_NODES);
            }
            let node_share = self.root_nodes[best.cell.index()] as f64 / self.nodes.max(1) as f64;
            let scale = time_manager.scale_after(before, best, node_share);
            let out_of_time = request.time.is_some_and(|time| self.elapsed_ms() > time.soft_ms * scale);
            if out_of_time || self.is_deep_enough(best.score, depth) {
                return depth;
            }
            self.limit(node_limit, self.deadline_ms() * share);
        }
        last_depth
    }

    fn last_depth(&self) -> u8 {
        self.shared.request.depth.unwrap_or(Request::MAX_DEPTH).clamp(1, Request::MAX_DEPTH)
    }

    /// Whether deepening can stop: the depth is twice the plies left in the game, which allows for the
    /// reductions.
    fn is_deep_enough(&self, score: Score, depth: u8) -> bool {
        let plies_left = score.plies_to_five().map_or(self.position.empty().len(), |plies| plies as usize);
        usize::from(depth) >= 2 * plies_left
    }

    /// Searches one depth inside an aspiration window, which widens until the score fits.
    fn aspiration_search(&mut self, root: &Root, depth: u8) {
        let floor = root.win.map_or(-Score::INFINITE, |win| win.score);
        let mut margin = self.params.aspiration.max(1);
        let (mut alpha, mut beta) = match self.root_best {
            Some(RootMove { score, .. }) if depth > 3 && !score.is_proven() => {
                (score - margin, score + margin)
            }
            _ => (floor, Score::INFINITE),
        };
        loop {
            let score = self.search_root_moves(Node::root(i32::from(depth) * PLY, alpha, beta));
            margin *= 2;
            if self.stopped() {
                return;
            } else if score.is_loss() && !(root.unchecked_moves - self.root_moves).is_empty() {
                (self.root_moves, alpha, beta) =
                    (self.root_moves | root.unchecked_moves, floor, Score::INFINITE);
            } else if score <= alpha && alpha > floor {
                alpha = if score.is_proven() || margin > 1000 { floor } else { score - margin };
            } else if score >= beta {
                beta = if score.is_proven() || margin > 1000 { Score::INFINITE } else { score + margin };
            } else {
                return;
            }
        }
    }

    /// The best move so far. But the search may have stopped before any move had a score, or just after the
    /// best one was found to lose. Then this is the policy's favourite among the moves that may still defend.
    fn final_choice(&mut self, root: &Root) -> RootMove {
        if let Some(best) = self.root_best.filter(|best| !best.score.is_loss()) {
            return best;
        }
        let defences = self.position.defences().filter(|_| self.position.situation() == Situation::Open);
        let may_hold = defences.map_or(*self.position.empty(), |(defences, _)| defences) - self.refuted;
        let untried = [root.moves & may_hold, root.unchecked_moves & may_hold]
            .into_iter()
            .find(|moves| !moves.is_empty());
        match (untried, self.root_best) {
            (None, Some(longest_defence)) => longest_defence,
            _ => RootMove {
                cell: self.by_policy(untried.unwrap_or(root.moves))[0],
                score: self.evaluate().score,
            },
        }
    }

    fn report(&mut self, root: &Root, best: RootMove, depth: u8, vcf: Option<&mut Vcf>) -> Report {
        let improved_on_vcf =
            root.source == Source::Vcf && root.win.is_some_and(|win| win.score != best.score);
        let mut report = Report {
            best: Some(best.cell.point()),
            score: best.score,
            source: if improved_on_vcf { Source::Search } else { root.source },
            depth,
            pv: self.principal_variation(best, vcf),
            candidates: vec![Candidate { point: best.cell.point(), score: best.score }],
            ..Report::default()
        };
        self.update_statistics(&mut report);
        report
    }

    /// Writes the nodes and the time so far into a report.
    pub(crate) fn update_statistics(&self, report: &mut Report) {
        (report.nodes, report.elapsed_ms) = (self.total_nodes(), self.elapsed_ms());
    }
}
