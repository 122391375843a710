//! The network's numbers, and version 4 of the weights file, which holds them in this order.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use narabe_rules::{Rule, Stone};

use super::{CHANNELS, HALF, HIDDEN, INPUTS, POLICY_WEIGHTS, SHAPE_PAIRS};
use crate::file::{content_of, file_of, version_of};
use crate::{EMBEDDINGS, MOVE_DISTANCE_CLASSES, WeightsError};

const VERSION: u32 = 4;
/// The version that ends before [`Weights::uncertainty`]. With zeros there, every position has the usual uncertainty.
const VERSION_WITHOUT_UNCERTAINTY: u32 = 3;
/// What 1.0 is in the weights that a file holds in one byte.
pub const BYTE_SCALE: i32 = 64;
/// What 1.0 is in those that it holds in two.
pub const SHORT_SCALE: i32 = 1024;
/// How many values [`rule_bucket`] has.
pub const RULE_BUCKETS: usize = 7;

/// Which set of rule-dependent weights a side uses. Each rule has a bucket, and renju has one for each colour.
pub fn rule_bucket(rule: Rule, stone: Stone) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + stone as usize,
        Rule::Caro => 4,
        Rule::CaroExact => 5,
        Rule::Omok => 6,
    }
}

/// What a window adds to one feature, from its entries in [`Weights::embeddings`] and [`Weights::shapes`]. The
/// sum of four such numbers fits in a byte. A window with no stone has no `shape` entry and is never positive,
/// so points far from the stones have no features.
#[inline(always)]
pub fn combine_embeddings(embedding: i8, shape: Option<i8>) -> i8 {
    shape.map_or(embedding.min(0), |shape| embedding.saturating_add(shape)) >> 2
}

/// All weights: bytes and shorts in a file, floats in a trainer. A dense layer has a row for each input, and then one
/// of biases. Wherever there are two sides, the mover or the viewer comes first.
#[derive(Clone, Zeroable)]
#[repr(C, align(64))]
pub struct Weights<Byte, Short> {
    /// By [`embedding_index`](crate::embedding_index), what a window adds to its point's features under every rule.
    pub embeddings: [[Byte; CHANNELS]; EMBEDDINGS],
    /// By the viewer's rule bucket, what the window's [`shape_pair`](super::shape_pair) under that rule adds.
    pub shapes: [[[Byte; CHANNELS]; SHAPE_PAIRS]; RULE_BUCKETS],
    /// In the policy's second stage, the weights of a neighbour's features: by its distance from the move, and by
    /// the shapes that stones on both would make.
    pub gates: [[[[Byte; HALF]; 2]; SHAPE_PAIRS]; 4],
    /// The same for each half of the move's own features.
    pub own_gates: [[[Byte; HALF]; 2]; 2],
    /// The biases of the second stage.
    pub gate_biases: [Short; HALF],
    /// The first hidden layer, by the mover's rule bucket.
    pub first: [[[Short; HIDDEN]; INPUTS + 1]; RULE_BUCKETS],
    /// The second hidden layer.
    pub second: [[Short; HIDDEN]; HIDDEN + 1],
    /// From the first hidden layer to the policy's weights.
    pub policy: [[Short; POLICY_WEIGHTS]; HIDDEN + 1],
    /// From each hidden layer to the log-odds that the mover wins.
    pub value: [[Short; HIDDEN]; 2],
    /// The policy's bias by a move's distance from the last move, and from the one before it.
    pub move_distance: [[Short; MOVE_DISTANCE_CLASSES]; 2],
    /// Added to the log-odds.
    pub value_bias: [Short; 1],
    /// From each hidden layer to the logarithm of the value's expected error, in units of
    /// [`USUAL_ERROR`](crate::Uncertainty::USUAL_ERROR).
    pub uncertainty: [[Short; HIDDEN]; 2],
    /// Added to that logarithm.
    pub uncertainty_bias: [Short; 1],
}

impl<Byte, Short> Weights<Byte, Short> {
    /// Every array, in the order of the file.
    pub fn arrays(&mut self) -> ([&mut [Byte]; 4], [&mut [Short]; 9]) {
        (
            [
                self.embeddings.as_flattened_mut(),
                self.shapes.as_flattened_mut().as_flattened_mut(),
                self.gates.as_flattened_mut().as_flattened_mut().as_flattened_mut(),
                self.own_gates.as_flattened_mut().as_flattened_mut(),
            ],
            [
                &mut self.gate_biases,
                self.first.as_flattened_mut().as_flattened_mut(),
                self.second.as_flattened_mut(),
                self.policy.as_flattened_mut(),
                self.value.as_flattened_mut(),
                self.move_distance.as_flattened_mut(),
                &mut self.value_bias,
                self.uncertainty.as_flattened_mut(),
                &mut self.uncertainty_bias,
            ],
        )
    }
}

/// The weights as a file holds them.
pub type FileWeights = Weights<i8, i16>;

impl FileWeights {
    /// Reads a version 3 or 4 weights file.
    pub fn from_file(file: &[u8]) -> Result<Box<Self>, WeightsError> {
        let mut weights: Box<Self> = bytemuck::zeroed_box();
        let mut arrays = weights.byte_arrays();
        let version = version_of(file)?.clamp(VERSION_WITHOUT_UNCERTAINTY, VERSION);
        if version == VERSION_WITHOUT_UNCERTAINTY {
            arrays.truncate(arrays.len() - 2);
        }
        let mut content = content_of(file, version, arrays.iter().map(|array| array.len()).sum())?;
        for array in arrays {
            array.copy_from_slice(content.split_off(..array.len()).expect("the length was checked"));
        }
        Ok(weights)
    }

    /// The bytes of a version 4 weights file.
    pub fn into_file(mut self: Box<Self>) -> Vec<u8> {
        let arrays: Vec<&[u8]> = self.byte_arrays().into_iter().map(|array| cast_slice(array)).collect();
        file_of(VERSION, &arrays.concat())
    }

    fn byte_arrays(&mut self) -> Vec<&mut [u8]> {
        let (bytes, shorts) = self.arrays();
        bytes.map(cast_slice_mut).into_iter().chain(shorts.map(cast_slice_mut)).collect()
    }
}
