use narabe_rules::Size;

const WORDS: usize = (Size::MAX_SIDE * Size::MAX_SIDE).div_ceil(64);

/// A set of points, a bit for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct PointMask([u64; WORDS]);

impl PointMask {
    pub(crate) fn toggle(&mut self, point: u16) {
        self.0[usize::from(point) / 64] ^= 1 << (point % 64);
    }

    /// The points whose number passes a test.
    pub(crate) fn with_number(numbers: &[i8], test: impl Fn(i8) -> bool) -> Self {
        let mut mask = Self::default();
        for (word, numbers) in mask.0.iter_mut().zip(numbers.chunks(64)) {
            *word = numbers.iter().rev().fold(0, |bits, &number| bits << 1 | u64::from(test(number)));
        }
        mask
    }

    pub(crate) fn with(mut self, point: u16, is_in: bool) -> Self {
        if self.contains(point) != is_in {
            self.toggle(point);
        }
        self
    }

    pub(crate) fn first_words<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|word| self.0[word])
    }

    pub(crate) fn contains(&self, point: u16) -> bool {
        self.0[usize::from(point) / 64] >> (point % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = u16> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] &= self.0[word] - 1;
            Some(64 * word as u16 + bit as u16)
        })
    }

    #[inline]
    pub(crate) fn is_subset(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |stray, word| stray | self.0[word] & !other.0[word]) == 0
    }

    #[inline]
    pub(crate) fn is_disjoint(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |shared, word| shared | self.0[word] & other.0[word]) == 0
    }
}
