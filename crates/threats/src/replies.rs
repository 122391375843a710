use narabe_rules::Stone;

use crate::{Cell, CellSet, Position, Threat};

/// What the threat counts alone say about the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// It makes five within this many plies.
    Wins(u8),
    /// The opponent has two points to make five.
    Lost,
    /// The opponent makes five unless it plays here.
    MustBlock(Cell),
    /// Only a search can tell.
    Open,
}

impl Position {
    /// Decides short wins and forced blocks with no search.
    #[inline]
    pub fn situation(&self) -> Situation {
        let (me, foe) = (self.to_move(), self.to_move().opponent());
        if self.count(me, Threat::Five) > 0 {
            return Situation::Wins(1);
        }
        if self.count(foe, Threat::Five) > 1 {
            return Situation::Lost;
        }
        if let Some(cell) = self.cells_with(foe, Threat::Five).next() {
            return Situation::MustBlock(cell);
        }
        if self.count(me, Threat::OpenFour) > 0 {
            return Situation::Wins(3);
        }
        let free_double_three = self.count(me, Threat::DoubleThree) > 0 && self.fours(foe).is_empty();
        if free_double_three || self.winning_four_threes(me).next().is_some() {
            return Situation::Wins(5);
        }
        Situation::Open
    }

    /// When the opponent threatens an open four or a four-three: the only moves that may hold, and the plies
    /// within which any other move loses. For [`Situation::Open`] positions.
    pub fn defences(&self) -> Option<(CellSet, u8)> {
        let (me, foe) = (self.to_move(), self.to_move().opponent());
        let against_open_fours =
            self.cells_with(foe, Threat::OpenFour).map(|cell| self.spoilers(cell, Threat::OpenFour));
        let against_four_threes = self
            .winning_four_threes(foe)
            .map(|(cell, block)| self.spoilers(cell, Threat::FourThree) | self.counter_makers(block));
        // A four-three is left to the search while there is an open four to stop, as it loses more slowly.
        let (stoppers, plies) = match against_open_fours.reduce(|all, more| all & more) {
            Some(stoppers) => (stoppers, 4),
            None => (against_four_threes.reduce(|all, more| all & more)?, 6),
        };
        Some((stoppers | *self.fours(me), plies))
    }

    /// The four-three points whose forced block makes no four in return, each with that block.
    #[inline]
    fn winning_four_threes(&self, attacker: Stone) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells_with(attacker, Threat::FourThree)
            .filter_map(move |cell| Some((cell, self.grid().five_point(cell, attacker)?)))
            .filter(move |&(_, block)| !self.fours(attacker.opponent()).contains(block))
    }

    /// The moves that leave the opponent less than `threat` on the cell.
    fn spoilers(&self, cell: Cell, threat: Threat) -> CellSet {
        let foe = self.to_move().opponent();
        let mut spoilers = self.moves_after_which(cell, foe, |left| left < threat);
        spoilers.set(cell, true);
        spoilers
    }

    /// The moves after which the mover's block on the cell would be a four.
    fn counter_makers(&self, block: Cell) -> CellSet {
        self.moves_after_which(block, self.to_move(), |made| made >= Threat::Four)
    }

    /// The moves on the lines through the cell after which `stone`'s threat there passes the test.
    #[inline]
    fn moves_after_which(&self, cell: Cell, stone: Stone, test: impl Fn(Threat) -> bool) -> CellSet {
        let (grid, table) = (self.grid(), self.grid().table());
        let total = grid.force(cell);
        let mut moves = CellSet::default();
        for (direction, window) in grid.windows(cell).into_iter().enumerate() {
            let other_lines = total - table.force(window);
            for next in grid.neighbours(cell, direction) {
                let force = other_lines + table.force(window.with(next.offset, self.to_move()));
                moves.set(next.cell, test(force.threat(stone)));
            }
        }
        moves
    }
}
