//! Reading results in place.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::keep::{self, FilterLent};
use super::{Search, Searchable};
use crate::plumbing::{Sealed, Trail};

/// An iterator that makes each result in one place, and can show it there without a clone.
pub trait Lender: Iterator<Item = <Self::Lent as ToOwned>::Owned> + Sized + Sealed {
    /// A result in its place.
    type Lent: ToOwned + ?Sized;

    /// The results that pass a test. Only they are cloned.
    ///
    /// It is also an `IntoParallelIterator` where `self` is one and `test` is `Clone + Send`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let tens = foldm::powerset([7, 3, 5, 2]).filter_lent(|subset| subset.iter().sum::<u8>() == 10);
    /// assert_eq!(tens.collect::<Vec<_>>(), [vec![7, 3], vec![3, 5, 2]]);
    /// ```
    #[inline]
    fn filter_lent<F: FnMut(&Self::Lent) -> bool>(self, test: F) -> FilterLent<Self, F> {
        FilterLent { lender: self, test }
    }

    /// The first result with the least key. Only the best so far is cloned, into one buffer.
    ///
    /// It can also be called after `into_par_iter`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let length = |route: &[i32]| route.windows(2).map(|leg| leg[0].abs_diff(leg[1])).sum::<u32>();
    /// assert_eq!(foldm::permutations([5, 1, 9, 4]).min_lent_by_key(length), Some(vec![1, 4, 5, 9]));
    /// ```
    #[inline]
    fn min_lent_by_key<K: Ord>(self, key: impl FnMut(&Self::Lent) -> K) -> Option<Self::Item> {
        keep::best(self, key, Ordering::is_lt)
    }

    /// Like [`min_lent_by_key`](Lender::min_lent_by_key), but the last result with the greatest key.
    #[inline]
    fn max_lent_by_key<K: Ord>(self, key: impl FnMut(&Self::Lent) -> K) -> Option<Self::Item> {
        keep::best(self, key, Ordering::is_ge)
    }

    #[doc(hidden)]
    fn nth_lent(&mut self, n: usize) -> Option<&Self::Lent>;

    #[doc(hidden)]
    fn fold_lent<A>(self, init: A, f: impl FnMut(A, &Self::Lent) -> A) -> A;

    #[doc(hidden)]
    fn find_lent<R>(&mut self, f: impl FnMut(&Self::Lent) -> Option<R>) -> Option<R>;
}

/// An iterator of `Vec`s that can also lend each one as a slice, with no allocation.
///
/// Lending and [`next`](Iterator::next) advance the same position, and can be mixed.
///
/// ```
/// use foldm::prelude::*;
///
/// let (mut pairs, mut total) = (foldm::combinations(1..=3, 2), 0);
/// assert_eq!(pairs.next(), Some(vec![1, 2]));
/// while let Some(&[a, b]) = pairs.next_slice() {
///     total += a * b;
/// }
/// assert_eq!(total, 9);
/// ```
pub trait Lend: Lender<Lent = [Self::Element]> {
    /// What the slices hold.
    type Element: Clone;

    /// The next result, borrowed until the next call.
    #[inline(always)]
    fn next_slice(&mut self) -> Option<&[Self::Element]> {
        self.nth_lent(0)
    }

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
}

impl<T: Clone, L: Lender<Lent = [T], Item = Vec<T>>> Lend for L {
    type Element = T;
}

impl<I, B: Searchable> Sealed for Search<I, B> {}

impl<I, B> Lender for Search<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Searchable<Lent: ToOwned<Owned = B::Output>>,
{
    type Lent = B::Lent;

    #[inline]
    fn nth_lent(&mut self, n: usize) -> Option<&B::Lent> {
        for _ in 0..=n {
            self.advance()?;
        }
        Some(self.cursor.trail.lent())
    }

    #[inline]
    fn fold_lent<A>(self, init: A, mut f: impl FnMut(A, &B::Lent) -> A) -> A {
        self.fold_exits(init, move |acc, _, trail| f(acc, trail.lent()))
    }

    #[inline]
    fn find_lent<R>(&mut self, mut f: impl FnMut(&B::Lent) -> Option<R>) -> Option<R> {
        self.find_exit((), move |_, trail| f(trail.lent()))
    }
}

impl<I: Iterator<Item = B::Item>, S: Clone, B: Searchable<Lent = S, Output = S>> Search<I, B> {
    /// [`Lend::next_slice`], for the state of an [`in_place_m`](crate::IteratorM::in_place_m) search.
    #[inline]
    pub fn next_state(&mut self) -> Option<&S> {
        self.nth_lent(0)
    }

    /// [`Lend::map_slice`], for the state of an [`in_place_m`](crate::IteratorM::in_place_m) search.
    #[inline]
    pub fn map_state<R, F: FnMut(&S) -> R>(self, f: F) -> MapSlice<Self, F> {
        MapSlice { lender: self, f }
    }
}

/// The iterator that [`Lend::map_slice`] and [`Search::map_state`] return.
///
/// [`nth`](Iterator::nth) skips results without calling the closure on them.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct MapSlice<L, F> {
    pub(super) lender: L,
    pub(super) f: F,
}

impl<L: Lender, R, F: FnMut(&L::Lent) -> R> Iterator for MapSlice<L, F> {
    type Item = R;

    #[inline]
    fn next(&mut self) -> Option<R> {
        self.nth(0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.lender.size_hint()
    }

    #[inline]
    fn fold<A, G: FnMut(A, R) -> A>(self, init: A, mut g: G) -> A {
        let mut f = self.f;
        self.lender.fold_lent(init, move |acc, lent| g(acc, f(lent)))
    }

    #[inline]
    fn find_map<U, G: FnMut(R) -> Option<U>>(&mut self, mut g: G) -> Option<U> {
        let f = &mut self.f;
        self.lender.find_lent(move |lent| g(f(lent)))
    }

    searches_by_find_map!();

    #[inline]
    fn nth(&mut self, n: usize) -> Option<R> {
        self.lender.nth_lent(n).map(&mut self.f)
    }
}

impl<L: Lender + FusedIterator, R, F: FnMut(&L::Lent) -> R> FusedIterator for MapSlice<L, F> {}

opaque_debug!(MapSlice<L, F>);
