use std::io::Write;

use anyhow::Result;
use narabe_engine::Stopwatch;
use narabe_study::{Side, Solved, Study};

use crate::study_options::{BudgetOptions, PositionOptions, spaced, study_for};

const USUAL_MS: f64 = 5000.0;

#[derive(clap::Args)]
#[command(after_help = "With neither --ms nor --nodes, it searches for up to 5 seconds.")]
pub struct Args {
    #[command(flatten)]
    position: PositionOptions,
    #[command(flatten)]
    budget: BudgetOptions,
    /// Look only for wins by fours
    #[arg(long)]
    vcf: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let setup = self.position.setup()?;
        let solve = if self.vcf { Study::solve_by_fours } else { Study::solve };
        let study = &mut study_for(setup.rule());
        let solution = solve(study, &setup, self.budget.given_or_ms(USUAL_MS), &Stopwatch::start());
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&solution)?)?);
        }
        let (mover, other) = (Side::from(setup.to_move()), Side::from(setup.to_move().opponent()));
        let wins = |side| match solution.moves {
            Some(moves @ 2..) => format!("{side} makes five within {moves} moves"),
            Some(1) => format!("{side} makes five with its next move"),
            _ => format!("{side} has five"),
        };
        match solution.result {
            Solved::Win => writeln!(out, "result win: {}", wins(mover)),
            Solved::Loss => writeln!(out, "result loss: {}", wins(other)),
            Solved::Draw => writeln!(out, "result draw: neither side can win"),
            Solved::Unknown if !solution.complete => {
                writeln!(out, "result unknown: the search ran out first")
            }
            Solved::Unknown if self.vcf => writeln!(out, "result unknown: there is no win by fours alone"),
            Solved::Unknown => writeln!(out, "result unknown: the search found nothing more to try"),
        }?;
        if !solution.line.is_empty() {
            writeln!(out, "line   {}", spaced(&solution.line))?;
        }
        Ok(writeln!(out, "nodes  {}\nms     {}", solution.nodes, solution.time_ms)?)
    }
}
