use narabe_rules::{Rule, Setup, Stone};
use narabe_study::{Budget, Grade, Review, ReviewError, Side};

use crate::support::*;

fn review(start: &Setup, text: &str) -> Result<Review, ReviewError> {
    let moves = moves(text);
    study().review(start, &moves, Budget::nodes(40_000 * (moves.len() as u64 + 1)), &Still, |_, _| {})
}

/// White, who is not behind, has to stop an open three.
fn facing_a_three() -> Setup {
    set_up(Rule::Freestyle, "g8 h8 i8", "g9 h7 i10 h9", Stone::White)
}

#[test]
fn grades_start_at_tenths() {
    let grades = [0.099, 0.1, 0.199, 0.2, 0.299, 0.3, 1.0].map(Grade::of);
    let [inaccuracy, mistake, blunder] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(Some);
    assert_eq!(grades, [None, inaccuracy, inaccuracy, mistake, mistake, blunder, blunder]);
}

#[test]
fn ignoring_a_three_is_the_blunder_and_the_last_escape() {
    let review = review(&facing_a_three(), "a1 j8 k8 f8").unwrap();
    let grades: Vec<_> = review.moves.iter().map(|verdict| verdict.grade).collect();
    assert_eq!(grades, [Some(Grade::Blunder), None, None, None]);
    let text = review.moves[0].text.clone().unwrap();
    assert!(text.starts_with("leaves black an open four at "), "{text}");
    assert!(review.chances[0] < 0.7 && review.chances[1..] == [1.0; 4], "{:?}", review.chances);

    let escape = review.last_escape.unwrap();
    assert_eq!((escape.index, escape.side), (0, Side::White));
    assert!(spelled(&escape.moves).iter().all(|point| point == "f8" || point == "j8"));
    assert_eq!(Some(escape.moves[0]), review.moves[0].best);
}

#[test]
fn a_four_three_is_named_with_its_point() {
    let start = set_up(Rule::Freestyle, "f9 g9 h9 j7 j8", "e9 j12 g8 h7 i8 c3", Stone::White);
    let review = review(&start, "a15").unwrap();
    assert_eq!(review.moves[0].reason.as_ref().map(ToString::to_string), review.moves[0].text);
    assert_eq!(review.moves[0].text.as_deref(), Some("leaves black a four-three at j9"));
}

#[test]
fn a_forced_win_that_is_let_go_is_pointed_out() {
    let start = facing_a_three().after(moves("a1")[0]).unwrap();
    let review = review(&start, "o15").unwrap();
    assert_eq!(review.moves[0].missed_win, Some(2));
    assert_eq!(winner_after(&start, &review.moves[0].line), Some(Stone::Black));
    assert!(!review.moves[0].answer.is_empty());
}

#[test]
fn a_slower_win_is_no_missed_one() {
    let start = set_up(Rule::Freestyle, "g8 h8 i8 a1 a2 a3", "", Stone::Black);
    let verdict = &review(&start, "a4").unwrap().moves[0];
    assert_eq!((verdict.missed_win, verdict.grade, verdict.loss), (None, None, 0.0));
}

#[test]
fn it_ends_at_a_five_or_before_a_forbidden_last_move() {
    assert_eq!(review(&facing_a_three(), "a1 j8 k8 f8 b1 b2").unwrap().moves.len(), 4);
    let renju = set_up(Rule::Renju, "h9 h10 i8 j8", "a1 a15 o1", Stone::White);
    assert_eq!(review(&renju, "o15 h8").unwrap().moves.len(), 1);
    let error = review(&renju, "o15 h8 b2").unwrap_err().to_string();
    assert_eq!(error, "move 2 (h8): the point is forbidden, since it makes a double three");
}

#[test]
fn it_shows_progress_and_can_be_stopped() {
    let (start, moves, mut seen) = (after(""), moves("h8 i9 g7"), Vec::new());
    study()
        .review(&start, &moves, Budget::nodes(5000), &Still, |done, total| seen.push((done, total)))
        .unwrap();
    assert_eq!(seen, [(1, 4), (2, 4), (3, 4), (4, 4)]);
    assert_eq!(
        study().review(&start, &moves, Budget::default(), &Impatient, |_, _| {}),
        Err(ReviewError::Stopped)
    );
}
