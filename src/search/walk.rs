//! Searching one result at a time, in a loop over the cursor's stack. This serves `next` and its kin.

use core::mem;
use core::ops::ControlFlow::{Break, Continue};
use core::task::Poll::{self, Pending, Ready};

use super::budget::{Budget, Nodes, Unlimited};
use super::cursor::Cursor;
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
        self.walk(Nodes::new(nodes)).map(|exit| Some(self.cursor.result(exit?)))
    }

    /// Goes on to the next result, and leaves its elements in the trail.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<B::Exit> {
        Unlimited::ready(self.walk(Unlimited))
    }

    #[inline]
    fn walk(&mut self, mut budget: impl Budget) -> Poll<Option<B::Exit>> {
        loop {
            // Find the next node: the pending one, or else a child of the deepest frame.
            let Cursor { body, trail, stack, pending } = &mut self.cursor;
            let mut depth = stack.len();
            let mut node = match (stack.last_mut(), pending.is_some()) {
                (Some(frame), false) => {
                    if budget.is_spent() {
                        return Pending;
                    }
                    let Some(value) = frame.choices.next() else {
                        stack.pop();
                        continue;
                    };
                    budget.spend(1);
                    frame.origin.choose(body, trail, &self.input.seen[depth - 1], value)
                }
                _ => match pending.take() {
                    Some(state) => Some(Continue(state)),
                    None => return Ready(None),
                },
            };

            // Follow first choices down from that node, to a result or a dead end.
            while let Some(flow) = node.take() {
                let state = match flow {
                    Continue(state) => state,
                    Break(exit) => return Ready(Some(exit)),
                };
                if depth >= self.input.seen.len() && (self.input.has_ended() || !self.pull()) {
                    return Ready(Some(self.cursor.body.end(&self.cursor.trail, state)));
                }
                if budget.is_spent() {
                    self.cursor.pending = Some(state);
                    return Pending;
                }
                node = self.cursor.enter(state, &self.input.seen[depth], &mut budget);
                depth += 1;
            }
        }
    }

    /// Pulls one more item, if there is one.
    #[cold]
    pub(super) fn pull(&mut self) -> bool {
        // An input that panics has lost an item, so every later result would be one item short.
        // Holding the branches in a local means that such a panic drops them, and ends the search.
        let branches = (mem::take(&mut self.cursor.stack), self.cursor.pending.take());
        let pulled = self.input.get(self.input.seen.len()).is_some();
        (self.cursor.stack, self.cursor.pending) = branches;
        pulled
    }
}
