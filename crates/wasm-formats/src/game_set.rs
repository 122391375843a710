use narabe_formats::{Encoding, GameFile, Options, Record};
use narabe_notation::format_moves;
use narabe_rules::Size;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::record::{PageInfo, PageRecord};

const MAX_GAMES: usize = 500_000;
/// The page holds a game's tree as objects, which take far more room than the file.
const MAX_NODES: usize = 1_000_000;
const LISTED_FAULTS: usize = 20;
/// How many first moves tell games apart in the list.
const OPENING_MOVES: usize = 8;

/// The games of some files. Only a summary of each is kept; a game that is chosen is read again.
#[wasm_bindgen]
pub struct GameSet {
    options: Options,
    encoding: Option<&'static Encoding>,
    files: Vec<Option<GameFile>>,
    games: Vec<Summary>,
    faults: Vec<Fault>,
    failed: usize,
    garbled: bool,
}

#[derive(Serialize)]
struct Summary {
    id: usize,
    file: usize,
    /// In its file, from 1.
    number: usize,
    rule: &'static str,
    width: u8,
    height: u8,
    info: PageInfo,
    moves: usize,
    opening: String,
    #[serde(skip)]
    searched: String,
}

#[wasm_bindgen]
impl GameSet {
    /// The rule and the side of the board are for games that name none.
    #[wasm_bindgen(constructor)]
    pub fn new(rule: Option<String>, side: Option<usize>, encoding: Option<String>) -> Result<Self, JsError> {
        let rule = rule.map(|name| name.parse()).transpose()?;
        Ok(Self {
            options: Options { rule, size: side.map(Size::square).transpose()?, max_nodes: Some(MAX_NODES) },
            encoding: encoding.and_then(|label| Encoding::for_label(label.as_bytes())),
            files: Vec::new(),
            games: Vec::new(),
            faults: Vec::new(),
            failed: 0,
            garbled: false,
        })
    }

    /// Reads one more file.
    pub fn add(&mut self, bytes: Vec<u8>) {
        let index = self.files.len();
        let file = GameFile::with_encoding(bytes, self.encoding);
        let file = file.map_err(|error| self.fail(Fault::new(index, error))).ok();
        let options = self.options;
        for (game, number) in file.iter().flat_map(|file| file.games(options)).zip(1..) {
            match game {
                Err(error) => self.fail(Fault::new(index, error)),
                Ok(_) if self.games.len() == MAX_GAMES => {
                    self.fail(Fault::too_many_games(index, MAX_GAMES));
                    break;
                }
                Ok(record) => {
                    self.garbled |= record.has_garbled_text();
                    self.games.push(Summary::new(self.games.len(), index, number, record));
                }
            }
        }
        self.files.push(file);
    }

    /// As JSON: how many games there are, and what could not be read.
    pub fn overview(&self) -> String {
        json!({ "games": self.games.len(), "failed": self.failed, "faults": self.faults, "garbled": self.garbled })
            .to_string()
    }

    /// As JSON: how many games have all these words, and the summaries of the first.
    pub fn search(&self, words: &str, limit: usize) -> String {
        let words = words.to_lowercase();
        let has_all = |game: &&Summary| words.split_whitespace().all(|word| game.searched.contains(word));
        let mut found = self.games.iter().filter(has_all);
        let first: Vec<_> = found.by_ref().take(limit).collect();
        json!({ "total": first.len() + found.count(), "games": first }).to_string()
    }

    /// As a JSON array: the records with these ids, which must be in rising order.
    pub fn records(&self, ids: &[u32]) -> Result<String, JsError> {
        let wanted: Vec<_> = ids.iter().filter_map(|&id| self.games.get(id as usize)).collect();
        let mut records = Vec::new();
        for group in wanted.chunk_by(|a, b| a.file == b.file) {
            let mut games =
                self.files[group[0].file].iter().flat_map(|file| file.games(self.options)).zip(1..);
            for summary in group {
                let game = games.find(|&(_, number)| number == summary.number);
                records
                    .push(PageRecord::from(game.ok_or_else(|| JsError::new("the ids are out of order"))?.0?));
            }
        }
        Ok(serde_json::to_string(&records)?)
    }

    fn fail(&mut self, fault: Fault) {
        self.failed += 1;
        if self.faults.len() < LISTED_FAULTS {
            self.faults.push(fault);
        }
    }
}

impl Summary {
    fn new(id: usize, file: usize, number: usize, record: Record) -> Self {
        let moves: Vec<_> =
            record.main_nodes().iter().filter_map(|&node| Some(record.play(node)?.next)).collect();
        let opening = format_moves(&moves[..moves.len().min(OPENING_MOVES)], record.size);
        let (rule, size, info) = (record.rule.name(), record.size, record.info);
        let searched =
            [&info.name, &info.black, &info.white, &info.event, &info.date, rule, &opening].join("\n");
        let (width, height, searched) = (size.width(), size.height(), searched.to_lowercase());
        Self {
            id,
            file,
            number,
            rule,
            width,
            height,
            info: info.into(),
            moves: moves.len(),
            opening,
            searched,
        }
    }
}
