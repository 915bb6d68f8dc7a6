//! One open node of a search, and the two moves that every way of searching is made of.

use core::ops::ControlFlow::Continue;

use super::Searchable;
use crate::monad::Body;
use crate::monad::body::{Flow, Mark, Trail};

pub(super) type Choices<B> = <<B as Body>::Action as IntoIterator>::IntoIter;

/// The untried choices of a node.
pub(super) struct Level<B: Searchable> {
    pub choices: Choices<B>,
    pub origin: Origin<B>,
}

/// What it takes to come back to a node.
pub(super) struct Origin<B: Body> {
    pub mark: Mark<B>,
    pub frame: B::Frame,
}

impl<B: Searchable> Level<B> {
    /// Takes a node's step.
    #[inline(always)]
    pub fn open(body: &mut B, trail: &B::Trail, state: B::State, mut item: &B::Item) -> Self {
        let (action, frame) = body.step(trail, state, &mut item);
        Self { choices: action.into_iter(), origin: Origin { mark: trail.mark(), frame } }
    }

    /// Makes choices until one is not pruned. `None` means that they have run out.
    #[inline(always)]
    pub fn next_live(
        &mut self,
        body: &mut B,
        trail: &mut B::Trail,
        item: &B::Item,
    ) -> Option<Flow<B>> {
        let origin = self.origin;
        self.choices.find_map(|value| origin.choose(body, trail, item, value))
    }
}

impl<B: Searchable> Origin<B> {
    /// Comes back to the node and makes one choice. `None` means that it was pruned.
    #[inline(always)]
    pub fn choose(
        self,
        body: &mut B,
        trail: &mut B::Trail,
        mut item: &B::Item,
        value: B::Value,
    ) -> Option<Flow<B>> {
        trail.rewind(self.mark);
        match body.resume(trail, self.frame, &mut item, value) {
            Continue(state) if !body.survives(trail, self.mark, &state) => None,
            flow => Some(flow),
        }
    }
}

impl<B: Body> Clone for Origin<B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B: Body> Copy for Origin<B> {}

impl<B: Searchable<Action: IntoIterator<IntoIter: Clone>>> Clone for Level<B> {
    fn clone(&self) -> Self {
        Self { choices: self.choices.clone(), origin: self.origin }
    }
}
