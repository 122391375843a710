//! AND nodes, where the defender moves: every reply has to lose.

use narabe_threats::{Cell, CellSet, Situation};

use super::estimates::{exp, ln};
use super::{Child, ProofStatus, Query, Search};
use crate::{quick_vcf, vcf_defences};

/// The lowest initial proof number of a reply: to a threat, and to a quiet move.
const MIN_DEFENCE_PN: f32 = 0.35;
const MIN_FREE_REPLY_PN: f32 = 2.0;
/// The rest of it is a share of the node's: the reply's probability under the policy, to this power.
const REPLY_PRIOR_POWER: f32 = 1.3;
/// After a quiet move, the node's proof number is this many times that of a null move (a pass). The factor is
/// lower near the root, where quiet moves are few beside those of all the later positions.
const ROOT_NULL_MOVE_FACTOR: f32 = 90.0;
const NULL_MOVE_FACTOR: f32 = 300.0;
/// A reply's urgency is its proof number divided by its work to this power. Its work counts from
/// `INITIAL_WORK`.
const WORK_POWER: f32 = 1.4;
const INITIAL_WORK: f32 = 18.0;
/// A counter-four's urgency is multiplied by this. Most only delay the loss, and are cheap to refute once the other
/// replies' proofs can serve as twins.
const COUNTER_FOUR_URGENCY: f32 = 0.2;
/// While other replies are unproved, the search leaves a reply once its proof number has grown by this factor
/// plus this margin.
const SWITCH_FACTOR: f32 = 3.0;
const SWITCH_MARGIN: f32 = 75.0;

impl Search<'_> {
    pub(super) fn search_and_node(
        &mut self,
        situation: Situation,
        query: Query,
        is_new: bool,
    ) -> ProofStatus {
        let start = self.children.len();
        let query = Query { is_after_four: matches!(situation, Situation::MustBlock(_)), ..query };
        let status = match situation {
            Situation::MustBlock(blocks) => {
                for cell in blocks.iter() {
                    self.children.push(self.child(cell, query, 1.0));
                }
                self.search_and_children(start, query, 2, false)
            }
            _ if is_new && quick_vcf(&mut self.position, &mut self.nodes).is_some() => ProofStatus::GIVEN_UP,
            _ => self.search_defences(query, is_new),
        };
        self.children.truncate(start);
        status
    }

    /// If the attacker has a threat, returns the replies that could matter, and the plies within which all
    /// others lose.
    pub(super) fn defences(&mut self, query: Query) -> Option<(CellSet, u32)> {
        let by_counts = self.position.defences().map(|(replies, plies)| (replies, plies.into()));
        by_counts
            .or_else(|| vcf_defences(&mut self.position, &mut self.nodes))
            .filter(|&(_, plies)| query.accepts(plies))
    }

    fn search_defences(&mut self, query: Query, is_new: bool) -> ProofStatus {
        let initial_pn = self.initial_proof_number();
        if is_new && initial_pn > query.threshold {
            return ProofStatus::Open(initial_pn);
        }
        let null_move_factor = if self.depth() <= 2 { ROOT_NULL_MOVE_FACTOR } else { NULL_MOVE_FACTOR };
        let (replies, plies, is_full_width) = match self.defences(query) {
            Some((replies, plies)) => (replies, plies, false),
            None if !self.tries_quiet_moves => return ProofStatus::GIVEN_UP,
            // With no threat, every reply must be searched. That is only worth trying if a pass loses.
            None => match self.visit_after_pass(query.child(query.threshold / null_move_factor)) {
                ProofStatus::Won(plies) => (*self.position.empty(), plies + 1, true),
                // The extra 1 keeps rounding from leaving the proof number within the threshold.
                ProofStatus::Open(pn) => return ProofStatus::Open(pn * (null_move_factor + 1.0)),
            },
        };
        let start = self.children.len();
        self.push_replies(
            &replies,
            query,
            initial_pn,
            if is_full_width { MIN_FREE_REPLY_PN } else { MIN_DEFENCE_PN },
        );
        self.search_and_children(start, query, plies, is_full_width)
    }

    pub(super) fn visit_after_pass(&mut self, query: Query) -> ProofStatus {
        self.position.pass();
        let status = self.visit(query);
        self.position.pass();
        status
    }

    fn push_replies(&mut self, replies: &CellSet, query: Query, initial_pn: f32, min_pn: f32) {
        let start = self.children.len();
        self.push_by_policy(&replies.iter().filter(|&cell| self.position.allows(cell)).collect());
        for at in start..self.children.len() {
            let Child { cell, edge_weight: neg_log_prior, .. } = self.children[at];
            let share = exp(-REPLY_PRIOR_POWER * neg_log_prior);
            self.children[at] = self.child(cell, query, min_pn + initial_pn * share);
        }
    }

    /// Searches the most urgent reply first: the one whose proof number has grown most for the work spent on
    /// it, which is the likeliest to defend. The greatest proof number would be a poor choice. Whichever reply
    /// is tried first soon has that, and would keep the search from a reply that plainly defends.
    ///
    /// The replies that are not on the stack lose within `plies`.
    fn search_and_children(
        &mut self,
        start: usize,
        query: Query,
        plies: u32,
        is_full_width: bool,
    ) -> ProofStatus {
        let counter_fours = *self.position.fours(self.attacker.opponent());
        loop {
            let (mut chosen, mut most, mut total) = (start, -1.0, 0.0);
            for (at, child) in self.children.iter().enumerate().skip(start) {
                let pn = child.status.proof_number();
                if child.status.plies().is_none() {
                    total += pn;
                    let growth = pn * exp(-WORK_POWER * ln(INITIAL_WORK + child.work as f32));
                    let by_threat =
                        if counter_fours.contains(child.cell) { COUNTER_FOUR_URGENCY } else { 1.0 };
                    let urgency = by_threat * growth / self.virtual_loss(child.cell);
                    if urgency > most {
                        (chosen, most) = (at, urgency);
                    }
                }
            }
            if total == 0.0 {
                let replies = self.children[start..].iter().filter_map(|child| child.status.plies());
                return ProofStatus::Won(replies.fold(plies, |longest, plies| longest.max(plies + 1)));
            }
            if total > query.threshold || self.must_stop() {
                return ProofStatus::Open(total);
            }
            let (cell, pn) = (self.children[chosen].cell, self.children[chosen].status.proof_number());
            let switch_at = if pn < total { SWITCH_FACTOR * pn + SWITCH_MARGIN } else { f32::MAX };
            let child = query.child((query.threshold - (total - pn)).min(switch_at).max(pn));
            let twin = self.twin_after(cell, is_full_width).unwrap_or(query.twin);
            self.search_child(chosen, Query { twin, ..child });
        }
    }

    /// The stones that the twin position lacks. Most of the defender's fours only delay the loss, and most
    /// replies to a quiet move change nothing. So the proof without those stones usually holds with them too.
    fn twin_after(&self, reply: Cell, is_full_width: bool) -> Option<u64> {
        let defender = self.attacker.opponent();
        let is_four = self.position.fours(defender).contains(reply);
        match is_four.then(|| self.position.grid().five_point(reply, defender)).flatten() {
            Some(block) => Some(reply.key(defender) ^ block.key(self.attacker)),
            None => is_full_width.then(|| reply.key(defender)),
        }
    }
}
