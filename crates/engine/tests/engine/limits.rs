//! Time, nodes, depth, threads and memory.

use fastrand::Rng;
use narabe_engine::{Host, Report, Request, TimeLimit};
use narabe_reference::random_size;
use narabe_rules::{Rule, Stone};

use crate::support::*;

#[test]
fn it_stops_by_the_clock_and_reads_it_often() {
    const STEP_MS: f64 = 0.25;
    let (mut rng, mut engine) = (Rng::with_seed(6), engine());
    for ms in [0, 1, 10, 60].repeat(15) {
        let size = random_size(&mut rng, 15..=22);
        let stones = rng.usize(2..size.area() / 4);
        let (board, mover) = (calm_board(&mut rng, size, stones), either_side(&mut rng));
        let request = Request { time: Some(TimeLimit::per_move(ms)), alternatives: 9, ..Request::default() };
        let report = engine.search(Rule::Freestyle, &board, mover, &request, &mut Ticks::of(STEP_MS));
        assert!(report.elapsed_ms <= ms as f64 + 16.0, "{ms} {report:?}");
        // One search for fours is the longest stretch without a look at the clock.
        assert!(report.nodes as f64 <= 30_000.0 + 1000.0 * report.elapsed_ms / STEP_MS, "{report:?}");
    }
}

#[test]
fn a_forced_move_takes_no_thinking_time() {
    let request = Request { time: Some(TimeLimit::per_move(3_600_000)), ..Request::default() };
    for (black, white) in [("e8f8g8h8", "d8"), ("a1", "e8f8g8h8"), ("a1", "f8g8h8")] {
        assert!(
            ask(&mut engine(), &set_up(black, white), Stone::White, &request).nodes < 5000,
            "{black} {white}"
        );
    }
}

#[test]
fn it_stops_deepening_once_it_has_seen_the_end() {
    let report = ask(&mut engine(), &set_up("g8h8i8j8", "a1"), Stone::White, &Request::default());
    assert_eq!((report.score.loses_in(), report.depth), (Some(1), 4));
}

#[test]
fn each_depth_is_reported_until_the_host_says_stop() {
    struct Watcher(Vec<u8>);
    impl Host for Watcher {
        fn elapsed_ms(&self) -> f64 {
            0.0
        }
        fn should_stop(&self) -> bool {
            self.0.len() == 5
        }
        fn progress(&mut self, report: &Report) {
            self.0.push(report.depth);
        }
    }
    let mut watcher = Watcher(Vec::new());
    let report =
        engine().search(Rule::Freestyle, &quiet_board(), Stone::Black, &Request::default(), &mut watcher);
    assert_eq!((report.depth, watcher.0), (5, vec![1, 2, 3, 4, 5]));
}

#[test]
fn depth_and_node_limits_hold() {
    let by_depth = Request { depth: Some(7), ..Request::default() };
    assert_eq!(ask(&mut engine(), &quiet_board(), Stone::Black, &by_depth).depth, 7);
    let visited = ask(&mut engine(), &quiet_board(), Stone::Black, &nodes(20_000)).nodes;
    assert!((20_000..21_000).contains(&visited), "{visited}");
}

#[test]
fn several_threads_share_the_nodes_and_end_together() {
    let mut engine = engine();
    engine.set_threads(3);
    let report = ask(&mut engine, &quiet_board(), Stone::Black, &nodes(100_000));
    assert_eq!(quiet_board().get(report.best.unwrap()), None);
    assert!(report.nodes >= 100_000);
}

#[test]
fn only_the_set_up_and_each_depths_report_allocate() {
    let (mut engine, board) = (engine(), quiet_board());
    let mut report = Report::default();
    let counted =
        allocation_counter::measure(|| report = ask(&mut engine, &board, Stone::Black, &nodes(200_000)));
    assert!(counted.count_total < 40 + 6 * u64::from(report.depth), "{counted:?} {report:?}");
}
