//! `unfold_m`: a loop of unknown length that collects.

use alloc::vec::Vec;
use core::iter::{self, Repeat};
use core::ops::ControlFlow::{self, Break, Continue};

use crate::plumbing::{Combinator, Monad, Runs, SameAs, Slot};

/// `(S → M<Option<(T, S)>>) → M<Vec<T>>`: collects what `step` yields, until it yields `None`.
///
/// Over a list the branches share one buffer, so results of any length can be
/// [lent](crate::search::Lend), and no `Vec` is cloned for a node. The state is moved, never cloned.
///
/// ```
/// use foldm::prelude::*;
///
/// // Every way to climb three stairs, one or two at a time.
/// let climbs = unfold_m(3, |left| match left {
///     0 => Either::Left([None]),
///     _ => Either::Right((1..=left.min(2)).map(move |stride| Some((stride, left - stride)))),
/// });
/// assert_eq!(climbs.collect::<Vec<_>>(), [vec![1, 1, 1], vec![1, 2], vec![2, 1]]);
/// ```
#[inline]
pub fn unfold_m<S, T, M, Via, F>(init: S, step: F) -> M::Output
where
    F: FnMut(S) -> M,
    M: Monad<Via, Value: SameAs<Option<(T, S)>>>
        + Runs<Repeat<()>, UnfoldM<F, S, T>, Via, Value = Option<(T, S)>>,
{
    M::run(iter::repeat(()), init, UnfoldM::new(step))
}

tagged_struct! {
    /// [`unfold_m`](crate::unfold_m), with its step, its state `S` and its elements `T`.
    UnfoldM<S, T>
}

impl<F: FnMut(S) -> M, S, T, M> Combinator<(), Option<(T, S)>> for UnfoldM<F, S, T> {
    type Action = M;
    type State = S;
    type Held = ();
    type Trail = Vec<T>;
    type Exit = ();

    const IS_ENDLESS: bool = true;
    const READS_TRAIL: bool = false;

    #[inline(always)]
    fn step(&mut self, _: &Vec<T>, state: S, _: &mut impl Slot<()>) -> (M, ()) {
        (self.0(state), ())
    }

    #[inline(always)]
    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<()>,
        more: Option<(T, S)>,
        mut collect: impl FnMut(T),
    ) -> ControlFlow<(), S> {
        let Some((element, state)) = more else { return Break(()) };
        collect(element);
        Continue(state)
    }

    fn end(&mut self, _: S) {}
}
