//! The whole network in floats for one sample, and the gradients of its loss. `d_x` is the gradient with
//! respect to `x`.

use narabe_net::Uncertainty;
use narabe_net::spatial::{FileWeights, HIDDEN, HIDDEN_LIMIT, INPUTS, POLICY_WEIGHTS, rule_bucket};

use super::points::Points;
use super::policy::Policy;
use super::vector::Vector;
use super::{Floats, dense};
use crate::assessment::{sigmoid, uncertainty_loss, value_error, value_loss};
use crate::samples::Sample;

type Hidden = Vector<{ HIDDEN / 8 }>;
type PolicyWeights = Vector<{ POLICY_WEIGHTS / 8 }>;
const LIMIT: f32 = HIDDEN_LIMIT as f32;
/// The policy's weight in a position that is proven lost, where the best move is only the longest defence.
const LOST_WEIGHT: f32 = 0.3;
/// The weight of the uncertainty's loss beside the value's.
pub const UNCERTAINTY_WEIGHT: f32 = 0.015;
/// The uncertainty's gradient is clipped here, so that one blunder in a quiet position cannot upset a step.
const MOST_SURPRISE: f32 = 10.0;

/// The weights during one step.
pub struct Model {
    pub floats: Box<Floats>,
    pub rounded: Box<FileWeights>,
}

/// What one sample gave.
pub struct SampleLosses {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests compare it with the engine's"))]
    pub log_odds: f32,
    pub value_loss: f32,
    /// The cross-entropy against the soft target, plus a share of the first stage's own.
    pub policy_loss: f32,
    #[cfg_attr(not(test), expect(dead_code, reason = "tests compare it with the engine's"))]
    pub expected_error: f32,
    #[cfg_attr(not(test), expect(dead_code, reason = "tests check its gradients"))]
    pub uncertainty_loss: f32,
}

/// One thread's share of a step.
pub struct Backprop {
    points: Points,
    pub policy: Policy,
    pub gradients: Box<Floats>,
}

impl Backprop {
    pub fn new() -> Self {
        Self { points: Points::new(), policy: Policy::default(), gradients: bytemuck::zeroed_box() }
    }

    /// Adds the gradients of the sample's value loss, plus its policy loss times `policy_weight`, plus its
    /// uncertainty loss times [`UNCERTAINTY_WEIGHT`]. That last loss takes the value as given.
    pub fn add(&mut self, model: &Model, sample: &Sample, policy_weight: f32) -> SampleLosses {
        let (weights, gradients) = (&*model.floats, &mut *self.gradients);
        let bucket = rule_bucket(sample.rule, sample.mover());
        let inputs = self.points.forward(&model.rounded, sample);
        let first: Hidden = dense::forward(&weights.first[bucket], &inputs).clip(LIMIT);
        let second: Hidden = dense::forward(&weights.second, first.numbers()).clip(LIMIT);
        let [from_first, from_second] = weights.value.each_ref().map(|weights| Hidden::load(weights));
        let log_odds = (first * from_first + second * from_second).sum() + weights.value_bias[0];
        let to_uncertainty = weights.uncertainty.each_ref().map(|weights| Hidden::load(weights));
        let log_error =
            (first * to_uncertainty[0] + second * to_uncertainty[1]).sum() + weights.uncertainty_bias[0];
        let expected_error = Uncertainty::USUAL_ERROR * log_error.clamp(-4.0, 4.0).exp();
        let real_error = sample.searched.map(|searched| value_error(log_odds, searched));
        let policy_weights: PolicyWeights = dense::forward(&weights.policy, first.numbers());
        let emphasis = if sample.target == 0.0 { LOST_WEIGHT } else { 1.0 };
        let policy_loss =
            emphasis * self.policy.forward(weights, &self.points, sample, policy_weights.numbers());

        let error = sigmoid(log_odds) - sample.target;
        gradients.value_bias[0] += error;
        (first * error).add_to(&mut gradients.value[0]);
        (second * error).add_to(&mut gradients.value[1]);
        let d_log_error = real_error
            .map_or(0.0, |real| UNCERTAINTY_WEIGHT * (1.0 - real / expected_error).max(-MOST_SURPRISE));
        gradients.uncertainty_bias[0] += d_log_error;
        (first * d_log_error).add_to(&mut gradients.uncertainty[0]);
        (second * d_log_error).add_to(&mut gradients.uncertainty[1]);
        let (mut d_first, mut d_inputs) = ([0.0; HIDDEN], [0.0; INPUTS]);
        let d_policy_weights = self.policy.backward(
            (weights, gradients),
            &mut self.points,
            sample.mover(),
            emphasis * policy_weight,
        );
        let d_policy_weights = PolicyWeights::load(&d_policy_weights);
        let d_second = (from_second * error + to_uncertainty[1] * d_log_error).clip_gradient(second, LIMIT);
        dense::backward(
            (&weights.policy, &mut gradients.policy),
            (first.numbers(), &mut d_first),
            d_policy_weights,
        );
        dense::backward((&weights.second, &mut gradients.second), (first.numbers(), &mut d_first), d_second);
        let d_first = (Hidden::load(&d_first) + from_first * error + to_uncertainty[0] * d_log_error)
            .clip_gradient(first, LIMIT);
        dense::backward(
            (&weights.first[bucket], &mut gradients.first[bucket]),
            (&inputs, &mut d_inputs),
            d_first,
        );
        self.points.backward(&d_inputs, gradients);
        SampleLosses {
            log_odds,
            value_loss: value_loss(log_odds, sample.target),
            policy_loss,
            expected_error,
            uncertainty_loss: real_error.map_or(0.0, |real| uncertainty_loss(expected_error, real)),
        }
    }
}
