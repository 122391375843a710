//! The proof-number search above the wins by threats. The engine chooses the attacker's moves, and its scores give
//! the costs. Costs only steer: what is proved is a lemma.

use narabe_engine::{Engine, Report, Request, Score, Stopwatch};
use narabe_net::{Evaluator, InstructionSet, Network, POLICY_SCALE};
use narabe_proof::{Answer, Lemma, Reply};
use narabe_rules::{Point, Rule};
use narabe_threats::{CellSet, Threat};

use crate::closer::Closer;
use crate::tree::{Attack, Branch, Defence};

pub(crate) struct Search {
    pub closer: Closer,
    engine: Engine,
    /// The search returns once the closer has counted so many nodes.
    pub node_limit: u64,
}

impl Search {
    pub(crate) fn new(closer: Closer, table_bytes: usize) -> Self {
        Self { closer, engine: Engine::new(table_bytes), node_limit: 0 }
    }

    /// Works on a move of the defender's until it is answered or costs more than `bound`. The hints are answers
    /// from like positions.
    pub(crate) fn answer(&mut self, branch: &mut Branch, bound: f32, hints: &[Answer]) {
        self.closer.scene.play(branch.point);
        let Closer { library, scene, .. } = &mut self.closer;
        let known = hints.iter().copied().filter(|&hint| library.wins(hint, scene)).min_by_key(|&hint| library.moves(hint));
        let model = hints.iter().copied().find(|&hint| library.has_room(hint, scene));
        branch.answer = known.or_else(|| self.attack(&mut branch.attack, bound, model));
        if branch.answer.is_some() {
            branch.attack = Attack::default();
        }
        self.closer.scene.undo(branch.point);
    }

    /// `model` is an answer whose points are free here, so that it may need only a few more replies.
    fn attack(&mut self, node: &mut Attack, bound: f32, model: Option<Answer>) -> Option<Answer> {
        if node.thought == 0 {
            let known = self.closer.library.find_answer(&mut self.closer.scene);
            if let Some(answer) = known.or_else(|| self.closer.close(knob!("CLOSE0", 2000.0) as u64)) {
                return Some(answer);
            }
            self.think(node, knob!("THINK0", 3000.0) as u64);
            if let Some(model) = model {
                let cost = node.untried * knob!("MODEL", 0.1);
                node.tries.retain(|defence| defence.point != model.point);
                node.tries.insert(0, Defence { point: model.point, cost, branches: Vec::new() });
            }
        }
        loop {
            let patience = knob!("PATIENCE", 4.0);
            node.tries.get_mut(1..).into_iter().for_each(|others| others.sort_by(|a, b| a.cost.total_cmp(&b.cost)));
            let cost_of = |at: usize| node.tries.get(at).map_or(f32::INFINITY, |defence| defence.cost);
            let (current, second) = (cost_of(0), cost_of(1));
            let limit = patience * second.min(node.untried);
            node.cost = current.min(limit);
            if node.cost > bound || node.cost.is_infinite() || self.is_spent() {
                return None;
            }
            let is_modelled = model.zip(node.tries.first()).is_some_and(|(model, defence)| model.point == defence.point);
            let due = (node.cost * knob!("SHARE", 0.1)).min(knob!("FREE", 1e5) + knob!("WSHARE", 0.3) * node.work as f32).min(knob!("MOST", 3e7)) as u64;
            if due > 3 * node.thought && !(is_modelled && current <= limit) {
                let due = due.min(8 * node.thought);
                if let Some(answer) = self.closer.close((due as f32 * knob!("CLOSE", 1.0)).min(knob!("MOSTCLOSE", 1e5)) as u64) {
                    return Some(answer);
                }
                self.think(node, due);
            } else if current <= limit {
                let defence = &mut node.tries[0];
                let model = model.filter(|_| is_modelled).map(|model| model.lemma);
                self.closer.scene.play(Some(defence.point));
                // The search comes back here when the work has earned a longer thought.
                let (before, outer) = (self.closer.nodes, self.node_limit);
                self.node_limit = outer.min(before + 4 * node.thought + node.work / 2 + 100_000);
                let lemma = self.defend(defence, bound.min(limit), model);
                (node.work, self.node_limit) = (node.work + self.closer.nodes - before, outer);
                self.closer.scene.undo(Some(defence.point));
                if let Some(lemma) = lemma {
                    return Some(Answer { point: defence.point, lemma });
                }
            } else if second <= node.untried {
                node.tries.swap(0, 1);
            } else {
                self.try_another(node);
            }
        }
    }

    /// Asks the engine for its best move. Moves that have had no work yet make way for it.
    fn think(&mut self, node: &mut Attack, nodes: u64) {
        node.thought = nodes;
        node.tries.retain(|defence| !defence.branches.is_empty() || defence.cost.is_infinite());
        let report = self.ask_engine(Vec::new(), nodes);
        node.last = report.score.raw();
        self.add_try(node, &report);
        let best = report.best.map(|best| self.closer.scene.point(best.into()));
        if let Some(at) = node.tries.iter().position(|defence| Some(defence.point) == best) {
            node.tries.swap(0, at);
        }
    }

    fn try_another(&mut self, node: &mut Attack) {
        let (scene, least) = (&self.closer.scene, node.untried);
        let is_new = |&cell: &_| node.tries.iter().all(|defence| defence.point != scene.point(cell));
        let moves: Vec<Point> = scene.position.empty().iter().filter(is_new).map(|cell| cell.point()).collect();
        let report = if moves.is_empty() { Report::default() } else { self.ask_engine(moves, node.thought) };
        self.add_try(node, &report);
        node.untried = node.untried.max(least * knob!("NEXT", 2.0));
    }

    fn add_try(&self, node: &mut Attack, report: &Report) {
        let cost = report.best.map_or(f32::INFINITY, |_| cost_of(report.score) + knob!("SUNK", 2.0) * report.nodes as f32);
        let point = report.best.map(|best| self.closer.scene.point(best.into()));
        let point = point.filter(|&point| node.tries.iter().all(|defence| defence.point != point));
        node.tries.extend(point.map(|point| Defence { point, cost, branches: Vec::new() }));
        node.untried = cost * knob!("NEXT", 2.0);
    }

    fn ask_engine(&mut self, root_moves: Vec<Point>, nodes: u64) -> Report {
        let scene = &self.closer.scene;
        let request = Request { nodes: Some(nodes), root_moves, scores_forced_moves: true, ..Request::default() };
        let report = self.engine.search(Rule::Freestyle, &scene.board(), scene.attacker, &request, &mut Stopwatch::start());
        self.closer.nodes += report.nodes + 1;
        report
    }

    /// The likeliest way out is tried first, so that a bad move is given up early.
    fn defend(&mut self, node: &mut Defence, bound: f32, model: Option<u32>) -> Option<u32> {
        let Closer { library, scene, .. } = &mut self.closer;
        if node.branches.is_empty() {
            if scene.position.count(scene.attacker.opponent(), Threat::Five) > 0 {
                node.cost = f32::INFINITY;
                return None;
            }
            if let Some(lemma) = library.find(node.point, scene) {
                return Some(lemma);
            }
            node.branches.push(Branch::new(None, 0.0));
        }
        if node.branches[0].answer.is_none() {
            let (hints, width) = (self.hints(node, None, model), knob!("WIDTH", 30.0));
            self.answer(&mut node.branches[0], bound / width, &hints);
            let Some(otherwise) = node.branches[0].answer else {
                // A little more, so that rounding cannot leave the cost within its bound.
                node.cost = node.cost.max(node.branches[0].attack.cost * (width + 1.0));
                return None;
            };
            node.branches.extend(self.spoilers(otherwise, node.cost));
        }
        loop {
            let Some((at, most)) = node.dearest().map(|at| (at, node.branches[at].attack.cost)) else {
                let lemma = self.lemma_so_far(node)?;
                self.closer.library.shelve(Answer { point: node.point, lemma });
                return Some(lemma);
            };
            node.cost = node.branches.iter().map(|branch| branch.attack.cost).sum();
            if node.cost > bound || node.cost.is_infinite() || self.is_spent() {
                return None;
            }
            let hints = self.hints(node, node.branches[at].point, model);
            self.answer(&mut node.branches[at], (bound - (node.cost - most)).max(most), &hints);
        }
    }

    /// The moves that need an answer of their own, each with its share of the cost by the policy.
    fn spoilers(&self, otherwise: Answer, cost: f32) -> Vec<Branch> {
        let Closer { library, scene, .. } = &self.closer;
        let cells: CellSet = library.spoilers(otherwise, scene).into_iter().map(|point| scene.cell(point)).collect();
        let mut evaluator = Evaluator::new(Network::shipped(Rule::Freestyle), InstructionSet::Fastest, &scene.position);
        let mut odds = Vec::new();
        evaluator.policy(&scene.position, &cells, |cell, score| {
            odds.push((cell, (f64::from(score) / f64::from(POLICY_SCALE)).clamp(-50.0, 50.0).exp()));
        });
        let (total, fours) = (odds.iter().map(|(_, odds)| odds).sum::<f64>(), scene.position.fours(scene.position.to_move()));
        // A four mostly just puts the end off, and is quickly answered once the other moves are.
        let guess = |cell, odds| if fours.contains(cell) { 1.0 } else { knob!("EASY", 1000.0) + cost * (odds / total) as f32 };
        odds.into_iter().map(|(cell, odds)| Branch::new(Some(scene.point(cell)), guess(cell, odds))).collect()
    }

    /// Answers that may serve against a move, or nearly so, the likeliest first.
    fn hints(&mut self, node: &Defence, reply: Option<u16>, model: Option<u32>) -> Vec<Answer> {
        let Closer { library, scene, .. } = &self.closer;
        let modelled = model.and_then(|model| library.lemma(model).answer_to(reply));
        let (grid, defender) = (scene.position.grid(), scene.position.to_move());
        let four = reply.map(|reply| scene.cell(reply)).filter(|&cell| scene.position.fours(defender).contains(cell));
        let block = four.and_then(|four| grid.five_point(four, defender)).map(|block| scene.point(block));
        let as_before = block.and_then(|point| Some(Answer { point, lemma: self.lemma_so_far(node)? }));
        modelled.into_iter().chain(as_before).chain(node.branches.iter().filter_map(|branch| branch.answer)).collect()
    }

    fn lemma_so_far(&mut self, node: &Defence) -> Option<u32> {
        let replies = node.branches.iter().filter_map(|branch| Some(Reply { point: branch.point?, answer: branch.answer? }));
        let lemma = Lemma::Answers { otherwise: node.branches.first()?.answer?, replies: replies.collect() };
        Some(self.closer.library.add(lemma))
    }

    fn is_spent(&self) -> bool {
        self.closer.nodes >= self.node_limit
    }
}

/// A guess at the nodes that the proof of a position takes, from the attacker's score.
fn cost_of(score: Score) -> f32 {
    match (score.wins_in(), score.loses_in()) {
        (Some(moves), _) => knob!("WON", 3000.0) * moves as f32,
        (_, Some(_)) => f32::INFINITY,
        _ => { let deficit = (1000 - score.raw()) as f32; 1e4 + knob!("BASE", 1e6) * ((deficit / knob!("SLOPE", 90.0)).exp() + (deficit / 400.0).exp()) }
    }
}
