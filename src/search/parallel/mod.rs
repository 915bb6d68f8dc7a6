//! Running a search on rayon's threads.

mod schedule;
mod subtrees;

use std::ops::ControlFlow;

use rayon::iter::plumbing::UnindexedConsumer;
use rayon::prelude::*;

use super::{Lend, MapSlice};
use schedule::schedule;

/// A run of consecutive results, which can stop part way and give away its later part.
pub trait Piece: Send + Sized {
    /// A result is an exit and the buffer that it is read with.
    type Exit;
    type Buffer: ?Sized;
    type Owned: Send;

    fn own(exit: Self::Exit, buffer: &Self::Buffer) -> Self::Owned;

    /// Folds the results that remain. Returns `Break` if `pause` asked it to stop before the end.
    fn drain<A>(
        &mut self,
        acc: A,
        emit: impl FnMut(A, Self::Exit, &Self::Buffer) -> A,
        pause: impl Fn(&A) -> bool + Copy,
    ) -> ControlFlow<A, A>;

    /// Gives away some work, all of which comes after the work that is kept.
    fn split(&mut self) -> Option<Self>;

    /// Asks the piece to get on for a while before it next pauses.
    fn carry_on(&mut self) {}
}

/// A parallel iterator of owned results.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Parallel<P>(pub(crate) P);

impl<P: Piece> ParallelIterator for Parallel<P> {
    type Item = P::Owned;

    fn drive_unindexed<C: UnindexedConsumer<P::Owned>>(self, consumer: C) -> C::Result {
        schedule(self.0, P::own, consumer)
    }

    fn count(self) -> usize {
        Viewed(self.0, |_, _: &_| ()).count()
    }
}

/// A parallel iterator of what a function makes from each exit and buffer.
struct Viewed<P, V>(P, V);

impl<P: Piece, R: Send, V: FnMut(P::Exit, &P::Buffer) -> R + Clone + Send> ParallelIterator
    for Viewed<P, V>
{
    type Item = R;

    fn drive_unindexed<C: UnindexedConsumer<R>>(self, consumer: C) -> C::Result {
        schedule(self.0, self.1, consumer)
    }
}

/// A parallel iterator of what `F` makes from each lent result.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ParallelSlices<P, F>(P, F);

impl<P, T, R, F> ParallelIterator for ParallelSlices<P, F>
where
    P: Piece<Owned = Vec<T>, Buffer: AsRef<[T]>>,
    R: Send,
    F: FnMut(&[T]) -> R + Clone + Send,
{
    type Item = R;

    fn drive_unindexed<C: UnindexedConsumer<R>>(self, consumer: C) -> C::Result {
        let Self(piece, mut f) = self;
        schedule(piece, move |_, buffer| f(buffer.as_ref()), consumer)
    }
}

impl<L, P, R, F> IntoParallelIterator for MapSlice<L, F>
where
    L: Lend + IntoParallelIterator<Iter = Parallel<P>>,
    P: Piece<Owned = Vec<L::Element>, Buffer: AsRef<[L::Element]>>,
    R: Send,
    F: FnMut(&[L::Element]) -> R + Clone + Send,
{
    type Item = R;
    type Iter = ParallelSlices<P, F>;

    fn into_par_iter(self) -> Self::Iter {
        ParallelSlices(self.lender.into_par_iter().0, self.f)
    }
}

opaque_debug!(Parallel<P>);
opaque_debug!(ParallelSlices<P, F>);
