//! Time, nodes, depth, threads and memory.

use narabe_engine::{Host, Report, Request, TimeLimit};
use narabe_reference::strategies::for_all;
use narabe_rules::{Rule, Stone};

use crate::support::*;

#[test]
fn it_stops_by_the_clock_and_reads_it_often() {
    const STEP_MS: f64 = 0.25;
    let mut engine = engine();
    let inputs =
        (boards_without_fours(15..=22, |area| 2..=area / 4), proptest::sample::select(&[0, 1, 10, 60][..]));
    for_all(60, inputs, |((board, mover), ms)| {
        let request = Request { time: Some(TimeLimit::per_move(ms)), alternatives: 9, ..Request::default() };
        let report = engine.search(Rule::Freestyle, &board, mover, &request, &mut SteppingClock::of(STEP_MS));
        assert!(report.elapsed_ms <= ms as f64 + 16.0, "{ms} {report:?}");
        // One search for fours is the longest stretch without a look at the clock.
        assert!(report.nodes as f64 <= 30_000.0 + 1000.0 * report.elapsed_ms / STEP_MS, "{report:?}");
    });
}

#[test]
fn a_forced_move_takes_no_thinking_time() {
    let request = Request { time: Some(TimeLimit::per_move(3_600_000)), ..Request::default() };
    for (black, white) in [("e8f8g8h8", "d8"), ("a1", "e8f8g8h8"), ("a1", "f8g8h8")] {
        assert!(
            search(&mut engine(), &set_up(black, white), Stone::White, &request).nodes < 5000,
            "{black} {white}"
        );
    }
}

#[test]
fn a_node_limit_ends_a_first_depth_that_extensions_make_endless() {
    let mut engine = engine();
    for name in ["pv_cost", "min_move_cost"] {
        engine.set_parameter(name, -500).unwrap();
    }
    let report = search(&mut engine, &quiet_board(), Stone::Black, &nodes(1000));
    assert!(report.best.is_some() && report.depth == 0 && report.nodes < 150_000, "{report:?}");
}

#[test]
fn it_stops_deepening_at_twice_the_length_of_a_proof() {
    let report = search(&mut engine(), &set_up("g8h8i8j8", "a1"), Stone::White, &Request::default());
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
    assert_eq!(search(&mut engine(), &quiet_board(), Stone::Black, &by_depth).depth, 7);
    let visited = search(&mut engine(), &quiet_board(), Stone::Black, &nodes(20_000)).nodes;
    assert!((20_000..21_000).contains(&visited), "{visited}");
}

#[test]
fn helper_threads_take_the_main_one_deeper_than_its_own_nodes_would() {
    /// Holds the main thread back at each look at its limits, which comes every 256 of its nodes or sooner.
    struct SlowHost(std::cell::Cell<u64>);
    impl Host for SlowHost {
        fn elapsed_ms(&self) -> f64 {
            0.0
        }
        fn should_stop(&self) -> bool {
            self.0.update(|looks| looks + 1);
            std::thread::sleep(std::time::Duration::from_millis(10));
            false
        }
    }
    let (mut threaded, mut slow_host) = (engine(), SlowHost(0.into()));
    threaded.set_threads(3);
    let report =
        threaded.search(Rule::Freestyle, &quiet_board(), Stone::Black, &nodes(1_000_000), &mut slow_host);
    let own_nodes = 256 * slow_host.0.get();
    assert!(report.nodes >= 1_000_000 && own_nodes < 300_000, "{own_nodes} {report:?}");
    let alone = search(&mut engine(), &quiet_board(), Stone::Black, &nodes(own_nodes));
    assert!(report.depth > alone.depth, "{report:?} {alone:?}");
}

#[test]
fn a_sole_safe_move_takes_no_thinking_time_though_another_point_is_forbidden() {
    // Only h8 stops both of white's threes. Black's double three on c3 is forbidden.
    let board = set_up("b3d3c2c4", "e8g8f8h10h11h9");
    let board = after(&after(&board, points("c8")[0], Stone::Black), points("h13")[0], Stone::Black);
    assert!(Rule::Renju.forbids(&board, points("c3")[0], Stone::Black).is_some());
    let report = search_under(Rule::Renju, &mut engine(), &board, Stone::Black, &nodes(100_000));
    assert_eq!(report.best, Some(points("h8")[0]));
    assert!(report.nodes < 10_000, "{report:?}");
}

#[test]
fn only_the_set_up_and_each_depths_report_allocate() {
    let (mut engine, board) = (engine(), quiet_board());
    let mut report = Report::default();
    let counted =
        allocation_counter::measure(|| report = search(&mut engine, &board, Stone::Black, &nodes(200_000)));
    assert!(counted.count_total < 40 + 6 * u64::from(report.depth), "{counted:?} {report:?}");
}
