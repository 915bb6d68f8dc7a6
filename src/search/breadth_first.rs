//! Searching level by level.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::{FusedIterator, Repeat};
use core::ops::ControlFlow::{Break, Continue};

use super::level::Level;
use super::{Search, Searchable};

impl<B: Searchable<Item = (), Trail = ()>> Search<Repeat<()>, B> {
    /// Makes a [`loop_m`](crate::loop_m) search yield results in order of the steps that they take.
    ///
    /// A branch that never ends then cannot hide an answer beside it. The price is a queue that
    /// holds a whole level of states, so each step must have finitely many choices. Nothing is cloned.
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
        BreadthFirst {
            body: self.body,
            open: self.stack,
            queue: self.pending.into_iter().collect(),
        }
    }
}

/// The iterator that [`Search::breadth_first`] returns.
///
/// ```
/// use foldm::prelude::*;
/// use std::ops::ControlFlow::{Break, Continue};
///
/// let mut answers = loop_m(0, |n| [Continue(n + 1), Break(n)]).breadth_first();
/// assert_eq!(answers.nth(5), Some(5));
/// ```
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct BreadthFirst<B: Searchable> {
    body: B,
    /// The node being expanded; at first, those that the depth-first search had begun.
    open: Vec<Level<B>>,
    queue: VecDeque<B::State>,
}

impl<B: Searchable<Item = (), Trail = ()>> Iterator for BreadthFirst<B> {
    type Item = B::Output;

    fn next(&mut self) -> Option<B::Output> {
        loop {
            let mut level = match self.open.pop() {
                Some(level) => level,
                None => Level::open(&mut self.body, &(), self.queue.pop_front()?, &()),
            };
            while let Some(flow) = level.next_live(&mut self.body, &mut (), &()) {
                match flow {
                    Continue(state) => self.queue.push_back(state),
                    Break(exit) => {
                        self.open.push(level);
                        return Some(B::finish(exit, || ()));
                    }
                }
            }
        }
    }
}

impl<B: Searchable<Item = (), Trail = ()>> FusedIterator for BreadthFirst<B> {}

impl<B> Clone for BreadthFirst<B>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        Self { body: self.body.clone(), open: self.open.clone(), queue: self.queue.clone() }
    }
}

opaque_debug!(BreadthFirst<B> where B: Searchable);
