//! One thread's search, for one first reply after another.

use std::sync::Arc;

use narabe_proof::{Answer, Proof, Reply, Terms, Theorem};
use narabe_rules::{Opening, Point, Size};

use crate::BuildError;
use crate::checkpoint::Checkpoint;
use crate::error::reply_name;
use crate::guide::{Guide, Hint, Source};
use crate::leaf_prover::LeafProver;
use crate::lemma_store::LemmaStore;
use crate::proof_position::ProofPosition;
use crate::search::Search;
use crate::shrink::shrink;
use crate::tree::ReplyEdge;

/// The engine's table and the prover's each take this share of the memory.
const TABLE_SHARE: usize = 16;
/// Lemmas may take this share. The rest is for the tables, and for the copies that saving makes.
const STORE_SHARE: f64 = 0.65;

pub(crate) struct Worker<'a> {
    theorem: &'a Theorem,
    answers: &'a [Point],
    search: Search,
    store_bytes: usize,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(
        theorem: &'a Theorem,
        guide: Guide,
        within: Option<u32>,
        answers: &'a [Point],
        memory_bytes: usize,
    ) -> Result<Self, BuildError> {
        let (start, attacker) = (theorem.start()?, theorem.claim.attacker);
        let (terms, table_bytes) =
            (Arc::new(Terms::new(theorem.rule, attacker, start.size())), memory_bytes / TABLE_SHARE);
        let mut current = ProofPosition::new(terms, theorem.rule, &start, attacker);
        current.moves_left = within.map(|moves| moves.saturating_sub(theorem.claim.first.is_some().into()));
        let search = Search::new(LeafProver::new(current, guide, table_bytes), table_bytes);
        Ok(Self { theorem, answers, search, store_bytes: (memory_bytes as f64 * STORE_SHARE) as usize })
    }

    fn size(&self) -> Size {
        self.theorem.claim.board.size()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.leaves.nodes
    }

    pub(crate) fn begin(&self, reply: Option<Point>) -> ReplyEdge {
        ReplyEdge::new(reply.map(|point| self.size().index(point) as u16), 1.0)
    }

    /// A search is also saved when it has just run out of memory, so a little more than that fits.
    pub(crate) fn has_room_for(&self, checkpoint: &Checkpoint) -> bool {
        checkpoint.part.part.lemmas.len() * self.search.leaves.store.bytes_per_lemma()
            <= self.store_bytes / 4 * 5
    }

    /// None if a lemma states a fact that does not follow, which only a damaged checkpoint's can.
    pub(crate) fn resume(&mut self, Checkpoint { mut root, part }: Checkpoint) -> Option<ReplyEdge> {
        self.search.leaves.store.import(&part, root.answers())?;
        Some(root)
    }

    pub(crate) fn save(&self, root: &ReplyEdge) -> Checkpoint {
        let mut root = root.clone();
        let part = self.search.leaves.store.extract(root.answers());
        Checkpoint { root, part }
    }

    /// Searches for about so many nodes.
    pub(crate) fn work(&mut self, root: &mut ReplyEdge, nodes: u64) {
        self.search.node_limit = self.nodes() + nodes;
        let stones = self.search.leaves.current.position.stones().len() + usize::from(root.point.is_some());
        let allowed = self.allowed_answers(root.point);
        let hint = self.search.leaves.guide.first_hint(root.point, allowed.as_deref());
        self.search.leaves.current.first_answers = allowed.map(|points| (stones, points));
        self.search.answer(root, f32::MAX, &[], hint);
    }

    /// Exchanges the answer to a first reply for one with a smaller proof.
    pub(crate) fn shrink(&mut self, reply: Option<u16>, answer: Answer) -> Answer {
        let LeafProver { store, current, .. } = &mut self.search.leaves;
        current.play(reply);
        let answer = shrink(store, answer, current);
        current.undo(reply);
        answer
    }

    /// Lets a finished part guide the search for later replies.
    pub(crate) fn learn(&mut self, part: &Proof) -> Result<(), BuildError> {
        self.search.leaves.guide.add(part)
    }

    /// Replaces the lemmas with those of the best guide for a reply. Most of them hold as they are.
    pub(crate) fn prepare_for(&mut self, reply: Option<Point>) {
        self.forget_lemmas();
        // Every move would have to be stated to be allowed.
        if self.theorem.rule.restricts(self.theorem.claim.attacker) {
            return;
        }
        let reply = self.begin(reply).point;
        let hint = self.search.leaves.guide.first_hint(reply, self.allowed_answers(reply).as_deref());
        let LeafProver { store, current, guide, .. } = &mut self.search.leaves;
        if let Some(Hint { source: Source::Guide { part, view }, .. }) = hint {
            let part = guide.lemmas_on_board(part, view, current.terms.groups());
            // Without them the search still has the guide's moves.
            if part.facts.len() * store.bytes_per_lemma() <= self.store_bytes / 2 {
                store.import(&part, []).expect("these lemmas state no facts");
            }
        }
    }

    fn forget_lemmas(&mut self) {
        self.search.leaves.store = LemmaStore::new(&self.search.leaves.current);
        self.search.leaves.failed_replays.clear();
    }

    /// Where a first reply may be answered, if the opening or the caller limits that.
    fn allowed_answers(&self, reply: Option<u16>) -> Option<Vec<Point>> {
        let reply = reply.and_then(|point| self.size().point(point.into()));
        let is_allowed = |point: &Point| {
            (self.answers.is_empty() || self.answers.contains(point))
                && reply.is_none_or(|reply| self.theorem.check_opening(&[reply, *point]).is_ok())
        };
        let is_limited = self.theorem.opening != Opening::Free || !self.answers.is_empty();
        is_limited.then(|| self.size().points().filter(is_allowed).collect())
    }

    /// Once the lemmas fill their memory, drops those that the tree does not use.
    pub(crate) fn make_room(&mut self, root: &mut ReplyEdge, reply: Option<Point>) -> Result<(), BuildError> {
        if self.search.leaves.store.bytes() > self.store_bytes {
            let checkpoint = self.save(root);
            self.forget_lemmas();
            *root = self.resume(checkpoint).expect("the store has taken these lemmas before");
            if self.search.leaves.store.bytes() > self.store_bytes / 10 * 9 {
                return Err(BuildError::OutOfMemory(reply_name(reply, self.size())));
            }
        }
        Ok(())
    }

    /// The proof for some answered replies, which the checker has passed.
    pub(crate) fn certify(&self, answers: &[(Option<Point>, Answer)]) -> Result<Proof, BuildError> {
        let mut answers = answers.to_vec();
        let mut part = self.search.leaves.store.extract(answers.iter_mut().map(|(_, answer)| answer));
        for (reply, answer) in answers {
            match reply {
                Some(point) => {
                    part.part.replies.push(Reply { point: self.size().index(point) as u16, answer })
                }
                None => part.pass = Some(answer),
            }
        }
        let proof = Proof { theorem: self.theorem.clone(), parts: vec![part] };
        proof.check()?;
        Ok(proof)
    }
}
