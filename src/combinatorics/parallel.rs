//! Cutting arrangements into pieces, by rank.

use std::ops::{ControlFlow, Range};

use rayon::iter::IntoParallelIterator;

use super::{Arrangements, Order};
use crate::search::parallel::{Parallel, Piece};

/// Far more than a thread will get through, so an uncounted sequence is cut like any other.
const MOST_KEPT: u128 = u64::MAX as u128;

impl<T: Clone + Send, O: Order + Clone + Send> IntoParallelIterator for Arrangements<T, O> {
    type Item = Vec<T>;
    type Iter = Parallel<Self>;

    fn into_par_iter(self) -> Parallel<Self> {
        Parallel(self)
    }
}

impl<T: Clone + Send, O: Order + Clone + Send> Piece for Arrangements<T, O> {
    type Exit = ();
    type Buffer = [T];
    type Owned = Vec<T>;

    #[inline]
    fn own((): (), slice: &[T]) -> Vec<T> {
        slice.to_vec()
    }

    fn drain<A>(
        &mut self,
        acc: A,
        mut emit: impl FnMut(A, (), &[T]) -> A,
        pause: impl Fn(&A) -> bool + Copy,
    ) -> ControlFlow<A, A> {
        self.drain(acc, |acc, slice| emit(acc, (), slice), pause)
    }

    fn split(&mut self) -> Option<Self> {
        let Range { start, end } = self.remaining();
        (end - start > 1).then(|| {
            let middle = start + ((end - start) / 2).min(MOST_KEPT);
            let mut given = self.clone();
            given.restrict(middle..end);
            self.restrict(start..middle);
            given
        })
    }
}
