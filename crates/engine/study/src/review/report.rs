//! What a review says.

use std::fmt;

use narabe_engine::Score;
use narabe_rules::{Setup, Size};
use serde::Serialize;

use super::Reason;
use crate::root_move::RootMove;
use crate::{MoveName, Side, position_of};

/// The plies of a line that are shown, unless it is a proof.
const SHOWN_PLIES: usize = 8;
/// A move that keeps more of a win chance than this may keep a long win too, though none was proved.
const STILL_WINNING: f64 = 0.9;
/// Letting a win of up to this many moves go is always pointed out.
const SHORT_WIN: u32 = 3;

/// A whole game's verdicts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Black's win chance before each move, and after the last. Only a proved result gives 0 or 1.
    pub chances: Vec<f64>,
    /// One for each move.
    pub moves: Vec<Verdict>,
    /// If a side has lost or is about to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_escape: Option<Escape>,
}

/// The last move at which the loser could have avoided the loss.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Escape {
    /// Which move, from 0.
    pub index: usize,
    /// The loser.
    pub side: Side,
    /// The moves that held, the best first. If the first is proved to win, they all are.
    pub moves: Vec<MoveName>,
    /// The expected line from the best on.
    pub line: Vec<MoveName>,
}

/// How much a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// A win chance of 0.1 or more.
    Inaccuracy,
    /// 0.2 or more.
    Mistake,
    /// 0.3 or more.
    Blunder,
}

impl Grade {
    /// The grade of a move that gave this win chance away.
    pub fn of(loss: f64) -> Option<Self> {
        let grades = [(0.3, Self::Blunder), (0.2, Self::Mistake), (0.1, Self::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| loss >= least).map(|(_, grade)| grade)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The move.
    #[serde(rename = "move")]
    pub played: MoveName,
    /// Its player.
    pub side: Side,
    /// The win chance that it gave away.
    pub loss: f64,
    /// None for a sound move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// The moves of a forced win that it let go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed_win: Option<u32>,
    /// The best move, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<MoveName>,
    /// The expected line from that move on.
    pub line: Vec<MoveName>,
    /// The expected line after the move played.
    pub answer: Vec<MoveName>,
    /// For a move with a grade or a missed win, unless it is forbidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The reason in English, or why a forbidden move is that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Verdict {
    pub(super) fn new(setup: &Setup, played: &RootMove, best: &RootMove) -> Self {
        let size = setup.board().size();
        let is_best = best.first() == played.first();
        let loss = if is_best { 0.0 } else { rounded(best.score.win_chance() - played.score.win_chance()) };
        let lets_go = |&moves: &u32| {
            !is_best
                && played.score.wins_in().is_none()
                && (moves <= SHORT_WIN || played.score.win_chance() <= STILL_WINNING)
        };
        let (grade, missed_win) = (Grade::of(loss), best.score.wins_in().filter(lets_go));
        let reason =
            (grade.is_some() || missed_win.is_some()).then(|| Reason::new(&position_of(setup), played, best));
        Self {
            played: MoveName::new(played.first(), size),
            side: setup.to_move().into(),
            loss,
            grade,
            missed_win,
            best: (!is_best).then(|| MoveName::new(best.first(), size)),
            line: if is_best { Vec::new() } else { shown(best, 0, size) },
            answer: shown(played, 1, size),
            text: reason.as_ref().map(Reason::to_string),
            reason,
        }
    }
}

pub(super) fn shown(root_move: &RootMove, skipped: usize, size: Size) -> Vec<MoveName> {
    let plies = if root_move.score.is_proven() { usize::MAX } else { SHOWN_PLIES };
    MoveName::all(root_move.pv.iter().copied().skip(skipped).take(plies), size)
}

/// A win chance, to no more places than mean anything.
fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

/// An estimate is never rounded to 0 or 1, which stand for a proof.
pub(super) fn reported_chance(score: Score) -> f64 {
    let chance = rounded(score.win_chance());
    if score.is_proven() { chance } else { chance.clamp(0.001, 0.999) }
}
