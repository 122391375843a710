//! Trains the evaluator on self-play games.

mod assessment;
mod files;
mod line_class;
mod linear;
#[cfg(feature = "pooled")]
mod pooled;
mod rounds;
mod samples;
mod spatial;
#[cfg(unix)]
mod teacher;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::assessment::Assessment;
use crate::files::{read_weights, write_atomically};
use crate::samples::Dataset;

/// Trains the evaluator on self-play games. With no command, fits the pooled network of version 2 weights files.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "pooled")]
    #[command(flatten)]
    pooled: pooled::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play, train, test and promote, round after round; run it again to resume
    Rounds(rounds::Args),
    /// Train the linear evaluator of one of gomoku's relatives, round after round; run it again to go on
    Linear(linear::Args),
    /// Fit the spatial network to self-play games
    Fit {
        /// Files of `narabe selfplay`
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The weights file to write
        #[arg(long)]
        out: PathBuf,
        /// A version 3 or 4 weights file to start from [default: random weights]
        #[arg(long)]
        from: Option<PathBuf>,
        #[command(flatten)]
        settings: spatial::Settings,
    },
    /// Train a large teacher network on its own games, on a GPU if there is one; run it again to go on
    #[cfg(unix)]
    Teach(teacher::teach::Args),
    /// Fit the spatial network to a teacher's evaluations
    #[cfg(unix)]
    Distil(teacher::distil::Args),
    /// Print the losses of a weights file of any version on the held-out games
    Assess {
        /// The weights file
        weights: PathBuf,
        /// Files of `narabe selfplay`
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
}

fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn main() -> Result<()> {
    let args = Cli::parse();
    match args.command {
        Some(Command::Rounds(args)) => rounds::run(&args),
        Some(Command::Linear(args)) => linear::run(&args),
        Some(Command::Fit { games, out, from, settings }) => {
            let start = from.as_deref().map(read_weights).transpose()?;
            write_atomically(&out, &spatial::fit(&games, start.as_deref(), &settings)?)
        }
        #[cfg(unix)]
        Some(Command::Teach(args)) => teacher::teach::run(&args),
        #[cfg(unix)]
        Some(Command::Distil(args)) => teacher::distil::run(&args),
        Some(Command::Assess { weights, games }) => {
            let (weights, data) = (read_weights(&weights)?, Dataset::read(&games, spatial::TD_LAMBDA)?);
            println!("{}", Assessment::of(&weights, &data.held_out)?);
            Ok(())
        }
        #[cfg(feature = "pooled")]
        None => pooled::run(&args.pooled),
        #[cfg(not(feature = "pooled"))]
        None => anyhow::bail!("name a command: this build lacks the pooled network's trainer"),
    }
}

#[test]
fn the_options_of_every_command_are_consistent() {
    <Cli as clap::CommandFactory>::command().debug_assert();
}
