//! Keeps a network's accumulators in step with a search's position, whatever the architecture.

use narabe_rules::Stone;
use narabe_threats::{Cell, CellSet, Position};

use crate::Evaluation;

/// What an architecture implements. It starts on an empty board, and keeps one accumulator for each ply.
pub(crate) trait Evaluate {
    /// The hidden layer that the value computes and the policy needs.
    type Hidden: Copy + Default;

    /// Places a stone, and computes accumulator `ply + 1` from accumulator `ply`.
    fn place(&mut self, ply: usize, cell: Cell, stone: Stone);

    /// Takes back the last stone, which was placed at this ply.
    fn remove(&mut self, ply: usize, cell: Cell, stone: Stone);

    /// Makes the stone just placed at ply 0 part of the set-up, by copying accumulator 1 to accumulator 0.
    fn keep_in_set_up(&mut self);

    /// Fills in `hidden`, and evaluates the position for the mover.
    fn evaluate(&self, ply: usize, mover: Stone, hidden: &mut Self::Hidden) -> Evaluation;

    /// Passes each move to `visit` with its policy score. `last_moves` has the latest move first.
    fn policy(
        &mut self,
        mover: Stone,
        hidden: &Self::Hidden,
        last_moves: [Option<Cell>; 2],
        moves: &CellSet,
        visit: impl FnMut(Cell, i16),
    );
}

pub(crate) struct Incremental<E: Evaluate> {
    evaluator: E,
    /// The moves since the set-up that the evaluator has been given.
    moves: Vec<(Cell, Stone)>,
    /// For each ply, the hidden layer that was last computed there, with the key of its position.
    hidden: Vec<(u64, E::Hidden)>,
}

impl<E: Evaluate> Incremental<E> {
    /// Puts the stones of the position's set-up on the evaluator's empty board.
    pub(crate) fn new(mut evaluator: E, position: &Position) -> Box<Self> {
        for &(cell, stone) in &position.stones()[..position.stones().len() - position.moves().len()] {
            evaluator.place(0, cell, stone);
            evaluator.keep_in_set_up();
        }
        let area = position.size().area();
        Box::new(Self {
            evaluator,
            moves: Vec::with_capacity(area),
            hidden: vec![Default::default(); area + 1],
        })
    }

    /// Takes back the moves that the position no longer has, and makes its new ones.
    #[inline(never)]
    fn update(&mut self, position: &Position) {
        let shared =
            self.moves.iter().zip(position.moves()).take_while(|(held, played)| held == played).count();
        for ply in (shared..self.moves.len()).rev() {
            let (cell, stone) = self.moves[ply];
            self.evaluator.remove(ply, cell, stone);
        }
        self.moves.truncate(shared);
        for &(cell, stone) in &position.moves()[shared..] {
            self.evaluator.place(self.moves.len(), cell, stone);
            self.moves.push((cell, stone));
        }
    }

    pub(crate) fn evaluate(&mut self, position: &Position) -> Evaluation {
        self.update(position);
        let (key, hidden) = &mut self.hidden[self.moves.len()];
        *key = position.key();
        self.evaluator.evaluate(self.moves.len(), position.to_move(), hidden)
    }

    #[inline]
    pub(crate) fn policy(&mut self, position: &Position, moves: &CellSet, visit: impl FnMut(Cell, i16)) {
        self.update(position);
        if self.hidden[self.moves.len()].0 != position.key() {
            self.evaluate(position);
        }
        let mut played = position.moves().iter().rev().map(|&(cell, _)| cell);
        let (hidden, last_moves) = (&self.hidden[self.moves.len()].1, [played.next(), played.next()]);
        self.evaluator.policy(position.to_move(), hidden, last_moves, moves, visit);
    }
}
