//! Root moves, alternatives, levels and variety.

use std::collections::HashSet;

use narabe_engine::{Level, Request, TimeLimit};
use narabe_rules::{Board, Game, Outcome, Rule, Size, Stone};

use crate::support::*;

#[test]
fn it_keeps_to_the_root_moves_and_those_with_the_block_score_best() {
    let board = set_up("e8f8g8h8", "d8a1");
    let answer = |root_moves| {
        search(
            &mut engine(),
            &board,
            Stone::White,
            &Request { root_moves: points(root_moves), ..nodes(1000) },
        )
    };
    let (with, without) = (answer("c3i8"), answer("c3h9e8"));
    assert_eq!(with.best, Some(points("i8")[0]));
    assert!(points("c3h9").contains(&without.best.unwrap()));
    assert_eq!(without.score.loses_in(), Some(1));
    assert!(with.score > without.score);
    assert_eq!(answer("e8d8").best, None);
}

#[test]
fn barred_from_the_centre_it_plays_at_its_border_and_not_beside_a_useless_stone() {
    let (board, centre) = (set_up("h8", "a15"), Size::STANDARD.center());
    for border in [3, 4] {
        let root_moves = board.empty_points().filter(|point| point.distance(centre) >= border).collect();
        let request = Request { root_moves, alternatives: 3, ..nodes(30_000) };
        let report = search(&mut engine(), &board, Stone::Black, &request);
        let distances: Vec<_> = report.candidates.iter().map(|next| next.point.distance(centre)).collect();
        assert_eq!(distances, [border; 4]);
    }
}

#[test]
fn alternatives_are_other_empty_points_with_scores_of_their_own() {
    let board = quiet_board();
    let report = search(&mut engine(), &board, Stone::Black, &Request { alternatives: 9, ..nodes(30_000) });
    let candidates = &report.candidates;
    assert_eq!((Some(candidates[0].point), candidates[0].score), (report.best, report.score));
    assert!(candidates.is_sorted_by_key(|candidate| -candidate.score));
    assert!(candidates.iter().all(|candidate| board.get(candidate.point).is_none()));
    assert_eq!(
        candidates.iter().map(|candidate| candidate.point).collect::<HashSet<_>>().len(),
        candidates.len()
    );
    assert!(candidates.iter().map(|candidate| candidate.score.raw()).collect::<HashSet<_>>().len() >= 6);
}

#[test]
fn alternatives_stay_within_the_candidate_range() {
    let request = Request { alternatives: 20, sight: Some(1), ..nodes(3000) };
    let report = search(&mut engine(), &set_up("h8", ""), Stone::White, &request);
    assert!(report.candidates.len() > 1);
    assert!(report.candidates.iter().all(|candidate| candidate.point.distance(Size::STANDARD.center()) == 1));
}

#[test]
fn the_principal_variation_starts_with_the_move_and_a_won_one_ends_in_five() {
    let mut board = set_up("e8f8g8h9h10", "d8");
    let report = search(&mut engine(), &board, Stone::Black, &nodes(1000));
    assert_eq!(report.pv.first().copied(), report.best);
    for (ply, &point) in report.pv.iter().enumerate() {
        board = after(&board, point, Stone::to_move_after(ply));
    }
    assert!(matches!(Rule::Freestyle.outcome(&board), Some(Outcome::Win { winner: Stone::Black, .. })));
}

#[test]
fn the_first_move_is_the_centre() {
    let best = search(&mut engine(), &Board::new(Size::STANDARD), Stone::Black, &nodes(1000)).best;
    assert_eq!(best, Some(Size::STANDARD.center()));
}

fn game_between(levels: [u8; 2], seed: u64, ms: u64) -> Game {
    let (mut game, mut engine) = (Game::new(Rule::Freestyle, Size::STANDARD), engine());
    while game.outcome().is_none() {
        let level = Level::new(levels[game.to_move() as usize]).unwrap();
        let request = Request::at_level(level, TimeLimit::per_move(ms), seed);
        game.play(search(&mut engine, game.board(), game.to_move(), &request).best.unwrap()).unwrap();
    }
    game
}

#[test]
fn a_level_ignores_the_clock_and_varies_by_its_seed() {
    assert_eq!(game_between([3, 4], 1, 0).moves(), game_between([3, 4], 1, 10_000).moves());
    let games: HashSet<_> = (0..8).map(|seed| game_between([3, 4], seed, 0).moves().to_vec()).collect();
    assert_eq!(games.len(), 8);
}

#[test]
fn a_weak_level_leaves_nothing_behind_that_misleads_a_hint() {
    let hint = |engine: &mut _| search(engine, &quiet_board(), Stone::Black, &nodes(3000));
    let mut used = engine();
    let request = Request::at_level(Level::new(5).unwrap(), TimeLimit::per_move(0), 1);
    search(&mut used, &quiet_board(), Stone::Black, &request);
    assert_eq!(hint(&mut used), hint(&mut engine()));
}

#[test]
fn a_level_that_overlooks_stones_imagines_no_win_on_the_last_points_of_a_draw() {
    let size = Size::square(7).unwrap();
    for left in 1..=2 {
        let mut board = Board::new(size);
        for point in size.points().skip(left) {
            let stone = Stone::to_move_after(usize::from(point.x / 2 + point.y));
            board.place(point, stone).unwrap();
        }
        for seed in 0..60 {
            let request = Request::at_level(Level::new(1).unwrap(), TimeLimit::per_move(0), seed);
            let score = search(&mut engine(), &board, Stone::White, &request).score.raw();
            assert!(
                if left == 1 { score == 0 } else { score.abs() < 3000 },
                "{left} left, seed {seed}: {score}"
            );
        }
    }
}

#[test]
fn a_high_level_beats_the_lowest_even_with_white() {
    for seed in 0..5 {
        let game = game_between([1, 6], seed, 0);
        assert!(
            matches!(game.outcome(), Some(Outcome::Win { winner: Stone::White, .. })),
            "{:?}",
            game.moves()
        );
    }
}

#[test]
fn wrong_levels_and_parameters_are_named() {
    assert_eq!(Level::new(9).unwrap_err().to_string(), "the level must be 1 to 8, not 9");
    assert!(engine().set_parameter("nonsense", 1).unwrap_err().to_string().contains("\"nonsense\""));
}
