//! The network's estimate of its own error.

/// How far the score of a short search is expected to lie from the network's value. It is low in a quiet position,
/// and high in a sharp one. The scale is logarithmic, and fits in four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uncertainty(u8);

impl Uncertainty {
    /// How many levels there are.
    pub const LEVELS: usize = 16;
    /// The level at which the expected error is [`Self::USUAL_ERROR`]. Weights older than version 4 give no other.
    pub const USUAL: Self = Self(10);
    /// In log-odds.
    pub const USUAL_ERROR: f32 = 0.5;
    /// This many levels higher, the expected error is e times as large.
    const LEVELS_PER_E: i32 = 4;

    /// The level in the low four bits of a number.
    #[inline]
    pub const fn from_level(level: usize) -> Self {
        Self((level % Self::LEVELS) as u8)
    }

    /// From 0 for the surest value.
    #[inline]
    pub const fn level(self) -> usize {
        self.0 as usize % Self::LEVELS
    }

    /// How many levels this is above [`Self::USUAL`]. It is negative for a surer value.
    #[inline]
    pub const fn levels_above_usual(self) -> i32 {
        self.level() as i32 - Self::USUAL.level() as i32
    }

    /// The expected error, in log-odds.
    pub fn error(self) -> f32 {
        Self::USUAL_ERROR * (self.levels_above_usual() as f32 / Self::LEVELS_PER_E as f32).exp()
    }

    /// The nearest level to the logarithm of an error in units of the usual one, in a fixed point where 1.0 is 2^18.
    #[inline]
    pub(crate) fn of_log_error(log_error: i32) -> Self {
        let above_usual = ((log_error >> 8) * Self::LEVELS_PER_E + (1 << 9)) >> 10;
        Self((i32::from(Self::USUAL.0) + above_usual).clamp(0, Self::LEVELS as i32 - 1) as u8)
    }
}
