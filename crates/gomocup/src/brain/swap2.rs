//! The brain's replies to `SWAP2BOARD`, each of which is one to three actions of the engine.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use narabe_engine::{Engine, Request, TimeLimit};
use narabe_rules::{Action, ActionError, Contest, Opening, Point, Rule, Size, Task};

use super::error::Refusal;
use super::thinker::Watch;

pub struct Swap2<'a> {
    pub engine: &'a mut Engine,
    pub started: Instant,
    pub allowance_ms: u64,
    /// For each action.
    pub node_limit: Option<u64>,
    /// Of the last search.
    pub depth: u8,
    /// Of all searches.
    pub nodes: u64,
}

/// The contest in which these stones are on the board and the brain has to act.
pub fn contest_after(rule: Rule, size: Size, stones: &[Point]) -> Result<Contest, Refusal> {
    if ![0, 3, 5].contains(&stones.len()) {
        return Err(Refusal::Swap2Stones(stones.len()));
    }
    let mut contest = Contest::new(rule, size, Opening::Swap2).expect("Swap2 fits any board");
    for (laid, &point) in stones.iter().enumerate() {
        if laid == 3 {
            contest.act(Action::AddTwo).expect("three stones are laid");
        }
        if let Err(ActionError::Move(error)) = contest.act(Action::Point(point)) {
            return Err(Refusal::Illegal(point, error));
        }
    }
    Ok(contest)
}

impl Swap2<'_> {
    /// Acts until it is the opponent's step.
    pub fn act(&mut self, contest: &mut Contest, stopped: &dyn Fn() -> bool) {
        let brain = contest.step().map(|step| step.seat);
        while let Some(step) = contest.step().filter(|step| Some(step.seat) == brain) {
            let stones = contest.game().moves().len();
            // A choice and the fourth stone leave time for what follows them.
            let shares = if matches!(step.task, Task::Choose(_)) || (stones == 3 && step.task != Task::Play) {
                2
            } else {
                1
            };
            let left_ms = self.allowance_ms.saturating_sub(self.started.elapsed().as_millis() as u64);
            let request = Request {
                time: Some(TimeLimit::per_move(left_ms / shares)),
                nodes: self.node_limit,
                // Seeded afresh, so that an opponent cannot prepare.
                seed: Some(RandomState::new().hash_one(0)),
                ..Request::default()
            };
            let watch = Watch { started: Instant::now(), interrupted: stopped, on_progress: &mut |_| {} };
            let decision = self.engine.decide(contest, &request, &watch).expect("the contest has a step");
            contest.act(decision.action).expect("the engine's actions are legal");
            (self.depth, self.nodes) = (decision.depth, self.nodes + decision.nodes);
        }
    }
}
