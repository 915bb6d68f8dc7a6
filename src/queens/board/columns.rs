//! A set of columns.

use core::iter::FusedIterator;

/// Some columns of a board, from the left. [`Board::empty_columns`](super::Board::empty_columns)
/// returns it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Columns([u64; 4]);

const WIDTH: u8 = u64::BITS as u8;

impl Columns {
    /// Those of a board that is at most 64 wide.
    pub(in crate::queens) fn all(size: u8) -> Self {
        Self::from_mask(1u64.unbounded_shl(size.into()).wrapping_sub(1))
    }

    pub(super) fn from_mask(mask: u64) -> Self {
        Self([mask, 0, 0, 0])
    }

    #[cold]
    pub(super) fn from_wide(columns: impl Iterator<Item = u8>) -> Self {
        let mut masks = [0; 4];
        columns.for_each(|column| masks[usize::from(column / WIDTH)] |= 1 << (column % WIDTH));
        Self(masks)
    }

    /// The columns that pass a test. Like `filter`, but all at once, which spares the processor a guess at each column.
    #[inline]
    pub fn such_that(self, test: impl Fn(u8) -> bool) -> Self {
        let [mask, 0, 0, 0] = self.0 else {
            return Self::from_wide(self.filter(|&column| test(column)));
        };
        Self::from_mask(bits(mask).fold(0, |mask, at| mask | u64::from(test(at as u8)) << at))
    }
}

impl Iterator for Columns {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        for (first, mask) in [0, WIDTH, 2 * WIDTH, 3 * WIDTH].into_iter().zip(&mut self.0) {
            if *mask != 0 {
                let column = first + mask.trailing_zeros() as u8;
                *mask &= *mask - 1;
                return Some(column);
            }
        }
        None
    }
}

impl FusedIterator for Columns {}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(in crate::queens) fn bits(mut mask: u64) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}
