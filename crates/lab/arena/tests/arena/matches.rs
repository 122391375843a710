use narabe_arena::{Book, OpeningGenerator, Plan, PlayerLimits, PlayerSpec, Side, Verdict};
use narabe_notation::parse_game;
use narabe_rules::{Outcome, Rule, Stone};

use crate::{plan, play_new_match, sample_book, settings, size};

#[test]
fn each_opening_is_played_with_both_colours_to_a_true_result() {
    let (stats, games) = play_new_match(settings("narabe", "narabe"), plan(3), sample_book()).unwrap();
    for pair in games.chunks(2) {
        assert_eq!([pair[0].black, pair[1].black], Side::BOTH);
        // Nothing may leak from one game into the next.
        assert_eq!(pair[0].moves, pair[1].moves);
    }
    for game in &games {
        let winner = match parse_game(&game.moves, Rule::Freestyle, size()).unwrap().outcome().unwrap() {
            Outcome::Win { winner: Stone::Black, .. } => Some(game.black),
            Outcome::Win { .. } => Some(game.black.other()),
            Outcome::Draw => None,
        };
        assert_eq!(game.winner, winner);
        assert!(game.moves.starts_with(&game.opening));
    }
    assert_eq!(stats.pairs.0, [0, 0, 3, 0, 0]);
    assert!(stats.wins > 0 && stats.same_colour_pairs == stats.wins);
    assert!(stats.spent[0].mean_depth().is_some() && stats.spent[1].nps().is_some());
}

#[test]
fn a_game_that_is_undecided_at_the_move_limit_is_a_draw() {
    let games = |draw_after| {
        let book = sample_book().with_draw_after(draw_after);
        play_new_match(settings("narabe", "narabe:level=1"), plan(3), book).unwrap().1
    };
    let length = |moves: &str| parse_game(moves, Rule::Freestyle, size()).unwrap().moves().len();
    let whole = games(None);
    // The shortest win comes with the last move that is allowed, and stands.
    let limit = whole.iter().map(|game| length(&game.moves)).min().unwrap();
    assert!(whole.iter().any(|game| game.winner.is_some() && length(&game.moves) > limit));
    for (whole, cut) in whole.iter().zip(games(Some(limit))) {
        assert!(whole.moves.starts_with(&cut.moves) && length(&cut.moves) == limit, "{}", cut.moves);
        assert_eq!(cut.winner.is_some(), whole.moves == cut.moves);
    }
}

#[test]
fn parallel_games_are_the_same_games() {
    let run = |concurrency: usize| {
        let plan = Plan { concurrency: concurrency.try_into().unwrap(), ..plan(3) };
        let (stats, games) =
            play_new_match(settings("narabe", "narabe:level=1"), plan, sample_book()).unwrap();
        let mut games: Vec<_> = games.into_iter().map(|game| (game.game, game.moves)).collect();
        games.sort();
        (stats.pairs, games)
    };
    assert_eq!(run(1), run(3));
}

#[test]
fn sprt_ends_a_lopsided_match_early_either_way() {
    let (strong, weak) = ("narabe:nodes=3000", "narabe:level=1");
    for (a, b, verdict) in [(strong, weak, Verdict::H1), (weak, strong, Verdict::H0)] {
        let plan = Plan { sprt: Some("-100,100".parse().unwrap()), ..plan(100) };
        let book = Book::generated(OpeningGenerator::new(Rule::Freestyle, size(), 1, 500));
        let (stats, _) = play_new_match(settings(a, b), plan, book).unwrap();
        assert_eq!(stats.verdict(), Some(verdict));
        assert!(stats.games < 100, "{stats:?}");
    }
}

#[test]
fn games_that_could_only_repeat_are_refused() {
    let error = play_new_match(settings("narabe", "narabe"), plan(4), sample_book()).unwrap_err();
    assert!(error.to_string().contains("3 openings give only 6 different games"), "{error}");
}

#[test]
fn a_player_gets_the_limits_that_apply_to_it() {
    let limits = |text, ms, nodes| {
        let limits =
            PlayerSpec::parse(text, PlayerLimits { ms, nodes, ..PlayerLimits::default() }).unwrap().limits();
        (limits.ms, limits.nodes)
    };
    assert_eq!(limits("narabe", None, None), (Some(200), None));
    assert_eq!(limits("pbrain-other --flag", None, Some(9)), (None, Some(9)));
    assert_eq!(limits("Narabe: MS=5, nodes=7", Some(100), Some(9)), (Some(5), Some(7)));
    assert_eq!(limits("narabe:depth=4", None, None), (None, None));
    assert_eq!(limits("narabe:step=26", Some(100), None), (None, None));
    assert_eq!(limits("narabe:step=27", Some(100), None), (Some(100), None));
    assert_eq!(limits("narabe:level=2", Some(100), None), (None, None));
}

#[test]
fn a_bad_player_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "command line"),
        ("brain 'open", "quotes"),
        ("narabe:fast", "KEY=VALUE"),
        ("narabe:level=9", "level"),
        ("narabe:step=28", "the step must be 1 to 27"),
        ("narabe:misses=100", "needs a level or a step"),
        ("narabe:threads=0", "from 1 to"),
        ("narabe:weights=no-such-file", "no-such-file"),
    ] {
        let error = PlayerSpec::parse(text, PlayerLimits::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
    for (text, cause) in [
        ("narabe:no_such_key=1", "no_such_key"),
        ("narabe:weights=Cargo.toml", "weights"),
        ("./no-such-brain", "started"),
    ] {
        let error = play_new_match(settings("narabe", text), plan(1), sample_book()).unwrap_err().to_string();
        assert!(
            error.starts_with("player B") && error.split_once("): ").unwrap().1.contains(cause),
            "{error}"
        );
    }
}
