//! Searches for proofs under the freestyle, standard and Renju rules, and writes them as the certificates of `narabe-proof`.
//!
//! `search` lets the engine choose the attacker's quiet moves, `leaf_prover` lets the solver finish each
//! variation, and `lemma_store` finds the lemmas that can be used again. `replay` tries the moves of other proofs
//! first, and `shrink` makes a finished part smaller. None of this has to be trusted: each part passes the checker
//! before it is written.

mod answer_index;
mod build;
mod checkpoint;
mod claim;
mod compression;
mod demand;
mod draw_build;
mod error;
mod facts;
mod freestyle;
mod guide;
mod leaf_prover;
mod lemma_store;
mod point_mask;
mod proof_position;
mod replay;
mod search;
mod shrink;
mod tree;
mod worker;

pub use build::{Progress, ProofBuild};
pub use claim::{prove_replies, prove_theorem, theorem_for};
pub use compression::{AnyProof, pack_draw, pack_proof, unpack_any, unpack_proof};
pub use draw_build::DrawBuild;
pub use error::BuildError;
pub use freestyle::{Build, claim_for, pack, prove, unpack};
