//! `fold_m`, and `for_each_m`, the fold with nothing to remember.

use core::ops::ControlFlow::Continue;

use crate::monad::body::{Dependent, Flow, Independent, Slot};
use crate::monad::{Body, Monad};

tagged_struct! {
    /// A step from an accumulator `A` and an item `T` to an action `M`.
    FoldM<T, A, M>
}

impl<F: FnMut(A, T) -> M, T, A, M> Body for FoldM<F, T, A, M> {
    type Item = T;
    type Action = M;
    type Value = A;
    type Output = A;
    type State = A;
    type Frame = ();
    type Trail = ();
    type Exit = A;
    type Node = A;
    type Coupling = Dependent;

    #[inline(always)]
    fn step(&mut self, (): &(), acc: A, item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(acc, item.take()), ())
    }

    #[inline]
    fn resume(&mut self, (): &mut (), (): (), _: &mut impl Slot<T>, acc: A) -> Flow<Self> {
        Continue(acc)
    }

    #[inline]
    fn end(&mut self, acc: A) -> A {
        acc
    }

    #[inline]
    fn finish(acc: A, _: impl FnOnce()) -> A {
        acc
    }

    fn node<'a>((): &(), acc: &'a A) -> &'a A {
        acc
    }
}

tagged_struct! {
    /// A function from an item `T` to an action `M`, whose value is dropped.
    ForEachM<T, M, Via>
}

impl<F: FnMut(T) -> M, T, M: Monad<Via>, Via> Body for ForEachM<F, T, M, Via> {
    type Item = T;
    type Action = M;
    type Value = M::Value;
    type Output = ();
    type State = ();
    type Frame = ();
    type Trail = ();
    type Exit = ();
    type Node = ();
    type Coupling = Independent;

    #[inline]
    fn step(&mut self, (): &(), (): (), item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(item.take()), ())
    }

    #[inline]
    fn resume(&mut self, (): &mut (), (): (), _: &mut impl Slot<T>, _: M::Value) -> Flow<Self> {
        Continue(())
    }

    fn end(&mut self, (): ()) {}

    fn finish((): (), _: impl FnOnce()) {}

    fn node<'a>((): &(), state: &'a ()) -> &'a () {
        state
    }
}
