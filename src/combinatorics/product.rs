//! One item from each of several lists.

use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use super::arithmetic::{self, power, write_digits};
use super::{Arrangements, Indices, Order};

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
        None => SmallVec::from_elem(0..0, 1),
    };
    Arrangements::new(items, CartesianProduct { lists, digits: Indices::new() })
}

/// An odometer whose wheels differ in size.
#[derive(Clone, Debug)]
pub struct CartesianProduct {
    lists: SmallVec<[Range<usize>; 6]>,
    digits: Indices,
}

impl Order for CartesianProduct {
    fn total(&self) -> u128 {
        arithmetic::product(self.lists.iter().map(|list| list.len() as u128))
    }

    fn seek_cost(&self) -> usize {
        4 * self.lists.len()
    }

    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        self.digits.resize(self.lists.len(), 0);
        write_digits(rank, &mut self.digits, |place| self.lists[place].len());
        self.digits.iter_mut().zip(&self.lists).for_each(|(digit, list)| *digit += list.start);
        buffer.extend(self.digits.iter().map(|&digit| item(digit)));
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        turn(&mut self.digits, |place| self.lists[place].clone(), buffer, item);
    }
}

#[inline]
fn turn<T>(
    digits: &mut [usize],
    wheel: impl Fn(usize) -> Range<usize>,
    buffer: &mut [T],
    item: impl Fn(usize) -> T,
) {
    for (place, (digit, slot)) in digits.iter_mut().zip(buffer).enumerate().rev() {
        if *digit + 1 < wheel(place).end {
            *digit += 1;
            *slot = item(*digit);
            return;
        }
        *digit = wheel(place).start;
        *slot = item(*digit);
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
    let order = Repetition { len: items.len(), k, digits: Indices::new() };
    Arrangements::new(items, order)
}

/// An odometer: the rank, in base `len`.
#[derive(Clone, Debug)]
pub struct Repetition {
    len: usize,
    k: usize,
    digits: Indices,
}

impl Order for Repetition {
    fn total(&self) -> u128 {
        power(self.len, self.k)
    }

    fn seek_cost(&self) -> usize {
        4 * self.k
    }

    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        self.digits.resize(self.k, 0);
        write_digits(rank, &mut self.digits, |_| self.len);
        buffer.extend(self.digits.iter().map(|&digit| item(digit)));
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        turn(&mut self.digits, |_| 0..self.len, buffer, item);
    }
}
