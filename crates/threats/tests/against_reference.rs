//! The incremental position against plain board scans and exhaustive search.

use narabe_reference::{Exhaustive, five_points, random_board, random_size};
use narabe_rules::{Board, DIRECTIONS, Point, Rule, Size, Stone};
use narabe_threats::{Cell, Position, Shape, Situation, Threat, Window};

const SIDES: [Stone; 2] = [Stone::Black, Stone::White];

/// Fives, fours and threes through `point` along one line, straight from their definitions.
fn plain_shape(board: &mut Board, point: Point, (dx, dy): (i32, i32), stone: Stone, extra: u8) -> Shape {
    let size = board.size();
    let at = move |n: i32| size.offset(point, n * dx, n * dy);
    let mine = |n: i32| n == 0 || at(n).is_some_and(|p| board.get(p) == Some(stone));
    if (-4..=0).any(|start| (start..start + 5).all(mine)) {
        return Shape::Five;
    }
    let mut next = Vec::new();
    for other in (-4..=4).filter(|&n| n != 0 && extra > 0).filter_map(at) {
        if board.place(other, stone).is_ok() {
            next.push(plain_shape(board, point, (dx, dy), stone, extra - 1));
            board.remove(other);
        }
    }
    let ways = |shape| next.iter().filter(|&&made| made == shape).count();
    match (ways(Shape::Five), ways(Shape::OpenFour)) {
        (2.., _) => Shape::OpenFour,
        (1, _) => Shape::Four,
        (_, 2..) => Shape::OpenThree,
        (_, 1) => Shape::BrokenThree,
        _ => Shape::Dead,
    }
}

fn plain_threat(board: &mut Board, point: Point, stone: Stone) -> Threat {
    let shapes = DIRECTIONS.map(|step| plain_shape(board, point, step, stone, 2));
    let count = |shape| shapes.iter().filter(|&&made| made == shape).count();
    let fours = count(Shape::Four) + 2 * count(Shape::OpenFour);
    match (count(Shape::Five), fours, count(Shape::OpenThree) + count(Shape::BrokenThree)) {
        (1.., _, _) => Threat::Five,
        (_, 2.., _) => Threat::OpenFour,
        (_, 1, 1..) => Threat::FourThree,
        (_, 1, 0) => Threat::Four,
        (_, 0, 2..) => Threat::DoubleThree,
        (_, 0, 1) => Threat::Three,
        _ => Threat::None,
    }
}

fn assert_agrees(position: &Position, board: &mut Board) {
    let empty: Vec<Point> = board.empty_points().collect();
    assert_eq!(position.empty().iter().map(Cell::point).collect::<Vec<_>>(), empty);
    assert_eq!(position.key(), Position::new(Rule::Freestyle, board, position.to_move()).key());
    for stone in SIDES {
        let threats: Vec<Threat> = empty.iter().map(|&point| plain_threat(board, point, stone)).collect();
        for (&point, &threat) in empty.iter().zip(&threats) {
            assert_eq!(position.grid().threat(point.into(), stone), threat, "{point:?} on {board:?}");
        }
        let fours = empty.iter().zip(&threats).filter(|(_, threat)| **threat >= Threat::Four);
        assert_eq!(*position.fours(stone), fours.map(|(&point, _)| point.into()).collect());
        use Threat::*;
        for threat in [Three, DoubleThree, Four, FourThree, OpenFour, Five] {
            assert_eq!(position.count(stone, threat), threats.iter().filter(|&&t| t == threat).count());
        }
    }
}

#[test]
fn threats_match_their_definitions_through_moves_and_undos() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..24 {
        let size = if round == 0 { Size::square(22).unwrap() } else { random_size(&mut rng, 5..=16) };
        let stones = size.area() * rng.usize(10..50) / 100;
        let mut board = random_board(&mut rng, size, stones);
        let mut position = Position::new(Rule::Freestyle, &board, SIDES[round % 2]);
        for _ in 0..40 {
            if let Some(&(cell, _)) = position.moves().last().filter(|_| rng.u8(..4) == 0) {
                board.remove(cell.point());
                position.undo();
            } else if let Some(point) = rng.choice(board.empty_points().collect::<Vec<_>>()) {
                board.place(point, position.to_move()).unwrap();
                position.play(point.into());
            }
        }
        assert_agrees(&position, &mut board);
    }
}

#[test]
fn short_wins_and_forced_replies_are_true() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (mut long_wins, mut four_three_defences) = (0, 0);
    for _ in 0..1500 {
        let size = random_size(&mut rng, 6..=8);
        let stones = size.area() * rng.usize(25..50) / 100;
        let mut board = random_board(&mut rng, size, stones);
        let position = Position::new(Rule::Freestyle, &board, Stone::Black);
        let mut exhaustive = Exhaustive::default();
        match position.situation() {
            Situation::Wins(plies) => {
                long_wins += usize::from(plies == 5);
                assert!(exhaustive.wins(&board, Stone::Black, plies.into()), "{board:?}");
            }
            Situation::Lost => assert!(exhaustive.loses(&board, Stone::Black, 2)),
            Situation::MustBlock(cell) => assert_eq!(five_points(&board, Stone::White), [cell.point()]),
            Situation::Open => {
                let Some((defences, plies)) = position.defences() else { continue };
                four_three_defences += usize::from(plies == 6);
                for cell in (*position.empty() - defences).iter() {
                    board.place(cell.point(), Stone::Black).unwrap();
                    assert!(exhaustive.wins(&board, Stone::White, u32::from(plies) - 1), "{board:?}");
                    board.remove(cell.point());
                }
            }
        }
    }
    assert!(long_wins > 10 && four_three_defences > 10, "{long_wins} and {four_three_defences} cases");
}

#[test]
fn near_stones_are_those_in_sight() {
    let mut rng = fastrand::Rng::with_seed(3);
    for sight in (1..=4).cycle().take(40) {
        let size = random_size(&mut rng, 5..=22);
        let board = random_board(&mut rng, size, 5);
        let sees = |a: Point, b: Point| {
            let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
            a.distance(b) <= sight && (a.distance(b) <= 2 || dx == 0 || dy == 0 || dx == dy)
        };
        let near = board.empty_points().filter(|&point| board.stones().any(|(stone, _)| sees(point, stone)));
        let position = Position::new(Rule::Freestyle, &board, Stone::Black);
        assert_eq!(position.near_stones(sight.into()), near.map(Cell::from).collect());
    }
}

#[test]
fn windows_mirror_and_recolour_point_by_point() {
    for window in Window::all() {
        for offset in -4..=4 {
            assert_eq!(window.mirrored().at(offset), window.at(-offset));
            assert_eq!(window.recoloured().at(offset), window.at(offset).map(|at| at.map(Stone::opponent)));
        }
    }
}
