//! The search, from the top down:
//!
//! - `root` finds fives, forced blocks and VCFs, and drops the moves that lose to a VCF.
//! - `iterative_deepening` searches the root ever deeper, until `limits` or `time_manager` says stop.
//!   `alternatives` then scores the next best moves.
//! - `alpha_beta` is the principal variation search. `move_picker` orders its moves, and `selectivity` holds its
//!   pruning, reductions and extensions.
//! - `tt_access` reads and writes the transposition table, and `principal_variation` reads the expected moves
//!   back from it.
//!
//! A proven score is always true: a node only counts as lost once every one of its moves has been refuted.

mod alpha_beta;
mod alternatives;
mod iterative_deepening;
mod limits;
mod move_picker;
mod principal_variation;
mod root;
mod selectivity;
mod time_manager;
mod tt_access;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use narabe_net::{Evaluator, InstructionSet, Network};
use narabe_threats::{Cell, CellSet, Position};

use self::limits::SearchLimits;
pub use self::move_picker::plausible_moves;
use self::move_picker::{History, ScoredMove};
use self::selectivity::UncertaintyScales;
use crate::params::Params;
use crate::transposition_table::TranspositionTable;
use crate::{Host, Request, Score};

/// One ply of depth. Depths are fractional, so that extensions and reductions can be less than a ply.
const PLY: i32 = 100;
/// The greatest distance from the root, in whole plies.
const MAX_PLY: i32 = 160;

/// What all threads of one search share.
pub(crate) struct SharedState<'a> {
    pub tt: &'a TranspositionTable,
    pub network: &'a Arc<Network>,
    pub params: Params,
    pub request: &'a Request,
    /// The most random noise that is added to an evaluation, or taken from it.
    pub noise: i32,
    /// Whether the root has its complete VCF searches.
    pub searches_vcf: bool,
    pub finished: AtomicBool,
    pub helper_nodes: AtomicU64,
}

/// A move from the root, with its score.
#[derive(Clone, Copy, Debug)]
struct RootMove {
    cell: Cell,
    score: Score,
}

/// One thread's search. Everything it needs is allocated when it is made.
pub(crate) struct Searcher<'a> {
    shared: &'a SharedState<'a>,
    params: Params,
    scales: UncertaintyScales,
    candidate_range: usize,
    position: Position,
    evaluator: Evaluator,
    history: History,
    /// A stack with the moves of all nodes from the root to the current one.
    moves: Vec<ScoredMove>,
    nodes: u64,
    limits: SearchLimits,
    /// Only the main thread has a host.
    host: Option<&'a mut dyn Host>,
    /// Whether the host has a shared transposition table. Asking it at each node would be too slow.
    has_shared_tt: bool,
    root_moves: CellSet,
    outlying_moves: CellSet,
    /// The nodes spent on each root move.
    root_nodes: [u64; Cell::COUNT],
    /// The root moves that are proven to lose.
    refuted: CellSet,
    /// The best root move so far, also from an unfinished depth.
    root_best: Option<RootMove>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(
        shared: &'a SharedState<'a>,
        position: Position,
        host: Option<&'a mut dyn Host>,
    ) -> Self {
        let candidate_range = shared.request.sight.map_or(shared.params.candidate_range, i32::from);
        Self {
            shared,
            params: shared.params,
            scales: UncertaintyScales::new(shared.params.uncertainty_margin),
            candidate_range: candidate_range.clamp(1, Request::MAX_SIGHT.into()) as usize,
            evaluator: Evaluator::new(Arc::clone(shared.network), InstructionSet::Fastest, &position),
            history: History::default(),
            moves: Vec::with_capacity(MAX_PLY as usize * position.size().area()),
            position,
            nodes: 0,
            limits: SearchLimits::NONE,
            has_shared_tt: host.as_ref().is_some_and(|host| host.shared_transposition_table().is_some()),
            host,
            root_moves: CellSet::default(),
            outlying_moves: CellSet::default(),
            root_nodes: [0; Cell::COUNT],
            refuted: CellSet::default(),
            root_best: None,
        }
    }
}
