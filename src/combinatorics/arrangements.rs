//! The iterator behind every function here.

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::Order;
use crate::search::Lend;

/// Up to here, stepping over results is quicker than computing one from its rank.
const SHORT_SKIP: usize = 16;

/// The subsets or orderings of some items, as `Vec`s or as [lent](Lend) slices.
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
    pub(super) ranks: Range<u128>,
    values: Vec<T>,
    indices: Vec<usize>,
    /// Which buffer holds the result before `ranks.start`. None does after a jump or a panic.
    current: Option<Buffer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Buffer {
    Values,
    Indices,
}

impl<T: Clone, O: Order> Arrangements<T, O> {
    /// Arranging clones of such items, only to clone them again, costs more than arranging indices.
    const COSTLY_ITEMS: bool = mem::needs_drop::<T>() || size_of::<T>() > 2 * size_of::<usize>();

    pub(super) fn new(items: Vec<T>, order: O) -> Self {
        let ranks = 0..order.total();
        Self { items, order, ranks, values: Vec::new(), indices: Vec::new(), current: None }
    }

    /// Moves on without building anything.
    pub(super) fn skip_to(&mut self, rank: u128) {
        self.ranks.start = rank.min(self.ranks.end);
        self.current = None;
    }

    /// Claims the next result for `buffer`. Returns its rank, unless it follows the one there.
    #[inline]
    fn claim(&mut self, buffer: Buffer) -> Option<Option<u128>> {
        let rank = self.ranks.next()?;
        Some((self.current.take() != Some(buffer)).then_some(rank))
    }

    #[inline]
    fn next_indices(&mut self) -> Option<()> {
        let jump = self.claim(Buffer::Indices)?;
        write(&mut self.order, jump, &mut self.indices, |index| index);
        self.current = Some(Buffer::Indices);
        Some(())
    }

    /// Folds lent results until `pause` asks it to stop, in which case it returns `Break`.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        mut acc: A,
        mut emit: impl FnMut(A, &[T]) -> A,
        mut pause: impl FnMut(&A) -> bool,
    ) -> ControlFlow<A, A> {
        while let Some(slice) = self.next_slice() {
            acc = emit(acc, slice);
            if pause(&acc) {
                return Break(acc);
            }
        }
        Continue(acc)
    }

    /// Passes over `n` results, by `step` if they are few.
    fn pass(&mut self, n: usize, mut step: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        if n <= SHORT_SKIP {
            return (0..n).try_for_each(|_| step(self));
        }
        self.skip_to(self.ranks.start.saturating_add(n as u128));
        Some(())
    }
}

#[inline]
fn write<T>(
    order: &mut impl Order,
    jump: Option<u128>,
    buffer: &mut Vec<T>,
    item: impl Fn(usize) -> T,
) {
    #[cold]
    fn seek<T>(order: &mut impl Order, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        buffer.clear();
        order.seek(rank, buffer, item);
    }

    match jump {
        None => order.advance(buffer, item),
        Some(rank) => seek(order, rank, buffer, item),
    }
}

impl<T: Clone, O: Order> Lend for Arrangements<T, O> {
    type Element = T;

    #[inline]
    fn next_slice(&mut self) -> Option<&[T]> {
        let jump = self.claim(Buffer::Values)?;
        write(&mut self.order, jump, &mut self.values, |index| self.items[index].clone());
        self.current = Some(Buffer::Values);
        Some(self.order.shown(&self.values))
    }

    #[inline]
    fn fold_slices<A>(mut self, init: A, f: impl FnMut(A, &[T]) -> A) -> A {
        let (Continue(acc) | Break(acc)) = self.drain(init, f, |_| false);
        acc
    }

    fn nth_slice(&mut self, n: usize) -> Option<&[T]> {
        self.pass(n, |this| this.next_slice().map(drop))?;
        self.next_slice()
    }
}

impl<T: Clone, O: Order> Iterator for Arrangements<T, O> {
    type Item = Vec<T>;

    #[inline]
    fn next(&mut self) -> Option<Vec<T>> {
        if !Self::COSTLY_ITEMS {
            return self.next_slice().map(<[T]>::to_vec);
        }
        self.next_indices()?;
        Some(
            self.order
                .shown(&self.indices)
                .iter()
                .map(|&index| self.items[index].clone())
                .collect(),
        )
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }

    fn count(self) -> usize {
        self.size_hint()
            .1
            .expect("there are more than `usize::MAX` results; check `size_hint` first")
    }

    fn nth(&mut self, n: usize) -> Option<Vec<T>> {
        self.pass(n, |this| {
            if Self::COSTLY_ITEMS { this.next_indices() } else { this.next_slice().map(drop) }
        })?;
        self.next()
    }

    fn last(mut self) -> Option<Vec<T>> {
        assert!(self.ranks.end < u128::MAX, "there are too many results to find the last");
        let rank = self.ranks.clone().next_back()?;
        self.skip_to(rank);
        self.next()
    }
}

impl<T: Clone, O: Order> FusedIterator for Arrangements<T, O> {}
