//! Wins by continuous fours (VCF): each of the attacker's moves leaves the defender one reply.
//!
//! [`chained_vcf`] is the quick, incomplete search for the leaves of a game-tree search. [`Vcf`] is complete.

mod chained;
mod exchange;
mod vcf;

pub use chained::{ChainedWin, chained_vcf};
pub use vcf::{Vcf, Verdict};
