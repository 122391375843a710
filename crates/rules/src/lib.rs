//! The rules of five-in-a-row, written to be obviously right rather than fast.
//!
//! ```
//! use narabe_rules::{Game, Point, Rule, Size, Stone};
//!
//! let mut game = Game::new(Rule::Freestyle, Size::STANDARD);
//! game.play(Point::new(7, 7))?;
//! assert_eq!(game.to_move(), Stone::White);
//! assert!(game.play(Point::new(7, 7)).is_err());
//! # Ok::<(), narabe_rules::MoveError>(())
//! ```

mod board;
mod game;
mod geometry;
mod rule;

pub use board::{Board, MoveError, Stone};
pub use game::Game;
pub use geometry::{DIRECTIONS, Point, Size, SizeError, Symmetry};
pub use rule::{Outcome, Rule};
