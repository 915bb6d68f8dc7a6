//! The squares that each row and each column has left, and which of those lines is the tightest.
//!
//! Every scan covers all the lines without a branch, so that it compiles to vector instructions.

use core::array;
use core::ops::{BitAnd, BitOr, Not};

use crate::queens::board::bits;

/// The rows, and from here on the columns.
pub const FIRST_COLUMN: usize = 64;
pub const LINES: usize = 2 * FIRST_COLUMN;

/// A bit for each square of a line. The narrower it is, the more lines fit in a vector.
pub trait Mask:
    Copy
    + Default
    + Eq
    + Into<u64>
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    fn bit(at: u32) -> Self;
    fn without_lowest(self) -> Self;
    fn count(self) -> i16;
}

macro_rules! masks {
    ($($mask:ty),*) => {$(
        impl Mask for $mask {
            fn bit(at: u32) -> Self {
                1 << at
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn count(self) -> i16 {
                self.count_ones() as i16
            }
        }
    )*};
}

masks!(u16, u32, u64);

#[derive(Clone, Copy)]
pub struct Open<M> {
    /// A line that is filled has one square. So has one that is off the board.
    pub squares: [M; LINES],
    pub filled: u128,
}

/// What it costs to branch on each line: `each` for a square, and `flat` once.
pub struct Costs {
    pub each: [i16; LINES],
    pub flat: [i16; LINES],
}

impl Costs {
    /// A line that often runs out of squares is cheap, as it is best filled early.
    pub fn from_dead_ends(dead_ends: [u32; LINES]) -> Self {
        let most = dead_ends.into_iter().fold(0, u32::max) + 2;
        Self { each: dead_ends.map(|it| (30 * most / (it + 2)).min(500) as i16), flat: [0; LINES] }
    }
}

impl<M: Mask> Open<M> {
    /// The unfilled lines that have one square, or none.
    #[inline(always)]
    pub fn forced_lines(&self) -> u128 {
        lines_where(&self.squares, |it| it.without_lowest() == M::default()) & !self.filled
    }

    #[inline(always)]
    pub fn lines_of_two_at_most(&self) -> u128 {
        lines_where(&self.squares, |it| it.without_lowest().without_lowest() == M::default())
            & !self.filled
    }

    /// The cheapest of the lines that have a choice.
    #[inline(always)]
    pub fn tightest_line(&self, costs: &Costs) -> Option<usize> {
        let costs: [_; LINES] = array::from_fn(|line| match self.squares[line].count() {
            ..=1 => i16::MAX,
            squares => squares * costs.each[line] + costs.flat[line],
        });
        let least = costs.iter().copied().fold(i16::MAX, i16::min);
        (least < i16::MAX)
            .then(|| lines_where(&costs, |cost| cost == least).trailing_zeros() as usize)
    }

    /// The open squares of a line. Unless `shuffle` is 0, they start from a scrambled one.
    #[inline(always)]
    pub fn squares(&self, line: usize, shuffle: u32) -> impl Iterator<Item = u32> + Clone + use<M> {
        let mask = self.squares[line].into();
        let scrambled =
            (mask ^ line as u64).wrapping_mul(shuffle.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let first = (scrambled >> 58) as u32 % (8 * size_of::<M>() as u32);
        bits(mask.rotate_right(first)).map(move |at| (at + first) % u64::BITS)
    }
}

/// A bit for each line that passes a test.
#[inline(always)]
fn lines_where<T: Copy>(lines: &[T; LINES], test: impl Fn(T) -> bool) -> u128 {
    let flags: [_; LINES] = array::from_fn(|line| u8::from(test(lines[line])));
    // The product gathers the low bit of each byte in the top byte.
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u128::from_le_bytes(array::from_fn(|at| gather(flags.as_chunks().0[at])))
}
