//! Pruning a search by looking at its shared buffer.

use alloc::vec::Vec;

use super::level::{Level, Origin};
use super::{Search, Searchable};
use crate::monad::Body;
use crate::monad::body::{Dependent, Flow, Slot};

impl<I, T: Clone, B: Searchable<Trail = Vec<T>>> Search<I, B> {
    /// Keeps a branch only if `keep(so_far, element)` holds for each element as it is collected.
    ///
    /// `so_far` borrows the buffer that all branches share, so nothing is cloned or allocated. A
    /// choice that fails is dropped with everything below it, unlike a result that fails a
    /// [`filter`](Iterator::filter). Choices already made are not tested.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let stripes = replicate_m(3, || ['r', 'g']).filter_choices(|so_far, next| so_far.last() != Some(next));
    /// assert_eq!(stripes.map(String::from_iter).collect::<Vec<_>>(), ["rgr", "grg"]);
    /// ```
    #[doc(alias = "prune")]
    #[inline]
    pub fn filter_choices<F: FnMut(&[T], &T) -> bool>(self, keep: F) -> Search<I, Filtered<B, F>> {
        let carry_over = |Level::<B> { choices, origin: Origin { mark, frame } }| Level {
            choices,
            origin: Origin { mark, frame },
        };
        Search {
            input: self.input,
            body: Filtered { body: self.body, keep },
            trail: self.trail,
            stack: self.stack.into_iter().map(carry_over).collect(),
            pending: self.pending,
        }
    }
}

/// The body `B`, with a test for each element that it collects.
#[derive(Clone)]
pub struct Filtered<B, F> {
    body: B,
    keep: F,
}

impl<T, B: Body<Trail = Vec<T>>, F: FnMut(&[T], &T) -> bool> Body for Filtered<B, F> {
    type Item = B::Item;
    type Action = B::Action;
    type Value = B::Value;
    type Output = B::Output;
    type State = B::State;
    type Frame = B::Frame;
    type Trail = Vec<T>;
    type Exit = B::Exit;
    type Node = B::Node;
    type Coupling = Dependent;

    #[inline]
    fn survives(&mut self, trail: &Vec<T>, mark: usize, state: &B::State) -> bool {
        self.body.survives(trail, mark, state)
            && match trail.split_at(mark) {
                (so_far, [element]) => (self.keep)(so_far, element),
                _ => true,
            }
    }

    #[inline]
    fn step(
        &mut self,
        trail: &Vec<T>,
        state: B::State,
        item: &mut impl Slot<B::Item>,
    ) -> (B::Action, B::Frame) {
        self.body.step(trail, state, item)
    }

    #[inline]
    fn resume(
        &mut self,
        trail: &mut Vec<T>,
        frame: B::Frame,
        item: &mut impl Slot<B::Item>,
        value: B::Value,
    ) -> Flow<B> {
        self.body.resume(trail, frame, item, value)
    }

    #[inline]
    fn end(&mut self, state: B::State) -> B::Exit {
        self.body.end(state)
    }

    #[inline]
    fn finish(exit: B::Exit, trail: impl FnOnce() -> Vec<T>) -> B::Output {
        B::finish(exit, trail)
    }

    fn node<'a>(trail: &'a Vec<T>, state: &'a B::State) -> &'a B::Node {
        B::node(trail, state)
    }
}
