//! The inner loops of inference. They use no closures, which would not inherit the instruction set.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use narabe_rules::Stone;
use narabe_threats::{Cell, Grid, Window};

use crate::network::{FEATURES, Features, HIDDEN, Heads, Layer, Network};
use crate::simd::{Kernel, Simd};

const FEATURE_MAX: i16 = 127;
const HIDDEN_MAX: i32 = 4095;
/// Takes a layer's sums back to the scale of its inputs.
const LAYER_SHIFT: u32 = 10;
const POLICY_SHIFT: u32 = 8;

#[inline(always)]
fn row<S: Simd>(network: &Network, window: Window) -> &[S::Shorts] {
    cast_slice(&network.rows[window.index()].0)
}

/// One vector of a point's features before clipping.
#[inline(always)]
fn line_sum<S: Simd>(simd: S, network: &Network, [a, b, c, d]: [Window; 4], at: usize) -> S::Shorts {
    let first = simd.add(row::<S>(network, a)[at], row::<S>(network, b)[at]);
    simd.add(first, simd.add(row::<S>(network, c)[at], row::<S>(network, d)[at]))
}

/// The pooled features after one more stone, which the grid does not hold yet.
pub(crate) struct Advance<'a> {
    pub network: &'a Network,
    pub grid: &'a Grid,
    pub pool: &'a Features,
    pub cell: Cell,
    pub stone: Stone,
}

impl Kernel for Advance<'_> {
    type Output = Features;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Features {
        let Self { network, grid, cell, stone, .. } = self;
        let mut pooled = *self.pool;
        let pool: &mut [S::Shorts] = cast_slice_mut(&mut pooled.0);
        let taken = grid.windows(cell);
        for (at, total) in pool.iter_mut().enumerate() {
            *total = simd.sub(*total, simd.clip(line_sum(simd, network, taken, at), FEATURE_MAX));
        }
        for direction in 0..4 {
            for next in grid.neighbours(cell, direction) {
                let [a, b, c] = grid.crossing_windows(next.cell, direction);
                let (old, new) = (next.window, next.window.with(-next.offset, stone));
                for (at, total) in pool.iter_mut().enumerate() {
                    let crossing = simd.add(row::<S>(network, a)[at], row::<S>(network, b)[at]);
                    let crossing = simd.add(crossing, row::<S>(network, c)[at]);
                    let before = simd.clip(simd.add(crossing, row::<S>(network, old)[at]), FEATURE_MAX);
                    let after = simd.clip(simd.add(crossing, row::<S>(network, new)[at]), FEATURE_MAX);
                    *total = simd.add(*total, simd.sub(after, before));
                }
            }
        }
        pooled
    }
}

#[repr(align(64))]
struct Aligned<T>(T);

#[inline(always)]
fn dense<S: Simd, const PAIRS: usize, const OUTPUTS: usize>(
    simd: S,
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: &[i16],
) -> [i32; OUTPUTS] {
    let mut outputs = Aligned(layer.biases);
    let sums: &mut [S::Ints] = cast_slice_mut(&mut outputs.0);
    for (&pair, weights) in inputs.as_chunks().0.iter().zip(&layer.weights) {
        let pair = simd.repeat(pair);
        for (sum, &weights) in sums.iter_mut().zip(cast_slice::<_, S::Shorts>(weights)) {
            *sum = simd.add_products(*sum, pair, weights);
        }
    }
    outputs.0
}

#[inline(always)]
fn hidden<S: Simd>(simd: S, heads: &Heads, pool: &Features) -> [i16; HIDDEN] {
    let mut hidden = [0; HIDDEN];
    for (unit, sum) in hidden.iter_mut().zip(dense(simd, &heads.hidden, &pool.0)) {
        *unit = (sum >> LAYER_SHIFT).clamp(0, HIDDEN_MAX) as i16;
    }
    hidden
}

/// The log-odds that the mover wins, times 2^18.
pub(crate) struct Value<'a> {
    pub network: &'a Network,
    pub heads: &'a Heads,
    pub pool: &'a Features,
}

impl Kernel for Value<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> i32 {
        let mut value = self.network.value_bias;
        for (unit, weight) in hidden(simd, self.heads, self.pool).into_iter().zip(self.network.value_weights)
        {
            value = value.wrapping_add(i32::from(unit) * i32::from(weight));
        }
        value
    }
}

/// Adds each move's policy score to the number beside it.
pub(crate) struct Policy<'a> {
    pub network: &'a Network,
    pub heads: &'a Heads,
    pub pool: &'a Features,
    pub grid: &'a Grid,
    pub moves: &'a mut [(Cell, i16)],
}

impl Kernel for Policy<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let mut weights = Features::zeroed();
        let sums: [i32; FEATURES] = dense(simd, &self.heads.policy, &hidden(simd, self.heads, self.pool));
        for (weight, sum) in weights.0.iter_mut().zip(sums) {
            *weight = (sum >> LAYER_SHIFT) as i16;
        }
        for (cell, score) in self.moves {
            let windows = self.grid.windows(*cell);
            let mut sums = S::Ints::zeroed();
            for (at, &weights) in cast_slice::<_, S::Shorts>(&weights.0).iter().enumerate() {
                let features = simd.clip(line_sum(simd, self.network, windows, at), FEATURE_MAX);
                sums = simd.add_products(sums, features, weights);
            }
            *score = score.wrapping_add((simd.total(sums) >> POLICY_SHIFT) as i16);
        }
    }
}
