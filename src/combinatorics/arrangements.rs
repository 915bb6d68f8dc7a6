//! The iterator behind every function here.

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::Order;
use crate::plumbing::Sealed;
use crate::search::Lender;

/// The subsets or orderings of some items, as `Vec`s or as [lent](crate::search::Lend) slices.
///
/// The items are read at once, so there must be finitely many. An owned result costs one
/// allocation and a clone of each item in it. Lending clones only the items that change.
///
/// [`size_hint`](Iterator::size_hint), [`count`](Iterator::count), [`nth`](Iterator::nth) and
/// [`last`](Iterator::last) work by arithmetic. With more than `usize::MAX` results to go,
/// `size_hint` is `(usize::MAX, None)` and `count` panics, as it has no true answer to give; so
/// does `last` from 2¹²⁸ results up.
/// With the `rayon` feature this is an `IntoParallelIterator`.
///
/// ```
/// let mut orders = foldm::permutations(0..20);
/// assert_eq!(orders.size_hint().1, Some(2_432_902_008_176_640_000));
/// assert_eq!(orders.nth(10usize.pow(18)).unwrap()[..4], [8, 4, 3, 10]);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Arrangements<T, O> {
    items: Vec<T>,
    order: O,
    /// What is lent.
    values: Vec<T>,
    /// What owned results are cloned by, so that no item is cloned twice for one.
    indices: Vec<usize>,
    /// How many of the next results can each be made from the last, in `values` and in `indices`.
    /// One of the two is 0. So is the other during a step, so a panic leaves no buffer half changed.
    runs: [usize; 2],
    /// The results after that run.
    ranks: Range<u128>,
}

const VALUES: usize = 0;
const INDICES: usize = 1;

impl<T: Clone, O: Order> Arrangements<T, O> {
    #[inline]
    pub(super) fn new(items: Vec<T>, order: O) -> Self {
        let ranks = 0..order.total();
        Self { items, order, values: Vec::new(), indices: Vec::new(), runs: [0; 2], ranks }
    }

    /// The ranks of the results that are left.
    pub(super) fn remaining(&self) -> Range<u128> {
        self.ranks.start - (self.runs[VALUES] + self.runs[INDICES]) as u128..self.ranks.end
    }

    pub(super) fn seek_cost(&self) -> usize {
        self.order.seek_cost()
    }

    /// Goes on with these results, and builds nothing until one is wanted.
    pub(super) fn restrict(&mut self, ranks: Range<u128>) {
        (self.runs, self.ranks) = ([0; 2], ranks);
    }

    /// Works the next result out from its rank, and returns the length of the run that follows it.
    #[inline(never)]
    fn seek(&mut self, buffer: usize) -> Option<usize> {
        self.restrict(self.remaining());
        let rank = self.ranks.next()?;
        if buffer == VALUES {
            self.values.clear();
            self.order.seek(rank, &mut self.values, |index| self.items[index].clone());
        } else {
            self.indices.clear();
            self.order.seek(rank, &mut self.indices, |index| index);
        }
        let run = self.ranks.size_hint().0;
        self.ranks.start += run as u128;
        Some(run)
    }

    #[inline(always)]
    fn step(&mut self, buffer: usize) -> Option<()> {
        self.runs[buffer] = match mem::take(&mut self.runs[buffer]).checked_sub(1) {
            None => self.seek(buffer)?,
            Some(run) => {
                match buffer {
                    VALUES => {
                        self.order.advance(&mut self.values, |index| self.items[index].clone())
                    }
                    _ => self.order.advance(&mut self.indices, |index| index),
                }
                run
            }
        };
        Some(())
    }

    /// Folds up to `most` lent results, until `read` breaks.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        mut acc: A,
        most: &mut usize,
        mut read: impl FnMut(A, &[T]) -> ControlFlow<A, A>,
    ) -> ControlFlow<A, A> {
        while *most > 0 && self.step(VALUES).is_some() {
            *most -= 1;
            acc = read(acc, self.order.shown(&self.values))?;
        }
        Continue(acc)
    }

    /// Passes over `n` results, by stepping `buffer` if that is quicker than a seek.
    fn pass(&mut self, n: usize, buffer: usize) -> Option<()> {
        if n <= self.order.seek_cost() {
            return (0..n).try_for_each(|_| self.step(buffer));
        }
        let Range { start, end } = self.remaining();
        self.restrict(start.saturating_add(n as u128).min(end)..end);
        Some(())
    }
}

impl<T, O> Sealed for Arrangements<T, O> {}

impl<T: Clone, O: Order> Lender for Arrangements<T, O> {
    type Lent = [T];

    #[inline]
    fn nth_lent(&mut self, n: usize) -> Option<&[T]> {
        self.pass(n, VALUES)?;
        self.step(VALUES)?;
        Some(self.order.shown(&self.values))
    }

    #[inline]
    fn fold_lent<A>(mut self, init: A, mut f: impl FnMut(A, &[T]) -> A) -> A {
        let (Continue(acc) | Break(acc)) =
            self.drain(init, &mut { usize::MAX }, |acc, slice| Continue(f(acc, slice)));
        acc
    }

    #[inline]
    fn find_lent<R>(&mut self, mut f: impl FnMut(&[T]) -> Option<R>) -> Option<R> {
        loop {
            if let found @ Some(_) = f(self.nth_lent(0)?) {
                return found;
            }
        }
    }
}

impl<T: Clone, O: Order> Iterator for Arrangements<T, O> {
    type Item = Vec<T>;

    // A `Vec` returned by a call comes through memory, and moving it then stalls the processor.
    #[inline(always)]
    fn next(&mut self) -> Option<Vec<T>> {
        self.step(INDICES)?;
        let indices = self.order.shown(&self.indices);
        let mut result = Vec::with_capacity(indices.len());
        result.extend(indices.iter().map(|&index| self.items[index].clone()));
        Some(result)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining().size_hint()
    }

    fn count(self) -> usize {
        self.size_hint()
            .1
            .expect("there are more than `usize::MAX` results; check `size_hint` first")
    }

    fn nth(&mut self, n: usize) -> Option<Vec<T>> {
        self.pass(n, INDICES)?;
        self.next()
    }

    fn last(mut self) -> Option<Vec<T>> {
        assert!(self.ranks.end < u128::MAX, "there are too many results to find the last");
        let rank = self.remaining().next_back()?;
        self.restrict(rank..rank + 1);
        self.next()
    }
}

impl<T: Clone, O: Order> FusedIterator for Arrangements<T, O> {}
