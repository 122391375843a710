//! Pruning, reductions and extensions: which nodes end early, which moves are skipped, and how deep the others are
//! searched.

use narabe_net::{POLICY_SCALE, Uncertainty};

use super::alpha_beta::{MoveLoop, Node};
use super::{PLY, Searcher};
use crate::Score;

/// The natural logarithm of small numbers, in sixteenths.
const LOG: [u8; 32] = [
    0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50, 51, 52, 52,
    53, 53, 54, 54, 55,
];

fn log(number: i32) -> i32 {
    LOG[(number as usize).min(LOG.len() - 1)].into()
}

/// A lead counts as no more than this, either way.
const MAX_LEAD: i32 = 350;
/// A position counts as no more than this many levels of uncertainty below the usual one, when depth is shared out.
const MAX_CALM: i32 = 6;

/// By level of uncertainty, what a margin is multiplied by, and what a lead is. Both are in 256ths.
pub(super) struct UncertaintyScales([(i32, i32); Uncertainty::LEVELS]);

impl UncertaintyScales {
    /// Each level's margins are this many percent wider than those of the level below.
    pub(super) fn new(percent: i32) -> Self {
        let growth = 1.0 + f64::from(percent.clamp(0, 50)) / 100.0;
        // `powi` may round differently on each platform.
        let power = |exponent: usize| std::iter::repeat_n(growth, exponent).product::<f64>();
        Self(std::array::from_fn(|level| {
            let scale = power(level) / power(Uncertainty::USUAL.level());
            ((256.0 * scale) as i32, (256.0 / scale) as i32)
        }))
    }

    fn margin(&self, points: i32, uncertainty: Uncertainty) -> i32 {
        points.saturating_mul(self.0[uncertainty.level()].0) >> 8
    }

    /// How far a node's evaluation lies above alpha, in the points of a position with the usual uncertainty.
    fn lead(&self, state: &MoveLoop) -> i32 {
        let points = state.eval.score.raw() - state.node.alpha.raw();
        ((points * self.0[state.eval.uncertainty.level()].1) >> 8).clamp(-MAX_LEAD, MAX_LEAD)
    }
}

impl Searcher<'_> {
    /// Reverse futility pruning: the evaluation is so far above beta that a search of this depth is unlikely to
    /// bring it back down.
    #[inline]
    pub(super) fn reverse_futility_prunes(
        &self,
        node: &Node,
        eval: Score,
        uncertainty: Uncertainty,
        threatened: bool,
    ) -> bool {
        let params = &self.params;
        let margin = params.rfp_base
            + params.rfp_per_ply * node.depth / PLY
            + i32::from(threatened) * params.rfp_threatened;
        !node.is_pv() && !node.beta.is_proven() && eval - self.scales.margin(margin, uncertainty) >= node.beta
    }

    /// Razoring: the evaluation is so far below alpha that only a VCF would have helped, and none was found.
    #[inline]
    pub(super) fn razoring_prunes(&self, node: &Node, eval: Score) -> bool {
        !node.is_pv()
            && !node.alpha.is_proven()
            && eval + self.params.razor_base + self.params.razor * node.depth / PLY <= node.alpha
    }

    /// Late move pruning and policy pruning: whether to skip this move and all less likely ones.
    #[inline]
    pub(super) fn prunes_late_move(&self, state: &MoveLoop, neg_log_prior: i32) -> bool {
        let (params, node) = (&self.params, &state.node);
        let depth = node.depth.max(0) + if node.is_pv() { 2 * PLY } else { 0 };
        let policy_limit = params.policy_pruning_base
            + params.policy_pruning_per_ply * depth / PLY
            + params.policy_pruning_lead * self.scales.lead(state) / 100;
        if state.best.is_loss() {
            // Proving a loss takes every move. That is worth it if the moves are few, at a PV node, or if alpha
            // is itself a loss.
            let wants_proof = state.defences.is_some() || node.is_pv() || node.alpha.is_loss();
            return !wants_proof
                && state.tried > 0
                && neg_log_prior > policy_limit + params.policy_pruning_losing;
        }
        state.tried > 0
            && (state.tried >= params.lmp_base + params.lmp_per_ply * depth / (10 * PLY)
                || neg_log_prior
                    > policy_limit + i32::from(state.defences.is_some()) * params.policy_pruning_threatened)
    }

    /// The depth that a move uses up. It is more where the evaluation is likely to stand, and for a first move that
    /// the policy is unsure of.
    #[inline]
    pub(super) fn move_cost(&self, state: &MoveLoop, neg_log_prior: i32) -> i32 {
        let (params, node) = (&self.params, &state.node);
        let sharpness = state.eval.uncertainty.levels_above_usual().max(-MAX_CALM);
        let by_node = match node {
            _ if node.is_pv() => params.pv_cost,
            _ if node.beta.is_proven() => 0,
            _ => params.lead_cost * self.scales.lead(state) / 100,
        };
        let by_policy = i32::from(state.tried == 0) * params.first_move_cost * neg_log_prior / POLICY_SCALE;
        let cost = PLY + by_node + by_policy - params.uncertainty_extension * sharpness;
        if state.defences.is_some() {
            (cost - params.defence_extension).max(params.min_defence_cost)
        } else {
            cost.max(params.min_move_cost)
        }
    }

    /// Moves a score that fails high toward beta. The best of several noisy scores overstates, the more so the
    /// shallower their searches were.
    #[inline]
    pub(super) fn damp_fail_high(&self, node: &Node, score: Score) -> Score {
        if score < node.beta || score.is_proven() || node.beta.is_proven() {
            return score;
        }
        let percent = self.params.fail_high_damping.clamp(0, 100);
        score - (score.raw() - node.beta.raw()) * percent / (PLY + node.depth.max(0))
    }

    /// How much less deep a move other than the first is searched at first.
    #[inline]
    pub(super) fn late_move_reduction(&self, state: &MoveLoop, neg_log_prior: i32) -> i32 {
        let (params, node) = (&self.params, &state.node);
        let late = params.lmr_move_count * log(node.depth.max(0) / PLY + 1) * log(state.tried + 1) / 256;
        let by_node =
            if node.is_pv() { -params.lmr_pv } else { i32::from(node.is_cut_node) * params.lmr_cut_node };
        let by_policy = params.lmr_policy * neg_log_prior / POLICY_SCALE;
        let by_threat = i32::from(state.defences.is_some()) * params.lmr_threatened;
        let behind =
            params.lmr_below_alpha * (node.alpha.raw() - state.eval.score.raw()).clamp(-300, 300) / 100;
        (late + by_policy + by_node + by_threat + behind - params.lmr_offset).max(0)
    }
}
