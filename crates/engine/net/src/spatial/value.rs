//! From the accumulator to the value and its uncertainty.

use bytemuck::{Zeroable, cast_slice};

use super::accumulator::Accumulator;
use super::network::{Heads, RuleWeights};
use super::{
    CHANNELS, FEATURE_SCALE, HIDDEN, HIDDEN_LIMIT, INPUTS, POOL_DIVISOR, PRODUCT_DIVISOR, SHORT_SCALE,
};
use crate::evaluator::score_of;
use crate::layer::Aligned;
use crate::simd::{Kernel, Simd};
use crate::{Evaluation, Uncertainty};

/// What 1.0 is in an input.
pub(super) const INPUT_SCALE: i32 = FEATURE_SCALE * POOL_DIVISOR;
/// What 1.0 is in a hidden unit.
pub(super) const UNIT_SCALE: i32 = 256;
const PRODUCT_SHIFT: u32 = (FEATURE_SCALE * FEATURE_SCALE * PRODUCT_DIVISOR / INPUT_SCALE).ilog2();

/// The clipped ReLU, for a layer whose inputs have this scale.
#[inline(always)]
fn activate(sums: [i32; HIDDEN], input_scale: i32) -> [i16; HIDDEN] {
    let shift = (input_scale * SHORT_SCALE / UNIT_SCALE).ilog2();
    let mut units = [0; HIDDEN];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = (sum >> shift).clamp(0, HIDDEN_LIMIT * UNIT_SCALE - 1) as i16;
    }
    units
}

/// One number that is read from both hidden layers.
pub(super) struct Output {
    weights: Aligned<[[i16; HIDDEN]; 2]>,
    bias: i32,
}

impl Output {
    pub(super) fn new(weights: [[i16; HIDDEN]; 2], [bias]: [i16; 1]) -> Self {
        Self { weights: Aligned(weights), bias: i32::from(bias) * UNIT_SCALE }
    }

    /// The number, times 2^18.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, layers: &Aligned<[[i16; HIDDEN]; 2]>) -> i32 {
        let (units, weights): (&[S::Shorts], &[S::Shorts]) =
            (cast_slice(&layers.0), cast_slice(&self.weights.0));
        let mut sums = S::Ints::zeroed();
        for at in 0..units.len() {
            sums = simd.add_products(sums, units[at], weights[at]);
        }
        simd.total(sums).wrapping_add(self.bias)
    }
}

/// Fills in the first hidden layer, and evaluates the position for the mover.
pub(super) struct Value<'a> {
    pub rule_weights: &'a RuleWeights,
    pub heads: &'a Heads,
    pub accumulator: &'a Accumulator,
    pub hidden: &'a mut [i16; HIDDEN],
}

impl Kernel for Value<'_> {
    type Output = Evaluation;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Evaluation {
        let Self { rule_weights, heads, accumulator, hidden } = self;
        let mut inputs = Aligned([0; INPUTS]);
        let (pool, products) = inputs.0.split_at_mut(2 * CHANNELS);
        pool.copy_from_slice(&accumulator.pool);
        for (input, &sum) in products.iter_mut().zip(accumulator.products.as_flattened().as_flattened()) {
            *input = (sum >> PRODUCT_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        *hidden = activate(heads.first.apply(simd, &inputs.0), INPUT_SCALE);
        // Without this optimisation barrier, the compiler picks each pair of units out of a register, which is
        // slower than a load.
        let hidden = std::hint::black_box(&*hidden);
        let second = activate(rule_weights.second.apply(simd, hidden), UNIT_SCALE);
        let layers = Aligned([*hidden, second]);
        Evaluation {
            value: score_of(rule_weights.value.apply(simd, &layers)),
            uncertainty: Uncertainty::of_log_error(rule_weights.uncertainty.apply(simd, &layers)),
        }
    }
}
