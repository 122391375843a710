use narabe_rules::{Board, Point, Size, Stone};

use crate::{Answer, Certificate, Claim, Lemma, Part, ProofError, Reply};

pub(crate) const MAGIC: &[u8] = b"NRBP";
pub(crate) const VERSION: u32 = 1;

impl Certificate {
    /// Reads one certificate, or several in a row with the same claim, whose parts are put together.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProofError> {
        let mut reader = Reader { bytes, at: 0 };
        let mut whole = reader.certificate()?;
        while reader.at < bytes.len() {
            let (at, next) = (reader.at, reader.certificate()?);
            if next.claim != whole.claim {
                return Err(ProofError(format!(
                    "byte {at}: the parts from here on are for another position"
                )));
            }
            whole.parts.extend(next.parts);
        }
        Ok(whole)
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn certificate(&mut self) -> Result<Certificate, ProofError> {
        if !self.bytes[self.at..].starts_with(MAGIC) {
            return Err(self.fault("this is not a Narabe proof"));
        }
        self.at += MAGIC.len();
        match self.number()? {
            VERSION => Ok(Certificate { claim: self.claim()?, parts: self.list(|reader, _| reader.part())? }),
            other => {
                Err(self.fault(&format!("the proof has version {other}, and this program reads {VERSION}")))
            }
        }
    }

    fn claim(&mut self) -> Result<Claim, ProofError> {
        let size = Size::new(self.number()? as usize, self.number()? as usize);
        let size = size.map_err(|cause| self.fault(&cause.to_string()))?;
        let mut board = Board::new(size);
        for stone in [Stone::Black, Stone::White] {
            for point in self.list(|reader, _| reader.point(size))? {
                board.place(point, stone).map_err(|cause| self.fault(&cause.to_string()))?;
            }
        }
        let attacker = if self.flag()? { Stone::White } else { Stone::Black };
        let first = if self.flag()? { Some(self.point(size)?) } else { None };
        Ok(Claim { board, attacker, first })
    }

    fn part(&mut self) -> Result<Part, ProofError> {
        let lemmas = self.list(Self::lemma)?;
        let replies = self.list(|reader, _| reader.reply(lemmas.len() as u32))?;
        Ok(Part { lemmas, replies })
    }

    fn lemma(&mut self, place: u32) -> Result<Lemma, ProofError> {
        let Some(count) = self.number()?.checked_sub(1) else { return Ok(Lemma::Five(self.small()?)) };
        let otherwise = self.answer(place)?;
        Ok(Lemma::Answers {
            otherwise,
            replies: (0..count).map(|_| self.reply(place)).collect::<Result<_, _>>()?,
        })
    }

    fn reply(&mut self, place: u32) -> Result<Reply, ProofError> {
        Ok(Reply { point: self.small()?, answer: self.answer(place)? })
    }

    fn answer(&mut self, place: u32) -> Result<Answer, ProofError> {
        let (point, back) = (self.small()?, self.number()?);
        let lemma =
            place.checked_sub(back).ok_or_else(|| self.fault("a lemma before the first one is used"))?;
        Ok(Answer { point, lemma })
    }

    /// Nothing is set aside for the stated count, which may be a lie.
    fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self, u32) -> Result<T, ProofError>,
    ) -> Result<Vec<T>, ProofError> {
        (0..self.number()?).map(|place| item(self, place)).collect()
    }

    fn point(&mut self, size: Size) -> Result<Point, ProofError> {
        size.point(self.number()? as usize).ok_or_else(|| self.fault("the point is off the board"))
    }

    fn flag(&mut self) -> Result<bool, ProofError> {
        self.number()?.try_into().map_err(|_| self.fault("expected 0 or 1"))
    }

    fn small(&mut self) -> Result<u16, ProofError> {
        self.number()?.try_into().map_err(|_| self.fault("the number is too large"))
    }

    /// Seven bits a byte, the lowest first; the high bit says that more follow.
    fn number(&mut self) -> Result<u32, ProofError> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = *self.bytes.get(self.at).ok_or_else(|| self.fault("the proof is cut short"))?;
            self.at += 1;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(self.fault("the number is too large"))
    }

    fn fault(&self, cause: &str) -> ProofError {
        ProofError(format!("byte {}: {cause}", self.at))
    }
}
