//! Two action types behind one `if`.

use core::iter::FusedIterator;

use either::for_both;

use super::Monad;
use crate::plumbing::{Join, SameAs};

/// One of two actions of the same monad, for the arms of an `if` or a `match`.
///
/// It works in every monad, and either side may be a [`pure`](super::pure). Lists,
/// [`State`](super::State), [`Io`](super::Io) and futures need it most, because each of their actions
/// has a type of its own.
///
/// ```
/// use foldm::prelude::*;
///
/// let words = "a?".chars().map_m(|c| match c {
///     '?' => Either::Left('x'..='z'),
///     _ => Either::Right([c]),
/// });
/// assert_eq!(words.map(String::from_iter).collect::<Vec<_>>(), ["ax", "ay", "az"]);
/// ```
// Not the `either` crate's: that one only takes iterators, so no array, `Vec` or `pure`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Either<L, R> {
    /// An action of the first type.
    Left(L),
    /// An action of the second type.
    Right(R),
}

impl<L, R, LeftVia, RightVia> Monad<(LeftVia, RightVia)> for Either<L, R>
where
    L: Monad<LeftVia, Kind: Join<R::Kind>>,
    R: Monad<RightVia, Value: SameAs<L::Value>>,
{
    type Kind = <L::Kind as Join<R::Kind>>::Kind;
    type Value = L::Value;
}

impl<L: IntoIterator, R: IntoIterator<Item = L::Item>> IntoIterator for Either<L, R> {
    type Item = L::Item;
    type IntoIter = Arm<L::IntoIter, R::IntoIter>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        Arm(match self {
            Self::Left(left) => either::Left(left.into_iter()),
            Self::Right(right) => either::Right(right.into_iter()),
        })
    }
}

/// The iterator of an [`Either`]. The `either` crate's is not inlined into a search, which doubles its time.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Arm<L, R>(either::Either<L, R>);

impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Arm<L, R> {
    type Item = L::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<L::Item> {
        for_both!(&mut self.0, arm => arm.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        for_both!(&self.0, arm => arm.size_hint())
    }

    #[inline(always)]
    fn fold<A, F: FnMut(A, L::Item) -> A>(self, init: A, f: F) -> A {
        for_both!(self.0, arm => arm.fold(init, f))
    }

    #[inline(always)]
    fn find_map<U, F: FnMut(L::Item) -> Option<U>>(&mut self, f: F) -> Option<U> {
        for_both!(&mut self.0, arm => arm.find_map(f))
    }
}

impl<L: DoubleEndedIterator, R: DoubleEndedIterator<Item = L::Item>> DoubleEndedIterator
    for Arm<L, R>
{
    fn next_back(&mut self) -> Option<L::Item> {
        self.0.next_back()
    }
}

impl<L: ExactSizeIterator, R: ExactSizeIterator<Item = L::Item>> ExactSizeIterator for Arm<L, R> {}

impl<L: FusedIterator, R: FusedIterator<Item = L::Item>> FusedIterator for Arm<L, R> {}
