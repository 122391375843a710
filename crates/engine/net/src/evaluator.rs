//! The one interface that searches see, whatever the architecture.

use std::sync::Arc;

use narabe_threats::{Cell, CellSet, Position};

use crate::incremental::Incremental;
use crate::network::Architecture;
use crate::{InstructionSet, Network, Uncertainty, pooled, spatial};

/// A value of this many points makes winning e times as likely as losing.
pub const SCORE_SCALE: i32 = 200;
/// A policy score this much higher makes a move e times as likely to be best.
pub const POLICY_SCALE: i32 = 64;

/// What the network says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The value for the side to move; see [`SCORE_SCALE`].
    pub value: i32,
    /// How far a search would be likely to move that value.
    pub uncertainty: Uncertainty,
}

/// Evaluates the positions that follow from one set-up.
///
/// Its updates are lazy: it applies the moves only when asked for a value or a policy, since threat counts
/// alone decide many nodes.
pub struct Evaluator(State);

enum State {
    Pooled(Box<Incremental<pooled::Evaluator>>),
    Spatial(Box<Incremental<spatial::Evaluator>>),
}

impl Evaluator {
    /// An evaluator for the position's set-up.
    pub fn new(network: Arc<Network>, instructions: InstructionSet, position: &Position) -> Self {
        Self(match &network.0 {
            Architecture::Pooled(network) => {
                let empty = pooled::Evaluator::new(Arc::clone(network), instructions, position.size());
                State::Pooled(Incremental::new(empty, position))
            }
            Architecture::Spatial(network) => {
                let empty = spatial::Evaluator::new(network, instructions, position.rule(), position.size());
                State::Spatial(Incremental::new(empty, position))
            }
        })
    }

    /// The position's value for the side to move; see [`SCORE_SCALE`].
    #[inline]
    pub fn value(&mut self, position: &Position) -> i32 {
        self.evaluate(position).value
    }

    /// The value with its uncertainty.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> Evaluation {
        match &mut self.0 {
            State::Pooled(evaluator) => evaluator.evaluate(position),
            State::Spatial(evaluator) => evaluator.evaluate(position),
        }
    }

    /// Passes each move to `visit` with its policy score, in reading order; see [`POLICY_SCALE`]. Only the
    /// likeliest of the given moves get the policy's second stage, so scores from different calls do not
    /// compare well.
    #[inline]
    pub fn policy(&mut self, position: &Position, moves: &CellSet, visit: impl FnMut(Cell, i16)) {
        match &mut self.0 {
            State::Pooled(evaluator) => evaluator.policy(position, moves, visit),
            State::Spatial(evaluator) => evaluator.policy(position, moves, visit),
        }
    }
}

/// Converts log-odds, in a fixed point where 1.0 is 2^18, to a value.
#[inline]
pub(crate) fn score_of(log_odds: i32) -> i32 {
    ((i64::from(log_odds) * i64::from(SCORE_SCALE)) >> 18) as i32
}
