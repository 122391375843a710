//! The index of answers, against a scan of them all.

use narabe_proof::Answer;
use narabe_reference::strategies::{for_all, rngs};

use crate::answer_index::AnswerIndex;
use crate::point_mask::PointMask;

#[test]
fn the_index_finds_the_answers_that_have_their_stones_and_their_room() {
    let mut found = 0;
    for_all(20, rngs(), |mut rng| {
        // Stones may be anywhere on the largest board, but only the room among the first 256 points is tested.
        let [far, near] = [484, 256].map(|area| [(); 12].map(|()| rng.u16(..area)));
        let mut some_of = |points: [u16; 12], one_in: u8| {
            points
                .into_iter()
                .fold(PointMask::default(), |mask, point| mask.with(point, rng.u8(..one_in) == 0))
        };
        let (mut index, mut all) = (AnswerIndex::default(), Vec::new());
        for lemma in 0..500 {
            let (answer, stones, room) =
                (Answer { point: lemma as u16 % 3, lemma }, some_of(far, 6), some_of(near, 4));
            index.add(answer, stones.iter().collect(), room);
            all.push((answer, stones, room));
        }
        for _ in 0..20 {
            let (attackers, defenders) = (some_of(far, 2), some_of(near, 4));
            let fitting = all
                .iter()
                .filter(|(_, stones, room)| stones.is_subset(&attackers) && room.is_disjoint(&defenders));
            let mut answers = index.candidates(&attackers, &defenders);
            answers.sort_by_key(|answer| answer.lemma);
            assert_eq!(answers, fitting.map(|&(answer, ..)| answer).collect::<Vec<_>>());
            found += answers.len();
        }
    });
    assert!(found > 1000, "{found}");
}
