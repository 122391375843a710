use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressBar;
use narabe_arena::{Book, TunedParameter, Tuning, read_openings};

use super::run_match::{move_count, parse_concurrency};
use crate::board_options::BoardOptions;

const PAIRS_PER_REPORT: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The search parameters to tune, each with its start value and its step. A change of one step should be
    /// worth about 10 Elo
    #[arg(required = true, value_name = "NAME=START:STEP")]
    parameters: Vec<TunedParameter>,
    /// The settings that are not tuned, with the keys of a player in `narabe match`
    #[arg(long, value_name = "KEY=VALUE,...", default_value = "nodes=10000,hash=2")]
    fixed: String,
    /// How many pairs of games to play
    #[arg(long, default_value_t = 5000)]
    pairs: usize,
    #[command(flatten)]
    board: BoardOptions,
    /// A file with one opening on each line
    #[arg(long, value_name = "FILE")]
    openings: PathBuf,
    /// Call a game a draw once it has this many moves, the opening's included [default: play it to its end]
    #[arg(long, value_name = "MOVES", value_parser = move_count())]
    draw_after: Option<usize>,
    /// How many games to play at the same time
    #[arg(long, default_value = "1", value_parser = parse_concurrency)]
    concurrency: NonZeroUsize,
    /// The file that the results are saved to. If it holds results already, the run resumes
    #[arg(long, value_name = "FILE")]
    results: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let (rule, size) = (self.board.rule, self.board.size());
        let book = Book::listed(read_openings(&self.openings, rule, size)?).with_draw_after(self.draw_after);
        let tuning = Tuning { dials: self.parameters, fixed: self.fixed, rule, size, pairs: self.pairs };
        let bar = ProgressBar::new(self.pairs as u64);
        let tuned = tuning.run(book, self.concurrency, &self.results, |pairs, player| {
            bar.set_position(pairs as u64);
            if pairs % PAIRS_PER_REPORT == 0 {
                bar.suspend(|| eprintln!("{pairs}/{} {player}", self.pairs));
            }
        });
        bar.finish_and_clear();
        Ok(writeln!(out, "{}", tuned?)?)
    }
}
