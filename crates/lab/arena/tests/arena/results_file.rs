use std::fs;

use narabe_arena::{Book, Match, MatchStats, Settings};

use crate::{book, plan, play, sample_book, settings};

/// Games 1 to 3. It must stay readable: users have files like it.
const VERSION_1: &str = include_str!("../data/results-v1.jsonl");

fn sample_settings() -> Settings {
    settings("narabe", "narabe:depth=1")
}

/// Plays up to game 4, and checks that the file then reads back whole. Gives the numbers of the new games.
fn resume(content: &str) -> (MatchStats, Vec<usize>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let (stats, games) = play(sample_settings(), plan(2), sample_book(), file.path()).unwrap();
    let (again, more_games) = play(sample_settings(), plan(2), sample_book(), file.path()).unwrap();
    assert_eq!((again.games, again.pairs, again.spent, more_games), (4, stats.pairs, stats.spent, vec![]));
    (stats, games.iter().map(|game| game.game).collect())
}

/// The error, after checking that the file was left alone.
fn refusal(content: &str, settings: Settings, book: Book) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let error = play(settings, plan(2), book, file.path()).unwrap_err();
    assert_eq!(fs::read_to_string(&file).unwrap(), content);
    error.to_string()
}

#[test]
fn a_version_1_file_resumes_however_an_editor_saved_it() {
    for content in [
        VERSION_1.into(),
        VERSION_1.trim_end().into(),
        VERSION_1.replace('\n', "\r"),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
        format!("My match\n\n{}# so far so good\n", VERSION_1.replace('\n', " \n\n")),
    ] {
        let (stats, added) = resume(&content);
        assert_eq!(added, [4]);
        assert_eq!((stats.pairs.0, stats.wins, stats.forfeits.len()), ([0, 0, 0, 0, 1], 2, 1));
    }
}

#[test]
fn a_truncated_line_is_played_again() {
    for lost_bytes in [2, 3, 40, 250] {
        assert_eq!(resume(&VERSION_1[..VERSION_1.trim_end().len() + 1 - lost_bytes]).1, [2, 4]);
    }
    for kept_bytes in [0, 30] {
        assert_eq!(resume(&VERSION_1[..kept_bytes]).1, [1, 2, 3, 4]);
    }
}

#[test]
fn another_match_is_refused() {
    let error = refusal(VERSION_1, settings("narabe:nodes=301", "narabe:depth=1"), sample_book());
    assert!(error.contains("settings.a.nodes was 300 and is now 301"), "{error}");
    let error = refusal(VERSION_1, sample_settings(), book(&["e5f6d4", "a1"]));
    assert!(error.contains("game 3 began with another opening"), "{error}");
    let error = refusal(VERSION_1, sample_settings(), sample_book().with_draw_after(Some(70)));
    assert!(error.contains("settings.draw_after was null and is now 70"), "{error}");
}

#[test]
fn a_foreign_newer_or_damaged_file_is_refused() {
    for (content, cause) in [
        ("my notes\n".into(), "no results file"),
        ("{\"format\":\"other\"}\n".into(), "no results file"),
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "format version 2"),
        (VERSION_1.replace("\"game\":3,", "\"game\":3"), "line 3 is damaged"),
        (VERSION_1.replace("\"winner\":\"A\",", ""), "line 2 is damaged: missing field `winner`"),
        (VERSION_1.replace("\"game\":3", "\"game\":1"), "game 1 is there twice"),
    ] {
        let error = refusal(&content, sample_settings(), sample_book());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn two_matches_cannot_share_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let _first = Match::open(sample_settings(), plan(1), sample_book(), file.path()).unwrap();
    let error = play(sample_settings(), plan(1), sample_book(), file.path()).unwrap_err();
    assert!(error.to_string().contains("another run is writing"), "{error}");
}

#[test]
fn new_matches_in_one_folder_get_different_files_and_a_refused_one_leaves_nothing() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("matches");
    let create = |pairs| Match::create_in(sample_settings(), plan(pairs), sample_book(), &folder);
    assert!(create(4).is_err() && !folder.exists());
    let (first, second) = (create(1).unwrap(), create(1).unwrap());
    assert_eq!(
        [first.results_path(), second.results_path()],
        [folder.join("1.jsonl"), folder.join("2.jsonl")]
    );
}
