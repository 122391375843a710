//! `narabe convert`, run as a user runs it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const TWO_GAMES: &str = "(;GM[4]PB[Kuro];B[hh](;W[ig]C[best])(;W[hg]))\n(;GM[4];B[aa];W[])\n";
const ONE_IS_BAD: &str = "h8i9\nh8z9\na1a2\n";

struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, content)| fs::write(folder.0.path().join(name), content).unwrap());
        folder
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn convert(&self, line: &str) -> Run {
        self.convert_input(line, "")
    }

    fn convert_input(&self, line: &str, input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_narabe"));
        command.arg("convert").args(line.split(' ')).current_dir(&self.0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, errors }
    }
}

#[test]
fn a_file_standard_input_or_typed_moves_go_to_standard_output() {
    let folder = Folder::with(&[("in.sgf", TWO_GAMES.as_bytes())]);
    let run = folder.convert("in.sgf --to pos");
    assert_eq!((run.status, &*run.out, &*run.errors), (0, "h8i9\na15-pass\n", ""));
    assert_eq!(folder.convert_input("- --to POS", TWO_GAMES).out, run.out);
    assert!(folder.convert("in.sgf").out.contains("(;W[ig]C[best])\n(;W[hg]))"));
    assert!(
        folder.convert("1.T20,2.A1 --size 20 --rule renju").out.contains("SZ[20]RU[renju]\n;B[ta];W[at])")
    );
}

#[test]
fn the_output_is_named_for_its_format_and_may_be_the_input() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.convert("h8i9 -o game.PSQ").out, "");
    assert!(folder.read("game.PSQ").starts_with("Piskvorky 15x15"));
    assert_eq!(folder.convert("game.PSQ --to pos -o game.PSQ").status, 0);
    assert_eq!(folder.read("game.PSQ"), "h8i9\n");
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_written() {
    let folder = Folder::with(&[("in.txt", ONE_IS_BAD.as_bytes()), ("in.sgf", TWO_GAMES.as_bytes())]);
    let run = folder.convert("in.txt --to pos");
    assert_eq!((run.status, &*run.out), (1, "h8i9\na1a2\n"));
    let expected = "error: in.txt: game 2, line 2 (\"z9\"): the point is off the 15x15 board\n\
                    error: converted 2 of 3 games\n";
    assert_eq!(run.errors, expected);

    let run = folder.convert("in.sgf -o out.psq");
    assert!(run.status == 1 && run.errors.contains("game 2: psq cannot hold a pass"), "{run:?}");
    assert_eq!(folder.convert("out.psq --to pos").out, "h8i9\n");
}

#[test]
fn an_older_file_is_never_replaced_by_less() {
    let folder = Folder::with(&[("in.txt", ONE_IS_BAD.as_bytes()), ("out.pos", b"older")]);
    assert_eq!(folder.convert("h8h8 -o out.pos").status, 1);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    let run = folder.convert("in.txt -o out.pos");
    let (_, beside) = run.errors.trim_end().split_once("the new one is ").unwrap();
    assert_eq!([folder.read("out.pos"), folder.read(beside)], ["older", "h8i9\na1a2\n"]);
}

#[test]
fn json_has_the_games_and_the_errors() {
    let run = Folder::with(&[]).convert_input("- --to pos --json", "(;PB[\"K\"];B[hh])\n(;B[zz])");
    let expected = json!({
        "from": "sgf", "to": "pos", "failed": 1,
        "games": [{
            "rule": "freestyle", "width": 15, "height": 15, "black": "\"K\"", "moves": ["h8"], "nodes": 2,
            "text": "h8\n",
        }],
        "errors": [{
            "game": 2, "line": 2, "column": 3,
            "message": "game 2, line 2, column 3 (\"B[zz]\"): the point is off the 15x15 board",
        }],
    });
    assert_eq!((run.status, serde_json::from_str::<Value>(&run.out).unwrap()), (1, expected));
}

#[test]
fn another_encoding_gets_a_warning_until_it_is_named() {
    let folder = Folder::with(&[("in.sgf", b"(;CA[UTF-8];B[hh]C[\xcc\xec\xd4\xaa])")]);
    let run = folder.convert("in.sgf");
    assert!(run.status == 0 && run.errors.contains("--encoding"), "{run:?}");
    let run = folder.convert("in.sgf --encoding gbk");
    assert!(run.out.contains("C[天元]") && run.errors.is_empty(), "{run:?}");
}

#[test]
fn what_cannot_be_done_names_the_cause() {
    let folder = Folder::with(&[("empty.sgf", b""), ("cut.lib", b"\xffRenLib\xff\x03")]);
    fs::File::create(folder.0.path().join("huge.sgf")).unwrap().set_len((512 << 20) + 1).unwrap();
    for (line, status, cause) in [
        ("missing.sgf", 1, "cannot read missing.sgf"),
        ("hh8", 1, "hh8 is neither a file nor moves like h8i9g7"),
        ("empty.sgf", 1, "found no game"),
        ("cut.lib", 1, "cut.lib: byte 9: the game is cut off"),
        ("huge.sgf", 1, "larger than the limit of 512 MB"),
        ("h8 -o missing/out.sgf", 1, "cannot write missing/out.sgf"),
        ("h8 --to lib", 2, "expected sgf, psq or pos"),
        ("h8 --encoding klingon", 2, "expected an encoding"),
    ] {
        let run = folder.convert(line);
        assert!(run.status == status && run.out.is_empty() && run.errors.contains(cause), "{line}: {run:?}");
    }
}
