use std::path::Path;

use narabe_game::{AnyGame, Ruleset, RulesetError};
use narabe_games::new_game;
use narabe_rules::{Contest, Game, Opening, Variant};

use super::any_generator::AnyGenerator;
use super::file::read_any_openings;
use super::{OpeningGenerator, OpeningsError, read_openings};

type Generator = Box<dyn Iterator<Item = Box<dyn AnyGame>> + Send + Sync>;

/// The opening of each pair of a match, and how long its games may go on.
pub struct Book {
    openings: Vec<Box<dyn AnyGame>>,
    generator: Option<Generator>,
    protocol: Option<Variant>,
    draw_after: Option<usize>,
}

impl Book {
    /// These openings in order, and then again from the first.
    pub fn listed(openings: Vec<Game>) -> Self {
        Self::of_games(openings.iter().map(as_any_game).collect())
    }

    /// As [`Book::listed`], for any game.
    pub fn of_games(openings: Vec<Box<dyn AnyGame>>) -> Self {
        Self { openings, generator: None, protocol: None, draw_after: None }
    }

    /// The openings of a file, as [`read_openings`] reads it, each played from `start`.
    pub fn read(path: &Path, start: &dyn AnyGame) -> Result<Self, OpeningsError> {
        match start.as_contest().map(Contest::variant) {
            Some(gomoku) => read_openings(path, gomoku.rule(), gomoku.size()).map(Self::listed),
            None => read_any_openings(path, start).map(Self::of_games),
        }
    }

    /// Openings made as they are needed.
    pub fn generated(generator: OpeningGenerator) -> Self {
        Self::of_generator(Box::new(generator.map(|game| as_any_game(&game))))
    }

    fn of_generator(generator: Generator) -> Self {
        Self { generator: Some(generator), ..Self::of_games(Vec::new()) }
    }

    /// No given stones: the players open each game themselves, by the variant's protocol. Only the built-in player
    /// can. The free opening is no protocol, and gives a book with no openings.
    pub fn by_protocol(variant: Variant) -> Self {
        Self { protocol: (variant.opening() != Opening::Free).then_some(variant), ..Self::listed(Vec::new()) }
    }

    /// Generated openings for any game, or none where one of gomoku's protocols leaves them to the players.
    pub fn for_ruleset(ruleset: Ruleset, seed: u64) -> Result<Self, RulesetError> {
        let start = new_game(ruleset)?;
        Ok(match start.as_contest().map(Contest::variant) {
            Some(gomoku) if gomoku.opening() != Opening::Free => Self::by_protocol(gomoku),
            Some(gomoku) => {
                let nodes = OpeningGenerator::DEFAULT_NODES;
                Self::generated(OpeningGenerator::new(gomoku.rule(), gomoku.size(), seed, nodes))
            }
            None => Self::of_generator(Box::new(AnyGenerator::new(start, seed))),
        })
    }

    /// Adjudicates a game as a draw once it has this many moves, the opening's included. With `None`, every game is
    /// played to its end.
    pub fn with_draw_after(self, moves: Option<usize>) -> Self {
        Self { draw_after: moves, ..self }
    }

    pub(crate) fn draw_after(&self) -> Option<usize> {
        self.draw_after
    }

    /// The protocol by which the players open the games, if they do.
    pub fn protocol(&self) -> Option<Variant> {
        self.protocol
    }

    /// How many openings there are before they repeat; none if they never do.
    pub fn count(&self) -> Option<usize> {
        (self.generator.is_none() && self.protocol.is_none()).then_some(self.openings.len())
    }

    pub(crate) fn opening(&mut self, pair: usize) -> Result<Box<dyn AnyGame>, OpeningsError> {
        if let Some(variant) = self.protocol {
            return Ok(Box::new(Contest::from(variant)));
        }
        while let Some(generator) = &mut self.generator
            && self.openings.len() <= pair
        {
            self.openings.push(generator.next().ok_or(OpeningsError::Exhausted(self.openings.len()))?);
        }
        let index = pair.checked_rem(self.openings.len()).ok_or(OpeningsError::Exhausted(0))?;
        Ok(self.openings[index].clone())
    }
}

fn as_any_game(game: &Game) -> Box<dyn AnyGame> {
    let mut contest = Contest::from(Variant::free(game.rule(), game.board().size()));
    game.moves().iter().try_for_each(|&made| contest.act(made.into())).expect("the opening is a game");
    Box::new(contest)
}
