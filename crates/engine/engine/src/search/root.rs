//! The work before the game-tree search: immediate wins, forced blocks, and dropping the moves that lose to a
//! VCF.

use narabe_solver::{Vcf, VcfResult};
use narabe_threats::{Cell, CellSet, Situation, Threat};

use super::move_picker::outlying_moves;
use super::{RootMove, Searcher};
use crate::transposition_table::{Bound, Entry};
use crate::{Score, Source};

/// The nodes for one complete search for a win by fours: two or three milliseconds.
const VCF_NODES: u64 = 12_000;
/// The nodes for checking all root moves for a VCF of the opponent's.
const VCF_FILTER_NODES: u64 = 300_000;
/// The VCF filter may take this long even when no time is left, so that a hurried move is no blunder.
const MIN_MS: f64 = 8.0;

/// What is known before the game-tree search starts.
pub(crate) struct Root {
    /// The moves that were asked about.
    pub(super) allowed: CellSet,
    /// Those worth searching.
    pub(super) moves: CellSet,
    /// Those that the VCF filter had no time for. They are searched only if all of `moves` lose.
    pub(super) unchecked_moves: CellSet,
    /// Those that are searched although they lie beyond the candidate range.
    pub(super) outlying_moves: CellSet,
    /// A move that is already proven to win.
    pub(super) win: Option<RootMove>,
    pub(super) source: Source,
    forced: bool,
}

impl Root {
    /// Whether thinking longer cannot change the move.
    pub(crate) fn is_forced(&self) -> bool {
        self.forced
    }
}

impl Searcher<'_> {
    pub(crate) fn prepare_root(&mut self, allowed: CellSet, vcf: &mut Vcf) -> Root {
        let unchecked_moves = CellSet::default();
        let outlying_moves = if self.shared.request.root_moves.is_empty() {
            CellSet::default()
        } else {
            outlying_moves(&self.position, allowed, self.candidate_range)
        };
        let open = Root {
            allowed,
            moves: allowed,
            unchecked_moves,
            outlying_moves,
            win: None,
            source: Source::Search,
            forced: false,
        };
        let me = self.position.to_move();
        let fives = |side| self.position.cells_with(side, Threat::Five).collect::<CellSet>() & allowed;
        if let Some(cell) = fives(me).iter().next() {
            let win = Some(RootMove { cell, score: Score::win_after(1) });
            return Root { win, source: Source::Five, forced: true, ..open };
        }
        let (blocks, has_choice) = match self.position.situation() {
            Situation::MustBlock(blocks) => {
                (blocks.iter().collect::<CellSet>() & allowed, blocks.second.is_some())
            }
            _ => (fives(me.opponent()), false),
        };
        let searches_vcf = self.shared.searches_vcf;
        let by_vcf =
            searches_vcf.then(|| self.vcf_win(vcf)).flatten().filter(|win| allowed.contains(win.cell));
        if !blocks.is_empty() {
            return Root { moves: blocks, win: by_vcf, source: Source::Block, forced: !has_choice, ..open };
        }
        // Of equal wins the last is taken: the one by fours.
        let wins = [self.win_from_tt(), self.win_by_double_threat(allowed), by_vcf].into_iter().flatten();
        if let Some(win) = wins.filter(|win| allowed.contains(win.cell)).max_by_key(|win| win.score) {
            let source =
                if by_vcf.is_some_and(|fours| fours.score == win.score) { Source::Vcf } else { open.source };
            return Root { win: Some(win), source, forced: win.score >= Score::win_after(3), ..open };
        }
        let (safe, unchecked_moves) =
            if searches_vcf { self.safe_moves(allowed, vcf) } else { (allowed, unchecked_moves) };
        // If the request names only some root moves, a single safe one is still searched in full. The caller
        // may compare its score with those of the other moves.
        let has_all_moves =
            || (*self.position.empty() - allowed).iter().all(|cell| !self.position.allows(cell));
        let forced = safe.len() == 1 && unchecked_moves.is_empty() && has_all_moves();
        Root { moves: if safe.is_empty() { allowed } else { safe }, unchecked_moves, forced, ..open }
    }

    fn vcf_win(&mut self, vcf: &mut Vcf) -> Option<RootMove> {
        match vcf.shortest(&mut self.position, VCF_NODES, &mut self.nodes) {
            VcfResult::Win { first, plies } => Some(RootMove { cell: first, score: Score::win_after(plies) }),
            VcfResult::None | VcfResult::Unknown => None,
        }
    }

    /// An open four or a winning double three, found directly. The network was not trained on positions that
    /// are already won, so its policy might rank such a move too low for the search to try it.
    fn win_by_double_threat(&self, allowed: CellSet) -> Option<RootMove> {
        let (position, me) = (&self.position, self.position.to_move());
        let sees_open_fours = position.count(me.opponent(), Threat::Five) == 0;
        let open_fours = position.cells_with(me, Threat::OpenFour).filter(|_| sees_open_fours);
        let mut wins =
            open_fours.map(|cell| (cell, 3)).chain(position.winning_double_threes().map(|cell| (cell, 5)));
        let (cell, plies) = wins.find(|&(cell, _)| allowed.contains(cell))?;
        Some(RootMove { cell, score: Score::win_after(plies) })
    }

    /// A win that an earlier search proved. Keeping to it makes sure that every move brings the five nearer.
    fn win_from_tt(&self) -> Option<RootMove> {
        let entry = self.shared.tt.probe(self.position.key()).filter(|entry| entry.lower().is_win())?;
        Some(RootMove { cell: entry.best?, score: entry.score })
    }

    /// Stores a win for the side to move, unless one as quick is known.
    pub(super) fn store_win(&mut self, RootMove { cell, score }: RootMove) {
        let (tt, key) = (self.shared.tt, self.position.key());
        if tt.probe(key).is_none_or(|known| known.lower() < score) {
            let eval = self.evaluate();
            tt.store(key, Entry { best: Some(cell), score, bound: Bound::Lower, depth: 0, eval });
        }
    }

    /// The VCF filter. Returns the moves after which the opponent has no VCF, and those that were left
    /// unchecked.
    fn safe_moves(&mut self, allowed: CellSet, vcf: &mut Vcf) -> (CellSet, CellSet) {
        let suspects = if self.position.situation() == Situation::Open {
            self.position.pass();
            let threat = vcf.any(&mut self.position, VCF_NODES, &mut self.nodes);
            self.position.pass();
            // If the opponent has no VCF after a null move, only a four can give it one, by the block that it
            // forces.
            let unthreatened = !matches!(threat, VcfResult::Win { .. });
            if unthreatened { allowed & *self.position.fours(self.position.to_move()) } else { allowed }
        } else {
            allowed
        };
        let hopeless =
            self.position.defences().map_or(CellSet::default(), |(defences, _)| allowed - defences);
        let mut safe = allowed - hopeless;
        let mut unchecked = suspects - hopeless;
        let deadline_ms = (self.deadline_ms() / 2.0).max(MIN_MS);
        let node_limit = self.nodes + VCF_FILTER_NODES;
        for cell in self.by_policy(unchecked) {
            if self.nodes > node_limit || self.elapsed_ms() > deadline_ms {
                break;
            }
            safe.set(cell, !self.loses_to_vcf(cell, vcf));
            unchecked.set(cell, false);
        }
        (safe - unchecked, unchecked)
    }

    /// A loss is also stored in the transposition table, where the search finds it if every move loses.
    fn loses_to_vcf(&mut self, cell: Cell, vcf: &mut Vcf) -> bool {
        self.position.play(cell);
        let result = vcf.any(&mut self.position, VCF_NODES, &mut self.nodes);
        if let VcfResult::Win { first, plies } = result {
            self.store_win(RootMove { cell: first, score: Score::win_after(plies) });
        }
        self.position.undo();
        matches!(result, VcfResult::Win { .. })
    }
}
