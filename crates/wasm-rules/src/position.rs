use narabe_rules::{Game, Outcome, Stone};
use wasm_bindgen::prelude::*;

use crate::indices;

/// A game's state, in plain numbers.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Position {
    /// The stone on each point, or 0.
    #[wasm_bindgen(readonly)]
    pub cells: Vec<i8>,
    /// The side to move.
    #[wasm_bindgen(readonly)]
    pub to_move: i8,
    /// Whether the game has ended.
    #[wasm_bindgen(readonly)]
    pub is_over: bool,
    /// The side that won, or 0.
    #[wasm_bindgen(readonly)]
    pub winner: i8,
    /// The winning row from end to end, or nothing.
    #[wasm_bindgen(readonly)]
    pub winning_line: Vec<u32>,
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        let board = game.board();
        let (winner, winning_line) = match game.outcome() {
            Some(Outcome::Win { winner, line }) => (cell(*winner), indices(line, board.size())),
            Some(Outcome::Draw) | None => (0, Vec::new()),
        };
        Self {
            cells: board.size().points().map(|point| board.get(point).map_or(0, cell)).collect(),
            to_move: cell(game.to_move()),
            is_over: game.outcome().is_some(),
            winner,
            winning_line,
        }
    }
}

fn cell(stone: Stone) -> i8 {
    match stone {
        Stone::Black => 1,
        Stone::White => -1,
    }
}
