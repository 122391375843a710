//! Move generation and move ordering, by the network's policy and the history heuristic.

use narabe_net::POLICY_SCALE;
use narabe_rules::Stone;
use narabe_threats::{Cell, CellSet, Position};

use super::{PLY, Searcher};

/// The moves that a search looks at first: the defences if there is a threat, and otherwise the mover's fours
/// and the points within `candidate_range` of a stone.
#[inline]
pub fn plausible_moves(position: &Position, candidate_range: usize) -> CellSet {
    position.defences().map_or_else(|| quiet_moves(position, candidate_range), |(defences, _)| defences)
}

#[inline]
pub(super) fn quiet_moves(position: &Position, candidate_range: usize) -> CellSet {
    if position.stones().is_empty() {
        return CellSet::from_iter([position.size().center().into()]);
    }
    position.near_stones(candidate_range) | *position.fours(position.to_move())
}

/// For each stone that has no allowed move within the candidate range, the nearest ones. Under the Pro opening these
/// are the points just outside the centre, without which black could only play beside white's stone.
pub(super) fn outlying_moves(position: &Position, allowed: CellSet, candidate_range: usize) -> CellSet {
    let nearest_to = |&(stone, _): &(Cell, Stone)| {
        let distance = move |cell: Cell| usize::from(cell.point().distance(stone.point()));
        let least = allowed.iter().map(distance).min().filter(|&least| least > candidate_range);
        allowed.iter().filter(move |&cell| Some(distance(cell)) == least)
    };
    position.stones().iter().flat_map(nearest_to).collect()
}

/// The history heuristic: how often each move has lately caused a beta cutoff.
pub(super) struct History([[i16; Cell::COUNT]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; Cell::COUNT]; 2])
    }
}

impl History {
    const MAX: i32 = 4096;

    /// Moves the cell's history up or down, the more the deeper the search was.
    pub(super) fn update(&mut self, stone: Stone, cell: Cell, depth: i32, cut_off: bool) {
        let step = (depth.max(PLY) * 2).min(Self::MAX / 2);
        let target = if cut_off { Self::MAX } else { -Self::MAX };
        let history = &mut self.0[stone as usize][cell.index()];
        *history += ((target - i32::from(*history)) * step / Self::MAX) as i16;
    }
}

/// A score in the high half of an integer and a move in the low half, so that a vectorised loop can find the
/// best of many.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    const ABOVE_ALL: Self = Self(i32::MAX);

    fn new(cell: Cell, score: i16) -> Self {
        Self(i32::from(score) << 16 | cell.index() as i32)
    }

    fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize % Cell::COUNT)
    }

    fn score(self) -> i32 {
        self.0 >> 16
    }

    /// The best of the moves that rank below this one. For any other move the unsigned gap wraps around, and so
    /// is never the least.
    #[inline]
    fn best_below(self, moves: &[Self]) -> Option<Self> {
        let ceiling = self.0 - 1;
        let gap = moves.iter().fold(u32::MAX, |gap, next| gap.min(ceiling.wrapping_sub(next.0) as u32));
        Some(Self(ceiling.wrapping_sub(gap as i32))).filter(|&best| best < self)
    }
}

/// A node's moves on the searcher's stack, which are handed out best first.
pub(super) struct MovePicker {
    pub start: usize,
    top: Option<ScoredMove>,
    last: ScoredMove,
    /// The logarithm of the softmax's denominator, which is the score of a move with probability 1.
    log_total: i32,
}

impl Searcher<'_> {
    /// Scores moves onto the stack. The caller truncates the stack to `start` when it is done.
    pub(super) fn move_picker(&mut self, cells: &CellSet) -> MovePicker {
        let start = self.moves.len();
        let history = &self.history.0[self.position.to_move() as usize];
        let [policy_shift, history_shift] =
            [self.params.policy_shift, self.params.history_shift].map(|shift| shift.clamp(0, 15));
        self.moves.resize(start + cells.len(), ScoredMove::ABOVE_ALL);
        let mut slots = self.moves[start..].iter_mut();
        self.evaluator.policy(&self.position, cells, move |cell, score| {
            if let Some(slot) = slots.next() {
                *slot = ScoredMove::new(
                    cell,
                    (score >> policy_shift).wrapping_add(history[cell.index()] >> history_shift),
                );
            }
        });
        let moves = &self.moves[start..];
        let top = ScoredMove::ABOVE_ALL.best_below(moves);
        MovePicker {
            start,
            top,
            last: ScoredMove::ABOVE_ALL,
            log_total: log_sum_exp(moves, top.map_or(0, ScoredMove::score)),
        }
    }

    /// The best move left, and the negative logarithm of its probability, times [`POLICY_SCALE`].
    #[inline]
    pub(super) fn next_move(&self, picker: &mut MovePicker) -> Option<(Cell, i32)> {
        let is_first = picker.last == ScoredMove::ABOVE_ALL;
        picker.last =
            if is_first { picker.top } else { picker.last.best_below(&self.moves[picker.start..]) }?;
        Some((picker.last.cell(), picker.log_total - picker.last.score()))
    }

    /// The moves, best first. This allocates, and is for the root only.
    pub(super) fn by_policy(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut picker = self.move_picker(&cells);
        let moves = std::iter::from_fn(|| Some(self.next_move(&mut picker)?.0)).collect();
        self.moves.truncate(picker.start);
        moves
    }
}

/// The logarithm of the softmax's denominator, as a score. A float's bits are close to its logarithm, which
/// gives a cheap `exp` and `ln` that are the same on every platform.
#[inline]
fn log_sum_exp(moves: &[ScoredMove], top: i32) -> i32 {
    const BITS_PER_POINT: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E / POLICY_SCALE as f64) as i32;
    const CERTAIN_BITS: i32 = 65_536f32.to_bits() as i32;
    let weight = |next: &ScoredMove| {
        let gap = (top - next.score()).min(12 * POLICY_SCALE);
        // Adding 2^23 leaves the whole part in the low bits, which is much cheaper than a cast.
        (f32::from_bits((CERTAIN_BITS - gap * BITS_PER_POINT) as u32) + 8_388_608.0).to_bits() & 0x7f_ffff
    };
    let total = moves.iter().map(weight).sum::<u32>().max(1);
    top + ((total as f32).to_bits() as i32 - CERTAIN_BITS) / BITS_PER_POINT
}
