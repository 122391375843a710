//! Fits the table and the threads into `max_memory`.

use narabe_engine::Engine;

use super::error::Refusal;

const MIB: u64 = 1 << 20;
/// The program's code, its stacks and its buffers.
const PROCESS_BYTES: u64 = 8 * MIB;
const THREAD_BYTES: u64 = Engine::OVERHEAD_BYTES as u64;
const MIN_TABLE_BYTES: u64 = MIB / 16;
/// A failed allocation would end the process, so an absurd `hash_size` is cut down.
pub const MAX_TABLE_BYTES: u64 = if usize::BITS < 64 { 1024 * MIB } else { 4096 * MIB };

/// What the engine is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allotment {
    pub table_bytes: usize,
    pub threads: usize,
}

/// What the manager asks for.
#[derive(Default)]
pub struct Memory {
    pub limit_bytes: Option<u64>,
    pub table_bytes: Option<u64>,
    pub threads: usize,
}

impl Memory {
    /// Gives up table first and threads second, as far as the limit demands.
    pub fn allot(&self, move_ms: u64) -> Result<Allotment, Refusal> {
        let limit = self.limit_bytes.unwrap_or(u64::MAX);
        let needed = PROCESS_BYTES + THREAD_BYTES + MIN_TABLE_BYTES;
        let spare = limit.checked_sub(needed).ok_or(Refusal::TooLittleMemory { limit, needed })?;
        let helpers = (self.threads.clamp(1, Engine::MAX_THREADS) as u64 - 1).min(spare / THREAD_BYTES);
        let room = MIN_TABLE_BYTES + spare - helpers * THREAD_BYTES;
        let wanted = self.table_bytes.unwrap_or(table_for(move_ms)).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES);
        Ok(Allotment { table_bytes: wanted.min(room) as usize, threads: 1 + helpers as usize })
    }
}

/// A large table takes time to set up, and only long searches fill it.
fn table_for(move_ms: u64) -> u64 {
    match move_ms {
        ..50 => 4 * MIB,
        50..500 => 16 * MIB,
        500..5000 => 64 * MIB,
        5000.. => 256 * MIB,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_allotment_fits_its_limit() {
        for limit in (32..400).map(|mib| mib * MIB) {
            for threads in [0, 1, 8, usize::MAX] {
                let memory = Memory { limit_bytes: Some(limit), table_bytes: Some(u64::MAX), threads };
                let given = memory.allot(30_000).unwrap();
                assert!(
                    PROCESS_BYTES + given.table_bytes as u64 + given.threads as u64 * THREAD_BYTES <= limit
                );
                assert!((1..=Engine::MAX_THREADS).contains(&given.threads));
            }
        }
    }

    #[test]
    fn wishes_are_granted_where_there_is_room() {
        let memory = Memory { limit_bytes: None, table_bytes: Some(MIB), threads: 2 };
        assert_eq!(memory.allot(0), Ok(Allotment { table_bytes: 1 << 20, threads: 2 }));
    }
}
