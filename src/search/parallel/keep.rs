//! Cloning only the lent results that are wanted, in parallel.

use std::cmp::Ordering;

use rayon::iter::plumbing::UnindexedConsumer;
use rayon::prelude::*;

use super::{Parallel, Piece, View, Viewed};
use crate::search::keep::contest;
use crate::search::{FilterLent, Lender};

impl<P: Piece<Lent: ToOwned<Owned = P::Owned>>> Parallel<P> {
    /// [`Lender::min_lent_by_key`] on every thread, with the same result.
    pub fn min_lent_by_key<K: Ord + Send>(
        self,
        key: impl Fn(&P::Lent) -> K + Sync,
    ) -> Option<P::Owned> {
        let leaders = Viewed(self.0, Leader { key: &key, wins: Ordering::is_lt, best: None });
        Some(leaders.min_by(|a, b| a.0.cmp(&b.0))?.1)
    }

    /// [`Lender::max_lent_by_key`] on every thread, with the same result.
    pub fn max_lent_by_key<K: Ord + Send>(
        self,
        key: impl Fn(&P::Lent) -> K + Sync,
    ) -> Option<P::Owned> {
        let leaders = Viewed(self.0, Leader { key: &key, wins: Ordering::is_ge, best: None });
        Some(leaders.max_by(|a, b| a.0.cmp(&b.0))?.1)
    }
}

/// A view that shows only the best result of each job.
struct Leader<F, W, K, T> {
    key: F,
    wins: W,
    best: Option<(K, T)>,
}

impl<F: Copy, W: Copy, K, T> Clone for Leader<F, W, K, T> {
    fn clone(&self) -> Self {
        Self { best: None, ..*self }
    }
}

impl<P: Piece<Lent: ToOwned<Owned = P::Owned>>, F, W, K: Ord + Send> View<P>
    for Leader<F, W, K, P::Owned>
where
    F: Fn(&P::Lent) -> K + Copy + Send,
    W: Fn(Ordering) -> bool + Copy + Send,
{
    type Item = (K, P::Owned);

    #[inline(always)]
    fn see(&mut self, _: P::Exit, buffer: &P::Buffer) -> Option<Self::Item> {
        let lent = P::lend(buffer);
        contest(&mut self.best, ((self.key)(lent), lent), self.wins);
        None
    }

    fn flush(&mut self) -> Option<Self::Item> {
        self.best.take()
    }
}

/// The parallel iterator of a [`FilterLent`].
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ParallelFilter<P, F>(P, F);

#[derive(Clone)]
struct Passing<F>(F);

impl<P: Piece, F: FnMut(&P::Lent) -> bool + Clone + Send> View<P> for Passing<F> {
    type Item = P::Owned;

    #[inline(always)]
    fn see(&mut self, exit: P::Exit, buffer: &P::Buffer) -> Option<P::Owned> {
        self.0(P::lend(buffer)).then(|| P::own(exit, buffer))
    }
}

impl<P: Piece, F: FnMut(&P::Lent) -> bool + Clone + Send> ParallelIterator
    for ParallelFilter<P, F>
{
    type Item = P::Owned;

    fn drive_unindexed<C: UnindexedConsumer<P::Owned>>(self, consumer: C) -> C::Result {
        Viewed(self.0, Passing(self.1)).drive_unindexed(consumer)
    }
}

impl<L, P, F> IntoParallelIterator for FilterLent<L, F>
where
    L: Lender + IntoParallelIterator<Iter = Parallel<P>>,
    P: Piece<Lent = L::Lent>,
    F: FnMut(&L::Lent) -> bool + Clone + Send,
{
    type Item = P::Owned;
    type Iter = ParallelFilter<P, F>;

    fn into_par_iter(self) -> Self::Iter {
        ParallelFilter(self.lender.into_par_iter().0, self.test)
    }
}

opaque_debug!(ParallelFilter<P, F>);
