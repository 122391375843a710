//! A game's positions, and what is known of each.

use narabe_engine::Score;
use narabe_rules::{Forbidden, Move, MoveError, Setup, Stone};

use super::report::reported_chance;
use super::{ReviewError, Verdict};
use crate::MoveName;
use crate::root_move::RootMove;

/// A [`Setup`] allows any number of passes, so a game is limited to this many moves for each point of the board.
const MAX_MOVES_PER_POINT: usize = 4;

/// The positions of a game, up to its end. Moves after a five are ignored.
pub(super) struct Replay {
    /// The position before each move, and after the last unless that is forbidden.
    pub setups: Vec<Setup>,
    /// What the last move makes, if it lost the game by being forbidden.
    pub forbidden: Option<Forbidden>,
}

impl Replay {
    pub(super) fn new(start: &Setup, moves: &[Move]) -> Result<Self, ReviewError> {
        let (mut setups, size) = (vec![start.clone()], start.board().size());
        for (index, &next) in moves.iter().enumerate() {
            let cause = match setups[index].after(next) {
                Ok(_) if next == Move::Pass && index >= MAX_MOVES_PER_POINT * size.area() => {
                    MoveError::NoPassing
                }
                Ok(setup) => {
                    setups.push(setup);
                    continue;
                }
                Err(MoveError::GameOver) => break,
                Err(MoveError::Forbidden(kind)) if index + 1 == moves.len() => {
                    return Ok(Self { setups, forbidden: Some(kind) });
                }
                Err(cause) => cause,
            };
            return Err(ReviewError::Illegal { number: index + 1, name: MoveName::new(next, size), cause });
        }
        Ok(Self { setups, forbidden: None })
    }

    pub(super) fn move_count(&self) -> usize {
        self.setups.len() - usize::from(self.forbidden.is_none())
    }
}

/// One position of the game, seen by its mover.
pub(super) struct AnalysedMove {
    pub played: RootMove,
    /// The best move that a search of the position found. It is not the move played, unless it is proved.
    pub found: Option<RootMove>,
}

impl AnalysedMove {
    pub(super) fn best(&self) -> &RootMove {
        self.found.as_ref().filter(|found| found.score > self.played.score).unwrap_or(&self.played)
    }
}

/// A game whose positions have all been searched.
pub(super) struct AnalysedGame {
    pub replay: Replay,
    /// One for each move.
    pub steps: Vec<AnalysedMove>,
    /// The score and the line after the last move, for the side that would move next.
    pub end: (Score, Vec<Move>),
}

impl AnalysedGame {
    /// The score and the line of the position after so many moves.
    pub(super) fn score_and_pv(&self, index: usize) -> (Score, &[Move]) {
        self.steps
            .get(index)
            .map(AnalysedMove::best)
            .map_or((self.end.0, &self.end.1), |best| (best.score, &best.pv))
    }

    /// Updates each move's score from the position after it, last move first. An estimate never replaces a proof.
    pub(super) fn backpropagate(&mut self) {
        for index in (0..self.steps.len()).rev() {
            let (played, (score, line)) = (&self.steps[index].played, self.score_and_pv(index + 1));
            if score.is_proven() || !played.score.is_proven() {
                self.steps[index].played = RootMove::from_child(played.first(), score, line);
            }
        }
    }

    /// Black's win chance before each move, and after the last.
    pub(super) fn chances(&self) -> Vec<f64> {
        // The score of the move is used, not of the position after it, whose proof may not have been found again.
        let scores =
            std::iter::once(self.score_and_pv(0).0).chain(self.steps.iter().map(|step| -step.played.score));
        let black_begins = self.replay.setups[0].to_move() == Stone::Black;
        let for_black = |(index, score): (usize, Score)| {
            reported_chance(if index.is_multiple_of(2) == black_begins { score } else { -score })
        };
        scores.enumerate().map(for_black).collect()
    }

    pub(super) fn verdicts(&self) -> Vec<Verdict> {
        let judge = |(step, setup): (&AnalysedMove, _)| Verdict::new(setup, &step.played, step.best());
        let mut verdicts: Vec<Verdict> = self.steps.iter().zip(&self.replay.setups).map(judge).collect();
        if let (Some(last), Some(kind)) = (verdicts.last_mut(), self.replay.forbidden) {
            last.reason = None;
            last.text = Some(format!("loses at once, since {kind} is forbidden"));
        }
        verdicts
    }
}
