//! Searching level by level.

use alloc::collections::VecDeque;
use core::iter::{FusedIterator, Repeat};
use core::ops::ControlFlow::{Break, Continue};
use core::task::Poll;

use super::budget::{Budget, Nodes};
use super::cursor::Cursor;
use super::{Search, Searchable};

impl<B: Searchable<Item = ()>> Search<Repeat<()>, B> {
    /// Makes a [`loop_m`](crate::loop_m) or [`unfold_m`](crate::unfold_m) search yield results in order
    /// of the steps that they take.
    ///
    /// A branch that never ends then cannot hide an answer beside it. The price is a queue that
    /// holds a whole level of states, so each step must have finitely many choices. Each has a clone
    /// of what its branch has collected.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// // Reach 10 from 1 by doubling or adding one. Depth first, doubling would go on for ever.
    /// let routes = loop_m(vec![1], |route| {
    ///     let at = route[route.len() - 1];
    ///     [at * 2, at + 1].map(|next| {
    ///         let route = [&route[..], &[next]].concat();
    ///         if next == 10 { Break(route) } else { Continue(route) }
    ///     })
    /// });
    /// assert_eq!(routes.breadth_first().next(), Some(vec![1, 2, 4, 5, 10]));
    /// ```
    #[doc(alias = "bfs")]
    pub fn breadth_first(self) -> BreadthFirst<B> {
        BreadthFirst { cursor: self.cursor, queue: VecDeque::new() }
    }
}

/// The iterator that [`Search::breadth_first`] returns.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct BreadthFirst<B: Searchable> {
    /// The node being expanded; at first, those that the depth-first search had begun.
    cursor: Cursor<B>,
    queue: VecDeque<(B::State, B::Trail)>,
}

impl<B: Searchable<Item = ()>> BreadthFirst<B> {
    /// [`Search::next_within`], breadth first.
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<B::Output>> {
        self.advance(Nodes::<1>(nodes))
    }

    #[inline]
    fn advance(&mut self, mut budget: impl Budget) -> Poll<Option<B::Output>> {
        let Self { cursor, queue } = self;
        while !budget.is_spent() {
            let mut level = if let Some(state) = cursor.pending.take() {
                cursor.open(state, &())
            } else if let Some(level) = cursor.stack.pop() {
                level
            } else if let Some((state, trail)) = queue.pop_front() {
                cursor.trail = trail;
                cursor.open(state, &())
            } else {
                return Poll::Ready(None);
            };
            let stopped = level.choices.find_map(|value| {
                budget.spend(1);
                match cursor.choose(&level.origin, &(), value) {
                    Some(Continue(state)) => queue.push_back((state, cursor.trail.clone())),
                    Some(Break(exit)) => return Some(Some(exit)),
                    None => {}
                }
                budget.is_spent().then_some(None)
            });
            let Some(exit) = stopped else { continue };
            cursor.stack.push(level);
            if let Some(exit) = exit {
                return Poll::Ready(Some(B::finish(exit, || cursor.trail.clone())));
            }
        }
        Poll::Pending
    }
}

impl<B: Searchable<Item = ()>> Iterator for BreadthFirst<B> {
    type Item = B::Output;

    fn next(&mut self) -> Option<B::Output> {
        let Poll::Ready(result) = self.advance(()) else {
            unreachable!("there is no budget to spend")
        };
        result
    }
}

impl<B: Searchable<Item = ()>> FusedIterator for BreadthFirst<B> {}

impl<B> Clone for BreadthFirst<B>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        Self { cursor: self.cursor.clone(), queue: self.queue.clone() }
    }
}

opaque_debug!(BreadthFirst<B> where B: Searchable);
