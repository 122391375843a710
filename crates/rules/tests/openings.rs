//! The opening protocols.

use narabe_notation::{format_actions, parse_actions, parse_contest};
use narabe_rules::{Action, Contest, Opening, Rule, Seat, Size, Stone, Task};

fn contest(opening: Opening, text: &str) -> Result<Contest, String> {
    let start = Contest::new(Rule::Renju, Size::STANDARD, opening).unwrap();
    parse_contest(text, start).map_err(|error| error.problem.to_string())
}

/// The seat of each action, as 1 or 2, and then the seat that has black.
fn actors(opening: Opening, text: &str) -> (String, Seat) {
    let mut contest = contest(opening, "").unwrap();
    let mut actors = String::new();
    for action in parse_actions(text, Size::STANDARD).unwrap() {
        actors.push(if contest.step().unwrap().seat == Seat::First { '1' } else { '2' });
        contest.act(action).unwrap();
    }
    assert_eq!(contest.step().unwrap().task, Task::Play);
    (actors, contest.seat_of(Stone::Black))
}

#[test]
fn each_step_falls_to_the_right_player() {
    use {Opening::*, Seat::*};
    for (opening, text, seats, black) in [
        (Free, "a1 a2", "12", First),
        (Pro, "h8 h9 k8 a1", "1212", First),
        (LongPro, "h8 h9 l8", "121", First),
        (Swap, "a1 a2 a3 black b1", "11121", Second),
        (Swap2, "a1 a2 a3 white b1", "11122", First),
        (Swap2, "a1 a2 a3 add b1 b2 white c1", "11122211", Second),
        (Swap2, "a1 a2 a3 add b1 b2 black c1", "11122212", First),
        (Soosorv8, "h8 h9 j10 white a1 offer2 black b1 b2 b2 c1", "11122211122", First),
        (Soosorv8, "h8 h9 j10 black a1 offer1 black b1 b1 c1", "1112112211", Second),
        (Soosorv8, "h8 h9 j10 black a1 offer1 white b1 b1 c1", "1112112122", First),
        (Taraguchi10, "h8 white h9 black j10 white k11 black l12 white a1", "12211221122", First),
        (Taraguchi10, "h8 black h9 white j10 black k11 white l12 black a1", "12121212121", Second),
        (
            Taraguchi10,
            "h8 white h9 black j10 white k11 offer10 a1a2a3a4a5a6a7a8a9a10 a3 b1",
            "12211221111111111122",
            First,
        ),
    ] {
        assert_eq!(actors(opening, text), (seats.to_owned(), black), "{opening}: {text}");
    }
}

#[test]
fn a_wrong_step_is_refused_with_its_reason() {
    use Opening::*;
    let same = "the point is offered already, or is the same as an offered one by symmetry";
    for (opening, text, reason) in [
        (Pro, "h9", "this stone must go on the centre point"),
        (Pro, "h8 h9 j10", "this stone must go outside the central 5x5"),
        (LongPro, "h8 h9 k8", "this stone must go outside the central 7x7"),
        (Swap, "a1 a2 a3 add", "the next step is to take black or white"),
        (Swap2, "a1 a2 a3 a4", "the next step is to take black or white, or add two stones"),
        (Swap2, "a1 a2 a3 add pass", "the next step is to lay a stone anywhere"),
        (Soosorv8, "h8 h10", "this stone must go inside the central 3x3"),
        (Soosorv8, "h8 h9 h10 white h7 offer9", "the next step is to declare 1 to 8 fifth moves"),
        (Soosorv8, "h8 h9 h10 white h7 offer2 black g8 i8", same),
        (Soosorv8, "h8 h9 h10 white g7 offer2 black g8 g8", same),
        (Soosorv8, "h8 h9 h10 white g7 offer2 black g8 i8 a1", "the point was not offered"),
        (
            Taraguchi10,
            "h8 white h9 black j10 white k11 black m8",
            "this stone must go inside the central 9x9",
        ),
    ] {
        assert_eq!(contest(opening, text).unwrap_err(), reason, "{opening}: {text}");
    }
}

#[test]
fn soosorv_starts_with_one_of_26_openings() {
    let mut openings = std::collections::HashSet::new();
    let first = contest(Opening::Soosorv8, "h8").unwrap();
    for second in first.choices() {
        let mut two = first.clone();
        two.act(second).unwrap();
        for third in two.choices() {
            let (Action::Point(a), Action::Point(b)) = (second, third) else {
                panic!("only stones are laid")
            };
            openings.insert(Size::STANDARD.symmetries().map(|turn| (turn.apply(a), turn.apply(b))).min());
        }
    }
    assert_eq!(openings.len(), 26);
}

#[test]
fn random_contests_never_stall_and_survive_undo_and_text() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..300 {
        let (rule, opening) = (Rule::ALL[round % 6], Opening::ALL[round % 7]);
        let sizes = std::iter::repeat_with(|| Size::new(rng.usize(5..=9), rng.usize(5..=11)).unwrap());
        let start = sizes.filter_map(|size| Contest::new(rule, size, opening).ok()).next().unwrap();
        let mut contest = start.clone();
        while contest.step().unwrap().task != Task::Play {
            let before = contest.clone();
            let action = rng.choice(contest.choices().collect::<Vec<_>>()).unwrap();
            contest.act(action).unwrap();
            let text = format_actions(contest.actions().iter().copied(), start.game().board().size());
            let mut read = parse_contest(&text, start.clone()).unwrap();
            assert_eq!(read, contest);
            assert_eq!((read.undo(), read), (Some(action), before));
        }
        assert!(!contest.swap_lies_ahead() && contest.offers().is_empty());
    }
}

#[test]
fn an_opening_refuses_a_board_that_it_does_not_fit() {
    let refusal = |opening: &str, side| {
        opening.parse::<Opening>().unwrap().check(Size::square(side).unwrap()).unwrap_err().to_string()
    };
    assert_eq!(refusal("Long Pro", 7), "the long-pro opening needs a board of at least 9x9");
    assert_eq!(
        refusal("Soosõrv-8", 20),
        "the soosorv-8 opening needs a centre point, so both sides of the board must be odd"
    );
}
