//! One game of self-play. Random moves vary it, and keep it even for long enough to learn from.

use fastrand::Rng;
use narabe_engine::{Engine, Report, Request, Source, Stopwatch, plausible_moves};
use narabe_notation::{format_moves, format_point};
use narabe_rules::{Game, Point, Rule, Size};
use narabe_threats::Position;

use super::{Judgement, TrainingGame};
use crate::openings::scatter;
use crate::results_file::unusual_rule;

/// A game that has filled this share of the board is a draw in all but name.
const DRAWN_PERCENT: usize = 70;
/// The chance of a random move in an even position.
const STRAY_CHANCE: f64 = 0.03;
/// The same for a side that is well ahead, early in the game.
const LEADER_STRAY_CHANCE: f64 = 0.4;
const WELL_AHEAD: f64 = 0.75;
const EARLY_PLIES: usize = 16;

pub(super) fn play(
    engine: &mut Engine,
    rule: Rule,
    size: Size,
    nodes: u64,
    number: usize,
    rng: &mut Rng,
) -> TrainingGame {
    let mut game = random_opening(rule, size, rng);
    let request = Request { nodes: Some(nodes), seed: Some(rng.u64(..)), ..Request::default() };
    let mut judgements = Vec::new();
    engine.clear();
    loop {
        let report = engine.search(rule, game.board(), game.to_move(), &request, &mut Stopwatch::start());
        let Some(best) = report.best else {
            // Every point left is forbidden, so the record ends at the position before.
            game.undo();
            break;
        };
        judgements.push(Judgement(format_point(best, size), report.score.raw()));
        let only_fours_left = matches!(report.source, Source::Vcf | Source::Five);
        if only_fours_left || game.moves().len() * 100 >= size.area() * DRAWN_PERCENT {
            break;
        }
        game.play(stray_move(&game, &report, rng).unwrap_or(best)).expect("the point is allowed");
    }
    let (rule, moves) = (unusual_rule(rule).map(Into::into), format_moves(game.moves(), size));
    TrainingGame { game: number, rule, size: (size.width(), size.height()), moves, judgements }
}

/// One to eight stones around a point, a third of the time the centre.
fn random_opening(rule: Rule, size: Size, rng: &mut Rng) -> Game {
    let anywhere = Point::new(rng.u8(..size.width()), rng.u8(..size.height()));
    let anchor = if rng.u8(..3) == 0 { size.center() } else { anywhere };
    let spread = rng.u8(2..=5);
    std::iter::repeat_with(|| scatter(rule, size, anchor, spread, 1..=8, rng))
        .flatten()
        .next()
        .expect("the tries never end")
}

fn stray_move(game: &Game, report: &Report, rng: &mut Rng) -> Option<Point> {
    let leads_early = report.score.win_chance() > WELL_AHEAD && game.moves().len() < EARLY_PLIES;
    let chance = if leads_early { LEADER_STRAY_CHANCE } else { STRAY_CHANCE };
    if report.source != Source::Search || rng.f64() >= chance {
        return None;
    }
    let position = Position::new(game.rule(), game.board(), game.to_move());
    let moves: Vec<_> =
        plausible_moves(&position, rng.usize(1..=2)).iter().filter(|&cell| position.allows(cell)).collect();
    rng.choice(moves).map(|cell| cell.point())
}
