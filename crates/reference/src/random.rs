use std::ops::RangeInclusive;

use fastrand::Rng;
use narabe_rules::{Board, Outcome, Point, Rule, Size, Stone};

/// A board size with both sides in the range.
pub fn random_size(rng: &mut Rng, sides: RangeInclusive<usize>) -> Size {
    Size::new(rng.usize(sides.clone()), rng.usize(sides)).expect("the range holds legal sides")
}

/// Up to `stones` stones of alternating colour on random points, with no five.
pub fn random_board(rng: &mut Rng, rule: Rule, size: Size, stones: usize) -> Board {
    let mut points: Vec<Point> = size.points().collect();
    rng.shuffle(&mut points);
    let mut board = Board::new(size);
    for (ply, &point) in points.iter().take(stones).enumerate() {
        board.place(point, Stone::to_move_after(ply)).expect("each point comes once");
        if matches!(rule.outcome_after(&board, point), Some(Outcome::Win { .. })) {
            board.remove(point);
        }
    }
    board
}
