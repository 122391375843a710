//! Who wins a position by force.

use narabe_engine::Host;
use narabe_rules::{Outcome, Setup, Stone};
use narabe_solver::{DrawSearch, Goal};
use narabe_threats::Position;
use serde::Serialize;

use crate::budget::Meter;
use crate::forced_win::{SLICE_NODES, Win};
use crate::{Budget, MoveName, Study, position_of};

/// The side whose win looks cheaper to prove gets this many slices of nodes for each slice of the other side's.
const FAVOURITE_SLICES: u64 = 15;
/// The side to move stays the favourite until its proof number is this many times the other's. In a hard problem it
/// often looks lost before its win is found.
const MOVER_PREFERENCE: f32 = 3.0;

/// The result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Solved {
    /// It wins against any defence.
    Win,
    /// It loses whatever it plays.
    Loss,
    /// Neither side can win.
    Draw,
    /// Nothing was proved.
    Unknown,
}

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// For the side to move.
    pub result: Solved,
    /// For a win or a loss, the moves up to the five with the longest defence.
    pub line: Vec<MoveName>,
    /// The winner's moves until five, at the most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// Whether the search ended by itself. If it did and found no result, a search by fours has proved that there
    /// is no win by fours. A full search has proved nothing.
    pub complete: bool,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub time_ms: u64,
}

pub(crate) enum SolverResult {
    Win(Win),
    Draw,
    Nothing,
    OutOfBudget,
}

impl Solution {
    /// Searches unless the game is over.
    pub(crate) fn of(
        setup: &Setup,
        mut meter: Meter,
        search: impl FnOnce(&Position, &mut Meter) -> SolverResult,
    ) -> Self {
        let solved = match setup.outcome() {
            Some(Outcome::Win { winner, .. }) => SolverResult::Win(Win { winner, plies: 0, pv: Vec::new() }),
            Some(Outcome::Draw) => SolverResult::Draw,
            None => search(&position_of(setup), &mut meter),
        };
        let complete = !matches!(solved, SolverResult::OutOfBudget);
        let (result, moves, line) = match solved {
            SolverResult::Win(win) => {
                let result = if win.winner == setup.to_move() { Solved::Win } else { Solved::Loss };
                (result, Some(win.moves()), MoveName::all(win.pv, setup.board().size()))
            }
            SolverResult::Draw => (Solved::Draw, None, Vec::new()),
            SolverResult::Nothing | SolverResult::OutOfBudget => (Solved::Unknown, None, Vec::new()),
        };
        Self { result, line, moves, complete, nodes: meter.nodes, time_ms: meter.time_ms() }
    }
}

/// The work on one side's win, and on showing that it has none.
struct SideSearch {
    side: Stone,
    /// Infinite once the prover has given up.
    proof_number: f32,
    /// The search that shows that the side cannot win. None once it has failed, or if it cannot succeed.
    draw: Option<DrawSearch>,
}

impl Study {
    /// Looks for a win of either side by fours, threes and quiet moves, and on small or crowded boards for a draw.
    pub fn solve(&mut self, setup: &Setup, budget: Budget, host: &dyn Host) -> Solution {
        Solution::of(setup, Meter::new(budget, host), |position, meter| self.decide(position, meter))
    }

    fn decide(&mut self, position: &Position, meter: &mut Meter) -> SolverResult {
        let mut attempts = [position.to_move(), position.to_move().opponent()].map(|side| SideSearch {
            side,
            proof_number: 0.0,
            draw: Some(DrawSearch::new(position, side)).filter(DrawSearch::is_feasible),
        });
        for turn in 0.. {
            let favourite =
                usize::from(MOVER_PREFERENCE * attempts[1].proof_number < attempts[0].proof_number);
            let is_others_turn = turn % (FAVOURITE_SLICES + 1) == FAVOURITE_SLICES;
            let attempt = &mut attempts[favourite ^ usize::from(is_others_turn)];
            let goal = Goal::any_win(attempt.side);
            let status = meter.at_most(self.slice_nodes(), |meter| self.prove(position, goal, meter));
            if let Some(plies) = status.plies() {
                return SolverResult::Win(self.shortest_win(position, attempt.side, plies, meter));
            }
            attempt.proof_number = status.proof_number();
            if is_drawn(&mut attempts, meter) {
                return SolverResult::Draw;
            }
            let may_be_drawn = attempts.iter().all(|attempt| attempt.draw.is_some());
            if !may_be_drawn && attempts.iter().all(|attempt| attempt.proof_number.is_infinite()) {
                return SolverResult::Nothing;
            }
            if meter.is_spent() {
                break;
            }
        }
        SolverResult::OutOfBudget
    }
}

/// Works on the draw for one slice.
fn is_drawn(attempts: &mut [SideSearch; 2], meter: &mut Meter) -> bool {
    attempts.iter().all(|attempt| attempt.draw.is_some())
        && attempts.iter_mut().all(|attempt| {
            let holds = attempt.draw.as_mut().and_then(|draw| draw.holds(SLICE_NODES, &mut meter.nodes));
            attempt.draw.take_if(|_| holds == Some(false));
            holds == Some(true)
        })
}
