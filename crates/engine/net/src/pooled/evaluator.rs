//! The pooled network's state during a search.

use std::sync::Arc;

use narabe_rules::{Size, Stone};
use narabe_threats::{Cell, CellSet, PointWindows};

use super::kernels::{Policy, UpdateAccumulator, Value};
use super::network::{Features, HIDDEN, Network};
use crate::evaluator::score_of;
use crate::incremental::Evaluate;
use crate::simd::InstructionSet;
use crate::{Evaluation, Uncertainty};

pub(crate) struct Evaluator {
    network: Arc<Network>,
    instructions: InstructionSet,
    windows: PointWindows,
    /// For each ply, the features summed over the empty points, less those of the empty board.
    accumulators: Vec<Features>,
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, instructions: InstructionSet, size: Size) -> Self {
        let accumulators = bytemuck::zeroed_vec(size.area() + 1);
        Self { network, instructions, windows: PointWindows::new(size), accumulators }
    }
}

impl Evaluate for Evaluator {
    type Hidden = [i16; HIDDEN];

    #[inline]
    fn place(&mut self, ply: usize, cell: Cell, stone: Stone) {
        let (network, windows) = (&*self.network, &self.windows);
        let accumulators = self.accumulators[ply..].first_chunk_mut().expect("the board has room");
        self.instructions.run(UpdateAccumulator { network, windows, accumulators, cell, stone });
        self.windows.place(cell, stone);
    }

    #[inline]
    fn remove(&mut self, _ply: usize, cell: Cell, stone: Stone) {
        self.windows.remove(cell, stone);
    }

    fn keep_in_set_up(&mut self) {
        self.accumulators[0] = self.accumulators[1];
    }

    #[inline]
    fn evaluate(&self, ply: usize, mover: Stone, hidden: &mut Self::Hidden) -> Evaluation {
        let (network, accumulator) = (&*self.network, &self.accumulators[ply]);
        let heads = &network.heads[mover as usize];
        let value = score_of(self.instructions.run(Value { network, heads, accumulator, hidden }));
        Evaluation { value, uncertainty: Uncertainty::USUAL }
    }

    #[inline]
    fn policy(
        &mut self,
        mover: Stone,
        hidden: &Self::Hidden,
        last_moves: [Option<Cell>; 2],
        moves: &CellSet,
        visit: impl FnMut(Cell, i16),
    ) {
        let (network, windows) = (&*self.network, &self.windows);
        let heads = &network.heads[mover as usize];
        self.instructions.run(Policy { network, heads, hidden, windows, last_moves, moves, visit });
    }
}
