//! A combinator, as a monad sees it.

use core::ops::ControlFlow;

use super::{Sealed, Slot, Trail};

/// The body of a loop: a [`Combinator`](super::Combinator), perhaps wrapped by a monad or by a search.
///
/// Its methods are hidden, because only the [`Loop`](super::Loop) that holds it may call them. So a body
/// is, to other crates, just a list of types to name in a bound. [`Drive`](super::Drive) has an example.
pub trait Body: Sealed {
    /// What the input iterator yields.
    type Item;
    /// What the user's closure returns.
    type Action;
    /// What an action yields.
    type Value;
    /// What the whole loop yields.
    type Output;
    /// What passes from one step to the next.
    type State;
    /// What a search lends: `[T]` if it collects `T`s, and `()` if it collects nothing.
    type Lent: ?Sized;

    /// This, the trail and the exit are as in `Combinator`, and so are the constants and the first methods.
    #[doc(hidden)]
    type Held;
    #[doc(hidden)]
    type Trail: Trail<Lent = Self::Lent>;
    /// The output without the trail, so that a search can lend or skip the trail.
    #[doc(hidden)]
    type Exit;
    /// What a trace shows of a node: the trail, or the state of a loop that collects nothing.
    #[doc(hidden)]
    type Shown: ?Sized;

    #[doc(hidden)]
    const IS_ENDLESS: bool;
    #[doc(hidden)]
    const READS_TRAIL: bool;
    /// Whether a filter or a probe hears of the nodes.
    #[doc(hidden)]
    const IS_WATCHED: bool = false;

    #[doc(hidden)]
    fn step(
        &mut self,
        trail: &Self::Trail,
        state: Self::State,
        item: &mut impl Slot<Self::Item>,
    ) -> (Self::Action, Self::Held);

    #[doc(hidden)]
    fn resume(
        &mut self,
        trail: &mut Self::Trail,
        held: Self::Held,
        item: &mut impl Slot<Self::Item>,
        value: Self::Value,
    ) -> Flow<Self>;

    /// Whether a search keeps the node that `resume` has just made. The trail stood at `mark` before that.
    #[doc(hidden)]
    fn admits(&mut self, _trail: &Self::Trail, _mark: Mark<Self>, _node: &Flow<Self>) -> bool {
        true
    }

    /// Tells a probe that the search has dropped the node that the trail leads to.
    #[doc(hidden)]
    fn dropped(&mut self, _trail: &Self::Trail) {}

    #[doc(hidden)]
    fn end(&mut self, trail: &Self::Trail, state: Self::State) -> Self::Exit;

    /// Makes the result. `trail` is a closure so that a result that needs no trail, such as an error, clones none.
    #[doc(hidden)]
    fn finish(exit: Self::Exit, trail: impl FnOnce() -> Self::Trail) -> Self::Output;

    /// `None` if the loop shows its state, and has left without one.
    #[doc(hidden)]
    fn shown<'a>(trail: &'a Self::Trail, state: Option<&'a Self::State>)
    -> Option<&'a Self::Shown>;
}

/// What a choice leads to: the exit of the loop, or the state for its next step.
pub(crate) type Flow<B> = ControlFlow<<B as Body>::Exit, <B as Body>::State>;
pub(crate) type Mark<B> = <<B as Body>::Trail as Trail>::Mark;

/// Writes the members that a wrapper of the body `B` takes over from it unchanged.
macro_rules! same_as_inner {
    ($B:ident) => {
        type Item = $B::Item;
        type Lent = $B::Lent;
        type Held = $B::Held;
        type Shown = $B::Shown;

        const IS_ENDLESS: bool = $B::IS_ENDLESS;
    };
}
pub(crate) use same_as_inner;

/// A [`Body`] that can be resumed more than once, because its items and collected values are `Clone`.
///
/// [`Loop::fork`](super::Loop::fork) has an example.
pub trait Branching: Body<Item: Clone, Held: Clone, Trail: Clone + Trail<Element: Clone>> {}

impl<B: Body<Item: Clone, Held: Clone, Trail: Clone + Trail<Element: Clone>>> Branching for B {}
