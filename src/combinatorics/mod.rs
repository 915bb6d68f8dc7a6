//! Subsets and orderings, each one made from the last in place.
//!
//! Each function is a list search with its stack reduced to a few indices. Its docs show that
//! search, and `tests/combinatorics.rs` checks that the two agree.

mod arithmetic;
mod arrangements;
mod combinations;
mod distinct;
#[cfg(feature = "rayon")]
mod parallel;
mod permutations;
mod powerset;
mod product;

use alloc::vec::Vec;

use smallvec::SmallVec;

pub use arrangements::Arrangements;
pub use combinations::combinations;
pub use distinct::distinct_permutations;
pub use permutations::{k_permutations, permutations};
pub use powerset::powerset;
pub use product::{permutations_with_repetition, product};

pub(crate) mod orders {
    pub use super::Order;
    pub use super::combinations::Combinations;
    pub use super::distinct::Distinct;
    pub use super::permutations::Permutations;
    pub use super::powerset::Powerset;
    pub use super::product::{CartesianProduct, Repetition};
}

type Indices = SmallVec<[usize; 12]>;

/// A numbered sequence of arrangements of some items. `item` makes the one at an index.
pub trait Order {
    /// How many there are, or `u128::MAX` if more.
    fn total(&self) -> u128;

    /// About how many steps take as long as one seek.
    fn seek_cost(&self) -> usize;

    /// Writes the arrangement with this rank, which is below the total, to an empty buffer.
    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T);

    /// Turns the buffer into the next arrangement, which exists.
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T);

    /// The part of the buffer that is the arrangement.
    #[inline]
    fn shown<'a, T>(&self, buffer: &'a [T]) -> &'a [T] {
        buffer
    }
}
