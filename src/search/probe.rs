//! Watching a search. A search without a probe carries no trace of one.

use core::ops::ControlFlow::{self, Break, Continue};

use super::level::{Level, Origin};
use super::{Search, Searchable};
use crate::monad::Body;
use crate::monad::body::{Flow, Mark, Slot};

/// A node as a probe sees it: a result that left early, or the result so far.
pub(super) type Seen<'a, B> = ControlFlow<&'a <B as Body>::Exit, &'a <B as Body>::Node>;

/// Something that is told of each node. Places travel with the branches, so any order is right.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot watch this search",
    note = "pass `&Counts`, or `&Trace<String>` if the results are `Debug`"
)]
pub trait Probe<B: Body>: Copy {
    /// Records a node, or the root if it has no parent, and returns its place.
    /// A node that the search passed before the probe came is not `seen`.
    fn visit(self, parent: Option<usize>, seen: Option<Seen<B>>) -> usize;

    fn rejected(self, _place: usize) {}

    fn solved(self, _place: usize) {}
}

impl<I, B: Searchable> Search<I, B> {
    /// Reports each node from here on to a [`&Counts`](super::Counts) or a [`&Trace`](super::Trace).
    ///
    /// A node is a choice that the search tries. That includes one that
    /// [`filter_choices`](Search::filter_choices) then drops, but not one that the closure never
    /// offers. To see which were dropped in a trace, attach it last.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use foldm::search::Counts;
    ///
    /// let counts = Counts::new();
    /// let sums = (1..=3).fold_m(0, |sum, n| [sum + n, sum - n]);
    /// assert_eq!(sums.probed(&counts).max(), Some(6));
    /// assert_eq!(counts.per_depth(), [2, 4, 8]);
    /// ```
    #[doc(alias = "instrument")]
    pub fn probed<P: Probe<B>>(self, probe: P) -> Search<I, Probed<B, P>> {
        let root = |state: B::State| {
            let place = probe.visit(None, Some(Continue(B::node(&self.trail, &state))));
            (state, place)
        };
        let mut parent = None;
        let carry_over = |Level::<B> { choices, origin: Origin { mark, frame } }| {
            let place = *parent.insert(probe.visit(parent, None));
            Level { choices, origin: Origin { mark, frame: (frame, place) } }
        };
        Search {
            pending: self.pending.map(root),
            stack: self.stack.into_iter().map(carry_over).collect(),
            input: self.input,
            body: Probed { body: self.body, probe },
            trail: self.trail,
        }
    }
}

/// The body `B`, with each node's place in a probe beside its state.
#[derive(Clone)]
pub struct Probed<B, P> {
    body: B,
    probe: P,
}

impl<B: Body, P: Probe<B>> Body for Probed<B, P> {
    type Item = B::Item;
    type Action = B::Action;
    type Value = B::Value;
    type Output = B::Output;
    type State = (B::State, usize);
    type Frame = (B::Frame, usize);
    type Trail = B::Trail;
    type Exit = B::Exit;
    type Node = B::Node;
    type Coupling = B::Coupling;

    #[inline]
    fn step(
        &mut self,
        trail: &B::Trail,
        (state, place): Self::State,
        item: &mut impl Slot<B::Item>,
    ) -> (B::Action, Self::Frame) {
        let (action, frame) = self.body.step(trail, state, item);
        (action, (frame, place))
    }

    #[inline]
    fn resume(
        &mut self,
        trail: &mut B::Trail,
        (frame, parent): Self::Frame,
        item: &mut impl Slot<B::Item>,
        value: B::Value,
    ) -> Flow<Self> {
        match self.body.resume(trail, frame, item, value) {
            Continue(state) => {
                let place = self.probe.visit(Some(parent), Some(Continue(B::node(trail, &state))));
                Continue((state, place))
            }
            Break(exit) => {
                self.probe.solved(self.probe.visit(Some(parent), Some(Break(&exit))));
                Break(exit)
            }
        }
    }

    #[inline]
    fn survives(&mut self, trail: &B::Trail, mark: Mark<B>, (state, place): &Self::State) -> bool {
        let survives = self.body.survives(trail, mark, state);
        if !survives {
            self.probe.rejected(*place);
        }
        survives
    }

    #[inline]
    fn end(&mut self, (state, place): Self::State) -> B::Exit {
        self.probe.solved(place);
        self.body.end(state)
    }

    #[inline]
    fn finish(exit: B::Exit, trail: impl FnOnce() -> B::Trail) -> B::Output {
        B::finish(exit, trail)
    }

    fn node<'a>(trail: &'a B::Trail, (state, _): &'a Self::State) -> &'a B::Node {
        B::node(trail, state)
    }
}
