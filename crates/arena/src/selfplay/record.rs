use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::MatchError;
use crate::results_file::{Line, ResultsFile};

/// One game of self-play: a line of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrainingGame {
    /// From 1.
    pub game: usize,
    /// The rule's name, unless it is freestyle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The board's width and height.
    pub size: (u8, u8),
    /// The moves, as a move string. They end where the last judgement proves the result, or in a draw.
    pub moves: String,
    /// One for each position after the random opening, up to and with the last.
    pub judgements: Vec<Judgement>,
}

/// The move that the search chose, which is not always the one played, and its raw score for the mover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement(pub String, pub i32);

impl TrainingGame {
    /// The games of a self-play file.
    pub fn read_all(path: &Path) -> Result<Vec<Self>, MatchError> {
        ResultsFile::read(path)
    }
}

impl Line for TrainingGame {
    const COMMAND: &str = "selfplay";
    const VERSION: u64 = 1;

    fn number(&self) -> usize {
        self.game
    }
}
