//! Grades the moves of a game.
//!
//! The game is read from its end, so what the later moves showed is known at the earlier ones. A position is
//! worth the better of the move that was played and the best other move. A move gives away the difference.

mod reason;
mod report;

use narabe_engine::{Host, Score};
use narabe_rules::{Move, MoveError, Outcome, Setup, Stone};

pub use self::reason::{Forcing, Opened, Reason};
pub use self::report::{Escape, Grade, Review, Verdict};
use crate::budget::Meter;
use crate::choice::Choice;
use crate::{Budget, Name, Study, after, position_of};

/// With no budget given, a review takes this many nodes for each move, but no more than this time in all.
const USUAL_NODES: u64 = 200_000;
const USUAL_MS: f64 = 12_000.0;
/// How many of the engine's choices the prover may refute before a position counts as lost.
const MOST_REFUTED: usize = 8;
/// A side with less of a win chance than this has no way out, proof or not.
const HOPE: f64 = 0.15;
/// The most ways out that are listed.
const MOST_ESCAPES: usize = 3;

/// A game that was not reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// A move breaks the rules.
    #[error("move {number} ({name}): {cause}")]
    Illegal {
        /// From 1.
        number: usize,
        /// The move.
        name: Name,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// The host asked for it.
    #[error("the review was stopped")]
    Stopped,
}

/// One position of the game, seen by its mover.
struct Step {
    played: Choice,
    best: Choice,
}

impl Study {
    /// Reviews the moves from a position, up to a five or a forbidden last move. `progress` gets the positions
    /// that are done and their total.
    pub fn review(
        &mut self,
        start: &Setup,
        moves: &[Move],
        budget: Budget,
        host: &dyn Host,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Review, ReviewError> {
        let setups = replay(start, moves)?;
        let (total, last) = (setups.len(), &setups[setups.len() - 1]);
        let usual = Budget { ms: Some(USUAL_MS), nodes: Some(USUAL_NODES * total as u64) };
        let meter = &mut Meter::new(if budget == Budget::default() { usual } else { budget }, host);
        // One share more is kept for the last escape.
        let share_of = |left: usize| 1.0 / (left + 1) as f64;

        let (end_score, end_line) = meter.share(share_of(total), |meter| self.judge_end(last, meter));
        let mut steps: Vec<Step> = Vec::new();
        for (index, setup) in setups[..total - 1].iter().enumerate().rev() {
            progress(total - 1 - index, total);
            if meter.should_stop() {
                return Err(ReviewError::Stopped);
            }
            let (score, line) =
                steps.last().map_or((end_score, &end_line), |next| (next.best.score, &next.best.line));
            let played = Choice::leading_to(moves[index], score, line);
            steps.push(meter.share(share_of(index + 1), |meter| self.weigh(setup, played, meter)));
        }
        steps.reverse();

        let scores = steps.iter().map(|step| step.best.score).chain([end_score]);
        let chances: Vec<f64> =
            scores.zip(&setups).map(|(score, setup)| blacks_chance(score, setup)).collect();
        let verdicts =
            steps.iter().zip(&setups).map(|(step, setup)| Verdict::new(setup, &step.played, &step.best));
        let verdicts = verdicts.collect();
        let last_escape = self.last_escape(&setups, &steps, chances[total - 1], meter);
        progress(total, total);
        Ok(Review { chances, moves: verdicts, last_escape })
    }

    /// The score and the line of the position after the last move.
    fn judge_end(&mut self, setup: &Setup, meter: &mut Meter) -> (Score, Vec<Move>) {
        match setup.outcome() {
            Some(Outcome::Win { winner, .. }) if winner == setup.to_move() => {
                (Score::win_after(0), Vec::new())
            }
            Some(Outcome::Win { .. }) => (-Score::win_after(0), Vec::new()),
            Some(Outcome::Draw) => (Score::EVEN, Vec::new()),
            None => self
                .best_beside(setup, None, meter)
                .map_or((Score::EVEN, Vec::new()), |best| (best.score, best.line)),
        }
    }

    fn weigh(&mut self, setup: &Setup, mut played: Choice, meter: &mut Meter) -> Step {
        let best = self.best_beside(setup, Some(&played), meter).filter(|best| best.score > played.score);
        let best = best.unwrap_or_else(|| played.clone());
        // A win is not called missed before a real attempt to show that the move keeps it.
        if best.score.wins_in().is_some() && !played.score.is_proven() {
            let (mover, next) = (setup.to_move(), after(&position_of(setup), played.first()));
            if let Some(win) = self.find_win(&next, mover, meter) {
                played = Choice::leading_to(played.first(), win.score_for(mover.opponent()), &win.line);
            }
        }
        Step { best: if played.score > best.score { played.clone() } else { best }, played }
    }

    /// A forced win, or else the best move other than the one played.
    fn best_beside(&mut self, setup: &Setup, played: Option<&Choice>, meter: &mut Meter) -> Option<Choice> {
        if let Some(win) =
            meter.share(0.25, |meter| self.find_win(&position_of(setup), setup.to_move(), meter))
        {
            return Choice::along(win, setup.to_move());
        }
        if played.is_some_and(|played| played.score.wins_in().is_some()) {
            return None;
        }
        if played.is_some_and(|played| played.score.loses_in().is_some())
            && let Some(loss) = meter.share(0.25, |meter| self.longest_defence(setup, meter))
        {
            return Some(loss);
        }
        self.best_unrefuted(setup, played.iter().map(|played| played.first()).collect(), meter)
    }

    fn best_unrefuted(
        &mut self,
        setup: &Setup,
        mut excluded: Vec<Move>,
        meter: &mut Meter,
    ) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for _ in 0..MOST_REFUTED {
            let Some(choice) = meter.share(0.7, |meter| self.choose(setup, &excluded, meter)) else { break };
            let holds = choice.score.loses_in().is_none();
            excluded.push(choice.first());
            best = best.into_iter().chain([choice]).max_by_key(|choice| choice.score);
            if holds {
                return best;
            }
        }
        // Unless all moves lose, the refuted ones only show that the position is bad.
        let best = Choice { score: Score::HOPELESS, ..best? };
        self.longest_defence(setup, meter).or(Some(best))
    }

    /// If every move is proved to lose.
    fn longest_defence(&mut self, setup: &Setup, meter: &mut Meter) -> Option<Choice> {
        let win = self.find_win(&position_of(setup), setup.to_move().opponent(), meter)?;
        Choice::along(win, setup.to_move())
    }

    fn last_escape(
        &mut self,
        setups: &[Setup],
        steps: &[Step],
        end: f64,
        meter: &mut Meter,
    ) -> Option<Escape> {
        let loser = [(Stone::Black, end), (Stone::White, 1.0 - end)]
            .into_iter()
            .find(|&(_, chance)| chance < HOPE)?
            .0;
        let has_hope = |choice: &Choice| choice.score.win_chance() >= HOPE;
        let index =
            (0..steps.len()).rfind(|&at| setups[at].to_move() == loser && has_hope(&steps[at].best))?;
        let (setup, Step { played, best }) = (&setups[index], &steps[index]);
        let mut moves = vec![best.first()];
        while moves.len() < MOST_ESCAPES {
            let excluded = [&moves[..], &[played.first()]].concat();
            match meter.share(0.6, |meter| self.best_unrefuted(setup, excluded, meter)).filter(has_hope) {
                Some(choice) => moves.push(choice.first()),
                None => break,
            }
        }
        let size = setup.board().size();
        Some(Escape {
            index,
            side: loser.into(),
            moves: Name::all(moves, size),
            line: report::shown(best, 0, size),
        })
    }
}

fn blacks_chance(score: Score, setup: &Setup) -> f64 {
    report::rounded(if setup.to_move() == Stone::Black { score } else { -score }.win_chance())
}

/// The positions before each move and after the last.
fn replay(start: &Setup, moves: &[Move]) -> Result<Vec<Setup>, ReviewError> {
    let mut setups = vec![start.clone()];
    for (index, &next) in moves.iter().enumerate() {
        match setups[index].after(next) {
            Ok(setup) => setups.push(setup),
            Err(MoveError::GameOver) => break,
            Err(MoveError::Forbidden(_)) if index + 1 == moves.len() => break,
            Err(cause) => {
                return Err(ReviewError::Illegal {
                    number: index + 1,
                    name: Name::new(next, start.board().size()),
                    cause,
                });
            }
        }
    }
    Ok(setups)
}
