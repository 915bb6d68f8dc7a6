//! A *view* turns each result of a piece into what rayon's consumer is fed, or into nothing.
//!
//! Views see a result before it is cloned, which is what lets a parallel search lend. All threads share
//! one view, so a view cannot remember anything.

use std::cmp::Ordering;

use super::Piece;
use crate::search::keep::contest;

/// What a parallel search yields for the results of the piece `P`.
pub trait View<P: Piece>: Sync + Send {
    /// What the consumer is fed.
    type Item: Send;

    /// The item for one result, if any. A view that wants only its best item puts each new best
    /// in `best` instead, and that item is fed when the job stops or splits.
    fn see(
        &self,
        exit: P::Exit,
        buffer: &P::Buffer,
        best: &mut Option<Self::Item>,
    ) -> Option<Self::Item>;

    /// Whether a result gives an item. Unlike `see`, it need not clone the result.
    #[inline(always)]
    fn counts(&self, exit: P::Exit, buffer: &P::Buffer) -> bool {
        self.see(exit, buffer, &mut None).is_some()
    }

    /// The number of items, if no result need be seen for it.
    fn known_count(_piece: &P) -> Option<usize> {
        None
    }
}

/// Each result, owned.
pub struct Whole;

impl<P: Piece> View<P> for Whole {
    type Item = P::Owned;

    #[inline(always)]
    fn see(&self, exit: P::Exit, buffer: &P::Buffer, _: &mut Option<P::Owned>) -> Option<P::Owned> {
        Some(P::own(exit, buffer))
    }

    #[inline(always)]
    fn counts(&self, _: P::Exit, _: &P::Buffer) -> bool {
        true
    }

    fn known_count(piece: &P) -> Option<usize> {
        piece.known_count()
    }
}

/// What the closure `F` makes of each lent result.
pub struct Mapped<F>(pub(super) F);

impl<P: Piece, R: Send, F: Fn(&P::Lent) -> R + Sync + Send> View<P> for Mapped<F> {
    type Item = R;

    #[inline(always)]
    fn see(&self, _: P::Exit, buffer: &P::Buffer, _: &mut Option<R>) -> Option<R> {
        Some(self.0(P::lend(buffer)))
    }
}

/// The results that pass the test `F` while they are lent.
pub struct Filtered<F>(pub(super) F);

impl<P: Piece, F: Fn(&P::Lent) -> bool + Sync + Send> View<P> for Filtered<F> {
    type Item = P::Owned;

    #[inline(always)]
    fn see(&self, exit: P::Exit, buffer: &P::Buffer, _: &mut Option<P::Owned>) -> Option<P::Owned> {
        self.0(P::lend(buffer)).then(|| P::own(exit, buffer))
    }

    #[inline(always)]
    fn counts(&self, _: P::Exit, buffer: &P::Buffer) -> bool {
        self.0(P::lend(buffer))
    }
}

/// What a closure picks from the results, for the readings that `Parallel` implements itself.
pub(super) struct Picked<F>(pub F);

impl<P: Piece, R: Send, F: Fn(P::Exit, &P::Buffer) -> Option<R> + Sync + Send> View<P>
    for Picked<F>
{
    type Item = R;

    #[inline(always)]
    fn see(&self, exit: P::Exit, buffer: &P::Buffer, _: &mut Option<R>) -> Option<R> {
        self.0(exit, buffer)
    }
}

/// Only the best result of each run of a job, with its key.
pub(super) struct Best<F, W> {
    pub key: F,
    pub wins: W,
}

impl<P: Piece<Lent: ToOwned<Owned = P::Owned>>, K: Ord + Send, F, W> View<P> for Best<F, W>
where
    F: Fn(&P::Lent) -> K + Sync + Send,
    W: Fn(Ordering) -> bool + Sync + Send,
{
    type Item = (K, P::Owned);

    #[inline(always)]
    fn see(
        &self,
        _: P::Exit,
        buffer: &P::Buffer,
        best: &mut Option<Self::Item>,
    ) -> Option<Self::Item> {
        let lent = P::lend(buffer);
        contest(best, ((self.key)(lent), lent), &self.wins);
        None
    }
}
