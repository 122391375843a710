//! The attacker's moves, and how promising each is.
//!
//! The policy alone is a poor guide, since it learned from games, where a hidden attack is rare. So its
//! influence is damped, and no move near the stones is left out.
//!
//! Each move gets a *logit*: the logarithm of its chance to win, plus a constant. A softmax over the logits
//! gives the edge weights.

use narabe_threats::{CellSet, Shape};

use super::estimates::{exp, ln};
use super::{Child, Query, Search};

/// How far from the stones moves are looked for. A stone three points from a pair still makes a closed three.
const CANDIDATE_RANGE: usize = 3;
/// The logit falls one for one with the policy's negative log probability at first, and ever more slowly beyond
/// this.
const POLICY_TRUST_LIMIT: f32 = 3.5;
/// Added to the logit of a threat along a line through the attacker's last move.
const FOLLOW_UP_BONUS: f32 = 1.0;
/// Taken off the logit of any other move just after a four. A four that is not followed up could mostly have
/// waited.
const UNRELATED_MOVE_PENALTY: f32 = 1.4;
/// The most that a logit gains because the move has won elsewhere in the search.
const HISTORY_BONUS: f32 = 1.4;
/// The edge weight is one over the move's chance to win, to this power.
const EDGE_WEIGHT_POWER: f32 = 0.34;
/// Factors for the initial proof number of a move that makes no three or four, by its number of connected
/// lines. The fewer it has, the more rarely it threatens a VCF.
const QUIET_FACTORS: [f32; 3] = [70.0, 11.0, 3.8];
/// Most of the board's moves have no connected line. They are deferred until the threshold is this many times
/// the node's initial proof number.
const UNCONNECTED_MOVE_DELAY: f32 = 300.0;

/// How many of a move's lines it makes an open two or better on.
fn connected_lines(shapes: [Shape; 4]) -> usize {
    shapes.iter().filter(|&&shape| shape >= Shape::OpenTwo).count()
}

fn quiet_factor(shapes: [Shape; 4]) -> f32 {
    let is_forcing = shapes.iter().any(|&shape| shape >= Shape::BrokenThree);
    if is_forcing { 1.0 } else { QUIET_FACTORS[connected_lines(shapes).min(2)] }
}

impl Search<'_> {
    /// Puts the attacker's moves on the stack. Returns the proof number of the deferred ones, which is infinite
    /// if there are none.
    pub(super) fn push_attacks(&mut self, query: Query, initial_pn: f32) -> f32 {
        let unconnected_pn =
            if self.tries_quiet_moves { UNCONNECTED_MOVE_DELAY * initial_pn } else { f32::INFINITY };
        let (moves, deferred_pn) = match self.position.defences() {
            Some((defences, _)) => (defences, f32::INFINITY),
            None if unconnected_pn <= query.threshold => {
                (self.position.near_stones(CANDIDATE_RANGE), f32::INFINITY)
            }
            None => (self.connected_moves(), unconnected_pn),
        };
        let start = self.children.len();
        self.push_by_policy(&moves.iter().filter(|&cell| self.position.allows(cell)).collect());
        let unrelated_penalty = if query.is_after_four { UNRELATED_MOVE_PENALTY } else { 0.0 };
        let (follow_ups, mut total) = (self.follow_ups(), 0.0);
        for at in start..self.children.len() {
            let Child { cell, edge_weight: neg_log_prior, .. } = self.children[at];
            let by_policy = -POLICY_TRUST_LIMIT * ln(1.0 + neg_log_prior / POLICY_TRUST_LIMIT);
            let by_line = if follow_ups.contains(cell) { FOLLOW_UP_BONUS } else { -unrelated_penalty };
            let by_history = -HISTORY_BONUS / (1.0 + self.history.wins(cell, self.attacker) as f32);
            let logit = by_policy + by_line + by_history;
            let factor = quiet_factor(self.position.grid().shapes(cell, self.attacker));
            total += exp(logit) / factor;
            self.children[at] = Child { edge_weight: logit, ..self.child(cell, query, factor * initial_pn) };
        }
        let log_total = ln(total);
        for child in &mut self.children[start..] {
            child.edge_weight = exp(EDGE_WEIGHT_POWER * (log_total - child.edge_weight).max(0.0));
        }
        deferred_pn
    }

    fn connected_moves(&self) -> CellSet {
        let is_connected = |&cell: &_| connected_lines(self.position.grid().shapes(cell, self.attacker)) > 0;
        self.position.near_stones(CANDIDATE_RANGE).iter().filter(is_connected).collect()
    }

    /// The moves that make at least a closed three with the attacker's last one.
    fn follow_ups(&self) -> CellSet {
        let grid = self.position.grid();
        let last = self.position.moves().iter().rfind(|&&(_, stone)| stone == self.attacker);
        let Some(&(last, _)) = last else { return CellSet::default() };
        (0..4)
            .flat_map(|direction| grid.neighbours(last, direction))
            .filter(|next| grid.shape_table().shape(next.window, self.attacker) >= Shape::Three)
            .map(|next| next.cell)
            .collect()
    }
}
