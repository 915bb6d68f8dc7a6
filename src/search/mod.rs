//! The lazy backtracking search that a combinator returns in the list monad.
//!
//! A [`Search`] is an iterator, and goes depth first. A method can give it another *strategy*.
//! [Writing a search](crate::searching) is the guide to choosing one.
//!
//! | To | Use |
//! |---|---|
//! | Count the ways, with equal states expanded once | [`merged`](Search::merged) |
//! | Combine equal states by a weight | [`merged_by`](Search::merged_by) |
//! | Find the cheapest result, with its path | [`cheapest_by`](Search::cheapest_by) |
//! | Order, thin or cut the levels of those two | [`in_order_of`](MergedBy::in_order_of), [`each_level`](MergedBy::each_level), [`beam`](MergedBy::beam) |
//! | Visit each state once, on a graph with cycles | [`skip_seen`](Search::skip_seen) |
//! | Find the shortest branch first | [`breadth_first`](Search::breadth_first) |
//! | Drop choices early | [`filter_choices`](Search::filter_choices) |
//! | Stop for a while | [`next_within`](Search::next_within) |
//! | Read results without cloning them | [`Lend`] |
//! | Use every core | `into_par_iter` |
//! | Count or draw the nodes | `probed` |
//!
//! A *choice* is one value of the list that a step returns, and making it gives a *node* of the search's
//! tree. A *branch* is a path of choices from the root. A *level* is all the nodes of one depth.
//!
//! Of the traits here, you write [`Divisible`] to return a search, and sometimes add [`Cloneable`], [`Priced`]
//! or [`Unfiltered`] to it. Most others are bounds that the compiler names when two methods do not go together.

mod bounds;
mod breadth_first;
mod budget;
#[cfg(feature = "std")]
mod counts;
mod cursor;
mod dive;
mod fair;
mod filter_choices;
mod keep;
mod lend;
mod levels;
mod merge;
mod pairs;
#[cfg(feature = "rayon")]
mod parallel;
#[cfg(feature = "std")]
mod probe;
mod skip_seen;
#[cfg(feature = "std")]
mod trace;
mod walk;
mod watch;

use core::fmt;
use core::iter::FusedIterator;
use core::ops::ControlFlow::Continue;

pub use bounds::{Cloneable, Divisible, Searchable};
pub use breadth_first::BreadthFirst;
#[cfg(feature = "std")]
pub use counts::Counts;
pub use fair::{FairBind, IfThenElse};
pub use keep::FilterLent;
pub use lend::{Lend, MapSlice};
pub(crate) use merge::compare;
pub use merge::{Merged, MergedBy, Priced};
pub use pairs::*;
#[cfg(feature = "rayon")]
pub use parallel::Parallel;
#[cfg(feature = "std")]
pub use trace::{Fate, Node, Trace};
pub use watch::Watch;

// Signatures mention the rest, so each can be named, but users have no need to.
#[cfg(feature = "rayon")]
#[doc(hidden)]
pub use parallel::{Filtered, Mapped, Piece, Progress, Subtrees, View, Whole};
#[doc(hidden)]
pub use {
    filter_choices::FilterChoices,
    lend::Lending,
    levels::Link,
    merge::{Beam, ByDepth, Cheapest, EachLevel, InOrderOf, Keep, Ranking, Thin},
    skip_seen::SkipSeen,
    watch::{Placed, Watched},
};

use crate::monad::list::ListKind;
use crate::plumbing::replay::Replay;
use crate::plumbing::{Drive, Loop};
use cursor::Cursor;

// Some 32-bit targets have no such atomic of their own, and a count must not wrap there either.
#[cfg(all(feature = "std", not(target_has_atomic = "64")))]
use portable_atomic::AtomicU64;
#[cfg(all(feature = "std", target_has_atomic = "64"))]
use std::sync::atomic::AtomicU64;

/// Locks a mutex whose data stays whole if a holder panics.
#[cfg(feature = "std")]
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// A depth-first search, which yields the result of each branch in turn.
///
/// It pulls an input item when the first branch reaches it, and a choice when it is about to try
/// it. Its memory follows its depth, and no depth overflows the stack: with a small state, an optimised
/// build needs under 24 KB. [`fold`](Iterator::fold) and
/// what builds on it (`count`, `sum`, `min`, `for_each`) recurse, as do `any`, `all`, `find`, `find_map`
/// and `position`. With a small step that is faster than [`next`](Iterator::next). [`Divisible`] shows how
/// to return or store one.
///
/// ```
/// use foldm::prelude::*;
///
/// let mut endless = (0..2).map_m(|_| 0u64..);
/// assert_eq!(endless.next(), Some(vec![0, 0]));
/// assert_eq!(endless.next(), Some(vec![0, 1]));
/// ```
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct Search<I, B: Searchable> {
    cursor: Cursor<B>,
    input: Replay<I, B::Item>,
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Drive<I, B> for ListKind {
    type Output = Search<I, B>;

    #[inline]
    fn drive(Loop { input, body, start, trail }: Loop<I, B>) -> Search<I, B> {
        Search { input: Replay::new(input), cursor: Cursor::new(body, trail, Some(start)) }
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Iterator for Search<I, B> {
    type Item = B::Output;

    #[inline]
    fn next(&mut self) -> Option<B::Output> {
        self.advance().map(|exit| self.cursor.result(exit))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.cursor.is_finished().then_some(0))
    }

    #[inline]
    fn fold<A, F: FnMut(A, B::Output) -> A>(self, init: A, mut f: F) -> A {
        self.fold_exits(init, move |acc, exit, trail| f(acc, B::finish(exit, || trail.clone())))
    }

    #[inline]
    fn count(mut self) -> usize {
        self.drain(0, |count, _, _| {
            *count += 1;
            Continue(())
        })
    }

    #[inline]
    fn find_map<R, F: FnMut(B::Output) -> Option<R>>(&mut self, mut f: F) -> Option<R> {
        self.find_exit(move |exit, trail| f(B::finish(exit, || trail.clone())))
    }

    searches_by_find_map!();

    fn nth(&mut self, n: usize) -> Option<B::Output> {
        for _ in 0..n {
            self.advance()?;
        }
        self.next()
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> FusedIterator for Search<I, B> {}

clone_fields!(Search<I, B> { cursor, input } where I: Clone, B: Cloneable);

impl<I, B: Searchable> fmt::Debug for Search<I, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("depth", &self.cursor.stack.len()).finish_non_exhaustive()
    }
}
