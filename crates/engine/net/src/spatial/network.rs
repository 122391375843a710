//! Unpacks a weights file into the layout that inference reads under one rule.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use bytemuck::Zeroable;
use narabe_rules::{Rule, Stone};
use narabe_threats::{ShapeTable, Window};

use super::value::{INPUT_SCALE, Output, UNIT_SCALE};
use super::{CHANNELS, FileWeights, HALF, HIDDEN, INPUTS, POLICY_WEIGHTS, PRODUCTS, SHAPE_PAIRS};
use super::{SHORT_SCALE, WindowInfo, combine_embeddings, rule_bucket, shape_pair, shape_pair_for};
use crate::channels::{Channels, HalfChannels};
use crate::layer::{Aligned, DenseLayer};
use crate::move_distance::MoveDistanceBias;
use crate::{POLICY_SCALE, WeightsError};

const SIDES: [Stone; 2] = [Stone::Black, Stone::White];
/// More than [`SHAPE_PAIRS`], so that a look-up needs no bounds check.
pub(super) const GATES: usize = SHAPE_PAIRS.next_power_of_two();

pub(crate) struct Network {
    weights: Box<FileWeights>,
    by_rule: Box<[OnceLock<Arc<RuleWeights>>; Rule::ALL.len()]>,
}

impl Network {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self { weights: FileWeights::from_file(bytes)?, by_rule: Box::default() })
    }

    pub(crate) fn for_rule(&self, rule: Rule) -> &Arc<RuleWeights> {
        self.by_rule[rule as usize].get_or_init(|| Arc::new(RuleWeights::new(&self.weights, rule)))
    }
}

pub(crate) struct RuleWeights {
    /// The embedding of each window with empty ends, by its index. After these come the embeddings of windows
    /// whose ends change their shape.
    pub(super) embeddings: Vec<Channels>,
    /// By [`Window::index_with_ends`], its place in `embeddings`. Empty if the rule ignores ends.
    pub(super) embedding_with_ends: Vec<u16>,
    pub(super) windows: &'static [WindowInfo; Window::TABLE_LEN],
    /// For black and for white to move.
    pub(super) heads: [Box<Heads>; 2],
    pub(super) second: DenseLayer<{ HIDDEN / 2 }, HIDDEN>,
    pub(super) value: Output,
    pub(super) uncertainty: Output,
    pub(super) gate_biases: Aligned<[i16; HALF]>,
    /// For the last move and the one before it.
    pub(super) move_distance: [MoveDistanceBias; 2],
}

/// The weights that depend on the side to move, rearranged so that black's numbers always come first.
pub(super) struct Heads {
    pub first: DenseLayer<{ INPUTS / 2 }, HIDDEN>,
    pub policy: DenseLayer<{ HIDDEN / 2 }, POLICY_WEIGHTS>,
    pub gates: [[HalfChannels; GATES]; 4],
    pub own_gates: [HalfChannels; 2],
}

impl RuleWeights {
    fn new(weights: &FileWeights, rule: Rule) -> Self {
        let (embeddings, embedding_with_ends) = embeddings(weights, rule);
        let in_policy_scale = |score: i16| (i32::from(score) * POLICY_SCALE / SHORT_SCALE) as i16;
        Self {
            embeddings,
            embedding_with_ends,
            windows: WindowInfo::table(),
            heads: SIDES.map(|mover| Box::new(Heads::new(weights, rule, mover))),
            second: layer(&weights.second, UNIT_SCALE, |input| input, |output| output),
            value: Output::new(weights.value, weights.value_bias),
            uncertainty: Output::new(weights.uncertainty, weights.uncertainty_bias),
            gate_biases: Aligned(weights.gate_biases),
            move_distance: weights
                .move_distance
                .map(|scores| MoveDistanceBias::new(&scores.map(in_policy_scale))),
        }
    }
}

fn embeddings(weights: &FileWeights, rule: Rule) -> (Vec<Channels>, Vec<u16>) {
    let (shapes, windows) = (ShapeTable::of(rule), WindowInfo::table());
    let shapes_of = |window| SIDES.map(|stone| shapes.shape(window, stone));
    let embedding_of = |window: Window| {
        let (info, [black, white]) = (&windows[window.index()], shapes_of(window));
        let pairs = [shape_pair(black, white), shape_pair(white, black)];
        let mut embedding = Channels::zeroed();
        for (side, viewer) in SIDES.into_iter().enumerate() {
            let own = &weights.embeddings[usize::from(info.embeddings[side])];
            let shared = &weights.shapes[rule_bucket(rule, viewer)][pairs[side]];
            for at in 0..CHANNELS {
                embedding.0[2 * at + side] =
                    combine_embeddings(own[at], info.has_stones.then_some(shared[at]));
            }
        }
        embedding
    };
    let mut embeddings: Vec<Channels> = Window::all().map(embedding_of).collect();
    if !Window::ends_matter(rule) {
        return (embeddings, Vec::new());
    }
    let mut embedding_with_ends = vec![0; Window::TABLE_LEN_WITH_ENDS];
    let mut known = Vec::new();
    for plain in Window::all() {
        known.clear();
        known.push((shapes_of(plain), plain.index()));
        for window in plain.with_any_ends() {
            let made = shapes_of(window);
            let found = known.iter().find(|&&(shapes, _)| shapes == made).map(|&(_, embedding)| embedding);
            let embedding = found.unwrap_or_else(|| {
                known.push((made, embeddings.len()));
                embeddings.push(embedding_of(window));
                embeddings.len() - 1
            });
            embedding_with_ends[window.index_with_ends()] =
                embedding.try_into().expect("few ends change a shape");
        }
    }
    (embeddings, embedding_with_ends)
}

impl Heads {
    fn new(weights: &FileWeights, rule: Rule, mover: Stone) -> Self {
        let side = mover as usize;
        let feature = |at: usize| if at < 2 * CHANNELS { at ^ (side * CHANNELS) } else { at };
        let input = |at: usize| match at.checked_sub(2 * CHANNELS).map(|product| product / PRODUCTS % 3) {
            Some(0) => at + side * PRODUCTS,
            Some(1) => at - side * PRODUCTS,
            _ => feature(at),
        };
        let half = |gate: &[[i8; HALF]; 2]| HalfChannels(from_fn(|at| gate[(at % 2) ^ side][at / 2]));
        let mut gates = [[HalfChannels::zeroed(); GATES]; 4];
        for (unpacked, stored) in gates.iter_mut().zip(&weights.gates) {
            (0..SHAPE_PAIRS).for_each(|pair| unpacked[pair] = half(&stored[shape_pair_for(mover, pair)]));
        }
        Self {
            first: layer(&weights.first[rule_bucket(rule, mover)], INPUT_SCALE, input, |output| output),
            policy: layer(&weights.policy, UNIT_SCALE, |input| input, feature),
            gates,
            own_gates: weights.own_gates.each_ref().map(half),
        }
    }
}

/// A layer whose inputs have this scale. `input` and `output` map the layer's indices to the file's.
fn layer<const PAIRS: usize, const OUTPUTS: usize>(
    stored: &[[i16; OUTPUTS]],
    scale: i32,
    input: impl Fn(usize) -> usize,
    output: impl Fn(usize) -> usize,
) -> DenseLayer<PAIRS, OUTPUTS> {
    let biases = from_fn(|to| i32::from(stored[2 * PAIRS][output(to)]) * scale);
    DenseLayer::new(|to, from| stored[input(from)][output(to)], biases)
}
