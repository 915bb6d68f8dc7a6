//! Searching one result at a time, on an explicit stack.

use core::mem;
use core::ops::ControlFlow::{Break, Continue};

use super::level::Level;
use super::{Search, Searchable};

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
                    Break(exit) => return Some(exit),
                };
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
        }
    }

    /// Makes one short move, which may reach a result. `None` means that the search is over.
    pub(super) fn tick(&mut self) -> Option<Option<B::Exit>> {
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
