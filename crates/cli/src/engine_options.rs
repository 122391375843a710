//! The options that say how the engine searches.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use narabe_engine::{Engine, Level, Report, Request, Stopwatch, TimeLimit};
use narabe_rules::Game;

const DEFAULT_MS: u64 = 1000;
const TABLE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Milliseconds to think [default: 1000, unless --depth or --nodes is given]
    #[arg(long)]
    ms: Option<u64>,
    /// Stop after this depth
    #[arg(long, value_parser = value_parser!(u8).range(1..=i64::from(Request::MAX_DEPTH)))]
    depth: Option<u8>,
    /// Stop after this many nodes
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Play at a level from 1 to 8; only 8, the full strength, uses the clock
    #[arg(long, value_parser = parse_level, conflicts_with_all = ["depth", "nodes"])]
    level: Option<Level>,
    /// Search threads
    #[arg(long, default_value_t = 1, value_parser = thread_count())]
    threads: usize,
}

impl EngineOptions {
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(TABLE_BYTES);
        engine.set_threads(self.threads);
        engine
    }

    /// Searches for the side to move.
    pub fn search(&self, engine: &mut Engine, game: &Game) -> Report {
        let time = TimeLimit::per_move(self.ms.unwrap_or(DEFAULT_MS));
        let timed = self.ms.is_some() || (self.depth.is_none() && self.nodes.is_none());
        let request = match self.level {
            Some(level) => Request::at_level(level, time, RandomState::new().hash_one(0)),
            None => Request {
                time: timed.then_some(time),
                depth: self.depth,
                nodes: self.nodes,
                ..Request::default()
            },
        };
        engine.search(game.rule(), game.board(), game.to_move(), &request, &mut Stopwatch::start())
    }
}

pub fn thread_count() -> RangedU64ValueParser<usize> {
    (1..=Engine::MAX_THREADS as u64).into()
}

fn parse_level(text: &str) -> Result<Level> {
    Ok(Level::new(text.parse()?)?)
}
