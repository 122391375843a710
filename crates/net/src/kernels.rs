//! The inner loops of inference. They put no vector code in closures, which would not inherit the
//! instruction set.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use narabe_rules::Stone;
use narabe_threats::{Cell, CellSet, Grid, Window};

use crate::nearness::spot;
use crate::network::{FEATURES, Features, HIDDEN, Heads, Layer, Network, Row};
use crate::simd::{Kernel, Simd};

const HIDDEN_MAX: i32 = 4095;
/// Takes a layer's sums back to the scale of its inputs.
const LAYER_SHIFT: u32 = 10;
const POLICY_SHIFT: u32 = 8;

#[inline(always)]
fn vectors<S: Simd>(row: &Row) -> &[S::Bytes] {
    // Cast whole, so that its alignment is known and needs no check.
    cast_slice(std::slice::from_ref(row))
}

/// One vector of the sum of two rows, which are small enough for that.
#[inline(always)]
fn pair_sum<S: Simd>(simd: S, network: &Network, a: Window, b: Window, at: usize) -> S::Bytes {
    simd.add_bytes(vectors::<S>(&network.rows[a.index()])[at], vectors::<S>(&network.rows[b.index()])[at])
}

/// One vector of a point's features.
#[inline(always)]
fn features<S: Simd>(simd: S, network: &Network, [a, b, c, d]: [Window; 4], at: usize) -> S::Bytes {
    simd.clipped_sum(pair_sum(simd, network, a, b, at), pair_sum(simd, network, c, d, at))
}

#[inline(always)]
fn add_change<S: Simd>(simd: S, pool: &mut [S::Shorts], at: usize, before: S::Bytes, after: S::Bytes) {
    let [black, white] = simd.widen(simd.sub_bytes(after, before));
    pool[at] = simd.add(pool[at], black);
    pool[at + pool.len() / 2] = simd.add(pool[at + pool.len() / 2], white);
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
        let Self { network, grid, cell, .. } = self;
        let mut changes = [[&network.rows[0]; 5]; 32];
        // Spelled out, so that each direction's loop is compiled with constants.
        let count = self.list(&mut changes, 0, 0);
        let count = self.list(&mut changes, count, 1);
        let count = self.list(&mut changes, count, 2);
        let count = self.list(&mut changes, count, 3);

        let mut pooled = *self.pool;
        let pool: &mut [S::Shorts] = cast_slice_mut(&mut pooled.0);
        let taken = grid.windows(cell);
        // Two vectors at a time, since Wasm compilers run out of registers with more.
        for first in (0..pool.len() / 2).step_by(2) {
            for at in [first, first + 1] {
                add_change(simd, pool, at, features(simd, network, taken, at), S::Bytes::zeroed());
            }
            for &[a, b, c, old, new] in &changes[..count] {
                let (a, b, c) = (vectors::<S>(a), vectors::<S>(b), vectors::<S>(c));
                let (old, new) = (vectors::<S>(old), vectors::<S>(new));
                for at in [first, first + 1] {
                    let crossing = simd.add_bytes(a[at], b[at]);
                    let before = simd.clipped_sum(crossing, simd.add_bytes(c[at], old[at]));
                    let after = simd.clipped_sum(crossing, simd.add_bytes(c[at], new[at]));
                    add_change(simd, pool, at, before, after);
                }
            }
        }
        pooled
    }
}

impl<'a> Advance<'a> {
    /// Adds the empty neighbours along one line: each one's three crossing rows, and its old and new row.
    #[inline(always)]
    fn list(&self, changes: &mut [[&'a Row; 5]; 32], mut count: usize, direction: usize) -> usize {
        let (rows, grid) = (&*self.network.rows, self.grid);
        for next in grid.neighbours(self.cell, direction) {
            let [a, b, c] = grid.crossing_windows(next.cell, direction);
            let (old, new) = (next.window, next.window.with(-next.offset, self.stone));
            changes[count % 32] = [
                &rows[a.index()],
                &rows[b.index()],
                &rows[c.index()],
                &rows[old.index()],
                &rows[new.index()],
            ];
            count += 1;
        }
        count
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
    // Four sums at a time, again for the registers.
    for (group, sums) in sums.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        for (&pair, weights) in inputs.as_chunks().0.iter().zip(&layer.weights) {
            let pair = simd.repeat(pair);
            for (sum, &weights) in sums.iter_mut().zip(&cast_slice::<_, S::Shorts>(weights)[4 * group..]) {
                *sum = simd.add_products(*sum, pair, weights);
            }
        }
    }
    outputs.0
}

/// The hidden units, and the log-odds that the mover wins, times 2^18.
pub(crate) struct Value<'a> {
    pub network: &'a Network,
    pub heads: &'a Heads,
    pub pool: &'a Features,
    pub hidden: &'a mut [i16; HIDDEN],
}

impl Kernel for Value<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> i32 {
        for (unit, sum) in self.hidden.iter_mut().zip(dense(simd, &self.heads.hidden, &self.pool.0)) {
            *unit = (sum >> LAYER_SHIFT).clamp(0, HIDDEN_MAX) as i16;
        }
        let mut value = self.network.value_bias;
        for (&unit, weight) in self.hidden.iter().zip(self.network.value_weights) {
            value = value.wrapping_add(i32::from(unit) * i32::from(weight));
        }
        value
    }
}

/// Hands each move to `take` with its policy score.
pub(crate) struct Policy<'a, F> {
    pub network: &'a Network,
    pub heads: &'a Heads,
    pub hidden: &'a [i16; HIDDEN],
    pub grid: &'a Grid,
    /// The last move and the one before it.
    pub earlier: [Option<Cell>; 2],
    pub moves: &'a CellSet,
    pub take: F,
}

impl<F: FnMut(Cell, i16)> Kernel for Policy<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let mut weights = Features::zeroed();
        let sums: [i32; FEATURES] = dense(simd, &self.heads.policy, self.hidden);
        for (weight, sum) in weights.0.iter_mut().zip(sums) {
            *weight = (sum >> LAYER_SHIFT) as i16;
        }
        // Without the barrier, V8 works the weights out again for each move.
        let weights = std::hint::black_box(&weights);
        let (black_weights, white_weights) = weights.0.split_at(FEATURES / 2);
        let (black_weights, white_weights): (&[S::Shorts], &[S::Shorts]) =
            (cast_slice(black_weights), cast_slice(white_weights));
        let near_last = self.network.nearness[0].around(self.earlier[0]);
        let near_before = self.network.nearness[1].around(self.earlier[1]);
        for cell in self.moves.iter() {
            let windows = self.grid.windows(cell);
            let mut sums = S::Ints::zeroed();
            for at in 0..black_weights.len() {
                let [black, white] = simd.widen_positive(features(simd, self.network, windows, at));
                sums = simd.add_products(sums, black, black_weights[at]);
                sums = simd.add_products(sums, white, white_weights[at]);
            }
            let nearness = i32::from(near_last[spot(cell)]) + i32::from(near_before[spot(cell)]);
            let score = (simd.total(sums) >> POLICY_SHIFT) + nearness;
            (self.take)(cell, score as i16);
        }
    }
}
