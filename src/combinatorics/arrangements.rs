//! The iterator behind every function here.

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::{Order, Rank, Read};
use crate::plumbing::Sealed;
use crate::search::Lender;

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
    /// The items that the last place of `values` takes before its run goes on.
    spin: Range<usize>,
    /// The results after that run.
    ranks: Range<u128>,
    /// With too many results to count, the upper half of the ranks stands for the last ones.
    is_uncounted: bool,
    /// The last results that are left, made ahead so that one seek serves them all.
    tail: Vec<Vec<T>>,
    tail_size: usize,
}

const LARGEST_TAIL_BYTES: usize = 1 << 20;

const VALUES: usize = 0;
const INDICES: usize = 1;

impl<T: Clone, O: Order<T>> Arrangements<T, O> {
    #[inline]
    pub(super) fn new(items: Vec<T>, order: O) -> Self {
        let (ranks, is_uncounted) = (0..order.total(), order.total() == u128::MAX);
        let (values, indices, tail) = Default::default();
        Self {
            items,
            order,
            values,
            indices,
            runs: [0; 2],
            spin: 0..0,
            ranks,
            is_uncounted,
            tail,
            tail_size: 1,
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
        self.total().is_none_or(|total| rank < total).then(|| {
            let (mut order, mut indices) = (self.order.clone(), Vec::new());
            order.seek(Rank::from_start(rank), &mut indices, |index| index);
            Self::own(&self.items, order.shown(&indices))
        })
    }

    /// Only the results with these ranks, of those that are left: one machine's share of the work.
    ///
    /// ```
    /// let share = foldm::combinations(1..=5, 2).between(3..5);
    /// assert_eq!(share.collect::<Vec<_>>(), [[1, 5], [2, 3]]);
    /// ```
    pub fn between(mut self, ranks: Range<u128>) -> Self {
        let Range { start, end } = self.remaining();
        let start = ranks.start.clamp(start, end);
        self.restrict(start..ranks.end.clamp(start, end));
        self.is_uncounted = false;
        self
    }

    #[inline(always)]
    fn own(items: &[T], indices: &[usize]) -> Vec<T> {
        let mut result = Vec::with_capacity(indices.len());
        result.extend(indices.iter().map(|&index| O::item(items, index)));
        result
    }

    /// The ranks of the results that are left.
    pub(super) fn remaining(&self) -> Range<u128> {
        self.ranks.start - (self.runs[VALUES] + self.runs[INDICES] + self.spin.len()) as u128
            ..self.ranks.end
    }

    #[cfg(feature = "rayon")]
    pub(super) fn seek_cost(&self) -> usize {
        self.order.seek_cost()
    }

    /// Goes on with these results, and builds nothing until one is wanted.
    pub(super) fn restrict(&mut self, ranks: Range<u128>) {
        if ranks.end != self.ranks.end {
            self.tail.clear();
        }
        (self.runs, self.spin, self.ranks) = ([0; 2], 0..0, ranks);
    }

    /// Works the next result out from its rank, and returns the length of the run that follows it.
    #[inline(never)]
    fn seek(&mut self, buffer: usize) -> Option<usize> {
        self.restrict(self.remaining());
        let rank = match self.ranks.next()? {
            rank if self.is_uncounted && rank > u128::MAX / 2 => {
                Rank { steps: u128::MAX - 1 - rank, from_end: true }
            }
            rank => Rank::from_start(rank),
        };
        if buffer == VALUES {
            self.values.clear();
            self.order.seek(rank, &mut self.values, |index| O::item(&self.items, index));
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
        if buffer == VALUES
            && O::SPINS
            && let Some(index) = self.spin.next()
        {
            *self.values.last_mut()? = O::item(&self.items, index);
            return Some(());
        }
        let Some(mut run) = mem::take(&mut self.runs[buffer]).checked_sub(1) else {
            self.runs[buffer] = self.seek(buffer)?;
            return Some(());
        };
        if buffer == VALUES {
            self.order.advance(&mut self.values, |index| O::item(&self.items, index));
            if O::SPINS {
                let Range { start, end } = self.order.spin();
                let turns = run.min(end - start);
                (self.spin, run) = (start..start + turns, run - turns);
            }
        } else {
            self.order.advance(&mut self.indices, |index| index);
        }
        self.runs[buffer] = run;
        Some(())
    }

    /// Folds the lent results that follow, up to the very last. The position is then lost.
    #[inline(always)]
    fn sweep<A>(&mut self, mut acc: A, mut read: impl Read<A, T>) -> A {
        if self.seek(VALUES).is_none() {
            return acc;
        }
        // Locals, unlike fields, can stay in registers while `read` runs.
        let (mut values, items) = (mem::take(&mut self.values), &self.items[..]);
        loop {
            acc = match self.order.burst(&mut values, items, acc, &mut read) {
                Continue(acc) if self.order.advance(&mut values, |index| O::item(items, index)) => {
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
        if count <= self.order.seek_cost() {
            return (0..count)
                .try_fold(acc, |acc, _| read(acc, self.nth_lent(0).expect("it was counted")));
        }
        let (mut left, mut is_broken) = (count, false);
        let acc = self.sweep(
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
            // `&mut read` would be called, not inlined.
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

    /// Passes over `n` results, by stepping `buffer` if that is quicker than a seek.
    #[inline(always)]
    fn pass(&mut self, n: usize, buffer: usize) -> Option<()> {
        // The loop below may not be inlined, and `next_slice` would then pay a call for nothing.
        if n == 0 {
            return Some(());
        }
        if n <= self.order.seek_cost() {
            return (0..n).try_for_each(|_| self.step(buffer));
        }
        let Range { start, end } = self.remaining();
        self.restrict(start.saturating_add(n as u128).min(end)..end);
        Some(())
    }
}

impl<T, O> Sealed for Arrangements<T, O> {}

impl<T: Clone, O: Order<T>> Lender for Arrangements<T, O> {
    type Lent = [T];

    #[inline(always)]
    fn nth_lent(&mut self, n: usize) -> Option<&[T]> {
        self.pass(n, VALUES)?;
        self.step(VALUES)?;
        Some(self.order.shown(&self.values))
    }

    #[inline]
    fn fold_lent<A>(mut self, init: A, mut f: impl FnMut(A, &[T]) -> A) -> A {
        if self.total() == Some(self.ranks.end) {
            return self.sweep(
                init,
                #[inline(always)]
                move |acc, slice| Continue(f(acc, slice)),
            );
        }
        self.drain_all(init, |acc, slice| Continue(f(acc, slice)))
    }

    #[inline]
    fn find_lent<R>(&mut self, mut f: impl FnMut(&[T]) -> Option<R>) -> Option<R> {
        // The tight loops cost a seek to begin and another to go on from, so a near match goes without.
        for _ in 0..self.order.seek_cost().saturating_mul(8) {
            if let found @ Some(_) = f(self.nth_lent(0)?) {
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

    // A `Vec` returned by a call comes through memory, and moving it then stalls the processor.
    #[inline(always)]
    fn next(&mut self) -> Option<Vec<T>> {
        self.step(INDICES)?;
        Some(Self::own(&self.items, self.order.shown(&self.indices)))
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
        self.next_back()
    }
}

impl<T: Clone, O: Order<T>> DoubleEndedIterator for Arrangements<T, O> {
    /// Each order is defined once, forwards. So this seeks a way back, and steps up to the end.
    fn next_back(&mut self) -> Option<Vec<T>> {
        let Range { start, end } = self.remaining();
        let last = (start..end).next_back()?;
        if self.tail.is_empty() {
            self.fill_tail(start..end);
        } else if !self.spin.is_empty() {
            self.restrict(start..end);
        }
        match self.runs.iter_mut().find(|run| **run > 0).filter(|_| self.ranks.is_empty()) {
            Some(run) => (*run, self.ranks) = (*run - 1, last..last),
            None => self.ranks.end = last,
        }
        self.tail.pop()
    }

    fn nth_back(&mut self, n: usize) -> Option<Vec<T>> {
        if n < self.tail.len() {
            (0..n).for_each(|_| drop(self.next_back()));
        } else if n > 0 {
            let Range { start, end } = self.remaining();
            self.restrict(start..end.saturating_sub(n as u128).max(start));
            self.tail_size = 1;
        }
        self.next_back()
    }
}

impl<T: Clone, O: Order<T>> Arrangements<T, O> {
    #[cold]
    fn fill_tail(&mut self, Range { start, end }: Range<u128>) {
        self.restrict(end.saturating_sub(self.tail_size as u128).max(start)..end);
        self.tail = Vec::from_iter(&mut *self);
        self.restrict(start..end);
        let bytes = size_of::<Vec<T>>() + size_of_val(&self.tail[0][..]);
        let enough = self.order.seek_cost().min(LARGEST_TAIL_BYTES / bytes);
        self.tail_size = (2 * self.tail_size).min(enough + 1);
    }
}

impl<T: Clone, O: Order<T>> FusedIterator for Arrangements<T, O> {}
