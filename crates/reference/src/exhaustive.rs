use std::collections::HashMap;

use narabe_rules::{Board, Point, Stone};

use crate::fours::{five_points, gaps_in_runs, wins_by_fours, with};

/// Tries every move and every reply, remembering the answers. For small or crowded boards.
#[derive(Default)]
pub struct Exhaustive {
    wins: HashMap<(Board, Stone, u32), bool>,
}

impl Exhaustive {
    /// Whether the side to move can force five within `plies`.
    pub fn wins(&mut self, board: &Board, mover: Stone, plies: u32) -> bool {
        let by_fours = wins_by_fours(board, mover, plies.div_ceil(2));
        if by_fours || plies < 5 {
            return by_fours;
        }
        let key = (board.clone(), mover, plies);
        if let Some(&known) = self.wins.get(&key) {
            return known;
        }
        let wins = sensible_moves(board, mover)
            .into_iter()
            .any(|point| self.loses(&with(board, point, mover), mover.opponent(), plies - 1));
        self.wins.insert(key, wins);
        wins
    }

    /// Whether the opponent of the side to move can force five within `plies`.
    pub fn loses(&mut self, board: &Board, mover: Stone, plies: u32) -> bool {
        plies >= 2
            && !board.is_full()
            && five_points(board, mover).is_empty()
            && sensible_moves(board, mover)
                .into_iter()
                .all(|point| self.wins(&with(board, point, mover), mover.opponent(), plies - 1))
    }
}

/// The blocks if the opponent is about to make five; otherwise every move, the lively ones first.
fn sensible_moves(board: &Board, mover: Stone) -> Vec<Point> {
    let mut moves = five_points(board, mover.opponent());
    if moves.is_empty() {
        let lively = [gaps_in_runs(board, mover.opponent(), 3), gaps_in_runs(board, mover, 2)];
        moves.extend(board.empty_points());
        moves.sort_by_key(|point| lively.each_ref().map(|points| !points.contains(point)));
    }
    moves
}
