//! `solve`, `analyse` and `review`.

use serde_json::json;

use crate::support::{Folder, narabe};

pub const BY_THREES: &str = "h8a1i9a3j8a5";
/// White leaves an open three standing at its third move.
const LOST_GAME: &str = "h8h9i8i9j8a1g8k8f8";

#[test]
fn solve_gives_each_result() {
    for (position, result) in [
        (BY_THREES, "win"),
        (&format!("{BY_THREES} --threads 3"), "win"),
        (&format!("{BY_THREES} --vcf"), "unknown"),
        ("--black h8,i8,j8,k8 --white a1", "loss"),
        ("--black h8,i8,j8 --to-move black --rule renju", "win"),
        ("--size 5", "draw"),
        ("h8i9 --nodes 1000", "unknown"),
    ] {
        let found = narabe(&format!("solve {position} --json")).json();
        assert_eq!(found["result"], result, "{position}");
        assert_eq!(found["line"].as_array().unwrap().is_empty(), ["draw", "unknown"].contains(&result));
        assert!(found["nodes"].is_u64());
    }
}

#[test]
fn a_position_may_be_a_file() {
    let folder = Folder::with(&[("two.txt", format!("h8\r\n{BY_THREES}\r\n").as_bytes())]);
    assert!(folder.narabe("solve two.txt").errors.contains("choose one with --game"));
    assert!(folder.narabe("solve two.txt --game 2").out.starts_with("result win: black wins with"));
}

#[test]
fn analyse_shows_lines_threats_and_defences() {
    let found = narabe("analyse h8h9i8i9j8 --lines 2 --nodes 30000 --json").json();
    assert_eq!(found["lines"].as_array().unwrap().len(), 2);
    assert_eq!(found["threats"]["black"]["wins"], json!(["g8", "k8"]));
    let defences = narabe("analyse a1h8b1i9c1o15d1 --defences --nodes 30000 --json").json();
    assert_eq!((&defences["holds"], &defences["threat"]), (&json!(["e1"]), &json!(["e1"])));
}

#[test]
fn review_writes_an_annotated_sgf_that_reads_back() {
    let folder = Folder::with(&[("game.txt", b"h8i9h9h10j7a1h7a2h6h5i7a3g7k7f7")]);
    let found = folder.narabe("review game.txt -o out.sgf --nodes 200000 --json").json();
    assert_eq!(
        (found["moves"].as_array().unwrap().len(), &found["lastEscape"]["side"]),
        (15, &json!("white"))
    );
    let sgf = folder.read("out.sgf");
    assert!(sgf.contains("Black's win chance") && sgf.contains("The last chance to escape"), "{sgf}");
    assert_eq!(folder.narabe("convert out.sgf --to pos").out.trim(), "h8i9h9h10j7a1h7a2h6h5i7a3g7k7f7");
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    for (line, cause) in [
        ("solve h8h8", "already taken"),
        ("solve h8 --threads 0", "--threads"),
        ("solve --black h8 --white h8", "--white: h8"),
        ("solve missing.sgf", "missing.sgf"),
        (&format!("analyse {LOST_GAME}"), "already over"),
        ("solve h8 --rule caro --proof out.proof", "no proofs under the caro rule"),
        ("solve h8 --nodes 10 --proof out.proof", "no win was found"),
        ("proof check missing.proof", "missing.proof"),
        ("proof check .", "no .proof file"),
        ("proof build --share 3/2", "K from 1 to N"),
        ("proof build --replies h8", "h8 is already taken"),
        (&format!("proof build {LOST_GAME}"), "already over"),
    ] {
        let run = narabe(line);
        assert!(run.status != 0 && run.errors.contains(cause), "{line}: {}", run.errors);
    }
}

#[test]
fn the_games_of_a_match_can_be_converted_and_reviewed() {
    let folder = Folder::with(&[]);
    let narabe = |line| folder.narabe(line);
    let played = narabe(
        "match narabe narabe:depth=1 --nodes 100 --games 2 --size 9 --rule standard --results m.jsonl",
    );
    assert!(played.status == 0, "{}", played.errors);
    let converted = narabe("convert m.jsonl --json").json();
    let second = &converted["games"][1];
    assert_eq!([&converted["from"], &second["rule"], &second["white"]], ["match", "standard", "A: narabe"]);
    let review = narabe("review m.jsonl --game 2 --nodes 2000 --json").json();
    assert_eq!(review["moves"].as_array().unwrap().len(), second["moves"].as_array().unwrap().len());
}

#[test]
fn a_game_that_a_match_called_a_draw_converts_as_one() {
    let folder = Folder::with(&[("openings.txt", b"h8a1o15")]);
    let played = folder
        .narabe("match narabe narabe --nodes 100 --openings openings.txt --draw-after 7 --results m.jsonl");
    assert!(played.out.contains("+0 =2 -0"), "{}{}", played.out, played.errors);
    let sgf = folder.narabe("convert m.jsonl --to sgf").out;
    assert_eq!(["RE[0]", ";B[", ";W["].map(|part| sgf.matches(part).count()), [2, 8, 6], "{sgf}");
}

#[test]
fn a_review_says_that_a_forbidden_move_lost_the_game() {
    let reviewed = narabe("review h9a1h10a3i8a5j8o15h8 --rule renju --nodes 50000").out;
    assert!(reviewed.contains("loses at once, since a double three is forbidden"), "{reviewed}");
}

#[test]
fn a_winning_six_is_not_called_five() {
    assert!(narabe("solve --black a1,b1,c1,d1,e1,f1").out.contains("black has 6 in a row"));
    let analysis = narabe("analyse --black a1,b1,c1,e1,f1 --nodes 100").out;
    assert!(analysis.contains("black can make a winning row at d1"), "{analysis}");
}
