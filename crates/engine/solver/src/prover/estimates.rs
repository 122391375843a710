//! Turns the network's outputs into initial proof numbers and move priors.

use narabe_net::{Evaluation, POLICY_SCALE, SCORE_SCALE};
use narabe_threats::CellSet;

use super::{Child, ProofStatus, Search};

/// The proof number of an even position, and how fast it falls as the attacker's log-odds rise.
const EVEN_PN: f32 = 66.0;
const PN_SLOPE: f32 = 0.33;
/// How fast it falls with each level of uncertainty. A calm position hides fewer wins than a sharp one of the same
/// value.
const UNCERTAINTY_SLOPE: f32 = 0.14;
const BITS_PER_UNIT: f32 = (1 << 23) as f32 * std::f32::consts::LOG2_E;

/// An approximate `exp` that gives the same bits on every platform. It uses that a float's bits are nearly its
/// logarithm.
#[inline]
pub(super) fn exp(power: f32) -> f32 {
    f32::from_bits((1f32.to_bits() as i32 + (power.clamp(-30.0, 30.0) * BITS_PER_UNIT) as i32) as u32)
}

/// The inverse of [`exp`].
#[inline]
pub(super) fn ln(number: f32) -> f32 {
    (number.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / BITS_PER_UNIT
}

impl Search<'_> {
    /// The proof number of a node that has not been expanded, from the network's value and uncertainty.
    pub(super) fn initial_proof_number(&mut self) -> f32 {
        let Evaluation { value, uncertainty } = self.evaluator.evaluate(&self.position);
        let value = value as f32 / SCORE_SCALE as f32;
        let log_odds = if self.position.to_move() == self.attacker { value } else { -value };
        let sharpness = uncertainty.levels_above_usual() as f32;
        1.0 + EVEN_PN * exp(-PN_SLOPE * log_odds - UNCERTAINTY_SLOPE * sharpness)
    }

    /// Puts moves on the stack. Until the caller replaces it, each `edge_weight` holds the negative logarithm
    /// of the move's probability under the policy.
    pub(super) fn push_by_policy(&mut self, moves: &CellSet) {
        let (start, children) = (self.children.len(), &mut self.children);
        self.evaluator.policy(&self.position, moves, |cell, score| {
            let edge_weight = f32::from(score) / POLICY_SCALE as f32;
            children.push(Child { cell, edge_weight, status: ProofStatus::GIVEN_UP, work: 0 });
        });
        let children = &mut children[start..];
        let Some(top) = children.iter().map(|child| child.edge_weight).reduce(f32::max) else { return };
        let log_total = top + ln(children.iter().map(|child| exp(child.edge_weight - top)).sum());
        children.iter_mut().for_each(|child| child.edge_weight = log_total - child.edge_weight);
    }
}
