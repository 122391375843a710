use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use narabe_net::{Network, WeightsError};
use narabe_rules::{Board, Rule, Stone};
use narabe_solver::Vcf;
use narabe_threats::{Cell, CellSet, Position, ShapeTable, Threat};

use crate::oversight::View;
use crate::params::{Params, UnknownParameter};
use crate::search::{Searcher, SharedState};
use crate::transposition_table::TranspositionTable;
use crate::{Host, Report, Request, Score};

/// The most noise that a seed adds to an evaluation at full strength: enough to break ties, too little to cost
/// games.
const TIE_BREAK_NOISE: i32 = 4;

/// A player that remembers its earlier searches.
pub struct Engine {
    tt: TranspositionTable,
    vcf: Vcf,
    /// A network that replaces the shipped one.
    network: Option<Arc<Network>>,
    params: Params,
    threads: usize,
    /// The board of the last search, from which the next one tells the moves made since.
    last_board: Option<Board>,
    /// Whether the transposition table holds the noisy evaluations of a lower level.
    is_tt_noisy: bool,
}

impl Engine {
    /// The most memory that each thread needs beside the transposition table.
    pub const OVERHEAD_BYTES: usize = 4 << 20;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    /// An engine with a transposition table of at most this size.
    pub fn new(table_bytes: usize) -> Self {
        Self {
            tt: TranspositionTable::new(table_bytes),
            vcf: Vcf::default(),
            network: None,
            params: Params::default(),
            threads: 1,
            last_board: None,
            is_tt_noisy: false,
        }
    }

    /// Builds a rule's tables now, which would otherwise take some of its first search's time.
    pub fn prepare(rule: Rule) {
        ShapeTable::of(rule);
        ShapeTable::of(Rule::Freestyle);
        Network::shipped(rule);
    }

    /// Searches with this many threads, which share the transposition table (Lazy SMP). Wasm has only one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Self::MAX_THREADS);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.vcf.clear();
        (self.last_board, self.is_tt_noisy) = (None, false);
    }

    /// Sets a search parameter by name, for self-play tests and tuning. The value is limited to 16 bits.
    pub fn set_parameter(&mut self, name: &str, value: i32) -> Result<(), UnknownParameter> {
        self.params.set(name, value.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    /// Evaluates with the weights in a file instead of the shipped ones, under any rule.
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), WeightsError> {
        self.network = Some(Arc::new(Network::from_bytes(bytes)?));
        self.clear();
        Ok(())
    }

    /// Chooses a move for `to_move`. The stone counts need not be balanced.
    pub fn search(
        &mut self,
        rule: Rule,
        board: &Board,
        to_move: Stone,
        request: &Request,
        host: &mut dyn Host,
    ) -> Report {
        let asked = |point: &_| request.root_moves.is_empty() || request.root_moves.contains(point);
        self.start_search(board, request);
        let earlier = self.last_board.replace(board.clone());
        let position = position_after(earlier.as_ref(), rule, board, to_move);
        let allowed: CellSet = board
            .empty_points()
            .filter(asked)
            .map(Cell::from)
            .filter(|&cell| position.allows(cell))
            .collect();
        if allowed.is_empty() || rule.outcome(board).is_some() {
            return Report { elapsed_ms: host.elapsed_ms(), ..Report::default() };
        }
        let five_at_stake =
            [Stone::Black, Stone::White].iter().any(|&side| position.count(side, Threat::Five) > 0);
        match request.handicap.filter(|handicap| handicap.overlooks() && !five_at_stake) {
            Some(handicap) => {
                let view = handicap.view(&position, board, allowed, &mut rng_for(request, &position));
                self.run_on_view(&position, view, request, &mut SilentHost(host))
            }
            None => self.run(&position, allowed, request, host),
        }
    }

    fn run_on_view(
        &mut self,
        position: &Position,
        view: View,
        request: &Request,
        host: &mut dyn Host,
    ) -> Report {
        let rule = position.rule();
        // Overlooking a stone can open a closed five, or cut an overline down to one.
        let Some(seen) = view.board.filter(|seen| rule.outcome(seen).is_none()) else {
            let report = self.run(position, view.moves, request, host);
            // A move that was not thought of may hold.
            return if report.score.is_loss() { without_proofs(report) } else { report };
        };
        let mut report = self.run(&Position::new(rule, &seen, position.to_move()), view.moves, request, host);
        // With stones missing, the search may imagine a win or a loss, or miss that the board is full.
        // Then the chosen move is scored again on the true board.
        if let Some(best) = report.best.filter(|_| report.score.is_proven() || position.empty().len() == 1) {
            self.tt.clear();
            report = self.run(position, CellSet::from_iter([best.into()]), request, host);
        }
        without_proofs(report)
    }

    fn start_search(&mut self, board: &Board, request: &Request) {
        // A level starts with an empty table, so that its strength depends on its nodes alone. Its noisy
        // entries must not mislead a later search either.
        if request.handicap.is_some() || self.is_tt_noisy || self.params.keep_tt == 0 {
            self.clear();
        }
        self.is_tt_noisy = request.handicap.is_some();
        // Analysis searches one position once for each variation. These searches need each other's entries, so
        // they share a generation.
        if self.last_board.as_ref() != Some(board) {
            self.tt.new_generation();
        }
    }

    fn run(
        &mut self,
        position: &Position,
        allowed: CellSet,
        request: &Request,
        host: &mut dyn Host,
    ) -> Report {
        let tie_break_noise = if request.seed.is_some() { TIE_BREAK_NOISE } else { 0 };
        let shared = SharedState {
            tt: &self.tt,
            network: &self.network.clone().unwrap_or_else(|| Network::shipped(position.rule())),
            params: self.params,
            request,
            noise: request.handicap.map_or(tie_break_noise, |handicap| handicap.eval_noise.into()),
            searches_vcf: request
                .handicap
                .is_none_or(|handicap| rng_for(request, position).fork().u16(..1000) < handicap.vcf_chance),
            finished: AtomicBool::new(false),
            helper_nodes: AtomicU64::new(0),
        };
        let mut main = Searcher::new(&shared, position.clone(), Some(host));
        let root = main.prepare_root(allowed, &mut self.vcf);
        let helpers = if root.is_forced() || request.handicap.is_some() { 0 } else { self.threads - 1 };
        let mut report = std::thread::scope(|scope| {
            for number in 1..=helpers {
                let (shared, root) = (&shared, &root);
                // If the system refuses a thread, the others search without it.
                let search_as_helper =
                    move || Searcher::new(shared, position.clone(), None).search_as_helper(root, number);
                drop(std::thread::Builder::new().spawn_scoped(scope, search_as_helper));
            }
            let report = main.search_as_main(&root, &mut self.vcf);
            shared.finished.store(true, Relaxed);
            report
        });
        main.update_statistics(&mut report);
        report
    }
}

/// The source of a lower step's chances, which differ from position to position even with one seed.
fn rng_for(request: &Request, position: &Position) -> fastrand::Rng {
    fastrand::Rng::with_seed(request.seed.unwrap_or(0) ^ position.key())
}

/// The position of a board. If it is one or two moves on from an earlier board, they become its last moves, which
/// the policy takes into account.
fn position_after(earlier: Option<&Board>, rule: Rule, board: &Board, to_move: Stone) -> Position {
    let replayed = earlier.filter(|earlier| earlier.size() == board.size()).and_then(|earlier| {
        let mut moves: Vec<_> = board.stones().filter(|&(point, _)| earlier.get(point).is_none()).collect();
        moves.sort_by_key(|&(_, stone)| stone != to_move);
        let first = match moves[..] {
            [(_, last)] if last != to_move => last,
            [(_, own), (_, last)] if own != last => own,
            _ => return None,
        };
        earlier.stones().all(|(point, stone)| board.get(point) == Some(stone)).then(|| {
            let mut position = Position::new(rule, earlier, first);
            moves.iter().for_each(|&(point, _)| position.play(point.into()));
            position
        })
    });
    replayed.unwrap_or_else(|| Position::new(rule, board, to_move))
}

/// Passes on the clock but not the progress.
struct SilentHost<'a>(&'a dyn Host);

impl Host for SilentHost<'_> {
    fn elapsed_ms(&self) -> f64 {
        self.0.elapsed_ms()
    }

    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}

/// A search with stones overlooked proves nothing, and its principal variation may play on those stones.
fn without_proofs(mut report: Report) -> Report {
    let to_estimate = |score: &mut Score| *score = Score::estimate(score.raw());
    to_estimate(&mut report.score);
    report.candidates.iter_mut().for_each(|candidate| to_estimate(&mut candidate.score));
    report.pv.truncate(1);
    report.source = crate::Source::Search;
    report
}

#[cfg(test)]
mod tests {
    use narabe_notation::parse_game;
    use narabe_rules::Size;

    use super::*;

    #[test]
    fn the_last_moves_are_told_from_the_board_before() {
        let game = |moves| parse_game(moves, Rule::Freestyle, Size::STANDARD).unwrap();
        let now = game("h8i9k7a15");
        let last_moves = |earlier| {
            let position =
                position_after(Some(game(earlier).board()), now.rule(), now.board(), now.to_move());
            assert_eq!(position.key(), Position::new(now.rule(), now.board(), now.to_move()).key());
            position.moves().iter().map(|&(cell, _)| cell.point().into()).collect::<Vec<_>>()
        };
        assert_eq!(now.moves()[2..], last_moves("h8i9"));
        assert_eq!(now.moves()[3..], last_moves("h8i9k7"));
        for unrelated in ["h8", "i9h8", "h8i9k7a15", "h8i9k7a15b2"] {
            assert_eq!(last_moves(unrelated), [], "{unrelated}");
        }
    }
}
