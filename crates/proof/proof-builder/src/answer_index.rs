//! Finds the answers whose lemmas could hold on a board, without looking at the others. It is a burst trie of the
//! stones that each answer needs the attacker to have: a node keeps its answers in a list until they are too many.

use narabe_proof::Answer;

use crate::point_mask::PointMask;

/// A node with more leaves than this gets children.
const MAX_LEAVES: usize = 8;

/// The points that must not be the defender's, among the first 256.
#[derive(Clone, Copy)]
struct Room([u64; 4]);

impl Room {
    const WHOLE_BOARD: Self = Self([u64::MAX; 4]);

    fn is_free_of(&self, defenders: &Self) -> bool {
        (0..4).fold(0, |shared, word| shared | self.0[word] & defenders.0[word]) == 0
    }

    fn keep_shared(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] & other.0[word]);
    }
}

/// The lemmas for one move that need the same stones. Their main lines are mostly the same too.
struct Leaf {
    point: u16,
    /// In the trie's order.
    stones: Box<[u16]>,
    lemmas: Vec<(Room, u32)>,
}

#[derive(Default)]
struct Node {
    /// Whether it hands each leaf that needs another stone down to the child for that stone.
    has_burst: bool,
    /// The stone that leads to each child.
    stones: Vec<u16>,
    /// Each with the room that all its answers need.
    children: Vec<(Room, Self)>,
    /// Likewise. The rooms lie apart, since a look-up mostly needs nothing else of a leaf.
    rooms: Vec<Room>,
    leaves: Vec<Leaf>,
}

impl Node {
    fn add(&mut self, depth: usize, room: Room, mut leaf: Leaf) {
        if let Some(&stone) = leaf.stones.get(depth).filter(|_| self.has_burst) {
            return self.add_below(stone, depth, room, leaf);
        }
        match self.leaves.iter().position(|known| known.point == leaf.point && known.stones == leaf.stones) {
            Some(at) => {
                self.rooms[at].keep_shared(&room);
                self.leaves[at].lemmas.append(&mut leaf.lemmas);
            }
            None => {
                self.rooms.push(room);
                self.leaves.push(leaf);
            }
        }
        if !self.has_burst && self.leaves.len() > MAX_LEAVES {
            self.burst(depth);
        }
    }

    fn add_below(&mut self, stone: u16, depth: usize, room: Room, leaf: Leaf) {
        let at = self.stones.iter().position(|&known| known == stone).unwrap_or_else(|| {
            self.stones.push(stone);
            self.children.push((Room::WHOLE_BOARD, Self::default()));
            self.stones.len() - 1
        });
        let (shared, child) = &mut self.children[at];
        shared.keep_shared(&room);
        child.add(depth + 1, room, leaf);
    }

    fn burst(&mut self, depth: usize) {
        self.has_burst = true;
        let (rooms, leaves) = (std::mem::take(&mut self.rooms), std::mem::take(&mut self.leaves));
        for (room, leaf) in rooms.into_iter().zip(leaves) {
            self.add(depth, room, leaf);
        }
    }
}

#[derive(Default)]
pub(crate) struct AnswerIndex(Node);

impl AnswerIndex {
    /// `stones` must be the attacker's before the answer. Look-ups are quickest if the rarest come first.
    pub(crate) fn add(
        &mut self,
        Answer { point, lemma }: Answer,
        stones: Box<[u16]>,
        not_defenders: PointMask,
    ) {
        let room = Room(not_defenders.first_words());
        self.0.add(0, room, Leaf { point, stones, lemmas: vec![(room, lemma)] });
    }

    /// The answers that have their stones and their room.
    pub(crate) fn candidates(&self, attackers: &PointMask, defenders: &PointMask) -> Vec<Answer> {
        let (mut nodes, mut leaves, mut at) = (Vec::with_capacity(512), Vec::with_capacity(512), 0);
        let defenders = Room(defenders.first_words());
        // Breadth first, so that the processor can fetch several nodes at once.
        nodes.push(&self.0);
        while let Some(node) = nodes.get(at).copied() {
            for (&stone, (room, child)) in node.stones.iter().zip(&node.children) {
                if attackers.contains(stone) && room.is_free_of(&defenders) {
                    nodes.push(child);
                }
            }
            let with_room =
                node.rooms.iter().zip(&node.leaves).filter(|(room, _)| room.is_free_of(&defenders));
            leaves.extend(with_room.map(|(_, leaf)| leaf));
            at += 1;
        }
        leaves.retain(|leaf| leaf.stones.iter().all(|&stone| attackers.contains(stone)));
        let mut found = Vec::with_capacity(64);
        for Leaf { point, lemmas, .. } in leaves {
            let with_room = lemmas.iter().filter(|(room, _)| room.is_free_of(&defenders));
            found.extend(with_room.map(|&(_, lemma)| Answer { point: *point, lemma }));
        }
        found
    }
}
