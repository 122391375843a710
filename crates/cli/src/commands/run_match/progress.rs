//! A match's progress on standard error: a bar in a terminal, else a plain line now and then.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use narabe_arena::{GameRecord, Standing};

use super::summary;

const PLAIN_LINE_INTERVAL: Duration = Duration::from_secs(15);

pub struct Progress {
    bar: ProgressBar,
    total_games: usize,
    last_plain_line: Instant,
}

impl Progress {
    pub fn start(total_games: usize, standing: &Standing) -> Self {
        let style =
            ProgressStyle::with_template("{bar:20} {pos}/{len} {eta} {wide_msg}").expect("a valid template");
        let bar = ProgressBar::new(total_games as u64)
            .with_style(style)
            .with_position(standing.games as u64)
            .with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        Self { bar, total_games, last_plain_line: Instant::now() }
    }

    pub fn show(&mut self, record: &GameRecord, standing: &Standing) {
        if let Some(forfeit) = &record.forfeit {
            self.bar.suspend(|| eprintln!("{}", summary::forfeit_line(record.game, forfeit)));
        }
        if !self.bar.is_hidden() {
            self.bar.set_message(summary::one_line(standing));
            self.bar.inc(1);
        } else if self.last_plain_line.elapsed() >= PLAIN_LINE_INTERVAL {
            self.last_plain_line = Instant::now();
            eprintln!("{}/{} {}", standing.games, self.total_games, summary::one_line(standing));
        }
    }
}
