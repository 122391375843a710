//! The report is printed game by game, so that a database needs no more memory with `--json` than without.

use std::io::{self, Write};

use narabe_formats::{Format, Info, Output, Place, Record};
use narabe_notation::format_moves;
use serde_json::{Value, json};

use super::{Failure, Tally};

pub struct JsonReport<'a> {
    out: &'a mut dyn Write,
    separator: &'static str,
}

impl<'a> JsonReport<'a> {
    pub fn start(from: Format, to: Output, out: &'a mut dyn Write) -> io::Result<Self> {
        write!(out, r#"{{"from":"{}","to":"{}","games":["#, from.name(), to.name())?;
        Ok(Self { out, separator: "" })
    }

    pub fn add(&mut self, record: &Record, text: Option<&str>) -> io::Result<()> {
        let moves: Vec<_> =
            record.moves_in_turn().iter().map(|&next| format_moves(&[next], record.size)).collect();
        let mut game = json!({
            "rule": record.rule.name(), "width": record.size.width(), "height": record.size.height(),
            "moves": moves, "nodes": record.nodes().len(),
        });
        let Info { name, black, white, date, event, result } = &record.info;
        let told = [
            ("name", name),
            ("black", black),
            ("white", white),
            ("date", date),
            ("event", event),
            ("result", result),
        ];
        for (key, value) in told.into_iter().filter(|(_, value)| !value.is_empty()) {
            game[key] = value.as_str().into();
        }
        if let Some(text) = text {
            game["text"] = text.into();
        }
        write!(self.out, "{}{game}", std::mem::replace(&mut self.separator, ","))
    }

    pub(super) fn finish(self, tally: &Tally) -> io::Result<()> {
        let errors: Value = tally.listed.iter().map(describe).collect();
        writeln!(self.out, r#"],"failed":{},"errors":{errors}}}"#, tally.failed)
    }
}

fn describe(failure: &Failure) -> Value {
    let mut error = match failure {
        Failure::Write { game } => json!({ "game": game }),
        Failure::Read(error) => match error.place {
            Place::Line(line) => json!({ "game": error.game, "line": line }),
            Place::Column(line, column) => json!({ "game": error.game, "line": line, "column": column }),
            Place::Byte(byte) => json!({ "game": error.game, "byte": byte }),
        },
    };
    error["message"] = failure.to_string().into();
    error
}
