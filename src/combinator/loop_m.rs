//! `loop_m`: a fold over an endless input, which its step ends.

use core::iter::{self, Repeat};
use core::ops::ControlFlow;

use super::drive;
use crate::monad::body::{Dependent, Flow, Slot};
use crate::monad::join::Is;
use crate::monad::{Body, Drive, Monad, Run};

/// Repeats `step` until its action yields `Break`: the loop of unknown length.
///
/// The state is moved, never cloned, and `step` [runs when the monad does](super::IteratorM). Over a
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
#[doc(alias = "tailRecM", alias = "loopM")]
#[inline]
pub fn loop_m<S, R, M, Via, F>(init: S, step: F) -> Run<M::Kind, Repeat<()>, LoopM<F, S, R, M>>
where
    F: FnMut(S) -> M,
    M: Monad<Via, Value: Is<ControlFlow<R, S>>>,
    M::Kind: Drive<Repeat<()>, LoopM<F, S, R, M>>,
{
    drive::<M::Kind, _, _>(iter::repeat(()), LoopM::new(step), init)
}

tagged_struct! {
    /// A step from a state `S` to an action `M`, which yields the next state or a result `R`.
    LoopM<S, R, M>
}

impl<F: FnMut(S) -> M, S, R, M> Body for LoopM<F, S, R, M> {
    type Item = ();
    type Action = M;
    type Value = ControlFlow<R, S>;
    type Output = R;
    type State = S;
    type Frame = ();
    type Trail = ();
    type Exit = R;
    type Node = S;
    type Coupling = Dependent;

    #[inline]
    fn step(&mut self, (): &(), state: S, _: &mut impl Slot<()>) -> (M, ()) {
        (self.0(state), ())
    }

    #[inline]
    fn resume(
        &mut self,
        (): &mut (),
        (): (),
        _: &mut impl Slot<()>,
        flow: Flow<Self>,
    ) -> Flow<Self> {
        flow
    }

    fn end(&mut self, _: S) -> R {
        unreachable!("the input of `loop_m` is endless")
    }

    #[inline]
    fn finish(result: R, _: impl FnOnce()) -> R {
        result
    }

    fn node<'a>((): &(), state: &'a S) -> &'a S {
        state
    }
}
