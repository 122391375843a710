//! The brain's two roles in the Swap2 opening.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use narabe_engine::{Engine, Report, Request, TimeLimit};
use narabe_rules::{Game, Point, Rule, Size};

use super::error::Refusal;
use super::thinker::Watch;

/// Each round halves the candidates and doubles the time for each.
const MAX_ROUNDS: u32 = 6;
/// A shorter search says too little about balance.
const MIN_SEARCH_MS: u64 = 2;

pub enum Decision {
    /// Black, white, black.
    Lay([Point; 3]),
    TakeBlack,
    PlayWhite(Point),
}

pub struct Swap2<'a> {
    pub engine: &'a mut Engine,
    pub rule: Rule,
    pub size: Size,
    pub started: Instant,
    pub allowance_ms: u64,
    /// For each search.
    pub node_limit: Option<u64>,
    /// Of the last search.
    pub depth: u8,
    /// Of all searches.
    pub nodes: u64,
}

impl Swap2<'_> {
    /// Never adds two stones and hands the choice back: at best that gives an even game,
    /// and the better colour is at least even.
    pub fn decide(&mut self, stones: &[Point], stopped: &dyn Fn() -> bool) -> Result<Decision, Refusal> {
        match stones.len() {
            0 => self.balanced_three(stopped).map(Decision::Lay),
            3 | 5 => {
                let for_white = self.search(stones, self.remaining_ms(), stopped)?;
                let good_move = for_white.best.filter(|_| for_white.score.win_chance() >= 0.5);
                Ok(good_move.map_or(Decision::TakeBlack, Decision::PlayWhite))
            }
            count => Err(Refusal::Swap2Stones(count)),
        }
    }

    /// Successive halving: many random threes get a short look, and the most even ones a longer one.
    fn balanced_three(&mut self, stopped: &dyn Fn() -> bool) -> Result<[Point; 3], Refusal> {
        let affordable = |&rounds: &u32| (u64::from(rounds) << rounds) * MIN_SEARCH_MS <= self.remaining_ms();
        let rounds = (1..=MAX_ROUNDS).rev().find(affordable).unwrap_or(0);
        // Seeded afresh, so that an opponent cannot prepare.
        let mut rng = fastrand::Rng::with_seed(RandomState::new().hash_one(0));
        let mut threes: Vec<_> = (0..1 << rounds).map(|_| (0.0, random_three(self.size, &mut rng))).collect();
        for rounds_left in (1..=u64::from(rounds)).rev() {
            let each_ms = self.remaining_ms() / rounds_left / threes.len() as u64;
            for (imbalance, three) in &mut threes {
                let report = self.search(three, each_ms.min(self.remaining_ms()), stopped)?;
                *imbalance = (report.score.win_chance() - 0.5).abs();
            }
            threes.sort_by(|a, b| a.0.total_cmp(&b.0));
            threes.truncate(threes.len() / 2);
        }
        Ok(threes[0].1)
    }

    fn search(&mut self, stones: &[Point], ms: u64, stopped: &dyn Fn() -> bool) -> Result<Report, Refusal> {
        let mut game = Game::new(self.rule, self.size);
        for &point in stones {
            game.play(point).map_err(|error| Refusal::Illegal(point, error))?;
        }
        let request =
            Request { time: Some(TimeLimit::per_move(ms)), nodes: self.node_limit, ..Request::default() };
        let mut watch = Watch { started: Instant::now(), interrupted: stopped, on_progress: &mut |_| {} };
        let report = self.engine.search(self.rule, game.board(), game.to_move(), &request, &mut watch);
        self.depth = report.depth;
        self.nodes += report.nodes;
        Ok(report)
    }

    fn remaining_ms(&self) -> u64 {
        self.allowance_ms.saturating_sub(self.started.elapsed().as_millis() as u64)
    }
}

/// Three stones within reach of one another, anywhere: the edge is what tames black's extra stone.
fn random_three(size: Size, rng: &mut fastrand::Rng) -> [Point; 3] {
    let anchor = Point::new(rng.u8(..size.width()), rng.u8(..size.height()));
    let mut near: Vec<Point> = size.points().filter(|point| point.distance(anchor) <= 3).collect();
    rng.shuffle(&mut near);
    [near[0], near[1], near[2]]
}
