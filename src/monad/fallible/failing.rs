//! A loop over `Fallible` is the same loop in the monad underneath, with one more way to leave.
//!
//! The monad underneath yields `Result`s. An `Ok` goes to the combinator as its value, and an `Err`
//! becomes the loop's exit.

use core::ops::ControlFlow::Break;

use super::{FallibleKind, Outcomes};
use crate::monad::{Body, Drive, Loop, Run};
use crate::plumbing::body::same_as_inner;
use crate::plumbing::{Flow, Sealed, Slot};

tagged_struct! {
    /// The body `B`, whose values may be errors of type `E`.
    Failing<E>
}

impl<B, E> Sealed for Failing<B, E> {}

impl<E, B: Body<Action: Outcomes<E>>> Body for Failing<B, E> {
    same_as_inner!(B);

    type Action = <B::Action as Outcomes<E>>::Inner;
    type Value = Result<B::Value, E>;
    type Output = Result<B::Output, E>;
    type State = B::State;
    type Trail = B::Trail;
    type Exit = Result<B::Exit, E>;

    const READS_TRAIL: bool = B::READS_TRAIL;

    #[inline]
    fn step(
        &mut self,
        trail: &B::Trail,
        state: B::State,
        item: &mut impl Slot<B::Item>,
    ) -> (Self::Action, B::Held) {
        let (action, held) = self.0.step(trail, state, item);
        (action.outcomes(), held)
    }

    #[inline]
    fn resume(
        &mut self,
        trail: &mut B::Trail,
        held: B::Held,
        item: &mut impl Slot<B::Item>,
        outcome: Self::Value,
    ) -> Flow<Self> {
        match outcome {
            Ok(value) => self.0.resume(trail, held, item, value).map_break(Ok),
            Err(error) => Break(Err(error)),
        }
    }

    #[inline]
    fn end(&mut self, trail: &B::Trail, state: B::State) -> Self::Exit {
        Ok(self.0.end(trail, state))
    }

    #[inline]
    fn finish(exit: Self::Exit, trail: impl FnOnce() -> B::Trail) -> Self::Output {
        exit.map(|exit| B::finish(exit, trail))
    }

    fn shown<'a>(trail: &'a B::Trail, state: Option<&'a B::State>) -> Option<&'a B::Shown> {
        B::shown(trail, state)
    }
}

impl<E, K, I, B> Drive<I, B> for FallibleKind<E, K>
where
    B: Body<Action: Outcomes<E>>,
    K: Drive<I, Failing<B, E>>,
{
    type Output = Run<K, I, Failing<B, E>>;

    #[inline]
    fn drive(Loop { input, body, start, trail }: Loop<I, B>) -> Self::Output {
        K::drive(Loop { input, body: Failing::new(body), start, trail })
    }
}
