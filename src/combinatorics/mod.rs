//! Subsets, orderings and partitions.
//!
//! Most are [`Arrangements`]: a list search with its stack reduced to a few indices, so that it can
//! be found by rank. Its docs show that search, and the tests check that the two agree. The others
//! are plain searches.

mod arrangements;
mod combinations;
mod compositions;
mod distinct;
mod odometer;
#[cfg(feature = "rayon")]
mod parallel;
mod permutations;
mod powerset;
mod product;
mod rank;
mod searches;
mod trails;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use smallvec::SmallVec;

use crate::plumbing::Sealed;
pub use arrangements::Arrangements;
pub use combinations::{combinations, combinations_with_replacement, powerset_by_size};
pub use compositions::weak_compositions;
pub use distinct::distinct_permutations;
pub use permutations::{k_permutations, permutations};
pub use powerset::powerset;
pub use product::{permutations_with_repetition, product};
use rank::Rank;
pub use searches::{derangements, partitions, set_partitions};

pub(crate) mod types {
    pub use super::combinations::{
        Combinations, CombinationsWithReplacement, PowersetBySize, Rising,
    };
    pub use super::compositions::WeakCompositions;
    pub use super::distinct::Distinct;
    pub use super::odometer::{Odometer, Wheels};
    pub use super::permutations::Permutations;
    pub use super::powerset::Powerset;
    pub use super::product::{CartesianProduct, Lists, Repeated, Repetition};
    pub use super::rank::Rank;
    pub use super::searches::Built;
    pub use super::trails::{Blocks, Picks};
    pub use super::{Order, Read};
}

type Indices = SmallVec<[usize; 12]>;

/// A numbered sequence of arrangements of `T`s: the second parameter of [`Arrangements`].
///
/// It works on a buffer of items or of their indices, which `item` makes from an index.
pub trait Order<T: Clone>: Clone + Sealed {
    /// How many there are, or `u128::MAX` if more.
    #[doc(hidden)]
    fn total(&self) -> u128;

    /// About how many steps take as long as one seek.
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
    #[inline]
    fn shown<'a, U>(&self, buffer: &'a [U]) -> &'a [U] {
        buffer
    }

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

/// `slice::reverse` is slow to start, and these slices are nearly always short.
#[inline(always)]
fn reverse<T>(mut slice: &mut [T]) {
    while let [first, between @ .., last] = slice {
        core::mem::swap(first, last);
        slice = between;
    }
}
