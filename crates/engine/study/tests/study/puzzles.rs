//! The puzzles that the page ships, and the judge of their moves. The command line's tests check each puzzle's claims.

use std::collections::HashSet;

use narabe_notation::{parse_game, parse_moves};
use narabe_rules::{Move, Rule, Setup, Size, Stone};
use narabe_study::{Budget, Collection, Motif, Puzzle, PuzzleBuilder, PuzzleGoal, PuzzleTask, Ruling};

use crate::support::*;

fn set(name: &str) -> Vec<Puzzle> {
    let path = format!("{}/../../../web/src/features/puzzles/sets/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str::<Collection>(&std::fs::read_to_string(path).unwrap()).unwrap().puzzles
}

fn start_of(puzzle: &Puzzle) -> Setup {
    let size = Size::square(puzzle.size.into()).unwrap();
    Setup::from(&parse_game(&puzzle.position, puzzle.rule.parse().unwrap(), size).unwrap())
}

fn named(setup: &Setup, name: &str) -> Move {
    parse_moves(name, setup.board().size()).unwrap()[0].into()
}

#[test]
fn each_rule_has_a_thousand_of_all_difficulties_and_no_two_from_one_game() {
    let mut origins: HashSet<_> = set("first").iter().map(|puzzle| puzzle.origin().unwrap()).collect();
    for rule in ["freestyle", "standard", "renju"] {
        let puzzles = set(rule);
        let at = |difficulty| puzzles.iter().filter(|puzzle| puzzle.difficulty == difficulty).count();
        assert!(puzzles.len() >= 1000 && (1..=5).all(|difficulty| at(difficulty) >= 100), "{rule}");
        for puzzle in &puzzles {
            assert!(puzzle.rule == rule && origins.insert(puzzle.origin().unwrap()), "{}", puzzle.id);
        }
    }
}

#[test]
fn a_hundred_wins_end_in_a_block_that_the_rules_forbid() {
    let by_forbidden_point = |puzzle: &Puzzle| puzzle.replay().unwrap().contains(&Motif::ForbiddenPoint);
    let puzzles: Vec<_> = set("renju").into_iter().filter(by_forbidden_point).collect();
    assert!(puzzles.len() >= 100);
    for puzzle in puzzles {
        let [before @ .., _, five] = &puzzle.line[..] else { panic!("{}", puzzle.id) };
        let setup =
            before.iter().fold(start_of(&puzzle), |setup, name| setup.after(named(&setup, name)).unwrap());
        assert!(
            setup.to_move() == Stone::Black && setup.after(named(&setup, five)).is_err(),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn motifs_are_read_off_the_solution() {
    let mut builder = PuzzleBuilder::default();
    for (source, motifs) in [
        ("freestyle 15 h8a1i8a3j8o15 attack 2 1 g8", &[][..]),
        ("freestyle 15 h8a1i8a4j9o1j10o4 attack 3 2 j8", &[Motif::DoubleThree]),
        ("freestyle 15 g8f8h8a1i8a4j9o1j10o4 attack 3 2 j8", &[Motif::FourThree]),
        ("freestyle 15 g8f8h8c3i8d3j9e3j10o4 attack 3 2 j8", &[Motif::Counterattack, Motif::FourThree]),
        ("freestyle 15 g8f8h8j12i8a4j9o1j10o4j11a1 attack 2 1 j8", &[Motif::DoubleFour]),
        // Black's block on j8 would make two threes.
        ("renju 15 h8k9i8l10j9m11j10a1o13 attack 2 2 n12", &[Motif::ForbiddenPoint]),
    ] {
        let puzzle = builder.build(&source.parse().unwrap(), &FrozenClock).unwrap();
        assert_eq!(puzzle.replay().unwrap(), motifs, "{source}");
    }
}

#[test]
fn the_judge_takes_any_winning_move_and_refutes_the_others() {
    let setup = set_up(Rule::Freestyle, "g8 h8 i8 a1 a2 a3", "g9 h9 i9 h7", Stone::Black);
    let judge = |name| study().judge(&setup, PuzzleGoal::Attack, moves(name)[0], &FrozenClock).unwrap();
    // The four in the corner only puts the win off.
    let detour = judge("a4");
    assert_eq!(
        (detour.verdict, detour.finished, spelled(detour.reply.as_slice())),
        (Ruling::Right, false, vec!["a5".into()])
    );
    assert_eq!(judge("j8").verdict, Ruling::Right);
    let wrong = judge("o15");
    assert_eq!((wrong.verdict, wrong.loses), (Ruling::Wrong, true));
    assert_eq!(winner_after(&setup.after(moves("o15")[0]).unwrap(), &wrong.refutation), Some(Stone::White));
}

#[test]
fn the_judge_agrees_with_a_sample_of_the_puzzles() {
    let mut study = study();
    for puzzle in set("first").iter().step_by(16) {
        let start = start_of(puzzle);
        let mut judge = |next| study.judge(&start, puzzle.goal, next, &FrozenClock).unwrap();
        assert_eq!(judge(named(&start, &puzzle.answers[0])).verdict, Ruling::Right, "{}", puzzle.id);
        let idle = start
            .board()
            .empty_points()
            .find(|point| [0, 14].contains(&point.x) && [0, 14].contains(&point.y));
        let wrong = judge(idle.unwrap().into());
        assert!(wrong.verdict == Ruling::Wrong && !wrong.refutation.is_empty(), "{}", puzzle.id);
    }
}

fn task_in(black: &str, white: &str) -> Option<PuzzleTask> {
    study().find_puzzle(
        &set_up(Rule::Freestyle, black, white, Stone::Black),
        Budget::nodes(100_000),
        &FrozenClock,
    )
}

#[test]
fn a_position_with_a_win_gives_an_attack() {
    let (black, white) = ("h8 i8 j9 j10", "a1 a4 o1 o4");
    let task = task_in(black, white).unwrap();
    assert_eq!((task.goal, task.moves, &task.answers[..]), (PuzzleGoal::Attack, 3, &task.line[..1]));
    assert_eq!(
        winner_after(&set_up(Rule::Freestyle, black, white, Stone::Black), &task.line),
        Some(Stone::Black)
    );
}

#[test]
fn a_defence_is_a_puzzle_only_if_it_is_the_only_one_up_to_symmetry() {
    let answers =
        |black, white| task_in(black, white).map(|task| (task.goal, sorted(&task.answers).join(" ")));
    assert_eq!(answers("a1 o15", "b1 c1 d1 e1"), Some((PuzzleGoal::Defend, "f1".into())));
    assert_eq!(answers("h8 h10", "g1 h1 i1"), Some((PuzzleGoal::Defend, "f1 j1".into())));
    assert_eq!(answers("h8 h10 a15", "g1 h1 i1"), None, "either end holds");
    assert_eq!(answers("a1", "f8 g8 h8 i8"), None, "nothing holds");
    assert_eq!(answers("a1", "o15"), None, "nothing threatens");
}
