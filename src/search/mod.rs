//! The lazy backtracking search that a combinator returns in the list monad.
//!
//! A [`Search`] is an iterator. It can also [lend](Lend) its results, [prune](Search::filter_choices)
//! its choices, go [breadth first](Search::breadth_first), report to a probe, and run on every core.

mod breadth_first;
#[cfg(feature = "std")]
mod counts;
mod dive;
pub(crate) mod fair;
mod filter_choices;
mod lend;
mod level;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
#[cfg(feature = "std")]
mod probe;
#[cfg(feature = "std")]
mod trace;
mod walk;

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

pub use breadth_first::BreadthFirst;
#[cfg(feature = "std")]
pub use counts::Counts;
pub use lend::{Lend, MapSlice};
#[cfg(feature = "std")]
pub use trace::{Fate, Node, Trace};

use crate::monad::list::ListKind;
use crate::monad::replay::Replay;
use crate::monad::{Body, Branching, Drive, Loop};
use level::Level;

/// Locks a mutex whose data stays whole if a holder panics.
#[cfg(feature = "std")]
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// A [`Body`] whose actions are lists. Name it to return a [`Search`] from a function.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Search, Searchable};
/// use std::ops::Range;
///
/// fn walks(steps: i32) -> Search<Range<i32>, impl Searchable<Item = i32, Output = i32>> {
///     (0..steps).fold_m(0, |at, _| [at + 1, at - 1])
/// }
/// assert_eq!(walks(4).filter(|&at| at == 0).count(), 6);
/// ```
pub trait Searchable: Branching<Action: IntoIterator<Item = <Self as Body>::Value>> {}

impl<B: Branching<Action: IntoIterator<Item = B::Value>>> Searchable for B {}

/// A [`Searchable`] body that several threads can search: its closures are `Clone + Send`.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Divisible, Search};
/// use rayon::prelude::*;
/// use std::ops::Range;
///
/// fn walks(steps: i32) -> Search<Range<i32>, impl Divisible<Item = i32, Output = i32>> {
///     (0..steps).fold_m(0, |at, _| [at + 1, at - 1])
/// }
/// assert_eq!(walks(2).into_par_iter().collect::<Vec<_>>(), [2, 0, 0, -2]);
/// ```
#[diagnostic::on_unimplemented(
    message = "this search cannot run in parallel",
    note = "its closures must be `Clone + Send`, and its items and values `Send`"
)]
pub trait Divisible:
    Searchable<Item: Send, Value: Send, Output: Send, State: Send, Frame: Send, Trail: Send>
    + Body<Action: IntoIterator<IntoIter: Send>>
    + Clone
    + Send
{
}

impl<B> Divisible for B
where
    B: Searchable<Item: Send, Value: Send, Output: Send, State: Send, Frame: Send, Trail: Send>,
    B: Body<Action: IntoIterator<IntoIter: Send>> + Clone + Send,
{
}

/// A depth-first search, which yields the result of each branch in turn.
///
/// It pulls an input item when the first branch reaches it, and a choice when it is about to try
/// it. Its memory follows its depth, and no depth overflows the stack. [`fold`](Iterator::fold) and
/// what builds on it (`count`, `sum`, `min`, `for_each`) run faster than [`next`](Iterator::next).
///
/// With the `rayon` feature, a search whose closures are `Clone + Send` is an
/// `IntoParallelIterator`. Its `collect` keeps the order. Each piece of work gets a clone of the
/// closures, so share what they change by reference, as with an atomic.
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
    input: Replay<I, B::Item>,
    body: B,
    trail: B::Trail,
    /// `stack[depth]` holds the untried choices for `input.seen[depth]`.
    stack: Vec<Level<B>>,
    /// A node below the stack that has not taken its step: the root, or where a dive paused.
    pending: Option<B::State>,
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Drive<I, B> for ListKind {
    type Output = Search<I, B>;

    #[inline]
    fn drive(Loop { input, body, start }: Loop<I, B>) -> Search<I, B> {
        Search {
            input: Replay::new(input),
            body,
            trail: B::Trail::default(),
            stack: Vec::new(),
            pending: Some(start),
        }
    }
}

impl<I, B: Searchable> Search<I, B> {
    fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.pending.is_none()
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Iterator for Search<I, B> {
    type Item = B::Output;

    #[inline]
    fn next(&mut self) -> Option<B::Output> {
        let exit = self.advance()?;
        Some(B::finish(exit, || self.trail.clone()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.is_finished().then_some(0))
    }

    #[inline]
    fn fold<A, F: FnMut(A, B::Output) -> A>(self, init: A, mut f: F) -> A {
        self.fold_exits(init, |acc, exit, trail| f(acc, B::finish(exit, || trail.clone())))
    }

    #[inline]
    fn count(self) -> usize {
        self.fold_exits(0, |count, _, _| count + 1)
    }

    fn nth(&mut self, n: usize) -> Option<B::Output> {
        for _ in 0..n {
            self.advance()?;
        }
        self.next()
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> FusedIterator for Search<I, B> {}

impl<I: Clone, B> Clone for Search<I, B>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        Self {
            input: self.input.clone(),
            body: self.body.clone(),
            trail: self.trail.clone(),
            stack: self.stack.clone(),
            pending: self.pending.clone(),
        }
    }
}

impl<I, B: Searchable> fmt::Debug for Search<I, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("depth", &self.stack.len()).finish_non_exhaustive()
    }
}
