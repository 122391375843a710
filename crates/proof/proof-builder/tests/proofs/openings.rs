//! Pro and Long Pro: the limit on black's second stone binds the checker and the builder.

use std::fs::File;
use std::io::Read;

use flate2::read::GzDecoder;
use narabe_proof::{Certificate, Proof, Theorem};
use narabe_proof_builder::{ProofBuild, unpack_proof};
use narabe_rules::{Opening, Rule, Size, Stone};

use crate::support::*;

fn pro() -> Theorem {
    Theorem { opening: Opening::Pro, ..theorem(Rule::Freestyle, ["", ""], Stone::Black, "h8") }
}

#[test]
fn a_second_stone_inside_the_limit_is_refused() {
    let mut proof = unpack_proof(&include_bytes!("../../../../../web/public/proof/a15.proof")[..]).unwrap();
    assert_eq!(proof.check().unwrap().proved.len(), 1);
    for (opening, second, cause) in [
        (Opening::Pro, "i7", "move 3 breaks the pro opening"),
        (Opening::Pro, "j10", "move 3 breaks the pro opening"),
        (Opening::Pro, "h8", "move 3 breaks the pro opening"),
        (Opening::LongPro, "k8", "move 3 breaks the long-pro opening"),
    ] {
        proof.theorem.opening = opening;
        proof.parts[0].part.replies[0].answer.point = Size::STANDARD.index(point(second)) as u16;
        let error = Proof::from_bytes(&proof.to_bytes()).unwrap().check().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(pro().check_opening(&[point("a15"), point("k8")]), Ok(()));
}

#[test]
fn an_opening_needs_black_to_start_in_the_centre_of_the_empty_board() {
    assert_eq!(pro().replies().unwrap().len(), 35);
    for (stones, attacker, first) in
        [(["", ""], Stone::Black, "h9"), (["", ""], Stone::White, "h8"), (["a1", "a2"], Stone::Black, "h8")]
    {
        let theorem = Theorem { opening: Opening::Pro, ..theorem(Rule::Freestyle, stones, attacker, first) };
        assert!(theorem.start().unwrap_err().to_string().contains("pro opening"));
    }
    assert!(Theorem { opening: Opening::Swap2, ..pro() }.start().is_err());
}

/// The page reads proofs in this way.
#[test]
fn a_proof_with_an_opening_or_another_rule_is_no_certificate() {
    for theorem in [pro(), theorem(Rule::Standard, ["", ""], Stone::Black, "h8")] {
        let bytes = Proof { theorem, parts: Vec::new() }.to_bytes();
        assert!(
            Certificate::from_bytes(&bytes).unwrap_err().to_string().contains("only freestyle with the free")
        );
    }
}

#[test]
fn a_search_keeps_to_its_opening_and_resumes_under_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let run = |theorem: &Theorem| {
        let build = ProofBuild {
            theorem,
            folder: folder.path(),
            threads: 1,
            memory_bytes: 32 << 20,
            nodes: 1,
            guides: &[],
            within: None,
            answers: &[],
        };
        build.run(&[Some(point("a15"))], |_, _| {})
    };
    (0..2).for_each(|_| run(&pro()).unwrap());
    let mut saved = Vec::new();
    GzDecoder::new(File::open(folder.path().join("a15.search")).unwrap()).read_to_end(&mut saved).unwrap();
    // A checkpoint begins with the reply, its answer, two costs, and the moves tried.
    type Head = (Option<u16>, Option<(u16, u32)>, f32, u64, usize, u16);
    let (.., tried, second): Head =
        postcard::from_bytes(saved.strip_prefix(b"narabe-search 1\n").unwrap()).unwrap();
    assert!(tried > 0 && Size::STANDARD.point(second.into()).unwrap().distance(point("h8")) == 3);
    let error = run(&Theorem { opening: Opening::Free, ..pro() }).unwrap_err().to_string();
    assert!(error.contains("a15.search") && error.ends_with("for another position"), "{error}");
}
