//! A loop over `State` is the same loop in the monad underneath, with the user's state beside its own.
//!
//! Each step applies its action to the user's state. The monad underneath yields a value and the next
//! state, of which the combinator sees only the value.

use core::ops::ControlFlow::{Break, Continue};

use super::{State, StateKind, Transition};
use crate::monad::{Body, Drive, Loop};
use crate::plumbing::body::same_as_inner;
use crate::plumbing::{Flow, Sealed, Slot};

tagged_struct! {
    /// The body `B`, with a state of type `S` beside its own.
    Threaded<S>
}

impl<B, S> Sealed for Threaded<B, S> {}

impl<S, B: Body<Action: Transition<S>>> Body for Threaded<B, S> {
    same_as_inner!(B);

    type Action = <B::Action as Transition<S>>::Inner;
    type Value = (B::Value, S);
    type Output = (B::Output, S);
    type State = (B::State, S);
    type Trail = B::Trail;
    type Exit = (B::Exit, S);

    const READS_TRAIL: bool = B::READS_TRAIL;

    #[inline]
    fn step(
        &mut self,
        trail: &B::Trail,
        (own, state): Self::State,
        item: &mut impl Slot<B::Item>,
    ) -> (Self::Action, B::Held) {
        let (action, held) = self.0.step(trail, own, item);
        (action.apply(state), held)
    }

    #[inline]
    fn resume(
        &mut self,
        trail: &mut B::Trail,
        held: B::Held,
        item: &mut impl Slot<B::Item>,
        (value, state): Self::Value,
    ) -> Flow<Self> {
        match self.0.resume(trail, held, item, value) {
            Continue(own) => Continue((own, state)),
            Break(exit) => Break((exit, state)),
        }
    }

    #[inline]
    fn end(&mut self, trail: &B::Trail, (own, state): Self::State) -> Self::Exit {
        (self.0.end(trail, own), state)
    }

    #[inline]
    fn finish((exit, state): Self::Exit, trail: impl FnOnce() -> B::Trail) -> Self::Output {
        (B::finish(exit, trail), state)
    }

    fn shown<'a>(trail: &'a B::Trail, state: Option<&'a Self::State>) -> Option<&'a B::Shown> {
        B::shown(trail, state.map(|(own, _)| own))
    }
}

tagged_struct! {
    /// A loop that waits for its first state, over the monad of kind `K`.
    Waiting<K>
}

impl<S, K, I, B> Transition<S> for Waiting<Loop<I, B>, K>
where
    B: Body<Action: Transition<S>>,
    K: Drive<I, Threaded<B, S>>,
{
    type Inner = K::Output;

    #[inline]
    fn apply(self, state: S) -> K::Output {
        let Loop { input, body, start, trail } = self.0;
        K::drive(Loop { input, body: Threaded::new(body), start: (start, state), trail })
    }
}

impl<S, K, I, B: Body> Drive<I, B> for StateKind<S, K>
where
    Waiting<Loop<I, B>, K>: Transition<S>,
{
    type Output = State<S, Waiting<Loop<I, B>, K>>;

    #[inline]
    fn drive(steps: Loop<I, B>) -> Self::Output {
        State::of(Waiting::new(steps))
    }
}
