//! The file of a search under way: a tag, and then its tree and lemmas in postcard's encoding.

use std::io::{self, Read};

use flate2::Compression;
use narabe_proof::{Certificate, Claim, Groups, Part};

use crate::error::invalid;
use crate::packing::{deflate, inflate};
use crate::tree::Branch;

const TAG: &[u8] = b"narabe-search 1\n";

/// A tree, and the lemmas that its answers name.
pub(crate) struct Saved {
    pub root: Branch,
    pub part: Part,
}

impl Saved {
    pub(crate) fn to_file(&self, claim: &Claim) -> Vec<u8> {
        let certificate = Certificate { claim: claim.clone(), parts: vec![self.part.clone()] };
        let bytes = postcard::to_extend(&(&self.root, certificate.to_bytes()), TAG.to_vec());
        deflate(&bytes.expect("a tree can be encoded"), Compression::fast())
    }

    pub(crate) fn from_file(file: impl Read, claim: &Claim) -> io::Result<Self> {
        let bytes = inflate(file)?;
        let bytes =
            bytes.strip_prefix(TAG).ok_or_else(|| invalid("this is not a saved search of version 1"))?;
        let (root, certificate): (Branch, Vec<u8>) = postcard::from_bytes(bytes).map_err(invalid)?;
        let mut certificate = Certificate::from_bytes(&certificate).map_err(invalid)?;
        let part = certificate.parts.pop().filter(|_| certificate.claim == *claim);
        let part = part.ok_or_else(|| invalid("this search is for another position"))?;
        part.validate(&Groups::new(claim.board.size())).map_err(invalid)?;
        Ok(Self { root, part })
    }
}
