//! Games of the engine against itself, written for training.

mod game;
mod record;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

use narabe_engine::Engine;
use narabe_rules::{Rule, Size};
use serde_json::json;

pub use self::record::{Judgement, TrainingGame};
use crate::MatchError;
use crate::results_file::ResultsFile;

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

    /// Adds games to the file until it has `games`, one at a time on each engine. `on_progress` gets their
    /// number so far.
    pub fn run(
        &self,
        engines: Vec<Engine>,
        games: NonZeroUsize,
        path: &Path,
        mut on_progress: impl FnMut(usize),
    ) -> Result<(), MatchError> {
        let Self { rule, size, nodes, seed } = *self;
        let settings = json!({ "size": [size.width(), size.height()], "nodes": nodes, "seed": seed });
        let (mut file, played) = ResultsFile::open::<TrainingGame>(path, settings)?;
        let played: HashSet<usize> = played.iter().map(|record| record.game).collect();
        let missing = Mutex::new((1..=games.get()).filter(|number| !played.contains(number)));
        let next_number = || missing.lock().ok()?.next();
        on_progress(played.len());

        let (sender, records) = mpsc::channel();
        thread::scope(|scope| {
            for (sender, mut engine) in vec![sender; engines.len()].into_iter().zip(engines) {
                scope.spawn(move || {
                    while let Some(number) = next_number() {
                        let mut rng = fastrand::Rng::with_seed(u64::from(seed) << 32 ^ number as u64);
                        if sender.send(game::play(&mut engine, rule, size, nodes, number, &mut rng)).is_err()
                        {
                            break;
                        }
                    }
                });
            }
            records
                .into_iter()
                .zip(played.len() + 1..)
                .try_for_each(|(record, count)| file.append(&record).map(|()| on_progress(count)))
        })
    }
}
