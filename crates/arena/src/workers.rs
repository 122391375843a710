//! Plays numbered games on several threads.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::MatchError;
use crate::results_file::{Line, ResultsFile};

/// Hands the numbers up to `last` that are not `played` to the workers, a thread for each. Every result is
/// saved and then shown to `on_result`, one at a time. After an error or a break, the games under way are
/// still played out and saved.
pub fn play_missing<L: Line>(
    last: usize,
    played: &[L],
    file: ResultsFile,
    workers: impl IntoIterator<Item = impl FnMut(usize) -> Result<L, MatchError> + Send>,
    on_result: impl FnMut(&L) -> ControlFlow<()> + Send,
) -> Result<(), MatchError> {
    let played: HashSet<usize> = played.iter().map(Line::number).collect();
    let missing = Mutex::new((1..=last).filter(|number| !played.contains(number)));
    let finished = AtomicBool::new(false);
    let next_number = || if finished.load(Relaxed) { None } else { missing.lock().ok()?.next() };
    let output = Mutex::new((file, on_result));
    let save = |record: L| {
        let (file, on_result) = &mut *output.lock().unwrap_or_else(PoisonError::into_inner);
        file.append(&record)?;
        finished.fetch_or(on_result(&record).is_break(), Relaxed);
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = workers
            .into_iter()
            .map(|mut play| {
                let (next_number, save, finished) = (&next_number, &save, &finished);
                scope.spawn(move || {
                    let result = std::iter::from_fn(next_number).try_for_each(|number| save(play(number)?));
                    result.inspect_err(|_| finished.store(true, Relaxed))
                })
            })
            .collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no worker panics"))
    })
}
