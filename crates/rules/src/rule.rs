use crate::{Board, DIRECTIONS, Point, Stone};

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more in a row win, and no move is forbidden.
    #[default]
    Freestyle,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A side made its row.
    Win {
        /// The side that won.
        winner: Stone,
        /// The stones of the row, from one end to the other.
        line: Vec<Point>,
    },
    /// The board is full.
    Draw,
}

impl Rule {
    /// The result on a board whose last move is unknown, or none if play goes on.
    pub fn outcome(self, board: &Board) -> Option<Outcome> {
        board
            .stones()
            .find_map(|(point, _)| self.win_through(board, point))
            .or_else(|| board.is_full().then_some(Outcome::Draw))
    }

    /// The result that the stone on `last` brought about, or none if play goes on.
    pub fn outcome_after(self, board: &Board, last: Point) -> Option<Outcome> {
        self.win_through(board, last).or_else(|| board.is_full().then_some(Outcome::Draw))
    }

    /// Whether an unbroken row of this many stones wins.
    pub const fn row_wins(self, length: usize) -> bool {
        match self {
            Self::Freestyle => length >= 5,
        }
    }

    fn win_through(self, board: &Board, point: Point) -> Option<Outcome> {
        let winner = board.get(point)?;
        DIRECTIONS.into_iter().find_map(|(dx, dy)| {
            let run = |sign: i32| {
                (1..)
                    .map_while(move |n| board.size().offset(point, sign * n * dx, sign * n * dy))
                    .take_while(|&next| board.get(next) == Some(winner))
            };
            self.row_wins(run(-1).count() + 1 + run(1).count()).then(|| {
                let mut line: Vec<Point> = run(-1).collect();
                line.reverse();
                line.push(point);
                line.extend(run(1));
                Outcome::Win { winner, line }
            })
        })
    }
}
