use std::sync::OnceLock;

use narabe_rules::{Rule, Stone};

use crate::threat::Force;
use crate::window::{OFFSETS, Window};

/// What a stone on an empty point would make along one line. Later shapes are stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for five.
    Dead,
    /// One more stone makes a [`Shape::Two`].
    One,
    /// One more stone makes a [`Shape::OpenTwo`].
    OpenOne,
    /// One more stone makes a [`Shape::Three`].
    Two,
    /// One more stone makes a broken or an open three.
    OpenTwo,
    /// One more stone makes a [`Shape::Four`].
    Three,
    /// Just one point makes a [`Shape::OpenFour`].
    BrokenThree,
    /// Two or more points make a [`Shape::OpenFour`].
    OpenThree,
    /// Just one point makes five: a closed or a broken four.
    Four,
    /// Two points make five.
    OpenFour,
    /// A winning row.
    Five,
}

/// The shape of every window under one rule.
pub struct Shapes {
    shapes: Vec<[Shape; 2]>,
    forces: Box<[Force; Window::TABLE_LEN]>,
    /// For each side, a bit for each of [`OFFSETS`] at which its stone would change the window's force.
    tender: Box<[[u8; 2]; Window::TABLE_LEN]>,
}

impl Shapes {
    /// The rule's table, derived on first use.
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Shapes>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Self::derive(rule))
    }

    /// What `stone` would make in the middle of the window.
    #[inline]
    pub fn shape(&self, window: Window, stone: Stone) -> Shape {
        self.shapes[window.index()][stone as usize]
    }

    #[inline]
    pub(crate) fn force(&self, window: Window) -> Force {
        self.forces[window.index()]
    }

    #[inline]
    pub(crate) fn tender_spots(&self, window: Window, stone: Stone) -> u8 {
        self.tender[window.index()][stone as usize]
    }

    fn derive(rule: Rule) -> Self {
        let mut table = Self {
            shapes: vec![[Shape::Dead; 2]; Window::COUNT],
            forces: Box::new([Force::default(); Window::TABLE_LEN]),
            tender: Box::new([[0; 2]; Window::TABLE_LEN]),
        };
        // Fuller windows first, since a shape is defined by what one more stone makes.
        for window in Window::all().rev() {
            let shapes = [Stone::Black, Stone::White].map(|stone| table.classify(rule, window, stone));
            table.shapes[window.index()] = shapes;
            table.forces[window.index()] = Force::of(shapes);
            for (bit, offset) in
                OFFSETS.into_iter().enumerate().filter(|&(_, at)| window.at(at) == Some(None))
            {
                for stone in [Stone::Black, Stone::White] {
                    let changes = table.force(window.with(offset, stone)) != table.force(window);
                    table.tender[window.index()][stone as usize] |= u8::from(changes) << bit;
                }
            }
        }
        table
    }

    fn classify(&self, rule: Rule, window: Window, stone: Stone) -> Shape {
        let run = |sign: i32| (1..).take_while(|n| window.at(sign * n) == Some(Some(stone))).count();
        if rule.row_wins(stone, run(-1) + 1 + run(1), false) {
            return Shape::Five;
        }
        let next = OFFSETS.map(|offset| match window.at(offset) {
            Some(None) => self.shape(window.with(offset, stone), stone),
            _ => Shape::Dead,
        });
        let best = next.into_iter().fold(Shape::Dead, Shape::max);
        let several = next.into_iter().filter(|&shape| shape == best).count() > 1;
        match best {
            Shape::Five if several => Shape::OpenFour,
            Shape::Five => Shape::Four,
            Shape::OpenFour if several => Shape::OpenThree,
            Shape::OpenFour => Shape::BrokenThree,
            Shape::Four => Shape::Three,
            Shape::OpenThree | Shape::BrokenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            Shape::OpenTwo => Shape::OpenOne,
            Shape::Two => Shape::One,
            Shape::OpenOne | Shape::One | Shape::Dead => Shape::Dead,
        }
    }
}
