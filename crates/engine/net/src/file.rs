//! What every weights file has: `NRBW`, a version, little-endian arrays, and a CRC-32 of all before it.

const MAGIC: &[u8; 4] = b"NRBW";
pub(crate) const HEADER_LEN: usize = MAGIC.len() + size_of::<u32>();

const _: () = assert!(cfg!(target_endian = "little"), "the weights are read in place");

/// Why a weights file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// It is some other file.
    #[error("not a Narabe weights file")]
    NotWeights,
    /// It is in another version of the format.
    #[error(
        "the weights file has format version {0}, which cannot be read here (2 holds the pooled network, 3 and 4 the spatial one)"
    )]
    Version(u32),
    /// It is cut short or too long.
    #[error("the weights file is damaged: {0} bytes is the wrong length for its version")]
    Length(usize),
    /// Its content has changed.
    #[error("the weights file is damaged: its checksum does not match")]
    Checksum,
}

pub(crate) fn file_of(version: u32, content: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &version.to_le_bytes()[..], content].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn version_of(file: &[u8]) -> Result<u32, WeightsError> {
    let after_magic = file.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    Ok(u32::from_le_bytes(*after_magic.first_chunk().ok_or(WeightsError::Length(file.len()))?))
}

/// The arrays of an intact file, which must have this version and hold `length` bytes of them.
pub(crate) fn content_of(file: &[u8], version: u32, length: usize) -> Result<&[u8], WeightsError> {
    let found = version_of(file)?;
    if found != version {
        return Err(WeightsError::Version(found));
    }
    let (checked, checksum) = file
        .split_last_chunk()
        .filter(|(checked, _)| checked.len() == HEADER_LEN + length)
        .ok_or(WeightsError::Length(file.len()))?;
    let intact = crc32fast::hash(checked) == u32::from_le_bytes(*checksum);
    intact.then(|| &checked[HEADER_LEN..]).ok_or(WeightsError::Checksum)
}
