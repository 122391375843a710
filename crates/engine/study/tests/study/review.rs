use std::cell::Cell;

use narabe_engine::Host;
use narabe_reference::strategies::for_all;
use narabe_rules::{Move, Rule, Setup, Stone};
use narabe_study::{Budget, Grade, Review, ReviewError, Side, Solved};
use proptest::collection::vec;

use crate::support::*;

fn review(start: &Setup, text: &str) -> Result<Review, ReviewError> {
    let moves = moves(text);
    study().review(start, &moves, Budget::nodes(40_000 * (moves.len() as u64 + 1)), &FrozenClock, |_, _| {})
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
    let start = set_up(Rule::Freestyle, "f9 g9 h9 j7 j8 o1", "e9 j12 h7 i8 c3", Stone::White);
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
fn it_ends_at_a_five_and_refuses_a_forbidden_move_that_is_not_the_last() {
    assert_eq!(review(&facing_a_three(), "a1 j8 k8 f8 b1 b2").unwrap().moves.len(), 4);
    let renju = set_up(Rule::Renju, "h9 h10 i8 j8", "a1 a15 o1", Stone::White);
    let error = review(&renju, "o15 h8 b2").unwrap_err().to_string();
    assert_eq!(error, "move 2 (h8): the point is forbidden, since it makes a double three");
}

#[test]
fn a_forbidden_last_move_loses_the_game_for_its_player() {
    let renju = set_up(Rule::Renju, "h9 h10 i8 j8", "a1 a15 o1", Stone::White);
    let review = review(&renju, "o15 h8").unwrap();
    let [_, foul] = &review.moves[..] else { panic!("{review:?}") };
    assert_eq!((foul.grade, review.chances[2]), (Some(Grade::Blunder), 0.0));
    assert_eq!(foul.text.as_deref(), Some("loses at once, since a double three is forbidden"));
    assert_eq!(review.last_escape.map(|escape| (escape.index, escape.side)), Some((1, Side::Black)));
}

#[test]
fn a_winning_six_is_not_called_five() {
    let start = set_up(Rule::Freestyle, "e8 f8 g8 i8 j8", "d8 k8 g9 i9 g7 i7", Stone::Black);
    assert_eq!(review(&start, "o1").unwrap().moves[0].text.as_deref(), Some("misses the winning move at h8"));
}

#[test]
fn where_the_last_escape_is_a_win_each_listed_move_wins() {
    // Black has an open three, and then lets white make an open four.
    let start = set_up(Rule::Freestyle, "g8 h8 i8", "g12 h12 i12", Stone::Black);
    let escape = review(&start, "a1 j12 k12 f12").unwrap().last_escape.unwrap();
    assert!(escape.moves.len() > 1);
    for name in escape.moves {
        let reply = study().solve(&start.after(name.next).unwrap(), Budget::nodes(200_000), &FrozenClock);
        assert_eq!(reply.result, Solved::Loss, "{name}");
    }
}

/// Loses 40 ms now and then, as a busy device does. Each reading takes the next of its stalls, in a cycle.
struct JitteryClock {
    stalls: Vec<bool>,
    readings: Cell<usize>,
    now: Cell<f64>,
}

impl Host for JitteryClock {
    fn elapsed_ms(&self) -> f64 {
        let reading = self.readings.replace(self.readings.get() + 1);
        self.now.update(|now| now + if self.stalls[reading % self.stalls.len()] { 40.0 } else { 0.1 });
        self.now.get()
    }
}

#[test]
fn a_proved_loss_stays_one_until_the_winner_is_said_to_let_it_go() {
    let (start, moves, mut proofs) = (after(""), moves("h8i7i8g8h9h7g7j7f10i6c3f9m3e10"), 0);
    for_all(8, vec(proptest::bool::weighted(1.0 / 40.0), 1000), |stalls| {
        let budget = Budget { ms: Some(600.0), nodes: Some(200_000) };
        let clock = JitteryClock { stalls, readings: Cell::new(0), now: Cell::new(0.0) };
        let review = study().review(&start, &moves, budget, &clock, |_, _| {}).unwrap();
        let proved = review.chances.iter().position(|&chance| chance == 0.0).unwrap();
        proofs += usize::from(proved == 9);
        // Each of white's moves from the tenth on keeps the win.
        assert!(review.chances[proved..].iter().all(|&chance| chance == 0.0), "{:?}", review.chances);
        assert!(review.last_escape.unwrap().index < proved);
    });
    assert!(proofs > 0, "no review proved that move 9 loses");
}

#[test]
fn a_lead_that_is_not_proved_is_not_reported_as_certain() {
    let chances = |black, white, to_move| {
        let start = set_up(Rule::Freestyle, black, white, to_move);
        study().review(&start, &[], Budget::nodes(1), &FrozenClock, |_, _| {}).unwrap().chances
    };
    let (open_twos, corners) = ("d4 e4 k4 l5 d11 e12 k11 k12", "a1 a15 o1 o15");
    assert_eq!(chances(open_twos, corners, Stone::White), [0.999]);
    assert_eq!(chances(corners, open_twos, Stone::Black), [0.001]);
}

#[test]
fn passes_cannot_make_a_game_endless() {
    let error = study().review(&after(""), &[Move::Pass; 1000], Budget::nodes(1), &FrozenClock, |_, _| {});
    assert_eq!(error.unwrap_err().to_string(), "move 901 (pass): passing is not allowed here");
}

#[test]
fn it_shows_progress_and_can_be_stopped() {
    let (start, moves, mut seen) = (after(""), moves("h8 i9 g7"), Vec::new());
    study()
        .review(&start, &moves, Budget::nodes(5000), &FrozenClock, |done, total| seen.push((done, total)))
        .unwrap();
    assert_eq!(seen, [(1, 4), (2, 4), (3, 4), (4, 4)]);
    assert_eq!(
        study().review(&start, &moves, Budget::default(), &Cancelled, |_, _| {}),
        Err(ReviewError::Stopped)
    );
}

#[test]
fn the_moves_of_an_opening_protocol_are_not_graded() {
    let (start, game) = (set_up(Rule::Freestyle, "", "", Stone::Black), moves("h8 a1 i8 a3 j8 a5 g8 a7 k8"));
    let reviewed = |laid| {
        study().review_after_opening(&start, &game, laid, Budget::nodes(100_000), &FrozenClock, |_, _| {})
    };
    let (whole, after_five) = (reviewed(0).unwrap(), reviewed(5).unwrap());
    assert!(whole.moves[..5].iter().any(|verdict| verdict.best.is_some()));
    assert!(after_five.moves[..5].iter().all(|verdict| verdict.best.is_none() && verdict.loss == 0.0));
    assert!(after_five.moves.iter().map(|verdict| verdict.played.next).eq(game.iter().copied()));
    assert_eq!(after_five.chances[..5], [after_five.chances[5]; 5]);
    assert!(after_five.last_escape.is_none_or(|escape| escape.index >= 5));
    assert_eq!(reviewed(50).unwrap().chances, [1.0; 10]);
}
