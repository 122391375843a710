//! The results file of a match, of self-play or of tuning. It is JSON Lines, a header and then one entry a
//! line, and is only ever appended to.

use std::collections::HashSet;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use narabe_file_lock::LockedFile;
use narabe_rules::Rule;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::MatchError;
use crate::error::ResultsError;
use crate::files::{open_locked, read_at_most};

/// Room for a million games or so.
pub const MAX_BYTES: u64 = 1 << 30;

/// One line of a results file.
pub trait ResultsEntry: Serialize + DeserializeOwned {
    /// The `narabe` command that writes such lines, which also names the format.
    const COMMAND: &str;
    const VERSION: u64;

    /// The game's number, from 1.
    fn number(&self) -> usize;
}

pub struct ResultsFile {
    file: LockedFile,
    path: PathBuf,
}

impl ResultsFile {
    /// Creates the file, or reads its games and gets it ready for more.
    pub fn open<Entry: ResultsEntry>(path: &Path, settings: Value) -> Result<(Self, Vec<Entry>), MatchError> {
        let (file, records) = resume(path, &header::<Entry>(settings))
            .map_err(|error| MatchError::Results(path.into(), error))?;
        Ok((Self { file, path: path.into() }, records))
    }

    /// The finished games of a file with any settings, which may still be growing.
    pub fn read<Entry: ResultsEntry>(path: &Path) -> Result<Vec<Entry>, MatchError> {
        let read = || {
            read_games(
                &String::from_utf8_lossy(without_truncated_line(&read_at_most(path, MAX_BYTES)?)),
                &header::<Entry>(json!({})),
            )
        };
        read().map_err(|error| MatchError::Results(path.into(), error))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&mut self, record: &impl ResultsEntry) -> Result<(), MatchError> {
        let line = serde_json::to_string(record).expect("a record is plain data") + "\n";
        self.file
            .write_all(line.as_bytes())
            .map_err(|error| MatchError::Results(self.path.clone(), error.into()))
    }
}

/// The rule as self-play and tuning files record it: they leave out freestyle, the default.
pub fn name_unless_freestyle(rule: Rule) -> Option<&'static str> {
    (rule != Rule::Freestyle).then_some(rule.name())
}

fn header<Entry: ResultsEntry>(settings: Value) -> Value {
    json!({ "format": format!("narabe-{}", Entry::COMMAND), "version": Entry::VERSION, "settings": settings })
}

fn resume<Entry: ResultsEntry>(
    path: &Path,
    header: &Value,
) -> Result<(LockedFile, Vec<Entry>), ResultsError> {
    let (mut file, bytes) = open_locked(path, MAX_BYTES)?;
    let header_line = header.to_string();
    let is_new = header_line.as_bytes().starts_with(bytes.trim_ascii());
    let kept = if is_new { header_line.as_bytes() } else { without_truncated_line(&bytes) };
    let records = read_games(&String::from_utf8_lossy(kept), header)?;

    // Only now is the file known to be this match's, and safe to change.
    file.set_len(if is_new { 0 } else { kept.len() as u64 })?;
    file.seek(SeekFrom::End(0))?;
    if is_new {
        file.write_all(kept)?;
    }
    if !kept.ends_with(b"\n") {
        file.write_all(b"\n")?;
    }
    Ok((file, records))
}

/// Drops a last line that a crash or a full disk left unfinished.
fn without_truncated_line(bytes: &[u8]) -> &[u8] {
    let text = bytes.trim_ascii_end();
    let last_line_at = text.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |end| end + 1);
    let is_truncated =
        serde_json::from_slice::<Value>(&text[last_line_at..]).is_err_and(|error| error.is_eof());
    if is_truncated { &bytes[..last_line_at] } else { bytes }
}

fn read_games<Entry: ResultsEntry>(text: &str, header: &Value) -> Result<Vec<Entry>, ResultsError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim).zip(1..);
    // A user may have added a title above the header, blank lines and comments.
    let mut lines = lines
        .skip_while(|(line, _)| !line.starts_with('{'))
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let found = lines.next().and_then(|(line, _)| serde_json::from_str(line).ok());
    check_header(Entry::COMMAND, &found.unwrap_or_default(), header)?;

    let mut numbers = HashSet::new();
    lines
        .map(|(line, at)| match serde_json::from_str::<Entry>(line) {
            Ok(record) if record.number() == 0 => Err(ResultsError::Damaged(at, "games count from 1".into())),
            Ok(record) if numbers.insert(record.number()) => Ok(record),
            Ok(record) => Err(ResultsError::Damaged(at, format!("game {} is there twice", record.number()))),
            Err(error) => {
                Err(ResultsError::Damaged(at, error.to_string().replace("line 1 column", "column")))
            }
        })
        .collect()
}

/// Whether a file's header is of this format and version, and has every setting that is wanted.
pub fn check_header(command: &'static str, found: &Value, wanted: &Value) -> Result<(), ResultsError> {
    if found["format"] != wanted["format"] {
        return Err(ResultsError::Foreign(command));
    }
    if found["version"] != wanted["version"] {
        return Err(ResultsError::Version(found["version"].to_string()));
    }
    first_difference("settings", &found["settings"], &wanted["settings"])
        .map_or(Ok(()), |difference| Err(ResultsError::OtherSettings(difference)))
}

fn first_difference(name: &str, found: &Value, wanted: &Value) -> Option<String> {
    match wanted.as_object() {
        Some(fields) => fields
            .iter()
            .find_map(|(key, wanted)| first_difference(&format!("{name}.{key}"), &found[key], wanted)),
        None => (found != wanted).then(|| format!("{name} was {found} and is now {wanted}")),
    }
}
