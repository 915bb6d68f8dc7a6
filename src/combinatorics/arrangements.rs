//! The iterator behind every family that can be numbered.
//!
//! An [`Order`] numbers its arrangements from 0, and that number is the *rank*. The order can *advance*
//! a buffer to the next arrangement, which is quick, or *seek* any rank, which is slower. So the iterator
//! is little more than a range of ranks. It advances while it can, and seeks after a jump.
//!
//! Take `combinations("abcd", 2)`, whose ranks are `0..6`.
//!
//! ```text
//! next_slice()   the buffer is stale, so seek 0: "ab"    ranks 1..6
//! next_slice()   advance: "ac"                           ranks 2..6
//! between(4..6)  no buffer is touched, but it is stale   ranks 4..6
//! next_slice()   seek 4: "bd"                            ranks 5..6
//! ```

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;
use core::{fmt, mem};

use super::{Order, Rank, Read};
use crate::plumbing::Sealed;
use crate::search::Lending;

/// The subsets or orderings of some items, as `Vec`s or as [lent](crate::search::Lend) slices.
///
/// The items are read at once, so there must be finitely many. An owned result costs one
/// allocation and a clone of each item in it. Lending clones only the items that change.
///
/// [`size_hint`](Iterator::size_hint), [`count`](Iterator::count), [`nth`](Iterator::nth) and
/// [`last`](Iterator::last) work by arithmetic, and it runs backwards too. With more than `usize::MAX`
/// results to go, `size_hint` is `(usize::MAX, None)` and `count` panics, as it has no true answer to
/// give: ask for the [`total`](Arrangements::total). With the `rayon` feature this is an
/// `IntoParallelIterator`.
///
/// ```
/// let mut orders = foldm::permutations(0..20);
/// assert_eq!(orders.size_hint().1, Some(2_432_902_008_176_640_000));
/// assert_eq!(orders.nth(10usize.pow(18)).unwrap()[..4], [8, 4, 3, 10]);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Arrangements<T, O> {
    items: Vec<T>,
    order: O,
    /// The buffer that is lent.
    lent: Buffer<T>,
    /// The buffer that owned results are cloned by. It holds indices, so no item is cloned twice for one.
    indices: Buffer<usize>,
    /// The ranks that are left, after those that a buffer can advance to.
    ranks: Range<u128>,
    /// With too many results to count, the upper half of the ranks stands for the last results.
    is_uncounted: bool,
    tail: Tail<T>,
}

#[derive(Clone)]
struct Buffer<U> {
    places: Vec<U>,
    /// How many of the next results this buffer can advance to. It is 0 if the buffer is stale, as one of
    /// the two always is. It is also 0 during an advance, so a panic leaves no half-changed buffer in use.
    // Counting here, and not in the `u128` ranks, keeps the work for each result to one machine word.
    advances: usize,
}

/// The last results that are left. An order only advances, so `next_back` seeks a way back and makes
/// several results at once. A seek for each would take from 2.5 to 14 times as long.
#[derive(Clone)]
struct Tail<T> {
    results: Vec<Vec<T>>,
    /// How many to make next time. It doubles, so that one `next_back` makes only one.
    batch: usize,
}

/// With more, a [`Tail`] would hold a lot of memory. With less, long arrangements would seek more often.
const LARGEST_TAIL_BYTES: usize = 1 << 20;

impl<T: Clone, O: Order<T>> Arrangements<T, O> {
    #[inline]
    pub(super) fn new(items: Vec<T>, order: O) -> Self {
        Self {
            items,
            lent: Buffer { places: Vec::new(), advances: 0 },
            indices: Buffer { places: Vec::new(), advances: 0 },
            ranks: 0..order.total(),
            is_uncounted: order.total() == u128::MAX,
            tail: Tail { results: Vec::new(), batch: 1 },
            order,
        }
    }

    /// How many results there are from first to last, read or not. `None` if a `u128` cannot hold that.
    pub fn total(&self) -> Option<u128> {
        Some(self.order.total()).filter(|&total| total < u128::MAX)
    }

    /// The result with this rank, counted from the very first. `None` if there are not that many.
    ///
    /// A random rank below the [`total`](Self::total) draws a uniform sample.
    ///
    /// ```
    /// let deals = foldm::k_permutations(0..52, 20);
    /// let middle = deals.at(deals.total().unwrap() / 2).unwrap();
    /// assert_eq!(middle[..4], [26, 0, 1, 2]);
    /// ```
    #[doc(alias = "unrank")]
    pub fn at(&self, rank: u128) -> Option<Vec<T>> {
        let exists = self.total().is_none_or(|total| rank < total);
        exists.then(|| self.read_at(Rank::from_start(rank), |it| Self::own(&self.items, it)))
    }

    /// Only the results with these ranks, of those that are left: one machine's share of the work.
    ///
    /// ```
    /// let share = foldm::combinations(1..=5, 2).between(3..5);
    /// assert_eq!(share.collect::<Vec<_>>(), [[1, 5], [2, 3]]);
    /// ```
    pub fn between(mut self, ranks: Range<u128>) -> Self {
        let Range { start, mut end } = self.remaining();
        if mem::take(&mut self.is_uncounted) {
            // What was read from the back has ranks past any `u128`, unless the total is exactly 2^128.
            let last = self.read_at(Rank { steps: 0, from_end: true }, <[_]>::to_vec);
            let is_exact = self.read_at(Rank::from_start(u128::MAX), |indices| indices == last);
            end = if is_exact { end.saturating_add(1) } else { u128::MAX };
            self.tail.results.clear();
        }
        let start = ranks.start.clamp(start, end);
        self.restrict(start..ranks.end.clamp(start, end));
        self
    }

    /// Shows `read` the indices of the result with this rank, and leaves the iterator where it is.
    fn read_at<R>(&self, rank: Rank, read: impl FnOnce(&[usize]) -> R) -> R {
        let (mut order, mut indices) = (self.order.clone(), Vec::new());
        order.seek(rank, &mut indices, |index| index);
        read(order.shown(&indices))
    }

    #[inline(always)]
    fn own(items: &[T], indices: &[usize]) -> Vec<T> {
        let mut result = Vec::with_capacity(indices.len());
        result.extend(indices.iter().map(|&index| O::item(items, index)));
        result
    }

    /// The ranks of the results that are left.
    pub(super) fn remaining(&self) -> Range<u128> {
        self.ranks.start - (self.lent.advances + self.indices.advances) as u128..self.ranks.end
    }

    #[cfg(feature = "rayon")]
    pub(super) fn seek_cost(&self) -> usize {
        self.order.seek_cost()
    }

    /// Goes on with these ranks. Both buffers become stale, so nothing is built until a result is wanted.
    pub(super) fn restrict(&mut self, ranks: Range<u128>) {
        if ranks.end != self.ranks.end {
            self.tail.results.clear();
        }
        (self.lent.advances, self.indices.advances, self.ranks) = (0, 0, ranks);
    }

    /// Takes the next rank, to be sought by one of the buffers.
    fn take_rank(&mut self) -> Option<Rank> {
        self.restrict(self.remaining());
        Some(match self.ranks.next()? {
            rank if self.is_uncounted && rank > u128::MAX / 2 => {
                Rank { steps: u128::MAX - 1 - rank, from_end: true }
            }
            rank => Rank::from_start(rank),
        })
    }

    #[inline(never)]
    fn seek_lent(&mut self) -> Option<()> {
        let rank = self.take_rank()?;
        self.lent.seek(&mut self.order, rank, &mut self.ranks, |index| O::item(&self.items, index));
        Some(())
    }

    #[inline(never)]
    fn seek_indices(&mut self) -> Option<()> {
        let rank = self.take_rank()?;
        self.indices.seek(&mut self.order, rank, &mut self.ranks, |index| index);
        Some(())
    }

    #[inline(always)]
    fn next_indices(&mut self) -> Option<()> {
        if self.indices.advance(&mut self.order, |index| index) {
            Some(())
        } else {
            self.seek_indices()
        }
    }

    /// Folds the lent results from the next one to the order's very last, unless `read` breaks. The caller
    /// must then call [`restrict`](Self::restrict), or drop the iterator, as the position is lost.
    #[inline(always)]
    fn fold_to_the_end<A>(&mut self, mut acc: A, mut read: impl Read<A, T>) -> A {
        if self.seek_lent().is_none() {
            return acc;
        }
        // The buffer moves to a local, which unlike a field can stay in registers while `read` runs.
        self.lent.advances = 0;
        let (mut places, items) = (mem::take(&mut self.lent.places), &self.items[..]);
        loop {
            acc = match self.order.read_endings(&mut places, items, acc, &mut read) {
                Continue(acc) if self.order.advance(&mut places, |index| O::item(items, index)) => {
                    acc
                }
                Continue(acc) | Break(acc) => break acc,
            };
        }
    }

    /// Folds lent results until they end, `read` breaks, or it has spent all of `most`.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        acc: A,
        most: &mut usize,
        mut read: impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        let Range { start, end } = self.remaining();
        let count = (end - start).min(*most as u128) as usize;
        *most -= count;
        // The tight loops cost a seek, which a few results do not repay.
        if count <= self.order.seek_cost() {
            return (0..count)
                .try_fold(acc, |acc, _| read(acc, self.next_lent().expect("it was counted")));
        }
        let (mut left, mut is_broken) = (count, false);
        let acc = self.fold_to_the_end(
            acc,
            #[inline(always)]
            |acc, slice| {
                left -= 1;
                let acc = read(acc, slice).map_break(|acc| {
                    is_broken = true;
                    acc
                })?;
                if left == 0 { Break(acc) } else { Continue(acc) }
            },
        );
        self.restrict(start + (count - left) as u128..end);
        if is_broken { Break(acc) } else { Continue(acc) }
    }

    /// [`drain`](Self::drain) with no limit.
    #[inline(always)]
    fn drain_all<A>(&mut self, mut acc: A, mut read: impl Read<A, T>) -> A {
        while !self.remaining().is_empty() {
            // Passing `&mut read` instead of this closure would make a call for each result.
            let flow = self.drain(
                acc,
                &mut { usize::MAX },
                #[inline(always)]
                |acc, slice| read(acc, slice),
            );
            acc = match flow {
                Continue(acc) => acc,
                Break(acc) => return acc,
            };
        }
        acc
    }
}

impl<U> Buffer<U> {
    /// Jumps to `rank`, and takes as many of the `later` ranks to advance through as a `usize` can count.
    fn seek<T: Clone>(
        &mut self,
        order: &mut impl Order<T>,
        rank: Rank,
        later: &mut Range<u128>,
        item: impl Fn(usize) -> U,
    ) {
        self.places.clear();
        order.seek(rank, &mut self.places, item);
        self.advances = later.size_hint().0;
        later.start += self.advances as u128;
    }

    /// Moves to the next arrangement. `false` if the buffer is stale.
    #[inline(always)]
    fn advance<T: Clone>(&mut self, order: &mut impl Order<T>, item: impl Fn(usize) -> U) -> bool {
        let Some(advances) = mem::take(&mut self.advances).checked_sub(1) else { return false };
        order.advance(&mut self.places, item);
        self.advances = advances;
        true
    }
}

impl<T, O> Sealed for Arrangements<T, O> {}

impl<T: Clone, O: Order<T>> Lending for Arrangements<T, O> {
    type Lent = [T];

    #[inline(always)]
    fn next_lent(&mut self) -> Option<&[T]> {
        if !self.lent.advance(&mut self.order, |index| O::item(&self.items, index)) {
            self.seek_lent()?;
        }
        Some(self.order.shown(&self.lent.places))
    }

    #[inline]
    fn fold_lent<A>(mut self, init: A, mut f: impl FnMut(A, &[T]) -> A) -> A {
        if self.total() == Some(self.ranks.end) {
            return self.fold_to_the_end(
                init,
                #[inline(always)]
                move |acc, slice| Continue(f(acc, slice)),
            );
        }
        self.drain_all(init, |acc, slice| Continue(f(acc, slice)))
    }

    #[inline]
    fn find_lent<R>(&mut self, mut f: impl FnMut(&[T]) -> Option<R>) -> Option<R> {
        // The tight loops cost one seek to begin and another to go on afterwards. So a match that is
        // near is looked for without them, or a run of near matches would spend its time seeking.
        for _ in 0..self.order.seek_cost().saturating_mul(8) {
            if let found @ Some(_) = f(self.next_lent()?) {
                return found;
            }
        }
        self.drain_all(
            None,
            #[inline(always)]
            |_, slice| f(slice).map_or(Continue(None), |found| Break(Some(found))),
        )
    }
}

impl<T: Clone, O: Order<T>> Iterator for Arrangements<T, O> {
    type Item = Vec<T>;

    // If this were a call, the `Vec` would come back through memory, and moving it would stall.
    #[inline(always)]
    fn next(&mut self) -> Option<Vec<T>> {
        self.next_indices()?;
        Some(Self::own(&self.items, self.order.shown(&self.indices.places)))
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
        if n <= self.order.seek_cost() {
            (0..n).try_for_each(|_| self.next_indices())?;
        } else {
            let Range { start, end } = self.remaining();
            self.restrict(start.saturating_add(n as u128).min(end)..end);
        }
        self.next()
    }

    fn last(mut self) -> Option<Vec<T>> {
        self.next_back()
    }
}

impl<T: Clone, O: Order<T>> DoubleEndedIterator for Arrangements<T, O> {
    fn next_back(&mut self) -> Option<Vec<T>> {
        let Range { start, end } = self.remaining();
        let last = (start..end).next_back()?;
        if self.tail.results.is_empty() {
            self.fill_tail(start..end);
        }
        // A buffer that could advance to the last result gives that one up, and so need not seek again.
        let advances =
            [&mut self.lent.advances, &mut self.indices.advances].into_iter().find(|it| **it > 0);
        match advances.filter(|_| self.ranks.is_empty()) {
            Some(advances) => (*advances, self.ranks) = (*advances - 1, last..last),
            None => self.ranks.end = last,
        }
        self.tail.results.pop()
    }

    fn nth_back(&mut self, n: usize) -> Option<Vec<T>> {
        if n < self.tail.results.len() {
            (0..n).for_each(|_| drop(self.next_back()));
        } else if n > 0 {
            let Range { start, end } = self.remaining();
            self.restrict(start..end.saturating_sub(n as u128).max(start));
            self.tail.batch = 1;
        }
        self.next_back()
    }
}

impl<T: Clone, O: Order<T>> Arrangements<T, O> {
    #[cold]
    fn fill_tail(&mut self, Range { start, end }: Range<u128>) {
        self.restrict(end.saturating_sub(self.tail.batch as u128).max(start)..end);
        self.tail.results = Vec::from_iter(&mut *self);
        self.restrict(start..end);
        let bytes = size_of::<Vec<T>>() + size_of_val(&self.tail.results[0][..]);
        let enough = self.order.seek_cost().min(LARGEST_TAIL_BYTES / bytes);
        self.tail.batch = (2 * self.tail.batch).min(enough + 1);
    }
}

impl<T: Clone, O: Order<T>> FusedIterator for Arrangements<T, O> {}

impl<T: Clone + fmt::Debug, O: Order<T>> fmt::Debug for Arrangements<T, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (items, ranks) = (&self.items, &self.remaining());
        f.debug_struct("Arrangements")
            .field("items", items)
            .field("ranks", ranks)
            .finish_non_exhaustive()
    }
}
