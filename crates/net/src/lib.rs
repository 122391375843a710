//! The learned evaluator: a value for a position and a policy over its moves, all in integers.
//!
//! Each window has a row of features as black sees it and as white does. An empty point's features are the
//! clipped sum of its four rows. Summed over the board they feed one hidden layer, which gives the value and
//! the weights that turn a point's features into its policy score. `narabe-training` has the same model in floats.

mod evaluator;
mod file;
mod kernels;
mod nearness;
mod network;
mod shipped;
mod simd;

pub use evaluator::{Evaluator, POLICY_SCALE, SCORE_SCALE};
pub use file::{Body, ROWS, WeightsError, layers_of, read_weights, row_of_window, weights_file};
pub use nearness::{NEARNESS_CLASSES, nearness_class};
pub use network::{CHANNELS, FEATURES, HIDDEN, Network};
pub use shipped::shipped_weights;
pub use simd::InstructionSet;
