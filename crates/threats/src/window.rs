use narabe_rules::Stone;

use crate::Cell;

/// How far a window reaches on each side of its point.
pub(crate) const REACH: usize = 4;
/// Where the codes of a half window start, by how many of its points are on the board.
const HALF_STARTS: [u16; REACH + 1] = [120, 117, 108, 81, 0];
const HALF_COUNT: u16 = 121;

/// The four points on each side of a point along one line, as a table index.
///
/// Each half is a number in base 3 (empty, black, white), nearest point first, counted from a start that
/// says where the board ends. So a new stone changes a window by a plain addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window(u16);

impl Window {
    /// How many windows there are.
    pub const COUNT: usize = HALF_COUNT as usize * HALF_COUNT as usize;
    /// The length of a table that [`Window::index`] needs no bounds check for.
    pub const TABLE_LEN: usize = Self::COUNT.next_power_of_two();

    /// The window with no stones and this many points of the board on either side.
    pub(crate) fn empty(before: usize, after: usize) -> Self {
        Self(HALF_STARTS[before.min(REACH)] * HALF_COUNT + HALF_STARTS[after.min(REACH)])
    }

    /// Every window, by rising index. More stones always mean a higher index.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The window's number, below [`Window::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::TABLE_LEN
    }

    /// The same line read from the other end.
    pub const fn mirrored(self) -> Self {
        Self(self.0 % HALF_COUNT * HALF_COUNT + self.0 / HALF_COUNT)
    }

    /// The same line with the colours exchanged.
    pub fn recoloured(self) -> Self {
        OFFSETS.into_iter().fold(self, |window, offset| match self.at(offset) {
            Some(Some(stone)) => window.without(offset, stone).with(offset, stone.opponent()),
            _ => window,
        })
    }

    /// What stands `offset` steps from the point: none beyond the edge, else the stone if any.
    pub fn at(self, offset: i32) -> Option<Option<Stone>> {
        let half = if offset < 0 { self.0 / HALF_COUNT } else { self.0 % HALF_COUNT };
        let length = HALF_STARTS.iter().position(|&start| half >= start)?;
        let distance = offset.unsigned_abs();
        (1..=length as u32).contains(&distance).then(|| {
            let digit = (half - HALF_STARTS[length]) / 3u16.pow(distance - 1) % 3;
            [None, Some(Stone::Black), Some(Stone::White)][usize::from(digit)]
        })
    }

    /// The window after a stone lands on the empty point `offset` steps away.
    #[inline]
    pub const fn with(self, offset: i32, stone: Stone) -> Self {
        Self(self.0 + Self::weight(offset, stone))
    }

    #[inline]
    pub(crate) const fn without(self, offset: i32, stone: Stone) -> Self {
        Self(self.0 - Self::weight(offset, stone))
    }

    #[inline]
    const fn weight(offset: i32, stone: Stone) -> u16 {
        const H: u16 = HALF_COUNT;
        const PLACES: [u16; 2 * REACH + 1] = [27 * H, 9 * H, 3 * H, H, 0, 1, 3, 9, 27];
        PLACES[(offset + REACH as i32) as usize] << stone as u16
    }
}

/// The steps from a point to the other points of its window.
pub(crate) const OFFSETS: [i32; 2 * REACH] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// An empty point that shares a window with another point.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    /// The empty point.
    pub cell: Cell,
    /// The steps to it from the other point.
    pub offset: i32,
    /// Its own window along the shared line.
    pub window: Window,
}
