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

    #[inline]
    fn note_exit<B: Searchable>(&mut self, depth: usize) {
        if B::Coupling::INDEPENDENT {
            self.deepest_exit = self.deepest_exit.max(depth);
        }
    }

    #[inline]
    fn is_barren<B: Searchable>(self, depth: usize) -> bool {
        B::Coupling::INDEPENDENT && B::EXITS_EARLY && depth >= self.barren_from
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Goes on to the next result, and leaves its elements in the trail.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<B::Exit> {
        loop {
            let mut depth = self.stack.len();
            let mut chosen = match self.stack.last_mut() {
                Some(level) => {
                    level.next_live(&mut self.body, &mut self.trail, &self.input.seen[depth - 1])
                }
                None => Some(Continue(self.pending.take()?)),
            };
            if chosen.is_none() {
                self.stack.pop();
            }
            // A new level gives its first choice before it is pushed, while it is still in registers.
            while let Some(flow) = chosen.take() {
                let state = match flow {
                    Continue(state) => state,
                    Break(exit) => {
                        self.dead_end.note_exit::<B>(depth);
                        return Some(exit);
                    }
                };
                if self.dead_end.is_barren::<B>(depth) {
                    break;
                }
                if !self.has_item(depth) {
                    return Some(self.body.end(state));
                }
                let item = &self.input.seen[depth];
                let mut level = Level::open(&mut self.body, &self.trail, state, item);
                chosen = level.next_live(&mut self.body, &mut self.trail, item);
                if chosen.is_some() {
                    self.stack.push(level);
                    depth += 1;
                }
            }
            if self.may_be_doomed() {
                self.note_dead_end();
            }
        }
    }

    /// Makes one short move, which may reach a result. `None` means that the search is over.
    pub(super) fn tick(&mut self) -> Option<Option<B::Exit>> {
        if self.may_be_doomed() {
            return self.advance().map(Some);
        }
        let depth = self.stack.len();
        if let Some(state) = self.pending.take() {
            if !self.has_item(depth) {
                return Some(Some(self.body.end(state)));
            }
            self.stack.push(Level::open(
                &mut self.body,
                &self.trail,
                state,
                &self.input.seen[depth],
            ));
            return Some(None);
        }
        let Level { choices, origin } = self.stack.last_mut()?;
        let item = &self.input.seen[depth - 1];
        match choices
            .next()
            .map(|value| origin.choose(&mut self.body, &mut self.trail, item, value))
        {
            Some(Some(Break(exit))) => return Some(Some(exit)),
            Some(Some(Continue(state))) => self.pending = Some(state),
            Some(None) => {}
            None => drop(self.stack.pop()),
        }
        Some(None)
    }

    /// Whether an item that no branch gets past may still lie ahead, and would end the search.
    #[inline]
    pub(super) fn may_be_doomed(&self) -> bool {
        B::Coupling::INDEPENDENT && !self.input.has_ended()
    }

    /// The node below the stack is spent, and no branch has yet got through the input.
    #[cold]
    fn note_dead_end(&mut self) {
        if !B::EXITS_EARLY {
            self.stack.clear();
        } else if self.dead_end.deepest_exit <= self.stack.len() {
            self.dead_end.barren_from = self.stack.len();
        }
    }

    #[inline]
    fn has_item(&mut self, depth: usize) -> bool {
        depth < self.input.seen.len() || !self.input.has_ended() && self.pull()
    }

    #[cold]
    fn pull(&mut self) -> bool {
        // An input that panics has lost an item. The stack goes with it, so no short result follows.
        let stack = mem::take(&mut self.stack);
        let pulled = self.input.get(stack.len()).is_some();
        self.stack = stack;
        pulled
    }
}
