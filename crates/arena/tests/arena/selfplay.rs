use std::fs;
use std::path::Path;

use narabe_arena::{Judgement, MatchError, SelfPlay, TrainingGame};
use narabe_notation::parse_game;
use narabe_rules::{Rule, Size};

const SETTINGS: SelfPlay = SelfPlay { rule: Rule::Freestyle, size: Size::STANDARD, nodes: 50, seed: 1 };

fn play(
    settings: SelfPlay,
    engines: usize,
    games: usize,
    path: &Path,
) -> Result<Vec<TrainingGame>, MatchError> {
    let engines = (0..engines).map(|_| SelfPlay::engine()).collect();
    settings.run(engines, games.try_into().unwrap(), path, drop)?;
    let mut games = TrainingGame::read_all(path)?;
    games.sort_by_key(|game| game.game);
    Ok(games)
}

#[test]
fn a_run_that_was_cut_off_ends_with_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, cut) = (folder.path().join("whole"), folder.path().join("cut"));
    let games = play(SETTINGS, 1, 8, &whole).unwrap();
    assert_eq!(games.len(), 8);
    assert!(games.windows(2).all(|pair| pair[0].moves != pair[1].moves));
    for game in &games {
        let moves = parse_game(&game.moves, Rule::Freestyle, Size::STANDARD).unwrap().moves().len();
        assert!((1..=8).contains(&(moves + 1 - game.judgements.len())));
    }

    let bytes = fs::read(&whole).unwrap();
    fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(play(SETTINGS, 2, 8, &cut).unwrap(), games);

    let error = play(SelfPlay { seed: 2, ..SETTINGS }, 1, 9, &whole).unwrap_err();
    assert!(error.to_string().contains("seed was 1 and is now 2"), "{error}");
}

#[test]
fn a_version_1_file_opens() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let games = TrainingGame::read_all(&data.join("selfplay-v1.jsonl")).unwrap();
    let judgements = vec![Judgement("g8".into(), -29996), Judgement("k8".into(), 29997)];
    assert_eq!(
        games,
        [TrainingGame { game: 1, rule: None, size: (15, 15), moves: "h8a1i8a3j8a5".into(), judgements }]
    );

    let error = TrainingGame::read_all(&data.join("results-v1.jsonl")).unwrap_err();
    assert!(error.to_string().contains("no results file of `narabe selfplay`"), "{error}");
}
