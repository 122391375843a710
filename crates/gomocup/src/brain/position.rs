//! The stones as the protocol knows them: by owner, not by colour.

use narabe_rules::{Board, Point, Size, Stone};

use super::error::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

impl Owner {
    /// The brain's stones are kept as black, whatever colour it plays.
    fn kept_as(self) -> Stone {
        if self == Self::Brain { Stone::Black } else { Stone::White }
    }
}

#[derive(Clone)]
pub struct Position {
    board: Board,
}

impl Position {
    pub fn empty(size: Size) -> Self {
        Self { board: Board::new(size) }
    }

    pub fn with_stones(
        size: Size,
        stones: impl IntoIterator<Item = (Point, Owner)>,
    ) -> Result<Self, Refusal> {
        let mut position = Self::empty(size);
        for (point, owner) in stones {
            position.place(point, owner)?;
        }
        Ok(position)
    }

    /// Stones laid in turn, the first of them by `black`.
    pub fn from_moves(size: Size, moves: &[Point], black: Owner) -> Result<Self, Refusal> {
        let white = if black == Owner::Brain { Owner::Opponent } else { Owner::Brain };
        Self::with_stones(size, moves.iter().copied().zip([black, white].into_iter().cycle()))
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_empty(&self) -> bool {
        self.board.stones().next().is_none()
    }

    pub fn place(&mut self, point: Point, owner: Owner) -> Result<(), Refusal> {
        self.board.place(point, owner.kept_as()).map_err(|error| Refusal::Illegal(point, error))
    }

    pub fn take_back(&mut self, point: Point) -> Result<(), Refusal> {
        self.board.remove(point).map(drop).ok_or(Refusal::NoStone(point))
    }

    /// The board in its true colours when `mover` is to move, and the mover's colour.
    pub fn coloured(&self, mover: Owner) -> (Board, Stone) {
        let movers = self.board.stones().filter(|&(_, stone)| stone == mover.kept_as()).count();
        let colour = if 2 * movers >= self.board.stones().count() { Stone::Black } else { Stone::White };
        let mut board = Board::new(self.size());
        for (point, stone) in self.board.stones() {
            let stone = if stone == mover.kept_as() { colour } else { colour.opponent() };
            board.place(point, stone).expect("the points come from a board of this size");
        }
        (board, colour)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_follow_from_the_counts() {
        let moves = [Point::new(1, 1), Point::new(2, 2), Point::new(3, 3)];
        for (black, white) in [(Owner::Brain, Owner::Opponent), (Owner::Opponent, Owner::Brain)] {
            for (played, mover, colour) in [(2, black, Stone::Black), (3, white, Stone::White)] {
                let position = Position::from_moves(Size::STANDARD, &moves[..played], black).unwrap();
                let (board, to_move) = position.coloured(mover);
                assert_eq!((board.get(moves[0]), to_move), (Some(Stone::Black), colour));
            }
        }
    }
}
