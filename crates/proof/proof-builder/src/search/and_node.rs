//! AND nodes, where the defender moves. The pass is answered first, and then each move in the relevance zone of
//! that answer.

use narabe_net::{Evaluator, InstructionSet, Network, POLICY_SCALE};
use narabe_proof::{Answer, Lemma, Reply};
use narabe_threats::{CellSet, Threat};

use super::Search;
use crate::guide::Hint;
use crate::leaf_prover::LeafProver;
use crate::tree::{AndNode, ReplyEdge};

/// Until the pass is answered, the node's proof number is this many times that of the pass.
const NULL_MOVE_FACTOR: f32 = 30.0;
/// The proof number of a reply to which the policy gives no chance.
const MIN_REPLY_PN: f32 = 1000.0;

impl Search {
    /// The hardest reply is searched first, so that a bad attacking move is given up early.
    pub(super) fn search_and_node(
        &mut self,
        node: &mut AndNode,
        threshold: f32,
        twin: Option<Hint>,
    ) -> Option<u32> {
        let current = &self.leaves.current;
        if node.replies.is_empty() {
            if current.position.count(current.attacker.opponent(), Threat::Five) > 0 {
                node.pn = f32::INFINITY;
                return None;
            }
            node.replies.push(ReplyEdge::new(None, 0.0));
        }
        if node.replies[0].answer.is_none() {
            let hint = twin.and_then(|twin| self.leaves.next_hint(twin, None));
            self.answer(&mut node.replies[0], threshold / NULL_MOVE_FACTOR, &[], hint);
            let Some(otherwise) = node.replies[0].answer else {
                // The extra 1 keeps rounding from leaving the proof number within the threshold.
                node.pn = node.pn.max(node.replies[0].node.pn * (NULL_MOVE_FACTOR + 1.0));
                return None;
            };
            node.replies.extend(self.relevance_zone(otherwise, node.pn));
        }
        loop {
            let Some((at, most)) = node.hardest_reply().map(|at| (at, node.replies[at].node.pn)) else {
                let lemma = self.lemma_so_far(node, node.point);
                let Some(lemma) = lemma.filter(|&lemma| self.leaves.store.holds(lemma, &self.leaves.current))
                else {
                    node.pn = f32::INFINITY;
                    return None;
                };
                self.leaves.store.file(Answer { point: node.point, lemma });
                return Some(lemma);
            };
            node.pn = node.replies.iter().map(|edge| edge.node.pn).sum();
            if node.pn > threshold || node.pn.is_infinite() || self.must_stop() {
                return None;
            }
            let killers = self.killers(node, node.replies[at].point);
            let hint = twin.and_then(|twin| self.leaves.next_hint(twin, node.replies[at].point));
            self.answer(&mut node.replies[at], (threshold - (node.pn - most)).max(most), &killers, hint);
        }
    }

    /// The moves that need an answer of their own. The policy shares the node's proof number out among them.
    fn relevance_zone(&self, otherwise: Answer, pn: f32) -> Vec<ReplyEdge> {
        let LeafProver { store, current, .. } = &self.leaves;
        let cells: CellSet =
            store.relevance_zone(otherwise, current).into_iter().map(|point| current.cell(point)).collect();
        let mut evaluator = Evaluator::new(
            Network::shipped(current.position.rule()),
            InstructionSet::Fastest,
            &current.position,
        );
        let mut odds = Vec::new();
        evaluator.policy(&current.position, &cells, |cell, score| {
            odds.push((cell, (f64::from(score) / f64::from(POLICY_SCALE)).clamp(-50.0, 50.0).exp()));
        });
        let (total, fours) = (
            odds.iter().map(|(_, odds)| odds).sum::<f64>(),
            current.position.fours(current.position.to_move()),
        );
        // A four mostly only delays the loss, and is quickly answered once the other moves are.
        let guess =
            |cell, odds| if fours.contains(cell) { 1.0 } else { MIN_REPLY_PN + pn * (odds / total) as f32 };
        odds.into_iter()
            .map(|(cell, odds)| ReplyEdge::new(Some(current.point(cell)), guess(cell, odds)))
            .collect()
    }

    /// Answers that may win against a reply, or nearly win, the likeliest first.
    fn killers(&mut self, node: &AndNode, reply: Option<u16>) -> Vec<Answer> {
        let block = reply.and_then(|reply| self.leaves.current.block_of(reply));
        let as_before = block
            .filter(|_| self.leaves.current.has_time_for(1))
            .and_then(|block| self.as_before(node, reply, block));
        as_before.into_iter().chain(node.replies.iter().filter_map(|edge| edge.answer)).collect()
    }

    /// Blocks a four, and goes on as if neither stone had been played.
    fn as_before(&mut self, node: &AndNode, four: Option<u16>, block: u16) -> Option<Answer> {
        self.leaves.current.play(four);
        self.leaves.current.play(Some(block));
        let lemma = self.lemma_so_far(node, block);
        self.leaves.current.undo(Some(block));
        self.leaves.current.undo(four);
        Some(Answer { point: block, lemma: lemma? })
    }

    /// The lemma of the node's answers, for the position after the attacker's move on the point.
    fn lemma_so_far(&mut self, node: &AndNode, point: u16) -> Option<u32> {
        let replies =
            node.replies.iter().filter_map(|edge| Some(Reply { point: edge.point?, answer: edge.answer? }));
        let lemma = Lemma::Answers { otherwise: node.replies.first()?.answer?, replies: replies.collect() };
        self.leaves.store.add_answers(lemma, point, &self.leaves.current)
    }
}
