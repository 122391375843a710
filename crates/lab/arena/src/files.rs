//! Reads the files that a user names, always with a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use narabe_file_lock::LockedFile;

use crate::error::ResultsError;

const MAX_WEIGHTS_BYTES: u64 = 16 << 20;

/// The bytes of a weights file, which may have up to 16 MiB.
pub fn read_weights_file(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(path, MAX_WEIGHTS_BYTES)
}

/// The opening book in a file.
pub fn read_book_file(path: &Path) -> io::Result<narabe_book::Book> {
    let bytes = read_at_most(path, narabe_book::Book::MAX_BYTES as u64)?;
    narabe_book::Book::from_bytes(&bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_to_end(&File::open(path)?, limit)
}

/// Opens or creates a file that a run appends to and resumes from, and reads it.
pub(crate) fn open_locked(path: &Path, limit: u64) -> Result<(LockedFile, Vec<u8>), ResultsError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Reading a terminal or a pipe back would wait for ever.
    if !file.metadata()?.is_file() {
        return Err(ResultsError::NotAFile);
    }
    // A file system without locks is no reason to refuse.
    let file = LockedFile::unless_busy(file).ok_or(ResultsError::Busy)?;
    let bytes = read_to_end(&file, limit)?;
    Ok((file, bytes))
}

/// Creates an empty file, named by the lowest number that the folder lacks. Runs that start together get different ones.
pub(crate) fn create_numbered(folder: &Path, extension: &str) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let mut number = 1u64;
    loop {
        let path = folder.join(format!("{number}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| path),
        }
    }
}

fn read_to_end(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe or a device states no length, and is cut off while it is read.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let message = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}
