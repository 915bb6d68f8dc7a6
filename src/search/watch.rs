//! A *watch* stands between a search and its body, and hears of each node in order to drop or record it.
//!
//! `filter_choices`, `skip_seen` and `probed` are watches. They change the body and not the loop, so
//! one watch serves every way of reading, and a search without one pays nothing.

use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::cursor::{Cursor, Frame, Origin};
use super::{Search, Searchable};
use crate::plumbing::body::same_as_inner;
use crate::plumbing::{Body, Flow, Mark, Sealed, Slot, Trail};

/// A node as it is shown: a result that left early, or the result so far.
pub(super) type Seen<'a, B> = ControlFlow<&'a <B as Body>::Exit, &'a <B as Body>::Shown>;

/// What hears of each node of a search: a filter or a probe.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot watch this search",
    note = "pass `&Counts`, or `&Trace<String>` if the results are `Debug`"
)]
pub trait Watch<B: Body>: Sealed {
    /// What the watch remembers a node by, such as its depth. The node's children are told of it.
    #[doc(hidden)]
    type Place: Copy + Default + Send;

    /// Whether the watch looks at the elements that a branch has collected.
    #[doc(hidden)]
    const READS_TRAIL: bool = false;

    /// Hears of a new node. `seen` is `None` for a node that was opened before the watch was attached.
    #[doc(hidden)]
    #[inline]
    fn visit(&mut self, _parent: Option<Self::Place>, _seen: Option<Seen<B>>) -> Self::Place {
        Self::Place::default()
    }

    #[doc(hidden)]
    fn admits(&mut self, _trail: &B::Trail, _mark: Mark<B>, _node: &Flow<B>) -> bool {
        true
    }

    #[doc(hidden)]
    fn dropped(&mut self, _place: Self::Place) {}

    #[doc(hidden)]
    fn solved(&mut self, _place: Self::Place) {}
}

impl<I, B: Searchable> Search<I, B> {
    #[inline]
    pub(super) fn watched<W: Watch<B>>(self, mut watch: W) -> Search<I, Watched<B, W>> {
        let Cursor { body, trail, stack, pending } = self.cursor;
        // The search may have begun, so each frame on its stack needs a place too.
        let mut parent = None;
        let carry_over = |Frame::<B> { choices, origin: Origin { mark, held } }| {
            let place = *parent.insert(watch.visit(parent, None));
            Frame { choices, origin: Origin { mark: (mark, place), held } }
        };
        let stack = stack.into_iter().map(carry_over).collect();
        let seen = pending.as_ref().map(|state| B::shown(&trail, Some(state)).map(Continue));
        let place = seen.map(|seen| watch.visit(parent, seen)).unwrap_or_default();
        let (body, trail) = (Watched { body, watch }, Placed(trail, place));
        Search { input: self.input, cursor: Cursor { body, trail, stack, pending } }
    }
}

/// The body `B`, under the [`Watch`] `W`.
#[derive(Clone)]
pub struct Watched<B, W> {
    body: B,
    watch: W,
}

impl<B, W> Sealed for Watched<B, W> {}

impl<B: Body, W: Watch<B>> Body for Watched<B, W> {
    same_as_inner!(B);

    type Action = B::Action;
    type Value = B::Value;
    type Output = B::Output;
    type State = B::State;
    type Trail = Placed<B::Trail, W::Place>;
    type Exit = B::Exit;

    const READS_TRAIL: bool = B::READS_TRAIL || W::READS_TRAIL;
    const IS_WATCHED: bool = true;

    #[inline]
    fn step(
        &mut self,
        trail: &Self::Trail,
        state: B::State,
        item: &mut impl Slot<B::Item>,
    ) -> (B::Action, B::Held) {
        self.body.step(&trail.0, state, item)
    }

    #[inline]
    fn resume(
        &mut self,
        Placed(trail, place): &mut Self::Trail,
        held: B::Held,
        item: &mut impl Slot<B::Item>,
        value: B::Value,
    ) -> Flow<B> {
        let node = self.body.resume(trail, held, item, value);
        let seen = match &node {
            Continue(state) => B::shown(trail, Some(state)).map(Continue),
            // An empty exit, as at the end of an `unfold_m`, says less than the trail does.
            Break(exit) if size_of_val(exit) == 0 => {
                B::shown(trail, None).map(Continue).or(Some(Break(exit)))
            }
            Break(exit) => Some(Break(exit)),
        };
        *place = self.watch.visit(Some(*place), seen);
        if node.is_break() {
            self.watch.solved(*place);
        }
        node
    }

    #[inline]
    fn admits(&mut self, trail: &Self::Trail, (mark, _): Mark<Self>, node: &Flow<B>) -> bool {
        self.body.admits(&trail.0, mark, node) && self.watch.admits(&trail.0, mark, node)
    }

    #[inline]
    fn dropped(&mut self, Placed(trail, place): &Self::Trail) {
        self.body.dropped(trail);
        self.watch.dropped(*place);
    }

    #[inline]
    fn end(&mut self, Placed(trail, place): &Self::Trail, state: B::State) -> B::Exit {
        self.watch.solved(*place);
        self.body.end(trail, state)
    }

    #[inline]
    fn finish(exit: B::Exit, trail: impl FnOnce() -> Self::Trail) -> B::Output {
        B::finish(exit, || trail().0)
    }

    fn shown<'a>(trail: &'a Self::Trail, state: Option<&'a B::State>) -> Option<&'a B::Shown> {
        B::shown(&trail.0, state)
    }
}

/// The trail `T`, and the place of the node that it leads to. Rewinding restores both.
#[derive(Clone)]
pub struct Placed<T, P>(T, P);

impl<T, P> Sealed for Placed<T, P> {}

impl<T: Trail, P: Copy + Send> Trail for Placed<T, P> {
    type Element = T::Element;
    type Lent = T::Lent;
    type Mark = (T::Mark, P);

    fn push(&mut self, element: T::Element) {
        self.0.push(element);
    }

    #[inline]
    fn pop_after(&mut self, (mark, _): Self::Mark) -> Option<T::Element> {
        self.0.pop_after(mark)
    }

    #[inline]
    fn mark(&self) -> Self::Mark {
        (self.0.mark(), self.1)
    }

    #[inline]
    fn rewind(&mut self, (mark, place): Self::Mark) {
        self.0.rewind(mark);
        self.1 = place;
    }

    #[inline]
    fn lent(&self) -> &T::Lent {
        self.0.lent()
    }

    #[inline]
    fn changes(&self, (mark, _): Self::Mark) -> Range<usize> {
        self.0.changes(mark)
    }
}
