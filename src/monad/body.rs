//! A combinator, as a monad sees it: a loop body cut in two at its effect.
//!
//! ```text
//! for item in input {
//!     let action = step(state, item);
//!     let value = /* the monad performs the action */;
//!     state = resume(value)?;
//! }
//! finish(end(state))
//! ```
//!
//! The loop belongs to the monad, so it can run the second half never, later or many times.

use alloc::vec::Vec;
use core::ops::ControlFlow;

/// The body of a combinator's loop. A monad runs it through the [`Loop`](super::Loop) that holds it.
///
/// The crate's combinators are its only implementors. [`Drive`](super::Drive) has an example.
pub trait Body {
    /// What the input iterator yields.
    type Item;
    /// What the user's closure returns.
    type Action;
    /// What an action yields.
    type Value;
    /// What the whole loop yields.
    type Output;

    /// What passes from one step to the next. It moves, and is never cloned.
    #[doc(hidden)]
    type State;
    /// What `step` leaves for `resume`.
    #[doc(hidden)]
    type Frame: Copy;
    /// The elements collected so far.
    #[doc(hidden)]
    type Trail: Trail;
    /// The output without the trail, so that a search can lend or skip the trail.
    #[doc(hidden)]
    type Exit;
    /// The result so far, as a probe sees it.
    #[doc(hidden)]
    type Node: ?Sized;
    #[doc(hidden)]
    type Coupling: Coupling;

    #[doc(hidden)]
    fn step(
        &mut self,
        trail: &Self::Trail,
        state: Self::State,
        item: &mut impl Slot<Self::Item>,
    ) -> (Self::Action, Self::Frame);

    #[doc(hidden)]
    fn resume(
        &mut self,
        trail: &mut Self::Trail,
        frame: Self::Frame,
        item: &mut impl Slot<Self::Item>,
        value: Self::Value,
    ) -> Flow<Self>;

    /// Whether a search goes on from `state`. `resume` grew the trail from `mark`.
    #[doc(hidden)]
    #[inline]
    fn survives(&mut self, _trail: &Self::Trail, _mark: Mark<Self>, _state: &Self::State) -> bool {
        true
    }

    /// Leaves the loop because the input has ended.
    #[doc(hidden)]
    fn end(&mut self, state: Self::State) -> Self::Exit;

    #[doc(hidden)]
    fn finish(exit: Self::Exit, trail: impl FnOnce() -> Self::Trail) -> Self::Output;

    #[doc(hidden)]
    fn node<'a>(trail: &'a Self::Trail, state: &'a Self::State) -> &'a Self::Node;
}

pub(crate) type Flow<B> = ControlFlow<<B as Body>::Exit, <B as Body>::State>;
pub(crate) type Mark<B> = <<B as Body>::Trail as Trail>::Mark;

/// A [`Body`] that can be resumed more than once, because its items and collected values are `Clone`.
///
/// [`Loop::fork`](super::Loop::fork) has an example.
pub trait Branching: Body<Item: Clone, Trail: Clone> {}

impl<B: Body<Item: Clone, Trail: Clone>> Branching for B {}

/// The current input item: moved by a monad that runs once, and cloned on demand by one that branches.
pub trait Slot<T> {
    fn peek(&self) -> &T;
    fn take(&mut self) -> T;
}

impl<T> Slot<T> for Option<T> {
    #[inline]
    fn peek(&self) -> &T {
        self.as_ref().expect("a body takes its item last")
    }

    #[inline]
    fn take(&mut self) -> T {
        Option::take(self).expect("a body takes its item once")
    }
}

impl<T: Clone> Slot<T> for &T {
    #[inline]
    fn peek(&self) -> &T {
        self
    }

    #[inline]
    fn take(&mut self) -> T {
        T::clone(self)
    }
}

/// What a loop collects. A depth-first search shares one trail among its branches by rewinding it.
pub trait Trail: Default {
    type Mark: Copy + Send;

    fn mark(&self) -> Self::Mark;
    fn rewind(&mut self, mark: Self::Mark);
}

impl Trail for () {
    type Mark = ();

    #[inline]
    fn mark(&self) {}

    #[inline]
    fn rewind(&mut self, (): ()) {}
}

impl<T> Trail for Vec<T> {
    type Mark = usize;

    #[inline]
    fn mark(&self) -> usize {
        self.len()
    }

    #[inline]
    fn rewind(&mut self, mark: usize) {
        self.truncate(mark);
    }
}

/// Whether a step's action can depend on the values of earlier steps.
pub trait Coupling {}

/// As in `map_m`: the item alone decides the action.
pub enum Independent {}

/// As in `fold_m`.
pub enum Dependent {}

impl Coupling for Independent {}

impl Coupling for Dependent {}
