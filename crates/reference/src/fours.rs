use narabe_rules::{Board, DIRECTIONS, Point, Stone};

/// The empty points of each run of five that holds `own` of the side's stones and none of the other's.
pub(crate) fn gaps_in_runs(board: &Board, stone: Stone, own: usize) -> Vec<Point> {
    let size = board.size();
    let mut gaps = Vec::new();
    for start in size.points() {
        for (dx, dy) in DIRECTIONS.into_iter().filter(|(dx, dy)| size.offset(start, 4 * dx, 4 * dy).is_some())
        {
            let run = || (0..5).filter_map(|n| size.offset(start, n * dx, n * dy));
            let count = |side| run().filter(|&point| board.get(point) == Some(side)).count();
            if count(stone) == own && count(stone.opponent()) == 0 {
                gaps.extend(run().filter(|&point| board.get(point).is_none()));
            }
        }
    }
    gaps.sort();
    gaps.dedup();
    gaps
}

/// The points on which the side would make five.
pub fn five_points(board: &Board, stone: Stone) -> Vec<Point> {
    gaps_in_runs(board, stone, 4)
}

pub(crate) fn with(board: &Board, point: Point, stone: Stone) -> Board {
    let mut next = board.clone();
    next.place(point, stone).expect("the point is empty");
    next
}

/// Whether the attacker, to move, makes five within `moves` of its own, each but the last a four.
pub fn wins_by_fours(board: &Board, attacker: Stone, moves: u32) -> bool {
    if moves <= 1 || !five_points(board, attacker).is_empty() {
        return moves > 0 && !five_points(board, attacker).is_empty();
    }
    gaps_in_runs(board, attacker, 3).into_iter().any(|four| {
        let after = with(board, four, attacker);
        five_points(&after, attacker.opponent()).is_empty()
            && five_points(&after, attacker)
                .into_iter()
                .all(|block| wins_by_fours(&with(&after, block, attacker.opponent()), attacker, moves - 1))
    })
}
