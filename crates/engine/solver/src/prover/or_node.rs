//! OR nodes, where the attacker moves: one winning move is enough.

use narabe_threats::{Cell, Situation};

use super::transposition_table::Entry;
use super::{Child, ProofStatus, Query, Search};
use crate::quick_vcf;

/// A child is searched until its proof number is this many times the next best one's, which saves going back
/// and forth between them (the 1 + ε trick).
const THRESHOLD_FACTOR: f32 = 2.3;
/// The twin position's winning move is tried before all others, until its proof number passes this.
const SIMULATION_THRESHOLD: f32 = 130.0;

fn won_by(cell: Cell, plies_after: u32) -> Entry {
    Entry { best: Some(cell), ..Entry::new(ProofStatus::Won(plies_after + 1)) }
}

impl Search<'_> {
    pub(super) fn search_or_node(&mut self, situation: Situation, query: Query, is_new: bool) -> Entry {
        let start = self.children.len();
        let deferred_pn = if let Situation::MustBlock(blocks) = situation {
            for cell in blocks.iter() {
                self.children.push(self.child(cell, query, 1.0));
            }
            f32::INFINITY
        } else {
            if let Some(won) = is_new.then(|| self.quick_win(query)).flatten() {
                return won;
            }
            let initial_pn = self.initial_proof_number();
            if is_new && initial_pn > query.threshold {
                return Entry::new(ProofStatus::Open(initial_pn));
            }
            self.push_attacks(query, initial_pn)
        };
        let entry = self.search_or_children(start, query, deferred_pn);
        self.children.truncate(start);
        entry
    }

    /// A win by fours, or by the move that won in the twin position.
    fn quick_win(&mut self, query: Query) -> Option<Entry> {
        let by_fours = quick_vcf(&mut self.position, &mut self.nodes);
        if let Some(win) = by_fours.filter(|win| query.accepts(win.plies)) {
            return Some(won_by(win.first, win.plies - 1));
        }
        let twin = self.tt.probe(self.key_for_attacker(self.position.key() ^ query.twin))?;
        let cell =
            twin.best.filter(|&cell| self.position.grid().is_empty(cell) && self.position.allows(cell))?;
        Some(won_by(cell, self.visit_after(cell, query.child(SIMULATION_THRESHOLD)).plies()?))
    }

    /// `deferred_pn` is the proof number of the moves that are not on the stack. It is above the threshold.
    fn search_or_children(&mut self, start: usize, query: Query, deferred_pn: f32) -> Entry {
        loop {
            let wins =
                self.children[start..].iter().filter_map(|child| Some((child.status.plies()?, child.cell)));
            if let Some((plies, cell)) = wins.min() {
                self.history.add_win(cell, self.attacker);
                return won_by(cell, plies);
            }
            let (mut least, mut chosen) = (deferred_pn, start);
            // The best two children, with virtual loss. The node's own proof number, `least`, is free of it.
            let (mut first, mut second) = (f32::INFINITY, f32::INFINITY);
            for (at, child) in self.children.iter().enumerate().skip(start) {
                let pn = child.edge_weight * child.status.proof_number();
                least = least.min(pn);
                if pn <= query.threshold && pn < second {
                    let pn = (pn * self.virtual_loss(child.cell)).min(f32::MAX);
                    second = second.min(pn.max(first));
                    if pn < first {
                        (chosen, first) = (at, pn);
                    }
                }
            }
            if least > query.threshold || self.must_stop() {
                return Entry::new(ProofStatus::Open(least));
            }
            let Child { edge_weight, status, .. } = self.children[chosen];
            // The threshold is at least the child's proof number, or rounding could make the search enter and
            // leave the child for ever.
            let threshold =
                (query.threshold.min(THRESHOLD_FACTOR * second) / edge_weight).max(status.proof_number());
            self.search_child(chosen, query.child(threshold));
        }
    }
}
