//! Where a search stands, and the two moves that every strategy is made of.

use alloc::vec::Vec;

use super::Searchable;
use crate::plumbing::{Body, Flow, Mark, Trail};

pub(super) type Choices<B> = <<B as Body>::Action as IntoIterator>::IntoIter;

pub(super) struct Cursor<B: Searchable> {
    pub body: B,
    pub trail: B::Trail,
    /// `stack[depth]` holds the untried choices for the item at that depth.
    pub stack: Vec<Level<B>>,
    /// A node below the stack that has not taken its step: the root, or where a dive paused.
    pub pending: Option<B::State>,
}

/// The untried choices of a node.
pub(super) struct Level<B: Searchable> {
    pub choices: Choices<B>,
    pub origin: Origin<Mark<B>, B::Held>,
}

/// What it takes to come back to a node.
#[derive(Clone)]
pub(super) struct Origin<M, H> {
    pub mark: M,
    pub held: H,
}

impl<B: Searchable> Cursor<B> {
    #[inline]
    pub fn new(body: B, trail: B::Trail, pending: Option<B::State>) -> Self {
        Self { body, trail, stack: Vec::new(), pending }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.pending.is_none()
    }

    /// Takes a node's step.
    #[inline(always)]
    pub fn open(&mut self, state: B::State, mut item: &B::Item) -> Level<B> {
        let (action, held) = self.body.step(&self.trail, state, &mut item);
        Level { choices: action.into_iter(), origin: Origin { mark: self.trail.mark(), held } }
    }

    /// Comes back to a node and makes one choice. `None` means that it was pruned.
    #[inline(always)]
    pub fn choose(
        &mut self,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        value: B::Value,
    ) -> Option<Flow<B>> {
        origin.choose(&mut self.body, &mut self.trail, item, value)
    }

    /// Takes a node's step, makes its first choice and stacks the others. `None` means a dead end.
    #[inline(always)]
    pub fn enter(&mut self, state: B::State, item: &B::Item) -> Option<Flow<B>> {
        // A level gives its first choice before it is pushed, while it is still in registers.
        let mut level = self.open(state, item);
        let node = self.choose(&level.origin, item, level.choices.next()?);
        self.stack.push(level);
        node
    }
}

impl<M: Copy, H: Clone> Origin<M, H> {
    /// [`Cursor::choose`], for a node that is on the cursor's stack.
    #[inline(always)]
    pub fn choose<B: Body<Item: Clone, Held = H, Trail: Trail<Mark = M>>>(
        &self,
        body: &mut B,
        trail: &mut B::Trail,
        mut item: &B::Item,
        value: B::Value,
    ) -> Option<Flow<B>> {
        trail.rewind(self.mark);
        let node = body.resume(trail, self.held.clone(), &mut item, value);
        if body.admits(trail, self.mark, &node) {
            return Some(node);
        }
        body.dropped(trail);
        None
    }

    /// Makes choices until one is not pruned. `None` means that they have run out.
    #[inline(always)]
    pub fn choose_next<B: Body<Item: Clone, Held = H, Trail: Trail<Mark = M>>>(
        &self,
        body: &mut B,
        trail: &mut B::Trail,
        item: &B::Item,
        choices: &mut impl Iterator<Item = B::Value>,
    ) -> Option<Flow<B>> {
        loop {
            if let node @ Some(_) = self.choose(body, trail, item, choices.next()?) {
                return node;
            }
        }
    }
}

impl<B> Clone for Cursor<B>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        let level =
            |it: &Level<B>| Level { choices: it.choices.clone(), origin: it.origin.clone() };
        let stack = self.stack.iter().map(level).collect();
        Self { stack, ..Self::new(self.body.clone(), self.trail.clone(), self.pending.clone()) }
    }
}
