//! The board in plain text.

use narabe_rules::{Game, Outcome, Point, Stone};

pub fn symbol(stone: Stone) -> char {
    if stone == Stone::Black { 'X' } else { 'O' }
}

/// Brackets mark the last move, or the winning row.
pub fn draw(game: &Game) -> String {
    let size = game.board().size();
    let marked = match game.outcome() {
        Some(Outcome::Win { line, .. }) => line.clone(),
        _ => game.moves().last().and_then(|last| last.point()).into_iter().collect(),
    };
    let cell = |point: Point| {
        let stone = game.board().get(point).map_or('.', symbol);
        if marked.contains(&point) { format!("[{stone}]") } else { format!(" {stone} ") }
    };
    let letters: String = ('a'..).take(size.width().into()).map(|letter| format!("  {letter}")).collect();
    let rows = (0..size.height()).map(|y| {
        let cells: String = (0..size.width()).map(|x| cell(Point::new(x, y))).collect();
        format!("{0:>2} {cells} {0}\n", size.height() - y)
    });
    format!("  {letters}\n{}  {letters}\n", rows.collect::<String>())
}
