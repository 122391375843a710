use crate::{Board, MoveError, Outcome, Point, Rule, Size, Stone};

/// A game from the empty board: only legal moves, in turn, black first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: Rule,
    board: Board,
    moves: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { rule, board: Board::new(size), moves: Vec::new(), outcome: None }
    }

    /// Plays a stone for the side to move.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        self.board.place(point, self.to_move())?;
        self.moves.push(point);
        self.outcome = self.rule.outcome_after(&self.board, point);
        Ok(())
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.board.remove(point);
        self.outcome = None;
        Some(point)
    }

    /// The rule that the game is played under.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Stone {
        Stone::to_move_after(self.moves.len())
    }

    /// The result, once the game has ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
