//! Whatever the checker accepts is true, by a search that knows only the rules.

use fastrand::Rng;
use narabe_proof::{Certificate, Claim, Groups, Lemma};
use narabe_proof_builder::prove;
use narabe_reference::{Exhaustive, crowded_board};
use narabe_rules::{Rule, Stone};

use crate::support::accepted;

const EMPTY_POINTS: usize = 16;

/// Asserts that the claim holds within the stated moves if the checker accepts the proof, and says whether it did.
fn is_rightly_accepted(proof: &Certificate, exhaustive: &mut Exhaustive) -> bool {
    let Some(moves) = accepted(proof) else { return false };
    let Claim { board, attacker, .. } = &proof.claim;
    assert!(exhaustive.loses(board, attacker.opponent(), 2 * moves), "{proof:?}");
    true
}

/// Changes the board, the first replies to go with it, or one lemma.
fn spoil(proof: &mut Certificate, rng: &mut Rng) {
    let (board, part) = (&mut proof.claim.board, &mut proof.parts[0]);
    let (size, at) = (board.size(), rng.usize(..part.lemmas.len()));
    let empty: Vec<u16> = board.empty_points().map(|point| size.index(point) as u16).collect();
    match (rng.u8(..4), &mut part.lemmas[at]) {
        (0 | 1, _) => {
            let place = rng.u16(..size.area() as u16);
            let point = size.point(place.into()).unwrap();
            let like = part.replies[rng.usize(..part.replies.len())];
            board.remove(point);
            part.replies.retain(|reply| reply.point != place);
            match rng.choice([None, Some(Stone::Black), Some(Stone::White)]).flatten() {
                Some(stone) => board.place(point, stone).unwrap(),
                None => part.replies.push(narabe_proof::Reply { point: place, ..like }),
            }
        }
        (_, Lemma::Five(line)) => *line = rng.usize(Groups::new(size).lines()) as u16,
        (2, Lemma::Answers { replies, .. }) if !replies.is_empty() => {
            let mut fewer = replies.to_vec();
            fewer.remove(rng.usize(..fewer.len()));
            *replies = fewer.into();
        }
        (_, Lemma::Answers { otherwise, replies }) => {
            let answer =
                replies.get_mut(rng.usize(..=replies.len())).map_or(otherwise, |reply| &mut reply.answer);
            if rng.bool() {
                answer.point = *rng.choice(&empty).unwrap()
            } else {
                answer.lemma = rng.u32(..at as u32)
            }
        }
    }
}

#[test]
fn proofs_and_their_accepted_variants_agree_with_exhaustive_search() {
    let mut rng = Rng::with_seed(1993);
    let (mut deep, mut kept, mut refused, mut not_won) = (0, 0, 0, 0);
    for _ in 0..120 {
        let attacker = if rng.bool() { Stone::Black } else { Stone::White };
        let claim =
            Claim { board: crowded_board(&mut rng, Rule::Freestyle, EMPTY_POINTS), attacker, first: None };
        let mut exhaustive = Exhaustive::new(Rule::Freestyle);
        let Ok(proof) = prove(&claim, 3000) else {
            not_won += 1;
            continue;
        };
        assert!(is_rightly_accepted(&proof, &mut exhaustive));
        deep += usize::from(accepted(&proof) >= Some(4));
        // Accepted changes add up, which leads far from the position that the proof was made for.
        let mut latest = proof;
        for _ in 0..150 {
            let mut next = latest.clone();
            spoil(&mut next, &mut rng);
            if next.claim.board.empty_points().count() <= EMPTY_POINTS
                && is_rightly_accepted(&next, &mut exhaustive)
            {
                (latest, kept) = (next, kept + 1);
            } else {
                refused += 1;
            }
        }
    }
    assert!(deep >= 5 && kept > 500 && refused > 500 && not_won > 10, "{deep} {kept} {refused} {not_won}");
}
