//! Running a search on rayon's threads.

mod jobs;
pub(crate) mod keep;
pub(crate) mod subtrees;

use std::ops::ControlFlow;

use rayon::iter::plumbing::UnindexedConsumer;
use rayon::prelude::*;

use super::{Lender, MapSlice};
use crate::plumbing::Sealed;

/// A run of consecutive results, which can stop part way and give away its later part.
pub trait Piece: Send + Sized + Sealed {
    /// A result.
    type Owned: Send;
    /// A result in its place.
    type Lent: ?Sized;
    /// A result is an exit and the buffer that it is read with.
    #[doc(hidden)]
    type Exit;
    #[doc(hidden)]
    type Buffer: ?Sized;

    #[doc(hidden)]
    fn own(exit: Self::Exit, buffer: &Self::Buffer) -> Self::Owned;

    #[doc(hidden)]
    fn lend(buffer: &Self::Buffer) -> &Self::Lent;

    /// Folds results until they end, `read` breaks or it has spent all of `nodes`.
    #[doc(hidden)]
    fn drain<A>(
        &mut self,
        acc: A,
        nodes: &mut usize,
        read: impl FnMut(&mut A, Self::Exit, &Self::Buffer) -> ControlFlow<()>,
    ) -> (A, Progress);

    /// Gives away some work, all of which comes after the work that is kept. It may look ahead in
    /// proportion to the `nodes` that the whole search has made.
    #[doc(hidden)]
    fn split(&mut self, nodes: usize) -> Option<Self>;

    /// Whether a split gives about half. Otherwise it keeps one choice and gives all the others.
    #[doc(hidden)]
    fn can_be_halved(&self) -> bool {
        true
    }

    /// About how many nodes take as long as the copying in a split.
    #[doc(hidden)]
    fn weight(&self) -> usize;

    /// The number of results, if arithmetic gives it.
    #[doc(hidden)]
    fn known_count(&self) -> Option<usize> {
        None
    }

    /// Gives away the last results, if it can find them without passing the others.
    #[doc(hidden)]
    fn split_last(&mut self, _results: u128) -> Option<Self> {
        None
    }
}

/// Why a [`Piece`] stopped.
#[doc(hidden)]
#[derive(PartialEq)]
pub enum Progress {
    Finished,
    Paused,
    /// It needs an item, and another piece is pulling one.
    Starved,
}

/// What a consumer is fed from the results of a piece. Each piece has a clone.
trait View<P: Piece>: Clone + Send {
    type Item;

    fn see(&mut self, exit: P::Exit, buffer: &P::Buffer) -> Option<Self::Item>;

    /// What it has kept back.
    fn flush(&mut self) -> Option<Self::Item> {
        None
    }
}

impl<P: Piece, R, F: FnMut(P::Exit, &P::Buffer) -> R + Clone + Send> View<P> for F {
    type Item = R;

    #[inline(always)]
    fn see(&mut self, exit: P::Exit, buffer: &P::Buffer) -> Option<R> {
        Some(self(exit, buffer))
    }
}

/// A view of only the matches. Moving rayon's folder for each result would cost more than a node.
#[derive(Clone)]
struct Matches<V, F>(V, F);

impl<P: Piece, V: View<P>, R, F: Fn(V::Item) -> Option<R> + Clone + Send> View<P>
    for Matches<V, F>
{
    type Item = R;

    #[inline(always)]
    fn see(&mut self, exit: P::Exit, buffer: &P::Buffer) -> Option<R> {
        self.0.see(exit, buffer).and_then(&self.1)
    }
}

struct Viewed<P, V>(P, V);

impl<P: Piece, V: View<P, Item: Send>> ParallelIterator for Viewed<P, V> {
    type Item = V::Item;

    fn drive_unindexed<C: UnindexedConsumer<V::Item>>(self, consumer: C) -> C::Result {
        jobs::feed(self.0, self.1, consumer)
    }
}

impl<P: Piece, V: View<P, Item: Send>> Viewed<P, V> {
    /// Searches ever larger blocks from the end, where a piece can give those.
    fn find_from_end(mut self, test: impl Fn(&V::Item) -> bool + Sync + Send) -> Option<V::Item> {
        let mut results = 1u128;
        while let Some(block) = self.0.split_last(results) {
            if let found @ Some(_) = Viewed(block, self.1.clone()).find_last(&test) {
                return found;
            }
            results = results.saturating_mul(4);
        }
        self.find_last(test)
    }
}

/// Implements `ParallelIterator` by a piece and a view, with the short cuts that a piece may have.
macro_rules! viewed {
    (|$this:ident| $viewed:expr) => {
        fn drive_unindexed<C: UnindexedConsumer<Self::Item>>(self, consumer: C) -> C::Result {
            let $this = self;
            $viewed.drive_unindexed(consumer)
        }

        fn find_map_any<G: Fn(Self::Item) -> Option<U> + Sync + Send, U: Send>(
            self,
            f: G,
        ) -> Option<U> {
            let $this = self;
            let Viewed(piece, view) = $viewed;
            Viewed(piece, Matches(view, &f)).find_any(|_| true)
        }

        fn find_map_first<G: Fn(Self::Item) -> Option<U> + Sync + Send, U: Send>(
            self,
            f: G,
        ) -> Option<U> {
            let $this = self;
            let Viewed(piece, view) = $viewed;
            Viewed(piece, Matches(view, &f)).find_first(|_| true)
        }

        fn find_any<T: Fn(&Self::Item) -> bool + Sync + Send>(self, test: T) -> Option<Self::Item> {
            self.find_map_any(move |item| test(&item).then_some(item))
        }

        fn find_first<T: Fn(&Self::Item) -> bool + Sync + Send>(
            self,
            test: T,
        ) -> Option<Self::Item> {
            self.find_map_first(move |item| test(&item).then_some(item))
        }

        fn find_last<T: Fn(&Self::Item) -> bool + Sync + Send>(
            self,
            test: T,
        ) -> Option<Self::Item> {
            let $this = self;
            $viewed.find_from_end(test)
        }

        fn any<T: Fn(Self::Item) -> bool + Sync + Send>(self, test: T) -> bool {
            self.find_map_any(move |item| test(item).then_some(())).is_some()
        }

        fn all<T: Fn(Self::Item) -> bool + Sync + Send>(self, test: T) -> bool {
            !self.any(move |item| !test(item))
        }
    };
}

/// The parallel iterator of a search or of arrangements.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Parallel<P>(pub(crate) P);

impl<P: Piece> ParallelIterator for Parallel<P> {
    type Item = P::Owned;

    viewed!(|this| Viewed(this.0, P::own));

    fn count(self) -> usize {
        self.0.known_count().unwrap_or_else(|| Viewed(self.0, |_, _: &_| ()).count())
    }
}

/// The parallel iterator of a [`MapSlice`].
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ParallelSlices<P, F>(P, F);

impl<P: Piece, R: Send, F: FnMut(&P::Lent) -> R + Clone + Send> ParallelIterator
    for ParallelSlices<P, F>
{
    type Item = R;

    viewed!(|this| {
        let Self(piece, mut f) = this;
        Viewed(piece, move |_, buffer: &P::Buffer| f(P::lend(buffer)))
    });
}

impl<L, P, R, F> IntoParallelIterator for MapSlice<L, F>
where
    L: Lender + IntoParallelIterator<Iter = Parallel<P>>,
    P: Piece<Lent = L::Lent>,
    R: Send,
    F: FnMut(&L::Lent) -> R + Clone + Send,
{
    type Item = R;
    type Iter = ParallelSlices<P, F>;

    fn into_par_iter(self) -> Self::Iter {
        ParallelSlices(self.lender.into_par_iter().0, self.f)
    }
}

opaque_debug!(Parallel<P>);
opaque_debug!(ParallelSlices<P, F>);
