//! What `merged_by` and `cheapest_by` make of two states with one key, and what each remembers of a path.

use alloc::vec::Vec;

use super::compare;
use crate::search::levels::{Link, Paths};

/// How states of type `S` are merged: by the `combine` closure of `merged_by`, or by [`Cheapest`].
pub trait Keep<S> {
    /// What a waiting state remembers of the states before it.
    #[doc(hidden)]
    type Path: Copy + Default;
    /// What the search yields for a result `R`.
    type Yield<R>;

    /// Merges `other` into `kept`. `true` means that `other` has taken the place of `kept`.
    #[doc(hidden)]
    fn merge(&mut self, kept: &mut S, other: S) -> bool;

    /// The path that goes on from `path` to `state`.
    #[doc(hidden)]
    fn extend(&mut self, path: Self::Path, state: &S) -> Self::Path;

    #[doc(hidden)]
    fn finish<R>(&self, result: R, path: Self::Path) -> Self::Yield<R>;
}

impl<S, G: FnMut(&mut S, S)> Keep<S> for G {
    type Path = ();
    type Yield<R> = R;

    #[inline(always)]
    fn merge(&mut self, kept: &mut S, other: S) -> bool {
        self(kept, other);
        false
    }

    #[inline(always)]
    fn extend(&mut self, (): (), _: &S) {}

    #[inline(always)]
    fn finish<R>(&self, result: R, (): ()) -> R {
        result
    }
}

/// The cost of a `cheapest_by`, and every state `S` that it has expanded, with a link to its parent.
#[derive(Clone)]
pub struct Cheapest<G, S> {
    pub(super) cost: G,
    pub(super) paths: Paths<S>,
}

impl<S: Clone, C: PartialOrd, G: FnMut(&S) -> C> Keep<S> for Cheapest<G, S> {
    type Path = Link;
    type Yield<R> = (R, Vec<S>);

    #[inline(always)]
    fn merge(&mut self, kept: &mut S, other: S) -> bool {
        let is_cheaper = compare(&(self.cost)(&other), &(self.cost)(kept)).is_lt();
        if is_cheaper {
            *kept = other;
        }
        is_cheaper
    }

    #[inline(always)]
    fn extend(&mut self, path: Link, state: &S) -> Link {
        self.paths.extend(path, state.clone())
    }

    fn finish<R>(&self, result: R, path: Link) -> (R, Vec<S>) {
        (result, self.paths.to_vec(path))
    }
}
