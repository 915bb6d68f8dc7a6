//! Searching for a limited number of nodes.

use core::task::Poll;

use super::{Search, Searchable};

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// [`next`](Iterator::next), unless that takes more than `nodes` choices: then it is `Pending`, and
    /// the next call goes on from where this one stopped.
    ///
    /// Work that a step does before it offers a choice, as in a `filter`, is not counted.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::task::Poll;
    ///
    /// let mut search = (0..100).fold_m(0, |sum, n| [sum + n, sum - n]);
    /// assert_eq!(search.next_within(60), Poll::Pending);
    /// assert_eq!(search.next_within(60), Poll::Ready(Some(4950)));
    /// ```
    #[doc(alias = "budget", alias = "fuel", alias = "timeout")]
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<B::Output>> {
        match self
            .find_exit(Nodes::<1>(nodes), |exit, trail| Some(B::finish(exit, || trail.clone())))
        {
            None if !self.cursor.is_finished() => Poll::Pending,
            found => Poll::Ready(found),
        }
    }
}

/// How many more nodes may be made. `()` is no limit, and costs nothing.
pub(super) trait Budget {
    /// Counting a node costs as much as making a cheap one. So a level that is reached by recursion
    /// pays only after this many choices, and makes up for the remainder by paying to begin.
    const ROUNDING: usize = 1;

    #[inline(always)]
    fn spend(&mut self, _nodes: usize) {}

    #[inline(always)]
    fn is_spent(&self) -> bool {
        false
    }
}

impl Budget for () {}

pub(super) struct Nodes<const ROUNDING: usize>(pub usize);

impl<const ROUNDING: usize> Budget for Nodes<ROUNDING> {
    const ROUNDING: usize = ROUNDING;

    #[inline(always)]
    fn spend(&mut self, nodes: usize) {
        self.0 = self.0.saturating_sub(nodes);
    }

    #[inline(always)]
    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
