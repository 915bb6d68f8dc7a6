//! Cutting arrangements into pieces, by rank.

use std::ops::ControlFlow;
use std::ops::Range;

use rayon::iter::IntoParallelIterator;

use super::{Arrangements, Order};
use crate::search::{Parallel, Piece, Progress, Whole};

/// The most results that a piece keeps in a split, which is more than any thread will get through. With
/// much more, a sequence too long to count would be cut in the ranks that stand for its last results.
const MOST_KEPT: u128 = u64::MAX as u128;

impl<T: Clone + Send, O: Order<T> + Send> IntoParallelIterator for Arrangements<T, O> {
    type Item = Vec<T>;
    type Iter = Parallel<Self>;

    fn into_par_iter(self) -> Parallel<Self> {
        Parallel(self, Whole)
    }
}

impl<T: Clone + Send, O: Order<T> + Send> Piece for Arrangements<T, O> {
    type Lent = [T];
    type Exit = ();
    type Buffer = [T];
    type Owned = Vec<T>;

    #[inline]
    fn own((): (), slice: &[T]) -> Vec<T> {
        slice.to_vec()
    }

    fn lend(slice: &[T]) -> &[T] {
        slice
    }

    #[inline]
    fn drain<A>(
        &mut self,
        mut acc: A,
        nodes: &mut usize,
        mut read: impl FnMut(&mut A, (), &[T]) -> ControlFlow<()>,
    ) -> (A, Progress) {
        _ = self.drain((), nodes, |(), slice| read(&mut acc, (), slice));
        (acc, if self.remaining().is_empty() { Progress::Finished } else { Progress::Paused })
    }

    fn split_cost(&self) -> usize {
        self.seek_cost()
    }

    fn known_count(&self) -> Option<usize> {
        Some(self.clone().count())
    }

    fn split_last(&mut self, results: u128) -> Option<Self> {
        let Range { start, end } = self.remaining();
        (end - start > results).then(|| self.split_at(end - results))
    }

    fn split(&mut self, _: usize) -> Option<Self> {
        let Range { start, end } = self.remaining();
        (end - start > 1).then(|| self.split_at(start + ((end - start) / 2).min(MOST_KEPT)))
    }
}

impl<T: Clone, O: Order<T>> Arrangements<T, O> {
    fn split_at(&mut self, rank: u128) -> Self {
        let Range { start, end } = self.remaining();
        let mut given = self.clone();
        given.restrict(rank..end);
        self.restrict(start..rank);
        given
    }
}
