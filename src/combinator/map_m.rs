//! The rules that keep every value. They differ only in how they come by an action.

use core::ops::Range;

use super::collect::{Collect, Rule};
use super::drive;
use crate::monad::body::{Dependent, Independent, Slot};
use crate::monad::{Drive, Monad, Run};

/// Runs the action that `make` returns `times` times, and collects the values in a `Vec`.
///
/// It takes a closure because most actions can only run once. In all else it is
/// [`map_m`](super::IteratorM::map_m).
///
/// ```
/// use foldm::prelude::*;
///
/// let bits = replicate_m(2, || [0, 1]);
/// assert_eq!(bits.collect::<Vec<_>>(), [[0, 0], [0, 1], [1, 0], [1, 1]]);
/// ```
#[doc(alias = "replicateM", alias = "replicateA")]
#[inline]
pub fn replicate_m<M, Via, F>(
    times: usize,
    make: F,
) -> Run<M::Kind, Range<usize>, Collect<ReplicateM<F, M, Via>>>
where
    F: FnMut() -> M,
    M: Monad<Via>,
    M::Kind: Drive<Range<usize>, Collect<ReplicateM<F, M, Via>>>,
{
    drive::<M::Kind, _, _>(0..times, Collect(ReplicateM::new(make)), ())
}

tagged_struct! {
    /// A function from an item `T` to an action `M`.
    MapM<T, M, Via>
}

impl<F: FnMut(T) -> M, T, M: Monad<Via>, Via> Maps for MapM<F, T, M, Via> {
    type Item = T;
    type Action = M;
    type Value = M::Value;

    #[inline]
    fn action(&mut self, item: T) -> M {
        self.0(item)
    }
}

tagged_struct! {
    /// A function from a pair of items to an action `M`.
    ZipWithM<T, U, M, Via>
}

impl<F: FnMut(T, U) -> M, T, U, M: Monad<Via>, Via> Maps for ZipWithM<F, T, U, M, Via> {
    type Item = (T, U);
    type Action = M;
    type Value = M::Value;

    #[inline]
    fn action(&mut self, (left, right): (T, U)) -> M {
        self.0(left, right)
    }
}

tagged_struct! {
    /// A function that makes an action `M` from nothing.
    ReplicateM<M, Via>
}

impl<F: FnMut() -> M, M: Monad<Via>, Via> Maps for ReplicateM<F, M, Via> {
    type Item = usize;
    type Action = M;
    type Value = M::Value;

    #[inline]
    fn action(&mut self, _: usize) -> M {
        self.0()
    }
}

tagged_struct! {
    /// No function at all: the item is the action `M`.
    Sequence<M, Via>
}

impl<M: Monad<Via>, Via> Maps for Sequence<(), M, Via> {
    type Item = M;
    type Action = M;
    type Value = M::Value;

    #[inline]
    fn action(&mut self, action: M) -> M {
        action
    }
}

/// A rule whose action depends on the item alone.
pub trait Maps {
    type Item;
    type Action;
    type Value;

    fn action(&mut self, item: Self::Item) -> Self::Action;
}

impl<R: Maps> Rule for R {
    type Item = R::Item;
    type Action = R::Action;
    type Value = R::Value;
    type Element = R::Value;
    type Coupling = Independent;

    #[inline]
    fn action(&mut self, _: &[R::Value], item: &mut impl Slot<R::Item>) -> R::Action {
        Maps::action(self, item.take())
    }

    #[inline]
    fn element(_: &mut impl Slot<R::Item>, value: R::Value) -> Option<R::Value> {
        Some(value)
    }
}

tagged_struct! {
    /// A function from the values `U` so far and an item `T` to an action `M`.
    BuildM<T, M, U>
}

impl<F: FnMut(&[U], T) -> M, T, M, U> Rule for BuildM<F, T, M, U> {
    type Item = T;
    type Action = M;
    type Value = U;
    type Element = U;
    type Coupling = Dependent;

    #[inline]
    fn action(&mut self, so_far: &[U], item: &mut impl Slot<T>) -> M {
        self.0(so_far, item.take())
    }

    #[inline]
    fn element(_: &mut impl Slot<T>, value: U) -> Option<U> {
        Some(value)
    }
}
