//! Hands the games of a match to parallel referees and collects the results.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::error::ResultsError;
use crate::files::create_numbered;
use crate::referee::Referee;
use crate::results_file::ResultsFile;
use crate::workers::play_missing;
use crate::{AnySettings, Book, GameRecord, MatchError, MatchStats, Sprt};

/// How many games to play, and how many at once. Unlike the [`Settings`](crate::Settings), this may change when a match is
/// resumed.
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
    settings: AnySettings,
    plan: Plan,
    book: Book,
    file: ResultsFile,
    played: Vec<GameRecord>,
    stats: MatchStats,
}

impl Match {
    /// Checks that both players work, then creates the results file or takes in the games that it holds.
    pub fn open(
        settings: impl Into<AnySettings>,
        plan: Plan,
        book: Book,
        results: &Path,
    ) -> Result<Self, MatchError> {
        Self::open_at(settings.into(), plan, book, || Ok(results.into()))
    }

    /// Checks that both players work, then creates the first of `1.jsonl`, `2.jsonl` and so on that the folder lacks.
    pub fn create_in(
        settings: impl Into<AnySettings>,
        plan: Plan,
        book: Book,
        folder: &Path,
    ) -> Result<Self, MatchError> {
        Self::open_at(settings.into(), plan, book, || {
            create_numbered(folder, "jsonl").map_err(|error| MatchError::Results(folder.into(), error.into()))
        })
    }

    /// Asks for the results file only once the match is known to be playable, so that a refused one leaves nothing.
    fn open_at(
        settings: AnySettings,
        plan: Plan,
        mut book: Book,
        results: impl FnOnce() -> Result<PathBuf, MatchError>,
    ) -> Result<Self, MatchError> {
        if let Some(count) = book.count().filter(|&count| count < plan.pairs)
            && settings.players.iter().all(|player| player.is_deterministic())
        {
            return Err(MatchError::GamesWouldRepeat(count));
        }
        Referee::new(&settings).prepare_players(1)?;
        let protocol = book.protocol();
        let mut header =
            protocol.map_or(Ok(settings.describe()), |protocol| settings.describe_with(protocol))?;
        header["draw_after"] = book.draw_after().into();
        let results = results()?;
        let (file, records) = ResultsFile::open::<GameRecord>(&results, header)?;
        let mut stats = MatchStats::new(plan.sprt);
        for record in &records {
            let pair = GameRecord::pair_of(record.game);
            if protocol.is_none() && book.opening(pair)?.text() != record.opening {
                return Err(MatchError::Results(results, ResultsError::OtherOpening(record.game)));
            }
            stats.add(record);
        }
        Ok(Self { settings, plan, book, file, played: records, stats })
    }

    /// The file that the games are saved to.
    pub fn results_path(&self) -> &Path {
        self.file.path()
    }

    /// The result of the games so far.
    pub fn stats(&self) -> &MatchStats {
        &self.stats
    }

    /// Plays the missing games. Each is saved, and then shown to `on_game`.
    pub fn run(
        self,
        mut on_game: impl FnMut(&GameRecord, &MatchStats) + Send,
    ) -> Result<MatchStats, MatchError> {
        let Self { settings, plan, book, mut file, played, mut stats } = self;
        let last = if stats.verdict().is_some() { 0 } else { plan.pairs.saturating_mul(2) };
        let draw_after = book.draw_after();
        let book = &Mutex::new(book);
        let workers = (0..plan.concurrency.get()).map(|_| {
            let mut referee = Referee::new(&settings).with_draw_after(draw_after);
            move |number| {
                let opening = book.lock().expect("no worker panics").opening(GameRecord::pair_of(number))?;
                referee.play(number, opening)
            }
        });
        play_missing(last, played.iter().map(|record| record.game), workers, |record| {
            file.append(record)?;
            stats.add(record);
            on_game(record, &stats);
            Ok(stats.verdict().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        })?;
        Ok(stats)
    }
}
