//! The steps of the ladder, of which the levels are some.

use narabe_rules::Point;

use crate::{LadderStep, Level, Request, TimeLimit};

/// How a lower step errs. It still takes every five and blocks every four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// The most random noise that is added to an evaluation, or taken from it.
    pub eval_noise: u16,
    /// The chance, in thousandths, to overlook the plainest open three of the opponent's. Other rows are
    /// overlooked more often.
    pub misses: u16,
    /// The same for an open three of its own.
    pub own_misses: u16,
    /// The chance, in thousandths, that a move runs the complete VCF searches at the root, for its own wins and
    /// the opponent's.
    pub vcf_chance: u16,
    /// Where the last two stones were played, if that is known.
    pub(crate) last_moves: [Option<Point>; 2],
}

const fn step(nodes: u64, eval_noise: u16, misses: u16, own_misses: u16, vcf_chance: u16) -> (u64, Handicap) {
    (nodes, Handicap { eval_noise, misses, own_misses, vcf_chance, last_moves: [None; 2] })
}

/// The node limit and the handicap of each step below the top one.
const STEPS: [(u64, Handicap); LadderStep::MAX.number() as usize - 1] = [
    step(1, 700, 880, 920, 0),
    step(1, 600, 750, 830, 0),
    step(1, 510, 600, 720, 0),
    step(1, 420, 440, 600, 0), // Level 1
    step(12, 380, 340, 380, 0),
    step(30, 335, 250, 150, 0),
    step(50, 300, 172, 0, 0), // Level 2
    step(60, 255, 92, 0, 0),
    step(70, 228, 54, 0, 0),
    step(82, 215, 32, 0, 0), // Level 3
    step(95, 205, 16, 0, 0),
    step(112, 196, 8, 0, 0),
    step(130, 188, 3, 0, 0),
    step(150, 180, 0, 0, 0), // Level 4
    step(196, 160, 0, 0, 250),
    step(252, 140, 0, 0, 500),
    step(322, 120, 0, 0, 750),
    step(410, 100, 0, 0, 1000), // Level 5
    step(580, 87, 0, 0, 1000),
    step(830, 75, 0, 0, 1000),
    step(1180, 62, 0, 0, 1000),
    step(1700, 50, 0, 0, 1000), // Level 6
    step(2750, 40, 0, 0, 1000),
    step(4550, 30, 0, 0, 1000),
    step(7500, 20, 0, 0, 1000),
    step(12_500, 10, 0, 0, 1000), // Level 7
];

impl Request {
    /// A move at a level. Below the top one, the same seed gives the same move on any machine.
    pub fn at_level(level: Level, time: TimeLimit, seed: u64) -> Self {
        Self::at_step(level.into(), time, seed)
    }

    /// The same for a step of the ladder.
    pub fn at_step(step: LadderStep, time: TimeLimit, seed: u64) -> Self {
        let varied = Self { seed: Some(seed), ..Self::default() };
        match STEPS.get(usize::from(step.number()) - 1) {
            Some(&(nodes, handicap)) => Self { nodes: Some(nodes), handicap: Some(handicap), ..varied },
            None => Self { time: Some(time), ..varied },
        }
    }

    /// Tells a weak step the game's stones in the order of play, so that it overlooks more of what lies far from
    /// the last two.
    pub fn after_moves(mut self, moves: impl DoubleEndedIterator<Item = Point>) -> Self {
        if let Some(handicap) = &mut self.handicap {
            let mut latest_first = moves.rev();
            handicap.last_moves = [latest_first.next(), latest_first.next()];
        }
        self
    }
}
