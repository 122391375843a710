use std::io::Write;

use anyhow::{Context, Result};
use narabe_engine::Source;
use narabe_notation::{format_moves, format_point};
use serde_json::json;

use crate::board_options::BoardOptions;
use crate::engine_options::EngineOptions;

#[derive(clap::Args)]
pub struct Args {
    /// The moves so far, like h8i9g7; none for the empty board
    position: Vec<String>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    engine: EngineOptions,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let game = self.board.game_after(&self.position)?;
        let report = self.engine.search(&mut self.engine.engine(), &game);
        let best = report.best.context("there is no move to find: the game is already over")?;
        let (best, pv) = (format_point(best, self.board.size()), format_moves(&report.pv, self.board.size()));
        let (score, depth, nodes, nps) = (report.score, report.depth, report.nodes, report.nps());
        let ms = report.elapsed_ms.round() as u64;
        let source = match report.source {
            Source::Five => "five",
            Source::Block => "block",
            Source::Vcf => "vcf",
            Source::Search => "search",
            Source::None => "none",
        };
        if self.json {
            let found = json!({
                "move": best, "pv": pv, "source": source,
                "score": score.raw(), "winsIn": score.wins_in(), "losesIn": score.loses_in(),
                "depth": depth, "nodes": nodes, "nps": nps, "ms": ms,
            });
            writeln!(out, "{found}")?;
        } else {
            writeln!(out, "move   {best}\nscore  {score}\npv     {pv}\nsource {source}")?;
            writeln!(out, "depth  {depth}\nnodes  {nodes}\nnps    {nps}\nms     {ms}")?;
        }
        Ok(())
    }
}
