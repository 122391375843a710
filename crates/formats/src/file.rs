use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use narabe_rules::{Rule, Size};

use crate::builder::Builder;
use crate::{Format, Place, Problem, ReadError, Record, move_list, playok, psq, renlib, rif, sgf};

/// The largest file that is read.
pub const MAX_BYTES: usize = 512 << 20;

/// For games that do not say. Without these, each format has its own usual rule, and the rule its usual size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defaults {
    /// The rule.
    pub rule: Option<Rule>,
    /// The board.
    pub size: Option<Size>,
}

impl Defaults {
    /// These defaults, after what a game says for itself.
    pub(crate) fn unless(self, rule: Option<Rule>, size: Option<Size>) -> Self {
        Self { rule: rule.or(self.rule), size: size.or(self.size) }
    }

    pub(crate) fn builder(self, usual: Rule) -> Builder {
        let rule = self.rule.unwrap_or(usual);
        Builder::new(rule, self.size.unwrap_or(rule.usual_size()))
    }
}

/// The content of a game file, or a typed text, in any of the formats.
#[derive(Debug)]
pub struct GameFile {
    format: Format,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Text(String),
    /// SGF and RenLib are taken apart first, and their texts are decoded one by one.
    Bytes(Vec<u8>, Option<&'static Encoding>),
}

type Games<'a> = Box<dyn Iterator<Item = Result<Record, ReadError>> + 'a>;

impl GameFile {
    /// Texts are taken as UTF-8, unless a byte order mark or SGF's `CA` says otherwise.
    pub fn new(bytes: Vec<u8>) -> Result<Self, ReadError> {
        Self::with_encoding(bytes, None)
    }

    /// A given encoding overrides SGF's `CA`, which is often wrong.
    pub fn with_encoding(
        mut bytes: Vec<u8>,
        mut encoding: Option<&'static Encoding>,
    ) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Problem::TooLarge.at(Place::Byte(MAX_BYTES)));
        }
        if Encoding::for_bom(&bytes).is_some() {
            bytes = UTF_8.decode(&bytes).0.into_owned().into_bytes();
            encoding = Some(UTF_8);
        }
        let format = Format::of(&bytes).ok_or(Problem::NoGame.at(Place::Byte(0)))?;
        let content = match format {
            Format::Sgf | Format::RenLib => Content::Bytes(bytes, encoding),
            _ => Content::Text(encoding.unwrap_or(UTF_8).decode(&bytes).0.into_owned()),
        };
        Ok(Self { format, content })
    }

    /// Reads a file from the disk.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::read(std::fs::File::open(path)?, None)
    }

    /// Reads a stream to its end, or to the limit.
    pub fn read(source: impl Read, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::with_encoding(bytes, encoding)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
    }

    /// What the content is written in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Each game, or why it cannot be read; there is always one or the other. They are read one at a time.
    ///
    /// A RenLib library is one record, followed by an error for each damaged branch that was left out of it.
    pub fn games(&self, defaults: Defaults) -> impl Iterator<Item = Result<Record, ReadError>> + '_ {
        let games: Games = match (&self.content, self.format) {
            (Content::Bytes(bytes, encoding), Format::RenLib) => {
                Box::new(renlib::read(bytes, encoding.unwrap_or(UTF_8), defaults).into_iter())
            }
            (Content::Bytes(bytes, encoding), _) => numbered(sgf::read(bytes, *encoding, defaults)),
            (Content::Text(text), Format::Psq) => numbered(psq::read(text, defaults)),
            (Content::Text(text), Format::Rif) => numbered(rif::read(text, defaults)),
            (Content::Text(text), Format::PlayOk) => numbered(playok::read(text, defaults)),
            (Content::Text(text), _) => numbered(move_list::read(text, defaults)),
        };
        let mut games = games.peekable();
        let none = games.peek().is_none().then(|| Err(Problem::NoGame.at(Place::Line(1))));
        games.chain(none)
    }
}

fn numbered<'a>(games: impl Iterator<Item = Result<Record, ReadError>> + 'a) -> Games<'a> {
    let number = |(game, number): (Result<Record, ReadError>, usize)| {
        game.map_err(|error| ReadError { game: Some(number), ..error })
    };
    Box::new(games.zip(1..).map(number))
}
