#![expect(missing_docs, reason = "wasm-bindgen adds undocumented items to a string enum")]

use narabe_notation::{ParseError, Problem};
use narabe_rules::{ActionError, MoveError};
use wasm_bindgen::prelude::*;

/// Why input was refused. It is a code, because the page words it in the reader's language.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No rule has the name.
    UnknownRule = "unknownRule",
    /// No board has the size.
    BadSize = "badSize",
    /// A move's text is no point.
    NotAPoint = "notAPoint",
    /// A move is off the board.
    OffBoard = "offBoard",
    /// A move is on a stone.
    Occupied = "occupied",
    /// A move comes after the end.
    GameOver = "gameOver",
}

/// What the module throws for bad input.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Refusal {
    /// What is wrong.
    #[wasm_bindgen(readonly)]
    pub reason: Reason,
    /// Which move is wrong, from 1; 0 if the fault is not in a move.
    #[wasm_bindgen(readonly)]
    pub number: usize,
    /// The faulty input.
    #[wasm_bindgen(readonly)]
    pub text: String,
}

impl From<MoveError> for Reason {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard => Self::OffBoard,
            MoveError::Occupied => Self::Occupied,
            MoveError::GameOver => Self::GameOver,
            MoveError::Forbidden(_) | MoveError::NoPassing => Self::NotAPoint,
        }
    }
}

impl From<ParseError> for Refusal {
    fn from(ParseError { number, text, problem }: ParseError) -> Self {
        let reason = match problem {
            Problem::Illegal(ActionError::Move(error)) => error.into(),
            _ => Reason::NotAPoint,
        };
        Self { reason, number, text }
    }
}
