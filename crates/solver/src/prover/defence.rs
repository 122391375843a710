//! Positions in which the defender moves: every reply has to lose.

use narabe_threats::{Cell, CellSet, Situation};

use super::cost::exp;
use super::{Child, Search, Standing, Task};
use crate::{chained_vcf, defences_to_fours};

/// The least that a reply is guessed to cost: one to a threat, and one to a quiet move.
const DEFENCE_COST: f32 = 0.5;
const FREE_REPLY_COST: f32 = 2.0;
/// What all replies to a quiet move cost, for each unit that a pass does. About the points of a board.
const WIDTH: f32 = 200.0;

impl Search<'_> {
    pub(super) fn defend(&mut self, situation: Situation, task: Task, is_new: bool) -> Standing {
        let start = self.children.len();
        let standing = match situation {
            Situation::MustBlock(blocks) => {
                for cell in blocks.iter() {
                    let standing = self.recall_after(cell, task, 1.0);
                    self.children.push(Child { cell, markup: 1.0, standing });
                }
                self.follow_dearest(start, task, 2, false)
            }
            _ if is_new && chained_vcf(&mut self.position, &mut self.nodes).is_some() => Standing::GIVEN_UP,
            _ => self.defend_freely(task, is_new),
        };
        self.children.truncate(start);
        standing
    }

    /// Against a threat: the replies that could matter, and the plies within which all others lose.
    pub(super) fn defences(&mut self, task: Task) -> Option<(CellSet, u32)> {
        let by_counts = self.position.defences().map(|(replies, plies)| (replies, plies.into()));
        by_counts
            .or_else(|| defences_to_fours(&mut self.position, &mut self.nodes))
            .filter(|&(_, plies)| task.accepts(plies))
    }

    fn defend_freely(&mut self, task: Task, is_new: bool) -> Standing {
        let guess = self.first_guess();
        if is_new && guess > task.most_cost {
            return Standing::Open(guess);
        }
        let (replies, plies, is_wide) = match self.defences(task) {
            Some((replies, plies)) => (replies, plies, false),
            None if !self.tries_quiet_moves => return Standing::GIVEN_UP,
            // With no threat in sight every reply counts, and that is only worth trying if a pass loses.
            None => match self.visit_after_pass(task.child(task.most_cost / WIDTH)) {
                Standing::Won(plies) => (*self.position.empty(), plies + 1, true),
                // A little more, so that rounding cannot leave the cost within its limit.
                Standing::Open(cost) => return Standing::Open(cost * (WIDTH + 1.0)),
            },
        };
        let start = self.children.len();
        self.push_replies(&replies, task, guess, if is_wide { FREE_REPLY_COST } else { DEFENCE_COST });
        self.follow_dearest(start, task, plies, is_wide)
    }

    pub(super) fn visit_after_pass(&mut self, task: Task) -> Standing {
        self.position.pass();
        let standing = self.visit(task);
        self.position.pass();
        standing
    }

    fn push_replies(&mut self, replies: &CellSet, task: Task, guess: f32, least_cost: f32) {
        let start = self.children.len();
        self.push_by_policy(&replies.iter().filter(|&cell| self.position.allows(cell)).collect());
        for at in start..self.children.len() {
            let Child { cell, markup: surprise, .. } = self.children[at];
            let standing = self.recall_after(cell, task, least_cost + guess * exp(-surprise));
            self.children[at] = Child { cell, markup: 1.0, standing };
        }
    }

    /// The likeliest way out is tried first. `plies` is how long the replies last that are not on the stack.
    fn follow_dearest(&mut self, start: usize, task: Task, plies: u32, is_wide: bool) -> Standing {
        loop {
            let (mut dearest, mut most, mut total) = (start, 0.0, 0.0);
            for (at, child) in self.children.iter().enumerate().skip(start) {
                let cost = child.standing.cost();
                total += cost;
                if cost > most {
                    (dearest, most) = (at, cost);
                }
            }
            if total == 0.0 {
                let replies = self.children[start..].iter().filter_map(|child| child.standing.plies());
                return Standing::Won(replies.fold(plies, |longest, plies| longest.max(plies + 1)));
            }
            if total > task.most_cost || self.is_spent() {
                return Standing::Open(total);
            }
            let cell = self.children[dearest].cell;
            let child = task.child((task.most_cost - (total - most)).max(most));
            let twin = self.twin_after(cell, is_wide).unwrap_or(task.twin);
            self.children[dearest].standing = self.visit_after(cell, Task { twin, ..child });
        }
    }

    /// Most fours only put the end off, and most replies to a quiet move are as good as a pass. The proof without
    /// those stones then mostly holds with them.
    fn twin_after(&self, reply: Cell, is_wide: bool) -> Option<u64> {
        let defender = self.attacker.opponent();
        let is_four = self.position.fours(defender).contains(reply);
        match is_four.then(|| self.position.grid().five_point(reply, defender)).flatten() {
            Some(block) => Some(reply.key(defender) ^ block.key(self.attacker)),
            None => is_wide.then(|| reply.key(defender)),
        }
    }
}
