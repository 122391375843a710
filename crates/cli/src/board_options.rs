//! The options that say which game is played.

use anyhow::{Context, Result};
use narabe_notation::parse_game;
use narabe_rules::{Game, Rule, Size};

#[derive(clap::Args)]
pub struct BoardOptions {
    /// The board: a side from 5 to 22, or WIDTHxHEIGHT
    #[arg(long, default_value = "15", value_parser = parse_size)]
    pub size: Size,
}

impl BoardOptions {
    pub fn rule(&self) -> Rule {
        Rule::Freestyle
    }

    /// The game after the moves, which the shell may have split into words.
    pub fn game_after(&self, moves: &[String]) -> Result<Game> {
        parse_game(&moves.join(" "), self.rule(), self.size).context("cannot read the position")
    }
}

fn parse_size(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().context("expected a size like 15 or 20x15");
    Ok(Size::new(side(width)?, side(height)?)?)
}
