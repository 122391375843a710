//! Tunes search parameters by SPSA. For each pair of games, every parameter is moved one step up or down at
//! random for player A, and the opposite way for B. The values then move a little toward the winner's.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::str::FromStr;
use std::sync::Mutex;

use narabe_rules::{Rule, Size};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::referee::Referee;
use crate::results_file::{ResultsEntry, ResultsFile, name_unless_freestyle};
use crate::workers::play_missing;
use crate::{AnySettings, Book, MatchError, PlayerLimits, PlayerSpec, Settings, Side};

/// The learning rate at the first pair and at the last: the fraction of its step that a parameter moves for
/// each game that the winner is ahead.
const LEARNING_RATES: (f64, f64) = (0.03, 0.003);

/// A parameter to tune, written `NAME=START:STEP`.
#[derive(Clone, Debug, Serialize)]
pub struct TunedParameter {
    name: String,
    start: i16,
    step: u8,
}

/// A text that is no [`TunedParameter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected NAME=START:STEP with whole numbers and a step from 1 to 255, as in rfp_per_ply=70:20")]
pub struct TunedParameterError;

impl FromStr for TunedParameter {
    type Err = TunedParameterError;

    fn from_str(text: &str) -> Result<Self, TunedParameterError> {
        let read = || {
            let (name, numbers) = text.split_once('=')?;
            let (start, step) = numbers.split_once(':')?;
            let step = step.trim().parse().ok().filter(|&step| step > 0)?;
            Some(Self { name: name.trim().into(), start: start.trim().parse().ok()?, step })
        };
        read().ok_or(TunedParameterError)
    }
}

/// The settings of a tuning run.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The parameters.
    pub dials: Vec<TunedParameter>,
    /// The other `KEY=VALUE,...` settings of both players.
    pub fixed: String,
    /// The rule.
    pub rule: Rule,
    /// The board.
    pub size: Size,
    /// How many pairs of games to play. The learning rate falls over this span.
    pub pairs: usize,
}

/// One pair of games: a line of the file.
#[derive(Serialize, Deserialize)]
struct Iteration {
    pair: usize,
    /// For each parameter, the direction of A's step: 1 or -1.
    signs: Vec<i8>,
    /// A's wins less its losses.
    lead: i8,
}

impl ResultsEntry for Iteration {
    const COMMAND: &str = "tune";
    const VERSION: u64 = 1;

    fn number(&self) -> usize {
        self.pair
    }
}

impl Tuning {
    /// Plays the pairs that the file lacks, and returns the tuned values as a player. `on_pair` gets the
    /// number of pairs so far and the values then.
    pub fn run(
        &self,
        book: Book,
        concurrency: NonZeroUsize,
        path: &Path,
        on_pair: impl Fn(usize, &str) + Sync,
    ) -> Result<String, MatchError> {
        let mut values: Vec<f64> = self.dials.iter().map(|parameter| parameter.start.into()).collect();
        Referee::new(&self.settings(&values, &vec![0; values.len()])?).prepare_players(1)?;
        let size = [self.size.width(), self.size.height()];
        let draw_after = book.draw_after();
        let settings = json!({
            "rule": name_unless_freestyle(self.rule),
            "dials": self.dials,
            "fixed": self.fixed,
            "size": size,
            "pairs": self.pairs,
            "draw_after": draw_after,
        });
        let (mut file, iterations) = ResultsFile::open::<Iteration>(path, settings)?;
        iterations.iter().for_each(|iteration| self.apply_iteration(&mut values, iteration));

        let (values, book, mut done) = (Mutex::new(values), Mutex::new(book), iterations.len());
        let lock_values = || values.lock().expect("no worker panics");
        let play_pair = |pair: usize| {
            let mut rng = fastrand::Rng::with_seed(pair as u64);
            let signs: Vec<i8> = self.dials.iter().map(|_| if rng.bool() { 1 } else { -1 }).collect();
            let settings = self.settings(&lock_values(), &signs)?;
            let opening = book.lock().expect("no worker panics").opening(pair - 1)?;
            let (mut referee, mut lead) = (Referee::new(&settings).with_draw_after(draw_after), 0);
            for game in [1, 2] {
                lead += referee.play(game, opening.clone())?.result().half_points(Side::A) as i8 - 1;
            }
            Ok(Iteration { pair, signs, lead })
        };
        let played = iterations.iter().map(|iteration| iteration.pair);
        play_missing(self.pairs, played, vec![play_pair; concurrency.get()], |iteration| {
            file.append(iteration)?;
            let mut values = lock_values();
            self.apply_iteration(&mut values, iteration);
            done += 1;
            on_pair(done, &self.player(values.iter().copied()));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(self.player(lock_values().iter().copied()))
    }

    fn apply_iteration(&self, values: &mut [f64], iteration: &Iteration) {
        let rate = LEARNING_RATES.0
            + (LEARNING_RATES.1 - LEARNING_RATES.0) * iteration.pair as f64 / self.pairs as f64;
        for ((value, parameter), &sign) in values.iter_mut().zip(&self.dials).zip(&iteration.signs) {
            *value += rate * f64::from(parameter.step) * f64::from(sign) * f64::from(iteration.lead);
        }
    }

    fn player(&self, values: impl Iterator<Item = f64>) -> String {
        let tuned = self
            .dials
            .iter()
            .zip(values)
            .map(|(parameter, value)| format!("{}={}", parameter.name, value.round() as i64));
        let fixed = Some(self.fixed.clone()).filter(|fixed| !fixed.is_empty());
        format!("narabe:{}", fixed.into_iter().chain(tuned).collect::<Vec<_>>().join(","))
    }

    fn settings(&self, values: &[f64], signs: &[i8]) -> Result<AnySettings, MatchError> {
        let player = |side, toward: f64| {
            let steps = self
                .dials
                .iter()
                .zip(signs)
                .map(|(parameter, &sign)| f64::from(parameter.step) * f64::from(sign));
            let name = self.player(values.iter().zip(steps).map(|(value, step)| value + toward * step));
            PlayerSpec::parse(&name, PlayerLimits::default()).map_err(|cause| MatchError::Player {
                side,
                name,
                cause,
            })
        };
        let players = [player(Side::A, 1.0)?, player(Side::B, -1.0)?];
        Ok(Settings { players, rule: self.rule, size: self.size, grace_ms: 60_000, seed: 1 }.into())
    }
}
