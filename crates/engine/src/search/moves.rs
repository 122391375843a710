use narabe_net::POLICY_SCALE;
use narabe_rules::Stone;
use narabe_threats::{Cell, CellSet, Position};

use super::{PLY, Searcher};

/// The moves that a search looks at first. Under threat these are the defences, and the number says within
/// how many plies any other move loses.
#[inline]
pub fn plausible_moves(position: &Position, sight: usize) -> (CellSet, Option<u8>) {
    match position.defences() {
        Some((defences, plies)) => (defences, Some(plies)),
        None => (quiet_moves(position, sight), None),
    }
}

#[inline]
pub(super) fn quiet_moves(position: &Position, sight: usize) -> CellSet {
    if position.stones().is_empty() {
        return CellSet::from_iter([position.size().center().into()]);
    }
    position.near_stones(sight) | *position.fours(position.to_move())
}

/// How often each move has lately caused a cut-off.
pub(super) struct History([[i16; Cell::COUNT]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; Cell::COUNT]; 2])
    }
}

impl History {
    const MOST: i32 = 4096;

    /// Moves the cell's history up or down, the more the deeper the search was.
    pub(super) fn update(&mut self, stone: Stone, cell: Cell, depth: i32, cut_off: bool) {
        let step = (depth.max(PLY) * 2).min(Self::MOST / 2);
        let target = if cut_off { Self::MOST } else { -Self::MOST };
        let history = &mut self.0[stone as usize][cell.index()];
        *history += ((target - i32::from(*history)) * step / Self::MOST) as i16;
    }
}

/// A node's moves on the searcher's stack. Those before `next` were handed out, best first.
pub(super) struct MoveList {
    pub start: usize,
    next: usize,
    end: usize,
    /// The score that a move would have if it were certain.
    certain: i32,
}

impl Searcher<'_> {
    /// Scores moves onto the stack. The caller truncates the stack to `start` when it is done.
    pub(super) fn list_moves(&mut self, cells: &CellSet) -> MoveList {
        let start = self.moves.len();
        let history = &self.history.0[self.position.to_move() as usize];
        let shift = self.params.history_shift.clamp(0, 15);
        for cell in cells.iter() {
            self.moves.push((cell, history[cell.index()] >> shift));
        }
        let moves = &mut self.moves[start..];
        self.evaluator.add_policy(&self.position, moves);
        MoveList { start, next: start, end: start + moves.len(), certain: log_sum_exp(moves) }
    }

    /// The best move left, and its surprise: minus the logarithm of its chance to be the best of all.
    #[inline]
    pub(super) fn next_move(&mut self, list: &mut MoveList) -> Option<(Cell, i32)> {
        let left = &mut self.moves[list.next..list.end];
        let top = left.iter().map(|&(_, score)| score).max()?;
        let at = left.iter().position(|&(_, score)| score == top)?;
        left.swap(0, at);
        list.next += 1;
        Some((left[0].0, list.certain - i32::from(top)))
    }

    /// The moves, best first. This allocates, and is for the root only.
    pub(super) fn by_policy(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut list = self.list_moves(&cells);
        let moves = std::iter::from_fn(|| Some(self.next_move(&mut list)?.0)).collect();
        self.moves.truncate(list.start);
        moves
    }
}

/// The softmax's denominator as a score. The bits of a float are close to its logarithm, which gives cheap
/// powers that are the same on every platform.
#[inline]
fn log_sum_exp(moves: &[(Cell, i16)]) -> i32 {
    const BITS_PER_POINT: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E / POLICY_SCALE as f64) as i32;
    const CERTAIN_BITS: i32 = 65_536f32.to_bits() as i32;
    let top = i32::from(moves.iter().map(|&(_, score)| score).max().unwrap_or(0));
    let weight = |&(_, score): &(Cell, i16)| {
        let gap = (top - i32::from(score)).min(12 * POLICY_SCALE);
        f32::from_bits((CERTAIN_BITS - gap * BITS_PER_POINT) as u32) as i32
    };
    let total = moves.iter().map(weight).sum::<i32>().max(1);
    top + ((total as f32).to_bits() as i32 - CERTAIN_BITS) / BITS_PER_POINT
}
