//! Games of the engine against itself, written for training.

mod game;
mod record;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use narabe_engine::Engine;
use narabe_rules::{Rule, Size};
use serde_json::json;

pub use self::record::{Judgement, TrainingGame};
use crate::MatchError;
use crate::results_file::{ResultsFile, unusual_rule};
use crate::workers::play_missing;

/// Small enough to clear for each game, and to stay in the processor's cache.
const TABLE_BYTES: usize = 1 << 20;

/// What decides the games. With the same engine, a game's number gives the same game.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    /// The rule.
    pub rule: Rule,
    /// The board.
    pub size: Size,
    /// The nodes for each move.
    pub nodes: u64,
    /// Another seed gives other games.
    pub seed: u32,
}

impl SelfPlay {
    /// An engine of the right size for [`SelfPlay::run`].
    pub fn engine() -> Engine {
        Engine::new(TABLE_BYTES)
    }

    /// Plays the game with this number.
    pub fn game(&self, engine: &mut Engine, number: usize) -> TrainingGame {
        let mut rng = fastrand::Rng::with_seed(u64::from(self.seed) << 32 ^ number as u64);
        game::play(engine, self.rule, self.size, self.nodes, number, &mut rng)
    }

    /// Adds games to the file until it has `games`, one at a time on each engine. `on_progress` gets their
    /// number so far.
    pub fn run(
        &self,
        engines: Vec<Engine>,
        games: NonZeroUsize,
        path: &Path,
        mut on_progress: impl FnMut(usize) + Send,
    ) -> Result<(), MatchError> {
        let Self { rule, size, nodes, seed } = *self;
        let settings = json!({ "rule": unusual_rule(rule), "size": [size.width(), size.height()], "nodes": nodes, "seed": seed });
        let (file, played) = ResultsFile::open::<TrainingGame>(path, settings)?;
        let mut count = played.len();
        on_progress(count);
        let workers = engines.into_iter().map(|mut engine| move |number| Ok(self.game(&mut engine, number)));
        play_missing(games.get(), &played, file, workers, |_| {
            count += 1;
            on_progress(count);
            ControlFlow::Continue(())
        })
    }
}
