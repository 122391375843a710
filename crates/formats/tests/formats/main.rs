//! Each format, through the crate's public interface.

mod files;
mod fuzz;
mod move_list;
mod playok;
mod psq;
mod renlib;
mod replay;
mod rif;
mod sgf;
mod support;
