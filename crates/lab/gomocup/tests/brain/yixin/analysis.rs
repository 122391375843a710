use super::*;

/// Black has an open three from g8 to i8. White is to move.
const THREE: &str = "7,6 6,7 7,7 8,7 7,8";

fn balanced(command: &str) -> (Vec<String>, i32) {
    let input = format!("INFO max_node 60000\n{}{command}\n", stones("yxboard", "7,7 6,8"));
    let lines = replies_starting_with(&input, "");
    let score = lines.iter().find_map(|line| line.strip_prefix("MESSAGE balance: ")).unwrap();
    let points =
        lines.iter().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).cloned().collect();
    (points, score.rsplit_once(", ").unwrap().1.parse().unwrap())
}

#[test]
fn balancing_comes_near_the_score_that_is_asked_for() {
    for (command, count, target) in [
        ("yxbalanceone 0", 1, 0),
        ("yxbalanceone 400", 1, 400),
        ("yxbalancetwo 0", 2, 0),
        ("yxbalancetwo -300", 2, -300),
    ] {
        let (points, score) = balanced(command);
        assert!(points.len() == count && score.abs_diff(target) < 150, "{command}: {points:?} {score}");
    }
}

#[test]
fn the_defences_are_listed_the_other_moves_marked_and_one_is_played() {
    // Black's three runs from g1 to i1. On the edge it leads to nothing once it is blocked.
    let board = stones("yxboard", "14,6 7,7 14,7 6,8 14,8");
    let input = format!("INFO max_node 50000\n{board}yxsearchdefend\n");
    let lines = replies_starting_with(&input, "");
    let holds = lines.iter().find_map(|line| line.strip_prefix("MESSAGE 218 moves lose; not refuted: "));
    assert!(matches!(holds, Some("f1 j1" | "j1 f1")), "{lines:?}");
    assert_eq!(lines.iter().filter(|line| line.starts_with("MESSAGE REALTIME LOSE ")).count(), 218);
    assert!(["14,5", "14,9"].contains(&lines.last().unwrap().as_str()));
}

#[test]
fn with_no_defence_there_is_still_a_move() {
    let input = stones("yxboard", &format!("{THREE} 14,0 7,9")) + "yxsearchdefend\n";
    assert_eq!(replies_starting_with(&input, "MESSAGE 218 moves lose; not refuted: "), ["none"]);
    assert_eq!(moves(&input).len(), 1);
}

#[test]
fn a_blocked_move_is_not_played_until_it_is_freed() {
    let path = format!("{FOUR} 3,7");
    for (block, free) in [
        (with_list("yxblock", "3,7"), with_list("yxblockundo", "3,7")),
        (with_list("yxblock", "3,7"), "yxblockreset\n".into()),
        (with_list("yxblockpath", &path), with_list("yxblockpathundo", &path)),
        (with_list("yxblockpath", &path), "yxblockpathreset\n".into()),
        ("yxforbid add 3 7 1\n".into(), "yxforbid del 3 7 1\nyxforbid add 3 7 0\n".into()),
    ] {
        let search = stones("board", FOUR);
        let played = moves(&format!("{block}{search}{free}{search}"));
        assert!(played[0] != "3,7" && played[1] == "3,7", "{block}: {played:?}");
    }
}

#[test]
fn a_path_blocks_a_reply_too() {
    // Black has three in a closed row. The four at h12 wins if white may not block it at the other gap.
    let game = "3,3 3,2 3,4 9,9 3,5 11,9";
    let path = with_list("yxblockpath", &format!("{game} 3,7 3,6"));
    let input = format!("{path}{}yxnbest 1\n", stones("yxboard", game));
    assert_eq!(replies_starting_with(&input, "MESSAGE (1) "), ["h12 wins in 2"]);
}

#[test]
fn with_every_move_blocked_it_says_so_and_plays() {
    let all: Vec<String> = (0..22 * 22).map(|at| format!("{},{}", at / 22, at % 22)).collect();
    let input = with_list("yxblock", &all.join(" ")) + &stones("board", FOUR);
    assert_eq!(
        (replies_starting_with(&input, "MESSAGE every move is blocked").len(), moves(&input)),
        (1, vec!["3,7".into()])
    );
}

#[test]
fn nbestsym_lists_the_moves_that_count_as_one_fifth_move_once() {
    // After h8 h9 h7 h6, the points g8, g7, i8 and i7 are one move, and g9 is another.
    let (blocks, board) = (only(&["7,6", "8,6", "7,8", "8,8", "6,6"]), stones("yxboard", "7,7 6,7 8,7 9,7"));
    let ranked = |on, count| {
        replies_starting_with(&format!("info nbestsym {on}\n{blocks}{board}yxnbest {count}\n"), "MESSAGE (")
            .len()
    };
    assert_eq!([ranked(0, 8), ranked(1, 8), ranked(0, 4), ranked(1, 4)], [5, 2, 4, 2]);
}

/// Blocks every point but these, as Yixin-Board's `block compare` does.
fn only(open: &[&str]) -> String {
    let points = (0..225).map(|at| format!("{},{}", at / 15, at % 15));
    with_list(
        "yxblock",
        &points.filter(|point| !open.contains(&point.as_str())).collect::<Vec<_>>().join(" "),
    )
}

#[test]
fn every_point_of_an_area_is_labelled_before_the_move() {
    let input = format!(
        "INFO max_node 20000\n{}{}yxnbest 99\n",
        only(&["7,5", "7,9", "0,0"]),
        stones("yxboard", THREE)
    );
    let lines = replies_starting_with(&input, "MESSAGE DATABASE ");
    let last = lines.rsplit(|line| line == "REFRESH").next().unwrap();
    let mark =
        |point| last.iter().find_map(|line| line.strip_prefix(point)?.split(' ').next()?.parse::<u16>().ok());
    let lost = Some(b'L'.into());
    assert!(
        mark("0 0 ") == lost
            && [mark("7 5 "), mark("7 9 ")].iter().all(|mark| mark.is_some() && *mark != lost),
        "{last:?}"
    );
    assert_eq!(replies_starting_with(&input, "MESSAGE (3) a15 "), ["loses in 2"]);
}

#[test]
fn blocks_last_through_every_kind_of_search_until_they_are_reset() {
    let board = stones("yxboard", FOUR);
    let searches = ["yxnbest 1", "yxnbest 2", "yxbalanceone 0", "yxnbest 20"]
        .map(|search| format!("{board}{search}\n"))
        .concat();
    let played = moves(&format!("{}{searches}yxblockreset\n{searches}", with_list("yxblock", "3,7")));
    assert!(!played[..4].contains(&"3,7".into()) && played[4..] == ["3,7"; 4], "{played:?}");
}
