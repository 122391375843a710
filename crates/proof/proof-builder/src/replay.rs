//! Proves a position by playing the moves that won in a similar one (Kawano's simulation). Where one of them no
//! longer wins, a short search mends the proof.

use narabe_proof::Answer;
use narabe_threats::Situation;

use crate::guide::{Hint, Source};
use crate::leaf_prover::LeafProver;

/// The nodes for a new win where a hint has failed.
const MENDING_NODES: u64 = 2000;
/// A replay is all or nothing. After this many nodes the search takes over, which can stop, and sees where it is hard.
const REPLAY_NODES: u64 = 300_000;

impl LeafProver {
    /// A win for the attacker, who is to move, if the hint leads to one.
    pub(crate) fn replay(&mut self, hint: Hint) -> Option<Answer> {
        self.replay_limit = self.nodes + REPLAY_NODES;
        self.follow(Some(hint))
    }

    /// One step of a replay. A known win or a VCF is preferred to the hint, since it takes fewer lemmas.
    pub(crate) fn follow(&mut self, hint: Option<Hint>) -> Option<Answer> {
        if let Some(known) = self.known_win() {
            return Some(known);
        }
        let attempt = (self.current.position.key(), hint);
        if self.nodes > self.replay_limit || self.failed_replays.contains(&attempt) {
            return None;
        }
        let found = self.search(0).or_else(|| {
            let hint = hint.filter(|&hint| self.is_playable(hint))?;
            self.attack(hint.point, Some(hint))
        });
        let found = found.or_else(|| self.search(MENDING_NODES));
        if found.is_none() && self.nodes <= self.replay_limit {
            self.failed_replays.insert(attempt);
        }
        found
    }

    /// Where the attacker has the hint's stone already, it goes on as after a pass.
    fn past_own_stones(&self, mut hint: Hint) -> Option<Hint> {
        while self.current.is_attackers(hint.point) {
            hint = self.answer_of(hint, None)?;
        }
        Some(hint)
    }

    /// Whether the attacker, who is to move, can play the hint without losing at once.
    pub(crate) fn is_playable(&self, hint: Hint) -> bool {
        let is_sensible = match self.current.position.situation() {
            Situation::Lost => false,
            Situation::MustBlock(blocks) => blocks.iter().any(|cell| cell == self.current.cell(hint.point)),
            _ => true,
        };
        is_sensible && self.current.is_empty(hint.point) && self.current.allows(hint.point)
    }

    /// The hint against a reply that the defender is about to make. A four that the lemma does not expect is
    /// blocked, and then the lemma is tried again.
    pub(crate) fn next_hint(&self, hint: Hint, reply: Option<u16>) -> Option<Hint> {
        let next = self.answer_of(hint, reply).and_then(|next| self.past_own_stones(next));
        match reply.and_then(|reply| self.current.block_of(reply)) {
            Some(block) if next.is_none_or(|next| next.point != block) => Some(Hint { point: block, ..hint }),
            _ => next,
        }
    }

    /// What the hint's lemma plays against a reply or a pass.
    fn answer_of(&self, hint: Hint, reply: Option<u16>) -> Option<Hint> {
        match hint.source {
            Source::Guide { part, view } => self.guide.answer_to(part, view, hint.lemma, reply),
            Source::Store => self.store.lemma(hint.lemma).answer_to(reply).map(Hint::from),
        }
    }
}
