//! Running a search on rayon's threads.
//!
//! Rayon splits its work before it starts, which is no use for a tree whose shape is not known. So a
//! search here runs for a while, pauses, and gives away the later part of what it has left whenever
//! another thread could use it. Four words describe that:
//!
//! - A *piece* is a run of consecutive results: part of a search, or a range of arrangements.
//! - A *job* is a piece, with the rayon consumer that its results go to.
//! - A *turn* is the work of one job between two looks at the other threads. It is measured in nodes.
//! - A *round* is one tree of `rayon::join` calls. Usually the whole search takes a few.
//!
//! Take `(1..=20).fold_m(0, |sum, n| [sum + n, sum - n]).into_par_iter().max()` on two threads.
//!
//! 1. Thread A has the only job. Its first turn opens the root, whose choices are 1 and -1.
//! 2. Nothing is queued on A for others to steal, so A splits. It keeps 1, and joins with a job for -1.
//! 3. Thread B steals that job. A's queue is empty again, so A splits once more. That job stays queued.
//! 4. Both now run turn after turn undisturbed, in the same inner loop as a sequential search.
//! 5. Whichever finishes first takes a queued job. As the joins return, the maxima are reduced in order.
//!
//! `jobs.rs` runs the rounds, `pace.rs` decides when to split, and `subtrees.rs` cuts a search in two.
//! `view.rs` turns results into items, and `outlet.rs` feeds those to a consumer.

mod jobs;
mod outlet;
mod pace;
mod piece;
mod subtrees;
mod view;

use std::cmp::Ordering;

use rayon::iter::plumbing::UnindexedConsumer;
use rayon::prelude::*;

use super::{Collected, Lendable, LentState};
pub use piece::{Piece, Progress};
pub use subtrees::Subtrees;
use view::{Best, Picked};
pub use view::{Filtered, Mapped, View, Whole};

/// The parallel iterator of a search or of [`Arrangements`](crate::Arrangements), from `into_par_iter`.
///
/// It can [lend](super::Lend) its results too. As in rayon's own `map`, the threads share one closure,
/// which must therefore be `Fn + Sync`.
///
/// ```
/// use rayon::prelude::*;
///
/// let length = |route: &[i32]| route.windows(2).map(|leg| leg[0].abs_diff(leg[1])).sum::<u32>();
/// let routes = foldm::permutations([3, 14, 15, 9, 2, 6]).into_par_iter();
/// assert_eq!(routes.map_slice(length).min(), Some(13));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Parallel<P, V = Whole>(pub(crate) P, pub(crate) V);

impl<P: Piece> Parallel<P> {
    /// [`Lend::map_slice`](super::Lend::map_slice), on every thread.
    pub fn map_slice<R: Send, F: Fn(&P::Lent) -> R + Sync + Send>(
        self,
        f: F,
    ) -> Parallel<P, Mapped<F>>
    where
        P::Lent: Collected + Lendable<P::Owned>,
    {
        Parallel(self.0, Mapped(f))
    }

    /// [`Search::map_state`](super::Search::map_state), on every thread.
    pub fn map_state<R: Send, F: Fn(&P::Lent) -> R + Sync + Send>(
        self,
        f: F,
    ) -> Parallel<P, Mapped<F>>
    where
        P::Lent: LentState + Lendable<P::Owned>,
    {
        Parallel(self.0, Mapped(f))
    }

    /// [`Lend::filter_lent`](super::Lend::filter_lent), on every thread.
    pub fn filter_lent<F: Fn(&P::Lent) -> bool + Sync + Send>(
        self,
        test: F,
    ) -> Parallel<P, Filtered<F>>
    where
        P::Lent: Lendable<P::Owned>,
    {
        Parallel(self.0, Filtered(test))
    }

    /// [`Lend::min_lent_by_key`](super::Lend::min_lent_by_key), on every thread, with the same result.
    pub fn min_lent_by_key<K: Ord + Send>(
        self,
        key: impl Fn(&P::Lent) -> K + Sync,
    ) -> Option<P::Owned>
    where
        P::Lent: Lendable<P::Owned>,
    {
        let best = Parallel(self.0, Best { key: &key, wins: Ordering::is_lt });
        Some(best.min_by(|a, b| a.0.cmp(&b.0))?.1)
    }

    /// [`Lend::max_lent_by_key`](super::Lend::max_lent_by_key), on every thread, with the same result.
    pub fn max_lent_by_key<K: Ord + Send>(
        self,
        key: impl Fn(&P::Lent) -> K + Sync,
    ) -> Option<P::Owned>
    where
        P::Lent: Lendable<P::Owned>,
    {
        let best = Parallel(self.0, Best { key: &key, wins: Ordering::is_ge });
        Some(best.max_by(|a, b| a.0.cmp(&b.0))?.1)
    }
}

// The readings that can stop early test each item before rayon sees it, and feed rayon only the matches.
// Moving one of rayon's folders that can stop takes about 15 ns, which is several times a cheap node.
impl<P: Piece, V: View<P>> ParallelIterator for Parallel<P, V> {
    type Item = V::Item;

    fn drive_unindexed<C: UnindexedConsumer<V::Item>>(self, consumer: C) -> C::Result {
        jobs::feed(self.0, &self.1, consumer)
    }

    fn count(self) -> usize {
        let Self(piece, view) = self;
        let counted = |exit, buffer: &P::Buffer| Some(usize::from(view.counts(exit, buffer)));
        V::known_count(&piece).unwrap_or_else(|| Parallel(piece, Picked(counted)).sum())
    }

    fn find_map_any<G: Fn(V::Item) -> Option<U> + Sync + Send, U: Send>(self, f: G) -> Option<U> {
        matches(self.0, &self.1, &f).find_any(|_| true)
    }

    fn find_map_first<G: Fn(V::Item) -> Option<U> + Sync + Send, U: Send>(self, f: G) -> Option<U> {
        matches(self.0, &self.1, &f).find_first(|_| true)
    }

    /// Searches ever larger blocks from the end, where a piece can give those.
    fn find_map_last<G: Fn(V::Item) -> Option<U> + Sync + Send, U: Send>(self, f: G) -> Option<U> {
        let (Self(mut piece, view), mut results) = (self, 1u128);
        while let Some(block) = piece.split_last(results) {
            if let found @ Some(_) = matches(block, &view, &f).find_last(|_| true) {
                return found;
            }
            results = results.saturating_mul(4);
        }
        matches(piece, &view, &f).find_last(|_| true)
    }

    fn find_any<T: Fn(&V::Item) -> bool + Sync + Send>(self, test: T) -> Option<V::Item> {
        self.find_map_any(move |item| test(&item).then_some(item))
    }

    fn find_first<T: Fn(&V::Item) -> bool + Sync + Send>(self, test: T) -> Option<V::Item> {
        self.find_map_first(move |item| test(&item).then_some(item))
    }

    fn find_last<T: Fn(&V::Item) -> bool + Sync + Send>(self, test: T) -> Option<V::Item> {
        self.find_map_last(move |item| test(&item).then_some(item))
    }

    fn any<T: Fn(V::Item) -> bool + Sync + Send>(self, test: T) -> bool {
        self.find_map_any(move |item| test(item).then_some(())).is_some()
    }

    fn all<T: Fn(V::Item) -> bool + Sync + Send>(self, test: T) -> bool {
        !self.any(move |item| !test(item))
    }
}

/// What `f` finds among the items of a view.
fn matches<P: Piece, V: View<P>, U: Send>(
    piece: P,
    view: &V,
    f: &(impl Fn(V::Item) -> Option<U> + Sync),
) -> impl ParallelIterator<Item = U> {
    // The adaptor hides the methods above, which would otherwise call themselves.
    Parallel(piece, Picked(move |exit, buffer: &P::Buffer| f(view.see(exit, buffer, &mut None)?)))
        .map(|found| found)
}

opaque_debug!(Parallel<P, V>);
