//! A build that follows another proof, keeps to a limit on its moves, and shrinks what it finds.

use std::fs::File;
use std::sync::LazyLock;

use narabe_notation::{parse_game, parse_moves};
use narabe_proof::{Lemma, Proof, Theorem};
use narabe_proof_builder::{BuildError, ProofBuild, prove_replies, theorem_for, unpack_proof};
use narabe_rules::{Opening, Point, Rule, Setup, Size, Stone};

/// White is to move, and black needs a quiet move after its reply.
fn case(rule: Rule, side: usize, moves: &str, reply: &str) -> (Theorem, Option<Point>) {
    let size = Size::square(side).unwrap();
    let setup = Setup::from(&parse_game(moves, rule, size).unwrap());
    (
        theorem_for(&setup, Opening::Free, Stone::Black, None).unwrap(),
        Some(parse_moves(reply, size).unwrap()[0]),
    )
}

fn original() -> (Theorem, Option<Point>) {
    case(Rule::Freestyle, 15, "h8a1i8", "b3")
}

static GUIDE: LazyLock<Proof> = LazyLock::new(|| {
    let (theorem, reply) = original();
    prove_replies(&theorem, &[reply], 10_000_000).unwrap()
});

/// The part for the reply, if it is found.
fn build(
    case: &(Theorem, Option<Point>),
    guides: &[Proof],
    within: Option<u32>,
    nodes: u64,
) -> Result<Option<Proof>, BuildError> {
    build_with_answers(case, &[], guides, within, nodes)
}

fn build_with_answers(
    (theorem, reply): &(Theorem, Option<Point>),
    answers: &[Point],
    guides: &[Proof],
    within: Option<u32>,
    nodes: u64,
) -> Result<Option<Proof>, BuildError> {
    let folder = tempfile::tempdir().unwrap();
    let build = ProofBuild {
        theorem,
        folder: folder.path(),
        threads: 1,
        memory_bytes: 64 << 20,
        nodes,
        guides,
        within,
        answers,
    };
    build.run(&[*reply], |_, _| {})?;
    Ok(File::open(build.part_path(*reply)).ok().map(|file| unpack_proof(file).unwrap()))
}

/// The lemmas of a part for one reply, and its moves until five.
fn measure(proof: &Proof) -> (usize, u32) {
    (proof.parts[0].part.lemmas.len(), *proof.check().unwrap().proved.values().next().unwrap())
}

#[test]
fn a_guide_replaces_the_search_on_a_mirrored_or_larger_board_and_under_another_rule() {
    for case in [
        case(Rule::Freestyle, 15, "h8o1g8", "n3"),
        case(Rule::Freestyle, 17, "i9b2j9", "c4"),
        case(Rule::Standard, 15, "h8a1i8", "b3"),
    ] {
        assert!(build(&case, &[], None, 1).unwrap().is_none());
        assert!(build(&case, std::slice::from_ref(&GUIDE), None, 1).unwrap().is_some(), "{case:?}");
    }
}

#[test]
fn a_proof_that_guides_its_own_claim_gets_smaller_and_no_longer() {
    let (lemmas, moves) = measure(&GUIDE);
    let (fewer, new_moves) =
        measure(&build(&original(), std::slice::from_ref(&GUIDE), None, 1).unwrap().unwrap());
    assert!(fewer < lemmas && new_moves <= moves, "{lemmas} {fewer} {moves} {new_moves}");
}

#[test]
fn a_limit_on_the_moves_shortens_the_win_or_leaves_it_unproved() {
    let (guides, (_, moves)) = ([GUIDE.clone()], measure(&GUIDE));
    assert!(measure(&build(&original(), &guides, Some(moves - 1), 10_000_000).unwrap().unwrap()).1 < moves);
    assert!(build(&original(), &guides, Some(3), 100_000).unwrap().is_none());
}

#[test]
fn a_false_guide_does_no_harm_and_one_for_other_stones_is_refused() {
    let mut guide = GUIDE.clone();
    for lemma in guide.parts[0].part.lemmas.iter_mut().step_by(7) {
        if let Lemma::Answers { otherwise, .. } = lemma {
            otherwise.point = (otherwise.point + 1) % 225;
        }
    }
    assert!(guide.check().is_err());
    assert!(build(&original(), &[guide], None, 10_000_000).unwrap().unwrap().check().is_ok());
    let refused = build(&case(Rule::Freestyle, 15, "h8a1i9", "b3"), std::slice::from_ref(&GUIDE), None, 1);
    assert!(matches!(refused, Err(BuildError::UnfitGuide)));
}

#[test]
fn a_search_keeps_to_the_answers_that_it_is_given() {
    let case = case(Rule::Freestyle, 15, "h8a1i8a3j9o1j10", "o3");
    for answer in parse_moves("j8,g8", Size::STANDARD).unwrap() {
        let proof = build_with_answers(&case, &[answer], &[], None, 1_000_000).unwrap().unwrap();
        assert_eq!(usize::from(proof.parts[0].part.replies[0].answer.point), Size::STANDARD.index(answer));
    }
}

#[test]
fn a_guide_is_mirrored_so_that_its_answer_is_one_of_those_given() {
    let symmetric = case(Rule::Freestyle, 15, "h8a8i8", "o8");
    let answers = parse_moves("i9,i7", Size::STANDARD).unwrap();
    let guides = [build_with_answers(&symmetric, &answers[..1], &[], None, 10_000_000).unwrap().unwrap()];
    for answer in answers {
        assert!(build_with_answers(&symmetric, &[answer], &[], None, 1).unwrap().is_none());
        assert!(build_with_answers(&symmetric, &[answer], &guides, None, 1).unwrap().is_some(), "{answer:?}");
    }
}
