//! Where a search stands, and the two moves that every strategy is made of.
//!
//! To *open* a node is to take its step, which gives its choices. To *choose* is to make one of those
//! choices, which gives a child of the node, or a result.

use alloc::vec::Vec;

use super::budget::Budget;
use super::{Cloneable, Searchable};
use crate::plumbing::{Body, Flow, Mark, Trail};

pub(super) type Choices<B> = <<B as Body>::Action as IntoIterator>::IntoIter;

/// The position of a search. Any way of reading can go on from where another has left the cursor.
// The fields drop in this order, so that choices end before the closure that made them, as in a loop.
pub(super) struct Cursor<B: Searchable> {
    /// A node below the stack that has not been opened: the root, or one at which a reading paused.
    pub pending: Option<B::State>,
    /// The frames from the root down. `stack[depth]` has choices for the item at that depth.
    pub stack: Vec<Frame<B>>,
    pub trail: B::Trail,
    pub body: B,
}

/// A node that has been opened, with the choices that have not been tried yet.
pub(super) struct Frame<B: Searchable> {
    pub choices: Choices<B>,
    pub origin: Origin<Mark<B>, B::Held>,
}

/// What the search needs in order to come back to an opened node and make another choice there.
#[derive(Clone)]
pub(super) struct Origin<M, H> {
    /// How long the trail was when the node was opened.
    pub mark: M,
    /// What the combinator's `step` left for its `resume`.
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
    pub fn open(&mut self, state: B::State, mut item: &B::Item) -> Frame<B> {
        let (action, held) = self.body.step(&self.trail, state, &mut item);
        Frame { choices: action.into_iter(), origin: Origin { mark: self.trail.mark(), held } }
    }

    /// Comes back to a node and makes one choice. `None` means that a filter dropped the child.
    #[inline(always)]
    pub fn choose(
        &mut self,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        value: B::Value,
    ) -> Option<Flow<B>> {
        origin.choose(&mut self.body, &mut self.trail, item, value)
    }

    /// Opens a node, makes its first choice, and stacks the frame. `None` means that no child came of that.
    #[inline(always)]
    pub fn enter(
        &mut self,
        state: B::State,
        item: &B::Item,
        budget: &mut impl Budget,
    ) -> Option<Flow<B>> {
        // The frame gives its first choice before it is pushed, so a dead end is never stored.
        let mut frame = self.open(state, item);
        let child = self.choose(&frame.origin, item, frame.choices.next()?);
        budget.spend(1);
        self.stack.push(frame);
        child
    }

    /// Tells the probes that the waiting node with this mark has been merged or cut away.
    #[inline(always)]
    pub fn report_dropped(&mut self, mark: Mark<B>) {
        self.trail.rewind(mark);
        self.body.dropped(&self.trail);
    }

    /// The owned result of the branch that has just ended with `exit`.
    #[inline(always)]
    pub fn result(&self, exit: B::Exit) -> B::Output {
        B::finish(exit, || self.trail.clone())
    }
}

impl<M: Copy, H: Clone> Origin<M, H> {
    /// [`Cursor::choose`], for a frame that is borrowed from the cursor's own stack.
    #[inline(always)]
    pub fn choose<B: Body<Item: Clone, Held = H, Trail: Trail<Mark = M>>>(
        &self,
        body: &mut B,
        trail: &mut B::Trail,
        mut item: &B::Item,
        value: B::Value,
    ) -> Option<Flow<B>> {
        trail.rewind(self.mark);
        let child = body.resume(trail, self.held.clone(), &mut item, value);
        if body.admits(trail, self.mark, &child) {
            return Some(child);
        }
        body.dropped(trail);
        None
    }
}

clone_fields!(Frame<B> { choices, origin } where B: Cloneable);
clone_fields!(Cursor<B> { pending, stack, trail, body } where B: Cloneable);
