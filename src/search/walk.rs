//! Searching one result at a time, on an explicit stack.

use core::mem;
use core::ops::ControlFlow::{Break, Continue};

use super::cursor::{Cursor, Level};
use super::{Search, Searchable};

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Goes on to the next result, and leaves its elements in the trail.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<B::Exit> {
        loop {
            let Cursor { body, trail, stack, pending } = &mut self.cursor;
            let mut depth = stack.len();
            let mut chosen = match (stack.last_mut(), pending.is_some()) {
                (Some(Level { choices, origin }), false) => {
                    let item = &self.input.seen[depth - 1];
                    origin.choose_next(body, trail, item, choices)
                }
                _ => Some(Continue(pending.take()?)),
            };
            if chosen.is_none() {
                stack.pop();
            }
            while let Some(node) = chosen.take() {
                let state = match node {
                    Continue(state) => state,
                    Break(exit) => return Some(exit),
                };
                if depth >= self.input.seen.len() && (self.input.has_ended() || !self.pull()) {
                    return Some(self.cursor.body.end(&self.cursor.trail, state));
                }
                chosen = self.cursor.enter(state, &self.input.seen[depth]);
                depth += 1;
            }
        }
    }

    /// Pulls one more item, if there is one.
    #[cold]
    pub(super) fn pull(&mut self) -> bool {
        // An input that panics has lost an item. The branches go with it, so no short result follows.
        let branches = (mem::take(&mut self.cursor.stack), self.cursor.pending.take());
        let pulled = self.input.get(self.input.seen.len()).is_some();
        (self.cursor.stack, self.cursor.pending) = branches;
        pulled
    }
}
