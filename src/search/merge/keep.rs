//! Where `merged_by` and `cheapest_by` differ. The defaults are those of `merged_by`, which keeps no paths
//! and holds no result back.

use crate::plumbing::Body;

/// What a merge keeps of the states of the body `B`, whose keys are `K`s. It is the `combine` closure of
/// `merged_by`, or a [`Cheapest`](super::Cheapest).
pub trait Keep<B: Body, K> {
    /// What a waiting state or a result remembers of the states before it.
    type Path: Copy + Default + 'static;
    /// What is remembered of a state while `each_level` has it. The default stands for no state.
    type Copied: Default;
    /// What the search yields for a result.
    type Yield;

    /// Whether a [`Path`](Keep::Path) holds anything.
    const HAS_PATHS: bool = false;

    /// Whether a state that has just been reached is worth keeping.
    fn admits(&mut self, _state: &B::State, _key: impl FnMut(&B::State) -> K) -> bool {
        true
    }

    /// Merges `other` into `kept`. `true` means that `other` has taken the place of `kept`.
    fn merge(&mut self, kept: &mut B::State, other: B::State) -> bool;

    /// Hears that `state` is about to be expanded, and returns the path that goes on from `path` to it.
    fn open(
        &mut self,
        _state: &B::State,
        path: Self::Path,
        _key: impl FnMut(&B::State) -> K,
    ) -> Self::Path {
        path
    }

    /// Remembers a state that `each_level` is about to be shown.
    fn copy(_state: &B::State) -> Self::Copied {
        Self::Copied::default()
    }

    /// The state to go on from, for one that `each_level` has left. `copied` is what was remembered of its key.
    fn restore(&mut self, left: B::State, _copied: Self::Copied) -> B::State {
        left
    }

    /// May free the paths that neither a result nor one of the `waiting` states needs.
    fn free_paths<'a>(&'a mut self, _waiting: impl Iterator<Item = &'a mut Self::Path>) {}

    /// Takes a result that must wait for the end of the search, and gives back any other.
    fn hold(&mut self, result: B::Output, path: Self::Path) -> Option<(B::Output, Self::Path)> {
        Some((result, path))
    }

    /// Hears that the search has ended.
    fn end(&mut self, _key: impl FnMut(&B::State) -> K) {}

    /// The next of the results that were held, once the search has ended.
    fn release(&mut self) -> Option<(B::Output, Self::Path)> {
        None
    }

    /// Builds what is yielded for a result.
    fn finish(&self, result: B::Output, path: Self::Path) -> Self::Yield;
}

impl<B: Body, K, G: FnMut(&mut B::State, B::State)> Keep<B, K> for G {
    type Path = ();
    type Copied = ();
    type Yield = B::Output;

    #[inline(always)]
    fn merge(&mut self, kept: &mut B::State, other: B::State) -> bool {
        self(kept, other);
        false
    }

    fn finish(&self, result: B::Output, (): ()) -> B::Output {
        result
    }
}
