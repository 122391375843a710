//! The learned evaluator: a value for a position and a policy over its moves, all in integers.
//!
//! It works like an NNUE: each line pattern has a learned *embedding*, and a move only updates the sums that it
//! changes (the *accumulator*).
//!
//! A [`Network`] is a set of weights, and an [`Evaluator`] applies it to the positions of one search. Both hide
//! which architecture the weights are for. The engine plays with the [`spatial`] one. Version 2 weights files
//! hold the simpler pooled one, which only sums the features of the board's points.

mod channels;
mod deprecated;
mod embedding_index;
mod evaluator;
mod file;
mod incremental;
mod layer;
mod move_distance;
mod network;
mod pooled;
mod simd;
pub mod spatial;
mod uncertainty;

#[allow(deprecated)]
pub use deprecated::*;
pub use embedding_index::{EMBEDDINGS, embedding_index};
pub use evaluator::{Evaluation, Evaluator, POLICY_SCALE, SCORE_SCALE};
pub use file::WeightsError;
pub use move_distance::{MOVE_DISTANCE_CLASSES, move_distance_class};
pub use network::Network;
pub use pooled::{Body, CHANNELS, FEATURES, HIDDEN, layers_of, read_weights, shipped_weights, weights_file};
pub use simd::InstructionSet;
pub use uncertainty::Uncertainty;
