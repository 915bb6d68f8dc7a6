//! Which strategies go together. A pair that could give a wrong result fails one of these bounds, and
//! the bound's message says what to write instead. The guide, `docs/searching.md`, has the same rules as a table.

use alloc::borrow::ToOwned;
use core::iter::Repeat;

use super::filter_choices::FilterChoices;
use super::merge::{Keep, MergedBy, Ranking};
use super::skip_seen::SkipSeen;
use super::watch::Watched;
use super::{BreadthFirst, FilterLent, MapSlice, Merged, Searchable};
use crate::monad::fallible::failing::Failing;
use crate::monad::state::threaded::Threaded;
use crate::plumbing::combinator::Applied;

/// A search without `skip_seen`: every branch that reaches a state goes on from it, whatever the others do.
///
/// A parallel search needs this, and [`Divisible`](super::Divisible) includes it.
#[diagnostic::on_unimplemented(
    message = "a search with `skip_seen` cannot run in parallel",
    label = "all of its branches share one set of states",
    note = "read the search on one thread, or drop `skip_seen`"
)]
pub trait Separable {}

/// A search without `filter_choices`, so that what follows a state does not depend on the path to it.
///
/// `skip_seen` needs this. Add it to the bound of a function that returns such a search.
#[diagnostic::on_unimplemented(
    message = "`skip_seen` cannot follow `filter_choices`",
    label = "this keeps only the first path to each state, and the filter may reject just that path later",
    note = "move the test into the step, with all that it reads in the key, or drop `skip_seen`",
    note = "if a function returns the search without a filter, add `+ foldm::search::Unfiltered` to its bound"
)]
pub trait Unfiltered {}

/// Passes one of the two traits above through the wrappers of a body, and names the watch that has it.
macro_rules! holds_for {
    ($rule:ident, $watch:ident<$($param:ident),+>) => {
        impl<C, T, V> $rule for Applied<C, T, V> {}
        impl<B: $rule, S> $rule for Threaded<B, S> {}
        impl<B: $rule, E> $rule for Failing<B, E> {}
        #[diagnostic::do_not_recommend]
        impl<B: $rule, W: $rule> $rule for Watched<B, W> {}

        impl<$($param),+> $rule for $watch<$($param),+> {}
        #[cfg(feature = "std")]
        impl $rule for &super::Counts {}
        #[cfg(feature = "std")]
        impl $rule for &super::Trace<String> {}
    };
}

holds_for!(Separable, FilterChoices<F>);
holds_for!(Unfiltered, SkipSeen<F, K>);

/// A search that `filter_choices` can follow, which is any that is [`Separable`].
#[diagnostic::on_unimplemented(
    message = "`filter_choices` cannot follow `skip_seen`",
    label = "this may reject the only path to a state that `skip_seen` has kept",
    note = "move the test into the step, with all that it reads in the key, or drop `skip_seen`",
    note = "if a function returns the search without `skip_seen`, give it the bound `Divisible`"
)]
pub trait Filterable {}

#[diagnostic::do_not_recommend]
impl<B: Separable> Filterable for B {}

/// A search that a merge can follow, which is any that is [`Separable`].
#[diagnostic::on_unimplemented(
    message = "merging cannot follow `skip_seen`",
    label = "this needs every arrival at a state, and `skip_seen` drops all but the first",
    note = "drop `skip_seen`: merging already expands equal states together",
    note = "if a function returns the search without `skip_seen`, give it the bound `Divisible`"
)]
pub trait Mergeable {}

#[diagnostic::do_not_recommend]
impl<B: Separable> Mergeable for B {}

/// `()`: the [`Lent`](crate::monad::Body::Lent) of a search that collects nothing, and so can be merged.
#[diagnostic::on_unimplemented(
    message = "only a search that collects nothing can be merged",
    label = "each branch here has a `{Self}` of its own, so no two are the same",
    note = "write the search with `fold_m` or `loop_m`, and move any `filter_choices` test into the step",
    note = "`cheapest_by` then gives the path to each result"
)]
pub trait Uncollected {}

#[diagnostic::do_not_recommend]
impl Uncollected for () {}

/// A slice: the [`Lent`](crate::monad::Body::Lent) of a search that collects a `Vec`.
#[diagnostic::on_unimplemented(
    message = "this needs a search that collects a `Vec`, such as `map_m` or `unfold_m`",
    label = "this search has only a state",
    note = "instead of `filter_choices`, test each choice in the step",
    note = "to lend the state of an `in_place_m`, use `next_state` or `map_state`"
)]
pub trait Collected {
    /// What the slice holds.
    type Element;

    #[doc(hidden)]
    fn as_slice(&self) -> &[Self::Element];
}

#[diagnostic::do_not_recommend]
impl<T> Collected for [T] {
    type Element = T;

    #[inline(always)]
    fn as_slice(&self) -> &[T] {
        self
    }
}

/// What the slices `L` hold.
pub type Element<L> = <L as Collected>::Element;

/// The [`Lent`](crate::monad::Body::Lent) of an `in_place_m` search, which is its state and no slice.
#[diagnostic::on_unimplemented(
    message = "this search lends slices, not a state",
    label = "use `next_slice` or `map_slice`"
)]
pub trait LentState {}

#[diagnostic::do_not_recommend]
impl<S> LentState for S {}

/// A [`Lent`](crate::monad::Body::Lent) that is the whole result `R`, so that lending loses nothing, such as an error.
#[diagnostic::on_unimplemented(
    message = "this search cannot lend its results",
    label = "each result is a `{R}`, which is not built in a shared buffer",
    note = "read the owned results, with `next`, `map`, `filter` or `min_by_key`"
)]
pub trait Lendable<R>: ToOwned<Owned = R> {}

#[diagnostic::do_not_recommend]
impl<L: ToOwned<Owned = R> + ?Sized, R> Lendable<R> for L {}

/// The input of `loop_m` and `unfold_m`. All of its items are alike, so a state means the same at any depth.
#[diagnostic::on_unimplemented(
    message = "this strategy needs a `loop_m` or `unfold_m` search",
    label = "this search takes one step for each item, so a state means something else at each depth",
    note = "`merged`, `merged_by` and `cheapest_by` already take a fold one item at a time",
    note = "otherwise put the item's index in the state, and write the search with `loop_m`"
)]
pub trait Endless {}

#[diagnostic::do_not_recommend]
impl Endless for Repeat<()> {}

/// Nothing has this trait. It carries the message for an `into_par_iter` that comes too late.
#[diagnostic::on_unimplemented(
    message = "`into_par_iter` must be called on a depth-first search itself",
    label = "this has already been given a strategy, or a way of lending",
    note = "`breadth_first` and the merges run on one thread",
    note = "to lend in parallel, write `search.into_par_iter().map_slice(f)`, and likewise for `map_state` and `filter_lent`"
)]
pub trait DepthFirst {}

/// Gives each type an `into_par_iter` that can never be called. Without it the compiler would only list the
/// bounds of rayon's trait.
macro_rules! on_one_thread {
    ($([$($params:tt)*] $type:ty;)+) => {$(
        impl<$($params)*> $type {
            #[doc(hidden)]
            pub fn into_par_iter(self) -> Self
            where
                Self: DepthFirst,
            {
                self
            }
        }
    )+};
}

on_one_thread! {
    [B: Searchable] BreadthFirst<B>;
    [I, B: Searchable] Merged<I, B>;
    [I, B: Searchable, K, F, G: Keep<B, K>, O: Ranking<B::State>, T] MergedBy<I, B, K, F, G, O, T>;
    [L, F] MapSlice<L, F>;
    [L, F] FilterLent<L, F>;
}
