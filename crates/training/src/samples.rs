//! Turns self-play games into the positions that are trained on.

use anyhow::{Context, Result, ensure};
use narabe_arena::{Judgement, TrainingGame};
use narabe_engine::{Score, plausible_moves};
use narabe_notation::{parse_game, parse_moves};
use narabe_rules::{Board, Rule, Size, Stone};
use narabe_solver::chained_vcf;
use narabe_threats::{Cell, CellSet, Position, Situation};
use std::rc::Rc;

const SIGHT: usize = 2;

/// A position that the search would ask the evaluator about.
pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    game: Rc<[Cell]>,
    plies: usize,
    pub best: Cell,
    /// The other moves that the policy chooses from.
    pub rivals: CellSet,
    /// The mover's expected share of the game.
    pub target: f32,
    /// The share that it got, unless a random move came between.
    pub result: Option<f32>,
}

impl Sample {
    /// The moves that led here.
    pub fn moves(&self) -> &[Cell] {
        &self.game[..self.plies]
    }
}

/// A game's samples. Each target is the search's win chance, mixed with the next target by `hindsight`.
/// So it leans toward the game's result, but not across a random move.
pub fn samples_of(record: &TrainingGame, hindsight: f32) -> Result<Vec<Sample>> {
    let size = Size::new(record.size.0.into(), record.size.1.into())?;
    let rule = record.rule.as_deref().map_or(Ok(Rule::Freestyle), str::parse)?;
    let played = parse_game(&record.moves, rule, size)?;
    ensure!(played.outcome().is_none(), "its last position has no move to judge");
    let game: Option<Rc<[Cell]>> = played.moves().iter().map(|made| made.point().map(Cell::from)).collect();
    let game = game.context("it has a pass")?;
    ensure!(record.judgements.len() <= game.len(), "it has more judgements than moves");

    let mut position = Position::new(rule, &Board::new(size), Stone::Black);
    game.iter().for_each(|&cell| position.play(cell));
    let mut samples = Vec::new();
    let (mut later, mut result) = (None, None);
    for (Judgement(best, score), plies) in record.judgements.iter().rev().zip((0..=game.len()).rev()) {
        let chosen = <[_; 1]>::try_from(parse_moves(best, size)?).ok().map(|[point]| Cell::from(point));
        let best = chosen
            .filter(|&cell| position.empty().contains(cell))
            .with_context(|| format!("the move {best:?} is no empty point"))?;
        let score = Score::from_raw(*score);
        let own = score.win_chance() as f32;
        let target = match later {
            Some(next) if game[plies] == best && !score.is_proven() => own + hindsight * (1.0 - next - own),
            _ => own,
        };
        result = match later {
            None => Some(if score.is_proven() { own.round() } else { 0.5 }),
            Some(_) => result.filter(|_| game[plies] == best).map(|other: f32| 1.0 - other),
        };
        if position.situation() == Situation::Open && chained_vcf(&mut position, &mut 0).is_none() {
            let mut rivals = plausible_moves(&position, SIGHT);
            rivals.set(best, false);
            samples.push(Sample { rule, size, game: Rc::clone(&game), plies, best, rivals, target, result });
        }
        later = Some(target);
        position.undo();
    }
    Ok(samples)
}
