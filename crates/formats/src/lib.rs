//! Game files, to and from one tree of moves.

mod notes;
mod record;
mod replay;

pub use notes::{Grade, Info, Label, Notes, Property};
pub use record::{NodeId, Play, Record};
pub use replay::MainLine;
