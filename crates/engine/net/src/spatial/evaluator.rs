//! The spatial network's state during a search.

use std::sync::Arc;

use narabe_rules::{Rule, Size, Stone};
use narabe_threats::{Cell, CellSet, Grid, Window};

use super::HIDDEN;
use super::accumulator::{Accumulator, Changes, Deltas, Place, Remove};
use super::features::{Features, PointIndex};
use super::network::{Network, RuleWeights};
use super::policy::{Policy, ScoredMoves};
use super::value::Value;
use crate::Evaluation;
use crate::incremental::Evaluate;
use crate::simd::InstructionSet;

pub(crate) struct Evaluator {
    rule_weights: Arc<RuleWeights>,
    instructions: InstructionSet,
    grid: Grid,
    features: Box<Features>,
    /// For each ply, what its move changed.
    changes: Vec<Changes>,
    /// One for each ply.
    accumulators: Vec<Accumulator>,
    deltas: Box<Deltas>,
    scored: ScoredMoves,
}

impl Evaluator {
    pub(crate) fn new(network: &Network, instructions: InstructionSet, rule: Rule, size: Size) -> Self {
        let rule_weights = Arc::clone(network.for_rule(rule));
        let (grid, mut features) = (Grid::new(rule, size), bytemuck::zeroed_box::<Features>());
        // The embedding of a window with no stone is never positive. So on an empty board the sums need filling in,
        // but the clipped features and the accumulator are zero.
        for cell in size.points().map(Cell::from) {
            for index in grid.windows(cell).map(Window::index) {
                let sums = features.sums_mut(PointIndex::of(cell));
                sums.0.iter_mut().zip(&rule_weights.embeddings[index].0).for_each(|(sum, part)| *sum += part);
            }
        }
        Self {
            rule_weights,
            instructions,
            grid,
            features,
            changes: bytemuck::zeroed_vec(size.area()),
            accumulators: bytemuck::zeroed_vec(size.area() + 1),
            deltas: bytemuck::zeroed_box(),
            scored: ScoredMoves::new(),
        }
    }
}

impl Evaluate for Evaluator {
    type Hidden = [i16; HIDDEN];

    #[inline]
    fn place(&mut self, ply: usize, cell: Cell, stone: Stone) {
        let changes = &mut self.changes[ply];
        changes.list(&self.rule_weights, &self.grid, cell, stone);
        self.grid.place(cell, stone);
        let accumulators = self.accumulators[ply..].first_chunk_mut().expect("the board has room");
        let (embeddings, features) = (&self.rule_weights.embeddings, &mut self.features);
        let deltas = &mut self.deltas;
        self.instructions.run(Place { embeddings, features, changes, cell, deltas, accumulators });
    }

    #[inline]
    fn remove(&mut self, ply: usize, cell: Cell, stone: Stone) {
        let (embeddings, features) = (&self.rule_weights.embeddings, &mut self.features);
        self.instructions.run(Remove { embeddings, features, changes: &self.changes[ply], cell });
        self.grid.remove(cell, stone);
    }

    fn keep_in_set_up(&mut self) {
        self.accumulators[0] = self.accumulators[1];
    }

    #[inline]
    fn evaluate(&self, ply: usize, mover: Stone, hidden: &mut Self::Hidden) -> Evaluation {
        let (rule_weights, accumulator) = (&*self.rule_weights, &self.accumulators[ply]);
        let heads = &rule_weights.heads[mover as usize];
        self.instructions.run(Value { rule_weights, heads, accumulator, hidden })
    }

    #[inline]
    fn policy(
        &mut self,
        mover: Stone,
        hidden: &Self::Hidden,
        last_moves: [Option<Cell>; 2],
        moves: &CellSet,
        mut visit: impl FnMut(Cell, i16),
    ) {
        self.instructions.run(Policy {
            rule_weights: &self.rule_weights,
            heads: &self.rule_weights.heads[mover as usize],
            hidden,
            features: &self.features,
            grid: &self.grid,
            last_moves,
            moves,
            scored: &mut self.scored,
        });
        self.scored.all().iter().for_each(|&(cell, score)| visit(cell, score));
    }
}
