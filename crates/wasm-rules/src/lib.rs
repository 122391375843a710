//! The rules and move strings for the page's own thread, which cannot wait for the engine to load.
//!
//! Conversions only. A point is its index, `row * size + column`; black is 1 and white is -1.

mod position;
mod refusal;

use narabe_notation::{format_point, parse_game};
use narabe_rules::{Game, MoveError, Point, Rule, Size};
use wasm_bindgen::prelude::*;

pub use position::Position;
pub use refusal::{Reason, Refusal};

/// The position after `moves` from the empty board.
#[wasm_bindgen]
pub fn position_after(rule: &str, side: usize, moves: &[u32]) -> Result<Position, Refusal> {
    let size = size_of_side(side)?;
    let mut game = Game::new(rule_named(rule)?, size);
    for (&index, number) in moves.iter().zip(1..) {
        size.point(index as usize)
            .ok_or(MoveError::OffBoard)
            .and_then(|point| game.play(point))
            .map_err(|error| Refusal { reason: error.into(), number, text: index.to_string() })?;
    }
    Ok(Position::from(&game))
}

/// The points of a move string that is a legal game.
#[wasm_bindgen]
pub fn read_moves(rule: &str, side: usize, text: &str) -> Result<Vec<u32>, Refusal> {
    let size = size_of_side(side)?;
    let game = parse_game(text, rule_named(rule)?, size)?;
    Ok(indices(&game.moves().iter().filter_map(|made| made.point()).collect::<Vec<_>>(), size))
}

/// The name of every point, like `h8`, in the order of their indices.
#[wasm_bindgen]
pub fn point_names(side: usize) -> Result<Vec<String>, Refusal> {
    let size = size_of_side(side)?;
    Ok(size.points().map(|point| format_point(point, size)).collect())
}

fn rule_named(name: &str) -> Result<Rule, Refusal> {
    match name {
        "freestyle" => Ok(Rule::Freestyle),
        _ => Err(Refusal { reason: Reason::UnknownRule, number: 0, text: name.to_owned() }),
    }
}

fn size_of_side(side: usize) -> Result<Size, Refusal> {
    Size::square(side).map_err(|_| Refusal { reason: Reason::BadSize, number: 0, text: side.to_string() })
}

fn indices(points: &[Point], size: Size) -> Vec<u32> {
    points.iter().map(|&point| size.index(point) as u32).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_won_game_has_its_winner_and_line() {
        let moves = read_moves("freestyle", 15, "a15a1b15b1c15c1d15d1e15").unwrap();
        let position = position_after("freestyle", 15, &moves).unwrap();
        assert_eq!((position.is_over, position.winner), (true, 1));
        assert_eq!(position.winning_line, [0, 1, 2, 3, 4]);
        assert_eq!((position.cells[0], position.cells[112], position.cells[210]), (1, 0, -1));
    }

    #[test]
    fn refusals_say_what_and_where() {
        let refused = |rule, side, moves| {
            let Refusal { reason, number, text } = position_after(rule, side, moves).unwrap_err();
            (reason, number, text)
        };
        assert_eq!(refused("chess", 15, &[]), (Reason::UnknownRule, 0, "chess".into()));
        assert_eq!(refused("freestyle", 4, &[]), (Reason::BadSize, 0, "4".into()));
        assert_eq!(refused("freestyle", 15, &[0, 225]), (Reason::OffBoard, 2, "225".into()));
        assert_eq!(refused("freestyle", 15, &[7, 8, 7]), (Reason::Occupied, 3, "7".into()));
    }
}
