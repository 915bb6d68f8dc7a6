//! `loop_m`: a fold over an endless input, which its step ends.

use core::cmp::Ordering;
use core::convert::Infallible;
use core::iter::{self, Repeat};
use core::ops::ControlFlow;

use crate::plumbing::{Applied, Body, Combinator, Monad, Runs, SameAs, Slot};
use crate::search::{Priced, compare};

/// `(S → M<Break(R) | Continue(S)>) → M<R>`: repeats `step` until its action yields `Break`.
///
/// The state is moved, never cloned, and `step` [runs when the monad does](crate::IteratorM). Over a
/// list this is a depth-first search; see [`breadth_first`](crate::search::Search::breadth_first)
/// for one where a branch may never end.
///
/// ```
/// use foldm::prelude::*;
/// use std::ops::ControlFlow::{Break, Continue};
///
/// // Every way to cut a text into known words.
/// let cuts = loop_m(("anant", String::new()), |(rest, cut)| {
///     ["a", "an", "ant", "n"].into_iter().filter_map(move |word| {
///         let (rest, cut) = (rest.strip_prefix(word)?, format!("{cut}{word}."));
///         Some(if rest.is_empty() { Break(cut) } else { Continue((rest, cut)) })
///     })
/// });
/// assert_eq!(cuts.collect::<Vec<_>>(), ["a.n.ant.", "an.ant."]);
/// ```
#[inline]
pub fn loop_m<S, R, M, Via, F>(init: S, step: F) -> M::Output
where
    F: FnMut(S) -> M,
    M: Monad<Via, Value: SameAs<ControlFlow<R, S>>>
        + Runs<Repeat<()>, LoopM<F, S, R>, Via, Value = ControlFlow<R, S>>,
{
    M::run(iter::repeat(()), init, LoopM::new(step))
}

tagged_struct! {
    /// [`loop_m`](crate::loop_m), with its step, its state `S` and its result `R`.
    LoopM<S, R>
}

impl<F: FnMut(S) -> M, S, R, M> Combinator<(), ControlFlow<R, S>> for LoopM<F, S, R> {
    type Action = M;
    type State = S;
    type Held = ();
    type Trail = ();
    type Exit = R;

    const IS_ENDLESS: bool = true;
    const READS_TRAIL: bool = false;

    #[inline(always)]
    fn step(&mut self, _: &(), state: S, _: &mut impl Slot<()>) -> (M, ()) {
        (self.0(state), ())
    }

    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<()>,
        flow: ControlFlow<R, S>,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<R, S> {
        flow
    }

    fn end(&mut self, _: S) -> R {
        unreachable!("the input of `loop_m` is endless")
    }
}

#[diagnostic::do_not_recommend]
impl<F, S, R: PartialOrd, V, C: SameAs<R>> Priced<C> for Applied<LoopM<F, S, R>, (), V>
where
    Self: Body<Output = R>,
{
    fn compare([a, b]: [&R; 2], _: impl FnOnce() -> Ordering) -> Ordering {
        compare(a, b)
    }
}
