mod summary;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use narabe_arena::{AnySettings, Book, Match, Plan, PlayerLimits, PlayerSpec, Side, Sprt};
use narabe_game::Ruleset;
use narabe_games::new_game;

use crate::bad_option::bad_option;
use crate::engine_options::thread_count;
use crate::game_options::GameOptions;
use crate::progress::Progress;

const DEFAULT_PAIRS: usize = 50;
/// Only a cap: the test usually ends long before.
const DEFAULT_SPRT_PAIRS: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// Player A: the command line of a program, or `narabe` for the built-in engine, or
    /// `narabe:KEY=VALUE,...`. The keys are level, step, ms, nodes, depth, sight, threads, hash (in MiB), weights (a
    /// file), book (on, off or a file, for --opening) and the names of the search parameters and of a step's handicaps. A
    /// program speaks the Gomocup protocol in gomoku, and the line protocol of `narabe engine` in the other games
    a: String,
    /// Player B, in the same form
    b: String,
    /// Milliseconds for each move [default: 200 for a player with no other limit]
    #[arg(long, value_parser = milliseconds())]
    ms: Option<u64>,
    /// Milliseconds for each move of A, in place of --ms
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    ms_a: Option<u64>,
    /// Milliseconds for each move of B, in place of --ms
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    ms_b: Option<u64>,
    /// Milliseconds for all of a player's moves in a game
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    match_ms: Option<u64>,
    /// Nodes for each move
    #[arg(long, value_parser = node_count())]
    nodes: Option<u64>,
    /// Nodes for each move of A, in place of --nodes
    #[arg(long, value_name = "NODES", value_parser = node_count())]
    nodes_a: Option<u64>,
    /// Nodes for each move of B, in place of --nodes
    #[arg(long, value_name = "NODES", value_parser = node_count())]
    nodes_b: Option<u64>,
    /// Search threads for each player [default: 1]
    #[arg(long, value_parser = thread_count())]
    threads: Option<usize>,
    /// The time margin: how many milliseconds a player may exceed its limit before it loses on time
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = milliseconds())]
    grace: u64,
    #[command(flatten)]
    game: GameOptions,
    /// A file with one opening on each line [default: generated from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The seed for generated openings, and for the random choices of the protocols and of levels below 8
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to play, an even number [default: two for each opening in --openings; without that file
    /// 100, or 20000 with --sprt]
    #[arg(long, value_parser = parse_games)]
    games: Option<usize>,
    /// Call a game a draw once it has this many moves, the opening's included [default: play it to its end]
    #[arg(long, value_name = "MOVES", value_parser = move_count())]
    draw_after: Option<usize>,
    /// How many games to play at the same time
    #[arg(long, default_value = "1", value_parser = parse_concurrency)]
    concurrency: NonZeroUsize,
    /// Run a sequential probability ratio test: stop as soon as the games show whether A is more likely ELO0 or
    /// ELO1 stronger than B
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The file that the games are saved to. If it holds games already, the match resumes [default: a new
    /// matches/N.jsonl]
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let settings = self.settings()?;
        let book = self.book(settings.ruleset)?.with_draw_after(self.draw_after);
        let pairs_share_stones = book.protocol().is_none();
        let default_pairs = if self.sprt.is_some() { DEFAULT_SPRT_PAIRS } else { DEFAULT_PAIRS };
        let pairs = self.games.map(|games| games / 2).or(book.count()).unwrap_or(default_pairs);
        let repeated = book.count().filter(|&count| count < pairs);
        let plan = Plan { pairs, concurrency: self.concurrency, sprt: self.sprt };
        // Never resumes by default: the engine may have been rebuilt since, and a file's settings cannot show that.
        let engine_match = match &self.results {
            Some(results) => Match::open(settings.clone(), plan, book, results)?,
            None => Match::create_in(settings.clone(), plan, book, "matches".as_ref())?,
        };

        let results = engine_match.results_path();
        if let Some(count) = repeated {
            eprintln!("The {count} openings will repeat; if games repeat too, the error bar is too narrow.");
        }
        match engine_match.stats().games {
            0 => eprintln!("Saving games; to resume, run again with --results {}", results.display()),
            games => eprintln!("Resuming after {games} games in {}", results.display()),
        }
        let mut progress = Progress::start(engine_match.stats().games, 2 * pairs, "{eta} {wide_msg}");
        let stats = engine_match.run(|record, stats| {
            if let Some(forfeit) = &record.forfeit {
                progress.note(&summary::forfeit_line(record.game, forfeit));
            }
            progress.advance();
            progress.show(summary::one_line(stats));
        });
        drop(progress);
        Ok(summary::write(out, &settings, &stats?, pairs_share_stones)?)
    }

    fn settings(&self) -> Result<AnySettings> {
        self.game.refuse_number()?;
        let player = |side: Side, text: &str, ms: Option<u64>, nodes: Option<u64>| {
            let limits = PlayerLimits {
                ms: ms.or(self.ms),
                match_ms: self.match_ms,
                nodes: nodes.or(self.nodes),
                threads: self.threads,
            };
            PlayerSpec::parse(text, limits).with_context(|| format!("player {side} ({text})"))
        };
        let a = player(Side::A, &self.a, self.ms_a, self.nodes_a)?;
        let b = player(Side::B, &self.b, self.ms_b, self.nodes_b)?;
        Ok(AnySettings {
            players: [a, b],
            ruleset: self.game.ruleset()?,
            grace_ms: self.grace,
            seed: self.seed,
        })
    }

    fn book(&self, ruleset: Ruleset) -> Result<Book> {
        let generated = Book::for_ruleset(ruleset, self.seed)?;
        let Some(path) = &self.openings else { return Ok(generated) };
        if generated.protocol().is_some() {
            return Err(bad_option(
                "--opening cannot be used with --openings, since the players open the games",
            ));
        }
        Ok(Book::read(path, &*new_game(ruleset)?)?)
    }
}

fn milliseconds() -> RangedU64ValueParser {
    (0..=PlayerLimits::MAX_MS).into()
}

fn node_count() -> RangedU64ValueParser {
    (1..).into()
}

pub(super) fn move_count() -> RangedU64ValueParser<usize> {
    (1..).into()
}

fn parse_games(text: &str) -> Result<usize> {
    let games: usize = text.parse()?;
    ensure!(
        games > 0 && games.is_multiple_of(2),
        "each opening is played with both colours, so give 2, 4, 6..."
    );
    Ok(games)
}

pub(super) fn parse_concurrency(text: &str) -> Result<NonZeroUsize> {
    text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= 256).context("expected 1 to 256")
}
