//! Which strategies go together. A pair that could give a wrong result fails one of these bounds, and
//! the bound's message says what to write instead. `docs/searching.md` has the same rules as a table.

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

/// A body without `skip_seen`. Every branch that reaches a state goes on from it, whatever the others do.
#[diagnostic::on_unimplemented(
    message = "a search with `skip_seen` cannot run in parallel",
    label = "all of its branches share one set of states",
    note = "read the search on one thread, or drop `skip_seen`"
)]
pub trait Separable {}

/// A body without `filter_choices`, so that what follows a state does not depend on the path to it.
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

/// [`Separable`], with the message for `filter_choices`.
#[diagnostic::on_unimplemented(
    message = "`filter_choices` cannot follow `skip_seen`",
    label = "this may reject the only path to a state that `skip_seen` has kept",
    note = "move the test into the step, with all that it reads in the key, or drop `skip_seen`",
    note = "if a function returns the search without `skip_seen`, give it the bound `Divisible`"
)]
pub trait Filterable {}

#[diagnostic::do_not_recommend]
impl<B: Separable> Filterable for B {}

/// [`Separable`], with the message for merging.
#[diagnostic::on_unimplemented(
    message = "merging cannot follow `skip_seen`",
    label = "this needs every arrival at a state, and `skip_seen` drops all but the first",
    note = "drop `skip_seen`: merging already expands equal states together",
    note = "if a function returns the search without `skip_seen`, give it the bound `Divisible`"
)]
pub trait Mergeable {}

#[diagnostic::do_not_recommend]
impl<B: Separable> Mergeable for B {}

/// What a search lends if it collects nothing, so that its state is all there is to a branch.
#[diagnostic::on_unimplemented(
    message = "only a search that collects nothing can be merged",
    label = "each branch here has a `{Self}` of its own, so no two are the same",
    note = "write the search with `fold_m` or `loop_m`, and move any `filter_choices` test into the step",
    note = "`cheapest_by` then gives the path to each result"
)]
pub trait Uncollected {}

#[diagnostic::do_not_recommend]
impl Uncollected for () {}

/// What a search lends if it collects: a slice.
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

/// What a search lends if that is no slice.
#[diagnostic::on_unimplemented(
    message = "this search lends slices, not a state",
    label = "use `next_slice` or `map_slice`"
)]
pub trait LentState {}

#[diagnostic::do_not_recommend]
impl<S> LentState for S {}

/// What a search lends, if that is all of its result `R`. Otherwise lending would lose the rest, such as an error.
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

/// Nothing has this trait, or the five below. Each only carries a message for a call in the wrong place.
#[diagnostic::on_unimplemented(
    message = "this must come before `breadth_first`, a merge or `into_par_iter`",
    label = "the strategy of this search has already been chosen",
    note = "call `filter_choices`, `skip_seen` and `probed` on the search itself",
    note = "`skip_seen` goes only with `breadth_first`; for the others, move the test into the step, or drop `skip_seen`"
)]
pub trait BeforeStrategy {}

/// See [`BeforeStrategy`].
#[diagnostic::on_unimplemented(
    message = "a search takes only one of `breadth_first`, a merge and `into_par_iter`",
    label = "the strategy of this search has already been chosen",
    note = "a merge already goes level by level; only a depth-first search runs in parallel"
)]
pub trait SecondStrategy {}

/// See [`BeforeStrategy`].
#[diagnostic::on_unimplemented(
    message = "`in_order_of`, `each_level` and `beam` need `merged_by` or `cheapest_by`",
    label = "this search cannot reorder or drop states",
    note = "the counts of `merged` are always true; to thin a count, carry it in the state of a `merged_by`"
)]
pub trait AfterMergedBy {}

/// See [`BeforeStrategy`].
#[diagnostic::on_unimplemented(
    message = "only a depth-first search lends its results",
    label = "this search builds each result anew",
    note = "read the owned results, with `next`, `map`, `filter` or `min_by_key`"
)]
pub trait DepthFirst {}

/// See [`BeforeStrategy`].
#[diagnostic::on_unimplemented(
    message = "`into_par_iter` goes before `map_slice`, `map_state` and `filter_lent`",
    label = "each thread would get its own copy of what the closure remembers",
    note = "write `search.into_par_iter().map_slice(f)`, and likewise for the other two"
)]
pub trait BeforeLending {}

/// See [`BeforeStrategy`].
#[diagnostic::on_unimplemented(
    message = "a parallel search cannot pause",
    label = "call `next_within` on the search itself, or stop early with `find_any` or `take_any_while`"
)]
pub trait OnOneThread {}

/// Gives a type methods that can never be called, so that the compiler shows our message instead of
/// "no method named ..". A method has one name for each of its arguments.
macro_rules! refuse {
    (impl$params:tt $type:ty { $($rule:ident: $methods:tt;)+ }) => {$(
        refuse!(@rule $params $type, $rule, $methods);
    )+};
    (@rule [$($params:tt)*] $type:ty, $rule:ident, [$($method:ident($($Argument:ident),*)),+]) => {
        #[doc(hidden)]
        impl<$($params)*> $type {$(
            pub fn $method<$($Argument),*>(self, $(_: $Argument),*) -> Self
            where
                Self: $rule,
            {
                self
            }
        )+}
    };
}

/// What cannot follow any strategy, then what cannot follow one that goes by levels, then the type's own.
macro_rules! after_strategy {
    (impl$params:tt $type:ty { $($own:tt)* }) => {
        refuse!(impl$params $type {
            BeforeStrategy: [filter_choices(X), skip_seen(X), probed(X)];
            SecondStrategy: [breadth_first(), merged(), merged_by(X, Y), cheapest_by(X, Y)];
            $($own)*
        });
    };
    (by_levels impl$params:tt $type:ty { $($own:tt)* }) => {
        after_strategy!(impl$params $type {
            SecondStrategy: [into_par_iter()];
            DepthFirst: [next_slice(), map_slice(X), map_state(X), filter_lent(X), min_lent_by_key(X), max_lent_by_key(X)];
            $($own)*
        });
    };
}

after_strategy!(by_levels impl[B: Searchable] BreadthFirst<B> {
    AfterMergedBy: [in_order_of(X), each_level(X), beam(X, Y)];
});
after_strategy!(by_levels impl[I, B: Searchable] Merged<I, B> {
    AfterMergedBy: [in_order_of(X), each_level(X), beam(X, Y)];
});
after_strategy!(by_levels impl[I, B: Searchable, K, F, G: Keep<B, K>, O: Ranking<B::State>, T] MergedBy<I, B, K, F, G, O, T> {});
#[cfg(feature = "rayon")]
after_strategy!(impl[P, V] super::Parallel<P, V> {
    AfterMergedBy: [in_order_of(X), each_level(X), beam(X, Y)];
    OnOneThread: [next_within(X)];
});
refuse!(impl[I, B: Searchable] super::Search<I, B> { AfterMergedBy: [in_order_of(X), each_level(X), beam(X, Y)]; });
refuse!(impl[L, F] MapSlice<L, F> { BeforeLending: [into_par_iter()]; });
refuse!(impl[L, F] FilterLent<L, F> { BeforeLending: [into_par_iter()]; });
