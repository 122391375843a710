use narabe_rules::Stone;
use narabe_threats::{Cell, Grid, Threat};

/// What comes of the attacker playing on a cell, when the defender has no five to make in reply.
pub(crate) enum Exchange {
    /// The move is no four.
    Fails,
    /// The move makes two points for five.
    Wins,
    /// The defender has to block.
    Continues(Forced),
}

/// A four and its block.
#[derive(Clone, Copy)]
pub(crate) struct Forced {
    pub four: Cell,
    pub block: Cell,
}

/// Where the attacker has to play next.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    Anywhere,
    /// The block made a four.
    Only(Cell),
    /// The block made an open four or two fours.
    Nowhere,
}

impl Exchange {
    #[inline]
    pub(crate) fn on(grid: &Grid, four: Cell, attacker: Stone) -> Self {
        match grid.threat(four, attacker) {
            Threat::Five | Threat::OpenFour => Self::Wins,
            Threat::Four | Threat::FourThree => grid
                .five_point(four, attacker)
                .map_or(Self::Fails, |block| Self::Continues(Forced { four, block })),
            _ => Self::Fails,
        }
    }
}

impl Forced {
    /// Places both stones for the time that `then` runs.
    #[inline]
    pub(crate) fn play<T>(
        self,
        grid: &mut Grid,
        attacker: Stone,
        then: impl FnOnce(&mut Grid, Next) -> T,
    ) -> T {
        let defender = attacker.opponent();
        grid.place(self.four, attacker);
        let next = match grid.threat(self.block, defender) {
            Threat::Five | Threat::OpenFour => Next::Nowhere,
            Threat::Four | Threat::FourThree => {
                grid.five_point(self.block, defender).map_or(Next::Nowhere, Next::Only)
            }
            _ => Next::Anywhere,
        };
        grid.place(self.block, defender);
        let result = then(grid, next);
        grid.remove(self.block, defender);
        grid.remove(self.four, attacker);
        result
    }
}
