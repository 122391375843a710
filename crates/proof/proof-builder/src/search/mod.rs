//! The upper level of a two-level proof-number search, whose leaves are the solver's wins. A position's proof number (`pn`)
//! is an estimate of the nodes that its proof takes. Proof numbers only steer the search: a position is proved
//! by a lemma.

mod and_node;
mod or_node;

use narabe_engine::Engine;
use narabe_proof::Answer;

use crate::guide::Hint;
use crate::leaf_prover::LeafProver;
use crate::tree::{OrNode, ReplyEdge};

/// The engine trusts its policy less than in a game, since the shortest win often starts with an unlikely move.
const WIDER_SEARCH: [(&str, i32); 3] = [("lmr_policy", 45), ("policy_pruning_base", 250), ("lmp_base", 5)];

pub(crate) struct Search {
    pub leaves: LeafProver,
    engine: Engine,
    /// The nodes of the long searches that only chose a move.
    choosing_nodes: u64,
    /// The search returns once `leaves.nodes`, which counts the engine's nodes too, reaches this.
    pub node_limit: u64,
}

impl Search {
    pub(crate) fn new(leaves: LeafProver, table_bytes: usize) -> Self {
        let mut engine = Engine::new(table_bytes);
        for (name, value) in WIDER_SEARCH {
            engine.set_parameter(name, value).expect("the engine has these parameters");
        }
        Self { leaves, engine, choosing_nodes: 0, node_limit: 0 }
    }

    /// The work on a position earns it longer searches for a move. If those counted as work in turn, their cost would
    /// compound along a line.
    fn work(&self) -> u64 {
        self.leaves.nodes - self.choosing_nodes
    }

    /// Searches a move of the defender's until it has an answer, or its proof number is above the threshold.
    /// The killers are answers from similar positions, and the hint is what the twin of the position before played.
    pub(crate) fn answer(
        &mut self,
        edge: &mut ReplyEdge,
        threshold: f32,
        killers: &[Answer],
        hint: Option<Hint>,
    ) {
        self.leaves.current.play(edge.point);
        let LeafProver { store, current, .. } = &mut self.leaves;
        let known = store.quickest_win(killers, current).or_else(|| self.leaves.known_win());
        edge.answer = known.or_else(|| {
            let LeafProver { store, current, .. } = &self.leaves;
            let hint = hint.filter(|&hint| self.leaves.is_playable(hint));
            let has_room = |&hint @ Hint { point, lemma, .. }: &Hint| {
                hint.is_from_guide() || store.has_room(Answer { point, lemma }, current)
            };
            let twin = hint.into_iter().chain(killers.iter().map(|&killer| killer.into())).find(has_room);
            self.search_or_node(&mut edge.node, threshold, twin)
        });
        if edge.answer.is_some() {
            edge.node = OrNode::default();
        }
        self.leaves.current.undo(edge.point);
    }

    fn must_stop(&self) -> bool {
        self.leaves.nodes >= self.node_limit
    }
}
