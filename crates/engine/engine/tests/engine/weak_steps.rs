//! How the weak steps err, on the positions of their own games. `--nocapture` prints the rates.

use std::collections::BTreeMap;

use narabe_engine::{Engine, LadderStep, Request, TimeLimit};
use narabe_rules::{Board, DIRECTIONS, Game, Point, Rule, Size, Stone};
use narabe_threats::{Position, Shape, Threat};

use crate::support::*;

fn request(step: u8, seed: u64, moves: &[Point]) -> Request {
    Request::at_step(LadderStep::new(step).unwrap(), TimeLimit::per_move(0), seed)
        .after_moves(moves.iter().copied())
}

fn stones_of(game: &Game) -> Vec<Point> {
    game.moves().iter().filter_map(|played| played.point()).collect()
}

/// Each position of a step's game against itself, with the move that it made there.
fn self_play(engine: &mut Engine, rule: Rule, step: u8, seed: u64) -> Vec<(Game, Point)> {
    let (mut game, mut positions) = (Game::new(rule, Size::STANDARD), Vec::new());
    while game.outcome().is_none() && positions.len() < 60 {
        let request = request(step, seed, &stones_of(&game));
        let best = search_under(rule, engine, game.board(), game.to_move(), &request).best.unwrap();
        positions.push((game.clone(), best));
        game.play(best).unwrap();
    }
    positions
}

/// The points on which a side would make at least such a threat.
fn points_with(board: &Board, side: Stone, least: Threat) -> Vec<Point> {
    let position = Position::new(Rule::Freestyle, board, side);
    let is_strong = |threat| threat >= least && threat != Threat::Four;
    board.empty_points().filter(|&point| is_strong(position.grid().threat(point.into(), side))).collect()
}

/// The opponent's one threat, if the mover has nothing better to do than to answer it.
fn threat_in(game: &Game) -> Option<(&'static str, Threat)> {
    let (board, mover, opponent) = (game.board(), game.to_move(), game.to_move().opponent());
    let position = Position::new(Rule::Freestyle, board, mover);
    if !position.fours(mover).is_empty() || position.count(opponent, Threat::Five) > 0 {
        return None;
    }
    let open_fours = points_with(board, opponent, Threat::OpenFour);
    let Some(&point) = open_fours.first() else {
        let has_fork = |side| !points_with(board, side, Threat::DoubleThree).is_empty();
        return (has_fork(opponent) && !has_fork(mover)).then_some(("quiet", Threat::DoubleThree));
    };
    let shapes = position.grid().shapes(point.into(), opponent);
    let (dx, dy) = DIRECTIONS[shapes.iter().position(|&shape| shape == Shape::OpenFour)?];
    let is_theirs = |sign| {
        board.size().offset(point, sign * dx, sign * dy).is_some_and(|next| board.get(next) == Some(opponent))
    };
    let kind = match (dx != 0 && dy != 0, is_theirs(1) && is_theirs(-1)) {
        (false, false) => "straight",
        (false, true) => "broken",
        (true, false) => "diagonal",
        (true, true) => "broken diagonal",
    };
    let can_be_stopped = open_fours
        .iter()
        .any(|&block| points_with(&after(board, block, mover), opponent, Threat::OpenFour).is_empty());
    can_be_stopped.then_some((kind, Threat::OpenFour))
}

#[test]
fn it_misses_a_plain_straight_three_least_often() {
    let mut engine = Engine::new(1 << 16);
    let games: Vec<_> = (0..250).flat_map(|seed| self_play(&mut engine, Rule::Freestyle, 10, seed)).collect();
    let threats: Vec<_> = games.iter().filter_map(|(game, _)| Some((game, threat_in(game)?))).collect();
    for step in [4, 10] {
        let mut tallies: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
        let mut try_it = |kind, game: &Game, last_moves: &[Point], threat, seed| {
            let (board, mover) = (game.board(), game.to_move());
            let best = search(&mut engine, board, mover, &request(step, seed, last_moves)).best.unwrap();
            let played = after(board, best, mover);
            // An open three of its own is a fair answer to a quiet threat.
            if kind == "quiet" && !points_with(&played, mover, Threat::OpenFour).is_empty() {
                return;
            }
            let tally = tallies.entry(kind).or_default();
            tally.0 += u32::from(!points_with(&played, mover.opponent(), threat).is_empty());
            tally.1 += 1;
        };
        for (&(game, (kind, threat)), number) in threats.iter().zip(0..) {
            for seed in (0..8).map(|repeat| 8 * number + repeat) {
                try_it(kind, game, &stones_of(game), threat, seed);
                if kind == "straight" {
                    try_it("far", game, &points("a1b1"), threat, seed);
                }
            }
        }
        println!("step {step}, as (missed, tried): {tallies:?}");
        let rate = |kind| f64::from(tallies[kind].0) / f64::from(tallies[kind].1);
        assert!(tallies.values().all(|&(_, tried)| tried > 100), "{tallies:?}");
        assert!(rate("straight") > 0.0);
        for kind in ["diagonal", "broken", "broken diagonal", "far", "quiet"] {
            assert!(rate(kind) > 1.15 * rate("straight"), "step {step}, {kind}: {tallies:?}");
        }
    }
}

/// Whether some five points in a line with this one hold another stone, and stones of one colour only.
fn lies_in_a_live_row(board: &Board, point: Point) -> bool {
    let starts = DIRECTIONS.into_iter().flat_map(|direction| (-4..=0).map(move |start| (direction, start)));
    let mut rows = starts.filter_map(|((dx, dy), start)| -> Option<Vec<_>> {
        (start..start + 5)
            .map(|steps| Some(board.get(board.size().offset(point, steps * dx, steps * dy)?)))
            .collect()
    });
    rows.any(|row| row.contains(&Some(Stone::Black)) != row.contains(&Some(Stone::White)))
}

#[test]
fn it_plays_no_far_off_or_pointless_move() {
    let (mut engine, mut moves) = (Engine::new(1 << 16), 0);
    for step in 1..=13 {
        for (rule, seed) in Rule::ALL.into_iter().cycle().zip(0..10) {
            for (game, best) in self_play(&mut engine, rule, step, seed).into_iter().skip(1) {
                let is_near = game.board().stones().any(|(stone, _)| stone.distance(best) <= 2);
                assert!(is_near && lies_in_a_live_row(game.board(), best), "step {step}: {best:?} {game:?}");
                moves += 1;
            }
        }
    }
    println!("{moves} moves");
    // The check is strict enough to refuse a knight's move.
    assert!(!lies_in_a_live_row(&set_up("h8", "a1"), points("i10")[0]));
}

#[test]
fn the_lowest_steps_also_overlook_an_open_three_of_their_own() {
    let (mut engine, board) = (Engine::new(1 << 16), set_up("a14c15e14", "g7h8i9"));
    let mut wins = |step| {
        let best = |seed| search(&mut engine, &board, Stone::White, &request(step, seed, &[])).best.unwrap();
        (0..100).map(best).filter(|best| points("f6j10").contains(best)).count()
    };
    let (lowest, level_3) = (wins(1), wins(10));
    assert!((1..50).contains(&lowest) && level_3 == 100, "{lowest} {level_3}");
}
