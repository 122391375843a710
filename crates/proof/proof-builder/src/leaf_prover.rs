//! The lower level of the search: lets the solver find a win, and writes it down as lemmas.

use std::collections::HashSet;

use narabe_proof::{Answer, Lemma, Reply, StoneCounts};
use narabe_solver::{Goal, Prover, Vcf, VcfResult};
use narabe_threats::{Cell, Situation, Threat};

use crate::guide::{Guide, Hint};
use crate::lemma_store::LemmaStore;
use crate::proof_position::ProofPosition;

/// The nodes for checking whether a VCF wins.
const VCF_NODES: u64 = 150;
/// The nodes for a position inside a win that the prover has found. It mostly takes none.
const INNER_NODES: u64 = 100_000;
/// Answering a reply takes about as long as this many nodes of a search.
const STEP_NODES: u64 = 10;
/// How many of the latest killers are tried before any search.
const MAX_KILLERS: usize = 48;

pub(crate) struct LeafProver {
    pub current: ProofPosition,
    pub store: LemmaStore,
    pub nodes: u64,
    pub guide: Guide,
    /// A replay gives up once `nodes` passes this.
    pub replay_limit: u64,
    /// The keys of the positions in which a hint has led to no win.
    pub failed_replays: HashSet<(u64, Option<Hint>)>,
    prover: Prover,
    vcf: Vcf,
    /// The answers found so far in the lemmas that are being built. Like killer moves, they often win in
    /// sibling positions too.
    killers: Vec<Answer>,
}

impl LeafProver {
    pub(crate) fn new(current: ProofPosition, guide: Guide, table_bytes: usize) -> Self {
        Self {
            store: LemmaStore::new(&current),
            current,
            nodes: 0,
            guide,
            replay_limit: 0,
            failed_replays: HashSet::new(),
            prover: Prover::new(table_bytes),
            vcf: Vcf::default(),
            killers: Vec::new(),
        }
    }

    /// A five, or a win by a lemma of the store, for the attacker, who is to move.
    pub(crate) fn known_win(&mut self) -> Option<Answer> {
        let Self { current, store, .. } = self;
        let five = current.position.cells_with(current.attacker, Threat::Five).next();
        if let Some(five) = five {
            return self.five_on(five);
        }
        if let Some(killer) = store.quickest_win(self.killers.iter().rev().take(MAX_KILLERS), current) {
            return Some(killer);
        }
        store.find_answer(current, &mut self.nodes)
    }

    /// A new win for the attacker, who is to move, if about `budget` nodes find one. A VCF needs no budget.
    pub(crate) fn search(&mut self, budget: u64) -> Option<Answer> {
        self.search_with(budget, false)
    }

    fn search_with(&mut self, budget: u64, is_inner: bool) -> Option<Answer> {
        let cell = self.winning_move(budget, is_inner)?;
        let point = Some(self.current.point(cell)).filter(|&point| self.current.allows(point))?;
        self.attack(point, None)
    }

    /// Plays a move that is no five, and answers all replies: by the hint's lemma, or else by the solver.
    pub(crate) fn attack(&mut self, point: u16, hint: Option<Hint>) -> Option<Answer> {
        if !self.current.has_time_for(2) {
            return None;
        }
        self.current.play(Some(point));
        let lemma = self.answer_all(point, hint);
        self.current.undo(Some(point));
        Some(Answer { point, lemma: lemma? }).inspect(|&answer| self.store.file(answer))
    }

    fn five_on(&mut self, cell: Cell) -> Option<Answer> {
        let Self { current, store, .. } = self;
        let (point, terms) = (current.point(cell), current.terms.clone());
        // Another line through the point may have four stones too, and make an overline.
        terms.groups().through(point).iter().find_map(|&line| {
            let has_four = current.stone_counts.counts()[line] == 4 * StoneCounts::ATTACKER;
            has_four.then(|| store.add_five(point, line, current))?
        })
    }

    fn winning_move(&mut self, budget: u64, is_inner: bool) -> Option<Cell> {
        let within = self.current.moves_left.map(|moves| (2 * moves).saturating_sub(1));
        let (position, attacker) = (&mut self.current.position, self.current.attacker);
        let double_three = match position.situation() {
            Situation::Lost => return None,
            Situation::MustBlock(blocks) if is_inner => return blocks.iter().next(),
            Situation::Wins(3) => {
                return position.cells_with(attacker, Threat::OpenFour).find(|&cell| position.allows(cell));
            }
            _ => position.winning_double_threes().next(),
        };
        // A VCF is preferred, since fours leave the defender the fewest replies that matter.
        if let VcfResult::Win { first, plies } = self.vcf.shortest(position, VCF_NODES, &mut self.nodes)
            && within.is_none_or(|most| plies <= most)
        {
            return Some(first);
        }
        double_three.or_else(|| self.prover.winning_move(position).filter(|_| within.is_none())).or_else(
            || {
                let goal = Goal { attacker, within };
                (budget > 0).then(|| self.prover.prove(position, goal, budget, &mut self.nodes))?.plies()?;
                self.prover.winning_move(position)
            },
        )
    }

    /// The lemma for a defender who is to move, after the attacker's move on the point.
    fn answer_all(&mut self, point: u16, hint: Option<Hint>) -> Option<u32> {
        let outer = self.killers.len();
        let lemma = self.answer_to(None, hint).and_then(|otherwise| {
            let mut relevance_zone = self.store.relevance_zone(otherwise, &self.current);
            // The defender's fours come last: after a four and its block, the answers to the other replies
            // often win again.
            let fours = *self.current.position.fours(self.current.attacker.opponent());
            relevance_zone.sort_by_key(|&point| fours.contains(self.current.cell(point)));
            let replies = relevance_zone
                .into_iter()
                .map(|point| Some(Reply { point, answer: self.answer_to(Some(point), hint)? }));
            let mut replies: Box<[Reply]> = replies.collect::<Option<_>>()?;
            replies.sort_by_key(|reply| reply.point);
            let lemma =
                self.store.add_answers(Lemma::Answers { otherwise, replies }, point, &self.current)?;
            self.store.holds(lemma, &self.current).then_some(lemma)
        });
        self.killers.truncate(outer);
        lemma
    }

    fn answer_to(&mut self, reply: Option<u16>, hint: Option<Hint>) -> Option<Answer> {
        self.nodes += STEP_NODES;
        let next = hint.map(|hint| self.next_hint(hint, reply));
        self.current.play(reply);
        let answer = match next {
            Some(next) => self.follow(next),
            None => self.known_win().or_else(|| self.search_with(INNER_NODES, true)),
        };
        self.current.undo(reply);
        self.killers.extend(answer);
        answer
    }
}
