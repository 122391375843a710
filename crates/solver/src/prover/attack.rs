//! Positions in which the attacker moves: one winning move is enough.

use narabe_threats::{Cell, CellSet, Situation, Threat};

use super::cost::exp;
use super::table::Entry;
use super::{Child, Search, Standing, Task};
use crate::chained_vcf;

/// How far from the stones the attacker's moves are looked for.
const SIGHT: usize = 2;
/// A move that makes no threat is left out if the policy finds it more surprising than this.
const MOST_SURPRISE: f32 = 6.5;
/// How much dearer such a move is guessed to be.
const QUIET_FACTOR: f32 = 3.0;
/// A move's cost is divided by its chance to be best, to this power.
const MARKUP_POWER: f32 = 0.45;
/// A move is followed until it costs this many times the next one, which saves going back and forth.
const PATIENCE: f32 = 2.0;
/// The cost up to which the twin's move is tried before all others.
const TWIN_COST: f32 = 30.0;

fn won_by(cell: Cell, plies_after: u32) -> Entry {
    Entry { standing: Standing::Won(plies_after + 1), best: Some(cell) }
}

impl Search<'_> {
    pub(super) fn attack(&mut self, situation: Situation, task: Task, is_new: bool) -> Entry {
        let start = self.children.len();
        if let Situation::MustBlock(blocks) = situation {
            for cell in blocks.iter() {
                let standing = self.recall_after(cell, task, 1.0);
                self.children.push(Child { cell, markup: 1.0, standing });
            }
        } else {
            if let Some(won) = is_new.then(|| self.quick_win(task)).flatten() {
                return won;
            }
            let guess = self.first_guess();
            if is_new && guess > task.most_cost {
                return Entry { standing: Standing::Open(guess), best: None };
            }
            self.push_attacks(task, guess);
        }
        let entry = self.follow_cheapest(start, task);
        self.children.truncate(start);
        entry
    }

    /// A win by fours, or by the move that won in the twin position.
    fn quick_win(&mut self, task: Task) -> Option<Entry> {
        let by_fours = chained_vcf(&mut self.position, &mut self.nodes);
        if let Some(win) = by_fours.filter(|win| task.accepts(win.plies)) {
            return Some(won_by(win.first, win.plies - 1));
        }
        let twin = self.table.probe(self.key_for_attacker(self.position.key() ^ task.twin))?;
        let cell =
            twin.best.filter(|&cell| self.position.grid().is_empty(cell) && self.position.allows(cell))?;
        Some(won_by(cell, self.visit_after(cell, task.child(TWIN_COST)).plies()?))
    }

    fn candidates(&self) -> CellSet {
        match self.position.defences() {
            Some((defences, _)) => defences,
            None => self.position.near_stones(SIGHT) | *self.position.fours(self.attacker),
        }
    }

    fn push_attacks(&mut self, task: Task, guess: f32) {
        let start = self.children.len();
        self.push_by_policy(&self.candidates());
        let mut kept = start;
        for at in start..self.children.len() {
            let Child { cell, markup: surprise, .. } = self.children[at];
            let is_threat = self.position.grid().threat(cell, self.attacker) != Threat::None;
            if (is_threat || surprise < MOST_SURPRISE) && self.position.allows(cell) {
                let standing =
                    self.recall_after(cell, task, if is_threat { guess } else { QUIET_FACTOR * guess });
                self.children[kept] = Child { cell, markup: exp(MARKUP_POWER * surprise), standing };
                kept += 1;
            }
        }
        self.children.truncate(kept);
    }

    fn follow_cheapest(&mut self, start: usize, task: Task) -> Entry {
        loop {
            let wins =
                self.children[start..].iter().filter_map(|child| Some((child.standing.plies()?, child.cell)));
            if let Some((plies, cell)) = wins.min() {
                return won_by(cell, plies);
            }
            let (mut cheapest, mut least, mut second) = (start, f32::INFINITY, f32::INFINITY);
            for (at, child) in self.children.iter().enumerate().skip(start) {
                let cost = child.markup * child.standing.cost();
                second = second.min(cost.max(least));
                if cost < least {
                    (cheapest, least) = (at, cost);
                }
            }
            if least > task.most_cost || self.is_spent() {
                return Entry { standing: Standing::Open(least), best: None };
            }
            let Child { cell, markup, standing } = self.children[cheapest];
            // The child's own cost is the floor, or rounding could send the search in and out for ever.
            let most_cost = (task.most_cost.min(PATIENCE * second) / markup).max(standing.cost());
            self.children[cheapest].standing = self.visit_after(cell, task.child(most_cost));
        }
    }
}
