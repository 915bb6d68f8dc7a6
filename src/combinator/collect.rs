//! What every combinator that yields a `Vec` has in common.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use crate::monad::Body;
use crate::monad::body::{Coupling, Flow, Slot};

/// How to get from an item to an action, and from the action's value to at most one element.
pub trait Rule {
    type Item;
    type Action;
    type Value;
    type Element;
    type Coupling: Coupling;

    fn action(
        &mut self,
        so_far: &[Self::Element],
        item: &mut impl Slot<Self::Item>,
    ) -> Self::Action;
    fn element(item: &mut impl Slot<Self::Item>, value: Self::Value) -> Option<Self::Element>;
}

/// The body that collects elements by the rule `R`.
#[derive(Clone)]
pub struct Collect<R>(pub(super) R);

impl<R: Rule> Body for Collect<R> {
    type Item = R::Item;
    type Action = R::Action;
    type Value = R::Value;
    type Output = Vec<R::Element>;
    type State = ();
    type Frame = ();
    type Trail = Vec<R::Element>;
    type Exit = ();
    type Node = [R::Element];
    type Coupling = R::Coupling;

    #[inline]
    fn step(
        &mut self,
        trail: &Self::Trail,
        (): (),
        item: &mut impl Slot<R::Item>,
    ) -> (R::Action, ()) {
        (self.0.action(trail, item), ())
    }

    #[inline]
    fn resume(
        &mut self,
        trail: &mut Self::Trail,
        (): (),
        item: &mut impl Slot<R::Item>,
        value: R::Value,
    ) -> Flow<Self> {
        if let Some(element) = R::element(item, value) {
            trail.push(element);
        }
        Continue(())
    }

    fn end(&mut self, (): ()) {}

    #[inline]
    fn finish((): (), trail: impl FnOnce() -> Self::Trail) -> Self::Output {
        trail()
    }

    fn node<'a>(trail: &'a Self::Trail, (): &()) -> &'a [R::Element] {
        trail
    }
}
