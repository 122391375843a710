//! Hands the games of a match to parallel referees and collects the results.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

use narabe_notation::format_moves;

use crate::error::ResultsError;
use crate::referee::Referee;
use crate::results_file::ResultsFile;
use crate::{Book, GameRecord, MatchError, Settings, Sprt, Standing};

/// How far and how fast to go. Unlike the [`Settings`], this may change when a match is resumed.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Each pair is one opening, played with either colour.
    pub pairs: usize,
    /// Games at once.
    pub concurrency: NonZeroUsize,
    /// Ends the match early, once it has a verdict.
    pub sprt: Option<Sprt>,
}

/// A match, new or resumed.
pub struct Match {
    settings: Settings,
    plan: Plan,
    book: Book,
    file: ResultsFile,
    played: HashSet<usize>,
    standing: Standing,
}

impl Match {
    /// Checks that both players work, then creates the results file or takes in the games that it holds.
    pub fn open(settings: Settings, plan: Plan, mut book: Book, results: &Path) -> Result<Self, MatchError> {
        if let Some(count) = book.count().filter(|&count| count < plan.pairs)
            && settings.players.iter().all(|player| player.is_repeatable())
        {
            return Err(MatchError::GamesWouldRepeat(count));
        }
        Referee::new(&settings).seat_players(1)?;
        let (file, records) = ResultsFile::open::<GameRecord>(results, settings.describe())?;
        let mut standing = Standing::new(plan.sprt);
        for record in &records {
            let opening = book.opening(GameRecord::pair_of(record.game))?;
            if format_moves(opening.moves(), settings.size) != record.opening {
                return Err(MatchError::Results(results.into(), ResultsError::OtherOpening(record.game)));
            }
            standing.add(record);
        }
        let played = records.iter().map(|record| record.game).collect();
        Ok(Self { settings, plan, book, file, played, standing })
    }

    /// The result of the games so far.
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// Plays the missing games. Each is saved, and then shown to `on_game`.
    pub fn run(self, mut on_game: impl FnMut(&GameRecord, &Standing)) -> Result<Standing, MatchError> {
        let Self { settings, plan, mut book, mut file, played, mut standing } = self;
        let schedule = Mutex::new(
            (1..=plan.pairs.saturating_mul(2))
                .filter(|number| !played.contains(number))
                .map(|number| book.opening(GameRecord::pair_of(number)).map(|opening| (number, opening))),
        );
        let finished = AtomicBool::new(standing.verdict().is_some());
        let next_game = || if finished.load(Relaxed) { None } else { schedule.lock().ok()?.next() };

        let (sender, results) = mpsc::sync_channel(0);
        let mut first_error = None;
        thread::scope(|scope| {
            for sender in vec![sender; plan.concurrency.get()] {
                let (next_game, settings) = (&next_game, &settings);
                scope.spawn(move || {
                    let mut referee = Referee::new(settings);
                    while let Some(game) = next_game() {
                        let record = game
                            .map_err(Into::into)
                            .and_then(|(number, opening)| referee.play(number, &opening));
                        if sender.send(record).is_err() {
                            break;
                        }
                    }
                });
            }
            // Games under way when the match ends are still played out and saved.
            for record in results {
                match record.and_then(|record| file.append(&record).map(|()| record)) {
                    Ok(record) => {
                        standing.add(&record);
                        on_game(&record, &standing);
                    }
                    Err(error) => first_error = first_error.take().or(Some(error)),
                }
                finished.store(first_error.is_some() || standing.verdict().is_some(), Relaxed);
            }
        });
        first_error.map_or(Ok(standing), Err)
    }
}
