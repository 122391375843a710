//! Finished proofs whose moves are tried first. They may be for another board, rule or first reply, since nothing
//! of them is believed.

use narabe_proof::{Answer, Groups, Lemma, Part, Proof, ProofError, ProofPart, Reply, Terms, Theorem};
use narabe_rules::{Board, Point, Size};

use crate::BuildError;

/// First replies this far from the first move are so alike that the proof for one can guide another.
const FAR: u8 = 4;

/// Where a hint's lemma is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Store,
    Guide { part: u16, view: u16 },
}

/// A move to try, with the lemma that followed it elsewhere.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hint {
    /// On the board that is being proved.
    pub point: u16,
    pub lemma: u32,
    pub source: Source,
}

impl Hint {
    pub(crate) fn is_from_guide(self) -> bool {
        self.source != Source::Store
    }
}

impl From<Answer> for Hint {
    fn from(Answer { point, lemma }: Answer) -> Self {
        Self { point, lemma, source: Source::Store }
    }
}

/// A guide's board laid on this one: for each of its points, the one below it.
type View = Vec<Option<u16>>;

#[derive(Clone)]
struct GuidePart {
    lemmas: Vec<Lemma>,
    /// The board that it was proved on.
    size: Size,
    /// Each first reply and its answer. A `None` is the pass.
    replies: Vec<(Option<u16>, Answer)>,
    /// Each view, with the number of the attacker's moves that it puts off the board.
    views: Vec<(View, usize)>,
}

#[derive(Clone)]
pub(crate) struct Guide {
    start: Board,
    anchor: Point,
    parts: Vec<GuidePart>,
}

impl Guide {
    /// One with no proof yet.
    pub(crate) fn new(theorem: &Theorem) -> Result<Self, ProofError> {
        Ok(Self { start: theorem.start()?, anchor: anchor_of(theorem), parts: Vec::new() })
    }

    pub(crate) fn add(&mut self, Proof { theorem, parts }: &Proof) -> Result<(), BuildError> {
        let start = theorem.start()?;
        let terms = Terms::new(theorem.rule, theorem.claim.attacker, start.size());
        let views = self.views_of(&start, anchor_of(theorem));
        if views.is_empty() {
            return Err(BuildError::UnfitGuide);
        }
        for whole @ ProofPart { part, pass, .. } in parts {
            whole.validate(&terms)?;
            let mut uses = vec![0; start.size().area()];
            part.lemmas
                .iter()
                .flat_map(Lemma::answers)
                .for_each(|answer| uses[usize::from(answer.point)] += 1);
            let off_board =
                |view: &View| view.iter().zip(&uses).filter(|(to, _)| to.is_none()).map(|(_, n)| n).sum();
            let on_points = part.replies.iter().map(|reply| (Some(reply.point), reply.answer));
            self.parts.push(GuidePart {
                lemmas: part.lemmas.clone(),
                size: start.size(),
                replies: on_points.chain(pass.map(|answer| (None, answer))).collect(),
                views: views.iter().map(|view| (view.clone(), off_board(view))).collect(),
            });
        }
        Ok(())
    }

    /// The rotations and reflections about the anchor that put each stone on one of its colour.
    fn views_of(&self, start: &Board, anchor: Point) -> Vec<View> {
        let (size, turns) = (self.start.size(), [(1, 1), (-1, 1), (1, -1), (-1, -1)]);
        let images = [false, true].into_iter().flat_map(|transposes| turns.map(|turn| (transposes, turn)));
        let views = images.filter_map(|(transposes, (x_sign, y_sign))| {
            let image = |point: Point| {
                let (dx, dy) =
                    (i32::from(point.x) - i32::from(anchor.x), i32::from(point.y) - i32::from(anchor.y));
                let (dx, dy) = if transposes { (dy, dx) } else { (dx, dy) };
                size.offset(self.anchor, x_sign * dx, y_sign * dy)
            };
            let fits =
                start.stones().all(|(at, stone)| image(at).and_then(|at| self.start.get(at)) == Some(stone));
            fits.then(|| start.size().points().map(|at| Some(size.index(image(at)?) as u16)).collect())
        });
        views.collect()
    }

    /// The answer to a first reply, or else to the one most like it. Of several, it is the one with the smallest proof,
    /// where a move off the board counts as some lemmas more. If only some answers are allowed, it is one of those.
    pub(crate) fn first_hint(&self, reply: Option<u16>, allowed: Option<&[Point]>) -> Option<Hint> {
        let size = self.start.size();
        let point = |index: u16| size.point(index.into());
        let unlikeness = |other: Option<u16>| match (reply.and_then(point), other.and_then(point)) {
            (own, other) if own == other => Some(0),
            (Some(own), Some(other)) if own.distance(self.anchor).min(other.distance(self.anchor)) >= FAR => {
                Some(u32::from(own.x.abs_diff(other.x)) + u32::from(own.y.abs_diff(other.y)))
            }
            _ => None,
        };
        let mut hints = Vec::new();
        for (GuidePart { lemmas, replies, views, .. }, part) in self.parts.iter().zip(0..) {
            for ((image, off_board), view) in views.iter().zip(0..) {
                hints.extend(replies.iter().filter_map(|&(other, answer)| {
                    let other = other.map_or(Some(None), |other| image[usize::from(other)].map(Some))?;
                    let (point, source) = (image[usize::from(answer.point)]?, Source::Guide { part, view });
                    let rank = (unlikeness(other)?, lemmas.len() + 4 * off_board);
                    Some((rank, Hint { point, lemma: answer.lemma, source }))
                }));
            }
        }
        let is_allowed =
            |hint: &Hint| allowed.is_none_or(|all| point(hint.point).is_some_and(|at| all.contains(&at)));
        hints.retain(|(_, hint)| is_allowed(hint));
        hints.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, hint)| hint)
    }

    /// The lemmas of a guide's part on this board, but for those whose main line leaves it.
    pub(crate) fn lemmas_on_board(&self, part: u16, view: u16, groups: &Groups) -> ProofPart {
        let GuidePart { lemmas, size, views, .. } = &self.parts[usize::from(part)];
        let (own_groups, image) =
            (Groups::new(*size), |point: u16| views[usize::from(view)].0[usize::from(point)]);
        let (mut moved, mut indices) = (Vec::new(), Vec::<Option<u32>>::new());
        for lemma in lemmas {
            let answer = |Answer { point, lemma }| {
                Some(Answer { point: image(point)?, lemma: indices[lemma as usize]? })
            };
            let reply =
                |reply: &Reply| Some(Reply { point: image(reply.point)?, answer: answer(reply.answer)? });
            let line = |line: u16| {
                let members = own_groups.members(line.into());
                let (first, last) = (image(members[0])?, image(members[4])?);
                groups.through(first).iter().find(|&&line| groups.members(line).contains(&last))
            };
            let lemma = match lemma {
                Lemma::Five(five) => line(*five).map(|&line| Lemma::Five(line as u16)),
                Lemma::Answers { otherwise, replies } => answer(*otherwise).map(|otherwise| {
                    let mut replies: Box<[Reply]> = replies.iter().filter_map(reply).collect();
                    replies.sort_by_key(|reply| reply.point);
                    Lemma::Answers { otherwise, replies }
                }),
            };
            indices.push(lemma.is_some().then_some(moved.len() as u32));
            moved.extend(lemma);
        }
        Part { lemmas: moved, replies: Vec::new() }.into()
    }

    /// What a lemma of a guide plays against a reply or a pass.
    pub(crate) fn answer_to(&self, part: u16, view: u16, lemma: u32, reply: Option<u16>) -> Option<Hint> {
        let GuidePart { lemmas, views, .. } = &self.parts[usize::from(part)];
        let image = |point: u16| views[usize::from(view)].0[usize::from(point)];
        let Lemma::Answers { otherwise, replies } = &lemmas[lemma as usize] else { return None };
        let listed = reply.and_then(|_| replies.iter().find(|listed| image(listed.point) == reply));
        let Answer { point, lemma } = listed.map_or(*otherwise, |listed| listed.answer);
        Some(Hint { point: image(point)?, lemma, source: Source::Guide { part, view } })
    }
}

/// Two boards are laid on each other at this point.
fn anchor_of(theorem: &Theorem) -> Point {
    theorem.claim.first.unwrap_or(theorem.claim.board.size().center())
}
