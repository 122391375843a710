//! Games from a file, from standard input, or typed on the command line.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use narabe_formats::{Encoding, GameFile, Options};
use narabe_rules::{Rule, Size};

use crate::board_options::parse_size;

#[derive(clap::Args)]
pub struct ReadOptions {
    /// For games that name no rule: freestyle, standard, renju, caro, caro-exact or omok
    #[arg(long)]
    rule: Option<Rule>,
    /// For games that name no board: a side from 5 to 22, or WIDTHxHEIGHT [default: 15, or 19 for omok]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// The encoding of names and comments, like gbk or windows-1251 [default: the file's own, or utf-8]
    #[arg(long, value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

impl ReadOptions {
    pub fn defaults(&self) -> Options {
        Options { rule: self.rule, size: self.size, max_nodes: None }
    }

    /// `input` is a path, `-` for standard input, or the moves themselves.
    pub fn open(&self, input: &Path) -> Result<GameFile> {
        let file = match input.to_str() {
            Some("-") => GameFile::read(io::stdin().lock(), self.encoding),
            Some(text) if !input.exists() && is_typed(text) => GameFile::read(text.as_bytes(), None),
            Some(text) if !input.exists() && !looks_like_path(text) => {
                bail!("{text} is neither a file nor moves like h8i9g7")
            }
            _ => GameFile::open(input, self.encoding),
        };
        file.with_context(|| format!("cannot read {}", input.display()))
    }
}

/// So that a mistyped file name is reported as one, and not as a bad move.
fn is_typed(text: &str) -> bool {
    let starts_like_moves = text.trim_start().chars().take(2).any(|c| c.is_ascii_digit() || c == ';');
    starts_like_moves && !looks_like_path(text)
}

fn looks_like_path(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| end.chars().all(char::is_alphabetic));
    has_extension || text.contains(['/', '\\'])
}

fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    let known = Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible());
    known.context("expected an encoding like utf-8, gbk, big5, shift_jis, euc-kr or windows-1251")
}
