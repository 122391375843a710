mod diagram;

use std::io::{self, BufRead, Write};

use anyhow::Result;
use narabe_engine::Engine;
use narabe_notation::{format_moves, format_point, parse_moves};
use narabe_rules::{Game, Outcome, Stone};

use crate::board_options::BoardOptions;
use crate::engine_options::EngineOptions;

const HELP: &str = "Type a point such as h8, or hint, undo, resign or quit.";

#[derive(clap::Args)]
pub struct Args {
    /// Moves to start from, like h8i9g7
    position: Vec<String>,
    /// Play white instead of black
    #[arg(long)]
    white: bool,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let mut table = Table {
            game: self.board.game_after(&self.position)?,
            human: if self.white { Stone::White } else { Stone::Black },
            engine: self.engine.engine(),
            options: &self.engine,
            out,
        };
        let ending = table.play(&mut io::stdin().lock())?;
        let moves = format_moves(table.game.moves(), self.board.size());
        Ok(writeln!(out, "{ending}\nMoves: {moves}")?)
    }
}

struct Table<'a> {
    game: Game,
    human: Stone,
    engine: Engine,
    options: &'a EngineOptions,
    out: &'a mut dyn Write,
}

impl Table<'_> {
    /// Plays to the end, and says what the end was.
    fn play(&mut self, input: &mut dyn BufRead) -> Result<&'static str> {
        writeln!(self.out, "You play {}. {HELP}", diagram::symbol(self.human))?;
        loop {
            if self.game.to_move() != self.human {
                self.engine_turn()?;
            }
            writeln!(self.out, "\n{}", diagram::draw(&self.game))?;
            match self.game.outcome() {
                Some(Outcome::Win { winner, .. }) if *winner == self.human => return Ok("You win."),
                Some(Outcome::Win { .. }) => return Ok("Narabe wins."),
                Some(Outcome::Draw) => return Ok("The board is full: a draw."),
                None => {}
            }
            if let Some(ending) = self.human_turn(input)? {
                return Ok(ending);
            }
        }
    }

    fn engine_turn(&mut self) -> Result<()> {
        let report = self.options.search(&mut self.engine, &self.game);
        if let Some(point) = report.best {
            self.game.play(point)?;
            let name = format_point(point, self.game.board().size());
            writeln!(self.out, "Narabe plays {name} ({}, depth {}).", report.score, report.depth)?;
        }
        Ok(())
    }

    /// Asks until the board changes or the person ends the game.
    fn human_turn(&mut self, input: &mut dyn BufRead) -> Result<Option<&'static str>> {
        let size = self.game.board().size();
        loop {
            write!(self.out, "Your move: ")?;
            self.out.flush()?;
            let mut line = Vec::new();
            if input.read_until(b'\n', &mut line)? == 0 {
                return Ok(Some("\nThe game is unfinished."));
            }
            let remark = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" | "exit" | "q" => return Ok(Some("The game is unfinished.")),
                "resign" => return Ok(Some("You resign: Narabe wins.")),
                "undo" if self.game.moves().len() < 2 => "You have no move to take back.".into(),
                "undo" => {
                    self.game.undo();
                    self.game.undo();
                    return Ok(None);
                }
                "hint" => match self.options.search(&mut self.engine, &self.game).best {
                    Some(point) => format!("Try {}.", format_point(point, size)),
                    None => "There is no move.".into(),
                },
                "help" | "?" => HELP.into(),
                text => match parse_moves(text, size).as_deref() {
                    Ok(&[point]) => match self.game.play(point) {
                        Ok(()) => return Ok(None),
                        Err(error) => format!("Not {text}: {error}."),
                    },
                    Ok(_) => HELP.into(),
                    Err(error) => format!("Not {:?}: {}. {HELP}", error.text, error.problem),
                },
            };
            writeln!(self.out, "{remark}")?;
        }
    }
}
