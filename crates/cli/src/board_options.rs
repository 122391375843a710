//! The options that say which game is played.

use anyhow::{Context, Result};
use narabe_notation::parse_game;
use narabe_rules::{Game, Rule, Size};

#[derive(clap::Args)]
pub struct BoardOptions {
    /// freestyle, standard, renju, caro, caro-exact or omok
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The board: a side from 5 to 22, or WIDTHxHEIGHT [default: 15, or 19 for omok]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
}

impl BoardOptions {
    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.rule.usual_size())
    }

    /// The game after the moves, which the shell may have split into words.
    pub fn game_after(&self, moves: &[String]) -> Result<Game> {
        parse_game(&moves.join(" "), self.rule, self.size()).context("cannot read the position")
    }
}

fn parse_size(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().context("expected a size like 15 or 20x15");
    Ok(Size::new(side(width)?, side(height)?)?)
}
