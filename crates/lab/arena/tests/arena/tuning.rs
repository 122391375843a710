use narabe_arena::{Book, OpeningGenerator, TunedParameter, Tuning};
use narabe_rules::{Rule, Size};

#[test]
fn a_setting_moves_toward_the_stronger_side_and_a_finished_run_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let (rule, size) = (Rule::Freestyle, Size::STANDARD);
    let run = |parameter: &str, file: &str, games_expected: bool| {
        let tuning =
            Tuning { dials: vec![parameter.parse().unwrap()], fixed: "hash=1".into(), rule, size, pairs: 8 };
        let book = Book::generated(OpeningGenerator::new(rule, size, 1, 100));
        tuning.run(book, 1.try_into().unwrap(), &folder.path().join(file), |_, _| assert!(games_expected))
    };
    let tuned = run("nodes=300:255", "nodes", true).unwrap();
    assert!(tuned.strip_prefix("narabe:hash=1,nodes=").unwrap().parse::<u32>().unwrap() > 300, "{tuned}");
    assert_eq!(run("nodes=300:255", "nodes", false).unwrap(), tuned);

    let error = run("nonsense=1:1", "other", false).unwrap_err();
    assert!(error.to_string().contains("no search parameter is called \"nonsense\""), "{error}");
    assert!(
        ["razor", "razor=1", "razor=1:0", "razor=x:1"]
            .iter()
            .all(|text| text.parse::<TunedParameter>().is_err())
    );
}

#[test]
fn games_that_are_drawn_at_a_move_limit_move_no_setting() {
    let folder = tempfile::tempdir().unwrap();
    let (rule, size) = (Rule::Freestyle, Size::STANDARD);
    let tuning = Tuning {
        dials: vec!["nodes=300:255".parse().unwrap()],
        fixed: "hash=1".into(),
        rule,
        size,
        pairs: 8,
    };
    let run = |draw_after| {
        let book = Book::generated(OpeningGenerator::new(rule, size, 1, 100)).with_draw_after(draw_after);
        tuning.run(book, 1.try_into().unwrap(), &folder.path().join("tune.jsonl"), |_, _| ())
    };
    assert_eq!(run(Some(8)).unwrap(), "narabe:hash=1,nodes=300");
    let error = run(None).unwrap_err().to_string();
    assert!(error.contains("settings.draw_after was 8 and is now null"), "{error}");
}

#[test]
fn a_version_1_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tune.jsonl");
    std::fs::write(&path, include_str!("../data/tune-v1.jsonl")).unwrap();
    let dials = vec!["nodes=300:255".parse().unwrap()];
    let tuning =
        Tuning { dials, fixed: "hash=1".into(), rule: Rule::Freestyle, size: Size::STANDARD, pairs: 2 };
    // 300 - 1.65% of a step + twice 0.3% of one.
    let tuned = tuning.run(Book::listed(Vec::new()), 1.try_into().unwrap(), &path, |_, _| ());
    assert_eq!(tuned.unwrap(), "narabe:hash=1,nodes=297");
}
