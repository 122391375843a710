//! Turns self-play games into the positions that are trained on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use narabe_arena::{Ply, SelfPlayGame};
use narabe_engine::{Score, plausible_moves};
use narabe_rules::{Board, Rule, Size, Stone};
use narabe_solver::quick_vcf;
use narabe_threats::{Cell, CellSet, Position, Situation};

pub const CANDIDATE_RANGE: usize = 2;
/// A policy target gives a probability to at most this many moves.
pub const POLICY_MOVES: usize = 14;
/// One game in this many is held out, to show overfitting.
const HELD_OUT: usize = 40;
/// The policy target's weight for an alternative that scores like the best move, whose weight is 1. It is less,
/// since the alternatives had a shallower search.
const ALTERNATIVE_WEIGHT: f32 = 0.4;
/// That weight falls by a factor of e for each this many points that an alternative scores less.
const TEMPERATURE: f32 = 40.0;

/// A position that the search would ask the evaluator about.
pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    game: Arc<[Cell]>,
    plies: usize,
    pub best: Cell,
    /// The other moves that the policy chooses from.
    pub other_moves: CellSet,
    /// The soft policy target: the probabilities of the best move and of some others, which add up to 1.
    pub policy_target: [(Cell, f32); POLICY_MOVES],
    /// The value target: the mover's expected result, from 0 for a loss to 1 for a win.
    pub target: f32,
    /// The log-odds of the search of this position alone, whose distance from the value trains the uncertainty.
    pub searched: Option<f32>,
    /// The mover's real result, unless a random move came later.
    pub result: Option<f32>,
}

impl Sample {
    /// A position with its targets. `policy` has a weight for at least one of the candidates.
    pub fn labelled(
        position: &Position,
        mut candidates: CellSet,
        target: f32,
        mut policy: Vec<(Cell, f32)>,
    ) -> Self {
        policy.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = policy[0].0;
        candidates.set(best, false);
        Self {
            rule: position.rule(),
            size: position.size(),
            game: position.moves().iter().map(|&(cell, _)| cell).collect(),
            plies: position.moves().len(),
            best,
            other_moves: candidates,
            policy_target: distribution(&policy),
            target,
            searched: None,
            result: None,
        }
    }

    /// The moves that led here.
    pub fn moves(&self) -> &[Cell] {
        &self.game[..self.plies]
    }

    pub fn mover(&self) -> Stone {
        Stone::to_move_after(self.plies)
    }

    /// The best move and the other moves.
    pub fn choices(&self) -> CellSet {
        let mut choices = self.other_moves;
        choices.set(self.best, true);
        choices
    }
}

/// The samples of some self-play files.
#[derive(Default)]
pub struct Dataset {
    pub trained: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

impl Dataset {
    pub fn read(paths: &[PathBuf], td_lambda: f32) -> Result<Self> {
        ensure!((0.0..=1.0).contains(&td_lambda), "--hindsight must be 0 to 1");
        let mut data = Self::default();
        for path in paths {
            SelfPlayGame::read_each(path, |game| {
                let part = if game.number % HELD_OUT == 0 { &mut data.held_out } else { &mut data.trained };
                part.extend(samples_of(&game, td_lambda));
            })?;
        }
        ensure!(
            !data.trained.is_empty() && !data.held_out.is_empty(),
            "training takes {HELD_OUT} games at the least"
        );
        println!("{} positions, and {} held out", data.trained.len(), data.held_out.len());
        Ok(data)
    }
}

/// A game's samples, the last position first. The value targets are TD(λ) returns: the search's win chance,
/// mixed with the next position's target. So a target leans toward the game's result, but not across a random
/// move.
pub fn samples_of(record: &SelfPlayGame, td_lambda: f32) -> Vec<Sample> {
    let (rule, size) = (record.rule, record.size);
    let played = record.opening.iter().copied().chain(record.plies.iter().map(|ply| ply.played));
    let game: Arc<[Cell]> = played.map(Cell::from).collect();
    let mut position = Position::new(rule, &Board::new(size), Stone::Black);
    // The last move may end the game, which a position cannot hold.
    game.iter().take(game.len().saturating_sub(1)).for_each(|&cell| position.play(cell));
    let mut samples = Vec::new();
    let (mut later, mut result) = (None, None);
    for (ply, plies) in record.plies.iter().rev().zip((0..game.len()).rev()) {
        if later.is_some() {
            position.undo();
        }
        let (best, score) = (Cell::from(ply.best.point), ply.best.score);
        let (own, was_played) = (score.win_chance() as f32, game[plies] == best);
        let target = match later {
            Some(next) if was_played && !score.is_proven() => own + td_lambda * (1.0 - next - own),
            _ => own,
        };
        result = match later {
            None => Some(if score.is_proven() { own.round() } else { 0.5 }),
            Some(_) => result.filter(|_| was_played).map(|other: f32| 1.0 - other),
        };
        if position.situation() == Situation::Open && quick_vcf(&mut position, &mut 0).is_none() {
            let mut other_moves = plausible_moves(&position, CANDIDATE_RANGE);
            other_moves.set(best, false);
            let (game, policy_target) = (Arc::clone(&game), soft_policy(ply, &other_moves));
            samples.push(Sample {
                rule,
                size,
                game,
                plies,
                best,
                other_moves,
                policy_target,
                target,
                searched: Some(score.raw() as f32 / Score::SCALE as f32),
                result,
            });
        }
        later = Some(target);
    }
    samples
}

fn soft_policy(ply: &Ply, other_moves: &CellSet) -> [(Cell, f32); POLICY_MOVES] {
    let mut weights = vec![(Cell::from(ply.best.point), 1.0)];
    for other in ply.alternatives.iter().filter(|other| other_moves.contains(other.point.into())) {
        let deficit = (ply.best.score.raw() - other.score.raw()).max(0) as f32;
        weights.push((other.point.into(), ALTERNATIVE_WEIGHT * (-deficit / TEMPERATURE).exp()));
    }
    distribution(&weights)
}

/// The first of the weights as probabilities. Spare places repeat the first move, with none.
fn distribution(weights: &[(Cell, f32)]) -> [(Cell, f32); POLICY_MOVES] {
    let kept = std::array::from_fn(|at| weights.get(at).copied().unwrap_or((weights[0].0, 0.0)));
    let total: f32 = kept.iter().map(|&(_, weight)| weight).sum();
    kept.map(|(cell, weight)| (cell, weight / total))
}

#[cfg(test)]
pub mod tests {
    use narabe_arena::{SelfPlay, Shard};
    use narabe_engine::Candidate;
    use narabe_rules::Point;

    use super::*;

    /// The samples of two quick games.
    pub fn played_samples(rule: Rule, side: usize) -> Vec<Sample> {
        let shard = Shard { variant: Some((rule, Size::square(side).unwrap())), nodes: 50, seed: 1 };
        (1..=2).flat_map(|number| samples_of(&shard.game(&mut SelfPlay::engine(), number), 0.7)).collect()
    }

    fn candidate(x: u8, score: i16) -> Candidate {
        Candidate { point: Point::new(x, 7), score: Score::from_raw(score.into()) }
    }

    fn game(plies: Vec<Ply>) -> SelfPlayGame {
        let opening = vec![Point::new(7, 7)];
        SelfPlayGame { number: 1, rule: Rule::Freestyle, size: Size::STANDARD, opening, plies, winner: None }
    }

    #[test]
    fn a_target_leans_toward_later_scores_but_not_across_a_random_move() {
        let plies = [(14, 0, 0), (2, 2, 0), (4, 4, 29_991)].map(|(played, best, score)| Ply {
            played: Point::new(played, 7),
            best: candidate(best, score),
            alternatives: Vec::new(),
        });
        let samples = samples_of(&game(plies.into()), 0.5);
        let found: Vec<_> = samples.iter().rev().map(|sample| (sample.target, sample.result)).collect();
        assert_eq!(found, [(0.5, None), (0.25, Some(0.0)), (1.0, Some(1.0))]);
        assert_eq!(samples.iter().map(|sample| sample.moves().len()).collect::<Vec<_>>(), [3, 2, 1]);
    }

    #[test]
    fn the_policy_target_is_shared_with_alternatives_that_are_plausible_and_nearly_as_good() {
        let alternatives = vec![candidate(6, 50), candidate(0, 50), candidate(5, -2000)];
        let ply = Ply { played: Point::new(8, 7), best: candidate(8, 50), alternatives };
        let policy_target = samples_of(&game(vec![ply]), 0.7)[0].policy_target;
        let percents = policy_target.map(|(cell, share)| (cell.point().x, (100.0 * share).round() as u8));
        assert_eq!(percents[..3], [(8, 71), (6, 29), (5, 0)]);
        assert_eq!(percents[3..], [(8, 0); POLICY_MOVES - 3]);
    }
}
