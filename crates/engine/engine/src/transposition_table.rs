//! The transposition table: what earlier searches found out about each position.

use narabe_net::Uncertainty;
use narabe_threats::{Cell, HashBucket, HashSlot};

use crate::Score;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// Nothing was searched; the entry only caches the evaluation.
    None,
    Lower,
    Upper,
    Exact,
}

/// What is known of a position. Wins and losses count their plies from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub best: Option<Cell>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub eval: StaticEval,
}

/// The network's verdict on a position, with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StaticEval {
    /// An estimate, which fits in 14 bits.
    pub score: Score,
    pub uncertainty: Uncertainty,
}

impl Entry {
    /// An entry whose score is the static evaluation.
    pub(crate) fn unsearched(eval: StaticEval, bound: Bound) -> Self {
        Self { best: None, score: eval.score, bound, depth: 0, eval }
    }

    pub(crate) fn lower(&self) -> Score {
        if matches!(self.bound, Bound::Lower | Bound::Exact) { self.score } else { -Score::INFINITE }
    }

    pub(crate) fn upper(&self) -> Score {
        if matches!(self.bound, Bound::Upper | Bound::Exact) { self.score } else { Score::INFINITE }
    }

    /// A proof holds at any depth.
    pub(crate) fn is_proof(&self) -> bool {
        self.lower().is_win() || self.upper().is_loss()
    }

    pub(crate) fn pack(self, generation: u8) -> u64 {
        u64::from(self.score.raw() as u16)
            | u64::from((self.eval.score.raw() << 2) as u16 | self.bound as u16) << 16
            | (self.best.map_or(0, Cell::index) as u64) << 32
            | (self.eval.uncertainty.level() as u64) << 42
            | (self.depth.clamp(0, (1 << 14) - 1) as u64) << 46
            | u64::from(generation) << 60
    }

    pub(crate) fn unpack(bits: u64) -> Self {
        let cell = (bits >> 32) as usize % Cell::COUNT;
        Self {
            best: (cell != 0).then_some(Cell::from_index(cell)),
            score: Score::from_raw((bits as i16).into()),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][(bits >> 16) as usize % 4],
            depth: (bits >> 46) as i32 & ((1 << 14) - 1),
            eval: StaticEval {
                score: Score::from_raw(((bits >> 16) as i16 >> 2).into()),
                uncertainty: Uncertainty::from_level((bits >> 42) as usize),
            },
        }
    }
}

/// An entry's generation says which search stored it. It wraps around at this number.
const GENERATIONS: u8 = 16;
/// When an entry must be replaced, a proof counts as this much deeper. A VCF is stored with no depth, but it
/// took a search, which a cached evaluation did not.
const PROOF_DEPTH_BONUS: i32 = 150;

/// All threads share it, and it is kept between moves. It compares all 64 bits of a key, so that a proof is not
/// taken from another position.
pub(crate) struct TranspositionTable {
    buckets: Vec<HashBucket>,
    generation: u8,
}

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<HashBucket>()).max(1);
        Self { buckets: std::iter::repeat_with(HashBucket::default).take(count).collect(), generation: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(HashBucket::default);
        self.generation = 0;
    }

    /// Makes the entries so far the first to be replaced.
    pub(crate) fn new_generation(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[HashSlot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    /// Starts to load a position's entry from memory.
    #[inline]
    pub(crate) fn prefetch(&self, key: u64) {
        let slots = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(slots.as_ptr().cast());
        }
        // A load that nothing waits for does nearly as well.
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(slots[0].data());
    }

    #[inline]
    pub(crate) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key)
            .iter()
            .map(HashSlot::read)
            .find(|&(held, _)| held == key)
            .map(|(_, data)| Entry::unpack(data))
    }

    /// Returns whether the entry was stored. It does not replace a proof, or a much deeper result of this
    /// search, unless it is a proof itself.
    pub(crate) fn store(&self, key: u64, mut entry: Entry) -> bool {
        let slots = self.bucket(key);
        let mut victim = (&slots[0], i32::MAX);
        for slot in slots {
            let (held, data) = slot.read();
            let old = Entry::unpack(data);
            if held == key {
                let much_shallower = entry.bound != Bound::Exact && entry.depth + 300 < old.depth;
                if !entry.is_proof() && (old.is_proof() || (much_shallower && self.searches_since(data) == 0))
                {
                    return false;
                }
                entry.best = entry.best.or(old.best);
                victim.0 = slot;
                break;
            }
            let priority = old.depth + i32::from(old.is_proof()) * PROOF_DEPTH_BONUS
                - 400 * self.searches_since(data)
                - i32::from(data == 0) * 30_000;
            if priority < victim.1 {
                victim = (slot, priority);
            }
        }
        victim.0.write(key, entry.pack(self.generation));
        true
    }

    fn searches_since(&self, data: u64) -> i32 {
        i32::from(self.generation.wrapping_sub((data >> 60) as u8) % GENERATIONS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_comes_back_whole_and_outlasts_deeper_estimates() {
        let tt = TranspositionTable::new(0);
        let loss = Entry {
            best: Some(Cell::from_index(858)),
            score: -Score::win_after(40),
            bound: Bound::Upper,
            depth: 9950,
            eval: StaticEval { score: Score::HOPELESS, uncertainty: Uncertainty::from_level(15) },
        };
        tt.store(7, loss);
        tt.store(7, Entry { score: Score::EVEN, bound: Bound::Exact, depth: 12_000, ..loss });
        assert_eq!((tt.probe(7), tt.probe(8)), (Some(loss), None));
    }

    #[test]
    fn a_win_by_fours_outlasts_cached_evaluations() {
        let tt = TranspositionTable::new(0);
        let eval = StaticEval { score: Score::EVEN, uncertainty: Uncertainty::USUAL };
        let cached = Entry::unsearched(eval, Bound::Exact);
        let win = Entry { score: Score::win_after(9), bound: Bound::Lower, ..cached };
        tt.store(1, win);
        (2..20).for_each(|key| assert!(tt.store(key, cached)));
        assert_eq!(tt.probe(1), Some(win));
    }
}
