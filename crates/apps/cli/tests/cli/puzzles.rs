//! `narabe puzzles`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Folder, NARABE, in_checkout, narabe};

const SETS: [&str; 4] = ["first", "freestyle", "standard", "renju"];
const EMPTY_FILE: &str = r#"{"format":"narabe-puzzles","version":1,"puzzles":[]}"#;
/// Black has an open three, and is to move or has just moved.
const ATTACK: &str = "freestyle 15 h8a1i8a3j8o15 attack";
/// Black's three lies on the edge, so that white does well after either block.
const DEFENCE: &str = "freestyle 15 h1h8i1i10j1 defend";

fn with_list(text: &str) -> Folder {
    Folder::with(&[("list.txt", text.as_bytes()), ("out", b"older")])
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// docs/engine-authors/study.md has the command that proves all of them, and not only a sample.
#[test]
fn the_pages_puzzles_are_what_they_claim() {
    let files = SETS.map(|name| in_checkout(&format!("web/src/features/puzzles/sets/{name}.json")));
    let proofs = in_checkout("web/public/puzzle-proofs");
    let mut arguments = vec!["puzzles", "--every", "3", "--proofs", proofs.to_str().unwrap(), "--check"];
    arguments.extend(files.iter().map(|path| path.to_str().unwrap()));
    let summary = Folder::with(&[]).run(NARABE, &arguments, "").into_result().unwrap();

    let text: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let [all, defences] = [r#"{"id":"#, r#""goal":"defend""#].map(|key| text.matches(key).count());
    assert_eq!(summary, format!("replayed  {all}\nproved    {}\ncertified {defences}\n", all.div_ceil(3)));
    for name in names_in(&proofs) {
        let id = name.split(['.', '-']).next().unwrap();
        assert!(text.contains(&format!(r#""id":"{id}""#)), "{name} belongs to no puzzle");
    }
}

#[test]
fn the_check_names_each_false_claim_of_a_file() {
    let folder = with_list(&format!("{ATTACK} 2 1 g8\nfreestyle 15 h8g8i8l9j8l10a1l11k8 defend 1 1 l8"));
    let file = folder.narabe("puzzles --from list.txt --proofs proofs --json").json();
    let check = |file: &Value| {
        fs::write(folder.path().join("file.json"), file.to_string()).unwrap();
        folder.narabe("puzzles --check file.json --proofs proofs").into_result()
    };
    assert_eq!(check(&file), Ok("replayed  2\nproved    2\ncertified 1\n".into()));
    for (field, value, cause) in [
        ("/puzzles/1/line", json!(["g8", "f8", "b2"]), "it does not make five in 2 or fewer moves"),
        ("/puzzles/1/line", json!(["g8", "g8", "k8"]), "bad line: the point is already taken"),
        ("/puzzles/1/line", json!(["k8", "l8", "g8"]), "it does not start with the first answer"),
        ("/puzzles/1/moves", json!(1), "it does not make five in 1 or fewer moves"),
        ("/puzzles/1/theme", json!("fours"), "bad theme"),
        ("/puzzles/1/id", file["puzzles"][0]["id"].clone(), "an earlier puzzle has the same id"),
        ("/puzzles/0/proved/winning", json!([]), "the certificates prove something else"),
        ("/puzzles/0/id", json!("lost"), "lost.proof"),
        ("/version", json!(2), "it is not version 1 of the format narabe-puzzles"),
    ] {
        let mut changed = file.clone();
        *changed.pointer_mut(field).unwrap() = value;
        let errors = check(&changed).unwrap_err();
        assert!(errors.contains(cause), "{cause}: {errors}");
    }
    // Only a proof shows that white could have blocked.
    let mut changed = file.clone();
    changed["puzzles"][1]["position"] = json!("h8a1i8a3j8k8");
    changed["puzzles"][1]["theme"] = json!("fours");
    changed["puzzles"][1]["line"] = json!(["g8", "b2", "f8"]);
    assert!(check(&changed).unwrap_err().contains("g8 is not proved to win in 2 or fewer moves"));
}

#[test]
fn adding_to_a_file_keeps_its_puzzles_and_takes_no_second_one_from_a_game() {
    let folder = Folder::with(&[("set.json", EMPTY_FILE.as_bytes())]);
    let add = || folder.narabe("puzzles --count 1 --goal attack --difficulty 4 --add-to set.json");
    add().into_result().unwrap();
    let before: Value = serde_json::from_str(&folder.read("set.json")).unwrap();
    // The same seed plays the same games.
    add().into_result().unwrap();
    let after: Value = serde_json::from_str(&folder.read("set.json")).unwrap();
    let [first, second] = &after["puzzles"].as_array().unwrap()[..] else { panic!("{after}") };
    let opening = |puzzle: &Value| puzzle["position"].as_str().unwrap()[..16].to_owned();
    assert!(*first == before["puzzles"][0] && opening(first) != opening(second), "{after}");
    assert_eq!((&second["goal"], &second["difficulty"]), (&json!("attack"), &json!(4)));

    let add_line = |line: &str| {
        fs::write(folder.path().join("list.txt"), line).unwrap();
        folder.narabe("puzzles --from list.txt --add-to set.json")
    };
    add_line(&format!("{ATTACK} 2 1 g8")).into_result().unwrap();
    let mirrored = add_line("freestyle 15 h8o1g8o3f8a15 attack 2 1 i8");
    assert!(mirrored.errors.contains("the file has a puzzle from the same game"), "{}", mirrored.errors);
    assert_eq!(folder.read("set.json").matches(r#"{"id":"#).count(), 3);
}

#[test]
fn a_defences_certificates_are_written_once_and_must_prove_its_claims() {
    // White's block on l8 makes an open four.
    let [first, second] = ["h8g8i8l9j8l10a1l11k8", "h8g8i8l9j8l10a3l11k8"]
        .map(|position| with_list(&format!("freestyle 15 {position} defend 1 1 l8")));
    let run = |folder: &Folder| folder.narabe("puzzles --from list.txt --proofs proofs --json");
    let [puzzle, other] = [&first, &second].map(|folder| run(folder).json()["puzzles"][0].take());
    assert_eq!(puzzle["proved"], json!({ "others_lose_within": 1, "winning": ["l8"], "losing": [] }));
    let [id, other_id] = [&puzzle, &other].map(|puzzle| puzzle["id"].as_str().unwrap());
    assert_eq!(
        first.narabe(&format!("proof check proofs/{id}.proof --json")).json()["unproved"],
        json!(["l8"])
    );

    let path = first.path().join(format!("proofs/{id}.proof"));
    fs::copy(second.path().join(format!("proofs/{other_id}.proof")), &path).unwrap();
    assert!(run(&first).errors.contains("the proof is for another position"));
    first
        .narabe("proof build h8g8i8l9j8l10a1l11k8 --replies b2 --memory 32 --dir one")
        .into_result()
        .unwrap();
    fs::copy(first.path().join("one/b2.proof"), &path).unwrap();
    assert!(run(&first).errors.contains("does not prove that every other move loses"));
}

#[test]
fn a_mined_puzzle_can_be_listed_and_proved_again() {
    let mined = narabe("puzzles --count 1 --seed 4 --json").json();
    assert_eq!(
        (mined["format"].as_str(), mined["puzzles"].as_array().unwrap().len()),
        (Some("narabe-puzzles"), 1)
    );
    let list = narabe("puzzles --count 1 --seed 4 --list").out;
    let proved = with_list(&list).narabe("puzzles --from list.txt --json").json();
    for key in ["id", "rule", "size", "position", "goal", "difficulty", "moves", "answers"] {
        assert_eq!(proved["puzzles"][0][key], mined["puzzles"][0][key], "{key}");
    }
}

#[test]
fn a_list_reads_the_same_however_an_editor_saved_it() {
    let folder =
        with_list(&format!("\u{feff}# Two puzzles\r\n\r\n {DEFENCE} 2 2 K1,g1 # hard\r\n{ATTACK}\t2 1 g8"));
    let listed = folder.narabe("puzzles --from list.txt --list").into_result();
    assert_eq!(listed, Ok(format!("{ATTACK} 2 1 g8\n{DEFENCE} 2 2 k1,g1\n")));
}

#[test]
fn each_bad_line_and_each_false_claim_is_named_and_nothing_is_written() {
    let cases = [
        ("freestyle 15 h8".into(), "expected the 7 fields"),
        ("go 15 h8 attack 1 1 a1".into(), "bad rule"),
        ("freestyle 4 a1 attack 1 1 a2".into(), "bad size: a board side must be 5 to 22"),
        ("freestyle 15 h8h8 attack 1 1 a1".into(), "bad position: move 2"),
        ("freestyle 15 a1a2b1b2c1c2d1d2e1 attack 1 1 h8".into(), "bad position: the game is already over"),
        ("freestyle 15 h8 win 1 1 a1".into(), "bad goal"),
        (format!("{ATTACK} 0 1 g8"), "bad moves"),
        (format!("{ATTACK} 2 6 g8"), "bad difficulty"),
        (format!("{ATTACK} 2 1 h8"), "bad answers: answer 1: the point is already taken"),
        (format!("{ATTACK} 2 1 g8,g8"), "bad answers: answer 2 repeats"),
        (format!("{ATTACK} 2 1 ,"), "bad answers"),
        (format!("{ATTACK} 1 1 g8"), "the answer g8 is not proved to win in 1 or fewer moves"),
        (format!("{ATTACK} 2 1 b15"), "the answer b15 is not proved to win in 2 or fewer moves"),
        ("freestyle 15 h8a1i8a2j8a3k8a4 attack 1 1 g8,o15".into(), "the answer o15 is not proved to win"),
        (format!("{DEFENCE} 1 1 g1,k1"), "the opponent is not proved to threaten a win in 1 or fewer moves"),
        ("freestyle 15 h8a1i8a2j8a3o15a4k8 defend 1 1 g8".into(), "a5 is not among the answers"),
        (format!("{DEFENCE} 2 1 g1,k1,o15"), "the answer o15 loses by force"),
        (format!("{ATTACK} 2 1 k8"), "the puzzle on line 1 has the same id"),
    ];
    let lines: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let folder = with_list(&format!("{ATTACK} 2 1 g8\n{lines}"));
    let run = folder.narabe("puzzles --from list.txt -o out");
    for ((_, cause), number) in cases.iter().zip(2..) {
        assert!(run.errors.contains(&format!("list.txt, line {number}: {cause}")), "{cause}: {}", run.errors);
    }
    assert!(run.errors.ends_with("proved 1 of 19 puzzles, so nothing is written\n"), "{}", run.errors);
    assert_eq!((run.status, folder.read("out")), (1, "older".into()));
}

#[test]
fn a_missing_or_empty_list_is_refused() {
    assert!(narabe("puzzles --from missing.txt").errors.contains("cannot read missing.txt"));
    assert!(with_list("# None yet\n").narabe("puzzles --from list.txt").errors.contains("has no puzzles"));
}
