//! Searching one result at a time, on an explicit stack.

use core::mem;
use core::ops::ControlFlow::{Break, Continue};

use super::level::Level;
use super::{Search, Searchable};
use crate::monad::body::Coupling;

/// What a search has learnt about an item that no branch gets past.
///
/// When choices depend on the item alone, such an item dooms every branch. What remains are the
/// early exits above it, which are a fallible search's errors.
#[derive(Clone, Copy)]
pub(super) struct DeadEnd {
    /// Nothing comes out of a node this deep.
    barren_from: usize,
    deepest_exit: usize,
}

impl DeadEnd {
    pub const UNKNOWN: Self = Self { barren_from: usize::MAX, deepest_exit: 0 };
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Goes on to the next result, and leaves its elements in the trail.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<B::Exit> {
        loop {
            let depth = self.stack.len();
            let state = match self.stack.last_mut() {
                None => self.pending.take()?,
                Some(level) => {
                    let Some(value) = level.choices.next() else {
                        self.backtrack();
                        continue;
                    };
                    let item = &self.input.seen[depth - 1];
                    match level.origin.choose(&mut self.body, &mut self.trail, item, value) {
                        Some(Continue(state)) => state,
                        Some(Break(exit)) => {
                            if B::Coupling::INDEPENDENT {
                                self.dead_end.deepest_exit = self.dead_end.deepest_exit.max(depth);
                            }
                            return Some(exit);
                        }
                        None => continue,
                    }
                }
            };
            if let Some(exit) = self.enter(state) {
                return Some(exit);
            }
        }
    }

    /// Pushes the level of a node below the stack, or returns its result if the input has ended.
    #[inline]
    pub(super) fn enter(&mut self, state: B::State) -> Option<B::Exit> {
        let depth = self.stack.len();
        if B::Coupling::INDEPENDENT && B::EXITS_EARLY && depth >= self.dead_end.barren_from {
            return None;
        }
        if depth == self.input.seen.len() && !self.input.has_ended() {
            self.pull();
        }
        let Some(item) = self.input.seen.get(depth) else {
            return Some(self.body.end(state));
        };
        self.stack.push(Level::open(&mut self.body, &self.trail, state, item));
        None
    }

    /// Whether an item that no branch gets past may still lie ahead, and would end the search.
    #[inline]
    pub(super) fn may_be_doomed(&self) -> bool {
        B::Coupling::INDEPENDENT && !self.input.has_ended()
    }

    #[inline]
    fn backtrack(&mut self) {
        self.stack.pop();
        if self.may_be_doomed() {
            if !B::EXITS_EARLY {
                self.stack.clear();
            } else if self.dead_end.deepest_exit <= self.stack.len() {
                self.dead_end.barren_from = self.stack.len();
            }
        }
    }

    #[cold]
    fn pull(&mut self) {
        // An input that panics has lost an item. The stack goes with it, so no short result follows.
        let stack = mem::take(&mut self.stack);
        self.input.get(stack.len());
        self.stack = stack;
    }
}
