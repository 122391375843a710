//! How well a weights file of any architecture predicts positions, as the engine computes it.

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use narabe_net::{Evaluation, Evaluator, InstructionSet, Network, POLICY_SCALE, SCORE_SCALE, Uncertainty};
use narabe_rules::{Board, Stone};
use narabe_threats::Position;

use crate::samples::Sample;

const BINS: usize = 5;
/// More samples than this are thinned out, since they would add time and no precision.
const MAX_SAMPLES: usize = 60_000;
/// In log-odds. Without a limit, the proven scores would outweigh all other errors.
const MAX_ERROR: f32 = 2.5;

/// What the engine makes of one sample.
pub struct Prediction {
    pub log_odds: f32,
    pub uncertainty: Uncertainty,
    /// Minus the logarithm of the chance that the policy gives the best move.
    pub policy_loss: f32,
}

impl Prediction {
    pub fn of(network: &Arc<Network>, sample: &Sample) -> Self {
        let mut position = Position::new(sample.rule, &Board::new(sample.size), Stone::Black);
        let mut evaluator = Evaluator::new(Arc::clone(network), InstructionSet::Fastest, &position);
        sample.moves().iter().for_each(|&cell| position.play(cell));
        let (mut total, mut best) = (0.0, 0.0);
        evaluator.policy(&position, &sample.choices(), |cell, score| {
            let logit = f64::from(score) / f64::from(POLICY_SCALE);
            total += logit.exp();
            if cell == sample.best {
                best = logit;
            }
        });
        let Evaluation { value, uncertainty } = evaluator.evaluate(&position);
        Self {
            log_odds: value as f32 / SCORE_SCALE as f32,
            uncertainty,
            policy_loss: (total.ln() - best) as f32,
        }
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The Kullback-Leibler divergence of a win chance from its target: the cross-entropy, less what no network can save.
pub fn value_loss(log_odds: f32, target: f32) -> f32 {
    let softplus = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p();
    let entropy: f32 = [target, 1.0 - target].iter().filter(|&&p| p > 0.0).map(|p| -p * p.ln()).sum();
    softplus - log_odds * target - entropy
}

/// How far a value lies from a search's, both in log-odds.
pub fn value_error(log_odds: f32, searched: f32) -> f32 {
    (searched - log_odds).abs().min(MAX_ERROR)
}

/// The negative log-likelihood of an error under the exponential distribution with the expected mean.
pub fn uncertainty_loss(expected_error: f32, real_error: f32) -> f32 {
    expected_error.ln() + real_error / expected_error
}

/// The positions with a similar prediction, its mean, and the mean of what came true.
#[derive(Clone, Copy, Default)]
struct CalibrationBin {
    positions: usize,
    expected: f32,
    got: f32,
}

impl CalibrationBin {
    fn add(&mut self, expected: f32, got: f32) {
        self.positions += 1;
        self.expected += (expected - self.expected) / self.positions as f32;
        self.got += (got - self.got) / self.positions as f32;
    }
}

/// The mean losses, and the calibration: whether the predicted win chances and errors come true.
#[derive(Default)]
pub struct Assessment {
    pub value: f32,
    pub policy: f32,
    bins: [CalibrationBin; BINS],
    /// Each holds two levels of uncertainty.
    error_bins: [CalibrationBin; Uncertainty::LEVELS / 2],
}

impl Assessment {
    pub fn of(weights_file: &[u8], samples: &[Sample]) -> Result<Self> {
        let (network, mut sums) = (Arc::new(Network::from_bytes(weights_file)?), Self::default());
        let thinned = samples.iter().step_by(samples.len().div_ceil(MAX_SAMPLES).max(1));
        let share = 1.0 / thinned.len() as f32;
        for sample in thinned {
            let Prediction { log_odds, uncertainty, policy_loss } = Prediction::of(&network, sample);
            sums.value += share * value_loss(log_odds, sample.target);
            sums.policy += share * policy_loss;
            if let Some(result) = sample.result {
                let chance = sigmoid(log_odds);
                sums.bins[((chance * BINS as f32) as usize).min(BINS - 1)].add(chance, result);
            }
            if let Some(searched) = sample.searched {
                sums.error_bins[uncertainty.level() / 2]
                    .add(uncertainty.error(), value_error(log_odds, searched));
            }
        }
        Ok(sums)
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for bin in self.bins.iter().filter(|bin| bin.positions > 0) {
            let (expected, got) = (100.0 * bin.expected, 100.0 * bin.got);
            writeln!(out, "expected {expected:.1}%, got {got:.1}% in {} held-out positions", bin.positions)?;
        }
        for bin in self.error_bins.iter().filter(|bin| bin.positions > 0) {
            let [expected, got] = [bin.expected, bin.got].map(|error| error * SCORE_SCALE as f32);
            writeln!(
                out,
                "expected to be {expected:.0} points off, was {got:.0} in {} held-out positions",
                bin.positions
            )?;
        }
        write!(out, "held out: value {:.4}, policy {:.3}", self.value, self.policy)
    }
}
