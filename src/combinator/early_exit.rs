//! The loops that stop at the answer.

use core::convert::Infallible;
use core::ops::ControlFlow::{self, Break, Continue};

use crate::plumbing::{Combinator, Slot};

/// Marking this as cold makes the compiler test the answer by a jump. Otherwise it computes whether to go on
/// as data, and the loop takes twice as long.
#[cold]
fn found<T>(answer: T) -> ControlFlow<T> {
    Break(answer)
}

/// [`any_m`](crate::IteratorM::any_m), which stops at `true`, or [`all_m`](crate::IteratorM::all_m),
/// which stops at `false`, with its predicate.
#[derive(Clone)]
pub struct UntilM<F, const ANSWER: bool>(pub(super) F);

impl<F: FnMut(T) -> M, T, M, const ANSWER: bool> Combinator<T, bool> for UntilM<F, ANSWER> {
    type Action = M;
    type State = ();
    type Held = ();
    type Trail = ();
    type Exit = bool;

    #[inline]
    fn step(&mut self, _: &(), _: (), item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(item.take()), ())
    }

    #[inline]
    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<T>,
        holds: bool,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<bool> {
        if holds == ANSWER { found(ANSWER) } else { Continue(()) }
    }

    #[inline]
    fn end(&mut self, _: ()) -> bool {
        !ANSWER
    }
}

/// [`find_m`](crate::IteratorM::find_m), with its predicate.
#[derive(Clone)]
pub struct FindM<F>(pub(super) F);

impl<F: FnMut(&T) -> M, T, M> Combinator<T, bool> for FindM<F> {
    type Action = M;
    type State = ();
    type Held = ();
    type Trail = ();
    type Exit = Option<T>;

    #[inline]
    fn step(&mut self, _: &(), _: (), item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(item.peek()), ())
    }

    #[inline]
    fn resume(
        &mut self,
        _: (),
        item: &mut impl Slot<T>,
        holds: bool,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<Option<T>> {
        if holds { found(Some(item.take())) } else { Continue(()) }
    }

    fn end(&mut self, _: ()) -> Option<T> {
        None
    }
}
