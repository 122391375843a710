//! One module for each subcommand: its `Args`, and their `run`.

pub mod bench;
pub mod best;
pub mod convert;
pub mod openings;
pub mod play;
pub mod run_match;
pub mod selfplay;
#[cfg(feature = "serve")]
pub mod serve;
pub mod tune;
