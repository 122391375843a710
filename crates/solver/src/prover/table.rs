use narabe_threats::Cell;

use super::Standing;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub standing: Standing,
    /// The attacker's winning move, unless the threat counts tell it.
    pub best: Option<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// The cost, or for a win the negative of its plies.
    value: f32,
    best: u16,
    /// The nodes that the entry took, fading as its neighbours are replaced.
    work: u16,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// A table of fixed size, which forgets what took the least work.
pub(super) struct Table(Vec<Bucket>);

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self(vec![Bucket::default(); 1 << (bytes / size_of::<Bucket>()).max(1).ilog2()])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Bucket::default());
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let slot = self.0[self.index(key)].0.iter().find(|slot| slot.key == key && slot.work > 0)?;
        let standing =
            if slot.value < 0.0 { Standing::Won(-slot.value as u32) } else { Standing::Open(slot.value) };
        Some(Entry { standing, best: (slot.best != 0).then(|| Cell::from_index(slot.best.into())) })
    }

    pub(super) fn store(&mut self, key: u64, entry: Entry, nodes: u64) {
        let index = self.index(key);
        let slots = &mut self.0[index].0;
        let at = slots.iter().position(|slot| slot.key == key).unwrap_or_else(|| {
            slots.iter_mut().for_each(|slot| slot.work -= slot.work / 8);
            let least = (0..slots.len()).min_by_key(|&at| slots[at].work).unwrap_or(0);
            slots[least].work = 0;
            least
        });
        // A proof is worth more than the work on an open position, which may lead nowhere.
        let (value, worth) = match entry.standing {
            Standing::Won(plies) => (-(plies as f32), 4 * nodes),
            Standing::Open(cost) => (cost, nodes),
        };
        let work = slots[at].work.saturating_add(worth.try_into().unwrap_or(u16::MAX));
        slots[at] = Slot { key, value, best: entry.best.map_or(0, |cell| cell.index() as u16), work };
    }
}
