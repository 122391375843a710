//! The lemmas found so far. A lemma that was proved in one position holds in every other that meets its
//! condition, so this store does the job of a transposition table, and more.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use narabe_proof::{Answer, ExactCondition, Fact, Lemma, ProofPart, Reply, Terms};
use narabe_rules::Size;

use crate::answer_index::AnswerIndex;
use crate::facts::with_stones_needed;
use crate::point_mask::PointMask;
use crate::proof_position::ProofPosition;

/// Answers are filed by their moves until five, from each of these numbers on. Most look-ups need only the short ones.
const LENGTHS: [u32; 3] = [0, 6, 10];
/// About how much memory a lemma takes beside its condition.
const LEMMA_BYTES: usize = 1200;
/// Testing this many answers takes about as long as a node of a search.
const CANDIDATES_PER_NODE: u64 = 8;

/// A lemma and its facts.
type StatedLemma = (Lemma, Box<[Fact]>);

/// A summary of a lemma's condition, which rules out nearly all unsuitable positions quickly.
#[derive(Clone, Copy)]
struct Signature {
    /// The points that must be the attacker's.
    attackers: PointMask,
    /// The points that must not be the defender's.
    not_defenders: PointMask,
}

pub(crate) struct LemmaStore {
    terms: Arc<Terms>,
    size: Size,
    lemmas: Vec<StatedLemma>,
    conditions: Vec<ExactCondition>,
    signatures: Vec<Signature>,
    /// For each lemma, the attacker's moves until five.
    moves: Vec<u32>,
    indices: HashMap<StatedLemma, u32>,
    /// One for each of [`LENGTHS`].
    indexes: [AnswerIndex; LENGTHS.len()],
    /// For each lemma, whether the index has it.
    is_filed: Vec<bool>,
}

impl LemmaStore {
    pub(crate) fn new(current: &ProofPosition) -> Self {
        Self {
            indexes: Default::default(),
            is_filed: Vec::new(),
            terms: current.terms.clone(),
            size: current.position.size(),
            lemmas: Vec::new(),
            conditions: Vec::new(),
            signatures: Vec::new(),
            moves: Vec::new(),
            indices: HashMap::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.lemmas.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len() * self.bytes_per_lemma()
    }

    pub(crate) fn bytes_per_lemma(&self) -> usize {
        self.terms.groups().count() + self.terms.capped_groups() + LEMMA_BYTES
    }

    pub(crate) fn lemma(&self, lemma: u32) -> &Lemma {
        &self.lemmas[lemma as usize].0
    }

    pub(crate) fn moves(&self, answer: Answer) -> u32 {
        1 + self.moves[answer.lemma as usize]
    }

    pub(crate) fn lemma_moves(&self, lemma: u32) -> u32 {
        self.moves[lemma as usize]
    }

    pub(crate) fn facts(&self, lemma: u32) -> &[Fact] {
        &self.lemmas[lemma as usize].1
    }

    pub(crate) fn condition(&self, lemma: u32) -> &ExactCondition {
        &self.conditions[lemma as usize]
    }

    /// The number of lemmas that an answer rests on.
    pub(crate) fn size_of(&self, answer: Answer) -> usize {
        let (mut is_seen, mut open, mut size) = (vec![false; self.len()], vec![answer], 0);
        while let Some(Answer { lemma, .. }) = open.pop() {
            if !std::mem::replace(&mut is_seen[lemma as usize], true) {
                open.extend(self.lemma(lemma).answers());
                size += 1;
            }
        }
        size
    }

    /// None if a fact does not follow.
    pub(crate) fn add(&mut self, stated: StatedLemma) -> Option<u32> {
        if let Some(&index) = self.indices.get(&stated) {
            return Some(index);
        }
        let condition = ExactCondition::of_lemma(&stated.0, &stated.1, &self.terms, &self.conditions)?;
        Some(self.insert(stated, condition))
    }

    /// The lemma for a five that the attacker's move on the point completes, if it does so on this line.
    pub(crate) fn add_five(
        &mut self,
        point: u16,
        line: usize,
        current: &mut ProofPosition,
    ) -> Option<Answer> {
        let answer = Answer { point, lemma: self.add((Lemma::Five(line as u16), Box::default()))? };
        self.wins(answer, current).then_some(answer)
    }

    /// Adds a lemma with answers for the position just after the attacker's move on the point, with the facts that it
    /// needs there. A lemma that lacks replies is added all the same, since it may guide the search elsewhere.
    pub(crate) fn add_answers(&mut self, lemma: Lemma, point: u16, current: &ProofPosition) -> Option<u32> {
        let (rule, otherwise, mut facts) = (current.position.rule(), lemma.answer_to(None)?, Vec::new());
        if self.terms.capped_groups() == 0 {
            return self.add((lemma, Box::default()));
        }
        if rule.restricts(current.attacker) {
            facts.push(Fact::Allowed(point));
        } else if rule.restricts(current.attacker.opponent()) {
            let zone = self.zone_with_forbidden(otherwise, current).into_iter();
            facts.extend(zone.filter(|&point| !current.allows(point)).map(Fact::Forbidden));
        }
        let of_moves = ExactCondition::of_moves(&lemma, &facts, &self.terms, &self.conditions);
        let (facts, condition) = with_stones_needed(&of_moves, facts, current)?;
        let stated = (lemma, facts.into());
        Some(self.indices.get(&stated).copied().unwrap_or_else(|| self.insert(stated, condition)))
    }

    /// Whether a lemma holds for the defender, who is to move.
    pub(crate) fn holds(&self, lemma: u32, current: &ProofPosition) -> bool {
        current.has_time_for(self.lemma_moves(lemma)) && current.meets(self.condition(lemma))
    }

    fn insert(&mut self, stated: StatedLemma, condition: ExactCondition) -> u32 {
        let (index, lemma) = (self.len() as u32, &stated.0);
        let points_with = |wanted| {
            PointMask::with_number(&condition.limits()[self.terms.groups().points()], |limit| limit == wanted)
        };
        self.signatures.push(Signature { attackers: points_with(-1), not_defenders: points_with(0) });
        self.is_filed.push(false);
        self.conditions.push(condition);
        self.moves.push(lemma.moves(&self.moves));
        self.indices.insert(stated.clone(), index);
        self.lemmas.push(stated);
        index
    }

    /// Files an answer's lemma in the index, where later positions look for it. Any of the stones that it needs may be
    /// the last, unless the lemma has to state that this move is allowed.
    pub(crate) fn file(&mut self, answer: Answer) {
        if std::mem::replace(&mut self.is_filed[answer.lemma as usize], true) {
            return;
        }
        let Signature { attackers, not_defenders } = self.signatures[answer.lemma as usize];
        let length = LENGTHS.partition_point(|&least| least <= self.moves(answer)) - 1;
        let is_fixed = self.facts(answer.lemma).contains(&Fact::Allowed(answer.point));
        // The farther a stone lies from the centre, the fewer positions have it.
        let mut stones: Vec<u16> = attackers.iter().collect();
        stones.sort_by_key(|&stone| Reverse(self.distance_from_centre(stone)));
        for point in
            attackers.iter().filter(|&point| !is_fixed && point != answer.point).chain([answer.point])
        {
            let others = stones.iter().copied().filter(|&stone| stone != point).collect();
            self.indexes[length].add(Answer { point, ..answer }, others, not_defenders.with(point, true));
        }
    }

    /// Squared.
    fn distance_from_centre(&self, point: u16) -> u16 {
        let centre = self.size.center();
        let point = self.size.point(point.into()).expect("lemmas name points of the board");
        u16::from(point.x.abs_diff(centre.x)).pow(2) + u16::from(point.y.abs_diff(centre.y)).pow(2)
    }

    /// The filed answers of at most so many moves that have their stones and their room, in batches of growing length.
    pub(crate) fn candidates(
        &self,
        attackers: PointMask,
        defenders: PointMask,
        within: u32,
    ) -> impl Iterator<Item = Vec<Answer>> {
        self.indexes.iter().zip(LENGTHS).filter(move |&(_, least)| least <= within).map(move |(index, _)| {
            let mut answers = index.candidates(&attackers, &defenders);
            answers.retain(|&answer| self.moves(answer) <= within);
            answers
        })
    }

    /// The quickest known win for the attacker, who is to move. Of equal ones it is the oldest, which is the likeliest
    /// to be in the proof already. The look-up adds its work to `nodes`.
    pub(crate) fn find_answer(&self, current: &mut ProofPosition, nodes: &mut u64) -> Option<Answer> {
        self.candidates(current.own, current.other, current.moves_left.unwrap_or(u32::MAX)).find_map(
            |mut answers| {
                *nodes += answers.len() as u64 / CANDIDATES_PER_NODE;
                answers.sort_unstable_by_key(|&answer| (self.moves(answer), answer.lemma));
                answers.into_iter().find(|&answer| self.wins(answer, current))
            },
        )
    }

    /// Whether the single points are as an answer needs them. The limits on lines are not checked. The attacker
    /// is to move.
    pub(crate) fn has_room(&self, answer: Answer, current: &ProofPosition) -> bool {
        let (signature, mut own) = (&self.signatures[answer.lemma as usize], current.own);
        own.toggle(answer.point);
        current.is_empty(answer.point)
            && signature.attackers.is_subset(&own)
            && signature.not_defenders.is_disjoint(&current.other)
            && current.allows(answer.point)
    }

    /// Whether an answer wins for the attacker, who is to move.
    fn wins(&self, answer: Answer, current: &mut ProofPosition) -> bool {
        if !current.has_time_for(self.moves(answer)) || !self.has_room(answer, current) {
            return false;
        }
        current.add_to_counts(answer.point, 1);
        let wins = self.holds(answer.lemma, current);
        current.add_to_counts(answer.point, -1);
        wins
    }

    /// The quickest of some answers that wins, and the first of equal ones.
    pub(crate) fn quickest_win<'a>(
        &self,
        answers: impl IntoIterator<Item = &'a Answer>,
        current: &mut ProofPosition,
    ) -> Option<Answer> {
        let wins = answers.into_iter().copied().filter(|&answer| self.wins(answer, current));
        wins.min_by_key(|&answer| self.moves(answer))
    }

    /// The relevance zone of an answer that wins after a pass: the defender's legal moves after which it no longer
    /// does.
    pub(crate) fn relevance_zone(&self, answer: Answer, current: &ProofPosition) -> Vec<u16> {
        let mut points = self.zone_with_forbidden(answer, current);
        points.retain(|&point| current.allows(point));
        points
    }

    fn zone_with_forbidden(&self, answer: Answer, current: &ProofPosition) -> Vec<u16> {
        let condition = ExactCondition::of_answer(answer, &self.terms, &self.conditions);
        let groups = condition.limits().iter().zip(current.stone_counts.counts()).enumerate();
        let full = groups
            .filter(|(_, (limit, count))| limit == count)
            .map(|(group, _)| self.terms.groups().members(group));
        let mut points: Vec<u16> = full.flatten().copied().filter(|&point| current.is_empty(point)).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    /// The lemmas that some answers rest on, each after those it uses. The answers are renumbered to match.
    pub(crate) fn extract<'a>(&self, answers: impl IntoIterator<Item = &'a mut Answer>) -> ProofPart {
        let (mut part, mut indices) = (ProofPart::default(), vec![None; self.len()]);
        answers.into_iter().for_each(|answer| *answer = self.copy(*answer, &mut part, &mut indices));
        part
    }

    fn copy(&self, answer: Answer, part: &mut ProofPart, indices: &mut [Option<u32>]) -> Answer {
        let lemma = indices[answer.lemma as usize].unwrap_or_else(|| {
            let (lemma, facts) = &self.lemmas[answer.lemma as usize];
            let copy = renumbered(lemma, |next| self.copy(next, part, indices));
            part.part.lemmas.push(copy);
            part.facts.push(facts.clone());
            part.facts.len() as u32 - 1
        });
        indices[answer.lemma as usize] = Some(lemma);
        Answer { lemma, ..answer }
    }

    /// The inverse of [`LemmaStore::extract`], for a part that [`ProofPart::validate`] has passed. None if a fact does
    /// not follow.
    pub(crate) fn import<'a>(
        &mut self,
        part: &ProofPart,
        answers: impl IntoIterator<Item = &'a mut Answer>,
    ) -> Option<()> {
        let mut indices = Vec::new();
        for (lemma, facts) in part.part.lemmas.iter().zip(&part.facts) {
            let own = renumbered(lemma, |answer| {
                let own = Answer { lemma: indices[answer.lemma as usize], ..answer };
                self.file(own);
                own
            });
            indices.push(self.add((own, facts.clone()))?);
        }
        for answer in answers {
            answer.lemma = indices[answer.lemma as usize];
            self.file(*answer);
        }
        Some(())
    }
}

pub(crate) fn renumbered(lemma: &Lemma, mut renumber: impl FnMut(Answer) -> Answer) -> Lemma {
    let Lemma::Answers { otherwise, replies } = lemma else { return lemma.clone() };
    let otherwise = renumber(*otherwise);
    let replies = replies.iter().map(|reply| Reply { answer: renumber(reply.answer), ..*reply });
    Lemma::Answers { otherwise, replies: replies.collect() }
}
