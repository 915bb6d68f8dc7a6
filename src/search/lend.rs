//! Lending: showing each result where the search has built it, instead of cloning it.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::keep::{self, FilterLent};
use super::{Collected, Element, Lendable, LentState, Search, Searchable};
use crate::plumbing::{Sealed, Trail};

/// An iterator of `Vec`s that builds each one in the same buffer, and can lend it there as a slice.
///
/// An owned result costs an allocation, and a lent one costs nothing. Every search that collects can
/// lend, and so can every [family](crate::combinatorics).
///
/// | To | Use |
/// |---|---|
/// | Look at the next result | [`next_slice`](Lend::next_slice) |
/// | Make something of each | [`map_slice`](Lend::map_slice) |
/// | Keep only some | [`filter_lent`](Lend::filter_lent), [`min_lent_by_key`](Lend::min_lent_by_key), [`max_lent_by_key`](Lend::max_lent_by_key) |
///
/// An [`in_place_m`](crate::IteratorM::in_place_m) search lends its state in the same ways, from
/// [`next_state`](Search::next_state) on. In parallel, call `into_par_iter()` first and lend after it.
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
pub trait Lend: Lending<Lent = [Self::Element]> {
    /// What the slices hold.
    type Element: Clone;

    /// The next result, borrowed until the next call. It can be mixed with [`next`](Iterator::next).
    #[inline(always)]
    fn next_slice(&mut self) -> Option<&[Self::Element]> {
        self.next_lent()
    }

    /// [`map`](Iterator::map) over the lent results.
    ///
    /// As in `map`, `f` also runs for the results that `skip` or `nth` pass over. To jump, do so before mapping.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let length = |route: &[i32]| route.windows(2).map(|leg| leg[0].abs_diff(leg[1])).sum::<u32>();
    /// assert_eq!(foldm::permutations([5, 1, 9, 4]).map_slice(length).min(), Some(8));
    ///
    /// let mut late = foldm::permutations(0..20).between(10u128.pow(18)..u128::MAX).map_slice(|order| order[0]);
    /// assert_eq!(late.next(), Some(8));
    /// ```
    fn map_slice<R, F: FnMut(&[Self::Element]) -> R>(self, f: F) -> MapSlice<Self, F> {
        MapSlice { results: self, f }
    }

    /// The results that pass a test. Only they are cloned.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let tens = foldm::powerset([7, 3, 5, 2]).filter_lent(|subset| subset.iter().sum::<u8>() == 10);
    /// assert_eq!(tens.collect::<Vec<_>>(), [vec![7, 3], vec![3, 5, 2]]);
    /// ```
    fn filter_lent<F: FnMut(&[Self::Element]) -> bool>(self, test: F) -> FilterLent<Self, F> {
        FilterLent { results: self, test }
    }

    /// The first result with the least key. Only the best so far is cloned, into one buffer.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let length = |route: &[i32]| route.windows(2).map(|leg| leg[0].abs_diff(leg[1])).sum::<u32>();
    /// assert_eq!(foldm::permutations([5, 1, 9, 4]).min_lent_by_key(length), Some(vec![1, 4, 5, 9]));
    /// ```
    fn min_lent_by_key<K: Ord>(self, key: impl FnMut(&[Self::Element]) -> K) -> Option<Self::Item> {
        keep::best(self, key, Ordering::is_lt)
    }

    /// Like [`min_lent_by_key`](Lend::min_lent_by_key), but the last result with the greatest key.
    fn max_lent_by_key<K: Ord>(self, key: impl FnMut(&[Self::Element]) -> K) -> Option<Self::Item> {
        keep::best(self, key, Ordering::is_ge)
    }
}

impl<T: Clone, L: Lending<Lent = [T], Item = Vec<T>>> Lend for L {
    type Element = T;
}

/// Lending, as in [`Lend`]. An [`in_place_m`](crate::IteratorM::in_place_m) search lends its state instead of a slice.
// A search has these as methods of its own, so that one that cannot lend gets a message that says why.
impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// [`Lend::next_slice`].
    #[inline]
    pub fn next_slice(&mut self) -> Option<&[Element<B::Lent>]>
    where
        B::Lent: Collected + Lendable<B::Output>,
    {
        self.next_lent().map(Collected::as_slice)
    }

    /// [`Lend::map_slice`].
    pub fn map_slice<R, F: FnMut(&B::Lent) -> R>(self, f: F) -> MapSlice<Self, F>
    where
        B::Lent: Collected + Lendable<B::Output>,
    {
        MapSlice { results: self, f }
    }

    /// [`Lend::next_slice`], for a state.
    #[inline]
    pub fn next_state(&mut self) -> Option<&B::Lent>
    where
        B::Lent: LentState + Lendable<B::Output>,
    {
        self.next_lent()
    }

    /// [`Lend::map_slice`], for a state.
    pub fn map_state<R, F: FnMut(&B::Lent) -> R>(self, f: F) -> MapSlice<Self, F>
    where
        B::Lent: LentState + Lendable<B::Output>,
    {
        MapSlice { results: self, f }
    }

    /// [`Lend::filter_lent`], for slices or a state.
    pub fn filter_lent<F: FnMut(&B::Lent) -> bool>(self, test: F) -> FilterLent<Self, F>
    where
        B::Lent: Lendable<B::Output>,
    {
        FilterLent { results: self, test }
    }

    /// [`Lend::min_lent_by_key`], for slices or a state.
    pub fn min_lent_by_key<K: Ord>(self, key: impl FnMut(&B::Lent) -> K) -> Option<B::Output>
    where
        B::Lent: Lendable<B::Output>,
    {
        keep::best(self, key, Ordering::is_lt)
    }

    /// [`Lend::max_lent_by_key`], for slices or a state.
    pub fn max_lent_by_key<K: Ord>(self, key: impl FnMut(&B::Lent) -> K) -> Option<B::Output>
    where
        B::Lent: Lendable<B::Output>,
    {
        keep::best(self, key, Ordering::is_ge)
    }
}

/// The three loops that every lent reading is built on, for slices and for states alike.
pub trait Lending: Iterator<Item = <Self::Lent as ToOwned>::Owned> + Sized + Sealed {
    /// A result, where it was built.
    type Lent: ToOwned + ?Sized;

    #[doc(hidden)]
    fn next_lent(&mut self) -> Option<&Self::Lent>;

    #[doc(hidden)]
    fn fold_lent<A>(self, init: A, f: impl FnMut(A, &Self::Lent) -> A) -> A;

    #[doc(hidden)]
    fn find_lent<R>(&mut self, f: impl FnMut(&Self::Lent) -> Option<R>) -> Option<R>;
}

impl<I, B: Searchable> Sealed for Search<I, B> {}

impl<I, B> Lending for Search<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Searchable<Lent: Lendable<B::Output>>,
{
    type Lent = B::Lent;

    #[inline]
    fn next_lent(&mut self) -> Option<&B::Lent> {
        self.advance()?;
        Some(self.cursor.trail.lent())
    }

    #[inline]
    fn fold_lent<A>(self, init: A, mut f: impl FnMut(A, &B::Lent) -> A) -> A {
        self.fold_exits(init, move |acc, _, trail| f(acc, trail.lent()))
    }

    #[inline]
    fn find_lent<R>(&mut self, mut f: impl FnMut(&B::Lent) -> Option<R>) -> Option<R> {
        self.find_exit(move |_, trail| f(trail.lent()))
    }
}

/// The iterator that [`Lend::map_slice`] and [`Search::map_state`] return.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct MapSlice<L, F> {
    results: L,
    f: F,
}

impl<L: Lending, R, F: FnMut(&L::Lent) -> R> Iterator for MapSlice<L, F> {
    type Item = R;

    #[inline]
    fn next(&mut self) -> Option<R> {
        self.results.next_lent().map(&mut self.f)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.results.size_hint()
    }

    #[inline]
    fn fold<A, G: FnMut(A, R) -> A>(self, init: A, mut g: G) -> A {
        let mut f = self.f;
        self.results.fold_lent(init, move |acc, lent| g(acc, f(lent)))
    }

    #[inline]
    fn find_map<U, G: FnMut(R) -> Option<U>>(&mut self, mut g: G) -> Option<U> {
        let f = &mut self.f;
        self.results.find_lent(move |lent| g(f(lent)))
    }

    searches_by_find_map!();
}

impl<L: Lending + FusedIterator, R, F: FnMut(&L::Lent) -> R> FusedIterator for MapSlice<L, F> {}

opaque_debug!(MapSlice<L, F>);
