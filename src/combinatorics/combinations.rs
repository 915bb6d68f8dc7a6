//! Subsets by size, and their kin with repeats.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::odometer::{Odometer, Wheels};
use super::rank::{binomial, gaps_cost, power};
use super::{Arrangements, Order, Rank, Read};
use crate::plumbing::Sealed;

/// Every choice of `k` of the `items`, in lexicographic order of their positions, as in itertools.
///
/// There is one if `k` is 0, and none if `k` is more than there are. It is this search, with the
/// arithmetic and the costs of [`Arrangements`]:
///
/// ```
/// use foldm::prelude::*;
///
/// let derived = (0..2).build_m(|chosen: &[u8], _| chosen.last().map_or(0, |last| last + 1)..23);
/// assert!(foldm::combinations(0..23, 2).eq(derived));
/// assert_eq!(foldm::combinations(0..23, 2).count(), 253);
/// ```
pub fn combinations<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, Combinations> {
    let items = Vec::from_iter(items);
    let order = Odometer::new(Rising { len: items.len(), k });
    Arrangements::new(items, order)
}

/// Like [`combinations`], but an item can be chosen any number of times. The order is itertools'.
///
/// There is one if `k` is 0, and otherwise none if there are no items.
///
/// ```
/// let rolls: Vec<_> = foldm::combinations_with_replacement(1..=3, 2).collect();
/// assert_eq!(rolls, [[1, 1], [1, 2], [1, 3], [2, 2], [2, 3], [3, 3]]);
/// ```
pub fn combinations_with_replacement<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, CombinationsWithReplacement> {
    let items = Vec::from_iter(items);
    let order = Odometer::new(Rising { len: items.len(), k });
    Arrangements::new(items, order)
}

/// Every subset of `items`, from the smallest up, as itertools' `powerset` gives them.
///
/// ```
/// let subsets: Vec<_> = foldm::powerset_by_size("abc".chars()).map(String::from_iter).collect();
/// assert_eq!(subsets, ["", "a", "b", "c", "ab", "ac", "bc", "abc"]);
/// ```
pub fn powerset_by_size<T: Clone>(
    items: impl IntoIterator<Item = T>,
) -> Arrangements<T, PowersetBySize> {
    let items = Vec::from_iter(items);
    let order = PowersetBySize(Odometer::new(Rising { len: items.len(), k: 0 }));
    Arrangements::new(items, order)
}

/// The order of [`combinations`].
pub type Combinations = Odometer<Rising<1>>;

/// The order of [`combinations_with_replacement`].
pub type CombinationsWithReplacement = Odometer<Rising<0>>;

/// [`Wheels`] that each start `STEP` past the one before.
#[derive(Clone, Debug)]
pub struct Rising<const STEP: usize> {
    len: usize,
    k: usize,
}

impl<const STEP: usize> Rising<STEP> {
    /// There are as many of these choices as there are choices without repeats from this many things.
    fn pool(&self) -> u128 {
        self.len as u128 + ((1 - STEP) * self.k.saturating_sub(1)) as u128
    }
}

impl<const STEP: usize> Sealed for Rising<STEP> {}

impl<const STEP: usize> Wheels for Rising<STEP> {
    const RISES: bool = true;

    fn places(&self) -> usize {
        self.k
    }

    #[inline]
    fn wheel(&self, place: usize) -> Range<usize> {
        STEP..self.len - STEP * (self.k - 1 - place)
    }

    fn total(&self) -> u128 {
        binomial(self.pool(), self.k as u128)
    }

    fn seek_cost(&self) -> usize {
        gaps_cost(self.pool() as usize, self.k)
    }

    fn seek(&self, rank: Rank, digits: &mut [usize]) {
        let mut least = 0;
        for (digit, gap) in digits.iter_mut().zip(rank.gaps(self.pool(), self.k)) {
            *digit = least + gap;
            least = *digit + STEP;
        }
    }
}

/// The order of [`powerset_by_size`]: the combinations of each size in turn.
#[derive(Clone, Debug)]
pub struct PowersetBySize(Combinations);

impl Sealed for PowersetBySize {}

impl<T: Clone> Order<T> for PowersetBySize {
    fn total(&self) -> u128 {
        power(2, self.0.wheels.len)
    }

    fn seek_cost(&self) -> usize {
        self.0.wheels.seek_cost()
    }

    fn seek<U>(&mut self, mut rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        let sizes = self.0.wheels.len + 1;
        for nth in 0..sizes {
            self.0.wheels.k = rank.option(nth, sizes);
            if !rank.passes(self.0.wheels.total()) {
                break;
            }
        }
        Order::<T>::seek(&mut self.0, rank, buffer, item);
    }

    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) -> bool {
        if Order::<T>::advance(&mut self.0, buffer, &item) {
            return true;
        }
        let grows = self.0.wheels.k < self.0.wheels.len;
        if grows {
            self.0.wheels.k += 1;
            buffer.clear();
            Order::<T>::seek(&mut self.0, Rank::from_start(0), buffer, item);
        }
        grows
    }

    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [T],
        items: &[T],
        acc: A,
        read: &mut impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        self.0.read_endings(buffer, items, acc, read)
    }
}
