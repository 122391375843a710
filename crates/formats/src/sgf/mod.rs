//! The Smart Game Format.
//!
//! The parser is this crate's own, because it must go on after a bad game, say where an error is, take any
//! encoding, and hold a library of millions of moves in little memory.

mod node;
mod reader;
mod tokens;
mod writer;

pub(crate) use node::MAX_RANGE_POINTS;
pub(crate) use reader::read;
pub(crate) use tokens::find_tree;
pub(crate) use writer::write;

/// Marks are kept as labels with these texts.
const MARKS: [(&str, &str); 4] = [("TR", "△"), ("CR", "○"), ("SQ", "□"), ("MA", "✕")];
