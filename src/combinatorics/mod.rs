#![doc = include_str!("../../docs/combinatorics.md")]
// Most families are `Arrangements`: a list search with its stack reduced to a few indices, so that a result
// can be found by its rank. The docs of each show that search, and the tests check that the two agree.

pub(crate) mod arrangements;
pub(crate) mod combinations;
pub(crate) mod compositions;
pub(crate) mod distinct;
mod odometer;
#[cfg(feature = "rayon")]
mod parallel;
pub(crate) mod permutations;
pub(crate) mod powerset;
pub(crate) mod product;
mod rank;
pub(crate) mod searches;
mod trails;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use smallvec::SmallVec;

use crate::plumbing::Sealed;
use arrangements::Arrangements;
pub use combinations::{Combinations, CombinationsWithReplacement, PowersetBySize};
pub use compositions::WeakCompositions;
pub use distinct::Distinct;
pub use permutations::Permutations;
pub use powerset::Powerset;
pub use product::{CartesianProduct, Repetition};

// Signatures mention the rest, so each can be named, but users have no need to.
#[doc(hidden)]
pub use {
    combinations::Rising,
    odometer::{Odometer, Wheels},
    product::{Lists, Repeated},
    rank::Rank,
    searches::Built,
    trails::{Blocks, Picks},
};

/// An index for each place of an arrangement. Up to twelve need no allocation.
type Indices = SmallVec<[usize; 12]>;

/// A numbered sequence of arrangements of `T`s: the second parameter of [`Arrangements`].
///
/// An order works on a buffer of items or of their indices. The closure `item` makes either from an index.
pub trait Order<T: Clone>: Clone + Sealed {
    /// How many there are, or `u128::MAX` if more.
    #[doc(hidden)]
    fn total(&self) -> u128;

    /// About how many advances take as long as one seek. Too low a guess wastes seeks, and too high a one advances.
    #[doc(hidden)]
    fn seek_cost(&self) -> usize;

    /// Writes the arrangement with this rank, which is below the total, to an empty buffer.
    #[doc(hidden)]
    fn seek<U>(&mut self, rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U);

    /// Turns the buffer into the next arrangement. `false` if there is none.
    #[doc(hidden)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) -> bool;

    /// Reads this arrangement, and then some of those that differ from it only in their last places.
    /// Unless `read` breaks, the buffer is left at the last that was read.
    ///
    /// An order overrides this with plain loops over its last places. Without those, a bare fold takes
    /// from 2.4 to 6.5 times as long, and a fold that does real work with each result 1.2 times.
    #[doc(hidden)]
    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [T],
        _items: &[T],
        acc: A,
        read: &mut impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        read(acc, self.shown(buffer))
    }

    /// The part of the buffer that is the arrangement.
    #[doc(hidden)]
    fn shown<'a, U>(&self, buffer: &'a [U]) -> &'a [U] {
        buffer
    }

    /// The item that an index stands for.
    #[doc(hidden)]
    #[inline(always)]
    fn item(items: &[T], index: usize) -> T {
        items[index].clone()
    }
}

/// One step of a fold over arrangements, which may break.
#[doc(hidden)]
pub trait Read<A, T>: FnMut(A, &[T]) -> ControlFlow<A, A> {}

impl<A, T, F: FnMut(A, &[T]) -> ControlFlow<A, A>> Read<A, T> for F {}

/// `slice::reverse` prepares for long slices, and these nearly always have two or three items.
#[inline(always)]
fn reverse<T>(mut slice: &mut [T]) {
    while let [first, between @ .., last] = slice {
        core::mem::swap(first, last);
        slice = between;
    }
}
