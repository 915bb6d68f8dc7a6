//! Reading results in place.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::{Search, Searchable};

/// An iterator of `Vec`s that can also lend each one as a slice, with no allocation.
///
/// Lending and [`next`](Iterator::next) advance the same position, and can be mixed.
///
/// ```
/// use foldm::prelude::*;
///
/// let mut subsets = (1..=3).filter_m(|_| [true, false]);
/// assert_eq!(subsets.next_slice(), Some(&[1, 2, 3][..]));
/// assert_eq!(subsets.next(), Some(vec![1, 2]));
/// ```
pub trait Lend: Sized {
    /// What the slices hold.
    type Element;

    /// The next result, borrowed until the next call.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let (mut pairs, mut total) = (foldm::combinations(1..=3, 2), 0);
    /// while let Some(&[a, b]) = pairs.next_slice() {
    ///     total += a * b;
    /// }
    /// assert_eq!(total, 11);
    /// ```
    fn next_slice(&mut self) -> Option<&[Self::Element]>;

    /// The iterator of what `f` makes from each lent result. `f` runs on demand.
    ///
    /// It is also an `IntoParallelIterator` where `self` is one and `f` is `Clone + Send`. Each
    /// piece of work then gets a clone of `f`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let length = |route: &[i32]| route.windows(2).map(|leg| leg[0].abs_diff(leg[1])).sum::<u32>();
    /// assert_eq!(foldm::permutations([5, 1, 9, 4]).map_slice(length).min(), Some(8));
    /// ```
    #[inline]
    fn map_slice<R, F: FnMut(&[Self::Element]) -> R>(self, f: F) -> MapSlice<Self, F> {
        MapSlice { lender: self, f }
    }

    #[doc(hidden)]
    fn fold_slices<A>(self, init: A, f: impl FnMut(A, &[Self::Element]) -> A) -> A;

    #[doc(hidden)]
    fn nth_slice(&mut self, n: usize) -> Option<&[Self::Element]> {
        for _ in 0..n {
            self.next_slice()?;
        }
        self.next_slice()
    }
}

impl<I, B, T> Lend for Search<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Searchable<Trail = Vec<T>, Output = Vec<T>>,
{
    type Element = T;

    #[inline]
    fn next_slice(&mut self) -> Option<&[T]> {
        self.advance()?;
        Some(&self.trail)
    }

    #[inline]
    fn fold_slices<A>(self, init: A, mut f: impl FnMut(A, &[T]) -> A) -> A {
        self.fold_exits(init, |acc, _, trail| f(acc, trail))
    }
}

/// The iterator that [`Lend::map_slice`] returns.
///
/// [`nth`](Iterator::nth) skips results without calling the closure on them.
///
/// ```
/// use foldm::prelude::*;
///
/// assert_eq!(foldm::powerset(1..=3).map_slice(<[_]>::len).nth(3), Some(1));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct MapSlice<L, F> {
    pub(super) lender: L,
    pub(super) f: F,
}

impl<L: Lend + Iterator, R, F: FnMut(&[L::Element]) -> R> Iterator for MapSlice<L, F> {
    type Item = R;

    #[inline]
    fn next(&mut self) -> Option<R> {
        self.lender.next_slice().map(&mut self.f)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.lender.size_hint()
    }

    #[inline]
    fn fold<A, G: FnMut(A, R) -> A>(self, init: A, mut g: G) -> A {
        let mut f = self.f;
        self.lender.fold_slices(init, move |acc, slice| g(acc, f(slice)))
    }

    fn nth(&mut self, n: usize) -> Option<R> {
        self.lender.nth_slice(n).map(&mut self.f)
    }
}

impl<L: Lend + FusedIterator, R, F: FnMut(&[L::Element]) -> R> FusedIterator for MapSlice<L, F> {}

opaque_debug!(MapSlice<L, F>);
