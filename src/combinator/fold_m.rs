//! `fold_m`, and `for_each_m`, the fold with nothing to remember.

use core::convert::Infallible;
use core::ops::ControlFlow::{self, Continue};

use crate::plumbing::{Applied, Body, Combinator, Independent, Slot, Unit};
use crate::search::Priced;

tagged_struct! {
    /// [`fold_m`](crate::IteratorM::fold_m), with its step and its accumulator `A`.
    FoldM<A>
}

impl<F: FnMut(A, T) -> M, A, T, M> Combinator<T, A> for FoldM<F, A> {
    type Action = M;
    type State = A;
    type Held = ();
    type Trail = ();
    type Exit = A;

    #[inline(always)]
    fn step(&mut self, _: &(), acc: A, item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(acc, item.take()), ())
    }

    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<T>,
        acc: A,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<A, A> {
        Continue(acc)
    }

    fn end(&mut self, acc: A) -> A {
        acc
    }
}

/// [`for_each_m`](crate::IteratorM::for_each_m), with its closure.
#[derive(Clone)]
pub struct ForEachM<F>(pub(super) F);

impl<F> Independent for ForEachM<F> {}

impl<F: FnMut(T) -> M, T, M, V: Unit> Combinator<T, V> for ForEachM<F> {
    type Action = M;
    type State = ();
    type Held = ();
    type Trail = ();
    type Exit = ();

    #[inline]
    fn step(&mut self, _: &(), _: (), item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(item.take()), ())
    }

    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<T>,
        _: V,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<()> {
        Continue(())
    }

    fn end(&mut self, _: ()) {}
}

// A result of either fold is its last state, so the trait's own way of comparing two results is right.
#[diagnostic::do_not_recommend]
impl<F, A, T, C> Priced<C> for Applied<FoldM<F, A>, T, A> where Self: Body {}

#[diagnostic::do_not_recommend]
impl<F, T, V, C> Priced<C> for Applied<ForEachM<F>, T, V> where Self: Body {}
