//! The lines of information that the brain sends.

use narabe_engine::{Engine, Report};
use narabe_notation::format_point;
use narabe_rules::{Point, Size};

use super::memory::MAX_TABLE_BYTES;

pub const ABOUT: &str = concat!("name=\"Narabe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// The line before each move.
pub fn effort(depth: u8, nodes: u64, ms: f64) -> String {
    let nps = nodes as f64 * 1000.0 / ms.max(0.001);
    format!("MESSAGE depth {depth} nodes {nodes} nps {nps:.0} ms {ms:.0}")
}

/// A finished depth, for a person who watches.
pub fn progress(report: &Report, size: Size) -> String {
    let line: Vec<_> = report.pv.iter().map(|&point| format_point(point, size)).collect();
    format!("MESSAGE at depth {}: {}, {}", report.depth, report.score, line.join(" "))
}

/// The leading moves, for `yxnbest`.
pub fn ranking(report: &Report, count: usize, size: Size) -> Vec<String> {
    let line = |rank, point: Point, score| format!("MESSAGE ({rank}) {} {score}", format_point(point, size));
    (1..=count).zip(&report.candidates).map(|(rank, found)| line(rank, found.point, found.score)).collect()
}

/// The reply to `yxshowforbid`.
pub fn forbidden(points: &[Point]) -> String {
    let digits: String = points.iter().map(|point| format!("{:02}{:02}", point.x, point.y)).collect();
    format!("FORBID {digits}.")
}

/// The ranges for Yixin-Board's settings; the table's is a power of two, in KiB.
pub fn capabilities() -> Vec<String> {
    vec![
        format!("MESSAGE INFO MAX_THREAD_NUM {}", Engine::MAX_THREADS),
        format!("MESSAGE INFO MAX_HASH_SIZE {}", (MAX_TABLE_BYTES / 1024).ilog2()),
    ]
}
