//! Analysis of chosen moves, of fifth moves and of every move; balancing; and the work of several cores.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::num::NonZeroUsize;

use narabe_engine::{Host, SharedTranspositionTable};
use narabe_notation::parse_contest;
use narabe_rules::{Action, Contest, Opening, Point, Rule, Setup, Size, Stone};
use narabe_study::{Analysis, AnalysisMode, AnalysisRequest, Budget, Shard, Study};

use crate::support::*;

const QUIET: &str = "b2c3e2d5c6f4";
/// Black has an open three from h8 to j8, and is to move.
const OPEN_THREE: &str = "h8a1i8a3j8a5";

fn points(text: &str) -> Vec<Point> {
    moves(text).into_iter().filter_map(|next| next.point()).collect()
}

fn request(mode: AnalysisMode, lines: usize) -> AnalysisRequest {
    AnalysisRequest { mode, lines, ..AnalysisRequest::default() }
}

fn analyse(setup: &Setup, request: &AnalysisRequest, nodes: u64) -> Analysis {
    study().analyse_with(setup, request, Budget::nodes(nodes), &FrozenClock, |_| {})
}

fn firsts(analysis: &Analysis) -> Vec<String> {
    sorted(&analysis.heatmap.iter().map(|line| line.first).collect::<Vec<_>>())
}

#[test]
fn an_excluded_move_is_not_listed_even_if_it_wins() {
    let without = |text| AnalysisRequest { excluded: points(text), ..request(AnalysisMode::Best, 1) };
    for (excluded, left) in [("g8", "k8"), ("k8", "g8")] {
        let found = analyse(&after(OPEN_THREE), &without(excluded), 10_000);
        assert_eq!((found.lines[0].first.to_string(), found.lines[0].wins_in), (left.into(), Some(2)));
        assert!(!firsts(&found).contains(&excluded.into()));
    }
}

#[test]
fn only_the_chosen_moves_that_are_legal_are_listed() {
    let setup = set_up(Rule::Renju, "h9 h10 i8 j8", "a1 a3 a5 o15", Stone::Black);
    for mode in [AnalysisMode::Best, AnalysisMode::FifthMoves, AnalysisMode::EveryMove, AnalysisMode::Balance]
    {
        // h8 is forbidden, and a1 is taken.
        let only =
            |text| AnalysisRequest { only: Some(points(text)), excluded: points("g7"), ..request(mode, 5) };
        assert_eq!(firsts(&analyse(&setup, &only("h8 a1 g7 g8 e5"), 5000)), ["e5", "g8"], "{mode:?}");
        assert_eq!(analyse(&setup, &only("h8 a1 g7"), 5000).lines, [], "{mode:?}");
    }
}

#[test]
fn the_rules_accept_all_the_fifth_moves_as_offers() {
    // The first is symmetrical about the board's centre line, and the second only as a shape.
    for opening in ["h8h9h7-white-h6", "h8h9i9-white-i8"] {
        let start = Contest::new(Rule::Renju, Size::STANDARD, Opening::Soosorv8).unwrap();
        let contest = parse_contest(&format!("{opening}-offer8-black"), start).unwrap();
        let refused = |mode| {
            let (found, mut contest) =
                (analyse(&Setup::from(contest.game()), &request(mode, 8), 30_000), contest.clone());
            assert_eq!(found.lines.len(), 8);
            found.lines.iter().filter(|line| contest.act(Action::from(line.first.next)).is_err()).count()
        };
        assert_eq!(refused(AnalysisMode::FifthMoves), 0, "{opening}");
        assert!(refused(AnalysisMode::Best) > 0, "{opening}");
    }
}

#[test]
fn every_move_gets_its_own_value_and_proofs_end_the_work() {
    let setup = set_up(Rule::Freestyle, "g8 h8 i8", "a1 a2 a3 a4", Stone::Black);
    let area = AnalysisRequest { only: Some(points("f8 j8 b2")), ..request(AnalysisMode::EveryMove, 1) };
    let found = study().analyse_with(&setup, &area, Budget::default(), &FrozenClock, |_| {});
    assert_eq!(found.lines.iter().map(|line| line.loses_in).collect::<Vec<_>>(), [Some(1); 3]);

    let area = AnalysisRequest { only: Some(points("g8 k8 o1")), ..area };
    let found = analyse(&after("h8a1i8a2j8a3"), &area, 5000);
    assert_eq!(found.lines.iter().map(|line| line.wins_in).collect::<Vec<_>>(), [Some(2), Some(2), None]);
    for line in &found.lines[..2] {
        assert_eq!(winner_after(&after("h8a1i8a2j8a3"), &line.pv), Some(Stone::Black));
    }
}

/// A clock that moves on whenever it is read, and a stop after a number of polls.
#[derive(Default)]
struct Counting {
    readings: Cell<u32>,
    polls: Cell<u32>,
    max_polls: u32,
}

impl Host for Counting {
    fn elapsed_ms(&self) -> f64 {
        self.readings.replace(self.readings.get() + 1).into()
    }

    fn should_stop(&self) -> bool {
        self.polls.replace(self.polls.get() + 1) >= self.max_polls
    }
}

fn stopping_after(max_polls: u32) -> Counting {
    Counting { max_polls, ..Counting::default() }
}

#[test]
fn the_values_fill_in_and_mirror_images_agree() {
    let (setup, mut counts) = (after("h8"), Vec::new());
    let (every, host) = (request(AnalysisMode::EveryMove, 1), stopping_after(u32::MAX));
    let found = study()
        .analyse_with(&setup, &every, Budget::nodes(30_000), &host, |so_far| counts.push(so_far.lines.len()));
    assert!(counts.is_sorted() && counts[0] < 224 && found.lines.len() == 224, "{counts:?}");
    let line = |name: &str| found.lines.iter().find(|line| line.first.to_string() == name).unwrap();
    assert_eq!(["h7", "g8", "i8"].map(|name| line(name).score), [line("h9").score; 3]);
    assert!(line("h9").score > line("a1").score);
    assert!(found.lines.iter().all(|line| winner_after(&setup, &line.pv).is_none()));
}

#[test]
fn a_balancing_move_or_pair_is_far_more_even_than_the_best_play() {
    let setup = after("h8a1i9");
    let lead = analyse(&setup, &request(AnalysisMode::Best, 1), 10_000).lines[0].score.abs();
    let pair = &analyse(&setup, &request(AnalysisMode::BalancePair, 1), 60_000).lines[0];
    let even = setup.after(pair.pv[0].next).and_then(|setup| setup.after(pair.pv[1].next)).unwrap();
    let checked = analyse(&even, &request(AnalysisMode::Best, 1), 10_000).lines[0].score;
    assert!(checked.abs() < lead / 2, "{checked} after the pair, {lead} before");

    // Black could win at once, and has to let that go.
    let found = analyse(&after(OPEN_THREE), &request(AnalysisMode::Balance, 3), 30_000);
    assert!(found.lines.is_sorted_by_key(|line| line.score.abs()) && found.lines[0].wins_in.is_none());
}

#[test]
fn the_shards_have_each_move_once_between_them() {
    let (setup, count) = (after("h8h9i9i8"), NonZeroUsize::new(3).unwrap());
    let near = Some(points("g7 g8 g9 g10 h7 h10 i7 i10 j7 j8 j9 j10"));
    for mode in [AnalysisMode::EveryMove, AnalysisMode::FifthMoves] {
        let whole = AnalysisRequest { only: near.clone(), ..request(mode, 10) };
        let shard = |index| {
            analyse(&setup, &AnalysisRequest { shard: Shard { index, count }, ..whole.clone() }, 2000)
        };
        let mut dealt: Vec<String> = (0..3).flat_map(|index| firsts(&shard(index))).collect();
        let lines = dealt.len();
        dealt.sort();
        dealt.dedup();
        assert_eq!([lines, dealt.len()], [analyse(&setup, &whole, 2000).lines.len(); 2], "{mode:?}");
    }
}

#[test]
fn without_a_limit_every_mode_runs_until_it_is_stopped_and_has_an_answer() {
    use AnalysisMode::*;
    for mode in [Best, FifthMoves, EveryMove, Balance, BalancePair] {
        for polls in [0, 200] {
            let host = stopping_after(polls);
            let found =
                study().analyse_with(&after(QUIET), &request(mode, 2), Budget::default(), &host, |_| {});
            assert!(host.polls.get() > polls && !found.lines.is_empty(), "{mode:?}");
        }
    }
}

/// Only the calling thread polls the host, so it does about the same work however many threads there are.
#[test]
fn further_threads_add_their_nodes() {
    let nodes_with = |threads| {
        let mut study = study();
        study.set_threads(threads);
        study.analyse(&after(QUIET), 1, Budget::default(), &stopping_after(400), |_| {}).nodes
    };
    let alone = nodes_with(1);
    // On a busy machine the helpers may hardly get a turn in so short a search.
    let mut together = std::iter::repeat_with(|| nodes_with(4)).take(10);
    assert!(
        together.any(|nodes| 2 * nodes > 3 * alone),
        "four threads add little to the {alone} nodes of one"
    );
}

struct Member<'a>(usize, &'a RefCell<HashMap<u64, u64>>);

impl SharedTranspositionTable for Member<'_> {
    fn engine_index(&self) -> usize {
        self.0
    }

    fn probe(&self, key: u64) -> Option<u64> {
        self.1.borrow().get(&key).copied()
    }

    fn store(&self, key: u64, entry: u64) {
        self.1.borrow_mut().insert(key, entry);
    }
}

impl Host for Member<'_> {
    fn elapsed_ms(&self) -> f64 {
        0.0
    }

    fn shared_transposition_table(&self) -> Option<&dyn SharedTranspositionTable> {
        Some(self)
    }
}

#[test]
fn a_helper_takes_the_leaders_lines_deeper() {
    let table = RefCell::default();
    let depths = |host: &dyn Host, nodes| {
        let found = Study::new(2 << 20).analyse(&after(QUIET), 2, Budget::nodes(nodes), host, |_| {});
        [found.lines[0].depth, found.lines[1].depth]
    };
    depths(&Member(1, &table), 250_000);
    let (alone, helped) = (depths(&FrozenClock, 50_000), depths(&Member(0, &table), 50_000));
    assert!(helped[0] + helped[1] > alone[0] + alone[1] + 1, "{helped:?} with help, {alone:?} without");
}

#[test]
fn wherever_it_is_stopped_the_lines_differ_and_fall_in_score() {
    let mut reports = 0;
    study().analyse(&after(QUIET), 4, Budget::nodes(100_000), &FrozenClock, |so_far| {
        let mut moves = firsts(so_far);
        moves.dedup();
        assert_eq!((so_far.lines.len(), moves.len()), (4, so_far.heatmap.len()));
        assert!(so_far.heatmap.is_sorted_by_key(|line| -line.score));
        reports += 1;
    });
    assert!(reports > 6, "single lines are reported too, not only the rounds");
}
