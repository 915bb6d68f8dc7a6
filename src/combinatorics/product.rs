//! One item from each of several lists.

use alloc::vec::Vec;
use core::ops::Range;

use super::Arrangements;
use super::odometer::{Odometer, Wheels};
use super::rank::{self, power};
use crate::plumbing::Sealed;

/// Every way to take one item from each list. The last list changes fastest.
///
/// It is [`sequence`](crate::IteratorM::sequence) over fixed lists, with the arithmetic and the
/// costs of [`Arrangements`]. If any list is empty there are no results, and the others are not read
/// past their first items. With no lists there is one result, which is empty.
///
/// ```
/// let codes = foldm::product(["ab".chars(), "123".chars()]);
/// assert_eq!(codes.size_hint(), (6, Some(6)));
/// assert_eq!(codes.map(String::from_iter).last().unwrap(), "b3");
/// ```
pub fn product<T: Clone>(
    lists: impl IntoIterator<Item: IntoIterator<Item = T>>,
) -> Arrangements<T, CartesianProduct> {
    let mut items = Vec::new();
    let read = |(first, rest)| {
        let start = items.len();
        items.push(first);
        items.extend(rest);
        start..items.len()
    };
    let begun =
        lists.into_iter().map(IntoIterator::into_iter).map(|mut list| Some((list.next()?, list)));
    let lists = match begun.collect::<Option<Vec<_>>>() {
        Some(lists) => lists.into_iter().map(read).collect(),
        None => Vec::from_iter(Some(0..0)),
    };
    Arrangements::new(items, Odometer::new(Lists(lists)))
}

/// The order of [`product`].
pub type CartesianProduct = Odometer<Lists>;

/// [`Wheels`] that each have their own items.
#[derive(Clone, Debug)]
pub struct Lists(Vec<Range<usize>>);

impl Sealed for Lists {}

impl Wheels for Lists {
    fn places(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn wheel(&self, place: usize) -> Range<usize> {
        self.0[place].clone()
    }

    fn total(&self) -> u128 {
        rank::product(self.0.iter().map(|list| list.len() as u128))
    }
}

/// Every sequence of `k` items, where an item can come any number of times.
///
/// It is this search, with the arithmetic and the costs of [`Arrangements`]:
///
/// ```
/// use foldm::prelude::*;
///
/// assert!(foldm::permutations_with_repetition(1..=4, 4).eq(replicate_m(4, || 1..=4)));
/// assert_eq!(foldm::permutations_with_repetition(1..=4, 4).count(), 256);
/// ```
pub fn permutations_with_repetition<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, Repetition> {
    let items = Vec::from_iter(items);
    let order = Odometer::new(Repeated { len: items.len(), k });
    Arrangements::new(items, order)
}

/// The order of [`permutations_with_repetition`].
pub type Repetition = Odometer<Repeated>;

/// [`Wheels`] that each have all the items.
#[derive(Clone, Debug)]
pub struct Repeated {
    len: usize,
    k: usize,
}

impl Sealed for Repeated {}

impl Wheels for Repeated {
    fn places(&self) -> usize {
        self.k
    }

    #[inline]
    fn wheel(&self, _: usize) -> Range<usize> {
        0..self.len
    }

    fn total(&self) -> u128 {
        power(self.len, self.k)
    }
}
