//! Two action types behind one `if`.

use super::Monad;
use crate::plumbing::join::{Is, Join};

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
    R: Monad<RightVia, Value: Is<L::Value>>,
{
    type Kind = <L::Kind as Join<R::Kind>>::Kind;
    type Value = L::Value;
}

impl<L: IntoIterator, R: IntoIterator<Item = L::Item>> IntoIterator for Either<L, R> {
    type Item = L::Item;
    type IntoIter = either::Either<L::IntoIter, R::IntoIter>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        match self {
            Self::Left(left) => either::Either::Left(left.into_iter()),
            Self::Right(right) => either::Either::Right(right.into_iter()),
        }
    }
}
